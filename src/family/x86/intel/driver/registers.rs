//! The MSRs, and the bits that the driver uses.

use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use crate::family::x86::intel::select::Select;
use crate::hal::CounterSet;
use crate::hal::Register::{self, Msr};

pub const CAPABILITIES: Register = Msr(0x345);
pub const FIXED_CONTROL: Register = Msr(0x38d);
pub const GLOBAL_STATUS: Register = Msr(0x38e);
pub const GLOBAL_CONTROL: Register = Msr(0x38f);
pub const STATUS_RESET: Register = Msr(0x390);

/// In IA32_PERF_CAPABILITIES.
pub const FULL_WIDTH_WRITES: u64 = 1 << 13;
pub const PERF_METRICS: u64 = 1 << 15;
/// In the status: an interrupt has frozen the branch records or the counters, or something has changed.
pub const NOTICES: u64 = 1 << 58 | 1 << 59 | 1 << 63;

/// From this version the registers of each counter lie together.
const ALIASES: u8 = 6;

#[inline(always)]
pub fn select(features: Features, counter: usize) -> Register {
    let number = counter as u32 % 16;
    Msr(if features.version() >= ALIASES {
        0x1901 + 4 * number
    } else {
        0x186 + number
    })
}

/// The address at which as much of a count can be written as the part allows.
#[inline(always)]
pub fn count(features: Features, counter: usize) -> Register {
    let number = counter as u32 % 16;
    Msr(
        match (counter >= FIRST_FIXED, features.version() >= ALIASES) {
            (true, true) => 0x1980 + 4 * number,
            (true, false) => 0x309 + number,
            (false, true) => 0x1900 + 4 * number,
            (false, false) if features.full_width_writes() => 0x4c1 + number,
            (false, false) => 0xc1 + number,
        },
    )
}

#[inline(always)]
pub fn rdpmc(counter: usize) -> Register {
    Register::Pmc(rdpmc_index(counter))
}

/// Bit 30 of the index picks the fixed counters.
#[inline(always)]
pub fn rdpmc_index(counter: usize) -> u32 {
    let counter = counter as u32;
    ((counter & 16) << 26) | (counter % 16)
}

/// The bits of `counters` in the global registers.
#[inline(always)]
pub fn bits(counters: CounterSet) -> u64 {
    u64::from((counters & GENERAL).0) | u64::from(counters.0 >> FIRST_FIXED) << 32
}

/// Undoes [`bits`], and drops those that are no counter's.
#[inline(always)]
pub fn counters(bits: u64) -> CounterSet {
    CounterSet(bits as u32) & GENERAL | CounterSet(((bits >> 32) as u32) << FIRST_FIXED) & FIXED
}

/// The four bits of a fixed counter in its control register, set as `select` says.
#[inline(always)]
pub fn fixed_field(counter: usize, select: Select) -> u64 {
    let bits = [
        select.kernel(),
        select.user(),
        select.any_thread(),
        select.interrupt(),
    ];
    let field = (0..)
        .zip(bits)
        .fold(0, |field, (bit, on)| field | u64::from(on) << bit);
    field << (counter % 16 * 4)
}

/// All of the control bits of the fixed ones among `counters`, adaptive PEBS's included.
pub fn fixed_fields(counters: CounterSet) -> u64 {
    let field = |counter: usize| 0x1_0000_000f_u64.unbounded_shl(counter as u32 % 16 * 4);
    (counters & FIXED)
        .iter()
        .fold(0, |all, counter| all | field(counter))
}
