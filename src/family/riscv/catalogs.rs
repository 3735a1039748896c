//! One catalog for each model, for [`Model::plan_with`](crate::Model::plan_with).
//!
//! ```
//! use barepmu::riscv::{U74, catalogs};
//!
//! // Links the names of the U74's events, and of no other model's.
//! let plan = U74.plan_with(catalogs::u74(), "cycles,DCACHE_MISS")?;
//! # Ok::<(), barepmu::PlanError>(())
//! ```

use super::codes::Tables;
use super::model::Chip;
use super::{Riscv, tables};
use crate::plan::Catalog;

macro_rules! catalogs {
    ($($chip:ident: $name:ident = $table:ident::$presets:ident,)*) => {
        $(
            #[doc = concat!("The events of the model `", stringify!($name), "`.")]
            pub fn $name() -> Catalog<Riscv> {
                let (names, tables) = (tables::$table::names(), const { numbers(Chip::$chip) });
                Catalog { names, tables }
            }
        )*

        pub(super) fn of(chip: Chip) -> Catalog<Riscv> {
            match chip {
                $(Chip::$chip => $name(),)*
            }
        }

        /// Like [`of`], without linking a name.
        pub(super) const fn numbers(chip: Chip) -> Tables {
            match chip {
                $(Chip::$chip => Tables {
                    chip,
                    codes: &tables::$table::CODES,
                    presets: &tables::$table::$presets,
                },)*
            }
        }
    };
}

catalogs! {
    Riscv: riscv = riscv::PRESETS,
    Sbi: sbi = sbi::PRESETS,
    QemuVirt: qemu_virt = qemu_virt::PRESETS,
    U74: u74 = u74::PRESETS,
    Bullet07: bullet_07 = bullet_07::PRESETS,
    Bullet0d: bullet_0d = bullet_0d::PRESETS,
    P550: p550 = p550::PRESETS,
    P650: p650 = p650::PRESETS,
    C906: c906 = c906::PRESETS,
    C9xx: c9xx = c9xx::PRESETS,
    C920v2: c920v2 = c9xx::C920V2_PRESETS,
    Ax45: ax45 = ax45::PRESETS,
    Dubhe: dubhe = dubhe::PRESETS,
    X60: x60 = x60::PRESETS,
    Cva6: cva6 = cva6::PRESETS,
    Cv32e40p: cv32e40p = cv32e40p::PRESETS,
}
