//! Bringing the counters back to a known state, after a fault, a sleep or a guest.

use super::AmdDriver;
use crate::family::x86::amd::cleanup::clear_selects;
use crate::family::x86::amd::registers::GLOBAL_STATUS_CLR;
use crate::hal::{CounterSet, Fault, Port, Registers};

impl AmdDriver {
    /// Notes that the core's counters, and the `shared` ones, are in no known state.
    #[cold]
    pub(super) fn doubt(&self, shared: CounterSet) {
        (self.doubtful).set(self.doubtful.get() | self.free.get() | shared);
    }

    /// Stops the doubtful counters. Other cores get the shared ones only once that has worked.
    #[cold]
    pub(super) fn tidy<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let mut result = clear_selects(port, self.doubtful.get(), self.features());
        if self.features().perfmon_v2() {
            result = result
                .and(self.gate(port, CounterSet::EMPTY))
                .and(port.write(GLOBAL_STATUS_CLR, self.free.get().0.into()));
        }
        result.and(self.user_reads.close(port))?;
        self.doubtful.set(CounterSet::EMPTY);
        self.sharing.give_back();
        Ok(())
    }
}
