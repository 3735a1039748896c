//! A claimed, simulated CPU, and the kernel's side of its interrupts.

use std::cell::Cell;
use std::ops::Deref;

use barepmu::{Options, Overflow, PerCpu, Plan, Pmu, Task};
use barepmu_sim::{Hooked, Simulator, Work};

/// Makes a test for each kind of hardware from each generic function.
macro_rules! on_every_family {
    ($($test:ident),* $(,)?) => {
        barepmu::with_live_families!(on_every_family! { [$($test)*] });
    };
    ([$($module:ident::$family:ident),*] $tests:tt) => {
        $(barepmu_sim::$module!(on_chip! { $tests });)*
        #[cfg(not(miri))]
        on_every_intel_model! { $tests }
    };
}

/// Intel has too many models for a module each, so one test takes them in turn.
#[cfg(not(miri))]
macro_rules! on_every_intel_model {
    ([$($test:ident)*]) => {
        mod every_intel_model {
            $(#[test]
            fn $test() {
                for (turn, chip) in barepmu_sim::IntelChip::every_model().enumerate() {
                    println!("on {chip:x?}");
                    crate::rig::TURN.set(Some(turn));
                    super::$test(|| barepmu_sim::IntelSim::new(chip));
                }
            })*
        }
    };
}

thread_local! {
    /// Which of its many chips the test is on, if it has many.
    pub static TURN: Cell<Option<usize>> = const { Cell::new(None) };
}

/// This chip's share of the `cases` of a slow test: all of them, or on one of many chips one in
/// `ways`, so that each case still meets several. `BAREPMU_ALL_CASES` gives every chip all.
pub fn share<T>(cases: impl Iterator<Item = T>, ways: usize) -> impl Iterator<Item = T> {
    let turn = (TURN.get()).filter(|_| std::env::var_os("BAREPMU_ALL_CASES").is_none());
    let (first, step) = turn.map_or((0, 1), |turn| (turn % ways, ways));
    cases.skip(first).step_by(step)
}

/// Makes a module of tests for one of the chips that a family's simulator names.
macro_rules! on_chip {
    ($name:ident, $sim:expr, [$($test:ident)*]) => {
        mod $name {
            $(#[test]
            fn $test() {
                super::$test(|| $sim);
            })*
        }
    };
}

/// How counts are kept exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keeping {
    Tick,
    Interrupt,
}

pub struct Rig<S: Simulator> {
    pub cpu: Box<PerCpu<Hooked<S>>>,
    pub keeping: Keeping,
    /// Other sources' NMIs that found an overflow first, whose own NMI then stands in for them.
    swapped: Cell<u32>,
}

impl<S: Simulator> Deref for Rig<S> {
    type Target = Hooked<S>;

    fn deref(&self) -> &Hooked<S> {
        self.cpu.registers()
    }
}

impl<S: Simulator> Rig<S> {
    /// After the claim, register accesses take no time, so that totals are the work's alone.
    pub fn new(sim: S, keeping: Keeping) -> Self {
        let rig = Self {
            cpu: Box::new(PerCpu::with_registers(Hooked::new(sim))),
            keeping,
            swapped: Cell::new(0),
        };
        let options = match keeping {
            Keeping::Tick => Options::new(),
            Keeping::Interrupt => Options::new().overflow_interrupt(),
        };
        unsafe { Pmu::claim_with(&rig.cpu, options) }.unwrap();
        rig.set_access_cost(Work::NONE);
        // RISC-V's cycles and instructions run until a plan first takes them.
        (rig.pmu().measure(&rig.plan("cycles,instructions"), || ())).unwrap();
        rig
    }

    pub fn pmu(&self) -> Pmu<'_, Hooked<S>> {
        unsafe { Pmu::of(&self.cpu) }.unwrap()
    }

    pub fn plan(&self, request: &str) -> Plan<S::Family> {
        self.pmu().model().plan(request).unwrap()
    }

    pub fn task(&self, request: &str) -> Task<S::Family> {
        let task = Task::new();
        task.assign(&self.plan(request)).unwrap();
        task
    }

    pub fn switch(&self, next: Option<&Task<S::Family>>) {
        unsafe { self.cpu.switch(next) }.unwrap();
    }

    pub fn tick(&self) {
        unsafe { self.cpu.tick() }
    }

    pub fn overflow(&self) -> Overflow {
        unsafe { self.cpu.overflow() }
    }

    /// The number of values that a counter takes.
    pub fn range(&self) -> u64 {
        range_of(self.pmu().model())
    }

    fn own_interrupt(&self) -> Overflow {
        let overflow = self.overflow();
        if !overflow.is_ours() {
            let swapped = self.swapped.get().checked_sub(1);
            self.swapped
                .set(swapped.expect("an interrupt was disowned"));
        }
        overflow
    }

    /// An NMI: the counters' if one is pending, and otherwise another source's.
    pub fn nmi(&self) {
        if self.take_interrupt() && self.keeping == Keeping::Interrupt {
            let _ = self.own_interrupt();
            return;
        }
        self.swapped.set(self.swapped.get() + 1);
        if !self.overflow().is_ours() {
            self.swapped.set(self.swapped.get() - 1);
        }
    }

    /// Serves the interrupts that are pending, and gives the events that fired.
    pub fn drain(&self) -> Vec<usize> {
        let mut fired = Vec::new();
        for _ in 0..8 {
            if self.keeping == Keeping::Tick || !self.take_interrupt() {
                return fired;
            }
            fired.extend(self.own_interrupt().fired());
        }
        panic!("the interrupt does not go away");
    }

    /// Runs `steps` instructions of a cycle each, with the hook that the kernel chose.
    pub fn work(&self, mut steps: u64) -> Vec<usize> {
        let mut fired = self.drain();
        while steps > 0 {
            steps -= match self.keeping {
                Keeping::Interrupt => self.run_until_interrupt(steps),
                Keeping::Tick => {
                    let slice = steps.min(self.range() / 3);
                    self.run(Work::steps(slice));
                    self.tick();
                    slice
                }
            };
            fired.extend(self.drain());
        }
        fired
    }
}

/// The counter of a plain event.
pub fn counter_of<F: barepmu::Family>(plan: &Plan<F>, event: usize) -> usize {
    plan.placements(event).next().unwrap().counter.number
}

pub fn values(counts: impl Iterator<Item = barepmu::Count>) -> Vec<u64> {
    counts.map(|count| count.value().unwrap()).collect()
}

/// The number of values that the first counter takes. Where that has 64 bits and never wraps, as on
/// RISC-V, it is that of the narrower counters that harts have.
pub fn range_of<F: barepmu::Family>(model: barepmu::Model<F>) -> u64 {
    match model.counters().next().unwrap().width {
        64 => 1 << 40,
        width => 1 << width,
    }
}

/// The shortest period of cycles that the model takes, if that is over `least`.
pub fn shortest_period<S: Simulator>(rig: &Rig<S>, least: u64) -> u64 {
    let plan = rig.plan("cycles");
    (least..)
        .find(|&it| plan.with_period(0, it).is_ok())
        .unwrap()
}
