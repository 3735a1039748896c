//! Testing the counters on code of a known length.

use core::ffi::{c_int, c_void};

use crate::arguments::{checked, optional};
use crate::claim::{Cpu, pmu};
use crate::console::{Console, WriteFn, written};
use crate::error::status;

/// Self-test flag: an interrupt reached `barepmu_overflow` or `barepmu_sample` during the test.
pub const BAREPMU_SAW_OVERFLOW: u32 = 1;
/// Self-test flag: the kernel called `barepmu_tick` during the test.
pub const BAREPMU_SAW_TICK: u32 = 2;

/// What the self-test found.
#[repr(C)]
pub struct SelfTest {
    /// The number of checks that passed. One of them tests the clock, so this can be above 0 on a
    /// CPU with no counters.
    passed: u32,
    /// The number of checks that failed.
    failed: u32,
    /// The number of checks that could not be made.
    skipped: u32,
    /// Which of the kernel's hooks the test saw: `BAREPMU_SAW_OVERFLOW` and `BAREPMU_SAW_TICK`.
    hooks: u32,
    reserved: [usize; 4],
}

/// Tests the counters that `cpu` has claimed, and prints a verdict for counting, filters, overflow
/// and each counter. Call it with interrupts on and nothing being counted. It raises the overflow
/// interrupt only after a claim with `BAREPMU_OVERFLOW_INTERRUPT`. Checks that fail are no error:
/// `summary`, which is optional, counts them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_self_test(
    cpu: *mut Cpu,
    summary: *mut SelfTest,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let (pmu, summary) = (pmu(cpu)?, optional(summary, checked)?);
        let found = written(pmu.self_test(&mut Console::new(write, context)?))?;
        if let Some(summary) = summary {
            summary.write(SelfTest {
                passed: found.passed,
                failed: found.failed,
                skipped: found.skipped,
                hooks: u32::from(found.overflow_hook) * BAREPMU_SAW_OVERFLOW
                    + u32::from(found.tick_hook) * BAREPMU_SAW_TICK,
                reserved: [0; 4],
            });
        }
        Ok(())
    })
}
