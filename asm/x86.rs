//! Every x86 instruction that the library issues, for 64-bit and 32-bit kernels.
//!
//! No block that touches a counter is marked `nomem`, so the compiler cannot move a measured
//! region's loads and stores across it.

use core::arch::asm;
use core::sync::atomic::{Ordering, compiler_fence};

use super::{Barrier, Register};

/// Reads `register`, or gives `None` if no instruction reaches it.
///
/// # Safety
///
/// The CPU must have the register, and allow the access at this privilege level.
#[inline(always)]
pub unsafe fn read(register: Register) -> Option<u64> {
    let (low, high): (u32, u32);
    // SAFETY: the caller's promise. These instructions change only their outputs.
    unsafe {
        match register {
            Register::Msr(address) => asm!(
                "rdmsr", in("ecx") address, out("eax") low, out("edx") high,
                options(nostack, preserves_flags),
            ),
            Register::Pmc(index) => asm!(
                "rdpmc", in("ecx") index, out("eax") low, out("edx") high,
                options(nostack, preserves_flags),
            ),
            // A K7 has no `lfence`, which keeps `rdtsc` from overtaking the measured code.
            Register::Ticks if cfg!(target_arch = "x86") => asm!(
                "rdtsc", out("eax") low, out("edx") high, options(nostack, preserves_flags),
            ),
            Register::Ticks => asm!(
                "lfence", "rdtsc", out("eax") low, out("edx") high,
                options(nostack, preserves_flags),
            ),
            Register::Cpuid { leaf, word } => {
                return cpuid(leaf, 0, word);
            }
            Register::CpuidSubleaf {
                leaf,
                subleaf,
                word,
            } => return cpuid(leaf, subleaf.into(), word),
            Register::Control(4) => {
                let value: usize;
                asm!("mov {}, cr4", out(reg) value, options(nostack));
                return Some(value as u64);
            }
            _ => return None,
        }
    }
    Some(u64::from(high) << 32 | u64::from(low))
}

/// Writes `register`, or gives `None` if no instruction reaches it.
///
/// # Safety
///
/// As for [`read`], and the value must not break what the kernel relies on.
#[inline(always)]
pub unsafe fn write(register: Register, value: u64) -> Option<()> {
    // SAFETY: the caller's promise.
    unsafe {
        match register {
            Register::Msr(address) => asm!(
                "wrmsr", in("ecx") address, in("eax") value as u32, in("edx") (value >> 32) as u32,
                options(nostack, preserves_flags),
            ),
            Register::Control(4) => asm!("mov cr4, {}", in(reg) value as usize, options(nostack)),
            _ => return None,
        }
    }
    Some(())
}

/// One of EAX, EBX, ECX and EDX.
#[inline(always)]
fn cpuid(leaf: u32, subleaf: u32, word: u8) -> Option<u64> {
    let (eax, ebx, ecx, edx): (u32, u32, u32, u32);
    // SAFETY: every CPU that Rust targets has `cpuid`. On x86-64 the compiler reserves RBX,
    // which the exchange gives back.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!(
            "mov {0:r}, rbx", "cpuid", "xchg {0:r}, rbx",
            out(reg) ebx, inout("eax") leaf => eax, inout("ecx") subleaf => ecx, out("edx") edx,
            options(nostack, preserves_flags),
        );
        #[cfg(target_arch = "x86")]
        asm!(
            "cpuid",
            out("ebx") ebx, inout("eax") leaf => eax, inout("ecx") subleaf => ecx, out("edx") edx,
            options(nostack, preserves_flags),
        );
    }
    [eax, ebx, ecx, edx]
        .get(usize::from(word))
        .map(|&word| word.into())
}

/// `wrmsr` serializes, so only the compiler needs holding back.
#[inline(always)]
pub fn barrier(_barrier: Barrier) {
    compiler_fence(Ordering::SeqCst);
}

/// Keeps the accesses before it ahead of those after it, as this CPU's handlers see them.
#[inline(always)]
pub fn in_order() {
    compiler_fence(Ordering::SeqCst);
}

/// The RBP (or EBP) of the code that an `x86-interrupt` handler interrupted, which the handler
/// is not given. Pass it to [`Stack::frame_pointers`](crate::sample::Stack::frame_pointers).
///
/// Where the handler plainly has no frame pointer this gives 0, and `barepmu report` says why
/// the stacks are empty.
///
/// # Safety
///
/// Call it in the handler's own body, not in a function or closure that the handler calls, and
/// build the handler with `-C force-frame-pointers=yes`.
#[inline(always)]
pub unsafe fn interrupted_frame_pointer() -> usize {
    /// More than a handler's frame takes, even without optimisation.
    const LARGEST_FRAME: usize = 4096;

    let (frame, top): (usize, usize);
    // SAFETY: the instructions only copy registers.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!(
            "mov rax, rbp", "mov rcx, rsp", out("rax") frame, out("rcx") top,
            options(nomem, nostack, preserves_flags),
        );
        #[cfg(target_arch = "x86")]
        asm!(
            "mov eax, ebp", "mov ecx, esp", out("eax") frame, out("ecx") top,
            options(nomem, nostack, preserves_flags),
        );
    }
    if frame.wrapping_sub(top) > LARGEST_FRAME {
        return 0;
    }
    // SAFETY: the caller promises a prologue, which pushed the interrupted value and pointed
    // the register at it.
    unsafe { core::ptr::with_exposed_provenance::<usize>(frame).read_volatile() }
}
