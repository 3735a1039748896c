//! The Intel parts, and what their CPUID says.

use super::branches::ARCHITECTURAL;
use super::extras::{self, Extras};

/// One of Intel's cores, with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntelChip {
    pub(super) signature: u32,
    /// EAX of leaf 0x1a.
    pub(super) hybrid: u32,
    pub(super) version: u32,
    pub(super) general: u32,
    /// Bit n stands for fixed counter n.
    pub(super) fixed: u32,
    pub(super) width: u32,
    pub(super) full_width: bool,
    /// EBX of leaf 0xa.
    pub(super) absent: u32,
    pub(super) tsx_counter: bool,
    pub(super) hidden_fixed: bool,
    /// The counters that KVM's host has free.
    pub(super) kvm: Option<u32>,
    pub(super) x2apic: bool,
    /// The format and the depth of the last branch records.
    pub(super) records: (u64, u32),
    pub(super) extras: Extras,
}

impl IntelChip {
    /// Describes a core of your own. `signature` and `hybrid` are EAX of CPUID leaves 1 and 0x1a,
    /// and `version` is that of architectural performance monitoring. The core has `general`
    /// general counters, and fixed counter n for each bit n that is set in `fixed`. All are `width`
    /// bits wide.
    ///
    /// # Panics
    ///
    /// If there are more than 10 general counters or a fixed counter above 6, or if `width` is not
    /// from 32 to 63.
    pub const fn new(
        signature: u32,
        hybrid: u32,
        version: u32,
        general: u32,
        fixed: u32,
        width: u32,
    ) -> Self {
        assert!(
            general <= 10 && fixed < 1 << 7 && matches!(width, 32..=63),
            "no such counters"
        );
        Self {
            signature,
            hybrid,
            version,
            general,
            fixed,
            width,
            full_width: version >= 4,
            absent: 0,
            tsx_counter: false,
            hidden_fixed: false,
            kvm: None,
            x2apic: false,
            extras: &[],
            records: match version {
                _ if hybrid != 0 => (ARCHITECTURAL, 32),
                ..2 => (0, 0),
                2 => (2, 4),
                3 => (3, 16),
                _ => (5, 32),
            },
        }
    }

    /// The Core Duo, with version 1 and no global registers.
    pub const CORE_DUO: Self = Self::new(0x6e8, 0, 1, 2, 0, 40);
    /// The Core 2, whose writes extend their sign and whose CPUID hides the fixed counters.
    pub const CORE2: Self = Self {
        hidden_fixed: true,
        ..Self::new(0x6f6, 0, 2, 2, 0b111, 40)
    };
    /// Nehalem, whose CPUID says that branch misses are absent.
    pub const NEHALEM: Self = Self::new(0x1_06a5, 0, 3, 4, 0b111, 48)
        .without_event(6)
        .with_extra_msrs(extras::NEHALEM);
    /// Broadwell.
    pub const BROADWELL: Self = Self::new(0x3_06d4, 0, 3, 4, 0b111, 48)
        .with_full_width()
        .with_branch_records(4, 16)
        .with_extra_msrs(extras::SANDYBRIDGE_EP);
    /// Skylake.
    pub const SKYLAKE: Self =
        Self::new(0x5_06e3, 0, 4, 4, 0b111, 48).with_extra_msrs(extras::SKYLAKE);
    /// Ice Lake.
    pub const ICELAKE: Self =
        Self::new(0x7_06e5, 0, 5, 8, 0b1111, 48).with_extra_msrs(extras::ICELAKE);
    /// Alder Lake's Core type, whose leaf 0xa gives only what both types share.
    pub const ALDERLAKE_CORE: Self =
        Self::new(0x9_0672, 0x4000_0001, 5, 8, 0b1111, 48).with_extra_msrs(extras::GOLDENCOVE);
    /// Alder Lake's Atom type.
    pub const ALDERLAKE_ATOM: Self =
        Self::new(0x9_0672, 0x2000_0001, 5, 6, 0b111, 48).with_extra_msrs(extras::GRACEMONT);
    /// Lunar Lake's Core type, with version 6.
    pub const LUNARLAKE_CORE: Self =
        Self::new(0xb_06d1, 0x4000_0003, 6, 10, 0b1111, 48).with_extra_msrs(extras::LIONCOVE);
    /// Lunar Lake's Atom type, which lacks fixed counter 3.
    pub const LUNARLAKE_ATOM: Self =
        Self::new(0xb_06d1, 0x2000_0003, 6, 8, 0b111_0111, 48).with_extra_msrs(extras::CRESTMONT);

