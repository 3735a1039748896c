//! Profiles work of known shares, and prints the log.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "x86_64", feature(abi_x86_interrupt))]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

#[cfg_attr(
    any(
        target_arch = "powerpc64",
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "aarch64"
    ),
    path = "source/overflow.rs"
)]
#[cfg_attr(target_arch = "x86_64", path = "source/x86_interrupt.rs")]
#[cfg_attr(
    any(target_arch = "x86", target_arch = "mips", target_arch = "mips64"),
    path = "source/timer.rs"
)]
mod source;
mod work;

use barepmu::sample::{Image, Log, Ring, Sampler};
use rig::{Console, interrupts};

/// In cycles or nanoseconds. Under `-icount` both are instructions.
const PERIOD: u32 = 20_000;
/// Rounds times their length: enough for about 6,000 samples.
const WORK: usize = 180_000;

static RING: Ring<32_768> = Ring::new();
const SAMPLER: Sampler = Sampler::new(RING.view());

rig::main!(main);

fn main() {
    let code = rig::code();
    // SAFETY: the code is readable, and nothing writes it.
    let code = unsafe { core::slice::from_raw_parts(code.start as *const u8, code.len()) };
    let mut log = Log::new(Console);
    log.boot(&Image::new().code(code)).unwrap();

    // With `brief`, many samples land in prologues and epilogues, where unwinding is hardest.
    let scale = if rig::offers("brief") { 1 } else { 600 };
    source::sampling(&mut log, || {
        interrupts::enable();
        work::run(WORK / scale, scale);
        interrupts::disable();
    });
    let drained = log.drain(RING.view()).unwrap();
    assert_eq!((drained.lost, drained.throttled), (0, 0));
}
