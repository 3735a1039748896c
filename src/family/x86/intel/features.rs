//! What sets parts of one model apart. A claim replaces the model's usual features with what CPUID says.

use bitfield_struct::bitfield;

use crate::hal::{CounterSet, Identity, Range, low};

/// The id of the first model.
pub const FIRST_ID: u8 = crate::family::x86::FIRST_INTEL_ID;

/// The general counters, by their own numbers. No part has more than ten.
pub const GENERAL: CounterSet = CounterSet::span(0, 16);
/// The number of fixed counter 0.
pub const FIRST_FIXED: usize = 16;
pub const FIXED: CounterSet = CounterSet::span(FIRST_FIXED, 7);

/// The meaning of [`Identity::features`] in this family.
#[bitfield(u32)]
pub struct Features {
    /// The version of architectural performance monitoring, where 7 stands for any later one too.
    #[bits(3, into = low::u8::<3>)]
    pub version: u8,
    /// The bits that the general counters lack of 64, and the fixed ones.
    #[bits(5, into = low::u8::<5>)]
    pub general_missing_bits: u8,
    #[bits(5, into = low::u8::<5>)]
    pub fixed_missing_bits: u8,
    /// General counters can be written whole, and not only with 32 bits whose sign is extended.
    pub full_width_writes: bool,
    pub any_thread: bool,
    /// A select has UMask2 and EQ.
    pub wide_selects: bool,
    /// The model's extra MSRs exist. No CPUID bit announces them, and hypervisors have none.
    pub extra_msrs: bool,
    /// The core runs two threads, so some events leak into the sibling's counter.
    pub smt: bool,
    /// PERF_METRICS exists.
    pub metrics: bool,
    /// Bit n is set if CPUID says that architectural event n is absent.
    #[bits(13, into = low::u16::<13>)]
    pub absent: u16,
}

impl Features {
    pub const fn of(model: Identity) -> Self {
        Self::from_bits(model.features)
    }

    /// The values that `counter` takes, before any erratum on short periods. Without full-width writes
    /// a general counter is set by 32 bits whose sign is extended, which limits its period.
    #[inline(always)]
    pub const fn range(self, counter: usize) -> Range {
        let (missing_bits, is_set_whole) = match counter >= FIRST_FIXED {
            true => (self.fixed_missing_bits(), true),
            false => (self.general_missing_bits(), self.full_width_writes()),
        };
        let mask = u64::MAX >> missing_bits;
        Range {
            mask,
            alarm: 0,
            min_period: 2,
            max_period: if is_set_whole {
                mask >> 1
            } else {
                i32::MAX as u64
            },
            coarse: 0,
        }
    }
}
