//! The plan under test, and the ways to run known code under it.

use super::known::{Known, LOOP};
use crate::count::Pmu;
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::hal::{CounterSet, Driver, DriverOf, Fault, Identity, Program, Registers};
use crate::plan::draft::Draft;
use crate::plan::planner::Planner;
use crate::plan::{Event, Levels, Model, Plan, PlannerOf, Request};

/// An NMI, system management or a hypervisor can spoil a run, but hardly this many in a row.
const TRIES: usize = 5;

/// Room for one event, and to notice a preset that is a sum, which would take a second counter.
const TERMS: usize = 2;

/// Why a check has no figures. An [`Error`] in each frame would take too much stack.
#[derive(Clone, Copy)]
pub enum Trouble {
    Fault(Fault),
    /// The count is partial, and there was nobody to give the fault to.
    Damaged,
    Refused(&'static str),
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Error> for Trouble {
    #[inline(always)]
    fn from(error: Error) -> Self {
        match error {
            Error::Fault(fault) => Self::Fault(fault),
            Error::CannotCount { reason, .. } => Self::Refused(reason),
            Error::CounterBusy { .. } => Self::Refused("firmware or a host has taken the counter"),
            _ => Self::Refused("other code has begun to use the counters"),
        }
    }
}

pub struct Rig<'a, R: Registers> {
    pub cpu: &'a PerCpu<R>,
    /// It has one event.
    pub plan: Plan<R::Family>,
    pub event: Known,
    /// The count of calls has shown that the CPU is QEMU's POWER.
    pub drops_returns: bool,
}

impl<'a, R: Registers> Rig<'a, R> {
    #[inline(always)]
    pub fn new(pmu: &Pmu<'a, R>) -> Self {
        Self {
            cpu: pmu.cpu(),
            plan: Plan::EMPTY,
            event: Known::Cycles,
            drops_returns: false,
        }
    }

    #[inline(always)]
    pub fn model(&self) -> Model<R::Family> {
        Model::from_identity(self.cpu.identity())
    }

    pub fn has_counters(&self) -> bool {
        self.cpu.has_counters()
    }

    /// The level at which the kernel, and so the loop, runs.
    pub fn own_level(&self) -> Levels {
        match self.cpu.driver().kernel_is_hypervisor() {
            false => Levels::KERNEL,
            true if Levels(PlannerOf::<R::Family>::LEVELS).contains(Levels::MACHINE) => {
                Levels::MACHINE
            }
            true => Levels::HYPERVISOR,
        }
    }

    /// Plans the first of `events` that can be counted at `levels` and on `counter`.
    #[inline(always)]
    pub fn plan_any(
        &mut self,
        events: &[Known],
        levels: Option<Levels>,
        counter: Option<usize>,
    ) -> bool {
        for &known in events {
            self.clear(known, counter);
            if self.place(levels) {
                self.finish_plan();
                return true;
            }
        }
        false
    }

    /// [`Model::plan_events`] does the same with room for a whole request, which the stack lacks here.
    /// Each step has a frame of its own, so that they do not add up.
    #[inline(never)]
    fn place(&mut self, levels: Option<Levels>) -> bool {
        #[inline(never)]
        fn add<P: Planner>(
            draft: &mut Draft<'_, P, TERMS>,
            known: Known,
            levels: Option<Levels>,
        ) -> bool {
            let Some(event) = known.event(P::NAME) else {
                return false;
            };
            let events = [Event { levels, ..event }];
            draft.add_events(&Request::typed(&events)).is_ok() && !draft.unplaced.is_full()
        }

        #[inline(never)]
        fn put<P: Planner>(draft: &Draft<'_, P, TERMS>, program: &mut Program) -> bool {
            let place = |tables| P::place(tables, draft.model, &draft.unplaced, program).is_ok();
            draft.counting().is_none_or(place)
        }

        #[inline(never)]
        fn tables_of<P: Planner>(model: Identity) -> Option<P::Tables> {
            P::preset_tables(model)
        }

        let (model, labels) = (self.plan.model.identity, &mut self.plan.labels.packed);
        let tables = tables_of::<PlannerOf<R::Family>>(model);
        let mut draft =
            Draft::<PlannerOf<R::Family>, TERMS>::new(model, tables.as_ref(), None, labels);
        add(&mut draft, self.event, levels) && put(&draft, &mut self.plan.program)
    }

    #[inline(never)]
    fn finish_plan(&mut self) {
        self.plan.labels.len = 1;
        self.plan.summarise();
    }

    #[inline(never)]
    fn clear(&mut self, event: Known, counter: Option<usize>) {
        (self.plan, self.event) = (Plan::EMPTY, event);
        self.plan.model = self.model();
        if let Some(counter) = counter {
            let model = &mut self.plan.model.identity;
            model.busy = model.counters - CounterSet::only(counter);
        }
    }

    /// Runs the loop.
    pub fn spin(&self) {
        self.run_loop(LOOP);
    }

    pub fn run_loop(&self, instructions: u32) {
        self.cpu.port().registers().run_loop(instructions);
    }

    /// The clock's ticks since it read `start`.
    pub fn ticks_since(&self, start: u64) -> Result<u64, Fault> {
        let mask = DriverOf::<R::Family>::TICK_MASK;
        Ok(self.cpu.clock()?.wrapping_sub(start) & mask)
    }

    /// The plan's count over `work`, as [`Pmu::measure`] would give it.
    #[inline(always)]
    pub fn measure(&self, work: impl FnOnce()) -> Result<u64, Trouble> {
        let ticket = self.cpu.start(&self.plan)?;
        work();
        let _plan = self.cpu.stop(ticket)?;
        self.total().ok_or(Trouble::Damaged)
    }

    #[inline(never)]
    fn total(&self) -> Option<u64> {
        let mut total = None;
        self.cpu.own_account().totals.read(|(slots, _, doubt)| {
            let weight = self.plan.program.uses[0].weight.unsigned_abs();
            let count = slots.first().map_or(0, |it| it.get());
            total = (!doubt.is_partial()).then_some(count.wrapping_mul(weight.into()));
        });
        total
    }

    /// The count of `work` with interrupts masked: the first that `is_right`, or else the last.
    #[inline(always)]
    pub fn best_count(
        &self,
        work: impl Fn(),
        is_right: impl Fn(u64) -> bool,
    ) -> Result<u64, Trouble> {
        let count = || critical_section::with(|_| self.measure(&work));
        persist(count, |&count| is_right(count))
    }
}

/// The first result of `attempt` that `is_right`, or else the last.
#[inline(always)]
pub fn persist<T>(
    attempt: impl Fn() -> Result<T, Trouble>,
    is_right: impl Fn(&T) -> bool,
) -> Result<T, Trouble> {
    let mut left = TRIES;
    loop {
        let result = attempt()?;
        left -= 1;
        if left == 0 || is_right(&result) {
            return Ok(result);
        }
    }
}
