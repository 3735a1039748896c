//! The calls that only x86 has, on the neutral types.

use super::ibs::NO_IBS;
use super::{Amd, Delivery, Feature, Ibs, IbsError, IbsSample, LocalApic};
use crate::count::Pmu;
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::family::Family;
use crate::family::x86::{X86Driver, is_intel};
use crate::hal::{Pace, Registers, Sampled};
use crate::plan::Model;
use crate::sample::{Interrupted, Sampler, Source};

/// The families that have these calls: [`Amd`], `Intel`, and [`Native`](crate::Native) on x86. Intel's
/// CPUs have none of AMD's features, and no IBS.
pub trait X86: Family<Driver: X86Driver> {}

impl X86 for Amd {}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
impl X86 for crate::family::Native {}

impl<F: X86> Model<F> {
    /// Whether the model has `feature`. After a claim, this is what CPUID said.
    pub const fn has(self, feature: Feature) -> bool {
        !is_intel(self.identity) && feature.is_in(self.identity)
    }

    /// The model as it is where a hypervisor hides `feature`.
    #[must_use]
    pub const fn without(self, feature: Feature) -> Self {
        match is_intel(self.identity) {
            true => self,
            false => Self::from_identity(feature.remove_from(self.identity)),
        }
    }
}

impl<R: Registers<Family: X86>> Pmu<'_, R> {
    /// Sets this CPU's APIC entry for counter overflow. Repeat the call after a sleep that resets
    /// the APIC.
    ///
    /// Intel's APIC masks the entry at each delivery, and the overflow hook then sets it again
    /// through `apic`. Repeat the call if the APIC's mapping or mode changes.
    ///
    /// # Errors
    ///
    /// The counters have been released, or the vector is below 32.
    pub fn route_overflow(&self, apic: LocalApic, delivery: Delivery) -> Result<(), Error> {
        self.cpu().require_claim()?;
        apic.route_overflow(self.cpu().port(), delivery, self.cpu().driver().rearm())
    }

    /// Sets the extended APIC entry that firmware chose for IBS, and gives its number.
    ///
    /// # Errors
    ///
    /// The counters have been released, the CPU has no IBS, firmware chose no entry, or the
    /// vector is below 32.
    pub fn route_ibs(&self, apic: LocalApic, delivery: Delivery) -> Result<u8, IbsError> {
        let cpu = self.cpu();
        cpu.require_claim()?;
        let offset = cpu
            .driver()
            .ibs()
            .ok_or(NO_IBS)?
            .interrupt_offset(cpu.port())?;
        apic.route_extended(cpu.port(), offset, delivery)?;
        Ok(offset)
    }

    /// Starts an IBS unit, or changes its settings. Samples arrive at [`PerCpu::ibs`].
    ///
    /// The fetch unit, the op unit and the counters run independently of each other. IBS
    /// samples the whole CPU at every privilege level.
    ///
    /// # Errors
    ///
    /// The CPU lacks what `ibs` asks for, or its period is out of range.
    pub fn start_ibs(&self, ibs: Ibs) -> Result<(), IbsError> {
        let cpu = self.cpu();
        cpu.control(|| {
            cpu.require_counters()?;
            Ok(cpu
                .driver()
                .ibs()
                .map_or(Err(NO_IBS), |units| units.start(cpu.port(), ibs)))
        })?
    }

    /// Stops both IBS units. A sample that has not been served is dropped.
    pub fn stop_ibs(&self) -> Result<(), Error> {
        let cpu = self.cpu();
        cpu.control(|| {
            cpu.require_claim()?;
            Ok(cpu
                .driver()
                .ibs()
                .map_or(Ok(()), |units| units.stop(cpu.port()))?)
        })
    }
}

impl<R: Registers<Family: X86>> PerCpu<R> {
    /// Serves the IBS interrupt: calls `each` with every waiting sample, re-arms the units, and
    /// says whether the interrupt was theirs. A late interrupt after a stop counts as theirs too.
    ///
    /// It never waits, and may interrupt any other call. While no unit runs, it touches no
    /// register. An NMI handler calls [`overflow`](Self::overflow) and then this, whatever the
    /// first answered, since NMIs that are raised together may arrive as one.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[allow(unsafe_code)]
    #[inline]
    pub unsafe fn ibs(&self, mut each: impl FnMut(&IbsSample)) -> bool {
        let keep_period = |sample: &IbsSample, _: &Pace, _| {
            each(sample);
            None
        };
        (self.driver().ibs()).is_some_and(|units| units.serve(self.port(), keep_period))
    }

    /// As [`ibs`](Self::ibs), but puts the samples in `sampler`'s ring, and varies and throttles
    /// their periods as [`sample`](Self::sample) does.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub unsafe fn sample_ibs(&self, sampler: &Sampler<'_>, interrupted: &Interrupted) -> bool {
        let record = |sample: &IbsSample, pace: &Pace, nominal: u32| {
            let source = match sample {
                IbsSample::Fetch(_) => Source::Fetch,
                IbsSample::Op(_) => Source::Op,
            };
            let sampled = Sampled {
                address: sample.address(),
                data_address: sample.data_address(),
                privilege: None,
            };
            sampler.record_on(self, source, sample.period().into(), sampled, interrupted);
            Some(sampler.paced(self, pace, nominal.into()))
        };
        (self.driver().ibs()).is_some_and(|units| units.serve(self.port(), record))
    }
}
