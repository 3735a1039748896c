//! Writing a program's control registers, and clearing them again.

use super::IntelDriver;
use super::registers::{self as reg, FIXED_CONTROL, STATUS_RESET, bits};
use crate::family::x86::intel::features::{FIXED, GENERAL};
use crate::family::x86::intel::select::Select;
use crate::hal::{CounterSet, Fault, Port, Program, Register, Registers, insist, insist_on_each};

/// On Nehalem and Westmere a newly programmed counter can miscount, unless these have just run.
const PRIMERS: [u64; 4] = [0x43_00b5, 0x43_00d2, 0x43_00b1, 0x43_00b1];

impl IntelDriver {
    /// The part of `load` that `unload` undoes if it fails.
    pub(super) fn program<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        interrupts: bool,
    ) -> Result<(), Fault> {
        let mut fixed = 0;
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            let (counter, planned) = (usize::from(slot.counter), Select::from_bits(word));
            let select = planned.register().with_interrupt(interrupts);
            let Some(kept) = self.selects.get(counter) else {
                fixed |= reg::fixed_field(counter, select);
                continue;
            };
            if planned.extra_msr() != 0 {
                let value = program.words.iter().nth_back(planned.extra_place().into());
                let value = value.copied().unwrap_or(0);
                port.write(Register::Msr(planned.extra_msr().into()), value)?;
            }
            kept.set(select.into_bits());
            self.select(port, counter, select.with_enable(self.has_global()))?;
        }
        if !(program.counting & FIXED).is_empty() {
            port.write(FIXED_CONTROL, self.others_fixed.get() | fixed)?;
        }
        Ok(())
    }

    #[cold]
    pub(super) fn prime<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let counters = self.free.get() & CounterSet::span(0, PRIMERS.len());
        for (counter, primer) in (0..).zip(PRIMERS).filter(|&(it, _)| counters.contains(it)) {
            self.select(port, counter, Select::from_bits(primer))?;
            port.write(reg::count(self.features(), counter), 0)?;
        }
        self.gate(port, bits(counters))?;
        self.gate(port, 0)?;
        self.clear(port, counters)
    }

    /// Leaves `counters` disabled, with no status.
    pub(super) fn clear<R: Registers>(
        &self,
        port: &Port<R>,
        counters: CounterSet,
    ) -> Result<(), Fault> {
        let mut result = insist_on_each((counters & GENERAL).iter(), |it| {
            self.select(port, it, Select::new())
        });
        if !(counters & FIXED).is_empty() {
            result = result.and(insist(|| {
                port.write(FIXED_CONTROL, self.others_fixed.get())
            }));
        }
        if self.has_global() && !counters.is_empty() {
            result = result.and(insist(|| port.write(STATUS_RESET, bits(counters))));
        }
        result
    }
}
