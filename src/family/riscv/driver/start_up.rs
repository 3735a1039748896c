//! Giving counters to an S-mode kernel that has no firmware, from its own M-mode start-up.

use super::RiscvDriver;
use super::csr::{self, probe};
use super::entry::Source;
use super::route::{Way, require_machine_mode};
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::family::Family;
use crate::family::riscv::features::{FIRMWARE, FIXED, Features, PROGRAMMABLE, Scheme};
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::Register::{Csr, CsrPair, CsrSet};
use crate::hal::{CounterSet, DriverError, Fault, Identity, Port, Program, Registers, SetWord};
use crate::plan::Model;
use crate::sync::{Flag, Word32, Word64};

const NOT_STANDING: &str = "this hart has no counter delegation, so S-mode can only read events that \
                            `PerCpu::delegate_with` has left running, in the same modes";

/// What the start-up has learned, which S-mode cannot ask the hart.
pub struct StartUp {
    done: Flag,
    chip: Word32,
    /// The programmable counters that run for good. Each one's entry has its event as its `value`.
    standing: SetWord,
    mask: Word64,
}

impl StartUp {
    pub const fn new() -> Self {
        Self {
            done: Flag::new(),
            chip: Word32::new(),
            standing: SetWord::new(),
            mask: Word64::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.done.get()
    }

    pub fn chip(&self) -> Option<Chip> {
        Chip::from_id(self.chip.get() as u8)
    }

    /// The counters that run for good, and their bits.
    pub fn standing(&self) -> (CounterSet, u64) {
        let standing = self.standing.get();
        (
            standing,
            if standing.is_empty() {
                u64::MAX
            } else {
                self.mask.get()
            },
        )
    }
}

impl<R: Registers<Family: Family<Driver = RiscvDriver>>> PerCpu<R> {
    /// Gives the counters to a RISC-V kernel that boots in M-mode and runs in S-mode with no SBI, as
    /// xv6 does. A plain [`Pmu::claim`](crate::Pmu::claim) then works in S-mode.
    ///
    /// On a hart with Smcdeleg, S-mode gets full control, and with Sscofpmf the overflow interrupt too.
    /// On any other, cycles and instructions run for good and their counts are differences. There are
    /// then no filters and no periods, and [`delegate_with`](Self::delegate_with) adds other events.
    ///
    /// It sets `mcounteren`, and bits of `mcountinhibit`, `menvcfg`, `mstateen0` and `mideleg`, so call
    /// it after the kernel's own writes of those. It enters no critical section.
    ///
    /// # Errors
    ///
    /// This is not M-mode, or the hart has no counters.
    ///
    /// # Safety
    ///
    /// Call it on the hart that owns this state, which must have S-mode, with interrupts off. The
    /// counters are unclaimed, or suspended after a sleep that has reset the hart.
    #[allow(unsafe_code)]
    pub unsafe fn delegate(&self) -> Result<(), Error> {
        self.driver().hand_down(self.port())?;
        Ok(())
    }

    /// Like [`delegate`](Self::delegate), but on a hart without Smcdeleg it also leaves the events
    /// of `request` running for good. Plans in S-mode can then use any of those.
    ///
    /// # Errors
    ///
    /// As for `delegate`, and also if `request` cannot be planned for this hart. In that case
    /// cycles and instructions still work.
    ///
    /// # Safety
    ///
    /// As for `delegate`.
    #[allow(unsafe_code)]
    pub unsafe fn delegate_with(&self, request: &str) -> Result<(), Error> {
        let (model, delegated) = self.driver().hand_down(self.port())?;
        Model::<R::Family>::from_identity(model).with_program(request, |program| match delegated {
            true => Ok(()),
            false => Ok(self.driver().leave_running(self.port(), program)?),
        })
    }
}

/// Sets `bits` in the high half of a CSR, if the hart has it. RV32's low half is not written, since
/// under QEMU that clears the high one.
fn allow<R: Registers>(port: &Port<R>, csr: u16, bits: u64) -> Result<(), Fault> {
    match probe(port, csr, true) {
        Some(_) if csr::RV32 => port.write(CsrSet(csr | 0x10), bits >> 32),
        Some(_) => port.write(CsrSet(csr), bits),
        None => Ok(()),
    }
}

impl RiscvDriver {
    /// Gives the model as S-mode will see it without delegation, and whether the hart has delegation.
    fn hand_down<R: Registers>(&self, port: &Port<R>) -> Result<(Identity, bool), DriverError> {
        require_machine_mode(port)?;
        // After a sleep the claim stands, and so must what it found from S-mode.
        let words = [&self.way, &self.chip, &self.features, &self.interrupt_bit];
        let sets = [
            &self.claimed,
            &self.stoppable,
            &self.wide_events,
            &self.narrow,
            &self.were_running,
        ];
        let (old_words, old_sets) = (words.map(Word32::get), sets.map(SetWord::get));
        self.way.set(Way::Machine as u32);
        let handed = self.open_to_supervisor(port);
        (words.iter().zip(old_words)).for_each(|(word, old)| word.set(old));
        (sets.iter().zip(old_sets)).for_each(|(set, old)| set.set(old));
        handed
    }

