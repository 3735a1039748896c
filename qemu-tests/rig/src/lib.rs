//! What a test kernel stands on: the same small interface on every machine.
//!
//! A kernel names its entry with [`main!`], and starts there in privileged mode with
//! interrupts masked. The Cortex-M has only the console, the arguments and the harness.

#![no_std]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

mod arguments;
mod console;
pub mod harness;
#[cfg_attr(target_arch = "powerpc64", path = "machine/power/mod.rs")]
#[cfg_attr(
    any(target_arch = "x86", target_arch = "x86_64"),
    path = "machine/x86/mod.rs"
)]
#[cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    path = "machine/mips/mod.rs"
)]
#[cfg_attr(
    any(target_arch = "riscv32", target_arch = "riscv64"),
    path = "machine/riscv/mod.rs"
)]
#[cfg_attr(target_arch = "aarch64", path = "machine/aarch64/mod.rs")]
#[cfg_attr(target_arch = "arm", path = "machine/cortex_m/mod.rs")]
pub mod machine;
#[cfg(not(target_arch = "arm"))]
mod system;

pub use arguments::{argument, offers};
pub use console::Console;
#[cfg(target_arch = "arm")]
use machine::{privileged, quiesce};
#[cfg(not(target_arch = "arm"))]
pub use system::*;

/// Names the function in which the kernel starts. The kernel succeeds if it returns.
#[macro_export]
macro_rules! main {
    ($main:path) => {
        #[unsafe(no_mangle)]
        fn rig_main() {
            $main()
        }
    };
}

/// Where each machine's boot code ends.
fn start() -> ! {
    unsafe extern "Rust" {
        safe fn rig_main();
    }
    rig_main();
    exit(true)
}

/// Ends QEMU.
pub fn exit(success: bool) -> ! {
    privileged(|| machine::exit(success))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    privileged(|| {
        quiesce();
        println!("\n{info}");
        exit(false)
    })
}
