//! The AMD parts, and what CPUID says about them.

use bitfield_struct::bitfield;

use super::Uncore;
use super::fields::{IbsFeatures, Select};
use super::kvm::Kvm;

/// An x86 part, with what a hypervisor or firmware has done to it.
#[derive(Clone, Copy, Debug)]
pub struct AmdChip {
    signature: Signature,
    intel: bool,
    hypervisor: bool,
    pub(super) kvm: Option<Kvm>,
    core_extension: bool,
    pub(super) perfmon_v2: bool,
    pub(super) northbridge_counters: usize,
    pub(super) cache_counters: usize,
    pub(super) ibs: bool,
    ibs_leaf: u32,
    pub(super) ibs_offset: Option<u8>,
    pub(super) x2apic: bool,
    pub(super) noisy_status: bool,
    pub(super) dead: bool,
    pub(super) shared: Option<&'static Uncore>,
}

/// Something that CPUID announces, and that a hypervisor can hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AmdFeature {
    /// Six core counters from 0xc0010200. Hiding it hides PerfMonV2 too.
    CoreExtension,
    /// Northbridge or data fabric counters.
    Northbridge,
    /// L2 or L3 counters.
    LastLevelCache,
    /// Instruction-based sampling.
    Ibs,
    /// The global control and status registers.
    PerfMonV2,
}

#[bitfield(u32)]
struct Signature {
    #[bits(4)]
    stepping: u8,
    #[bits(4)]
    model: u8,
    #[bits(4)]
    family: u16,
    #[bits(4)]
    __: u8,
    #[bits(4)]
    extended_model: u8,
    #[bits(8)]
    extended_family: u16,
    #[bits(4)]
    __: u8,
}

