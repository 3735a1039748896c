//! The POWER driver, against the register-level simulator.

mod claim;
mod counting;
mod faults;
mod overflow;
mod remarks;
mod sampling;
mod sequence;
mod user_mode;

use barepmu::power::Power;
use barepmu::{Counts, Options, Overflow, PerCpu, Plan, Pmu, Quality, Register, Task};
use barepmu_sim::{Faulty, Operation, PowerChip, PowerSim, Recorded, Simulator, Work};

// The numbers are spelt out here, so that the tests share none with the driver.
const MMCR0: Register = Register::Spr(795);
const MMCR1: Register = Register::Spr(798);
const MMCR2: Register = Register::Spr(785);
const MMCR3: Register = Register::Spr(754);
const MMCRA: Register = Register::Spr(786);
const PMC1: Register = Register::Spr(787);
const CTRL: Register = Register::Spr(136);
const HID0: Register = Register::Spr(1008);
const HFSCR: Register = Register::Spr(190);
const SIAR: Register = Register::Spr(796);
const SDAR: Register = Register::Spr(797);
const FC: u64 = 0x8000_0000;
const PMAE: u64 = 0x0400_0000;
const PMAO: u64 = 0x80;

type Watched = Recorded<Faulty<PowerSim>, 4096>;

/// One simulated CPU, with its counting state.
struct Cpu(Box<PerCpu<Watched>>);

impl Cpu {
    fn new(chip: PowerChip) -> Self {
        let registers = Recorded::with_capacity(Faulty::new(PowerSim::new(chip))).with_reads();
        Self(Box::new(PerCpu::with_registers(registers)))
    }

    fn sim(&self) -> &PowerSim {
        self.0.registers().sim()
    }

    fn try_claim(&self, options: Options<Power>) -> Result<Pmu<'_, Watched>, barepmu::Error> {
        // SAFETY: the registers are simulated, and the state is boxed and stays on this thread.
        unsafe { Pmu::claim_with(&self.0, options) }
    }

    /// Claims the counters, which from then on see only the work that a test runs.
    fn claim_with(&self, options: Options<Power>) -> Pmu<'_, Watched> {
        let pmu = self.try_claim(options).unwrap();
        self.sim().set_access_cost(Work::NONE);
        pmu
    }

    fn claim(&self) -> Pmu<'_, Watched> {
        self.claim_with(Options::new())
    }

    /// The accesses since the last call.
    fn operations(&self) -> Vec<Operation> {
        self.0.registers().drain().collect()
    }

    fn register(&self, register: Register) -> u64 {
        self.sim().inspect(register).unwrap()
    }

    /// Takes the interrupt, which must be pending and must then be over.
    #[track_caller]
    fn serve(&self) -> Overflow {
        assert!(self.sim().interrupt_pending());
        // SAFETY: this thread is the CPU.
        let overflow = unsafe { self.0.overflow() };
        assert!(overflow.is_ours() && !self.sim().interrupt_pending());
        overflow
    }

    fn tick(&self) {
        // SAFETY: this thread is the CPU.
        unsafe { self.0.tick() }
    }

    fn switch(&self, next: Option<&'static Task<Power>>) {
        // SAFETY: this thread is the CPU, and the task is static.
        unsafe { self.0.switch(next) }.unwrap();
    }
}

/// Every part, under a hypervisor and without one.
fn every_chip() -> impl Iterator<Item = PowerChip> {
    let chips = PowerChip::ALL.iter();
    chips.flat_map(|&chip| [chip, chip.bare_metal()])
}

#[track_caller]
fn plan(pmu: Pmu<Watched>, request: &str) -> Plan<Power> {
    pmu.model().plan(request).unwrap()
}

fn task(plan: &Plan<Power>) -> &'static Task<Power> {
    let task = Box::leak(Box::new(Task::new()));
    task.assign(plan).unwrap();
    task
}

/// The counter, from 0, of the event at position `event`.
fn counter_of(plan: &Plan<Power>, event: usize) -> usize {
    plan.placements(event).next().unwrap().counter.number
}

#[track_caller]
fn exact(counts: Counts) -> Vec<u64> {
    assert!(counts.iter().all(|count| count.quality == Quality::Exact));
    counts.iter().map(|count| count.raw).collect()
}
