//! The controls that a test has over every model.

use barepmu::{Fault, Register, Registers};

use crate::counter::Counter;
use crate::sim::Pmu;
use crate::work::Activity;
use crate::{Level, Sim, Work};

/// A simulated CPU of any family, bare or wrapped. None of these calls is a register access.
///
/// Counters are numbered from 0, so POWER's PMC1 is 0. On Intel, RISC-V and Arm the numbers have
/// gaps, which each family's alias describes. A call that names a counter which the chip lacks
/// panics, as a mistake in the test.
pub trait Simulator: Registers {
    /// The family's model.
    type Pmu: Pmu<Family = Self::Family>;

    /// The CPU inside any wrappers, which has the family's own controls.
    fn sim(&self) -> &Sim<Self::Pmu>;

    /// Executes `work` at the current level.
    fn run(&self, work: Work) {
        self.sim().cpu().run(work);
    }

    /// Executes `work` at `level`, and returns to the current one.
    fn run_at(&self, level: Level, work: Work) {
        let mut cpu = self.sim().cpu();
        let before = core::mem::replace(&mut cpu.context.level, level);
        cpu.run(work);
        cpu.context.level = before;
    }

    /// Executes up to `steps` instructions of one cycle each, and stops as soon as an interrupt
    /// is pending. Returns how many ran.
    fn run_until_interrupt(&self, steps: u64) -> u64 {
        let mut cpu = self.sim().cpu();
        let steps = cpu.steps_to_interrupt(steps);
        cpu.run(Work::steps(steps));
        steps
    }

    /// Makes the event `code` happen `count` times at the current level, in no time. Every
    /// counter that selects it, and is not frozen or filtered, counts them.
    ///
    /// Each family's alias describes its codes, and [`selected`](Self::selected) gives one.
    fn occur(&self, code: u64, count: u64) {
        let cpu = &mut *self.sim().cpu();
        cpu.pmu.count(Activity::Event { code, count }, &cpu.context);
    }

    /// The code of the event that `counter` selects, frozen or not. `None` if its selector is
    /// off, or if there is no such counter.
    fn selected(&self, counter: usize) -> Option<u64> {
        self.sim().cpu().pmu.selected(counter)
    }

    /// The level at which work runs and registers are accessed.
    fn level(&self) -> Level {
        self.sim().cpu().context.level
    }

    /// Moves to `level`. Registers that it may not reach then fault.
    fn set_level(&self, level: Level) {
        self.sim().cpu().context.level = level;
    }

    /// Sets the instruction address that samples record from now on, and the address that the
    /// instruction loads from, if any.
    fn set_address(&self, instruction: u64, data: Option<u64>) {
        let context = &mut self.sim().cpu().context;
        (context.address, context.data_address) = (instruction, data);
    }

    /// Sets the work that runs just before each register access takes effect. It starts as one
    /// step, because a driver's probe must see the counters move.
    fn set_access_cost(&self, cost: Work) {
        self.sim().cpu().access_cost = cost;
    }

    /// All cycles so far.
    fn ticks(&self) -> u64 {
        self.sim().cpu().context.ticks
    }

    /// Whether the PMU asks for an interrupt. The CPU's own mask is for the test to apply.
    fn interrupt_pending(&self) -> bool {
        self.sim().cpu().pmu.pending()
    }

    /// Whether the handler is to run now. On AMD and Intel this consumes the NMI. The other
    /// families' interrupts stay pending until the handler removes their cause.
    fn take_interrupt(&self) -> bool {
        self.sim().cpu().pmu.take_interrupt()
    }

    /// How many counters the core has.
    fn counters(&self) -> usize {
        self.sim().cpu().pmu.counters()
    }

    /// The value of `counter`.
    #[track_caller]
    fn peek(&self, counter: usize) -> u64 {
        with_counter(self.sim(), counter, |counter| counter.value)
    }

    /// Sets `counter`, even one that ignores writes. It is no overflow, and counts no event.
    #[track_caller]
    fn poke(&self, counter: usize, value: u64) {
        with_counter(self.sim(), counter, |counter| counter.set(value));
    }

    /// Every event that `counter` has taken. Wraps, writes and power loss leave it alone, so it
    /// is the truth to which a driver's totals compare.
    #[track_caller]
    fn counted(&self, counter: usize) -> u64 {
        with_counter(self.sim(), counter, |counter| counter.counted)
    }

    /// Reads `register` as the most privileged code would, at no cost.
    fn inspect(&self, register: Register) -> Result<u64, Fault> {
        self.sim().cpu().read(register, Level::Hypervisor)
    }

    /// Writes `register` as firmware would: with every privilege, at no cost, and unseen by
    /// wrappers. Unlike [`Registers::write`] it is safe, since it can reach no real CPU.
    fn preset(&self, register: Register, value: u64) -> Result<(), Fault> {
        self.sim().cpu().write(register, value, Level::Hypervisor)
    }

    /// Puts the PMU's registers back to their reset values, as suspend or deep idle does.
    fn lose_power(&self) {
        self.sim().cpu().pmu.lose_power();
    }
}

#[track_caller]
fn with_counter<P: Pmu, T>(sim: &Sim<P>, index: usize, f: impl FnOnce(&mut Counter) -> T) -> T {
    let Some(result) = sim.cpu().pmu.with_counter(index, f) else {
        panic!("this chip has no counter {index}");
    };
    result
}

impl<P: Pmu> Simulator for Sim<P> {
    type Pmu = P;

    fn sim(&self) -> &Self {
        self
    }
}

impl<S: Simulator> Simulator for &S {
    type Pmu = S::Pmu;

    fn sim(&self) -> &Sim<S::Pmu> {
        S::sim(self)
    }
}
