//! The kernel's mode, which no register tells.

mod status;

#[cfg(all(feature = "riscv-machine", feature = "riscv-supervisor"))]
compile_error!(
    "a kernel runs in one mode: choose `riscv-machine` or `riscv-supervisor`, and not both"
);

const MACHINE: bool = cfg!(feature = "riscv-machine")
    || cfg!(target_arch = "riscv32") && !cfg!(feature = "riscv-supervisor");

/// Masks interrupts, and says whether they were unmasked.
pub fn mask() -> bool {
    status::mask::<MACHINE>()
}

/// # Safety
///
/// No critical section may be open.
pub unsafe fn unmask() {
    // SAFETY: the caller's promise.
    unsafe { status::unmask::<MACHINE>() }
}
