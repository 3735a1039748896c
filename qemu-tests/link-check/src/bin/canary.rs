//! Code with each fault that the link check looks for, to show that it finds and names them.

#![no_std]
#![no_main]
#![cfg_attr(
    any(target_arch = "mips", target_arch = "mips64"),
    feature(asm_experimental_arch)
)]

use core::arch::asm;
use core::mem::MaybeUninit;

use link_check::{keep, sink};

keep![culprit, hungry];

fn culprit(counts: &[u64], event: usize) -> u64 {
    counts[event]
}

/// Neither its frame nor its callee's is too large alone.
fn hungry() {
    let buffer = MaybeUninit::<[u8; 1100]>::uninit();
    glutton();
    sink(&buffer);
}

#[inline(never)]
fn glutton() {
    let buffer = MaybeUninit::<[u8; 1100]>::uninit();
    sink(&buffer);
}

mod hooks {
    link_check::keep![hook];

    fn hook() {
        super::float();
        link_check::sink(0);
    }
}

/// Most targets have no floating point, so the instructions are given as numbers.
#[inline(never)]
fn float() {
    // SAFETY: it never runs.
    unsafe {
        #[cfg(target_arch = "powerpc64")]
        asm!(".long 0xfc200890 # fmr 1, 1");
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        asm!(".byte 0x0f, 0x57, 0xc0 # xorps xmm0, xmm0");
        #[cfg(any(target_arch = "mips", target_arch = "mips64"))]
        asm!(".word 0x44800000 # mtc1 $zero, $f0");
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        asm!(".insn 0xf0000053 # fmv.w.x ft0, zero");
        #[cfg(target_arch = "aarch64")]
        asm!(".inst 0x1e2703e0 // fmov s0, wzr");
    }
}
