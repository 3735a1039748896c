//! The counters that cores share.

use core::fmt;

use spin::mutex::SpinMutex;

use super::AmdChip;
use super::fields::Select;
use crate::counter::Counter;

pub const NORTHBRIDGE: usize = 16;
const CACHE: usize = 6;

/// The northbridge and last-level cache of one node, for [`AmdChip::sharing`].
///
/// ```
/// use barepmu_sim::{AmdChip, AmdSim, Uncore};
///
/// static NODE: Uncore = Uncore::new();
/// let cores = [(); 2].map(|()| AmdSim::new(AmdChip::ZEN3.sharing(&NODE)));
/// ```
pub struct Uncore(pub(super) SpinMutex<Units>);

impl Uncore {
    /// A node just out of reset.
    pub const fn new() -> Self {
        Self(SpinMutex::new(Units::NEW))
    }

    /// How often a core enabled a northbridge event on a counter number that another core was
    /// using for one. Before Family 15h that spoils both counts.
    pub fn clashes(&self) -> u64 {
        self.0.lock().clashes
    }
}

impl Default for Uncore {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Uncore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Uncore").finish_non_exhaustive()
    }
}

/// A select register and its count.
#[derive(Clone, Copy)]
pub struct Pair {
    pub select: Select,
    pub counter: Counter,
}

impl Pair {
    pub const NEW: Self = Self {
        select: Select::new(),
        counter: Counter::new(48),
    };

    pub fn reset(&mut self) {
        self.select = Select::new();
        self.counter.set(0);
    }
}

#[derive(Clone)]
pub struct Units {
    /// The northbridge's counters, then the cache's.
    pub pairs: [Pair; NORTHBRIDGE + CACHE],
    /// How many cores have a northbridge event on each core counter.
    holders: [u32; 4],
    clashes: u64,
}

impl Units {
    pub const NEW: Self = Self {
        pairs: [Pair::NEW; NORTHBRIDGE + CACHE],
        holders: [0; 4],
        clashes: 0,
    };

    pub fn occur(&mut self, chip: &AmdChip, code: u64, count: u64) {
        for (index, Pair { select, counter }) in self.pairs.iter_mut().enumerate() {
            let in_scope = match chip.family() {
                _ if index < NORTHBRIDGE => {
                    select.fabric_code(chip) == Select::from_bits(code).fabric_code(chip)
                }
                ..=0x16 => true,
                0x17 => select.threads() != 0 && select.slices() != 0,
                _ if needs_slice_3(chip, *select) && select.slices() != 3 => false,
                _ => select.threads() % 4 != 0,
            };
            if select.enable() && in_scope && select.sees(code) {
                counter.add(count);
            }
        }
    }

    pub fn track_node_event(&mut self, counter: usize, before: Select, after: Select) {
        let holders = &mut self.holders[counter];
        match (before.holds_node_event(), after.holds_node_event()) {
            (false, true) => {
                self.clashes += u64::from(*holders > 0);
                *holders += 1;
            }
            (true, false) => *holders -= 1,
            _ => {}
        }
    }
}

/// The L3's sampled latency, from Zen 4 on.
fn needs_slice_3(chip: &AmdChip, select: Select) -> bool {
    chip.since_zen4() && matches!(select.event(), 0xac | 0xad)
}
