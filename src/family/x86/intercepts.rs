//! What a hypervisor sets up around a virtual PMU of either vendor: CPUID, and SVM's intercepts.

use core::ops::RangeInclusive;

use super::amd::{self, X86};
use super::guest_msrs::AMD_MSRS;
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
use super::{guest_msrs::INTEL_MSRS, intel, is_intel};
use crate::guest::VirtualPmu;

/// The first MSR of each 2 KiB part of the permission map, which has two bits for each.
const MAP_BASES: [u32; 3] = [0, 0xc000_0000, 0xc001_0000];
const MAP_PART: usize = 2048;

impl<F: X86> VirtualPmu<F> {
    /// Makes EAX, EBX, ECX and EDX of a CPUID `leaf` describe this PMU: its core counters and
    /// global registers, and no northbridge, cache, IBS or branch-record unit.
    /// Other leaves and bits are returned
    /// unchanged.
    ///
    /// The guest picks its event codes by the signature in leaf 1, which stays yours to choose.
    /// If AMD's model has global registers, the last extended leaf is raised to 0x80000022. For Intel's, the
    /// last basic leaf is raised to 0xa, branch records and the debug store are hidden, and leaf 1 says
    /// that this is a guest, which tells a kernel to expect no extra MSRs.
    pub fn cpuid(&self, leaf: u32, words: [u32; 4]) -> [u32; 4] {
        match self.model().identity {
            #[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
            model if is_intel(model) => intel::guest::cpuid::describe(model, leaf, words),
            model => amd::guest::cpuid::describe(model, leaf, words),
        }
    }

    /// Sets the read and write intercepts of every PMU register in SVM's MSR permission map, and
    /// leaves its other bits alone. That includes the units which the guest is not offered.
    ///
    /// Intercept `rdpmc` and `cpuid` as well.
    pub fn intercept_msrs(&self, map: &mut [u8; 8192]) {
        let units = AMD_MSRS.iter();
        #[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
        let units = units.chain(
            INTEL_MSRS
                .iter()
                .filter(|_| is_intel(self.model().identity)),
        );
        intercept(map.as_chunks_mut::<MAP_PART>().0, &MAP_BASES, units);
    }
}

/// Sets every bit of each MSR of `units`, in a bitmap of SVM's or VMX's. Each of its `parts` covers
/// the 8,192 MSRs from its base, so the size of a part decides how many bits an MSR has.
pub(super) fn intercept<'a, const BYTES: usize>(
    parts: &mut [[u8; BYTES]],
    bases: &[u32],
    units: impl Iterator<Item = &'a RangeInclusive<u32>> + Clone,
) {
    let (bits, in_byte) = const { (BYTES / 1024, 8192 / BYTES) };
    for (part, &base) in parts.iter_mut().zip(bases) {
        for address in units.clone().cloned().flatten() {
            let index = address.wrapping_sub(base) as usize;
            if let Some(byte) = part.get_mut(index / in_byte) {
                *byte |= ((1 << bits) - 1) << (index % in_byte * bits);
            }
        }
    }
}
