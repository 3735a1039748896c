//! Refuses the events that this very hart cannot count, though its model can.

use super::RiscvDriver;
use crate::family::riscv::features::{FIRMWARE, FIXED, PROGRAMMABLE};
use crate::family::riscv::select::Select;
use crate::hal::{DriverError, Program, Use};

const NO_FILTER: &str = "its counter cannot leave privilege modes out on this hart";
const NO_MACHINE_MODE: &str = "a kernel below M-mode cannot ask for M-mode to be counted";
const NO_INTERRUPT: &str =
    "its counter cannot interrupt on this hart; profile with the timer instead";
const LONG_PERIOD: &str = "its period is too long for this hart's counters";
const COUNTED_TWICE: &str = "this hart counts an event on one programmable counter only";

impl RiscvDriver {
    /// Checks each event of a program that was planned for a hart with other features.
    #[inline(never)]
    pub(super) fn check_slots(&self, program: &Program) -> Result<(), DriverError> {
        let features = self.features();
        program.check_slots(|slot, counter, word| {
            let (select, period) = (Select::from_bits(word), program.period_of(slot));
            let filters = features.filtering().contains(counter);
            let is_twin = |(other, &word): (&Use, &u64)| {
                let same = Select::from_bits(word);
                PROGRAMMABLE.contains(other.counter.into())
                    && (same.code(), same.raw()) == (select.code(), select.raw())
            };
            Some(if FIRMWARE.contains(counter) {
                return None;
            } else if select.needs_filter() && !filters {
                NO_FILTER
            } else if features.below_machine()
                && !select.default_levels()
                && !select.inhibits().machine()
            {
                NO_MACHINE_MODE
            } else if period.is_some() && !features.interrupting().contains(counter) {
                NO_INTERRUPT
            } else if period > Some(features.range(counter).max_period) {
                LONG_PERIOD
            } else if features.single_use()
                && !FIXED.contains(counter)
                && program
                    .slots()
                    .iter()
                    .zip(&program.words)
                    .take(slot)
                    .any(is_twin)
            {
                COUNTED_TWICE
            } else {
                return None;
            })
        })
    }
}
