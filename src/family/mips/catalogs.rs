//! One catalog for each model, for [`Model::plan_with`](crate::Model::plan_with).
//!
//! ```
//! use barepmu::mips::{MIPS_24K, catalogs};
//!
//! // Links the names of the 24K's events, and of no other model's.
//! let plan = MIPS_24K.plan_with(catalogs::mips_24k(), "cycles,ITLB_MISSES")?;
//! # Ok::<(), barepmu::PlanError>(())
//! ```

use super::codes::Tables;
use super::model::Chip;
use super::{Mips, tables};
use crate::plan::Catalog;

// All are inline, so that they stay out of the library's own objects. On POWER the compiler merges
// an object's constants, and any kernel that used one of those would link every table here.
macro_rules! catalogs {
    ($($(#[$doc:meta])* $table:ident: $($chip:ident)|+,)*) => {
        $(
            $(#[$doc])*
            #[inline]
            pub fn $table() -> Catalog<Mips> {
                Catalog {
                    names: tables::$table::names(),
                    tables: catalogs!(@numbers $table: $($chip)|+),
                }
            }
        )*

        #[inline]
        pub(super) fn of(chip: Chip) -> Catalog<Mips> {
            match chip {
                $($(Chip::$chip)|+ => $table(),)*
            }
        }

        /// Like [`of`], without linking a name.
        #[inline]
        pub(super) fn numbers(chip: Chip) -> Tables {
            match chip {
                $($(Chip::$chip)|+ => catalogs!(@numbers $table: $($chip)|+),)*
            }
        }
    };
    (@numbers $table:ident: $($chip:ident)|+) => {
        Tables {
            models: $(1 << Chip::$chip as u8)|+,
            codes: &tables::$table::CODES,
            presets: &tables::$table::PRESETS,
        }
    };
}

catalogs! {
    /// The events of the 5Kc.
    mips_5kc: M5Kc,
    /// The events of the 20Kc.
    mips_20kc: M20Kc,
    /// The events of the 24K.
    mips_24k: M24K,
    /// The events of the 25Kf.
    mips_25kf: M25Kf,
    /// The events of the 34K.
    mips_34k: M34K,
    /// The events of the 74K.
    mips_74k: M74K,
    /// The events of the R10000.
    r10000: R10000,
    /// The events of the R12000.
    r12000: R12000,
    /// The events of the RM7000.
    rm7000: Rm7000,
    /// The events of the RM9000.
    rm9000: Rm9000,
    /// The events of the SB-1.
    sb1: Sb1,
    /// The events of the VR5432 and VR5500.
    vr54xx: Vr5432 | Vr5500,
}
