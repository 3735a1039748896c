//! The implementation, above each architecture's `mask` and `unmask`.

// No `asm!` there is `nomem`, so the compiler keeps memory accesses inside the section.
#[cfg_attr(target_arch = "powerpc64", path = "power.rs")]
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "x86.rs")]
#[cfg_attr(any(target_arch = "mips", target_arch = "mips64"), path = "mips.rs")]
#[cfg_attr(
    any(target_arch = "riscv32", target_arch = "riscv64"),
    path = "riscv/mod.rs"
)]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod interrupts;

struct MaskInterrupts;

critical_section::set_impl!(MaskInterrupts);

// SAFETY: nothing else runs on this CPU inside a section, and only the outermost section
// unmasks. The crate's documentation states what a kernel with several CPUs must add.
unsafe impl critical_section::Impl for MaskInterrupts {
    unsafe fn acquire() -> bool {
        interrupts::mask()
    }

    unsafe fn release(were_unmasked: bool) {
        if were_unmasked {
            // SAFETY: they were unmasked when the matching `acquire` ran.
            unsafe { interrupts::unmask() }
        }
    }
}
