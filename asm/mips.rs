//! Every instruction that the library issues on MIPS, for 32-bit and 64-bit kernels.
//!
//! A register's number and select are part of the instruction, so each has an arm of its own,
//! which folds away where the register is a constant. The `mfps`, `mtps`, `mfpc` and `mtpc` of
//! the R10000 and VR5400 families are the same words as `mfc0` and `mtc0` of register 25.

use core::arch::asm;
use core::sync::atomic::AtomicU32;

use super::{Barrier, Register};

/// Assembles instructions that the kernel's baseline, such as MIPS III, need not have.
macro_rules! with_isa {
    ($isa:literal, $($line:expr),+) => {
        concat!(".set push\n.set noat\n.set noreorder\n.set ", $isa, "\n", $($line, "\n",)+ ".set pop")
    };
}

/// Three `ssnop` for cores before Release 2, to which `ehb` is a plain no-op, and `ehb`.
macro_rules! clear_hazards {
    () => {
        "sll $0, $0, 1\nsll $0, $0, 1\nsll $0, $0, 1\nsll $0, $0, 3"
    };
}

/// Calls `$access` with the register as constants, or gives `None` if it is not listed.
macro_rules! dispatch {
    ($access:ident $arguments:tt, $register:expr, $(($number:literal, $select:literal)),+) => {
        match $register {
            $(($number, $select) => Some($access::<$number, $select> $arguments),)+
            _ => None,
        }
    };
}

/// The controls and counts of every layout.
macro_rules! narrow {
    ($access:ident $arguments:tt, $register:expr $(, $more:tt)*) => {
        dispatch!(
            $access $arguments, $register,
            (25, 0), (25, 1), (25, 2), (25, 3), (25, 4), (25, 5), (25, 6), (25, 7), (22, 0)
            $(, $more)*
        )
    };
}

/// The counts that can have 64 bits.
macro_rules! wide {
    ($access:ident $arguments:tt, $register:expr) => {
        dispatch!($access $arguments, $register, (25, 0), (25, 1), (25, 3), (25, 5), (25, 7))
    };
}

/// Reads `register`, or gives `None` if no instruction reaches it.
#[inline(always)]
pub unsafe fn read(register: Register) -> Option<u64> {
    // SAFETY: the caller promises the privilege, and that the CPU has the register.
    unsafe {
        match register {
            Register::Ticks => Some(mfc0::<9, 0>()),
            // Also MVPConf0, TCBind, IntCtl, PRId, Config, Config1 and Config7.
            Register::Cp0 { number, select } => narrow!(
                mfc0(),
                (number, select),
                (0, 2),
                (2, 2),
                (12, 1),
                (15, 0),
                (16, 0),
                (16, 1),
                (16, 3),
                (16, 7)
            ),
            Register::Cp0Wide { number, select } => wide!(dmfc0(), (number, select)),
            Register::Cp0Control(20) => {
                let value: u32;
                // `cfc0 $2, $20`, which the assembler does not know.
                asm!(".word 0x4042a000", out("$2") value, options(nostack));
                Some(value.into())
            }
            _ => None,
        }
    }
}

/// Writes `register`, or gives `None` if no instruction reaches it.
#[inline(always)]
pub unsafe fn write(register: Register, value: u64) -> Option<()> {
    // SAFETY: as for `read`, and the caller answers for what the value does.
    unsafe {
        match register {
            Register::Cp0 { number, select } => narrow!(mtc0(value), (number, select)),
            Register::Cp0Wide { number, select } => wide!(dmtc0(value), (number, select)),
            Register::Cp0Control(20) => {
                // `ctc0 $2, $20`.
                asm!(".word 0x40c2a000", in("$2") sign_extended(value), options(nostack));
                Some(())
            }
            _ => None,
        }
    }
}

/// A word as a 64-bit CPU wants it in a register.
#[inline(always)]
fn sign_extended(value: u64) -> isize {
    value as i32 as isize
}

#[inline(always)]
unsafe fn mfc0<const NUMBER: u8, const SELECT: u8>() -> u64 {
    let value: usize;
    // SAFETY: as for `read`.
    unsafe {
        asm!(
            with_isa!("mips64", "mfc0 {}, ${number}, {select}"),
            out(reg) value, number = const NUMBER, select = const SELECT, options(nostack),
        );
    }
    (value as u32).into()
}

#[inline(always)]
unsafe fn mtc0<const NUMBER: u8, const SELECT: u8>(value: u64) {
    // SAFETY: as for `write`.
    unsafe {
        asm!(
            with_isa!("mips64", "mtc0 {}, ${number}, {select}"),
            in(reg) sign_extended(value), number = const NUMBER, select = const SELECT,
            options(nostack),
        );
    }
}

