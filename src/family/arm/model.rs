//! The Arm models, and how MIDR_EL1 tells them apart.

use bitfield_struct::bitfield;

use super::Arm;
use super::features::{CYCLE, Features};
use crate::family::chips::chips;
use crate::hal::{CounterSet, Identity};
use crate::plan::Model;

// The features that each version of PMUv3 has, until a later one here adds to them.
const V3_0: Features = Features::new();
const V3_1: Features = V3_0.with_wide_codes(true);
const V3_5: Features = V3_1.with_long(true);

/// Each line has a model's implementer and part in MIDR_EL1, and then its variant, constant, id, name
/// and version of PMUv3.
macro_rules! cores {
    ($($parts:pat => $chip:ident, $constant:ident, $id:literal, $name:literal, $version:ident;)*) => {
        chips! {
            Arm;
            /// A core that no table describes. It has the common events that PMCEID can declare.
            ARMV8 = Armv8, "armv8", "Arm core with PMUv3";
            $(
                #[doc = concat!("The ", $name, ".")]
                $constant = $chip, $id, $name;
            )*
        }

        impl Chip {
            const fn of(midr: Midr) -> Self {
                match (midr.implementer(), midr.part()) {
                    $($parts => Self::$chip,)*
                    _ => Self::Armv8,
                }
            }

            const fn features(self) -> Features {
                match self {
                    Self::Armv8 => V3_1,
                    $(Self::$chip => $version,)*
                }
            }
        }
    };
}

cores! {
    (0x41, 0xd02) => CortexA34, CORTEX_A34, "cortex-a34", "Arm Cortex-A34", V3_0;
    (0x41, 0xd04) => CortexA35, CORTEX_A35, "cortex-a35", "Arm Cortex-A35", V3_0;
    (0x41, 0xd03) | (0x42, 0x100) =>
        CortexA53, CORTEX_A53, "cortex-a53", "Arm Cortex-A53", V3_0;
    (0x41, 0xd05) => CortexA55, CORTEX_A55, "cortex-a55", "Arm Cortex-A55", V3_1;
    (0x41, 0xd07) => CortexA57, CORTEX_A57, "cortex-a57", "Arm Cortex-A57", V3_0;
    (0x41, 0xd06) => CortexA65, CORTEX_A65, "cortex-a65", "Arm Cortex-A65", V3_1;
    (0x41, 0xd43) => CortexA65ae, CORTEX_A65AE, "cortex-a65ae", "Arm Cortex-A65AE", V3_1;
    (0x41, 0xd08) => CortexA72, CORTEX_A72, "cortex-a72", "Arm Cortex-A72", V3_0;
    (0x41, 0xd09) => CortexA73, CORTEX_A73, "cortex-a73", "Arm Cortex-A73", V3_0;
    (0x41, 0xd0a) => CortexA75, CORTEX_A75, "cortex-a75", "Arm Cortex-A75", V3_1;
    (0x41, 0xd0b) => CortexA76, CORTEX_A76, "cortex-a76", "Arm Cortex-A76", V3_1;
    (0x41, 0xd0e) => CortexA76ae, CORTEX_A76AE, "cortex-a76ae", "Arm Cortex-A76AE", V3_1;
    (0x41, 0xd0d) => CortexA77, CORTEX_A77, "cortex-a77", "Arm Cortex-A77", V3_1;
    (0x41, 0xd41) => CortexA78, CORTEX_A78, "cortex-a78", "Arm Cortex-A78", V3_1;
    (0x41, 0xd4b) => CortexA78c, CORTEX_A78C, "cortex-a78c", "Arm Cortex-A78C", V3_1;
    (0x41, 0xd46) => CortexA510, CORTEX_A510, "cortex-a510", "Arm Cortex-A510", V3_5;
    (0x41, 0xd80) => CortexA520, CORTEX_A520, "cortex-a520", "Arm Cortex-A520", V3_5;
    (0x41, 0xd47) => CortexA710, CORTEX_A710, "cortex-a710", "Arm Cortex-A710", V3_5;
    (0x41, 0xd4d) => CortexA715, CORTEX_A715, "cortex-a715", "Arm Cortex-A715", V3_5;
    (0x41, 0xd81) => CortexA720, CORTEX_A720, "cortex-a720", "Arm Cortex-A720", V3_5;
    (0x41, 0xd44) => CortexX1, CORTEX_X1, "cortex-x1", "Arm Cortex-X1", V3_1;
    (0x41, 0xd4c) => CortexX1c, CORTEX_X1C, "cortex-x1c", "Arm Cortex-X1C", V3_1;
    (0x41, 0xd48) => CortexX2, CORTEX_X2, "cortex-x2", "Arm Cortex-X2", V3_5;
    (0x41, 0xd4e) => CortexX3, CORTEX_X3, "cortex-x3", "Arm Cortex-X3", V3_5;
    (0x41, 0xd82) => CortexX4, CORTEX_X4, "cortex-x4", "Arm Cortex-X4", V3_5;
    (0x41, 0xd4a) => NeoverseE1, NEOVERSE_E1, "neoverse-e1", "Arm Neoverse E1", V3_1;
    (0x41, 0xd0c) => NeoverseN1, NEOVERSE_N1, "neoverse-n1", "Arm Neoverse N1", V3_1;
    (0x41, 0xd49) => NeoverseN2, NEOVERSE_N2, "neoverse-n2", "Arm Neoverse N2", V3_5;
    (0x41, 0xd8e) => NeoverseN3, NEOVERSE_N3, "neoverse-n3", "Arm Neoverse N3", V3_5;
    (0x41, 0xd40) => NeoverseV1, NEOVERSE_V1, "neoverse-v1", "Arm Neoverse V1", V3_1;
    (0x41, 0xd4f) => NeoverseV2, NEOVERSE_V2, "neoverse-v2", "Arm Neoverse V2", V3_5;
    (0x41, 0xd84) => NeoverseV3, NEOVERSE_V3, "neoverse-v3", "Arm Neoverse V3", V3_5;
    (0x41, 0xd83) => NeoverseV3ae, NEOVERSE_V3AE, "neoverse-v3ae", "Arm Neoverse V3AE", V3_5;
    (0x46, 0x001) => A64fx, A64FX, "a64fx", "Fujitsu A64FX", V3_1;
}