macro_rules! chips {
    ($($name:ident, $title:literal, $signature:literal;)*) => {
        impl AmdChip {
            $(
                #[doc = concat!($title, ", signature `", stringify!($signature), "`.")]
                pub const $name: Self = Self::from_signature($signature);
            )*

            /// Every AMD part named here that exists, oldest first.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

chips! {
    K7, "K7", 0x0000_0662;
    K8_B, "K8 revision B", 0x0000_0f51;
    K8_C, "K8 revision C", 0x0000_0f5a;
    K8_D, "K8 revision D", 0x0001_0ff0;
    K8_E, "K8 revision E", 0x0002_0f12;
    K8_F, "K8 revision F", 0x0004_0f12;
    K8_G, "K8 revision G", 0x0006_0fb2;
    FAM10H_B, "Family 10h revision B", 0x0010_0f23;
    FAM10H_C, "Family 10h revision C", 0x0010_0f42;
    FAM10H_D, "Family 10h revision D", 0x0010_0f80;
    FAM10H_E, "Family 10h revision E", 0x0010_0fa0;
    FAM11H, "Family 11h", 0x0020_0f31;
    FAM12H, "Family 12h", 0x0030_0f10;
    FAM14H, "Family 14h", 0x0050_0f20;
    FAM15H, "Family 15h", 0x0060_0f20;
    FAM16H, "Family 16h", 0x0070_0f01;
    ZEN1, "Zen", 0x0080_0f12;
    ZEN2, "Zen 2", 0x0083_0f10;
    ZEN3, "Zen 3", 0x00a0_0f11;
    ZEN4, "Zen 4", 0x00a1_0f11;
    ZEN5, "Zen 5", 0x00b0_0f21;
    ZEN6, "Zen 6", 0x00b5_0f00;
}

impl AmdChip {
    /// Family 20h, which does not exist yet. It behaves like Zen 6.
    pub const FUTURE: Self = Self::from_signature(0x0110_0f00);

    /// An Intel part, on which all of AMD's counters fault.
    pub const INTEL: Self = Self {
        intel: true,
        ..Self::from_signature(0x0009_06ea)
    };

    /// The AMD part with this EAX in CPUID leaf 1, and every feature of its family.
    pub const fn from_signature(eax: u32) -> Self {
        let signature = Signature::from_bits(eax);
        let (family, model) = signature.decode();
        let perfmon_v2 = family > 0x19 || (family == 0x19 && matches!(model, 0x10..0x20 | 0x60..));
        Self {
            signature,
            intel: false,
            hypervisor: false,
            kvm: None,
            core_extension: matches!(family, 0x15 | 0x17..),
            perfmon_v2,
            northbridge_counters: if family >= 0x15 { 4 } else { 0 },
            cache_counters: match family {
                0x16 => 4,
                0x17.. => 6,
                _ => 0,
            },
            ibs: matches!(family, 0x10 | 0x12..),
            ibs_leaf: match family {
                0x10 if model < 4 => 0,
                0x10 => 0x1f,
                ..=0x16 => 0xff,
                0x1a.. => 0x8_1bff,
                _ if perfmon_v2 => 0xbff,
                _ => 0x3ff,
            },
            ibs_offset: Some(1),
            x2apic: false,
            noisy_status: false,
            dead: false,
            shared: None,
        }
    }

    /// EAX of its CPUID leaf 1.
    pub const fn signature(self) -> u32 {
        self.signature.into_bits()
    }

    /// Removes `feature` from CPUID, and makes its registers fault.
    #[must_use]
    pub const fn without(mut self, feature: AmdFeature) -> Self {
        match feature {
            AmdFeature::CoreExtension => (self.core_extension, self.perfmon_v2) = (false, false),
            AmdFeature::Northbridge => self.northbridge_counters = 0,
            AmdFeature::LastLevelCache => self.cache_counters = 0,
            AmdFeature::Ibs => self.ibs = false,
            AmdFeature::PerfMonV2 => self.perfmon_v2 = false,
        }
        self
    }

    /// Sets CPUID's hypervisor bit, and changes nothing else.
    #[must_use]
    pub const fn under_hypervisor(mut self) -> Self {
        self.hypervisor = true;
        self
    }

    /// Like QEMU without KVM: the PMU's registers read 0 and ignore writes, and `rdpmc` faults.
    #[must_use]
    pub const fn dead(mut self) -> Self {
        self.dead = true;
        self
    }

    /// Puts the local APIC in x2APIC mode. Its entries start masked, and an interrupt needs its
    /// entry unmasked. Otherwise the APIC is memory-mapped, which the model cannot see, so its
    /// MSRs fault and every interrupt gets through.
    #[must_use]
    pub const fn with_x2apic(mut self) -> Self {
        self.x2apic = true;
        self
    }

    /// Gives the data fabric `count` counters, 16 at most. Only PerfMonV2 can announce that.
    #[must_use]
    pub const fn with_northbridge_counters(mut self, count: usize) -> Self {
        assert!(
            count <= super::uncore::NORTHBRIDGE,
            "the data fabric has at most 16 counters"
        );
        self.northbridge_counters = count;
        self
    }

    /// Sets EAX of CPUID leaf 0x8000001b, which lists the features of IBS.
    #[must_use]
    pub const fn with_ibs_features(mut self, eax: u32) -> Self {
        self.ibs_leaf = eax;
        self
    }

    /// Sets which extended APIC entry, 0 to 3, firmware gave to IBS. It starts as 1.
    /// With `None` the offset is invalid, and samples raise no interrupt.
    #[must_use]
    pub const fn with_ibs_offset(mut self, offset: Option<u8>) -> Self {
        assert!(
            matches!(offset, None | Some(0..4)),
            "there are four extended APIC entries"
        );
        self.ibs_offset = offset;
        self
    }

    /// Makes the global status read with a reserved bit set, as some microcode does.
    #[must_use]
    pub const fn with_noisy_status(mut self) -> Self {
        self.noisy_status = true;
        self
    }

    /// Puts the core on a node that others share.
    #[must_use]
    pub const fn sharing(mut self, uncore: &'static Uncore) -> Self {
        self.shared = Some(uncore);
        self
    }

    pub(super) const fn family(&self) -> u16 {
        self.signature.decode().0
    }

    pub(super) const fn model(&self) -> u8 {
        self.signature.decode().1
    }

    /// Whether it is a Zen 4 or later, whatever a hypervisor hides.
    pub(super) const fn since_zen4(&self) -> bool {
        Self::from_signature(self.signature()).perfmon_v2
    }

    pub(super) const fn has_core_extension(&self) -> bool {
        self.core_extension
    }

    pub(super) const fn core_counters(&self) -> usize {
        match (self.intel, self.core_extension) {
            (true, _) => 0,
            (_, true) => 6,
            _ => 4,
        }
    }

    /// The bits of a core select that it implements.
    pub(super) fn select_bits(&self) -> u64 {
        let family = self.family();
        let host_guest = matches!(family, 0x10 | 0x12..);
        let common = Select::from_bits(0xffd7_ffff);
        let extended = common.with_event_high(if family >= 0x10 { 0xf } else { 0 });
        extended.with_host(host_guest).with_guest(host_guest).into()
    }

    pub(super) fn ibs_features(&self) -> IbsFeatures {
        let features = IbsFeatures::from_bits(self.ibs_leaf);
        match (self.ibs, features.valid()) {
            (false, _) => IbsFeatures::new(),
            (_, false) => IbsFeatures::new().with_fetch(true).with_op(true),
            _ => features,
        }
    }

    /// EAX, EBX, ECX and EDX.
    pub(super) fn cpuid(&self, leaf: u32) -> [u32; 4] {
        const TSC_MSR_APIC: u32 = 0x230;
        let flag = |set: bool, bit: u32| u32::from(set) << bit;
        let vendor = if self.intel {
            [b"Genu", b"ntel", b"ineI"]
        } else {
            [b"Auth", b"cAMD", b"enti"]
        };
        let [ebx, ecx, edx] = vendor.map(|text| u32::from_le_bytes(*text));
        let last = match self.family() {
            ..0x10 => 0x8000_0008,
            _ if self.perfmon_v2 => 0x8000_0022,
            _ => 0x8000_001b,
        };
        match leaf {
            0 => [1, ebx, ecx, edx],
            1 => [
                self.signature(),
                0,
                flag(self.x2apic, 21) | flag(self.hypervisor, 31),
                TSC_MSR_APIC,
            ],
            0x4000_0000 if self.kvm.is_some() => Kvm::SIGNATURE,
            0x8000_0000 => [last, ebx, ecx, edx],
            0x8000_0001 => {
                let features = flag(self.family() >= 0x10, 2)
                    | flag(self.ibs, 10)
                    | flag(self.core_extension, 23)
                    | flag(self.northbridge_counters > 0, 24)
                    | flag(self.cache_counters > 0, 28);
                [self.signature(), 0, features, TSC_MSR_APIC]
            }
            0x8000_001b if self.ibs => [self.ibs_leaf, 0, 0, 0],
            0x8000_0022 if self.perfmon_v2 => [
                1,
                (self.northbridge_counters << 10 | self.core_counters()) as u32,
                0,
                0,
            ],
            _ => [0; 4],
        }
    }
}

impl Signature {
    /// Family and model.
    const fn decode(self) -> (u16, u8) {
        match self.family() {
            0xf => (
                0xf + self.extended_family(),
                self.extended_model() * 16 + self.model(),
            ),
            family => (family, self.model()),
        }
    }
}
