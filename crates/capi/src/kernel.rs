//! What the library needs from the kernel that links it.

unsafe extern "C" {
    /// The kernel defines this. It masks this CPU's interrupts, and returns what
    /// `barepmu_restore_interrupts` needs to undo that. Pairs of the two nest.
    fn barepmu_mask_interrupts() -> usize;

    /// The kernel defines this. It is given what the matching `barepmu_mask_interrupts` returned.
    fn barepmu_restore_interrupts(state: usize);
}

struct KernelMask;

critical_section::set_impl!(KernelMask);

// SAFETY: the only user inside the archive is barepmu, which needs no more than masking: it
// takes a lock of its own against other CPUs.
unsafe impl critical_section::Impl for KernelMask {
    unsafe fn acquire() -> usize {
        // SAFETY: the kernel defines it as the header declares it.
        unsafe { barepmu_mask_interrupts() }
    }

    unsafe fn release(state: usize) {
        // SAFETY: likewise, and `state` is from the matching call.
        unsafe { barepmu_restore_interrupts(state) }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Nothing defines it, so an archive that can panic does not link.
        safe fn barepmu_must_not_panic() -> !;
    }
    barepmu_must_not_panic()
}