#[bitfield(u32)]
struct Midr {
    #[bits(4)]
    revision: u16,
    #[bits(12)]
    part: u16,
    #[bits(4)]
    __: u8,
    #[bits(4)]
    variant: u16,
    implementer: u8,
}

impl Chip {
    /// Whether a core runs two threads. Its cycle counter then runs on while one waits in `wfi`.
    pub const fn is_threaded(self) -> bool {
        matches!(self, Self::CortexA65 | Self::CortexA65ae | Self::NeoverseE1)
    }

    /// What libpfm writes before the names of its events.
    pub const fn prefix(self) -> Option<&'static str> {
        Some(match self {
            Self::CortexA53 => "arm_ac53",
            Self::CortexA55 => "arm_ac55",
            Self::CortexA57 => "arm_ac57",
            Self::CortexA72 => "arm_ac72",
            Self::CortexA76 => "arm_ac76",
            Self::CortexX4 => "arm_x4",
            Self::NeoverseN1 => "arm_n1",
            Self::NeoverseN2 => "arm_n2",
            Self::NeoverseN3 => "arm_n3",
            Self::NeoverseV1 => "arm_v1",
            Self::NeoverseV2 => "arm_v2",
            Self::NeoverseV3 => "arm_v3",
            Self::A64fx => "arm_a64fx",
            _ => return None,
        })
    }

    /// The model with its usual counters and features.
    pub const fn identity(self) -> Identity {
        let events = if matches!(self, Self::A64fx) { 8 } else { 6 };
        Identity {
            id: self as u8,
            ticks_only: false,
            features: self.features().into_bits(),
            counters: CounterSet(CounterSet::span(0, events).0 | CounterSet::only(CYCLE).0),
            ..Identity::UNKNOWN
        }
    }

    const fn model(self) -> Model<Arm> {
        Model::from_identity(self.identity())
    }
}

/// The model of a core with this MIDR_EL1. The revision of r1p2 is 0x12.
pub fn detect(midr: u32) -> Identity {
    let midr = Midr::from_bits(midr);
    Identity {
        revision: midr.variant() << 4 | midr.revision(),
        ..Chip::of(midr).identity()
    }
}
