//! The catalog of each POWER model, for [`Model::plan_with`](crate::Model::plan_with).
//!
//! The models up to POWER7 share one list of names; otherwise a catalog links nothing of another.

use super::Power;
use super::model::Chip;
use super::tables::{self, Codes, Events, Groups, Tables};
use crate::plan::Catalog;

/// Defines a function for each model's catalog, and the two that choose by model.
macro_rules! catalogs {
    (grouped { $($(#[$gd:meta])* $g:ident: $gc:ident $(| $also:ident)?,)+ }
     coded { $($(#[$cd:meta])* $c:ident: $cc:ident,)+ }) => {
        $($(#[$gd])* #[inline] pub fn $g() -> Catalog<Power> {
            use tables::$g::{EVENTS, GROUPS, MEMBERS, PRESETS};
            let groups = Groups { events: &EVENTS, members: &MEMBERS, groups: &GROUPS };
            let tables = Tables { chip: Chip::$gc, presets: &PRESETS, events: Events::Grouped(groups) };
            Catalog { names: tables::pool::names(), tables }
        })+

        $($(#[$cd])* #[inline] pub fn $c() -> Catalog<Power> {
            use tables::$c::{ALTERNATIVES, CODES, PRESETS, names};
            let codes = Codes { codes: &CODES, alternatives: &ALTERNATIVES };
            let tables = Tables { chip: Chip::$cc, presets: &PRESETS, events: Events::Coded(codes) };
            Catalog { names: names(), tables }
        })+

        #[inline]
        pub(super) fn of(chip: Chip) -> Catalog<Power> {
            match chip {
                $(Chip::$gc $(| Chip::$also)? => $g(),)+
                $(Chip::$cc => $c(),)+
            }
        }

        /// Only the events that presets use, and the groups that they can reach.
        #[inline]
        pub(super) fn for_presets(chip: Chip) -> Tables {
            match chip {
                $(Chip::$gc $(| Chip::$also)? => {
                    use tables::$g::{PRESET_EVENTS, PRESET_GROUPS, PRESET_MEMBERS, PRESETS};
                    let groups =
                        Groups { events: &PRESET_EVENTS, members: &PRESET_MEMBERS, groups: &PRESET_GROUPS };
                    Tables { chip, presets: &PRESETS, events: Events::Grouped(groups) }
                })+
                $(Chip::$cc => {
                    use tables::$c::{ALTERNATIVES, PRESET_CODES, PRESET_TERMS};
                    let codes = Codes { codes: &PRESET_CODES, alternatives: &ALTERNATIVES };
                    Tables { chip, presets: &PRESET_TERMS, events: Events::Coded(codes) }
                })+
            }
        }
    };
}

catalogs! {
    grouped {
        /// POWER4 and POWER4+.
        power4: Power4,
        /// The PowerPC 970, 970FX and 970GX.
        ppc970: Ppc970,
        /// The PowerPC 970MP.
        ppc970mp: Ppc970Mp,
        /// POWER5.
        power5: Power5,
        /// POWER5+ and POWER5++.
        power5_plus: Power5Plus | Power5PlusPlus,
        /// POWER6.
        power6: Power6,
        /// POWER7 and POWER7+.
        power7: Power7,
    }
    coded {
        /// POWER8, POWER8E and POWER8NVL.
        power8: Power8,
        /// POWER9.
        power9: Power9,
        /// Power10 and Power11.
        power10: Power10,
    }
}
