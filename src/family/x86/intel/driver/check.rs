//! Refuses the events that this very CPU cannot count, though its model can.

use super::IntelDriver;
use crate::family::x86::intel::features::GENERAL;
use crate::family::x86::intel::planner::rules;
use crate::family::x86::intel::select::Select;
use crate::hal::{DriverError, Program};

const NO_EXTRA_MSR: &str = "it needs an extra MSR, and hypervisors give their guests none";
const NO_ANY_THREAD: &str = "it counts both threads of the core, which this CPU does not allow";
const NO_WIDE_SELECT: &str = "its code needs UMask2 or EQ, which this CPU's selects lack";
const ABSENT: &str = "CPUID says that this CPU lacks it";
const LONG_PERIOD: &str = "its period is too long for this CPU's counters";

impl IntelDriver {
    /// Checks each event of a program that was planned for a part with other features.
    #[inline(never)]
    pub(super) fn check_slots(&self, program: &Program) -> Result<(), DriverError> {
        let features = self.features();
        program.check_slots(|slot, counter, word| {
            let select = Select::from_bits(word);
            let architectural = rules::first_architectural(select);
            Some(if select.extra_msr() != 0 && !features.extra_msrs() {
                NO_EXTRA_MSR
            } else if select.any_thread() && !features.any_thread() {
                NO_ANY_THREAD
            } else if (select.unit_mask2() != 0 || select.equal()) && !features.wide_selects() {
                NO_WIDE_SELECT
            } else if GENERAL.contains(counter)
                && architectural.is_some_and(|it| features.absent() >> it & 1 != 0)
            {
                ABSENT
            } else if program.period_of(slot) > Some(features.range(counter).max_period) {
                LONG_PERIOD
            } else {
                return None;
            })
        })
    }
}
