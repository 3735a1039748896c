//! Refuses the events that this very core cannot count, though its model can.

use super::ArmDriver;
use crate::family::arm::features::{EVENT_COUNTERS, Features, is_undeclared};
use crate::family::arm::select::Select;
use crate::hal::{DriverError, Program};
use crate::sync::Word32;

const UNDECLARED: &str = "this core does not declare it in PMCEID, and would count nothing";
const WIDE_CODE: &str = "this core's event codes have only 10 bits";
const LONG_PERIOD: &str = "its period is too long for this core's 32-bit counters";

impl ArmDriver {
    /// Checks each event of a program that was planned for a core with other features.
    #[inline(never)]
    pub(super) fn check_slots(&self, program: &Program) -> Result<(), DriverError> {
        let features = Features::from_bits(self.features.get());
        let undeclared = self.undeclared.each_ref().map(Word32::get);
        program.check_slots(|slot, counter, word| {
            let select = Select::from_bits(word);
            Some(if !EVENT_COUNTERS.contains(counter) {
                return None;
            } else if !select.raw() && is_undeclared(&undeclared, select.code()) {
                UNDECLARED
            } else if !features.wide_codes() && select.code() >> 10 != 0 {
                WIDE_CODE
            } else if program.period_of(slot) > Some(features.range(counter).max_period) {
                LONG_PERIOD
            } else {
                return None;
            })
        })
    }
}
