//! Counters for QEMU's x86 CPUs, which have none.

use core::cell::Cell;

use barepmu::{Barrier, Fault, Native, Register, Registers};
use barepmu_sim::{AmdChip, AmdSim, Simulator, Work};
use vm::svm::{self, EFER};

use crate::support::CYCLES_PER_INSTRUCTION;

/// A simulated PMU that sees every instruction that QEMU runs, but the simulator's own.
///
/// Under `icount` the time-stamp counter gives their number.
pub struct LiveSim {
    sim: AmdSim,
    /// The time stamp up to which the simulator has been told.
    told: Cell<u64>,
}

impl LiveSim {
    /// One of the part that QEMU names, with SVM on or off as it is now.
    pub fn new() -> Self {
        let [signature, ..] = svm::cpuid(1);
        let sim = AmdSim::new(AmdChip::from_signature(signature));
        sim.set_access_cost(Work::NONE);
        sim.preset(EFER, svm::read(EFER)).unwrap();
        let told = svm::read(Register::Ticks).into();
        Self { sim, told }
    }

    /// Brings the simulator up to date for `access`.
    pub fn now<T>(&self, access: impl FnOnce(&AmdSim) -> T) -> T {
        let instructions = svm::read(Register::Ticks) - self.told.get();
        let cycles = CYCLES_PER_INSTRUCTION * instructions;
        self.sim.run(Work::new(cycles, instructions));
        let result = core::hint::black_box(access(&self.sim));
        self.told.set(svm::read(Register::Ticks));
        result
    }

    /// Counts `vmrun` as the guest's.
    pub fn in_guest(&self, vmrun: impl FnOnce()) {
        self.now(|sim| sim.set_guest(true));
        vmrun();
        self.now(|sim| sim.set_guest(false));
    }
}

impl Registers for LiveSim {
    type Family = Native;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.now(|sim| sim.read(register))
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: the caller's promise, passed on.
        self.now(|sim| unsafe { sim.write(register, value) })
    }

    fn barrier(&self, _: Barrier) {}
}
