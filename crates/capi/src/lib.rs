//! barepmu for kernels written in C. `docs/c.md` is the manual.
//!
//! cbindgen copies every `pub` item and its comment into `barepmu.h`, where it is promised for
//! good: `qemu-tests/c/abi.c` pins them all.
//!
//! Every function has the same contract, which its `SAFETY` comment calls *the contract*:
//!
//! - A pointer that is aligned and not null points to memory of its type. Text ends with a zero.
//! - Storage that a call fills is not in use by another call.
//! - A `barepmu_cpu_t` is used only on its own CPU, in privileged mode, and hooks are called with
//!   interrupts off.

#![no_std]

mod apic;
mod architecture;
mod arguments;
mod benchmark;
mod branches;
mod buffer;
mod claim;
mod console;
mod counting;
mod counts;
mod error;
mod guest;
mod hooks;
mod interrupted;
#[cfg(target_os = "none")]
mod kernel;
mod log;
mod metrics;
mod plan;
mod region;
mod riscv;
mod rotation;
mod sampling;
mod self_test;
mod status;
mod storage;
mod task;
mod times;
