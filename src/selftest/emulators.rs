//! The two known faults of QEMU's. A check that meets one is skipped, and says what it saw.

use super::rig::Rig;
use crate::hal::Registers;
use crate::plan::Model;

/// Whether a count of `expected` instructions in calls is as low as QEMU's POWER makes it.
pub fn drops_returns<R: Registers>(count: u64, expected: u64) -> bool {
    Model::<R::Family>::FAMILY == "power" && (1..expected / 2).contains(&count)
}

/// The emulator that this CPU has shown itself to be, if that ignores the privilege filters.
pub fn ignoring_filters<R: Registers>(rig: &Rig<'_, R>) -> Option<&'static str> {
    if rig.drops_returns {
        Some("QEMU's POWER")
    } else if cfg!(target_arch = "riscv32") && rig.model().id() == "qemu-virt" {
        Some("QEMU's RV32")
    } else {
        None
    }
}
