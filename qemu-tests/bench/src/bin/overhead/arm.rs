//! What the measurements need to know of QEMU's Cortex-A53, at EL1 with a GICv2.

use barepmu::Register;

/// The clock runs at 62.5 MHz, and an instruction takes a nanosecond.
pub const TICKS_PER_MILLISECOND: u64 = 62_500;
/// PMCCNTR, which counts the cycles of `EVERY_KIND`.
pub const CYCLES: Register = Register::System(0xdce8);

/// One on the cycle counter, and three on event counters.
pub const FOUR_EVENTS: &str = "cycles,instructions,instructions,SW_INCR";
/// An event for each kind of hardware counter.
pub const EVERY_KIND: &str = FOUR_EVENTS;
/// Plans of one to four events, and the position of one that counts cycles. QEMU is late with the
/// overflow of any counter but the cycle counter.
pub const SAMPLED: &[(&str, usize)] = &[
    ("cycles", 0),
    ("cycles,instructions", 0),
    (FOUR_EVENTS, 0),
    ("instructions,instructions,SW_INCR,cycles", 3),
];

core::arch::global_asm!(include_str!("arm.s"), handler = sym super::take_sample);

/// Sends the counter interrupt to `take_sample`. The timer is stopped, so no other exception comes.
pub fn route_samples() {
    unsafe extern "C" {
        fn sample_vectors();
    }
    // SAFETY: `arm.s` has written it for EL1.
    unsafe { rig::machine::set_vectors(sample_vectors) };
}
