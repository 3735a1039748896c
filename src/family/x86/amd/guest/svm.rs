//! What an SVM hypervisor sets up around a virtual PMU: CPUID and the MSR intercepts.

use super::counters;
use super::msr::PMU_MSRS;
use crate::family::x86::amd::X86;
use crate::family::x86::amd::cpuid::{
    EXTENDED_FEATURES_LEAF, EXTENDED_MAX_LEAF, ExtendedFeatures, IBS_LEAF, PERFMON_LEAF,
    PerfMonCounters, PerfMonFeatures,
};
use crate::family::x86::amd::features::Features;
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
use crate::family::x86::{intel::guest as intel, is_intel};
use crate::guest::VirtualPmu;

/// The first MSR of each 2 KiB part of the permission map, which has two bits for each.
const MAP_BASES: [u32; 3] = [0, 0xc000_0000, 0xc001_0000];
const MAP_PART: usize = 2048;

impl<F: X86> VirtualPmu<F> {
    /// Makes EAX, EBX, ECX and EDX of a CPUID `leaf` describe this PMU: its core counters and
    /// global registers, and no northbridge, cache or IBS unit. Other leaves and bits pass.
    ///
    /// The guest picks its event codes by the signature in leaf 1, which stays yours to choose.
    /// If AMD's model has global registers, the last extended leaf is raised to 0x80000022. For Intel's, the
    /// last basic leaf is raised to 0xa, branch records and the debug store are hidden, and leaf 1 says
    /// that this is a guest, which tells a kernel to expect no extra MSRs.
    pub fn cpuid(&self, leaf: u32, [eax, ebx, ecx, edx]: [u32; 4]) -> [u32; 4] {
        let model = self.model().identity;
        let features = Features::of(model);
        match leaf {
            #[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
            _ if is_intel(model) => intel::vmx::cpuid(model, leaf, [eax, ebx, ecx, edx]),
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

    /// Sets the read and write intercepts of every PMU register in SVM's MSR permission map, and
    /// leaves its other bits alone. That includes the units which the guest is not offered.
    ///
    /// Intercept `rdpmc` and `cpuid` as well.
    pub fn intercept_msrs(&self, map: &mut [u8; 8192]) {
        let units = PMU_MSRS.iter();
        #[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
        let units = units.chain(
            intel::msr::PMU_MSRS
                .iter()
                .filter(|_| is_intel(self.model().identity)),
        );
        for (base, part) in MAP_BASES.into_iter().zip(map.as_chunks_mut::<MAP_PART>().0) {
            for address in units.clone().cloned().flatten() {
                let index = address.wrapping_sub(base) as usize;
                if let Some(byte) = part.get_mut(index / 4) {
                    *byte |= 0b11 << (index % 4 * 2);
                }
            }
        }
    }
}