    /// One part for each of the library's models, in the library's order. The first has a signature
    /// that the library does not know, and so stands for `intel-arch`.
    #[rustfmt::skip]
    pub const MODELS: &[Self] = &[
        Self::new(0xf_06e1, 0, 2, 4, 0b111, 48), // intel-arch
        Self::CORE2,
        Self::NEHALEM,
        Self::new(0x2_06e1, 0, 3, 4, 0b111, 48).with_extra_msrs(extras::NEHALEM), // nehalem-ex
        Self::new(0x2_0651, 0, 3, 4, 0b111, 48).with_extra_msrs(extras::WESTMERE), // westmere
        Self::new(0x2_06c1, 0, 3, 4, 0b111, 48).with_extra_msrs(extras::WESTMERE), // westmere-ep
        Self::new(0x2_06f1, 0, 3, 4, 0b111, 48).with_extra_msrs(extras::WESTMERE), // westmere-ex
        Self::new(0x2_06a1, 0, 3, 4, 0b111, 48).with_full_width().with_extra_msrs(extras::SANDYBRIDGE), // sandybridge
        Self::new(0x2_06d1, 0, 3, 4, 0b111, 48).with_full_width().with_extra_msrs(extras::SANDYBRIDGE_EP), // sandybridge-ep
        Self::new(0x3_06a1, 0, 3, 4, 0b111, 48).with_full_width().with_extra_msrs(extras::SANDYBRIDGE), // ivybridge
        Self::new(0x3_06e1, 0, 3, 4, 0b111, 48).with_full_width().with_extra_msrs(extras::SANDYBRIDGE_EP), // ivybridge-ep
        Self::new(0x3_06c1, 0, 3, 4, 0b111, 48).with_full_width().with_branch_records(4, 16).with_extra_msrs(extras::SANDYBRIDGE_EP), // haswell
        Self::new(0x3_06f1, 0, 3, 4, 0b111, 48).with_full_width().with_branch_records(4, 16).with_extra_msrs(extras::SANDYBRIDGE_EP), // haswell-ep
        Self::BROADWELL,
        Self::new(0x4_06f1, 0, 3, 4, 0b111, 48).with_full_width().with_branch_records(4, 16).with_extra_msrs(extras::SANDYBRIDGE_EP), // broadwell-ep
        Self::new(0x5_0661, 0, 3, 4, 0b111, 48).with_full_width().with_branch_records(4, 16).with_extra_msrs(extras::SANDYBRIDGE_EP), // broadwell-de
        Self::SKYLAKE,
        Self::new(0x5_0651, 0, 4, 4, 0b111, 48).with_extra_msrs(extras::SKYLAKE), // skylake-sp
        Self::new(0x5_0657, 0, 4, 4, 0b111, 48).with_extra_msrs(extras::SKYLAKE), // cascadelake
        Self::ICELAKE,
        Self::new(0x8_06c1, 0, 5, 8, 0b1111, 48).with_extra_msrs(extras::ICELAKE), // tigerlake
        Self::new(0x6_06a1, 0, 5, 8, 0b1111, 48).with_extra_msrs(extras::ICELAKE), // icelake-sp
        Self::ALDERLAKE_CORE,
        Self::new(0x8_06f1, 0, 5, 8, 0b1111, 48).with_architectural_records().with_extra_msrs(extras::GOLDENCOVE), // sapphirerapids
        Self::new(0xc_06f1, 0, 5, 8, 0b1111, 48).with_architectural_records().with_extra_msrs(extras::GOLDENCOVE), // emeraldrapids
        Self::new(0xa_06a1, 0x4000_0002, 5, 8, 0b1111, 48).with_extra_msrs(extras::REDWOODCOVE), // meteorlake-core
        Self::new(0xa_06d1, 0, 5, 8, 0b1111, 48).with_architectural_records().with_extra_msrs(extras::REDWOODCOVE), // graniterapids
        Self::LUNARLAKE_CORE,
        Self::new(0xc_0651, 0x4000_0003, 6, 10, 0b1111, 48).with_extra_msrs(extras::LIONCOVE), // arrowlake-core
        Self::new(0xc_06c1, 0x4000_0003, 6, 10, 0b1111, 48).with_extra_msrs(extras::LIONCOVE), // pantherlake-core
        Self::new(0x30_0f11, 0x4000_0003, 6, 8, 0b1111, 48).with_extra_msrs(extras::COYOTECOVE), // novalake-core
        Self::new(0x3_0671, 0, 3, 2, 0b111, 40).with_full_width().with_branch_records(1, 8).with_extra_msrs(extras::SILVERMONT), // silvermont
        Self::new(0x5_06c1, 0, 4, 4, 0b111, 48).with_branch_records(6, 32).with_extra_msrs(extras::GOLDMONT), // goldmont
        Self::new(0x7_06a1, 0, 4, 4, 0b111, 48).with_branch_records(7, 32).with_extra_msrs(extras::GOLDMONT), // goldmont-plus
        Self::new(0x8_0661, 0, 5, 4, 0b111, 48).with_branch_records(7, 32).with_extra_msrs(extras::TREMONT), // tremont
        Self::ALDERLAKE_ATOM,
        Self::new(0xa_06a1, 0x2000_0002, 5, 8, 0b111, 48).with_extra_msrs(extras::CRESTMONT), // meteorlake-atom
        Self::new(0xc_0651, 0x2000_0002, 5, 8, 0b111, 48).with_extra_msrs(extras::CRESTMONT), // arrowlake-lowpower
        Self::new(0xa_06f1, 0, 5, 8, 0b111, 48).with_architectural_records().with_extra_msrs(extras::CRESTMONT), // sierraforest
        Self::new(0xb_0661, 0, 5, 8, 0b111, 48).with_architectural_records().with_extra_msrs(extras::CRESTMONT), // grandridge
        Self::LUNARLAKE_ATOM,
        Self::new(0xc_0651, 0x2000_0003, 6, 8, 0b111_0111, 48).with_extra_msrs(extras::CRESTMONT), // arrowlake-atom
        Self::new(0xc_06c1, 0x2000_0003, 6, 8, 0b111_0111, 48).with_extra_msrs(extras::CRESTMONT), // pantherlake-atom
        Self::new(0xd_06d1, 0, 6, 8, 0b111_0111, 48).with_architectural_records().with_extra_msrs(extras::CRESTMONT), // clearwaterforest
        Self::new(0x30_0f11, 0x2000_0003, 6, 8, 0b111_0111, 48).with_extra_msrs(extras::ARCTICWOLF), // novalake-atom
    ];

