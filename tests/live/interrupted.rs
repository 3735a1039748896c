//! An NMI at every register access of every operation, and between its stores to a tally, with
//! counters at and around each wrap.

use std::cell::{Cell, RefCell};

use barepmu::{Plan, Quality, Region, Register, Registers, Rotation};
use barepmu_sim::{Faulty, Hooked, PowerChip, PowerSim, Recorded, Simulator, Work};

use crate::rig::{Keeping, Rig, counter_of, share, values};

on_every_family!(
    whole_cpu,
    tasks,
    rotations,
    a_tick_has_points_between_its_stores
);

/// What the handler runs before the hook, which takes a counter that is close over the edge.
const NUDGE: u64 = 2;

#[derive(Clone, Copy, Debug)]
struct Case {
    request: &'static str,
    keeping: Keeping,
    /// The period of the request's last event.
    period: Option<u64>,
    /// The edge is this many half ranges from the start, unless there is a period.
    halves: u64,
    /// Where the counters stand when the operation begins: `before` events short of the edge,
    /// and then `unserved` events on with no hook called.
    before: u64,
    unserved: u64,
}

impl Case {
    fn events(&self) -> usize {
        self.request.split(',').count()
    }
}

fn cases() -> impl Iterator<Item = Case> {
    let kinds = [
        (Keeping::Interrupt, Some(1000), 1),
        (Keeping::Interrupt, None, 1),
        (Keeping::Interrupt, None, 2),
        (Keeping::Tick, None, 1),
        (Keeping::Tick, None, 2),
    ];
    let places = [(3, 0), (3, 4), (2, 0), (4, 0), (3, 3), (9, 0), (16, 0)];
    // Alone, an event has no second counter to raise the interrupt that it has lost.
    let cases = ["cycles,instructions", "cycles", "instructions"]
        .into_iter()
        .flat_map(move |request| kinds.map(|kind| (request, kind)))
        .flat_map(move |(request, (keeping, period, halves))| {
            places.map(|(before, unserved)| Case {
                request,
                keeping,
                period,
                halves,
                before,
                unserved,
            })
        });
    cases.take(if cfg!(miri) { 1 } else { usize::MAX })
}

/// A CPU in one case, and the simulator's record of what its counters have really seen.
struct Trial<S: Simulator> {
    rig: Rig<S>,
    case: Case,
    plan: Plan<S::Family>,
    origin: RefCell<Vec<u64>>,
    point: usize,
    reached: Cell<bool>,
}

impl<S: Simulator> Trial<S> {
    fn truth(&self) -> Vec<u64> {
        (0..self.case.events())
            .map(|event| self.truth_of(event))
            .collect()
    }

    fn truth_of(&self, event: usize) -> u64 {
        self.rig.counted(counter_of(&self.plan, event)) - self.origin.borrow()[event]
    }

    fn approach_the_edge(&self) {
        let edge = (self.case.period).unwrap_or(self.case.halves * (self.rig.range() / 2));
        self.rig.work(edge - self.case.before);
        self.rig.run(Work::steps(self.case.unserved));
    }

    /// Runs `operation`, in which time passes at each access and one NMI lands.
    fn interrupt<T>(&self, look: impl Fn(), operation: impl FnOnce() -> T) -> T {
        let nmi = || {
            look();
            self.rig.run(Work::steps(NUDGE));
            self.rig.nmi();
            look();
        };
        self.rig.set_access_cost(Work::steps(1));
        let (result, reached) = self.rig.at_point_or_store(self.point, nmi, operation);
        self.rig.set_access_cost(Work::NONE);
        self.reached.set(reached);
        result
    }

    /// Goes on past the next wrap, which loses counts if the operation left a counter unarmed.
    fn carry_on(&self) {
        let long = self.rig.range() + 77;
        self.rig
            .work(self.case.period.map_or(long, |period| 3 * period));
    }

    fn name(&self) -> String {
        format!("{:?}, point {}", self.case, self.point)
    }
}

