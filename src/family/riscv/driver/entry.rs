//! What the driver remembers of each of the planner's counters.

use super::{csr, sbi};
use crate::hal::{Fault, Port, Register, Registers};
use crate::sync::{Word32, Word64, in_order};

/// Sources below this are the numbers of read-only CSRs, and the next 32 are the machine's.
const MACHINE: u32 = 32;
const FIRMWARE: u32 = 64;
/// Beside any source: the firmware has yet to load `value`, which is the count until then.
const WAITING: u32 = 128;

/// Where a count is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Shadow(usize),
    Machine(usize),
    Firmware,
}

pub struct Entry {
    /// The bits of the count.
    pub mask: Word64,
    /// The `Select` for which it was configured.
    pub word: Word64,
    /// By the CSRs, what its event register holds. Over the SBI, the count to start from.
    pub value: Word64,
    source: Word32,
    /// The firmware's index of the counter that serves it.
    pub index: Word32,
}

impl Entry {
    pub const fn new() -> Self {
        Self {
            mask: Word64::new(),
            word: Word64::new(),
            value: Word64::new(),
            source: Word32::new(),
            index: Word32::new(),
        }
    }

    pub fn set_source(&self, source: Source) {
        self.source.set(match source {
            Source::Shadow(counter) => counter as u32,
            Source::Machine(counter) => MACHINE | counter as u32,
            Source::Firmware => FIRMWARE,
        });
    }

    /// The hardware counter that serves it.
    pub fn hardware(&self) -> Option<usize> {
        let source = self.source.get();
        (source & FIRMWARE == 0).then_some((source % MACHINE) as usize)
    }

    /// Its bit in a set of the firmware's indices.
    pub fn bit(&self) -> u64 {
        1u64.unbounded_shl(self.index.get())
    }

    /// Keeps `value` for the next start, which is the only call that writes a count.
    pub fn hold(&self, value: u64) {
        self.value.set(value);
        in_order();
        self.source.set(self.source.get() | WAITING);
    }

    /// Goes back to reading the counter.
    pub fn follow(&self) {
        self.source.set(self.source.get() & !WAITING);
    }

    #[inline(always)]
    pub fn read<R: Registers>(&self, port: &Port<R>) -> Result<u64, Fault> {
        let source = self.source.get() as usize;
        if source < MACHINE as usize {
            port.read(Register::CsrPair(csr::shadow(source)))
        } else if source < FIRMWARE as usize {
            port.read(Register::CsrPair(csr::count(source)))
        } else {
            self.read_from_firmware(port).ok_or(sbi::READ_FAULT)
        }
    }

    /// An `Option` comes back in registers, which keeps the stack out of every other read.
    #[cold]
    #[inline(never)]
    fn read_from_firmware<R: Registers>(&self, port: &Port<R>) -> Option<u64> {
        match self.source.get() & WAITING {
            0 => sbi::read(port, self.index.get(), self.value.get()),
            _ => Some(self.value.get()),
        }
    }
}
