//! Letting user mode read a task's counters.

use super::ArmDriver;
use super::registers::{self as reg, bits};
use crate::family::arm::features::{CYCLE, EVENT_COUNTERS, INSTRUCTION};
use crate::hal::{DriverError, Port, Program, Registers};

const NOT_PRIVATE: &str = "user mode would also see the event counters that others use";

impl ArmDriver {
    /// Lets EL0 read the counters of `program`. Before PMUv3.9 it then sees every event counter, so
    /// the others must show nothing.
    #[cold]
    #[inline(never)]
    pub(super) fn show_to_user<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
    ) -> Result<(), DriverError> {
        let (counting, mut allowed) = (program.counting, 0);
        if counting.contains(INSTRUCTION) {
            port.write(reg::PMUACR, bits(counting))?;
            allowed = reg::USER_CHOSEN | reg::USER_CYCLES | reg::USER_EVENTS;
        } else if let Some(first) = (counting & EVENT_COUNTERS).first() {
            if !(self.busy.get() & EVENT_COUNTERS).is_empty() {
                return Err(DriverError::CannotCount {
                    event: program.event_on(first),
                    reason: NOT_PRIVATE,
                });
            }
            let unused = (self.claimed.get() & EVENT_COUNTERS) - counting;
            unused
                .iter()
                .try_for_each(|counter| self.set_count(port, counter, 0))?;
            allowed = reg::USER_EVENTS;
        }
        if counting.contains(CYCLE) {
            allowed |= reg::USER_CYCLES;
        }
        port.write(reg::PMUSERENR, self.found.user_enable.get() | allowed)?;
        self.user_reads.set(true);
        Ok(())
    }
}
