//! Letting user mode read a task's counters.

use super::csr::{self, probe};
use crate::hal::{CounterSet, Fault, Port, Registers, SetWord, insist};

/// The counters that each of the two enable CSRs hid when they were claimed. The others are the
/// kernel's own choice, and a CSR that the hart lacks hides none.
pub struct UserReads {
    supervisor: SetWord,
    machine: SetWord,
}

impl UserReads {
    pub const fn new() -> Self {
        Self {
            supervisor: SetWord::new(),
            machine: SetWord::new(),
        }
    }

    pub fn survey<R: Registers>(&self, port: &Port<R>, machine: bool) {
        let hidden_by = |csr| {
            probe(port, csr, machine).map_or(CounterSet::EMPTY, |shown| CounterSet(!shown as u32))
        };
        self.supervisor.set(hidden_by(csr::SCOUNTEREN));
        self.machine.set(if machine {
            hidden_by(csr::MCOUNTEREN)
        } else {
            CounterSet::EMPTY
        });
    }

    pub fn show<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
        on: bool,
    ) -> Result<(), Fault> {
        let put = |csr, hidden: &SetWord| match counters & hidden.get() {
            CounterSet::EMPTY => Ok(()),
            counters => insist(|| csr::put(port, csr, counters, on)),
        };
        put(csr::SCOUNTEREN, &self.supervisor).and(put(csr::MCOUNTEREN, &self.machine))
    }
}