#[cfg(target_arch = "mips64")]
#[inline(always)]
unsafe fn dmfc0<const NUMBER: u8, const SELECT: u8>() -> u64 {
    let value;
    // SAFETY: as for `read`.
    unsafe {
        asm!(
            with_isa!("mips64", "dmfc0 {}, ${number}, {select}"),
            out(reg) value, number = const NUMBER, select = const SELECT, options(nostack),
        );
    }
    value
}

#[cfg(target_arch = "mips64")]
#[inline(always)]
unsafe fn dmtc0<const NUMBER: u8, const SELECT: u8>(value: u64) {
    // SAFETY: as for `write`.
    unsafe {
        asm!(
            with_isa!("mips64", "dmtc0 {}, ${number}, {select}"),
            in(reg) value, number = const NUMBER, select = const SELECT, options(nostack),
        );
    }
}

/// A 32-bit kernel's handlers save half of each register, so none may run while one holds 64 bits.
#[cfg(target_arch = "mips")]
macro_rules! without_interrupts {
    ($($line:literal),+) => {
        with_isa!(
            "mips64",
            "mfc0 {status}, $12",
            "ori {masked}, {status}, 1",
            "xori {masked}, {masked}, 1",
            "mtc0 {masked}, $12",
            clear_hazards!(),
            $($line,)+
            "mtc0 {status}, $12"
        )
    };
}

#[cfg(target_arch = "mips")]
#[inline(always)]
unsafe fn dmfc0<const NUMBER: u8, const SELECT: u8>() -> u64 {
    let (low, high): (u32, u32);
    // SAFETY: as for `read`; only 64-bit CPUs have wide registers. Status is put back.
    unsafe {
        asm!(
            without_interrupts!(
                "dmfc0 {high}, ${number}, {select}",
                "sll {low}, {high}, 0",
                "dsra32 {high}, {high}, 0"
            ),
            low = out(reg) low, high = out(reg) high, status = out(reg) _, masked = out(reg) _,
            number = const NUMBER, select = const SELECT, options(nostack),
        );
    }
    u64::from(high) << 32 | u64::from(low)
}

#[cfg(target_arch = "mips")]
#[inline(always)]
unsafe fn dmtc0<const NUMBER: u8, const SELECT: u8>(value: u64) {
    // SAFETY: as for `write`; only 64-bit CPUs have wide registers. Status is put back, and
    // the last two shifts leave words in the registers again.
    unsafe {
        asm!(
            without_interrupts!(
                "dsll32 {low}, {low}, 0",
                "dsrl32 {low}, {low}, 0",
                "dsll32 {high}, {high}, 0",
                "or {high}, {high}, {low}",
                "dmtc0 {high}, ${number}, {select}",
                "sll {low}, {low}, 0",
                "sll {high}, {high}, 0"
            ),
            low = inout(reg) value as u32 => _, high = inout(reg) (value >> 32) as u32 => _,
            status = out(reg) _, masked = out(reg) _,
            number = const NUMBER, select = const SELECT, options(nostack),
        );
    }
}

#[inline(always)]
pub fn barrier(barrier: Barrier) {
    // SAFETY: these only wait.
    unsafe {
        match barrier {
            Barrier::Complete => asm!(with_isa!("mips2", "sync"), options(nostack)),
            Barrier::Context => asm!(clear_hazards!(), options(nostack)),
        }
    }
}

/// Changes `word` from 0 to 1 with acquire ordering, and says whether it did.
#[inline(always)]
pub fn try_lock(word: &AtomicU32) -> bool {
    let taken: usize;
    // SAFETY: `word` is aligned and live, and `ll` with `sc` changes it atomically.
    unsafe {
        asm!(
            with_isa!(
                "mips2",
                "2: ll {held}, 0({word})",
                "bnez {held}, 3f",
                "addiu {taken}, $0, 0",
                "addiu {taken}, $0, 1",
                "sc {taken}, 0({word})",
                // A branch-likely, because early R10000s can let `sc` succeed wrongly when a
                // plain branch follows it.
                "beqzl {taken}, 2b",
                "nop",
                "sync",
                "3:"
            ),
            word = in(reg) word.as_ptr(), held = out(reg) _, taken = out(reg) taken,
            options(nostack),
        );
    }
    taken != 0
}

/// Stores 0 with release ordering.
#[inline(always)]
pub fn unlock(word: &AtomicU32) {
    // SAFETY: `word` is aligned and live, and an aligned `sw` is atomic.
    unsafe {
        asm!(with_isa!("mips2", "sync", "sw $0, 0({})"), in(reg) word.as_ptr(), options(nostack));
    }
}

/// Keeps the accesses before it ahead of those after it, as this CPU's handlers see them.
#[inline(always)]
pub fn in_order() {
    // Here LLVM turns even `compiler_fence` into a `sync`, which stalls for every store.
    // SAFETY: there is no instruction. The compiler must take it to touch any memory.
    unsafe { asm!("", options(nostack, preserves_flags)) }
}
