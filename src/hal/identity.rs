//! Which CPU a driver has found, or a plan is for.

use super::CounterSet;

/// A model without its family, which gives the fields their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Identity {
    /// The model's row in its family's table, or [`Self::UNKNOWN`].
    pub id: u8,
    /// There are no counters, only the clock: every event is accepted and none is counted.
    pub ticks_only: bool,
    pub revision: u16,
    pub features: u32,
    /// The counters that the CPU has.
    pub counters: CounterSet,
    /// Those of them that firmware or a watchdog uses.
    pub busy: CounterSet,
    /// The events that the CPU says it lacks. A model that no CPU has been asked about lacks none.
    pub undeclared: Undeclared,
}

/// A bit for each of Arm's common events. It takes no room in other architectures' kernels.
#[cfg(any(feature = "arm", target_arch = "aarch64"))]
pub type Undeclared = [u32; 4];
#[cfg(not(any(feature = "arm", target_arch = "aarch64")))]
pub type Undeclared = [u32; 0];

impl Identity {
    /// A CPU that no table describes.
    pub const UNKNOWN: Self = Self {
        id: u8::MAX,
        ticks_only: true,
        revision: 0,
        features: 0,
        counters: CounterSet::EMPTY,
        busy: CounterSet::EMPTY,
        undeclared: [0; _],
    };

    /// Stands where there is no model yet, in state that is to take no room in the image.
    pub const ZEROED: Self = Self {
        id: 0,
        ticks_only: false,
        ..Self::UNKNOWN
    };

    /// The counters that a plan may use.
    #[inline(always)]
    pub fn free(self) -> CounterSet {
        self.counters - self.busy
    }
}
