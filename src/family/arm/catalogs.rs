//! One catalog for each model, for [`Model::plan_with`](crate::Model::plan_with).
//!
//! ```
//! use barepmu::arm::{CORTEX_A53, catalogs};
//!
//! // Links the names of the Cortex-A53 and a few cores like it, and of no others.
//! let plan = CORTEX_A53.plan_with(catalogs::cortex_a53(), "cycles,EXT_MEM_REQ")?;
//! # Ok::<(), barepmu::PlanError>(())
//! ```

use super::Arm;
use super::model::Chip;
use super::planner::codes::Tables;
use super::tables::{self, presets};
use crate::plan::Catalog;

macro_rules! catalogs {
    ($($chip:ident: $name:ident = $catalog:ident::$model:ident,)*) => {
        $(
            #[doc = concat!("The events of [`", stringify!($model), "`](super::", stringify!($model), ").")]
            pub fn $name() -> Catalog<Arm> {
                Catalog {
                    names: tables::$catalog::names(),
                    tables: Tables {
                        chip: Chip::$chip,
                        table: tables::$catalog::$model,
                        codes: &tables::$catalog::CODES,
                        presets: presets::$model,
                    },
                }
            }
        )*

        pub(super) fn of(chip: Chip) -> Catalog<Arm> {
            match chip {
                $(Chip::$chip => $name(),)*
            }
        }

        /// Like [`of`], with only the rows that presets name, which begin every catalog.
        pub(super) fn of_presets(chip: Chip) -> Tables {
            Tables {
                chip,
                table: u16::MAX,
                codes: &presets::CODES,
                presets: match chip {
                    $(Chip::$chip => presets::$model,)*
                },
            }
        }
    };
}

catalogs! {
    Armv8: armv8 = armv8::ARMV8,
    CortexA34: cortex_a34 = cortex_a34::CORTEX_A34,
    CortexA35: cortex_a35 = cortex_a34::CORTEX_A35,
    CortexA53: cortex_a53 = cortex_a34::CORTEX_A53,
    CortexA55: cortex_a55 = cortex_a55::CORTEX_A55,
    CortexA57: cortex_a57 = cortex_a34::CORTEX_A57,
    CortexA65: cortex_a65 = cortex_a65::CORTEX_A65,
    CortexA65ae: cortex_a65ae = cortex_a65::CORTEX_A65AE,
    CortexA72: cortex_a72 = cortex_a34::CORTEX_A72,
    CortexA73: cortex_a73 = cortex_a34::CORTEX_A73,
    CortexA75: cortex_a75 = cortex_a55::CORTEX_A75,
    CortexA76: cortex_a76 = armv8::CORTEX_A76,
    CortexA76ae: cortex_a76ae = armv8::CORTEX_A76AE,
    CortexA77: cortex_a77 = armv8::CORTEX_A77,
    CortexA78: cortex_a78 = armv8::CORTEX_A78,
    CortexA78c: cortex_a78c = armv8::CORTEX_A78C,
    CortexA510: cortex_a510 = cortex_a55::CORTEX_A510,
    CortexA520: cortex_a520 = armv8::CORTEX_A520,
    CortexA710: cortex_a710 = armv8::CORTEX_A710,
    CortexA715: cortex_a715 = armv8::CORTEX_A715,
    CortexA720: cortex_a720 = armv8::CORTEX_A720,
    CortexX1: cortex_x1 = armv8::CORTEX_X1,
    CortexX1c: cortex_x1c = armv8::CORTEX_X1C,
    CortexX2: cortex_x2 = armv8::CORTEX_X2,
    CortexX3: cortex_x3 = armv8::CORTEX_X3,
    CortexX4: cortex_x4 = armv8::CORTEX_X4,
    NeoverseE1: neoverse_e1 = cortex_a65::NEOVERSE_E1,
    NeoverseN1: neoverse_n1 = armv8::NEOVERSE_N1,
    NeoverseN2: neoverse_n2 = armv8::NEOVERSE_N2,
    NeoverseN3: neoverse_n3 = armv8::NEOVERSE_N3,
    NeoverseV1: neoverse_v1 = armv8::NEOVERSE_V1,
    NeoverseV2: neoverse_v2 = armv8::NEOVERSE_V2,
    NeoverseV3: neoverse_v3 = armv8::NEOVERSE_V3,
    NeoverseV3ae: neoverse_v3ae = armv8::NEOVERSE_V3AE,
    A64fx: a64fx = a64fx::A64FX,
}
