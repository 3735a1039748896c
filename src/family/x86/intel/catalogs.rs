//! One catalog for each microarchitecture, for [`Model::plan_with`](crate::Model::plan_with).
//!
//! ```
//! use barepmu::intel::{SKYLAKE, catalogs};
//!
//! // Links the names of Skylake's events, and of no other model's.
//! let plan = SKYLAKE.plan_with(catalogs::skylake(), "cycles,MEM_LOAD_RETIRED.L1_MISS")?;
//! # Ok::<(), barepmu::PlanError>(())
//! ```

pub(super) use self::private::Table;
use super::planner::forms::Tables;
use super::{Intel, tables};
use crate::plan::Catalog;

macro_rules! catalogs {
    ($($table:ident: $variant:ident = $whose:literal,)*) => {
        mod private {
            #[derive(Clone, Copy, PartialEq, Eq)]
            pub enum Table {
                $($variant,)*
            }
        }

        $(
            #[doc = concat!("The events of ", $whose, ".")]
            #[inline]
            pub fn $table() -> Catalog<Intel> {
                Catalog {
                    names: tables::$table::names(),
                    tables: Tables {
                        table: Some(Table::$variant),
                        firsts: &tables::$table::FIRSTS,
                        forms: tables::$table::FORMS.as_chunks().0,
                        presets: &tables::$table::PRESETS,
                    },
                }
            }
        )*

        #[inline(always)]
        pub(super) fn of(table: Table) -> Catalog<Intel> {
            match table {
                $(Table::$variant => $table(),)*
            }
        }
    };
}

/// Just the events of all models' presets, without their names.
#[inline]
pub(super) fn typed() -> Tables {
    Tables {
        table: None,
        firsts: &tables::typed::FIRSTS,
        forms: tables::typed::FORMS.as_chunks().0,
        presets: &tables::typed::PRESETS,
    }
}

catalogs! {
    generic: Generic = "any part that has the architectural ones",
    core2: Core2 = "Core 2",
    nehalem: Nehalem = "Nehalem",
    westmere: Westmere = "Westmere",
    sandybridge: Sandybridge = "Sandy Bridge",
    ivybridge: Ivybridge = "Ivy Bridge",
    haswell: Haswell = "Haswell",
    broadwell: Broadwell = "Broadwell",
    skylake: Skylake = "Skylake to Comet Lake, and Cascade Lake",
    icelake: Icelake = "Ice Lake, Tiger Lake and Rocket Lake",
    goldencove: Goldencove = "Alder and Raptor Lake's P-cores, and Sapphire and Emerald Rapids",
    redwoodcove: Redwoodcove = "Meteor Lake's P-cores, and Granite Rapids",
    lioncove: Lioncove = "Lunar, Arrow and Panther Lake's P-cores",
    coyotecove: Coyotecove = "Nova Lake's P-cores",
    silvermont: Silvermont = "Silvermont and Airmont",
    goldmont: Goldmont = "Goldmont and Goldmont Plus",
    tremont: Tremont = "Tremont",
    gracemont: Gracemont = "Alder and Raptor Lake's E-cores",
    crestmont: Crestmont = "Meteor Lake's E-cores, Arrow Lake's low-power ones, Sierra Forest and Grand Ridge",
    skymont: Skymont = "Lunar and Arrow Lake's E-cores",
    darkmont: Darkmont = "Panther Lake's E-cores, and Clearwater Forest",
    arcticwolf: Arcticwolf = "Nova Lake's E-cores",
}
