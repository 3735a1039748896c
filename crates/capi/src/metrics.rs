//! The metrics that a request has named.

use core::ffi::{c_char, c_int};
use core::fmt::Write;

use barepmu::Ratio;

use crate::arguments::checked;
use crate::benchmark::Benchmark;
use crate::buffer::Buffer;
use crate::counts::{Counts, quality_of};
use crate::error::status;
use crate::plan::request_of;
use crate::rotation::{Rotation, rotation_of};
use crate::status::{BAREPMU_NAME_TOO_LONG, BAREPMU_NO_SUCH_METRIC};
use crate::storage::stored;

/// Metric flag: `value` is set. The flag is missing if a divisor is zero, or an event was not
/// counted.
pub const BAREPMU_HAS_VALUE: u32 = 1;
/// Metric flag: `share` is set, as it is for the metrics of top-down.
pub const BAREPMU_HAS_SHARE: u32 = 2;

/// One metric's result.
#[repr(C)]
pub struct Metric {
    /// The metric's value in millionths, so a rate of 2% is 20000.
    value: u64,
    /// A top-down metric's share of the whole, in millionths. It equals `value` except on POWER,
    /// whose top-down values are cycles per instruction.
    share: u64,
    /// `BAREPMU_HAS_VALUE` and `BAREPMU_HAS_SHARE`. A figure that is not set is 0.
    flags: u32,
    /// The worst quality among the counts that it is computed from. With `BAREPMU_PARTIAL` the
    /// value may be too high or too low.
    quality: u32,
    reserved: [u32; 10],
    /// Its name, which ends with a zero: "ipc", or "ipc:u" if the request gave it levels.
    name: [c_char; 64],
}

/// # Safety
///
/// The contract.
#[inline(never)]
unsafe fn give(metric: &Option<barepmu::Metric>, place: *mut Metric) -> Result<(), c_int> {
    let place = checked(place)?;
    let metric = metric.as_ref().ok_or(BAREPMU_NO_SUCH_METRIC)?;
    // SAFETY: the contract, and the pointer has been checked.
    let mut name = unsafe {
        place.write(Metric {
            value: metric.value.map_or(0, Ratio::millionths),
            share: metric.share.map_or(0, Ratio::millionths),
            flags: metric.value.map_or(0, |_| BAREPMU_HAS_VALUE)
                | metric.share.map_or(0, |_| BAREPMU_HAS_SHARE),
            quality: quality_of(metric.quality),
            reserved: [0; 10],
            name: [0; 64],
        });
        let name = &mut (*place.as_ptr()).name;
        Buffer::new(name.as_mut_ptr(), name.len())?
    };
    (name.write_str(metric.name))
        .and_then(|()| metric.levels.map_or(Ok(()), |it| write!(name, "{it}")))
        .map_err(|_| BAREPMU_NAME_TOO_LONG)
}

/// Gives one of the metrics that the request has named. They are numbered from 0, and past the
/// last it returns `BAREPMU_NO_SUCH_METRIC`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_metric(
    counts: *const Counts,
    index: usize,
    metric: *mut Metric,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(&stored(counts)?.metrics().nth(index), metric) })
}

/// Gives the first metric that `name` spells, in any case. If `name` has levels, as "ipc:u" does,
/// they must be the metric's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_find_metric(
    counts: *const Counts,
    name: *const c_char,
    metric: *mut Metric,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(&stored(counts)?.metric(request_of(name)?), metric) })
}

/// Gives one of a rotation's metrics by its number, as `barepmu_counts_metric` does. If one plan
/// has all of the metric's events, it is computed from that plan's counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rotation_metric(
    rotation: *const Rotation,
    index: usize,
    metric: *mut Metric,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(&rotation_of(rotation)?.metrics().nth(index), metric) })
}

/// Gives one of a rotation's metrics by its name, as `barepmu_counts_find_metric` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_rotation_find_metric(
    rotation: *const Rotation,
    name: *const c_char,
    metric: *mut Metric,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(&rotation_of(rotation)?.metric(request_of(name)?), metric) })
}

/// Gives one of a benchmark's metrics by its number, as `barepmu_counts_metric` does. It is
/// computed from the medians of its events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_benchmark_metric(
    benchmark: *const Benchmark,
    index: usize,
    metric: *mut Metric,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(&stored(benchmark)?.metrics().nth(index), metric) })
}

/// Gives one of a benchmark's metrics by its name, as `barepmu_counts_find_metric` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_benchmark_find_metric(
    benchmark: *const Benchmark,
    name: *const c_char,
    metric: *mut Metric,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { give(&stored(benchmark)?.metric(request_of(name)?), metric) })
}
