//! Masking, in whichever mode the hart runs.
//!
//! `barepmu-critical-section` is built for one mode, so the rig takes its instructions from its
//! source and chooses between them at run time.

#[path = "../../../../../crates/critical-section/src/riscv/status.rs"]
mod status;

use super::traps::{MIE, SIE};
use super::{Mode, mode};

struct EitherMode;

critical_section::set_impl!(EitherMode);

// SAFETY: as for `barepmu-critical-section`, whose only user on two harts here is barepmu.
unsafe impl critical_section::Impl for EitherMode {
    unsafe fn acquire() -> bool {
        mask()
    }

    unsafe fn release(were_unmasked: bool) {
        if were_unmasked {
            set_interrupts(true);
        }
    }
}

#[inline(always)]
fn mask() -> bool {
    match mode() {
        Mode::Machine => status::mask::<true>(),
        _ => status::mask::<false>(),
    }
}

#[inline(always)]
pub(crate) fn set_interrupts(enabled: bool) {
    // SAFETY: the callers unmask only outside critical sections.
    unsafe {
        match (enabled, mode()) {
            (false, _) => _ = mask(),
            (true, Mode::Machine) => status::unmask::<true>(),
            (true, _) => status::unmask::<false>(),
        }
    }
}

pub(crate) fn interrupts_enabled() -> bool {
    match mode() {
        Mode::Machine => csr!("mstatus") & MIE != 0,
        _ => csr!("sstatus") & SIE != 0,
    }
}
