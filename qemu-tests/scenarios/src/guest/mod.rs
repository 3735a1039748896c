//! Small hypervisors, whose guests use the library as any kernel does.
//!
//! A guest is a closure that runs in the hardware's guest mode, on a stack of its own. It shares
//! the host's memory, so it can print and assert. On x86 and POWER it shares the interrupt vectors too.

#[cfg(target_arch = "x86_64")]
mod amd;
#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "powerpc64")]
mod power;
#[cfg(target_arch = "riscv64")]
mod riscv;

use vm::Stack;