    fn open_to_supervisor<R: Registers>(
        &self,
        port: &Port<R>,
    ) -> Result<(Identity, bool), DriverError> {
        let chip = self.detect(port, true).unwrap_or(Chip::Riscv);
        let model = self.survey(port, chip, true, CounterSet::EMPTY)?;

        port.write(Csr(csr::MCOUNTEREN), u32::MAX.into())?;
        if probe(port, csr::MCOUNTINHIBIT, true).is_some() {
            csr::put(port, csr::MCOUNTINHIBIT, FIXED, false)?;
        }
        allow(port, csr::MSTATEEN0, csr::DELEGATION)?;
        allow(port, csr::MENVCFG, csr::DELEGATION)?;
        let delegated = probe(port, csr::SCOUNTINHIBIT, true).is_some();
        let features = self.features();
        if delegated && features.scheme() == Scheme::Sscofpmf {
            port.write(CsrSet(csr::MIDELEG), Scheme::Sscofpmf.bit().into())?;
        }
        if delegated {
            // S-mode cannot reach this bit, and its counts should leave M-mode's handlers out.
            let not_machine = (0, Inhibits::new().with_machine(true));
            let mut counters = model.counters & self.wide_events.get();
            // QEMU forgets an event only when all of its register is 0, which the bit would prevent.
            // An unknown hart may be QEMU's.
            if matches!(chip, Chip::QemuVirt | Chip::Riscv) {
                counters = counters & FIXED;
            }
            for counter in counters.iter() {
                self.select(port, counter, not_machine, false)?;
            }
        }

        self.start_up.chip.set(chip as u32);
        self.start_up
            .mask
            .set(features.range(PROGRAMMABLE.first().unwrap_or(0)).mask);
        self.start_up.standing.set(CounterSet::EMPTY);
        self.start_up.done.set(true);
        let features = Features::new()
            .with_filters(features.scheme() == Scheme::Sscofpmf)
            .with_below_machine(true)
            .with_single_use(true)
            .with_missing_bits(features.missing_bits());
        Ok((
            Identity {
                features: features.into_bits(),
                counters: model.counters - FIRMWARE,
                ..model
            },
            delegated,
        ))
    }

    /// Starts the programmable counters of `program`, from M-mode.
    fn leave_running<R: Registers>(&self, port: &Port<R>, program: &Program) -> Result<(), Fault> {
        let (standing, filters) = (
            program.counting - FIXED,
            probe(port, csr::SCOUNTOVF, true).is_some(),
        );
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            let (counter, event) = (slot.counter.into(), standing_event(word));
            if standing.contains(counter) {
                self.entry(counter).value.set(event.into_bits());
                match filters {
                    true => port.write(
                        CsrPair(csr::event(counter)),
                        event.into_bits() | csr::OVERFLOWED,
                    )?,
                    false => port.write(Csr(csr::event(counter)), event.code())?,
                }
            }
        }
        if probe(port, csr::MCOUNTINHIBIT, true).is_some() {
            csr::put(port, csr::MCOUNTINHIBIT, standing, false)?;
        }
        self.start_up.standing.set(standing);
        Ok(())
    }

    /// Finds each event of `program` among those that run for good.
    pub(super) fn configure_reads(&self, program: &Program) -> Result<(), DriverError> {
        for (slot, &word) in program.slots().iter().zip(&program.words) {
            let (counter, event) = (slot.counter.into(), standing_event(word).into_bits());
            let found = match FIXED.contains(counter) {
                true => Some(counter),
                false => (self.claimed.get() - FIXED)
                    .iter()
                    .find(|&it| self.entry(it).value.get() == event),
            };
            let real = found.ok_or(DriverError::CannotCount {
                event: slot.event,
                reason: NOT_STANDING,
            })?;
            self.entry(counter).set_source(Source::Shadow(real));
            self.entry(counter).word.set(word);
        }
        Ok(())
    }
}

/// A slot's code and inhibits, which are all that tells events apart.
fn standing_event(word: u64) -> Select {
    let select = Select::from_bits(word);
    Select::new()
        .with_code(select.code())
        .with_inhibits(select.inhibits().with_machine(true))
}
