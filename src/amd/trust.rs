//! What may be counted when a hypervisor's signature may not be the real CPU's.

use super::counters::CORE;
use super::registers::PerfEvtSel;
use crate::Error;
use crate::program::Program;

pub const CYCLES: u16 = 0x76;
pub const INSTRUCTIONS: u16 = 0xc0;
pub const BRANCHES: u16 = 0xc2;
pub const BRANCH_MISSES: u16 = 0xc3;

pub const ADVICE: &str = "the hypervisor names a CPU older than Zen, which may not be the real \
    one, so only cycles, instructions, branches and branch-misses are safe: start QEMU with \
    `-cpu host`, or name the model in the options";

/// Whether `select` means the same on `counter` of every family.
pub fn is_universal(counter: usize, select: PerfEvtSel) -> bool {
    CORE.contains(counter)
        && select.unit_mask() == 0
        && matches!(
            select.event(),
            CYCLES | INSTRUCTIONS | BRANCHES | BRANCH_MISSES
        )
}

/// Refuses a program that was planned on trust, as one made at build time is.
pub fn check(program: &Program) -> Result<(), Error> {
    for (counter, (&word, &event)) in program.words.iter().zip(&program.events).enumerate() {
        if program.counting.contains(counter) && !is_universal(counter, word.into()) {
            return Err(Error::CannotCount {
                event,
                reason: ADVICE,
            });
        }
    }
    Ok(())
}