    /// Yields each of [`Self::MODELS`] twice: natively, and then under KVM.
    #[doc(hidden)]
    pub fn every_model() -> impl Iterator<Item = Self> {
        Self::MODELS.iter().flat_map(|&it| [it, it.under_kvm()])
    }

    const fn with_full_width(mut self) -> Self {
        self.full_width = true;
        self
    }

    const fn with_architectural_records(mut self) -> Self {
        self.records = (ARCHITECTURAL, 32);
        self
    }

    /// Makes CPUID say that an architectural event is absent, by setting this `bit` in EBX of leaf
    /// 0xa.
    #[must_use]
    pub const fn without_event(mut self, bit: u32) -> Self {
        self.absent |= 1 << bit;
        self
    }

    /// With the microcode that lets TSX use counter 3, which then counts nothing.
    #[must_use]
    pub const fn with_tsx_counter(mut self) -> Self {
        self.tsx_counter = true;
        self
    }

    /// Gives the core `depth` last branch records of the model-specific kind, up to 32. `format` is
    /// their number in IA32_PERF_CAPABILITIES, from 0 to 7.
    #[must_use]
    pub const fn with_branch_records(mut self, format: u64, depth: u32) -> Self {
        assert!(format < 8 && depth <= 32, "no such records");
        self.records = (format, depth);
        self
    }

