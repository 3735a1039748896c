//! What CPUID tells a guest of Intel's counters.

use super::{count_bits, counters, version};
use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use crate::hal::Identity;

const MONITOR_LEAF: u32 = 0xa;
const BRANCH_RECORDS_LEAF: u32 = 0x1c;
const EXTENDED_MONITOR_LEAF: u32 = 0x23;
/// The architectural events that leaf 0xa tells of.
const EVENTS: u32 = 7;

/// In ECX of leaf 1: the two features of the debug store, the capabilities MSR, and "this is a guest".
const DEBUG_STORE_FEATURES: u32 = 1 << 2 | 1 << 4;
const CAPABILITIES: u32 = 1 << 15;
const VIRTUALIZED: u32 = 1 << 31;
/// In its EDX.
const DEBUG_STORE: u32 = 1 << 21;

pub fn describe(model: Identity, leaf: u32, [eax, ebx, ecx, edx]: [u32; 4]) -> [u32; 4] {
    let width = |counter| count_bits(model, counter).count_ones();
    match leaf {
        0 => [eax.max(MONITOR_LEAF), ebx, ecx, edx],
        1 => [
            eax,
            ebx,
            ecx & !DEBUG_STORE_FEATURES | CAPABILITIES | VIRTUALIZED,
            edx & !DEBUG_STORE,
        ],
        MONITOR_LEAF => {
            let [general, fixed] =
                [GENERAL, FIXED].map(|kind| (counters(model) & kind).len() as u32);
            let facts = u32::from(version(model)) | general << 8 | width(0) << 16 | EVENTS << 24;
            let absent = u32::from(Features::of(model).absent()) % (1 << EVENTS);
            let fixed_width = if fixed == 0 { 0 } else { width(FIRST_FIXED) };
            [facts, absent, 0, fixed | fixed_width << 5]
        }
        BRANCH_RECORDS_LEAF | EXTENDED_MONITOR_LEAF => [0; 4],
        _ => [eax, ebx, ecx, edx],
    }
}
