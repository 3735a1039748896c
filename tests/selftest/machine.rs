//! A simulated CPU that runs the self-test's loops, with a kernel's handlers and perhaps a flaw.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};

use barepmu::{Barrier, Fault, Model, Options, PerCpu, Pmu, Preset, Register, Registers, SelfTest};
use barepmu_sim::{Level, Simulator, Work};

/// The loop has a branch in this many instructions.
const TURN: u64 = 16;
/// Counters have numbers below this, with gaps.
const COUNTERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    None,
    /// This many in a thousand instructions are counted.
    Instructions(u64),
    /// Each instruction counts as this many cycles.
    Cycles(u64),
    /// Code that returns is hardly counted.
    DropsReturns,
    /// The kernel's work is counted as user mode's too.
    LeaksIntoUser,
    /// The kernel's work is counted as user mode's alone.
    SwapsLevels,
    /// Both of those that QEMU's POWER has.
    LikeQemu,
    /// This counter goes on when it is frozen.
    NeverStops(usize),
    /// This counter keeps its value.
    Stuck(usize),
    /// No counter carries into its top bit, or out of it.
    Saturates,
    /// These bits of a register always read as this value.
    Bits(Register, u64, u64),
    /// Only this many interrupts are delivered.
    Interrupts(u32),
    /// Each interrupt is delivered this many instructions late.
    Skid(u64),
    /// Each of the first runs of the loop has an NMI of 50,000 instructions in it.
    Disturbed(u32),
    StoppedClock,
    /// Each access faults, once the loop has run this often.
    FaultsAfter(u32),
}

pub struct Chip<S: Simulator> {
    pub sim: S,
    cpu: OnceCell<Weak<PerCpu<Self>>>,
    pub flaw: Cell<Flaw>,
    /// The kernel has a handler for the overflow interrupt. Without one, it is fatal.
    takes_overflow: bool,
    pub has_timer: Cell<bool>,
    pub loops: Cell<u32>,
    pub instructions: Cell<u64>,
    pub interrupts: Cell<u32>,
    pending_for: Cell<u64>,
}

/// A CPU whose counters, or else whose clock, have been claimed.
pub struct Machine<S: Simulator>(pub Rc<PerCpu<Chip<S>>>);

pub struct Outcome {
    pub summary: SelfTest,
    pub text: String,
}

impl<S: Simulator> Machine<S> {
    pub fn new(sim: S, takes_overflow: bool) -> Self {
        let machine = Self::unclaimed(sim, takes_overflow);
        let options = match takes_overflow {
            true => Options::new().overflow_interrupt(),
            false => Options::new(),
        };
        unsafe { Pmu::claim_with(&machine.0, options).or_else(|_| Pmu::ticks(&machine.0)) }
            .unwrap();
        machine
    }

    pub fn unclaimed(sim: S, takes_overflow: bool) -> Self {
        let cpu = Rc::new(PerCpu::with_registers(Chip {
            sim,
            cpu: OnceCell::new(),
            flaw: Cell::new(Flaw::None),
            takes_overflow,
            has_timer: Cell::new(true),
            loops: Cell::new(0),
            instructions: Cell::new(0),
            interrupts: Cell::new(0),
            pending_for: Cell::new(0),
        }));
        cpu.registers().cpu.get_or_init(|| Rc::downgrade(&cpu));
        Self(cpu)
    }

    pub fn chip(&self) -> &Chip<S> {
        self.0.registers()
    }

    pub fn pmu(&self) -> Pmu<'_, Chip<S>> {
        unsafe { Pmu::of(&self.0) }.unwrap()
    }

    pub fn with(self, flaw: Flaw) -> Self {
        self.chip().flaw.set(flaw);
        self
    }

    pub fn test(&self) -> Outcome {
        let mut text = String::new();
        let summary = self.pmu().self_test(&mut text).unwrap();
        let outcome = Outcome { summary, text };
        let lines = |verdict| outcome.with_verdict(verdict).len() as u32;
        assert_eq!(
            [lines("passed"), lines("FAILED"), lines("skipped")],
            [summary.passed, summary.failed, summary.skipped],
            "{}",
            outcome.text
        );
        outcome
    }
}

impl Outcome {
    /// The names of the lines with this verdict.
    pub fn with_verdict(&self, verdict: &str) -> Vec<&str> {
        let lines = self.text.lines().filter_map(|it| it.split_at_checked(20));
        let ours = lines.filter(|(_, rest)| rest.starts_with(verdict));
        ours.map(|(name, _)| name.trim_end()).collect()
    }

    #[track_caller]
    pub fn expect(&self, name: &str, verdict: &str) {
        let has_it = self.with_verdict(verdict).contains(&name);
        assert!(has_it, "{name} is not {verdict}:\n{}", self.text);
    }

    #[track_caller]
    pub fn expect_failures(&self, names: &[&str]) {
        assert_eq!(self.with_verdict("FAILED"), names, "\n{}", self.text);
    }

    #[track_caller]
    pub fn expect_text(&self, part: &str) {
        assert!(self.text.contains(part), "no {part:?} in\n{}", self.text);
    }
}

impl<S: Simulator> Chip<S> {
    fn cpu(&self) -> Rc<PerCpu<Self>> {
        self.cpu.get().unwrap().upgrade().unwrap()
    }

