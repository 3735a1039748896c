//! What a pseries guest owes its hypervisor before it counts.
//!
//! The hypervisor keeps a guest's counters only if it is asked to. The library makes no
//! hypercall and does not know where the kernel keeps its virtual processor area, so each CPU
//! calls [`keep_counters`] before it claims them.

use core::sync::atomic::{AtomicU8, Ordering};

/// The offset of the byte `pmcregs_in_use` in a virtual processor area.
pub const PMCREGS_IN_USE: usize = 0xbb;

const H_PERFMON: u64 = 0x7c;
const H_PERFMON_ENABLE: u64 = 1 << 63;

/// Asks the hypervisor to enable this CPU's counters and to preserve them across dispatches.
///
/// `in_use` is the byte at [`PMCREGS_IN_USE`] of the CPU's registered virtual processor area;
/// store 0 there once the counters are released. `hypercall` gets the values for r3, r4 and r5,
/// and its result is passed on.
///
/// ```
/// use core::sync::atomic::{AtomicU8, Ordering};
///
/// let in_use = AtomicU8::new(0);
/// let call = barepmu::power::pseries::keep_counters(&in_use, |r3, r4, r5| [r3, r4, r5]);
/// assert_eq!(call, [0x7c, 1 << 63, 0]);
/// assert_eq!(in_use.load(Ordering::Relaxed), 1);
/// ```
pub fn keep_counters<T>(in_use: &AtomicU8, hypercall: impl FnOnce(u64, u64, u64) -> T) -> T {
    in_use.store(1, Ordering::SeqCst);
    hypercall(H_PERFMON, H_PERFMON_ENABLE, 0)
}
