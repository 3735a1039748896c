//! Every instruction that the library issues on RISC-V, for RV32 and RV64.
//!
//! A CSR's number is part of the instruction. Each single CSR has an arm of its own, which folds
//! away where the number is a constant, and each bank of 32 has a jump table.

use core::arch::{asm, naked_asm};
use core::sync::atomic::{Ordering, compiler_fence};

use super::{Barrier, Register};

const RV32: bool = cfg!(target_arch = "riscv32");

/// Calls `$access` with the CSR as a constant, or gives `None` if it is not listed.
macro_rules! single {
    ($access:ident $arguments:tt, $csr:expr) => {
        single!(@ $access $arguments, $csr,
            // Supervisor.
            0x104 0x106 0x120 0x144 0x150 0x151 0x152 0x155 0x156 0xda0
            // Machine.
            0x300 0x303 0x306 0x30a 0x30c 0x31a 0x31c 0x320 0x344 0xf11 0xf12 0xf13
            // T-Head's, and then Andes's.
            0x7ca 0x7cb 0x7cf 0x7d1 0x7d2 0x7d3 0x7d4 0x9c4 0x9c5 0xfc2
        )
    };
    (@ $access:ident $arguments:tt, $csr:expr, $($number:literal)+) => {
        match $csr {
            $($number => Some($access::<$number> $arguments),)+
            _ => None,
        }
    };
}

/// Reads `register`, or gives `None` if no instruction reaches it.
#[inline(always)]
pub unsafe fn read(register: Register) -> Option<u64> {
    // SAFETY: the caller promises the privilege, and that the hart has the CSR unless it is probed.
    unsafe {
        match register {
            Register::Ticks => Some(time()),
            Register::Csr(csr) => read_csr(csr).map(|value| value as u64),
            Register::CsrPair(csr) => read_pair(csr),
            Register::Probed { csr, machine } => probe(csr, machine),
            _ => None,
        }
    }
}

/// Writes `register`, or gives `None` if no instruction reaches it.
#[inline(always)]
pub unsafe fn write(register: Register, value: u64) -> Option<()> {
    // SAFETY: the caller promises the privilege, and that the hart has the CSR.
    unsafe {
        match register {
            Register::Csr(csr) => write_csr(csr, value as usize),
            Register::CsrPair(csr) => {
                if RV32 {
                    write_csr(high_half(csr), (value >> 32) as usize)?;
                }
                write_csr(csr, value as usize)
            }
            Register::CsrSet(csr) => single!(csrs(value as usize), csr),
            Register::CsrClear(csr) => single!(csrc(value as usize), csr),
            _ => None,
        }
    }
}

/// Calls the firmware, and gives its error and value. The last argument has 64 bits.
///
/// The base extension is how a kernel learns that there is firmware at all, so a call of it that
/// traps gives `None`.
#[inline(always)]
pub unsafe fn sbi(extension: u32, function: u8, arguments: &[u64]) -> Option<(i64, u64)> {
    let mut words = [0usize; 6];
    let high_half = arguments.last().filter(|_| RV32).map(|last| last >> 32);
    for (word, argument) in (words.iter_mut()).zip(arguments.iter().copied().chain(high_half)) {
        *word = argument as usize;
    }
    // SAFETY: the caller promises S-mode. Firmware changes no register but a0 and a1.
    unsafe {
        let guard = if extension == 0x10 {
            Some(supervisor::catch()?)
        } else {
            None
        };
        let (error, value): (isize, usize);
        asm!(
            "ecall",
            inlateout("a0") words[0] => error, inlateout("a1") words[1] => value,
            in("a2") words[2], in("a3") words[3], in("a4") words[4], in("a5") words[5],
            in("a6") usize::from(function), in("a7") extension as usize,
            options(nostack),
        );
        let trapped = guard.is_some_and(|saved| supervisor::release(&saved));
        (!trapped).then_some((error as i64, value as u64))
    }
}

/// A CSR access takes effect before the next instruction.
#[inline(always)]
pub fn barrier(_barrier: Barrier) {}

/// Keeps the accesses before it ahead of those after it, as this hart's handlers see them.
#[inline(always)]
pub fn in_order() {
    compiler_fence(Ordering::SeqCst);
}

/// The CSR that holds bits 63 to 32 of `csr` on RV32.
#[inline(always)]
const fn high_half(csr: u16) -> u16 {
    match csr {
        0x151 | 0x152 => csr | 0x4,
        0x30a | 0x30c => csr | 0x10,
        0x320..=0x33f => csr | 0x400,
        _ => csr | 0x80,
    }
}

#[inline(always)]
unsafe fn time() -> u64 {
    // SAFETY: the caller's promise.
    unsafe {
        if !RV32 {
            return csrr::<0xc01>() as u64;
        }
        loop {
            let (high, low) = (csrr::<0xc81>(), csrr::<0xc01>());
            if csrr::<0xc81>() == high {
                return (high as u64) << 32 | low as u64;
            }
        }
    }
}

