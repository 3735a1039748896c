//! The local APIC: the timer, and an NMI to ourselves.

use volatile_register::WO;

use super::TIMER_VECTOR;

/// The address of the local APIC's registers.
pub const APIC_BASE: usize = 0xfee0_0000;

const END_OF_INTERRUPT: usize = 0xb0;
const SPURIOUS: usize = 0xf0;
const COMMAND: usize = 0x300;
const TIMER_ENTRY: usize = 0x320;
const TIMER_COUNT: usize = 0x380;
const TIMER_DIVIDER: usize = 0x3e0;

fn write(offset: usize, value: u32) {
    // SAFETY: the APIC is mapped there, and none of these registers affects memory.
    unsafe { (*((APIC_BASE + offset) as *const WO<u32>)).write(value) }
}

pub(super) fn init() {
    const ENABLED: u32 = 0x1ff;
    const UNDIVIDED: u32 = 0b1011;
    write(SPURIOUS, ENABLED);
    write(TIMER_DIVIDER, UNDIVIDED);
    write(TIMER_ENTRY, TIMER_VECTOR.into());
}

/// Sets the timer, which runs at 1 GHz, for one shot. Zero stops it.
pub(crate) fn arm_timer(nanoseconds: u32) {
    write(TIMER_COUNT, nanoseconds);
}

/// Lets the APIC deliver its next interrupt, for a handler set with `set_vector`.
pub fn end_of_interrupt() {
    write(END_OF_INTERRUPT, 0);
}

/// An NMI is an edge, so there is nothing to lower.
pub(crate) fn set_counter_interrupt(raised: bool) {
    const NMI_TO_CPU_0: u32 = 0x4400;
    if raised {
        write(COMMAND, NMI_TO_CPU_0);
    }
}
