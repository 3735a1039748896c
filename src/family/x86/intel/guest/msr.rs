//! Which addresses belong to the PMU, and what a guest finds at each.

use core::ops::RangeInclusive;

use super::{counters, version};
use crate::family::x86::amd::guest::msr as amd;
use crate::family::x86::intel::driver::registers::{
    self as reg, CAPABILITIES, FIXED_CONTROL, GLOBAL_CONTROL, GLOBAL_STATUS, STATUS_RESET,
};
use crate::family::x86::intel::features::{FIRST_FIXED, Features};
use crate::guest::Mode;
use crate::guest::emulation::Denial;
use crate::hal::{Identity, Register};

pub use amd::FAULT;

/// The MSRs of any model's core counters, branch records and PEBS. A guest reaches none directly.
pub const PMU_MSRS: [RangeInclusive<u32>; 23] = [
    0x40..=0x47, // the oldest branch records
    0x60..=0x67,
    0xc1..=0xca,   // counts
    0x186..=0x18f, // selects
    0x1a6..=0x1a7, // offcore responses
    0x1c8..=0x1c9, // the branch records' filter and top
    0x309..=0x30f, // fixed counts
    0x329..=0x329, // PERF_METRICS
    0x345..=0x345, // capabilities
    0x38d..=0x392, // fixed control, and the global registers
    0x3e0..=0x3e3, // off-module responses
    0x3f1..=0x3f7, // PEBS, and the latency and front-end filters
    0x4c1..=0x4ca, // counts at their full width
    0x600..=0x600, // the debug store
    0x680..=0x69f, // branch records
    0x6c0..=0x6df,
    0xdc0..=0xddf,
    0x1200..=0x121f, // architectural branch records
    0x1328..=0x1329, // snoop responses
    0x14ce..=0x14cf,
    0x1500..=0x151f,
    0x1600..=0x161f,
    0x1900..=0x19ff, // the addresses of version 6
];

/// A register that the guest has, and may reach.
#[derive(Clone, Copy)]
pub enum MsrTarget {
    Select(usize),
    /// A write takes 32 bits, and extends their sign.
    NarrowCount(usize),
    Count(usize),
    Rdpmc(usize),
    Capabilities,
    FixedControl,
    GlobalStatus,
    GlobalControl,
    StatusReset,
}

impl MsrTarget {
    pub fn of(model: Identity, register: Register, mode: Mode) -> Result<Self, Denial> {
        let is_pmus =
            |address| (PMU_MSRS.iter().chain(&amd::PMU_MSRS)).any(|unit| unit.contains(&address));
        let target = match register {
            Register::Pmc(_) => (counters(model).iter())
                .find(|&counter| reg::rdpmc(counter) == register)
                .filter(|_| mode.is_privileged() || mode.user_access)
                .map(Self::Rdpmc),
            Register::Msr(address) if is_pmus(address) => {
                Self::at(model, address).filter(|_| mode.is_privileged())
            }
            _ => return Err(Denial::NotPmu),
        };
        target.ok_or(FAULT)
    }

    fn at(model: Identity, address: u32) -> Option<Self> {
        let global = match Register::Msr(address) {
            CAPABILITIES => return Some(Self::Capabilities),
            FIXED_CONTROL => Self::FixedControl,
            GLOBAL_STATUS => Self::GlobalStatus,
            GLOBAL_CONTROL => Self::GlobalControl,
            STATUS_RESET => Self::StatusReset,
            _ => return Self::of_counter(model, address),
        };
        (version(model) >= 2).then_some(global)
    }

    fn of_counter(model: Identity, address: u32) -> Option<Self> {
        let from = |base: u32| address.wrapping_sub(base) as usize;
        let has = |counter: usize| counters(model).contains(counter).then_some(counter);
        match address {
            0x186..=0x18f => has(from(0x186)).map(Self::Select),
            0xc1..=0xca => has(from(0xc1)).map(Self::NarrowCount),
            0x4c1..=0x4ca if Features::of(model).full_width_writes() => {
                has(from(0x4c1)).map(Self::Count)
            }
            0x309..=0x30f => has(from(0x309).wrapping_add(FIRST_FIXED)).map(Self::Count),
            _ => None,
        }
    }
}
