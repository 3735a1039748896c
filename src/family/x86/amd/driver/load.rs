//! Working out a program's selects, and taking the counters that it needs.

use super::AmdDriver;
use crate::family::x86::amd::counters::{CORE, LLC};
use crate::family::x86::amd::registers::{EFER, Efer, PerfEvtSel};
use crate::family::x86::amd::uncore;
use crate::hal::{CounterSet, DriverError, Port, Program, Registers};

impl AmdDriver {
    /// The part of `load` that `unload` undoes if it fails.
    pub(super) fn program<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        armed: CounterSet,
    ) -> Result<(), DriverError> {
        if !self.doubtful.get().is_empty() {
            self.tidy(port)?;
        }
        let counting = program.counting;
        for slot in program.slots() {
            let counter = usize::from(slot.counter);
            if let Some((loaded, &word)) = self.selects.get(counter).zip(program.words.get(counter))
            {
                let mut select = PerfEvtSel::from_bits(word);
                if CORE.contains(counter) {
                    select = self.for_svm(port, select, slot.event)?;
                } else if LLC.contains(counter) && self.samples_latency.get() {
                    select = uncore::with_latency_slice(word).into();
                }
                loaded.set(select.with_interrupt(armed.contains(counter)).into_bits());
            }
        }
        if !program.shared.is_empty() {
            self.sharing.take(port, program, self.features())?;
        }

        let upper_halves = (program.occupied - counting) & CORE;
        self.merged.set(CounterSet(upper_halves.0 >> 1));
        if self.features().perfmon_v2() {
            self.global.set(program.occupied & CORE);
            self.single.set(counting - CORE);
            for counter in (counting & CORE).iter() {
                self.enable(port, counter)?;
            }
        } else {
            self.single.set(counting);
        }
        Ok(())
    }

    /// The select that makes the hardware count what `planned` asks for.
    #[inline(always)]
    fn for_svm<R: Registers>(
        &self,
        port: &Port<R>,
        planned: PerfEvtSel,
        event: u8,
    ) -> Result<PerfEvtSel, DriverError> {
        if !planned.host_only() {
            Ok(planned)
        } else if planned.guest_only() || !self.features().svm() {
            Ok(planned.with_host_only(false).with_guest_only(false))
        } else if Efer::from_bits(port.read(EFER)?).svm_enabled() {
            Ok(planned)
        } else {
            // With the bit nothing would count now, and without it guests would count later.
            Err(DriverError::CannotCount {
                event,
                reason: "it is host-only and SVM is off: set EFER.SVME first, or leave out `:h`",
            })
        }
    }
}
