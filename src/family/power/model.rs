//! The POWER models, and how the processor version register tells them apart.

use bitfield_struct::bitfield;

use super::Power;
use super::registers::{Mmcr0, PMCC_WITHOUT_PMC56, Pvr, Spr};
use crate::error::Error;
use crate::hal::{CounterSet, DriverError, Identity};
use crate::plan::Model;

/// POWER4 and POWER4+.
pub const POWER4: Model<Power> = Chip::Power4.model();
/// The PowerPC 970, 970FX and 970GX.
pub const PPC970: Model<Power> = Chip::Ppc970.model();
/// The PowerPC 970MP.
pub const PPC970MP: Model<Power> = Chip::Ppc970Mp.model();
/// POWER5.
pub const POWER5: Model<Power> = Chip::Power5.model();
/// POWER5+, before revision 3.
pub const POWER5_PLUS: Model<Power> = Chip::Power5Plus.model();
/// POWER5+ from revision 3, known as POWER5++.
pub const POWER5_PLUS_PLUS: Model<Power> = Chip::Power5PlusPlus.model();
/// POWER6.
pub const POWER6: Model<Power> = Chip::Power6.model();
/// POWER7. For a POWER7+, use [`Model::from_pvr`].
pub const POWER7: Model<Power> = Chip::Power7.model();
/// POWER8 and POWER8NVL. For a POWER8E, use [`Model::from_pvr`].
pub const POWER8: Model<Power> = Chip::Power8.model();
/// POWER9, of a revision that blocks no event. For another, use [`Model::from_pvr`].
pub const POWER9: Model<Power> = Chip::Power9.model();
/// Power10 and Power11.
pub const POWER10: Model<Power> = Chip::Power10.model();

/// PMC5 and PMC6, which on the six-counter models count instructions and cycles only.
pub const PMC56: CounterSet = CounterSet::span(4, 2);

/// The models, oldest first. The discriminant is [`Identity::id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chip {
    Power4,
    Ppc970,
    Ppc970Mp,
    Power5,
    Power5Plus,
    Power5PlusPlus,
    Power6,
    Power7,
    Power8,
    Power9,
    Power10,
}

/// What sets parts of one model apart: [`Identity::features`].
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Features {
    /// The kernel runs with MSR\[HV\] set, so the level `k` has to mean that state.
    #[inline]
    pub hypervisor: bool,
    /// POWER7 but not 7+: a rollback can leave an interrupt with no PMC in overflow.
    #[inline]
    pub early_interrupt: bool,
    /// POWER7+: MMCRA says whether SIAR and SDAR are valid.
    #[inline]
    pub power7_plus: bool,
    /// POWER8E: an alert that software sets raises no interrupt.
    #[inline]
    pub silent_alert: bool,
    /// POWER9 2.1: some events must not be counted.
    #[inline]
    pub blocks_2_1: bool,
    /// POWER9 2.2: likewise, with another list.
    #[inline]
    pub blocks_2_2: bool,
    /// Power10 1.x: SIER never says that SIAR is valid.
    #[inline]
    pub siar_never_valid: bool,
    #[bits(25)]
    __: u32,
}

impl Features {
    pub const fn of(identity: Identity) -> Self {
        Self::from_bits(identity.features)
    }
}

impl Chip {
    pub const ALL: [Self; 11] = [
        Self::Power4,
        Self::Ppc970,
        Self::Ppc970Mp,
        Self::Power5,
        Self::Power5Plus,
        Self::Power5PlusPlus,
        Self::Power6,
        Self::Power7,
        Self::Power8,
        Self::Power9,
        Self::Power10,
    ];

    /// The model with this [`Identity::id`].
    #[inline(always)]
    pub fn from_id(id: u8) -> Option<Self> {
        Self::ALL.get(usize::from(id)).copied()
    }

