//! What the driver remembers of each of the planner's counters.

use super::{csr, sbi};
use crate::hal::{Fault, Port, Register, Registers};
use crate::sync::{Word, Word64, in_order};

/// A source is a CSR's place in its bank, times the eight bytes that each takes in a jump table.
const PLACE: usize = 31 * 8;
/// It is not one of the read-only CSRs. The top bit takes the shortest test.
const NOT_SHADOW: usize = 1 << (usize::BITS - 1);
const FIRMWARE: usize = 1;
/// Beside any source: the firmware has yet to load `value`, which is the count until then.
const WAITING: usize = 2;
/// From here up lies the firmware's index of the counter, in eight bits.
const INDEX: u32 = 8;

/// Where a count is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Shadow(usize),
    Machine(usize),
    /// By the firmware's index: a hardware counter, or else one that it keeps in memory.
    Firmware {
        index: u32,
        hardware: Option<usize>,
    },
}

pub struct Entry {
    /// The bits of the count.
    pub mask: Word64,
    /// The `Select` for which it was configured.
    pub word: Word64,
    /// By the CSRs, what its event register holds. Over the SBI, the count to start from.
    pub value: Word64,
    source: Word,
}

impl Entry {
    pub const fn new() -> Self {
        Self {
            mask: Word64::new(),
            word: Word64::new(),
            value: Word64::new(),
            source: Word::new(),
        }
    }

    pub fn set_source(&self, source: Source) {
        self.source.set(match source {
            Source::Shadow(counter) => (counter * 8) & PLACE,
            Source::Machine(counter) => NOT_SHADOW | (counter * 8) & PLACE,
            Source::Firmware { index, hardware } => {
                (index as usize % 256) << INDEX
                    | hardware.map_or(NOT_SHADOW | FIRMWARE, |it| (it * 8) & PLACE)
            }
        });
    }

    /// The hardware counter that serves it.
    pub fn hardware(&self) -> Option<usize> {
        let source = self.source.get();
        (source & FIRMWARE == 0).then_some((source & PLACE) / 8)
    }

    #[inline(always)]
    fn index(&self) -> u32 {
        (self.source.get() >> INDEX) as u32 % 256
    }

    /// Its bit in a set of the firmware's indices.
    pub fn bit(&self) -> u64 {
        1u64.unbounded_shl(self.index())
    }

    /// Keeps `value` for the next start, which is the only call that writes a count.
    #[inline(always)]
    pub fn hold(&self, value: u64) {
        self.value.set(value);
        in_order();
        self.source.set(self.source.get() | NOT_SHADOW | WAITING);
    }

    /// Goes back to reading the counter.
    pub fn follow(&self) {
        self.set_source(Source::Firmware {
            index: self.index(),
            hardware: self.hardware(),
        });
    }

    /// It calls no function, so that a loop of reads saves no registers.
    #[inline(always)]
    pub fn read<R: Registers>(&self, port: &Port<R>) -> Result<u64, Fault> {
        let source = self.source.get();
        Ok(if source & NOT_SHADOW == 0 {
            port.read(Register::CsrPair(csr::shadow(source / 8)))?
        } else if source & (FIRMWARE | WAITING) == 0 {
            port.read(Register::CsrPair(csr::count(source / 8)))?
        } else if source & WAITING == 0 {
            core::hint::cold_path();
            sbi::read(port, self.index(), self.value.get()).ok_or(sbi::READ_FAULT)?
        } else {
            core::hint::cold_path();
            self.value.get()
        })
    }
}
