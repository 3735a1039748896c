//! The test kernel. Each module is an area, and serves every machine.

#![no_std]
#![no_main]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

mod rig;

::rig::main!(::rig::harness::run);
