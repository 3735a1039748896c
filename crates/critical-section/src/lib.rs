//! A [`critical_section`] implementation for kernels that have none: it masks interrupts on
//! the current CPU. It serves 64-bit POWER, x86, MIPS, RISC-V and AArch64.
//!
//! Name the crate once, as `use barepmu_critical_section as _;`, so that it is linked.
//!
//! Sections nest: leaving one unmasks interrupts only if they were unmasked on entering it.
//! They work only in privileged mode, and do not hold off an NMI.
//!
//! # RISC-V
//!
//! No register tells the kernel's mode, so a feature does:
//!
//! | Mode | Masks | Default on | Feature |
//! |---|---|---|---|
//! | S | `sstatus.SIE` | RV64 | `riscv-supervisor` |
//! | M | `mstatus.MIE` | RV32 | `riscv-machine` |
//!
//! With the wrong one, a section faults in S-mode, and masks nothing in M-mode. A kernel that
//! only starts in M-mode, as xv6 does, is an S-mode kernel.
//!
//! # AArch64
//!
//! A section masks IRQs, at EL1, EL2 or EL3. It leaves FIQs as they are, so an FIQ is an NMI to it.
//!
//! # Several CPUs
//!
//! Masking interrupts does not keep another CPU out. So this implementation is sound
//!
//! - on one CPU, whoever uses it;
//! - on several CPUs, **only if every user takes a lock of its own inside the section**.
//!
//! barepmu does. [`critical_section::Mutex`] and defmt's usual loggers do not: if a kernel
//! shares those between CPUs, it needs an implementation with a global lock instead of this one.
//! `cargo tree --invert critical-section` lists the users.

#![no_std]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

// Elsewhere the crate is empty, so that a workspace that has it builds on any host.
#[cfg(any(
    target_arch = "powerpc64",
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "mips",
    target_arch = "mips64",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "aarch64"
))]
mod section;