fn at_every_point<S: Simulator>(sim: impl Fn() -> S, run: impl Fn(&Trial<S>)) {
    let mut landed = 0;
    for case in share(cases(), 13) {
        for point in (0..).step_by(if cfg!(miri) { 7 } else { 1 }) {
            let rig = Rig::new(sim(), case.keeping);
            let plan = rig.plan(case.request);
            let last = case.events() - 1;
            let trial = Trial {
                plan: (case.period).map_or(plan, |period| plan.with_period(last, period).unwrap()),
                rig,
                case,
                origin: RefCell::new(vec![0; case.events()]),
                point,
                reached: Cell::new(false),
            };
            trial.origin.replace(trial.truth());
            run(&trial);
            if !trial.reached.get() {
                break;
            }
            landed += 1;
        }
    }
    assert!(landed > 0, "the operation touches no register");
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Start,
    Read,
    QuickRead,
    Region,
    Tick,
    Overflow,
    Sleep,
    Reset,
    Stop,
}

fn whole_cpu<S: Simulator>(sim: impl Fn() -> S) {
    use Operation::*;
    for operation in [
        Start, Read, QuickRead, Region, Tick, Overflow, Sleep, Reset, Stop,
    ] {
        at_every_point(&sim, |trial| operate(trial, operation));
    }
}

fn operate<S: Simulator>(trial: &Trial<S>, operation: Operation) {
    let (rig, pmu) = (&trial.rig, trial.rig.pmu());
    let name = format!("{operation:?}, {}", trial.name());
    if operation == Operation::Start {
        trial.interrupt(|| (), || pmu.start(&trial.plan).unwrap());
    } else {
        pmu.start(&trial.plan).unwrap();
        trial.approach_the_edge();
    }
    let events = trial.case.events();
    let readers: Vec<_> = (0..events)
        .map(|event| pmu.reader(event).unwrap())
        .collect();
    let highest = vec![Cell::new(0); events];
    let check = |event: usize, read: &dyn Fn() -> Option<u64>| {
        let (floor, earliest) = (highest[event].get(), trial.truth_of(event));
        let Some(count) = read() else {
            return assert_eq!(operation, Operation::Stop);
        };
        assert!(count >= floor, "went backwards: {name}");
        assert!(
            (earliest..=trial.truth_of(event)).contains(&count),
            "wrong: {name}"
        );
        highest[event].update(|highest| highest.max(count));
    };
    let look = || (0..events).for_each(|event| check(event, &|| readers[event].read()));

    let mut stopped = None;
    match operation {
        Operation::Start => {}
        Operation::Read => {
            let last = events - 1;
            trial.interrupt(look, || check(last, &|| pmu.read().unwrap().value(last)));
        }
        Operation::QuickRead => trial.interrupt(look, look),
        Operation::Region => {
            let (region, before) = (Region::new(), trial.truth()[0]);
            trial.interrupt(look, || {
                let _inside = unsafe { region.enter(&rig.cpu) };
                rig.run(Work::steps(5));
            });
            let count = region.counts(&trial.plan).unwrap().get(0).unwrap();
            assert_eq!(count.quality, Quality::Exact, "{name}");
            assert!(
                (5..=trial.truth()[0] - before).contains(&count.raw),
                "{name}"
            );
        }
        Operation::Tick => trial.interrupt(look, || rig.tick()),
        Operation::Overflow => trial.interrupt(look, || rig.nmi()),
        Operation::Sleep => trial.interrupt(look, || unsafe {
            rig.cpu.suspend().unwrap();
            rig.lose_power();
            rig.cpu.resume().unwrap();
        }),
        Operation::Reset => {
            trial.interrupt(|| (), || pmu.reset().unwrap());
            let since: Vec<_> = readers.iter().map(|it| it.read().unwrap()).collect();
            assert!(
                since.iter().all(|&count| count < 40),
                "kept {since:?}: {name}"
            );
            let truth = trial.truth();
            for (at, origin) in trial.origin.borrow_mut().iter_mut().enumerate() {
                *origin = *origin + truth[at] - since[at];
            }
        }
        Operation::Stop => stopped = Some(trial.interrupt(look, || pmu.stop().unwrap())),
    }
    let before = trial.truth();
    trial.carry_on();
    look();
    assert_eq!(
        trial.truth() == before,
        stopped.is_some(),
        "left in the wrong state: {name}"
    );
    let counts = stopped.unwrap_or_else(|| pmu.stop().unwrap());
    assert_eq!(values(counts.iter()), trial.truth(), "{name}");
    assert!(counts.iter().all(|count| count.quality == Quality::Exact));
}