    fn model(&self) -> Model<S::Family> {
        let cpu = self.cpu();
        unsafe { Pmu::of(&cpu) }.unwrap().model()
    }

    /// Lets the counters see `instructions`, as the flaw has it.
    fn retire(&self, instructions: u64) {
        let (sim, flaw) = (&self.sim, self.flaw.get());
        let model = self.model();
        // RISC-V's counters of cycles and instructions select nothing.
        let is_fixed = |it| it <= 2 && model.counter(it).is_some();
        let in_use = || (0..COUNTERS).filter(|&it| sim.selected(it).is_some() || is_fixed(it));
        let before: Vec<_> = in_use().map(|it| (it, sim.peek(it))).collect();
        let work = match flaw {
            Flaw::Instructions(share) => Work::new(2 * instructions, instructions * share / 1000),
            Flaw::Cycles(each) => Work::new(each * instructions, instructions),
            Flaw::Disturbed(runs) if self.loops.get() <= runs => Work::steps(instructions + 50_000),
            _ => Work::new(2 * instructions, instructions),
        };
        match flaw {
            Flaw::SwapsLevels => sim.run_at(Level::User, work),
            Flaw::LeaksIntoUser | Flaw::LikeQemu => {
                let counted = || in_use().map(|it| sim.counted(it)).sum::<u64>();
                let before = counted();
                sim.run(work);
                if counted() == before {
                    sim.run_at(Level::User, work);
                }
            }
            _ => sim.run(work),
        }
        self.branch(instructions / TURN);
        for (counter, old) in before {
            let new = sim.peek(counter);
            let has_carried = new < old || new & !old & 1 << 31 != 0 && new >> 32 == 0;
            match flaw {
                Flaw::NeverStops(it) if it == counter && new == old => {
                    sim.poke(counter, old.wrapping_add(instructions));
                }
                Flaw::Stuck(it) if it == counter => sim.poke(counter, old),
                Flaw::Saturates if has_carried => sim.poke(counter, old | 0xf_ffff),
                _ => {}
            }
        }
    }

    /// The simulator's work has no branches, so they are told to the counters that select them.
    fn branch(&self, branches: u64) {
        let model = self.model();
        let Some(term) = model.formula(Preset::Branches).next() else {
            return;
        };
        let selects = |counter: usize| {
            let code = self.sim.selected(counter)?;
            let wanted = term.event().code_on(counter)?;
            (code == wanted || code & 0xffff == wanted & 0xffff).then_some(code)
        };
        let is_shared = |code: &u64| {
            let mut others = [Preset::Cycles, Preset::Instructions].into_iter();
            others.any(|it| model.formula(it).any(|it| it.event().code() == *code))
        };
        if let Some(code) = (0..COUNTERS).find_map(selects).filter(|it| !is_shared(it)) {
            self.sim.occur(code, branches);
        }
    }

    fn take_interrupts(&self, instructions: u64) {
        if !self.sim.interrupt_pending() {
            return self.pending_for.set(0);
        }
        assert!(self.takes_overflow, "an interrupt with no handler");
        self.pending_for.set(self.pending_for.get() + instructions);
        match self.flaw.get() {
            Flaw::Interrupts(most) if self.interrupts.get() >= most => {}
            Flaw::Skid(late) if self.pending_for.get() < late => {}
            _ => {
                assert!(self.sim.take_interrupt());
                self.interrupts.set(self.interrupts.get() + 1);
                self.pending_for.set(0);
                let _ = unsafe { self.cpu().overflow() };
            }
        }
    }

    fn check_access(&self, register: Register) -> Result<(), Fault> {
        match self.flaw.get() {
            Flaw::FaultsAfter(loops) if self.loops.get() >= loops => Err(Fault(register)),
            _ => Ok(()),
        }
    }
}

impl<S: Simulator> Registers for Chip<S> {
    type Family = S::Family;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.check_access(register)?;
        let value = self.sim.read(register)?;
        Ok(match self.flaw.get() {
            Flaw::StoppedClock if register == Register::Ticks => 1234,
            Flaw::Bits(flawed, mask, bits) if flawed == register => value & !mask | bits,
            _ => value,
        })
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        self.check_access(register)?;
        unsafe { self.sim.write(register, value) }
    }

    fn barrier(&self, barrier: Barrier) {
        self.sim.barrier(barrier);
    }

    unsafe fn sbi(&self, id: u32, function: u8, arguments: &[u64]) -> Result<(i64, u64), Fault> {
        unsafe { self.sim.sbi(id, function, arguments) }
    }

    fn cycles_per_tick(&self) -> Option<u32> {
        self.sim.cycles_per_tick()
    }

    fn run_loop(&self, instructions: u32) {
        /// The timer's period, in instructions.
        const TIMER: u64 = 10_000_000;

        let (instructions, before) = (u64::from(instructions), self.instructions.get());
        self.loops.set(self.loops.get() + 1);
        self.instructions.set(before + instructions);
        self.retire(instructions);
        self.take_interrupts(instructions);
        if self.has_timer.get() && before / TIMER != self.instructions.get() / TIMER {
            unsafe { self.cpu().tick() };
        }
    }

    fn run_calls(&self, instructions: u32) {
        self.run_loop(match self.flaw.get() {
            Flaw::DropsReturns | Flaw::LikeQemu => instructions / 80,
            _ => instructions + instructions / 80,
        });
    }
}
