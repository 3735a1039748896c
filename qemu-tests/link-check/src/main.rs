//! Calls all of the public API. Each new public call joins one of these modules.

#![no_std]
#![no_main]

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod amd;
#[cfg(target_arch = "aarch64")]
mod arm;
mod counting;
mod guests;
mod hooks;
#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
mod mips;
mod planning;
#[cfg(target_arch = "powerpc64")]
mod power;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
mod riscv;
mod sampling;