fn tasks<S: Simulator>(sim: impl Fn() -> S) {
    at_every_point(sim, |trial| {
        let rig = &trial.rig;
        let tasks = [barepmu::Task::new(), barepmu::Task::new()];
        tasks
            .iter()
            .for_each(|task| task.assign(&trial.plan).unwrap());
        let highest = Cell::new(0);
        let look = || {
            let count = tasks[0].counts().unwrap().value(0).unwrap();
            assert!((highest.replace(count)..=trial.truth()[0]).contains(&count));
        };
        rig.switch(Some(&tasks[0]));
        trial.approach_the_edge();
        trial.interrupt(look, || {
            rig.switch(Some(&tasks[1]));
            rig.tick();
            rig.switch(None);
            rig.switch(Some(&tasks[0]));
        });
        trial.carry_on();
        rig.switch(None);
        let others = tasks[1].counts().unwrap().value(0).unwrap();
        assert!(
            others < 40,
            "the second task has {others}: {}",
            trial.name()
        );
        tasks[0].absorb(&tasks[1]).unwrap();
        let counts = tasks[0].counts().unwrap();
        assert_eq!(values(counts.iter()), trial.truth(), "{}", trial.name());
        assert!(counts.value(0) > trial.case.period, "it did not run on");
    });
}

fn rotations<S: Simulator>(sim: impl Fn() -> S) {
    let rotation: &Rotation<1, S::Family> = Box::leak(Box::default());
    at_every_point(sim, |trial| {
        let (rig, pmu) = (&trial.rig, trial.rig.pmu());
        rotation
            .assign(&pmu.model().split(trial.case.request).unwrap())
            .unwrap();
        // A rotation has no periods, which on RISC-V would move an event to another counter.
        let plan = rig.plan(trial.case.request);
        let counted = |event| rig.counted(counter_of(&plan, event));
        let before = Vec::from_iter((0..trial.case.events()).map(counted));
        pmu.start_rotation(rotation).unwrap();
        trial.approach_the_edge();
        trial.interrupt(|| (), || rig.tick());
        trial.carry_on();
        pmu.stop_rotation().unwrap();
        let truth = Vec::from_iter(
            (0..)
                .zip(before)
                .map(|(event, before)| counted(event) - before),
        );
        assert_eq!(values(rotation.iter()), truth, "{}", trial.name());
    });
}

/// The sweep would pass with no points between stores, so this shows that it has them.
fn a_tick_has_points_between_its_stores<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    rig.pmu().start(&rig.plan("cycles")).unwrap();
    let mut accesses = 0;
    rig.at_every_access(|_| accesses += 1, || rig.tick());
    assert!(!rig.at_point(accesses, || (), || rig.tick()).1);
    // A tally has two words, and the store to each has two sides.
    assert!(rig.at_point_or_store(accesses + 3, || (), || rig.tick()).1);
}

#[test]
fn every_wrapper_passes_on_the_points_between_stores() {
    fn store_and_read(registers: impl Registers) {
        registers.between_stores();
        registers.read(Register::Ticks).unwrap();
    }
    let inner = Hooked::new(PowerSim::new(PowerChip::POWER9));
    let outer = Hooked::new(Faulty::new(Recorded::new(&inner)));
    let reaches = |point| {
        inner
            .at_point_or_store(point, || (), || store_and_read(&outer))
            .1
    };
    assert_eq!([2, 3].map(reaches), [true, false]);
}
