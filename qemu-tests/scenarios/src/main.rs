//! The test kernel. Each module is an area, and serves every machine.

#![no_std]
#![no_main]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

mod count;
#[cfg(any(
    target_arch = "powerpc64",
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_arch = "riscv64"
))]
mod guest;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod intel;
mod lock;
#[cfg(target_arch = "aarch64")]
mod mmu_off;
mod overflow;
#[cfg(real_counters)]
mod region;
mod rig;
#[cfg(real_counters)]
mod rotation;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
mod route;
mod sample;
mod selftest;
mod support;
mod task;

::rig::main!(main);

fn main() {
    ::rig::cpu::start_up(&support::CPUS);
    ::rig::harness::run();
}
