//! The calls that a kernel makes, and what each means for the kernel's books.

use barepmu::guest::{Mode, Policy, Untrusted, VirtualPmu};
use barepmu::{Error, Plan, Quality, Region, Task};
use barepmu_sim::Simulator;

use super::kernel::{Kernel, Plant, ROTATION, TASKS, WHOLE};
use super::truth::Truth;

impl<S: Simulator> Kernel<S> {
    pub fn call_something(&self) {
        type Call<S> = (&'static str, u64, fn(&Kernel<S>));
        let calls: [Call<S>; 20] = [
            ("work", 8, |it| it.work(it.roll(..50_000))),
            ("masked work", 3, |it| {
                it.run([it.roll(..9000), it.roll(..9000)]);
            }),
            ("long work", 1, Self::long_work),
            ("stall", 1, Self::stall),
            ("tick", 3, Self::tick),
            ("start", 3, Self::start),
            ("read", 3, Self::read),
            ("read one", 1, Self::read_one),
            ("absorb", 1, Self::absorb),
            ("reset", 1, Self::reset),
            ("stop", 2, Self::stop),
            ("measure", 2, Self::measure),
            ("assign", 2, Self::assign),
            ("switch", 5, |it| it.switch(it.roll(..4) as usize)),
            ("rotate", 1, Self::start_rotation),
            ("stop rotating", 2, Self::stop_rotation),
            ("region", 2, Self::region),
            ("sleep or wake", 2, Self::sleep_or_wake),
            ("guest", 1, Self::guest),
            ("release", 1, |it| {
                if it.release() {
                    it.claim(it.roll(..3) == 0);
                }
            }),
        ];
        let mut pick = self.roll(..calls.iter().map(|call| call.1).sum::<u64>());
        for (name, weight, call) in calls {
            if pick < weight {
                self.tell(name);
                return call(self);
            }
            pick -= weight;
        }
    }

    pub fn shut_down(&self) {
        self.tell("shut down");
        self.switch(usize::MAX);
        while self.asleep.get() {
            self.sleep_or_wake();
        }
        assert!(self.release());
    }

    /// A plan, and whether it has a period.
    fn some_plan(&self) -> (Plan<S::Family>, bool) {
        let requests = ["cycles", "instructions", "instructions,cycles"];
        let request = requests[self.roll(..3) as usize];
        let plan = self.pmu().model().plan(request).unwrap();
        let event = self.roll(..=u64::from(request.contains(','))) as usize;
        match [0, 0, 100, 1000, 20_000][self.roll(..5) as usize] {
            0 => (plan, false),
            period => {
                self.tell(format!("  {request}, with {period} on {event}"));
                (plan.with_period(event, period).unwrap(), true)
            }
        }
    }

    fn give(&self, owner: usize, (plan, samples): (Plan<S::Family>, bool), running: bool) {
        let owner = &self.owners[owner];
        owner.plan.set(Some(plan));
        owner.samples.set(samples);
        owner.ledger.restart();
        owner.running.set(running);
    }

    /// Makes a call that starts `owner` from zero if it succeeds.
    fn begin(
        &self,
        owner: usize,
        plan: (Plan<S::Family>, bool),
        call: impl FnOnce() -> Result<(), Error>,
    ) {
        self.starting.set(true);
        let result = self.disturbed(call);
        self.starting.set(false);
        self.tell(format!("  {result:?}"));
        if result.is_ok() {
            self.give(owner, plan, true);
        }
        self.heal([]);
    }

    fn range(&self) -> u64 {
        crate::rig::range_of(self.pmu().model())
    }

    fn samples(&self) -> bool {
        self.running().any(|owner| owner.samples.get())
    }

    /// Goes past a wrap with the hook that the kernel chose.
    fn long_work(&self) {
        for _ in 0..if self.samples() { 0 } else { 5 } {
            self.work(self.range() / 4);
            if !self.interrupts || self.owners[ROTATION].running.get() {
                unsafe { self.cpu.tick() };
            }
        }
    }

    /// Goes past a wrap with no hook. It ends before MIPS's clock has wrapped as well.
    fn stall(&self) {
        if !self.interrupts && !self.samples() {
            let cycles = self.range() / 100 * self.roll(55..90);
            self.running().for_each(|owner| owner.ledger.excuse());
            self.run([cycles, cycles / 10 * 19]);
            self.check_read(self.pmu().read());
            unsafe { self.cpu.tick() };
        }
    }

    fn tick(&self) {
        self.disturbed(|| unsafe { self.cpu.tick() });
        self.heal([]);
    }

    fn start(&self) {
        let plan = self.some_plan();
        self.begin(WHOLE, plan, || self.pmu().start(&plan.0));
    }

    fn read(&self) {
        let counts = self.disturbed(|| self.pmu().read());
        if !self.heal([]) {
            assert!(counts.is_ok() || !self.owners[WHOLE].running.get());
        }
        self.check_read(counts);
    }

    /// A reader's bare number is right unless the count has cause for doubt.
    fn read_one(&self) {
        let (whole, reader) = (&self.owners[WHOLE], self.pmu().reader(0));
        let value = self.disturbed(|| reader.ok()?.read());
        self.heal([]);
        if let Some((value, plan)) = value.zip(whole.plan.get()) {
            let event = usize::from(plan.position("instructions") == Some(0));
            let truth = whole.ledger.get();
            let right = truth.excused || truth.allows(event, value);
            assert!(right, "a wrong count: {value}, {truth:?}");
        }
    }

    /// A parent that has not run takes on the counts of its child, with their quality.
    fn absorb(&self) {
        let (task, parent) = (self.roll(..2) as usize, Task::new());
        let child = &self.owners[TASKS[task]];
        if let Some(plan) = child.plan.get().filter(|_| !child.running.get()) {
            parent.assign(&plan).unwrap();
            parent.absorb(&self.tasks[task]).unwrap();
            child.ledger.get().check(&parent.counts().unwrap());
        }
    }

    fn reset(&self) {
        let whole = &self.owners[WHOLE];
        if let Some(plan) = whole.plan.get().filter(|_| whole.running.get()) {
            self.begin(WHOLE, (plan, whole.samples.get()), || self.pmu().reset());
        }
    }

    fn stop(&self) {
        let counts = self.disturbed(|| self.pmu().stop());
        self.heal([]);
        self.check_stop(counts);
        assert!(!self.owners[WHOLE].running.get());
    }

    /// Any call may come inside the work, even one that ends the plan or starts another.
    fn measure(&self) {
        let plan = self.some_plan();
        let measured = self.pmu().measure(&plan.0, || {
            self.give(WHOLE, plan, true);
            (0..self.roll(..4)).for_each(|_| self.call_something());
            self.tell("the work ends");
        });
        match measured {
            Ok(((), counts)) => self.check_stop(Ok(counts)),
            // It has frozen whatever ran in its place for a moment.
            Err(Error::NotCounting) => self.running().for_each(|owner| owner.ledger.excuse()),
            Err(_) => {}
        }
    }

    fn assign(&self) {
        let (task, plan) = (self.roll(..2) as usize, self.some_plan());
        if self.tasks[task].assign(&plan.0).is_ok() {
            self.give(TASKS[task], plan, false);
        }
    }

    /// Switches to a task, or to a thread without one.
    fn switch(&self, next: usize) {
        let result = self.disturbed(|| unsafe {
            // An NMI's work may count for either task.
            let entering = TASKS.get(next).map(|&owner| &self.owners[owner]);
            entering.inspect(|it| it.running.set(it.plan.get().is_some()));
            self.cpu.switch(self.tasks.get(next))
        });
        self.tell(format!("  to {next}: {result:?}"));
        let faulted = self.heal([]);
        for (task, owner) in TASKS.map(|it| &self.owners[it]).into_iter().enumerate() {
            if task != next {
                owner.running.set(false);
                let counts = self.tasks[task].counts();
                counts.inspect(|it| owner.ledger.get().check(it)).ok();
            } else if result.is_err() {
                let whole_cpu = self.owners[..2].iter().any(|it| it.running.get());
                // An NMI may have stopped the plan that was in the way.
                assert!(
                    faulted || whole_cpu || self.asleep.get() || result == Err(Error::CpuCounting)
                );
                owner.ledger.excuse();
            }
        }
    }

    fn start_rotation(&self) {
        let pairs = vec!["{cycles,instructions}"; [1, 9][self.roll(..2) as usize]].join(",");
        let split = self.pmu().model().split(pairs.as_str()).unwrap();
        if self.rotation.assign(&split).is_ok() {
            self.owners[ROTATION].running.set(false);
            let plan = (split.plan(0).unwrap(), false);
            self.begin(ROTATION, plan, || self.pmu().start_rotation(self.rotation));
        }
    }

    fn stop_rotation(&self) {
        let stopped = self.disturbed(|| self.pmu().stop_rotation());
        self.heal([]);
        if stopped.is_ok() {
            self.check_rotation();
        }
    }

    fn check_rotation(&self) {
        self.owners[ROTATION].running.set(false);
        let truth = self.owners[ROTATION].ledger.get();
        for count in self.rotation.iter() {
            match count.quality {
                // The simulator's tick is a cycle.
                Quality::Scaled {
                    running, elapsed, ..
                } => {
                    let in_step = count.raw.abs_diff(running) <= truth.maybe[0];
                    let right = truth.allows(0, elapsed) && (in_step || !count.label.is("cycles"));
                    assert!(right, "a wrong count: {count:?}, {truth:?}");
                }
                Quality::NotCounted => {}
                _ => truth.check_count(count),
            }
        }
    }

    fn region(&self) {
        let (region, steps) = (Region::new(), self.roll(..5000));
        let Some(owner) = self.running().next() else {
            return;
        };
        let before = owner.ledger.get();
        let inside = self.disturbed(|| unsafe { region.enter(&self.cpu) });
        self.heal([]);
        self.work(steps);
        self.disturbed(|| drop(inside));
        self.heal([]);
        let after = owner.ledger.get();
        let truth = Truth {
            sure: [0, 1].map(|event| after.sure[event] - before.sure[event]),
            maybe: [0, 1].map(|event| after.maybe[event] - before.maybe[event]),
            // A hook may rotate or stop the plan, and the region then misses the entry.
            excused: true,
            ..after
        };
        let counts = region.counts(&owner.plan.get().unwrap());
        counts.inspect(|counts| truth.check(counts)).ok();
    }

    fn sleep_or_wake(&self) {
        if self.asleep.replace(false) {
            let resumed = self.disturbed(|| unsafe { self.cpu.resume() });
            assert!(self.heal([]) || resumed.is_ok());
            self.asleep.set(resumed.is_err());
        } else {
            let suspended = self.disturbed(|| unsafe { self.cpu.suspend() });
            assert!(self.heal([]) || suspended.is_ok());
            self.asleep.set(true);
            self.chip().lose_power();
        }
    }

    /// Runs a guest that has written a plan's registers, with a stray bit in each.
    fn guest(&self) {
        let mut guest = VirtualPmu::new(self.pmu().model());
        for register in self.some_plan().0.registers() {
            // AMD's and MIPS's enable and interrupt bits are among these.
            let bits = [0, 1 << 4, 1 << 22, 5 << 20][self.roll(..4) as usize];
            let value = Untrusted::new(register.value | bits);
            let _ = guest.write(register.address, value, Mode::KERNEL);
        }
        self.uncertain.set(true);
        let policy = Policy::new();
        let entered = self
            .disturbed(|| unsafe { guest.enter_in_user_mode(&self.cpu, &policy, Mode::KERNEL) });
        let mut faulted = self.heal([]);
        if entered.is_ok() {
            self.run([self.roll(..2000); 2]);
            let exited = self.disturbed(|| unsafe { guest.exit(&self.cpu) });
            faulted = self.heal([]);
            assert!(faulted || exited.is_ok());
        }
        self.uncertain.set(false);
        // A host that could not be set up again stays suspended.
        if faulted && !self.asleep.get() {
            unsafe { self.cpu.resume() }.unwrap();
        }
    }

    fn release(&self) -> bool {
        let pmu = self.pmu();
        if self.plant == Some(Plant::SkippedRelease) {
            self.chip().inner().fail_from(0);
        }
        let released = match self.plant {
            None => self.disturbed(|| pmu.release()),
            Some(_) => pmu.release(),
        };
        self.heal([]);
        if matches!(released, Err(Error::TaskCounting | Error::Suspended)) {
            return false;
        }
        if self.owners[ROTATION].running.get() {
            self.check_rotation();
        }
        self.owners[WHOLE].running.set(false);
        self.check_nothing_is_left();
        true
    }
}
