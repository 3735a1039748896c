//! A kernel that keeps its own books, and disturbs its calls with hooks and faults.

use std::cell::{Cell, RefCell};
use std::ops::RangeBounds;

use barepmu::sample::{Interrupted, Ring, Sampler, Source};
use barepmu::{Error, Options, PerCpu, Plan, Pmu, Rotation, Task};
use barepmu_sim::{Faulty, Hooked, Simulator, Work};

use super::truth::{Events, Ledger, add};
use crate::rig::{Keeping, Rig};

pub type Chip<S> = Hooked<Faulty<S>>;

/// A fault that the checks must find.
#[derive(Clone, Copy, PartialEq)]
pub enum Plant {
    LostEvent,
    MissedPeriod,
    SkippedRelease,
}

/// One that can have the counters: the whole CPU, a rotation or a task.
pub struct Owner<S: Simulator> {
    pub plan: Cell<Option<Plan<S::Family>>>,
    pub ledger: Ledger,
    /// By the kernel's books, what runs now is its work.
    pub running: Cell<bool>,
    pub samples: Cell<bool>,
}

pub const WHOLE: usize = 0;
pub const ROTATION: usize = 1;
pub const TASKS: [usize; 2] = [2, 3];

pub struct Kernel<S: Simulator> {
    pub cpu: Box<PerCpu<Chip<S>>>,
    pub owners: [Owner<S>; 4],
    pub tasks: [Task<S::Family>; 2],
    pub rotation: &'static Rotation<9, S::Family>,
    pub interrupts: bool,
    pub asleep: Cell<bool>,
    /// Work counts for nobody for sure: a call is under way, or a guest's stay.
    pub uncertain: Cell<bool>,
    pub plant: Option<Plant>,
    /// A call is starting a plan from zero, so an NMI may find the old counts or none.
    pub starting: Cell<bool>,
    /// The core's counters, and those of them that run before anything has been claimed.
    counters: Vec<usize>,
    found_running: Vec<usize>,
    ring: Ring<16>,
    dice: RefCell<fastrand::Rng>,
    seed: u64,
    story: RefCell<Vec<String>>,
}

impl<S: Simulator> Drop for Kernel<S> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("seed {}:\n{}", self.seed, self.story.borrow().join("\n"));
        }
    }
}

fn running_counters(chip: &impl Simulator, counters: &[usize]) -> Vec<usize> {
    let before: Vec<_> = counters.iter().map(|&it| (it, chip.counted(it))).collect();
    chip.run(Work::steps(100));
    let moved = before
        .iter()
        .filter(|&&(it, count)| chip.counted(it) != count);
    moved.map(|it| it.0).collect()
}

impl<S: Simulator> Kernel<S> {
    pub fn new(sim: impl Fn() -> S, seed: u64, plant: Option<Plant>) -> Self {
        let (twin, sim) = (Rig::new(sim(), Keeping::Tick), sim());
        let counters = twin.pmu().model().counters().take(sim.counters());
        let counters: Vec<_> = counters.map(|counter| counter.number).collect();
        let kernel = Self {
            found_running: running_counters(&sim, &counters),
            counters,
            starting: Cell::new(false),
            cpu: Box::new(PerCpu::with_registers(Hooked::new(Faulty::new(sim)))),
            owners: [(); 4].map(|()| Owner {
                plan: Cell::new(None),
                ledger: Ledger::default(),
                running: Cell::new(false),
                samples: Cell::new(false),
            }),
            tasks: [Task::new(), Task::new()],
            rotation: Box::leak(Box::default()),
            interrupts: seed % 2 == 1,
            asleep: Cell::new(false),
            uncertain: Cell::new(false),
            plant,
            ring: Ring::new(),
            dice: RefCell::new(fastrand::Rng::with_seed(seed)),
            seed,
            story: RefCell::default(),
        };
        kernel.claim(false);
        kernel
    }

    pub fn roll(&self, range: impl RangeBounds<u64>) -> u64 {
        self.dice.borrow_mut().u64(range)
    }

    pub fn tell(&self, line: impl Into<String>) {
        self.story.borrow_mut().push(line.into());
    }

    pub fn chip(&self) -> &Chip<S> {
        self.cpu.registers()
    }

