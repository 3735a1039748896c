//! The handle that controls one CPU's counters.

#![allow(unsafe_code)]

use core::fmt;
use core::marker::PhantomData;

use super::counted::Counted;
use super::counts::{Clock, lacks_hook};
use crate::count::{Counting, Counts, Options, Reader};
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::hal::{Driver, DriverOf, Hardware, Identity, Registers};
use crate::plan::{Model, Plan};

/// Controls one CPU's counters. The state is in the [`PerCpu`], so the handle is `Copy`; it
/// cannot be sent to another thread, and threads that migrate use a [`Task`](crate::Task).
///
/// [`read`](Self::read) and [`Reader::read`] work anywhere, NMI handlers included. The other
/// methods enter a critical section.
pub struct Pmu<'a, R: Registers = Hardware> {
    cpu: &'a PerCpu<R>,
    model: Identity,
    on_one_cpu: PhantomData<*const ()>,
}

impl<'a, R: Registers> Pmu<'a, R> {
    /// Identifies the CPU, checks that its counters really count, and takes them.
    ///
    /// # Errors
    ///
    /// The CPU is not supported or its counters are dead, as under most emulators. The error
    /// names the likely cause, and [`ticks`](Self::ticks) still gives a number.
    ///
    /// # Safety
    ///
    /// - This runs in privileged mode, and so does every later call.
    /// - `cpu` belongs to this CPU alone. The handle, its copies and its readers are used
    ///   only here.
    /// - `cpu` does not move until the counters are released.
    /// - No other code writes the counters that the probe found free.
    /// - A RISC-V hypervisor has nothing in `hstatus.SPV`, `htval` or `htinst` that it needs, since
    ///   the probe takes traps.
    #[inline]
    pub unsafe fn claim(cpu: &'a PerCpu<R>) -> Result<Self, Error> {
        // SAFETY: the caller's promise, passed on.
        unsafe { Self::claim_with(cpu, Options::new()) }
    }

    /// Like [`claim`](Self::claim), with `options` such as a named model or the overflow interrupt.
    ///
    /// # Safety
    ///
    /// As for `claim`. Except on x86, a model that is named must have no register that the
    /// CPU lacks.
    #[inline]
    pub unsafe fn claim_with(
        cpu: &'a PerCpu<R>,
        options: Options<R::Family>,
    ) -> Result<Self, Error> {
        Ok(Self::new(
            cpu,
            cpu.claim(options.identity(), &options.settings)?,
        ))
    }

    /// A stand-in for when [`claim`](Self::claim) fails, which works on any CPU of the
    /// architecture. It measures [ticks](Counts::ticks) of the time-stamp counter, the time base,
    /// Count, `time` or CNTVCT, and reports every event as not counted.
    ///
    /// Under QEMU's `-icount shift=0`, an x86 tick is an instruction. MIPS's Count has 32 bits,
    /// so longer runs need the [`tick`](PerCpu::tick) hook.
    ///
    /// # Safety
    ///
    /// As for `claim`, but no counter is taken.
    pub unsafe fn ticks(cpu: &'a PerCpu<R>) -> Result<Self, Error> {
        // SAFETY: the caller's promise, passed on.
        unsafe { Self::ticks_with(cpu, Options::new()) }
    }

    /// Like [`ticks`](Self::ticks), but a RISC-V kernel reaches the clock by the
    /// [route](Options::route) in `options`. Plain `ticks` uses the route that the last claim
    /// named, even if that claim failed.
    ///
    /// # Safety
    ///
    /// As for `ticks`.
    #[inline]
    pub unsafe fn ticks_with(
        cpu: &'a PerCpu<R>,
        options: Options<R::Family>,
    ) -> Result<Self, Error> {
        Ok(Self::new(cpu, cpu.claim_clock(&options.settings)?))
    }

    /// Another handle to counters that are claimed, for code that has only the `PerCpu`.
    ///
    /// # Safety
    ///
    /// The handle, its copies and its readers are used only on the CPU that owns `cpu`, in
    /// privileged mode.
    pub unsafe fn of(cpu: &'a PerCpu<R>) -> Result<Self, Error> {
        Ok(Self::new(cpu, cpu.claimed().ok_or(Error::NotClaimed)?))
    }

    fn new(cpu: &'a PerCpu<R>, model: Identity) -> Self {
        Self {
            cpu,
            model,
            on_one_cpu: PhantomData,
        }
    }

