//! What an AMD part has, beyond four plain counters.

use bitfield_struct::bitfield;

use super::counters::{CORE, IBS, LEGACY, LLC, NB};
use super::ibs::registers::IbsCapabilities;
use crate::hal::{CounterSet, Identity};

/// Something that a model may have, and that a hypervisor may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Feature {
    /// Six core counters at 0xc0010200 (PerfCtrExtCore), in place of four at 0xc0010000.
    SixCounters,
    /// Northbridge or data fabric counters with registers of their own (PerfCtrExtNB).
    NorthbridgeCounters,
    /// Counters in the last-level cache (PerfCtrExtLLC).
    CacheCounters,
    /// The global control and status registers (PerfMonV2).
    GlobalControl,
    /// Instruction-based sampling.
    Ibs,
    /// Secure virtual machine mode. Without it there are no guests, and `:h` changes nothing.
    Svm,
}

impl Feature {
    /// The counters that come and go with the feature.
    const fn counters(self) -> CounterSet {
        match self {
            Self::SixCounters => CounterSet(CORE.0 & !LEGACY.0),
            Self::NorthbridgeCounters => NB,
            Self::CacheCounters => LLC,
            Self::Ibs => IBS,
            Self::GlobalControl | Self::Svm => CounterSet::EMPTY,
        }
    }

    pub(super) const fn is_in(self, identity: Identity) -> bool {
        let features = Features::of(identity);
        match self {
            Self::SixCounters => features.core_ext(),
            Self::GlobalControl => features.perfmon_v2(),
            Self::Svm => features.svm(),
            _ => identity.counters.0 & self.counters().0 != 0,
        }
    }

    pub(super) const fn remove_from(self, mut identity: Identity) -> Identity {
        let features = Features::of(identity);
        identity.features = match self {
            Self::SixCounters => features.with_core_ext(false),
            Self::GlobalControl => features.with_perfmon_v2(false),
            Self::Svm => features.with_svm(false),
            Self::Ibs => features.with_ibs(IbsCapabilities::new()),
            Self::NorthbridgeCounters | Self::CacheCounters => features,
        }
        .into_bits();
        identity.counters.0 &= !self.counters().0;
        identity.busy.0 &= identity.counters.0;
        identity
    }
}

/// The meaning of [`Identity::features`] in this family.
#[bitfield(u32)]
pub struct Features {
    /// Event codes have 12 bits, not 8.
    pub ext_event: bool,
    /// Selects have the host-only and guest-only bits.
    pub host_guest: bool,
    /// Northbridge events use the core's registers, though their count is shared.
    pub node_events: bool,
    /// Two counters can be merged for an event with large increments.
    pub merge: bool,
    pub core_ext: bool,
    pub perfmon_v2: bool,
    pub svm: bool,
    /// A hypervisor gave a signature that may say nothing about the real CPU.
    pub untrusted: bool,
    __: u8,
    #[bits(16)]
    pub ibs: IbsCapabilities,
}

impl Features {
    #[inline(always)]
    pub const fn of(identity: Identity) -> Self {
        Self::from_bits(identity.features)
    }
}
