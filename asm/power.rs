//! Every instruction that the library issues on 64-bit POWER.
//!
//! An SPR's number is part of its instruction, so each has an arm of its own; with a constant
//! `register` an optimised build keeps that one instruction. No block is `nomem`: the compiler
//! must not move a workload's loads and stores across a counter access.

use core::arch::asm;
use core::sync::atomic::AtomicU32;

use super::{Barrier, Register};

/// Defines `read` and `write` for the SPRs that can be read, written, or both.
macro_rules! accessors {
    (read: $($read:literal)+; write: $($write:literal)+; both: $($both:literal)+;) => {
        /// Reads `register`, or gives `None` if no instruction reaches it.
        ///
        /// # Safety
        ///
        /// The CPU must have the register, and be in a state that may read it.
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub unsafe fn read(register: Register) -> Option<u64> {
            let value;
            // SAFETY: the caller vouches for the access, and a read changes only its output.
            unsafe {
                match register {
                    Register::Ticks => asm!("mfspr {}, 268", out(reg) value, options(nostack)),
                    Register::MachineState => asm!("mfmsr {}", out(reg) value, options(nostack)),
                    $(Register::Spr($read) => {
                        asm!("mfspr {}, {}", out(reg) value, const $read, options(nostack))
                    })+
                    $(Register::Spr($both) => {
                        asm!("mfspr {}, {}", out(reg) value, const $both, options(nostack))
                    })+
                    _ => return None,
                }
            }
            Some(value)
        }

        /// Writes `register`, or gives `None` if no instruction reaches it.
        ///
        /// # Safety
        ///
        /// As for `read`, and the kernel must not depend on the register's value.
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub unsafe fn write(register: Register, value: u64) -> Option<()> {
            // SAFETY: the caller vouches for the access and for its effect.
            unsafe {
                match register {
                    $(Register::Spr($write) => {
                        asm!("mtspr {}, {}", const $write, in(reg) value, options(nostack))
                    })+
                    $(Register::Spr($both) => {
                        asm!("mtspr {}, {}", const $both, in(reg) value, options(nostack))
                    })+
                    _ => return None,
                }
            }
            Some(())
        }
    };
}

accessors! {
    read:
        136 287 // CTRL, PVR
        771 772 773 774 775 776 777 778; // PMC1 to PMC8, from user mode
    write:
        152; // CTRL
    both:
        190 316 851 894 1008 // HFSCR, MMCRH, MMCRC, MMCRS, HID0
        892 893 // SPMC1, SPMC2
        752 753 754 784 785 786 // SIER2, SIER3, MMCR3, SIER, MMCR2, MMCRA
        787 788 789 790 791 792 793 794 // PMC1 to PMC8
        795 796 797 798; // MMCR0, SIAR, SDAR, MMCR1
}

#[inline(always)]
pub fn barrier(barrier: Barrier) {
    // SAFETY: both instructions only wait, and are allowed in every state.
    unsafe {
        match barrier {
            Barrier::Complete => asm!("sync", options(nostack)),
            Barrier::Context => asm!("isync", options(nostack)),
        }
    }
}

/// Changes `word` from 0 to 1 with acquire ordering, and says whether it did.
#[inline(always)]
pub fn try_lock(word: &AtomicU32) -> bool {
    let found: usize;
    // SAFETY: `word` is aligned and alive, and the reservation makes the update atomic.
    unsafe {
        asm!(
            "2: lwarx {found}, 0, {word}",
            "   cmpwi {found}, 0",
            "   bne- 3f",
            "   stwcx. {held}, 0, {word}",
            "   bne- 2b",
            "   isync",
            "3:",
            found = out(reg) found,
            word = in(reg) word.as_ptr(),
            held = in(reg) 1usize,
            out("cr0") _,
            options(nostack),
        );
    }
    found == 0
}

/// Stores 0 with release ordering.
#[inline(always)]
pub fn unlock(word: &AtomicU32) {
    // SAFETY: `word` is aligned and alive, and a store of one word is atomic.
    unsafe {
        asm!(
            "lwsync",
            "stw {open}, 0({word})",
            open = in(reg) 0usize,
            word = in(reg_nonzero) word.as_ptr(),
            options(nostack),
        );
    }
}

/// Keeps the accesses before it ahead of those after it, as this CPU's handlers see them.
#[inline(always)]
pub fn in_order() {
    // Here LLVM turns even `compiler_fence` into a `sync`, which stalls for every store.
    // SAFETY: there is no instruction. The compiler must take it to touch any memory.
    unsafe { asm!("", options(nostack, preserves_flags)) }
}