/// Reads again if the low half has carried into the high one meanwhile.
#[inline(always)]
unsafe fn read_pair(csr: u16) -> Option<u64> {
    // SAFETY: the caller's promise.
    unsafe {
        if !RV32 {
            return Some(read_csr(csr)? as u64);
        }
        loop {
            let (high, low) = (read_csr(high_half(csr))?, read_csr(csr)?);
            if read_csr(high_half(csr))? == high {
                return Some((high as u64) << 32 | low as u64);
            }
        }
    }
}

#[inline(always)]
unsafe fn read_csr(csr: u16) -> Option<usize> {
    // SAFETY: the caller's promise.
    unsafe {
        match csr & !31 {
            0xb00 => Some(read_bank::<0xb00>(csr)),
            0xc00 => Some(read_bank::<0xc00>(csr)),
            0x320 => Some(read_bank::<0x320>(csr)),
            #[cfg(target_arch = "riscv32")]
            0xb80 => Some(read_bank::<0xb80>(csr)),
            #[cfg(target_arch = "riscv32")]
            0xc80 => Some(read_bank::<0xc80>(csr)),
            #[cfg(target_arch = "riscv32")]
            0x720 => Some(read_bank::<0x720>(csr)),
            _ => single!(csrr(), csr),
        }
    }
}

#[inline(always)]
unsafe fn write_csr(csr: u16, value: usize) -> Option<()> {
    // SAFETY: the caller's promise.
    unsafe {
        match csr & !31 {
            0xb00 => write_bank::<0xb00>(csr, value),
            0x320 => write_bank::<0x320>(csr, value),
            #[cfg(target_arch = "riscv32")]
            0xb80 => write_bank::<0xb80>(csr, value),
            #[cfg(target_arch = "riscv32")]
            0x720 => write_bank::<0x720>(csr, value),
            _ => single!(csrw(value), csr)?,
        }
    }
    Some(())
}

#[inline(never)]
unsafe fn probe(csr: u16, in_machine_mode: bool) -> Option<u64> {
    // SAFETY: the caller promises the mode, and a read that traps is skipped.
    unsafe {
        let saved = if in_machine_mode {
            machine::catch()
        } else {
            supervisor::catch()
        }?;
        let value = read_csr(csr);
        let trapped = match in_machine_mode {
            true => machine::release(&saved),
            false => supervisor::release(&saved),
        };
        value.filter(|_| !trapped).map(|value| value as u64)
    }
}

#[inline(always)]
unsafe fn csrr<const CSR: u16>() -> usize {
    let value;
    // SAFETY: the caller's promise.
    unsafe { asm!("csrr {}, {}", out(reg) value, const CSR, options(nostack)) };
    value
}

macro_rules! updates {
    ($($name:ident)+) => {$(
        #[inline(always)]
        unsafe fn $name<const CSR: u16>(value: usize) {
            // SAFETY: the caller's promise.
            unsafe {
                asm!(concat!(stringify!($name), " {}, {}"), const CSR, in(reg) value, options(nostack));
            }
        }
    )+};
}

updates!(csrw csrs csrc);

/// Makes a table with eight bytes for each CSR of a bank. An entry uses a0, and returns through t0,
/// the alternate link register, so that its caller saves nothing.
macro_rules! table {
    ($name:ident, $access:literal) => {
        #[unsafe(naked)]
        unsafe extern "C" fn $name<const BANK: u16>() {
            naked_asm!(
                ".option push",
                ".option norvc",
                ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
                $access,
                "jr t0",
                ".endr",
                ".option pop",
                bank = const BANK,
            )
        }
    };
}

table!(read_table, "csrr a0, {bank} + \\n");
table!(write_table, "csrw {bank} + \\n, a0");

/// Runs a table's entry for a CSR. The linker must not relax the `auipc` away.
macro_rules! enter {
    ($table:path, $csr:expr, $($a0:tt)+) => {
        asm!(
            ".option push",
            ".option norelax",
            "2: auipc t0, %pcrel_hi({table})",
            "add t0, t0, {entry}",
            "jalr t0, %pcrel_lo(2b)(t0)",
            ".option pop",
            table = sym $table, entry = in(reg) usize::from($csr % 32) * 8, out("t0") _, $($a0)+,
            options(nostack),
        )
    };
}

#[inline(always)]
unsafe fn read_bank<const BANK: u16>(csr: u16) -> usize {
    let value;
    // SAFETY: the caller's promise. The entry lies within the table.
    unsafe { enter!(read_table::<BANK>, csr, lateout("a0") value) };
    value
}

