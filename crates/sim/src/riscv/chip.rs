//! The RISC-V harts, their build options and the firmware above them.

/// A RISC-V hart, with its build options. It starts in M-mode unless it is given firmware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiscvChip {
    pub(super) ids: [u64; 3],
    /// Bit n stands for programmable counter n.
    pub(super) programmable: u32,
    pub(super) width: u32,
    pub(super) overflow: Overflow,
    /// The codes of cycles and of instructions on a programmable counter, or 0.
    pub(super) codes: [u64; 2],
    /// Smcdeleg and Smcntrpmf, with Smstateen.
    pub(super) delegation: bool,
    pub(super) inhibit: bool,
    pub(super) time: bool,
    pub(super) supervisor: bool,
    /// QEMU's habits: an event counts on one counter only, and a missing counter traps.
    pub(super) emulated: bool,
    pub(super) dead: bool,
    pub(super) firmware: Option<Firmware>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overflow {
    None,
    Sscofpmf,
    THead,
    Andes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Firmware {
    OpenSbi,
    RustSbi,
    Kvm,
    WithoutPmu,
}

const COMMERCIAL: u64 = 1 << 63;

const fn hart(
    ids: [u64; 3],
    counters: u32,
    width: u32,
    overflow: Overflow,
    codes: [u64; 2],
) -> RiscvChip {
    RiscvChip {
        ids,
        programmable: ((1 << counters) - 1) << 3,
        width,
        overflow,
        codes,
        delegation: false,
        inhibit: true,
        time: true,
        supervisor: true,
        emulated: false,
        dead: false,
        firmware: None,
    }
}

impl RiscvChip {
    /// QEMU's `virt` machine, with Sscofpmf.
    pub const QEMU_VIRT: Self = Self {
        emulated: true,
        ..hart([0, 42, 0], 16, 64, Overflow::Sscofpmf, [1, 2])
    };
    /// The SiFive U74, on which `time` traps.
    pub const U74: Self = hart(
        [0x489, COMMERCIAL | 7, 0x0421_0427],
        2,
        40,
        Overflow::None,
        [0; 2],
    )
    .without_time();
    /// SiFive's 7 series, release 07.
    pub const BULLET_07: Self = hart(
        [0x489, COMMERCIAL | 0x107, 0x07 << 24],
        2,
        40,
        Overflow::Sscofpmf,
        [0x165, 0x265],
    );
    /// SiFive's 7 series, release 0d.
    pub const BULLET_0D: Self = Self::BULLET_07.with_ids(0x489, COMMERCIAL | 0x107, 0x0d << 24);
    /// The SiFive P550.
    pub const P550: Self = hart(
        [0x489, COMMERCIAL | 8, 0x0622_0425],
        4,
        64,
        Overflow::Sscofpmf,
        [0; 2],
    );
    /// The SiFive P650.
    pub const P650: Self = hart(
        [0x489, COMMERCIAL | 0x108, 0x09 << 24],
        4,
        40,
        Overflow::Sscofpmf,
        [0x165, 0x265],
    );
    /// The T-Head C906, which has the ids of [`C9XX`](Self::C9XX).
    pub const C906: Self = Self::C9XX.with_counters(0x7f << 3 | 0x1f << 13);
    /// The T-Head C910.
    pub const C9XX: Self = hart([0x5b7, 0, 0], 16, 64, Overflow::THead, [0; 2]);
    /// The T-Head C920v2.
    pub const C920V2: Self = hart(
        [0x5b7, COMMERCIAL | 0x090c_0d00, 0x0204_7000],
        16,
        64,
        Overflow::Sscofpmf,
        [0; 2],
    );
    /// The Andes AX45.
    pub const AX45: Self = hart(
        [0x31e, COMMERCIAL | 0x8a45, 0x500],
        4,
        64,
        Overflow::Andes,
        [0x10, 0x20],
    );
    /// The StarFive Dubhe-90.
    pub const DUBHE: Self = hart(
        [0x67e, COMMERCIAL | 0xdb00_0090, 0],
        12,
        64,
        Overflow::Sscofpmf,
        [0; 2],
    );
    /// The SpacemiT X60.
    pub const X60: Self = hart(
        [0x710, COMMERCIAL | 0x5800_0001, 0],
        16,
        64,
        Overflow::Sscofpmf,
        [0; 2],
    );
    /// The OpenHW CVA6, on which `time` traps.
    pub const CVA6: Self = hart([0x602, 3, 0], 6, 64, Overflow::None, [0; 2]).without_time();
    /// The OpenHW CV32E40P, which has only M-mode, and no `time`.
    pub const CV32E40P: Self = Self {
        supervisor: false,
        ..hart([0x602, 4, 0], 1, 64, Overflow::None, [1, 2]).without_time()
    };

    /// Every hart above.
    pub const ALL: &[Self] = &[
        Self::QEMU_VIRT,
        Self::U74,
        Self::BULLET_07,
        Self::BULLET_0D,
        Self::P550,
        Self::P650,
        Self::C906,
        Self::C9XX,
        Self::C920V2,
        Self::AX45,
        Self::DUBHE,
        Self::X60,
        Self::CVA6,
        Self::CV32E40P,
    ];

    /// With these values in `mvendorid`, `marchid` and `mimpid`.
    #[must_use]
    pub const fn with_ids(mut self, vendor: u64, design: u64, release: u64) -> Self {
        self.ids = [vendor, design, release];
        self
    }

    /// Gives the hart programmable counter n for each bit n that is set in `mask`, and no others.
    /// Bits 0 to 2 are ignored.
    #[must_use]
    pub const fn with_counters(mut self, mask: u32) -> Self {
        self.programmable = mask & !7;
        self
    }

    /// Gives the programmable counters this many bits. It panics unless that is from 1 to 64.
    #[must_use]
    pub const fn with_width(mut self, bits: u32) -> Self {
        assert!(matches!(bits, 1..=64), "a counter has 1 to 64 bits");
        self.width = bits;
        self
    }

    /// Adds Smcdeleg, Smcntrpmf and Smstateen. If the hart has firmware, that delegates every
    /// counter to S-mode.
    #[must_use]
    pub const fn with_delegation(mut self) -> Self {
        self.delegation = true;
        self
    }

    /// With no overflow interrupt, and no filters.
    #[must_use]
    pub const fn without_overflow(mut self) -> Self {
        self.overflow = Overflow::None;
        self
    }

    /// Without `mcountinhibit`, as before version 1.11 of the privileged architecture.
    #[must_use]
    pub const fn without_inhibit(mut self) -> Self {
        self.inhibit = false;
        self
    }

    /// Removes the `time` CSR, so that reading it traps unless firmware emulates it.
    #[must_use]
    pub const fn without_time(mut self) -> Self {
        self.time = false;
        self
    }

    /// With counters that never move.
    #[must_use]
    pub const fn dead(mut self) -> Self {
        self.dead = true;
        self
    }

    const fn under(mut self, firmware: Firmware) -> Self {
        self.firmware = Some(firmware);
        self
    }

    /// Starts the hart in S-mode under OpenSBI, which leaves counters 0 and 2 running and gives
    /// them out even if they are in use.
    #[must_use]
    pub const fn under_opensbi(self) -> Self {
        self.under(Firmware::OpenSbi)
    }

    /// Starts the hart in S-mode under firmware with RustSBI's habits. It ignores the flags that
    /// filter by mode, and stops at the first error when it starts or stops a set of counters. It
    /// never gives out counters 0 and 2, and its indices are not the counters' numbers.
    #[must_use]
    pub const fn under_rustsbi(self) -> Self {
        self.under(Firmware::RustSbi)
    }

    /// Starts the hart in S-mode under KVM. That always answers a request for cycles or
    /// instructions with counter 0 or 2, whichever counters the kernel asked for, and lets those
    /// two filter by mode and interrupt.
    #[must_use]
    pub const fn under_kvm(self) -> Self {
        self.under(Firmware::Kvm)
    }

    /// Starts the hart in S-mode under firmware that lacks the PMU extension.
    #[must_use]
    pub const fn under_firmware_without_pmu(self) -> Self {
        self.under(Firmware::WithoutPmu)
    }
}