    pub(crate) fn cpu(&self) -> &'a PerCpu<R> {
        self.cpu
    }

    /// The CPU's model, with the features and free counters that the claim found.
    pub fn model(&self) -> Model<R::Family> {
        Model::from_identity(self.model)
    }

    /// The clock's rate, if the CPU tells it: on Arm, on POWER6 and later, on Intel's parts that give it in
    /// CPUID, and under hypervisors that do. Elsewhere the kernel must measure it.
    pub fn ticks_per_second(&self) -> Option<u64> {
        DriverOf::<R::Family>::ticks_per_second(self.cpu.port())
    }

    /// Counts what `work` does. Interrupts that arrive meanwhile are counted with it.
    ///
    /// # Errors
    ///
    /// As for [`start`](Self::start). If the plan cannot be started, `work` does not run.
    #[inline(always)]
    pub fn measure<T>(
        &self,
        plan: &Plan<R::Family>,
        work: impl FnOnce() -> T,
    ) -> Result<(T, Counts), Error> {
        let counting = self.counting(plan)?;
        let result = work();
        let plan = self.cpu.stop(counting.into_ticket())?;
        Ok((result, Counts::of_stopped(self.cpu, plan)))
    }

    /// [`measure`](Self::measure), for callers that want the slots' totals and no labels. It stays
    /// a call, lest the compiler hoist part of the work out of the caller's loop and the count.
    #[inline(never)]
    pub(super) fn count_into(
        &self,
        plan: &Plan<R::Family>,
        counted: &mut Counted,
        work: &mut impl FnMut(),
    ) -> Result<(), Error> {
        let counting = self.counting(plan)?;
        work();
        let _plan = self.cpu.stop(counting.into_ticket())?;
        counted.read(&self.cpu.own_account().totals);
        Ok(())
    }

    /// Starts counting `plan` from zero, until the result is stopped or dropped.
    ///
    /// # Errors
    ///
    /// As for [`start`](Self::start).
    #[inline(always)]
    pub fn counting(&self, plan: &Plan<R::Family>) -> Result<Counting<'a, R>, Error> {
        Counting::start(self.cpu, plan)
    }

    /// Starts counting `plan` from zero, for the whole CPU.
    ///
    /// # Errors
    ///
    /// The plan was made for another model, or the counters are in use.
    #[inline]
    pub fn start(&self, plan: &Plan<R::Family>) -> Result<(), Error> {
        self.cpu.start(plan).map(drop)
    }

    /// Stops counting, and gives the final counts.
    #[inline(always)]
    pub fn stop(&self) -> Result<Counts, Error> {
        let plan = self.cpu.stop(self.cpu.ticket()?)?;
        Ok(Counts::of_stopped(self.cpu, plan))
    }

    /// The counts so far. The counters run on, so they are read one after another.
    #[inline(always)]
    pub fn read(&self) -> Result<Counts, Error> {
        let plan = self.cpu.running_plan()?;
        let reading = self.cpu.read();
        self.cpu.check_reading(&reading)?;
        let lacks_hook = lacks_hook(self.cpu.own_account(), &plan, &reading.totals);
        let clock = Clock::elapsed_on(self.cpu, &plan, Some(reading.ticks));
        Ok(Counts::new(
            plan,
            &reading.totals,
            clock,
            reading.doubt,
            self.cpu.driver().kernel_is_hypervisor(),
            lacks_hook,
        ))
    }

    /// Looks up the event at position `event` of the running plan, and gives a [`Reader`] that
    /// reads its count in a few instructions.
    pub fn reader(&self, event: usize) -> Result<Reader<'a, R>, Error> {
        Reader::new(self.cpu, event)
    }

    /// Counts from zero again. Periods start over too, and so do a rotation's times.
    #[inline]
    pub fn reset(&self) -> Result<(), Error> {
        self.cpu.reset()
    }

    /// Stops counting and gives the counters back, so that they can be claimed again.
    ///
    /// # Errors
    ///
    /// A task is switched in, or the counters are suspended.
    pub fn release(self) -> Result<(), Error> {
        self.cpu.release()
    }
}

impl<R: Registers> Clone for Pmu<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Registers> Copy for Pmu<'_, R> {}

impl<R: Registers> fmt::Debug for Pmu<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pmu").field("model", &self.model()).finish()
    }
}
