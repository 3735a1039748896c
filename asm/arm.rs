//! Every instruction that the library issues on AArch64.
//!
//! A system register's encoding is part of the instruction. Each single register has an arm of its own,
//! which folds away where the encoding is a constant, and each bank of 32 has a jump table.

use core::arch::{asm, naked_asm};
use core::sync::atomic::{Ordering, compiler_fence};

use super::{Barrier, Register};

/// PMEVCNTR0_EL0 and PMEVTYPER0_EL0. The last of the second bank is PMCCFILTR_EL0.
const COUNTS: u16 = 0xdf40;
const TYPES: u16 = 0xdf60;

/// Calls `$access` with the encoding as a constant, or gives `None` if it is not listed.
macro_rules! single {
    ($access:ident $arguments:tt, $encoding:expr) => {
        single!(@ $access $arguments, $encoding,
            // MIDR, the debug features, CurrentEL, CNTFRQ and the two MDCRs.
            0xc000 0xc028 0xc029 0xc212 0xdf00 0xe089 0xf099
            // The monitor's registers of EL0, and then those of EL1.
            0xdca0 0xdcb0 0xdce0 0xdce1 0xdce2 0xdce3 0xdce5 0xdce6 0xdce7 0xdce8 0xdcf0
            0xc4f1 0xc4f2 0xc4f4 0xc4f6
        )
    };
    (@ $access:ident $arguments:tt, $encoding:expr, $($number:literal)+) => {
        match $encoding {
            $($number => Some($access::<$number> $arguments),)+
            _ => None,
        }
    };
}

/// Reads `register`, or gives `None` if no instruction reaches it.
#[inline(always)]
pub unsafe fn read(register: Register) -> Option<u64> {
    // SAFETY: the caller promises the privilege, and that the core has the register.
    unsafe {
        match register {
            Register::Ticks => {
                // CNTVCT_EL0 may otherwise be read ahead of earlier instructions.
                barrier(Barrier::Context);
                Some(mrs::<0xdf02>())
            }
            Register::System(encoding) => match encoding & !31 {
                COUNTS => Some(enter(read_table::<COUNTS>, encoding, None)),
                TYPES => Some(enter(read_table::<TYPES>, encoding, None)),
                _ => single!(mrs(), encoding),
            },
            _ => None,
        }
    }
}

/// Writes `register`, or gives `None` if no instruction reaches it.
#[inline(always)]
pub unsafe fn write(register: Register, value: u64) -> Option<()> {
    let Register::System(encoding) = register else {
        return None;
    };
    // SAFETY: the caller promises the privilege, and that the core has the register.
    unsafe {
        match encoding & !31 {
            COUNTS => _ = enter(write_table::<COUNTS>, encoding, Some(value)),
            TYPES => _ = enter(write_table::<TYPES>, encoding, Some(value)),
            _ => single!(msr(value), encoding)?,
        }
    }
    Some(())
}

#[inline(always)]
pub fn barrier(barrier: Barrier) {
    // SAFETY: they only wait.
    unsafe {
        match barrier {
            Barrier::Complete => asm!("dsb sy", options(nostack, preserves_flags)),
            Barrier::Context => asm!("isb", options(nostack, preserves_flags)),
        }
    }
}

/// Keeps the accesses before it ahead of those after it, as this core's handlers see them.
#[inline(always)]
pub fn in_order() {
    compiler_fence(Ordering::SeqCst);
}

/// A return address without its pointer authentication code.
#[inline(always)]
pub fn without_signature(address: u64) -> u64 {
    // A code reaches the high half. Without one, TCR must not matter: it is unknown until the MMU is on.
    if address >> 32 == 0 {
        return address;
    }
    let stripped;
    // SAFETY: `xpaclri` changes only x30, and is a no-op on cores that do not sign.
    unsafe {
        asm!("hint #7", inout("x30") address => stripped, options(nomem, nostack, preserves_flags));
    }
    stripped
}

/// Whether the MMU and the data cache are on. Without both, an exclusive access retries for ever, or aborts.
#[cfg(target_os = "none")]
#[inline(always)]
pub fn has_exclusives() -> bool {
    const MMU_AND_CACHE: u64 = 1 | 1 << 2;
    // SAFETY: a kernel may read CurrentEL, and the SCTLR of the level that it names.
    let control = unsafe {
        // Of the three levels, only EL1 has this bit clear, and only EL2 the next.
        let level = mrs::<0xc212>();
        if level & 8 == 0 {
            mrs::<0xc080>()
        } else {
            core::hint::cold_path();
            if level & 4 == 0 {
                mrs::<0xe080>()
            } else {
                mrs::<0xf080>()
            }
        }
    };
    !control & MMU_AND_CACHE == 0
}

/// Runs `work` with interrupts masked.
#[cfg(target_os = "none")]
#[inline(always)]
pub fn masked<T>(work: impl FnOnce() -> T) -> T {
    let saved: u64;
    // SAFETY: a kernel may change its own masks, and they are put back.
    unsafe {
        asm!("mrs {}, daif", "msr daifset, #3", out(reg) saved, options(nostack, preserves_flags))
    };
    let result = work();
    // SAFETY: as above.
    unsafe { asm!("msr daif, {}", in(reg) saved, options(nostack, preserves_flags)) };
    result
}

/// Runs the instruction that has a register's name between `$before` and `$after`.
macro_rules! naming {
    ($before:literal, $after:literal, $encoding:ident, $($value:tt)+) => {
        asm!(
            concat!($before, "s3_{op1}_c{crn}_c{crm}_{op2}", $after),
            op1 = const $encoding >> 11 & 7, crn = const $encoding >> 7 & 15,
            crm = const $encoding >> 3 & 15, op2 = const $encoding & 7,
            value = $($value)+,
            options(nostack, preserves_flags),
        )
    };
}

#[inline(always)]
unsafe fn mrs<const ENCODING: u16>() -> u64 {
    let value;
    // SAFETY: the caller's promise.
    unsafe { naming!("mrs {value}, ", "", ENCODING, out(reg) value) };
    value
}

#[inline(always)]
unsafe fn msr<const ENCODING: u16>(value: u64) {
    // SAFETY: the caller's promise.
    unsafe { naming!("msr ", ", {value}", ENCODING, in(reg) value) };
}

/// Makes a table with 16 bytes for each register of a bank. An entry uses x0 alone, and begins with
/// `bti c` for kernels that guard their branches.
macro_rules! table {
    ($name:ident, $opcode:literal) => {
        #[unsafe(naked)]
        unsafe extern "C" fn $name<const BANK: u16>() {
            naked_asm!(
                ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
                "hint #34",
                concat!(".inst ", $opcode, " + ({bank} + \\n) * 32"),
                "ret",
                "nop",
                ".endr",
                bank = const BANK,
            )
        }
    };
}

table!(read_table, "0xd5200000");
table!(write_table, "0xd5000000");

/// Runs the entry of `table` for a register, which reads it or else writes `value`.
#[inline(always)]
unsafe fn enter(table: unsafe extern "C" fn(), encoding: u16, value: Option<u64>) -> u64 {
    let entry = (table as usize).wrapping_add(usize::from(encoding % 32) * 16);
    let mut read = 0;
    // SAFETY: the caller's promise. The entry lies within the table.
    unsafe {
        match value {
            Some(value) => {
                asm!("blr {}", in(reg) entry, in("x0") value, out("x30") _, options(nostack, preserves_flags))
            }
            None => {
                asm!("blr {}", in(reg) entry, lateout("x0") read, out("x30") _, options(nostack, preserves_flags))
            }
        }
    }
    read
}
