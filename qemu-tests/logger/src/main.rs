//! Logs through defmt, for `crates/xtask/src/defmt_log.rs` to decode and check.

#![no_std]
#![no_main]

use barepmu::mips::MIPS_24K;
use barepmu::{PerCpu, Pmu, SpinLock};
use barepmu_sim::{MipsChip, MipsSim, Simulator, Work};
use rig::Console;

rig::main!(log);

fn log() {
    let cpu = PerCpu::with_registers(MipsSim::new(MipsChip::MIPS_24K));
    let sim = cpu.registers();
    // SAFETY: the registers are simulated, and there is one CPU.
    let pmu = unsafe { Pmu::claim(&cpu) }.unwrap();
    sim.set_access_cost(Work::NONE);

    let plan = pmu.model().plan("cycles,ITLB_ACCESSES:k").unwrap();
    defmt::println!("{}", plan);

    // Every byte of the count differs, so that a swap or a cut to 32 bits shows.
    let work = || {
        sim.occur(5, 0x1234);
        for _ in 0..3 {
            sim.run(Work::steps(0x6789_abcd));
            // SAFETY: there is one CPU, and its interrupts are masked.
            unsafe { cpu.tick() };
        }
    };
    let ((), counts) = pmu.measure(&plan, work).unwrap();
    defmt::println!("{}", counts);

    defmt::println!("{}", MIPS_24K.plan("ITLB_MISSES,DTLB_MISSES").unwrap_err());
    pmu.start(&plan).unwrap();
    defmt::println!("{}", pmu.reader(0x0102).unwrap_err());
}

static ENCODER: SpinLock<defmt::Encoder> = SpinLock::new(defmt::Encoder::new());

#[defmt::global_logger]
struct Logger;

// SAFETY: this kernel has one thread and takes no interrupt, so frames never overlap.
unsafe impl defmt::Logger for Logger {
    fn acquire() {
        ENCODER.with(|encoder| encoder.start_frame(Console::write_bytes));
    }

    unsafe fn write(bytes: &[u8]) {
        ENCODER.with(|encoder| encoder.write(bytes, Console::write_bytes));
    }

    unsafe fn release() {
        ENCODER.with(|encoder| encoder.end_frame(Console::write_bytes));
    }

    unsafe fn flush() {}
}
