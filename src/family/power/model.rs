//! The POWER models, and how the processor version register tells them apart.

use bitfield_struct::bitfield;

use super::Power;
use super::registers::{Mmcr0, PMCC_WITHOUT_PMC56, Pvr, Spr};
use crate::error::Error;
use crate::family::chips::chips;
use crate::hal::{CounterSet, DriverError, Identity};
use crate::plan::Model;

// They go from the oldest to the newest, since the driver compares them.
chips! {
    Power;
    /// POWER4 and POWER4+.
    POWER4 = Power4, "power4", "POWER4";
    /// The PowerPC 970, 970FX and 970GX.
    PPC970 = Ppc970, "ppc970", "PowerPC 970";
    /// The PowerPC 970MP.
    PPC970MP = Ppc970Mp, "ppc970mp", "PowerPC 970MP";
    /// POWER5.
    POWER5 = Power5, "power5", "POWER5";
    /// POWER5+, before revision 3.
    POWER5_PLUS = Power5Plus, "power5+", "POWER5+";
    /// POWER5+ from revision 3, known as POWER5++.
    POWER5_PLUS_PLUS = Power5PlusPlus, "power5++", "POWER5++";
    /// POWER6.
    POWER6 = Power6, "power6", "POWER6";
    /// POWER7. For a POWER7+, use [`Model::from_pvr`].
    POWER7 = Power7, "power7", "POWER7";
    /// POWER8 and POWER8NVL. For a POWER8E, use [`Model::from_pvr`].
    POWER8 = Power8, "power8", "POWER8";
    /// POWER9, of a revision that blocks no event. For another, use [`Model::from_pvr`].
    POWER9 = Power9, "power9", "POWER9";
    /// Power10 and Power11.
    POWER10 = Power10, "power10", "Power10";
}

/// PMC5 and PMC6, which on the six-counter models count instructions and cycles only.
pub const PMC56: CounterSet = CounterSet::span(4, 2);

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
    /// Whether there are eight PMCs, all with a selector, rather than four and [`PMC56`].
    #[inline(always)]
    pub const fn has_eight_pmcs(self) -> bool {
        matches!(self, Self::Power4 | Self::Ppc970 | Self::Ppc970Mp)
    }

    /// Whether `counter` is one of [`PMC56`] on a model where those have no selector.
    #[inline]
    pub const fn is_fixed(self, counter: usize) -> bool {
        !self.has_eight_pmcs() && PMC56.contains(counter)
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
