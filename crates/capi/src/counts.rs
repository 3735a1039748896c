//! What was counted.

use core::ffi::c_int;

use barepmu::Quality;

use crate::arguments::{checked, optional};
use crate::error::{brief, status};
use crate::status::{BAREPMU_NO_SUCH_EVENT, BAREPMU_NOT_COUNTED};
use crate::storage::{Kind, Slot, stored};

/// Quality: every occurrence of the event was counted.
pub const BAREPMU_EXACT: u32 = 0;
/// Quality: the event was counted for only a part of the time, and the value is an estimate for all
/// of it.
pub const BAREPMU_SCALED: u32 = 1;
/// Quality: an unknown part went uncounted, so the value is a lower bound.
pub const BAREPMU_PARTIAL: u32 = 2;
/// Quality of a metric: one of its events was not counted.
pub const BAREPMU_MISSING: u32 = 3;

pub(crate) fn quality_of(quality: Quality) -> u32 {
    match quality {
        Quality::Exact => BAREPMU_EXACT,
        Quality::Scaled { .. } => BAREPMU_SCALED,
        Quality::NotCounted => BAREPMU_MISSING,
        _ => BAREPMU_PARTIAL,
    }
}

pub(crate) fn quality(exact: bool) -> u32 {
    if exact {
        BAREPMU_EXACT
    } else {
        BAREPMU_PARTIAL
    }
}

/// A 64-bit count for each event of a plan. After a call that failed to fill it, it holds
/// nothing. It may be copied.
#[repr(C)]
pub struct Counts {
    opaque: [u64; 128],
}

impl Kind for Counts {
    type Value = barepmu::Counts;
    const TAG: [u8; 4] = *b"bpCs";
}

/// Gives one event's count, or `BAREPMU_NOT_COUNTED` if it never had a counter. `quality` is
/// optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_get(
    counts: *const Counts,
    event: usize,
    value: *mut u64,
    quality: *mut u32,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let (value, quality) = (checked(value)?, optional(quality, checked)?);
        let count = stored(counts)?.get(event).ok_or(BAREPMU_NO_SUCH_EVENT)?;
        value.write(count.value().ok_or(BAREPMU_NOT_COUNTED)?);
        if let Some(quality) = quality {
            quality.write(quality_of(count.quality));
        }
        Ok(())
    })
}

/// Gives the clock's ticks, if the counts were taken after `barepmu_claim_ticks`. Otherwise it
/// returns `BAREPMU_NOT_COUNTED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_ticks(counts: *const Counts, ticks: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(ticks)?.write(stored(counts)?.ticks().ok_or(BAREPMU_NOT_COUNTED)?);
        Ok(())
    })
}

/// Adds `more`, counts of the same events such as another CPU's, to `sum`. If it fails, `sum` is
/// as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_counts_add(sum: *mut Counts, more: *const Counts) -> c_int {
    // SAFETY: the contract. The two may be one, so the sum is made aside.
    status(|| unsafe {
        let mut total = *stored(sum)?;
        brief(total.add(stored(more)?))?;
        Slot::at(sum).map(|slot| slot.put(total))
    })
}
