//! Repeating a function, for the spread of its counts.

use core::ffi::{c_int, c_void};
use core::{ptr, slice};

use crate::arguments::checked;
use crate::claim::{Cpu, pmu};
use crate::console::{Console, WriteFn};
use crate::counting::WorkFn;
use crate::counts::quality;
use crate::error::{Error, detailed, status};
use crate::plan::Plan;
use crate::status::{BAREPMU_NO_SUCH_EVENT, BAREPMU_NOT_COUNTED, BAREPMU_NULL_POINTER};
use crate::storage::{Kind, Slot, stored};

/// The result of `barepmu_benchmark`. It refers to that call's scratch, which must stay as it is
/// while this is used. After a call that failed to fill it, it holds nothing. It may be copied.
#[repr(C)]
pub struct Benchmark {
    opaque: [u64; 128],
}

impl Kind for Benchmark {
    type Value = barepmu::Benchmark<'static>;
    const TAG: [u8; 4] = *b"bpBe";
}

/// The least, median and greatest count of one event over a benchmark's runs. The overhead has been
/// subtracted from each, and a count that would go below zero is zero.
#[repr(C)]
pub struct Spread {
    min: u64,
    /// With an even number of runs, this is the lower of the two middle counts.
    median: u64,
    max: u64,
    /// The least that a run with no work counted. The call of `work` and its return are not part of
    /// it, and so stay in the other figures.
    overhead: u64,
    /// `BAREPMU_EXACT`, or `BAREPMU_PARTIAL` if the counter may have wrapped unseen.
    quality: u32,
    reserved: [u32; 7],
}

/// Measures `runs` calls of `work(context)` one by one, and the library's own overhead. The counts
/// are kept in `scratch`, an array of `words` elements, which must be at least the number of events
/// times `runs + 1`. `error` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_benchmark(
    cpu: *mut Cpu,
    plan: *const Plan,
    runs: usize,
    scratch: *mut u64,
    words: usize,
    work: WorkFn,
    context: *mut c_void,
    benchmark: *mut Benchmark,
    error: *mut Error,
) -> c_int {
    const MOST_WORDS: usize = isize::MAX as usize / size_of::<u64>();

    // SAFETY: the contract, and the promise that the scratch stays while the result is used.
    unsafe {
        detailed(error, || {
            let slot = Slot::output(benchmark)?;
            // A copy, since `work` may release the counters and claim them again.
            let pmu = *pmu(cpu)?;
            let work = work.ok_or(BAREPMU_NULL_POINTER)?;
            let scratch = checked(scratch)?.as_ptr();
            let scratch = slice::from_raw_parts_mut(scratch, words.min(MOST_WORDS));
            // A result that is moved out would take its room on the stack twice.
            match &pmu.benchmark(stored(plan)?, runs, scratch, || work(context)) {
                Ok(result) => slot.try_fill(|place| {
                    ptr::copy_nonoverlapping(result, place.as_mut_ptr(), 1);
                    Ok(())
                }),
                Err(error) => Err((*error).into()),
            }
        })
    }
}

/// Gives one event's spread, or `BAREPMU_NOT_COUNTED` unless it was counted in every run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_benchmark_get(
    benchmark: *const Benchmark,
    event: usize,
    spread: *mut Spread,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let found = stored(benchmark)?.iter().nth(event);
        give(found.ok_or(BAREPMU_NO_SUCH_EVENT)?.1, spread)
    })
}

/// Gives the spread of the clock's ticks, if the benchmark ran after `barepmu_claim_ticks`.
/// Otherwise it returns `BAREPMU_NOT_COUNTED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_benchmark_ticks(
    benchmark: *const Benchmark,
    spread: *mut Spread,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(stored(benchmark)?.ticks(), spread) })
}

/// # Safety
///
/// The contract.
unsafe fn give(spread: Option<barepmu::Spread>, place: *mut Spread) -> Result<(), c_int> {
    let (place, spread) = (checked(place)?, spread.ok_or(BAREPMU_NOT_COUNTED)?);
    // SAFETY: the contract, and the pointer has been checked.
    unsafe {
        place.write(Spread {
            min: spread.min,
            median: spread.median,
            max: spread.max,
            overhead: spread.overhead,
            quality: quality(spread.exact),
            reserved: [0; 7],
        });
    }
    Ok(())
}

/// Prints each event's least, median and greatest count, and the overhead that was taken off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_benchmark(
    benchmark: *const Benchmark,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(stored(benchmark)?) })
}