    /// The id that the command line and `plan!` use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Power4 => "power4",
            Self::Ppc970 => "ppc970",
            Self::Ppc970Mp => "ppc970mp",
            Self::Power5 => "power5",
            Self::Power5Plus => "power5+",
            Self::Power5PlusPlus => "power5++",
            Self::Power6 => "power6",
            Self::Power7 => "power7",
            Self::Power8 => "power8",
            Self::Power9 => "power9",
            Self::Power10 => "power10",
        }
    }

    pub const fn display_name(self) -> &'static str {
        match self {
            Self::Power4 => "POWER4",
            Self::Ppc970 => "PowerPC 970",
            Self::Ppc970Mp => "PowerPC 970MP",
            Self::Power5 => "POWER5",
            Self::Power5Plus => "POWER5+",
            Self::Power5PlusPlus => "POWER5++",
            Self::Power6 => "POWER6",
            Self::Power7 => "POWER7",
            Self::Power8 => "POWER8",
            Self::Power9 => "POWER9",
            Self::Power10 => "Power10",
        }
    }

    /// Whether there are eight PMCs, all with a selector, rather than four and [`PMC56`].
    #[inline(always)]
    pub const fn has_eight_pmcs(self) -> bool {
        matches!(self, Self::Power4 | Self::Ppc970 | Self::Ppc970Mp)
    }

    /// Counter n is PMC n + 1.
    #[inline(always)]
    pub const fn counters(self) -> CounterSet {
        CounterSet::span(0, if self.has_eight_pmcs() { 8 } else { 6 })
    }

    /// The PMCs that ignore writes and every freeze bit, and never interrupt.
    #[inline(always)]
    pub const fn limited(self) -> CounterSet {
        match self {
            Self::Power5PlusPlus | Self::Power6 => PMC56,
            _ => CounterSet::EMPTY,
        }
    }

    /// The PMCs that no bit freezes and that never alert, under `mmcr0`.
    pub fn ungoverned(self, mmcr0: Mmcr0) -> CounterSet {
        match self >= Self::Power8 && mmcr0.pmcc() == PMCC_WITHOUT_PMC56 {
            true => PMC56,
            false => self.limited(),
        }
    }

    /// The selector with which a PMC counts nothing.
    pub const fn selector_off(self) -> u8 {
        match self {
            Self::Ppc970 | Self::Ppc970Mp => 8,
            _ => 0,
        }
    }

    /// The registers that a plan sets, in the order of `Program::words`.
    pub fn controls(self) -> impl Iterator<Item = Spr> + Clone {
        let count = match self {
            Self::Power10 => 5,
            Self::Power8 | Self::Power9 => 4,
            _ => 3,
        };
        [Spr::Mmcr0, Spr::Mmcr1, Spr::Mmcra, Spr::Mmcr2, Spr::Mmcr3]
            .into_iter()
            .take(count)
    }

    /// The model in general: no revision, and only the features that its usual part has.
    #[inline]
    pub const fn identity(self) -> Identity {
        Identity {
            id: self as u8,
            ticks_only: false,
            revision: 0,
            features: Features::new()
                .with_early_interrupt(matches!(self, Self::Power7))
                .into_bits(),
            counters: self.counters(),
            ..Identity::UNKNOWN
        }
    }

    const fn model(self) -> Model<Power> {
        Model::from_identity(self.identity())
    }
}

/// The model, revision and errata of the part whose PVR reads `pvr`.
#[inline]
pub const fn detect(pvr: u32) -> Result<Identity, DriverError> {
    let fields = Pvr::from_bits(pvr);
    let (version, major, minor) = (fields.version(), fields.major(), fields.minor());
    let revision = pvr as u16;
    let plain = Features::new();
    let (chip, features) = match version {
        0x35 | 0x38 => (Chip::Power4, plain),
        0x39 | 0x3c | 0x45 => (Chip::Ppc970, plain),
        0x44 => (Chip::Ppc970Mp, plain),
        0x3a => (Chip::Power5, plain),
        0x3b if revision < 0x300 => (Chip::Power5Plus, plain),
        0x3b => (Chip::Power5PlusPlus, plain),
        0x3e => (Chip::Power6, plain),
        0x3f => (Chip::Power7, plain.with_early_interrupt(true)),
        0x4a => (Chip::Power7, plain.with_power7_plus(true)),
        0x4b => (Chip::Power8, plain.with_silent_alert(true)),
        0x4c | 0x4d => (Chip::Power8, plain),
        0x4e => {
            let blocks = !fields.scale_up() && major == 2;
            let features = plain
                .with_blocks_2_1(blocks && minor == 1)
                .with_blocks_2_2(blocks && minor == 2);
            (Chip::Power9, features)
        }
        0x80 => (Chip::Power10, plain.with_siar_never_valid(major == 1)),
        0x82 => (Chip::Power10, plain),
        _ => {
            return Err(DriverError::UnsupportedCpu {
                id: pvr,
                reason: "not a PowerPC 970, nor a POWER4 to Power11",
            });
        }
    };
    Ok(Identity {
        revision,
        features: features.into_bits(),
        ..chip.identity()
    })
}

/// `identity`, for a kernel that runs with MSR\[HV\] equal to `hypervisor`.
#[inline(always)]
pub const fn in_state(identity: Identity, hypervisor: bool) -> Identity {
    Identity {
        features: Features::of(identity)
            .with_hypervisor(hypervisor)
            .into_bits(),
        ..identity
    }
}

impl Model<Power> {
    /// The model whose processor version register reads `pvr`, with that revision's errata.
    ///
    /// The architected values in a device tree (`0x0f00000n`) name no chip, and are refused.
    pub const fn from_pvr(pvr: u32) -> Result<Self, Error> {
        match detect(pvr) {
            Ok(identity) => Ok(Self::from_identity(identity)),
            Err(error) => Err(Error::of_driver(error)),
        }
    }
}
