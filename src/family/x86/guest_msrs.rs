//! The addresses that a hypervisor must trap. A guest of one vendor may run on a host of the other.

use core::ops::RangeInclusive;

use crate::guest::Exception;
use crate::guest::emulation::Denial;

pub const FAULT: Denial = Denial::Fault(Exception::GeneralProtection);

/// The MSRs of every counting or sampling unit of any of AMD's models. A guest reaches none directly.
pub const AMD_MSRS: [RangeInclusive<u32>; 9] = [
    0xc000_010e..=0xc000_010f, // the branch records' filter and control
    0xc000_0300..=0xc000_0303, // global control and status
    0xc001_0000..=0xc001_0007, // legacy
    0xc001_0200..=0xc001_020b, // six core counters
    0xc001_0230..=0xc001_023b, // last-level cache
    0xc001_0240..=0xc001_025f, // northbridge or data fabric
    0xc001_0300..=0xc001_031f, // branch records
    0xc001_0800..=0xc001_087f, // memory controllers
    0xc001_1030..=0xc001_103f, // IBS, with the second controls of its units
];

/// The MSRs of any Intel model's core counters, branch records and PEBS. A guest reaches none directly.
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
pub const INTEL_MSRS: [RangeInclusive<u32>; 23] = [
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
