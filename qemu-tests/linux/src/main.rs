//! The thinnest hypervisors that give Linux a virtual PMU. Linux keeps every other device.
//!
//! `cargo xtask linux-guest` loads the kernel and its initial file system, and judges what
//! `init.c` and the host print.

#![no_std]
#![no_main]

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "aarch64")]
use arm::main;
#[cfg(target_arch = "x86_64")]
mod x86;
#[cfg(target_arch = "x86_64")]
use x86::main;

#[cfg(not(any(target_arch = "aarch64", target_arch = "x86_64")))]
fn main() {
    panic!("no hypervisor for Linux is written for this architecture");
}

rig::main!(main);

/// The address or length that `cargo xtask` gives as `key`.
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
fn number(key: &str) -> usize {
    let value = rig::argument(key).and_then(|value| value.parse().ok());
    value.expect("boot this kernel with `cargo xtask linux-guest`")
}
