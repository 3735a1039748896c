//! What may be counted when a hypervisor's signature may not be the real CPU's.

use super::counters::{CORE, Unit};
use super::registers::PerfEvtSel;
use crate::hal::{DriverError, Program, Use};

const CYCLES: u16 = 0x76;
pub const INSTRUCTIONS: u16 = 0xc0;
/// The events from retired branches to far control transfers.
const BRANCHES: core::ops::RangeInclusive<u16> = 0xc2..=0xc6;

pub const ADVICE: &str = "the hypervisor names a CPU older than Zen, which may not be the real \
    one, so only cycles, instructions and branches are safe: start QEMU with `-cpu host`, or \
    name the model in the options";

/// Whether `select` means the same on every family.
pub fn is_universal(unit: Unit, select: PerfEvtSel) -> bool {
    let event = select.event();
    unit == Unit::Core
        && select.unit_mask() == 0
        && (matches!(event, CYCLES | INSTRUCTIONS) || BRANCHES.contains(&event))
}

/// Refuses a program that was planned on trust, as one made at build time is.
pub fn check(program: &Program) -> Result<(), DriverError> {
    for &Use { counter, event, .. } in program.slots() {
        let word = program.words.get(usize::from(counter));
        let universal = word.is_some_and(|&word| is_universal(Unit::Core, word.into()));
        if !(CORE.contains(counter.into()) && universal) {
            return Err(DriverError::CannotCount {
                event,
                reason: ADVICE,
            });
        }
    }
    Ok(())
}
