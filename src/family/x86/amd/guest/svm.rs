//! What an SVM hypervisor sets up around a virtual PMU: CPUID and the MSR intercepts.

use super::counters;
use super::msr::PMU_MSRS;
use crate::family::x86::amd::X86;
use crate::family::x86::amd::cpuid::{
    EXTENDED_FEATURES_LEAF, EXTENDED_MAX_LEAF, ExtendedFeatures, IBS_LEAF, PERFMON_LEAF,
    PerfMonCounters, PerfMonFeatures,
};
use crate::family::x86::amd::features::Features;
use crate::guest::VirtualPmu;

/// The first MSR of each 2 KiB part of the permission map, which has two bits for each.
const MAP_BASES: [u32; 3] = [0, 0xc000_0000, 0xc001_0000];
const MAP_PART: usize = 2048;

impl<F: X86> VirtualPmu<F> {
    /// Makes EAX, EBX, ECX and EDX of a CPUID `leaf` describe this PMU: its core counters and
    /// global registers, and no northbridge, cache or IBS unit. Other leaves and bits pass.
    ///
    /// The guest picks its event codes by the signature in leaf 1, which stays yours to choose.
    /// If the model has global registers, the last extended leaf is raised to 0x80000022.
    pub fn cpuid(&self, leaf: u32, [eax, ebx, ecx, edx]: [u32; 4]) -> [u32; 4] {
        let model = self.model().identity;
        let features = Features::of(model);
        match leaf {
            _ if crate::family::x86::is_intel(model) => [eax, ebx, ecx, edx],
            EXTENDED_MAX_LEAF if features.perfmon_v2() => [eax.max(PERFMON_LEAF), ebx, ecx, edx],
            EXTENDED_FEATURES_LEAF => {
                let offered = ExtendedFeatures::from_bits(ecx)
                    .with_core_ext(features.core_ext())
                    .with_nb(false)
                    .with_llc(false)
                    .with_ibs(false);
                [eax, ebx, offered.into_bits(), edx]
            }
            PERFMON_LEAF if features.perfmon_v2() => {
                let version = PerfMonFeatures::new().with_v2(true);
                let core = PerfMonCounters::new().with_core_checked(counters(model).len());
                [version.into_bits(), core.map_or(0, u32::from), 0, 0]
            }
            PERFMON_LEAF | IBS_LEAF => [0; 4],
            _ => [eax, ebx, ecx, edx],
        }
    }

    /// Sets the read and write intercepts of every PMU register in an MSR permission map, and
    /// leaves its other bits alone. That includes the units which the guest is not offered.
    ///
    /// Intercept `rdpmc` and `cpuid` as well.
    pub fn intercept_msrs(&self, map: &mut [u8; 8192]) {
        for (base, part) in MAP_BASES.into_iter().zip(map.as_chunks_mut::<MAP_PART>().0) {
            for address in PMU_MSRS.into_iter().flatten() {
                let index = address.wrapping_sub(base) as usize;
                if let Some(byte) = part.get_mut(index / 4) {
                    *byte |= 0b11 << (index % 4 * 2);
                }
            }
        }
    }
}
