//! KVM's virtual PMU, which backs each counter that a guest enables with one of its host's.

use barepmu::Register;

use super::fields::Select;
use super::{AmdChip, AmdFeature, AmdPmu};
use crate::Work;
use crate::work::{Activity, Context};

#[derive(Clone, Copy, Debug)]
pub struct Kvm {
    /// How many counters the host has free, or `None` if the PMU is off.
    host_counters: Option<usize>,
}

impl Kvm {
    /// CPUID leaf 0x40000000.
    pub const SIGNATURE: [u32; 4] = [
        0x4000_0001,
        u32::from_le_bytes(*b"KVMK"),
        u32::from_le_bytes(*b"VMKV"),
        u32::from_le_bytes(*b"M\0\0\0"),
    ];

    /// The bits of a select that it drops without a fault, host-only and guest-only among them.
    pub const DROPPED: u64 = 0xffff_fff0_0028_0000;

    pub const fn is_off(self) -> bool {
        self.host_counters.is_none()
    }
}

impl AmdChip {
    /// The part as a guest of KVM sees it. CPUID names KVM; the northbridge, cache and IBS
    /// registers fault; and selects drop their host-only, guest-only and reserved bits.
    #[must_use]
    pub const fn under_kvm(self) -> Self {
        self.under_starved_kvm(usize::MAX)
    }

    /// As [`under_kvm`](Self::under_kvm), on a host that has only `free` counters to give. They go
    /// to the lowest that run. The others count only the instructions that KVM emulates.
    #[must_use]
    pub const fn under_starved_kvm(self, free: usize) -> Self {
        self.guest_of(Some(free))
    }

    /// As [`under_kvm`](Self::under_kvm), with the PMU off. CPUID still announces the counters,
    /// but the legacy MSRs read 0 and ignore writes, and the others and `rdpmc` fault.
    #[must_use]
    pub const fn under_kvm_without_pmu(self) -> Self {
        self.guest_of(None)
    }

    const fn guest_of(mut self, host_counters: Option<usize>) -> Self {
        self.kvm = Some(Kvm { host_counters });
        self.under_hypervisor()
            .without(AmdFeature::Northbridge)
            .without(AmdFeature::LastLevelCache)
            .without(AmdFeature::Ibs)
    }
}

impl AmdPmu {
    /// Whether hardware stands behind a counter.
    pub(super) fn is_backed(&self, index: usize) -> bool {
        let Some(kvm) = self.chip.kvm else {
            return true;
        };
        let runs =
            |&it: &usize| self.core[it].select.enable() && self.global_control & 1 << it != 0;
        (0..index).filter(runs).count() < kvm.host_counters.unwrap_or(0)
    }

    /// KVM adds each instruction that traps to the counters of instructions. Where one is backed,
    /// the cost of the access has stood for that already.
    pub(super) fn count_emulated(&mut self, register: Register, context: &Context) {
        if !matches!(
            register,
            Register::Msr(_) | Register::Pmc(_) | Register::Cpuid { .. }
        ) {
            return;
        }
        for index in 0..self.chip.core_counters() {
            if !self.is_backed(index) && self.core[index].select.event() == Select::INSTRUCTIONS {
                self.count_core(index, Activity::Work(Work::steps(1)), context);
            }
        }
    }
}