#[inline(always)]
unsafe fn write_bank<const BANK: u16>(csr: u16, value: usize) {
    // SAFETY: the caller's promise. The entry lies within the table.
    unsafe { enter!(write_table::<BANK>, csr, in("a0") value) };
}

/// What a trap changes on every hart, since a probe may run inside the kernel's own handler, and then
/// RV32's `mstatush`. The hypervisor extension's CSRs cannot be saved, as nothing tells that they exist.
struct TrapState([usize; 6], usize);

/// Makes the pair of functions between which a mode's traps are skipped.
macro_rules! trap_catcher {
    ($mode:ident, $x:literal, $interrupt_enable:literal, double_trap: $double_trap:literal) => {
        mod $mode {
            use super::{RV32, TrapState, asm};

            /// While this bit of the status is set, as MDT is from reset, a trap is fatal.
            const DOUBLE_TRAP: u64 = 1 << $double_trap;
            /// It lies in `mstatush`, which older harts lack.
            const IN_HIGH_HALF: bool = RV32 && $double_trap >= 32;

            /// Masks interrupts, and points the trap vector at a stub that skips four bytes and leaves
            /// the scratch CSR nonzero. It gives `None` on a hart whose vector is fixed.
            #[inline(never)]
            pub unsafe fn catch() -> Option<TrapState> {
                let (mut saved, stub, vector): ([usize; 6], usize, usize);
                saved = [0; 6];
                // SAFETY: the caller promises the mode, and calls `release`.
                unsafe {
                    asm!(
                        concat!("csrrci {0}, ", $x, "status, ", $interrupt_enable),
                        "lla {stub}, 2f",
                        concat!("csrrw {1}, ", $x, "tvec, {stub}"),
                        concat!("csrr {vector}, ", $x, "tvec"),
                        concat!("csrrw {2}, ", $x, "scratch, zero"),
                        concat!("csrr {3}, ", $x, "epc"),
                        concat!("csrr {4}, ", $x, "cause"),
                        concat!("csrr {5}, ", $x, "tval"),
                        "j 3f",
                        // Some cores keep only the vector's bits from 8 up.
                        ".balign 256",
                        concat!("2: csrrw t0, ", $x, "scratch, t0"),
                        concat!("csrr t0, ", $x, "epc"),
                        "addi t0, t0, 4",
                        concat!("csrw ", $x, "epc, t0"),
                        concat!("csrrw t0, ", $x, "scratch, t0"),
                        concat!($x, "ret"),
                        "3:",
                        out(reg) saved[0], out(reg) saved[1], out(reg) saved[2],
                        out(reg) saved[3], out(reg) saved[4], out(reg) saved[5],
                        stub = out(reg) stub, vector = out(reg) vector,
                        options(nostack),
                    );
                    // The low bits are the mode, and exceptions go to the base in every one.
                    if vector & !3 != stub {
                        restore(&saved);
                        return None;
                    }
                    let mut high = 0;
                    if IN_HIGH_HALF {
                        asm!(
                            "csrrc {high}, 0x310, {bit}",
                            "csrw mscratch, zero",
                            high = inout(reg) high, bit = in(reg) (DOUBLE_TRAP >> 32) as usize,
                            options(nostack),
                        );
                    } else {
                        asm!(concat!("csrc ", $x, "status, {}"), in(reg) DOUBLE_TRAP as usize, options(nostack));
                    }
                    Some(TrapState(saved, high))
                }
            }

            /// Undoes `catch`, and says whether there was a trap.
            #[inline(always)]
            pub unsafe fn release(TrapState(saved, high): &TrapState) -> bool {
                let scratch: usize;
                // SAFETY: the caller has called `catch`, whose stub skips a write that traps.
                unsafe {
                    asm!(concat!("csrr {}, ", $x, "scratch"), out(reg) scratch, options(nostack));
                    if IN_HIGH_HALF {
                        asm!("csrw 0x310, {}", in(reg) *high, options(nostack));
                    }
                    restore(saved);
                }
                scratch != 0
            }

            #[inline(always)]
            unsafe fn restore(saved: &[usize; 6]) {
                // SAFETY: these are the values that `catch` found.
                unsafe {
                    asm!(
                        concat!("csrw ", $x, "tval, {5}"),
                        concat!("csrw ", $x, "cause, {4}"),
                        concat!("csrw ", $x, "epc, {3}"),
                        concat!("csrw ", $x, "scratch, {2}"),
                        concat!("csrw ", $x, "tvec, {1}"),
                        concat!("csrw ", $x, "status, {0}"),
                        in(reg) saved[0], in(reg) saved[1], in(reg) saved[2],
                        in(reg) saved[3], in(reg) saved[4], in(reg) saved[5],
                        options(nostack),
                    );
                }
            }
        }
    };
}

trap_catcher!(machine, "m", 8, double_trap: 42);
trap_catcher!(supervisor, "s", 2, double_trap: 24);
