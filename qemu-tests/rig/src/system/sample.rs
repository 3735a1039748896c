//! The interrupted state, as the profiler takes it.

use barepmu::sample::{Interrupted, Stack};

/// The address and link register of `state`, and its call stack where the machine can walk one.
#[inline(always)]
pub fn with_stack(state: &crate::Interrupted) -> Interrupted {
    let link = state.link_register().unwrap_or(0);
    let interrupted = Interrupted::at(state.pc() as u64).link(link as u64);
    let (top, bounds) = (state.stack_pointer(), super::boot_stack());
    if cfg!(any(target_arch = "mips", target_arch = "mips64")) {
        interrupted
    } else if cfg!(target_arch = "powerpc64") {
        // SAFETY: all of the boot stack is mapped.
        interrupted.stack(unsafe { Stack::back_chain(top, bounds) })
    } else if cfg!(any(target_arch = "riscv32", target_arch = "riscv64")) {
        // SAFETY: likewise.
        interrupted.stack(unsafe { Stack::riscv_frame_pointers(state.frame_pointer(), bounds) })
    } else if cfg!(target_arch = "aarch64") {
        // SAFETY: likewise.
        interrupted.stack(unsafe { Stack::frame_records(state.frame_pointer(), bounds) })
    } else {
        // SAFETY: likewise.
        interrupted.stack(unsafe { Stack::frame_pointers(state.frame_pointer(), top, bounds) })
    }
}
