//! One catalog for each model and its revisions, for [`Model::plan_with`](crate::Model::plan_with).
//!
//! ```
//! use barepmu::amd::{ZEN3, catalogs};
//!
//! // Links the names of Zen 3's events, and of no other model's.
//! let plan = ZEN3.plan_with(catalogs::zen3(), "cycles,RETIRED_NEAR_RETURNS")?;
//! # Ok::<(), barepmu::PlanError>(())
//! ```

use super::events::Tables;
use super::model::Id;
use super::{Amd, tables};
use crate::plan::Catalog;

macro_rules! catalogs {
    ($($(#[$doc:meta])* $table:ident: $first:ident $(| $later:ident)*,)*) => {
        $(
            $(#[$doc])*
            #[inline]
            pub fn $table() -> Catalog<Amd> {
                Catalog {
                    names: tables::$table::names(),
                    tables: Tables {
                        events: &tables::$table::EVENTS,
                        masks: &tables::$table::MASKS,
                        presets: &tables::$table::PRESETS,
                        ..typed(Id::$first)
                    },
                }
            }
        )*

        #[inline(always)]
        pub(super) fn of(model: Id) -> Catalog<Amd> {
            match model {
                $(Id::$first $(| Id::$later)* => $table(),)*
            }
        }

        /// Just the events of the presets, without their names.
        #[inline]
        pub(super) fn typed(model: Id) -> Tables {
            match model {
                $(Id::$first $(| Id::$later)* => Tables {
                    first: Id::$first,
                    last: Id::$first$(.max(Id::$later))*,
                    events: &tables::$table::TYPED_EVENTS,
                    masks: &tables::$table::TYPED_MASKS,
                    presets: &tables::$table::TYPED_PRESETS,
                },)*
            }
        }
    };
}

catalogs! {
    /// The events of the K7.
    k7: K7,
    /// The events of the K8, revisions B to G.
    k8: K8B | K8C | K8D | K8E | K8F | K8G,
    /// The events of Family 10h, revisions B to E.
    fam10h: Fam10hB | Fam10hC | Fam10hD | Fam10hE,
    /// The events of Family 11h.
    fam11h: Fam11h,
    /// The events of Family 12h.
    fam12h: Fam12h,
    /// The events of Family 14h.
    fam14h: Fam14h,
    /// The events of Family 15h and its northbridge.
    fam15h: Fam15h,
    /// The events of Family 16h.
    fam16h: Fam16h,
    /// The events of Zen 1.
    zen1: Zen1,
    /// The events of Zen 2.
    zen2: Zen2,
    /// The events of Zen 3 and its L3.
    zen3: Zen3,
    /// The events of Zen 4 and its L3.
    zen4: Zen4,
    /// The events of Zen 5 and its L3.
    zen5: Zen5,
    /// The events of Zen 6 and its L3.
    zen6: Zen6,
    /// The events that every family has had, for parts that are newer than the tables.
    newer: Newer,
}
