//! What CPUID tells a guest of AMD's counters.

use super::counters;
use crate::family::x86::amd::cpuid::{
    EXTENDED_FEATURES_LEAF, EXTENDED_MAX_LEAF, ExtendedFeatures, IBS_LEAF, PERFMON_LEAF,
    PerfMonCounters, PerfMonFeatures,
};
use crate::family::x86::amd::features::Features;
use crate::hal::Identity;

/// Zen 3 announces its branch sampling in this bit of this leaf's EBX.
const SIZES_LEAF: u32 = 0x8000_0008;
const BRANCH_SAMPLING: u32 = 1 << 31;

pub fn describe(model: Identity, leaf: u32, [eax, ebx, ecx, edx]: [u32; 4]) -> [u32; 4] {
    let features = Features::of(model);
    match leaf {
        EXTENDED_MAX_LEAF if features.perfmon_v2() => [eax.max(PERFMON_LEAF), ebx, ecx, edx],
        EXTENDED_FEATURES_LEAF => {
            let offered = ExtendedFeatures::from_bits(ecx)
                .with_core_ext(features.core_ext())
                .with_nb(false)
                .with_llc(false)
                .with_ibs(false);
            [eax, ebx, offered.into_bits(), edx]
        }
        SIZES_LEAF => [eax, ebx & !BRANCH_SAMPLING, ecx, edx],
        PERFMON_LEAF if features.perfmon_v2() => {
            let version = PerfMonFeatures::new().with_v2(true);
            let core = PerfMonCounters::new().with_core_checked(counters(model).len());
            [version.into_bits(), core.map_or(0, u32::from), 0, 0]
        }
        PERFMON_LEAF | IBS_LEAF => [0; 4],
        _ => [eax, ebx, ecx, edx],
    }
}
