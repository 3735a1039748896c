//! Every instruction that the library issues: one file for each architecture, and no logic.
//!
//! Each file has `read`, `write`, `barrier` and `in_order`. One whose lock needs particular
//! instructions has `try_lock` and `unlock` too, RISC-V's has `sbi`, and Arm's has
//! `has_exclusives` and `without_signature`.

#![allow(unsafe_code)]

pub mod known;
mod register;

#[cfg_attr(target_arch = "powerpc64", path = "power.rs")]
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "x86.rs")]
#[cfg_attr(any(target_arch = "mips", target_arch = "mips64"), path = "mips.rs")]
#[cfg_attr(
    any(target_arch = "riscv32", target_arch = "riscv64"),
    path = "riscv.rs"
)]
#[cfg_attr(target_arch = "aarch64", path = "arm.rs")]
#[cfg_attr(
    not(any(
        target_arch = "powerpc64",
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "mips",
        target_arch = "mips64",
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "aarch64"
    )),
    path = "none.rs"
)]
mod target;

pub use register::{Barrier, Register};
pub use target::*;

/// Only Arm signs its return addresses.
#[cfg(not(target_arch = "aarch64"))]
#[inline(always)]
pub fn without_signature(address: u64) -> u64 {
    address
}