    pub fn pmu(&self) -> Pmu<'_, Chip<S>> {
        unsafe { Pmu::of(&self.cpu) }.unwrap()
    }

    pub fn running(&self) -> impl Iterator<Item = &Owner<S>> {
        self.owners.iter().filter(|owner| owner.running.get())
    }

    /// Makes a call, at some access of which a hook may land and another may fault.
    pub fn disturbed<T>(&self, call: impl FnOnce() -> T) -> T {
        let reach = [3, 12, 40][self.roll(..3) as usize];
        if self.roll(..8) == 0 {
            let access = self.roll(..reach);
            self.tell(format!("  access {access} is to fault"));
            self.chip().inner().fail_nth(access);
        }
        let point = self.roll(..3 * reach) as usize;
        let interrupt = || {
            self.tell(format!("  an NMI at point {point}"));
            let uncertain = self.uncertain.replace(true);
            if !self.starting.get() {
                self.run([self.roll(..3).pow(10); 2]);
            }
            self.some_hook();
            self.uncertain.set(uncertain);
        };
        self.chip().at_point_or_store(point, interrupt, call).0
    }

    /// Ends the call's fault, if it had one. It excuses all whom the call may have touched.
    pub fn heal(&self, also: impl IntoIterator<Item = usize>) -> bool {
        let faulted = self.chip().inner().heal() > 0;
        if faulted {
            self.running().for_each(|owner| owner.ledger.excuse());
            (also.into_iter()).for_each(|owner| self.owners[owner].ledger.excuse());
        }
        faulted
    }

    fn some_hook(&self) {
        let pmu = unsafe { Pmu::of(&self.cpu) };
        match self.roll(..5) {
            0 => unsafe { self.cpu.tick() },
            1 => self.check_read(pmu.and_then(|pmu| pmu.read())),
            2 => self.check_stop(pmu.and_then(|pmu| pmu.stop())),
            _ => {
                self.chip().take_interrupt();
                self.counter_interrupt();
            }
        }
    }

    pub fn check_read(&self, counts: Result<barepmu::Counts, Error>) {
        let mut truth = self.owners[WHOLE].ledger.get();
        // A handler cannot know whether the call that it landed in has faulted.
        truth.excused |= self.uncertain.get();
        match counts {
            Ok(counts) if self.starting.get() && counts.iter().all(|it| it.raw == 0) => {}
            Ok(counts) => truth.check(&counts),
            Err(_) => {}
        }
    }

    pub fn check_stop(&self, counts: Result<barepmu::Counts, Error>) {
        if counts.is_ok() {
            self.tell("  stopped");
            self.check_read(counts);
            self.owners[WHOLE].running.set(false);
        }
    }

    /// Runs work that no interrupt can stop.
    pub fn run(&self, events: Events) {
        self.chip().run(Work::new(events[0], events[1]));
        self.book(events, events[0].max(events[1]));
    }

    fn book(&self, events: Events, unserved: u64) {
        for owner in self.running().filter(|_| !self.asleep.get()) {
            owner.ledger.change(|truth| {
                truth.unserved += unserved;
                match self.uncertain.get() {
                    true => add(&mut truth.maybe, events),
                    false => add(&mut truth.sure, events),
                }
            });
        }
    }

    /// Runs up to `steps` with interrupts on. It ends early in a storm of them.
    pub fn work(&self, mut steps: u64) {
        for _ in 0..20 {
            let ran = self.chip().run_until_interrupt(steps);
            self.book([ran; 2], 0);
            steps -= ran;
            if self.chip().take_interrupt() {
                self.tell(format!("  an interrupt after {ran}"));
                self.disturbed(|| self.counter_interrupt());
                self.heal([]);
            } else if steps == 0 {
                break;
            }
        }
        if self.plant == Some(Plant::LostEvent) && self.chip().peek(0) % 16 == 1 {
            self.chip().poke(0, self.chip().peek(0) - 1);
        }
    }

    fn counter_interrupt(&self) {
        // A rotation has no periods, and while the whole CPU is counted no task is.
        let owner = self.running().next();
        let sampler = Sampler::new(self.ring.view());
        let _ = unsafe { self.cpu.sample(&sampler, &Interrupted::at(0)) };
        self.ring.view().drain(|sample| {
            if self.plant == Some(Plant::MissedPeriod) && self.roll(..10) == 0 {
                return;
            }
            let (owner, Source::Event(position)) = (owner.unwrap(), sample.source()) else {
                panic!("{sample:?}");
            };
            let plan = owner.plan.get().unwrap();
            let event = usize::from(plan.position("instructions") == Some(position.into()));
            owner
                .ledger
                .change(|truth| truth.sampled += sample.period());
            owner.ledger.get().check_periods(event);
            owner.ledger.change(|truth| truth.unserved = 0);
        });
    }

    pub fn claim(&self, may_fault: bool) {
        let options = match self.interrupts {
            true => Options::new().overflow_interrupt(),
            false => Options::new(),
        };
        // The probe must see the counters move.
        self.chip().set_access_cost(Work::steps(1));
        if may_fault {
            self.chip().inner().fail_nth(self.roll(..60));
        }
        let claimed = unsafe { Pmu::claim_with(&self.cpu, options) };
        self.chip().set_access_cost(Work::NONE);
        match (claimed, self.heal([])) {
            (Ok(pmu), false) => {
                let model = pmu.model();
                let busy = model.counters().find(|it| model.is_busy(it.number));
                assert!(busy.is_none(), "left set: {busy:?}");
            }
            // A probe may take a fault to mean that something is absent.
            (claimed, true) => {
                claimed.map(Pmu::release).ok();
                self.check_nothing_is_left();
                self.claim(false);
            }
            (Err(error), false) => panic!("left set, or unable to count: {error}"),
        }
    }

    pub fn check_nothing_is_left(&self) {
        let mut running = running_counters(self.chip(), &self.counters);
        running.retain(|counter| !self.found_running.contains(counter));
        assert!(running.is_empty(), "left set: counters {running:?}");
        // An NMI that is on its way cannot be recalled, but a level can.
        self.chip().take_interrupt();
        assert!(!self.chip().interrupt_pending(), "left set: the interrupt");
    }
}
