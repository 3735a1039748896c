//! What the measurements need to know of QEMU's RV64.

use barepmu::Register;

/// The clock runs at 10 MHz, and an instruction takes a nanosecond.
pub const TICKS_PER_MILLISECOND: u64 = 10_000;
/// It counts the cycles of `EVERY_KIND`.
pub const CYCLES: Register = Register::Csr(0xc00);

/// Two on the fixed counters, and two on programmable ones.
pub const FOUR_EVENTS: &str = "cycles,instructions,DTLB_READ_MISS,ITLB_READ_MISS";
/// An event for each kind of hardware counter.
pub const EVERY_KIND: &str = FOUR_EVENTS;
/// Plans of one to four events, and the position of one that counts cycles.
pub const SAMPLED: &[(&str, usize)] = &[
    ("cycles", 0),
    ("cycles,instructions", 0),
    (FOUR_EVENTS, 0),
    ("DTLB_READ_MISS,ITLB_READ_MISS,instructions,cycles", 3),
];

#[cfg(target_arch = "riscv64")]
core::arch::global_asm!(include_str!("riscv.s"), handler = sym super::take_sample);

/// Sends the counter interrupt to `take_sample`. The timer is stopped, so no other trap comes.
pub fn route_samples() {
    unsafe extern "C" {
        fn machine_sample_entry();
        fn supervisor_sample_entry();
    }
    let entry = match rig::offers("machine") {
        true => machine_sample_entry,
        false => supervisor_sample_entry,
    };
    // SAFETY: `riscv.s` has written it for the run's mode.
    unsafe { rig::machine::set_vector(entry) };
}
