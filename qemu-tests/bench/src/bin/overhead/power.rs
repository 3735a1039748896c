//! What the measurements need to know of QEMU's POWER9.

use barepmu::Register;

/// The time base runs at 512 MHz, and an instruction takes a nanosecond.
pub const TICKS_PER_MILLISECOND: u64 = 512_000;
/// It counts the cycles of `EVERY_KIND`.
pub const CYCLES: Register = Register::Spr(787);

/// Cycles and instructions, on each counter that has a selector. Linux's figure is for these.
pub const FOUR_EVENTS: &str = "r10002,r2001e,r30002,r4001e";
/// An event for each counter.
pub const EVERY_KIND: &str = "r1001e,r20002,r30002,r40002,r500fa,r600f4";
/// Plans of one to four events, and the position of one that counts cycles.
pub const SAMPLED: &[(&str, usize)] = &[
    ("cycles", 0),
    ("cycles,instructions", 0),
    ("r10002,r2001e,r30002", 1),
    ("r1001e,r20002,r30002,r40002", 0),
    (FOUR_EVENTS, 3),
];

#[cfg(target_arch = "powerpc64")]
core::arch::global_asm!(include_str!("power.s"), handler = sym super::take_sample);

/// Sends the counter interrupt to `take_sample`.
pub fn route_samples() {
    #[cfg(target_arch = "powerpc64")]
    // SAFETY: `power.s` is written for the performance monitor's vector.
    unsafe {
        unsafe extern "C" {
            fn sample_entry();
        }
        rig::machine::set_vector(0xf00, sample_entry);
    }
}