    /// Gives the core up to eight of the extra MSRs that some events need, such as those for
    /// off-core responses. Each is an address, and the bits that may be set in it. A chip from
    /// [`new`](Self::new) has none.
    #[must_use]
    pub const fn with_extra_msrs(mut self, extras: &'static [(u32, u64)]) -> Self {
        assert!(extras.len() <= 8, "no core has so many");
        self.extras = extras;
        self
    }

    /// With the APIC in x2APIC mode. Delivery masks its entry for the counters.
    #[must_use]
    pub const fn with_x2apic(mut self) -> Self {
        self.x2apic = true;
        self
    }

    /// As a guest of KVM: version 2, at most eight general and three fixed counters, and no extra MSRs.
    #[must_use]
    pub const fn under_kvm(self) -> Self {
        self.under_starved_kvm(u32::MAX)
    }

    /// As a guest of KVM whose host has only this many general counters free. The others count nothing.
    #[must_use]
    pub const fn under_starved_kvm(mut self, free: u32) -> Self {
        (self.kvm, self.hidden_fixed, self.fixed) = (Some(free), false, self.fixed & 0b111);
        self.version = if self.version > 2 { 2 } else { self.version };
        (self.records, self.extras) = ((0, 0), &[]);
        self.general = if self.general > 8 { 8 } else { self.general };
        self
    }

    /// With leaf 0xa at zero, as under QEMU's emulation, or KVM with its PMU off.
    #[must_use]
    pub const fn dead(mut self) -> Self {
        (self.version, self.general, self.fixed) = (0, 0, 0);
        self
    }

    pub(super) fn cpuid(&self, leaf: u32, subleaf: u8) -> [u32; 4] {
        let word = |text: &[u8; 4]| u32::from_le_bytes(*text);
        let (native, has_extended) = (self.kvm.is_none(), self.version >= 6);
        let last = match self.version {
            6.. => 0x23,
            _ if self.hybrid != 0 || self.records.0 == ARCHITECTURAL => 0x20,
            _ => 0xd,
        };
        // Leaf 0xa of a hybrid part gives what both of its types have.
        let (general, fixed) = match (self.hybrid, has_extended) {
            (0, _) => (self.general, self.fixed),
            _ if !native => (self.general, self.fixed),
            (_, true) => (self.general.min(8), self.fixed & 0b111),
            _ => (self.general.min(6), self.fixed & 0b111),
        };
        match (leaf, subleaf) {
            (0, _) => [last, word(b"Genu"), word(b"ntel"), word(b"ineI")],
            (1, _) => [self.signature, 0, 1 << 15 | u32::from(!native) << 31, 0],
            (0x4000_0000, _) if !native => {
                [0x4000_0001, word(b"KVMK"), word(b"VMKV"), word(b"M\0\0\0")]
            }
            _ if leaf > last => [u32::MAX; 4],
            (7, 0) => {
                let hybrid = u32::from(self.hybrid != 0 && native) << 15;
                let records = u32::from(self.records.0 == ARCHITECTURAL) << 19;
                [
                    has_extended.into(),
                    0,
                    0,
                    hybrid | records | u32::from(self.tsx_counter) << 13,
                ]
            }
            (7, 1) if has_extended => [1 << 8, 0, 0, 0],
            (0xa, _) if self.version > 0 => [
                self.version | general << 8 | self.width << 16 | 7 << 24,
                self.absent,
                if self.version >= 5 { fixed } else { 0 },
                match self.hidden_fixed || self.version < 2 {
                    true => 0,
                    false => {
                        fixed.trailing_ones()
                            | self.width << 5
                            | u32::from(!self.has_any_thread()) << 15
                    }
                },
            ],
            (0x1c, _) if native => [0b1011, 0b111, 0b111, 0],
            (0x1a, _) => [self.hybrid, 0, 0, 0],
            (0x23, 0) => [0b1011, 0b11, 0, 0],
            (0x23, 1) => [(1 << self.general) - 1, self.fixed, 0, 0],
            (0x23, 3) => [0x1fff & !self.absent, 0, 0, 0],
            _ => [0; 4],
        }
    }

    pub(super) const fn has_any_thread(&self) -> bool {
        matches!(self.version, 3 | 4)
    }
}
