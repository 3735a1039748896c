//! A [`critical_section`] implementation for kernels that have none: it masks interrupts on
//! the current CPU. It serves 64-bit POWER, x86 and MIPS.
//!
//! Name the crate once, as `use barepmu_critical_section as _;`, so that it is linked.
//!
//! Sections nest: leaving one unmasks interrupts only if they were unmasked on entering it.
//! They work only in privileged mode, and do not hold off an NMI.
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
    target_arch = "mips64"
))]
mod section;
