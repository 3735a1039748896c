//! The test kernel. Each module is an area, and serves every machine.

#![no_std]
#![no_main]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

mod count;
#[cfg(any(target_arch = "powerpc64", target_arch = "x86_64"))]
mod guest;
mod lock;
mod overflow;
#[cfg(target_arch = "powerpc64")]
mod region;
mod rig;
#[cfg(target_arch = "powerpc64")]
mod rotation;
mod sample;
mod support;
mod task;

::rig::main!(::rig::harness::run);
