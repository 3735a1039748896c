//! The RISC-V models, and how `mvendorid`, `marchid` and `mimpid` tell them apart.

use super::Riscv;
use super::features::{FIRMWARE, FIXED, Features, Scheme};
use crate::family::chips::chips;
use crate::hal::{CounterSet, Identity};
use crate::plan::Model;

chips! {
    Riscv;
    /// A hart that no table describes: `cycles`, `instructions`, and raw codes on any counters that a
    /// claim finds.
    RISCV = Riscv, "riscv", "RISC-V hart";
    /// A hart that no table describes, whose firmware maps the SBI's events to its own.
    SBI = Sbi, "sbi", "RISC-V hart with the SBI PMU";
    /// QEMU's `virt` machine.
    QEMU_VIRT = QemuVirt, "qemu-virt", "QEMU virt";
    /// The SiFive U74.
    U74 = U74, "u74", "SiFive U74";
    /// SiFive's 7 series, releases 07 to 0c.
    BULLET_07 = Bullet07, "bullet-07", "SiFive 7 series, release 07";
    /// SiFive's 7 series, release 0d.
    BULLET_0D = Bullet0d, "bullet-0d", "SiFive 7 series, release 0d";
    /// The SiFive P550.
    P550 = P550, "p550", "SiFive P550";
    /// The SiFive P650.
    P650 = P650, "p650", "SiFive P650";
    /// The T-Head C906. It has the same ids as [`C9XX`], so it is never detected and must be named
    /// in the options.
    C906 = C906, "c906", "T-Head C906";
    /// The T-Head C910 and the first C920.
    C9XX = C9xx, "c9xx", "T-Head C910 and C920";
    /// The T-Head C920v2.
    C920V2 = C920v2, "c920v2", "T-Head C920v2";
    /// The Andes AX45.
    AX45 = Ax45, "ax45", "Andes AX45";
    /// The StarFive Dubhe-80 and Dubhe-90.
    DUBHE = Dubhe, "dubhe", "StarFive Dubhe";
    /// The SpacemiT X60.
    X60 = X60, "x60", "SpacemiT X60";
    /// The OpenHW CVA6.
    CVA6 = Cva6, "cva6", "OpenHW CVA6";
    /// The OpenHW CV32E40P.
    CV32E40P = Cv32e40p, "cv32e40p", "OpenHW CV32E40P";
}

const ANDES: u64 = 0x31e;
const SIFIVE: u64 = 0x489;
const T_HEAD: u64 = 0x5b7;
const OPENHW: u64 = 0x602;
const STARFIVE: u64 = 0x67e;
const SPACEMIT: u64 = 0x710;

/// The width that is assumed until a probe has measured it: the least that any model is known
/// to have, so that `Plan::tick_interval` errs on the safe side.
const LEAST_WIDTH: u8 = 40;

impl Chip {
    /// The model with these ids. The top bit of `marchid` is bit 63, on RV32 too.
    pub const fn detect(mvendorid: u64, marchid: u64, mimpid: u64) -> Option<Self> {
        // A vendor's own numbers have the top bit. Those without it are of open designs.
        let (commercial, design) = (marchid >> 63 != 0, marchid & u64::MAX >> 1);
        Some(match (mvendorid, commercial, design, mimpid) {
            (0, false, 42, _) => Self::QemuVirt,
            (ANDES, true, 0x8a45, _) => Self::Ax45,
            (SIFIVE, true, ..) => return Self::of_sifive(design, mimpid),
            (T_HEAD, false, 0, 0) => Self::C9xx,
            (T_HEAD, true, 0x090c_0d00, 0x0204_7000) => Self::C920v2,
            (OPENHW, false, 3, 0) => Self::Cva6,
            (OPENHW, false, 4, _) => Self::Cv32e40p,
            (STARFIVE, true, 0xdb00_0080 | 0xdb00_0090, _) => Self::Dubhe,
            (SPACEMIT, true, 0x5800_0001, _) => Self::X60,
            _ => return None,
        })
    }

    const fn of_sifive(design: u64, mimpid: u64) -> Option<Self> {
        let (series, generation, release) = (design & 0xff, design >> 8, mimpid >> 24);
        Some(match (series, generation, release) {
            (7, 0, _) => Self::U74,
            (7, 1..=0xe, 0x7 | 0x8 | 0xa | 0xc) => Self::Bullet07,
            (7, 1..=0xe, 0xd) => Self::Bullet0d,
            (8, 0, _) => Self::P550,
            (8, 1..=6, 0x9 | 0xb) => Self::P650,
            _ => return None,
        })
    }

    /// The programmable counters of the usual build.
    const fn programmable(self) -> CounterSet {
        let count = match self {
            Self::Riscv => 0,
            Self::Cv32e40p => 1,
            Self::U74 | Self::Bullet07 | Self::Bullet0d => 2,
            Self::P550 | Self::P650 | Self::Ax45 => 4,
            Self::Cva6 => 6,
            Self::Dubhe => 12,
            Self::C906 => return CounterSet(CounterSet::span(3, 7).0 | CounterSet::span(13, 5).0),
            Self::Sbi | Self::QemuVirt | Self::C9xx | Self::C920v2 | Self::X60 => 16,
        };
        CounterSet::span(3, count)
    }

    const fn features(self) -> Features {
        let scheme = match self {
            Self::Riscv | Self::U74 | Self::Cva6 | Self::Cv32e40p => Scheme::None,
            Self::C906 | Self::C9xx => Scheme::THead,
            Self::Ax45 => Scheme::Andes,
            _ => Scheme::Sscofpmf,
        };
        let features = Features::new()
            .with_scheme(scheme)
            .with_filters(matches!(scheme, Scheme::Sscofpmf | Scheme::Andes))
            .with_fixed_filters(matches!(scheme, Scheme::Andes))
            .with_single_use(matches!(self, Self::QemuVirt));
        match self {
            Self::QemuVirt | Self::C906 | Self::C9xx | Self::Cva6 | Self::Cv32e40p => features,
            _ => features.with_missing_bits(64 - LEAST_WIDTH),
        }
    }

    /// Whether it may have the hypervisor extension, so that events take `g` and `h`.
    pub const fn has_guests(self) -> bool {
        matches!(
            self,
            Self::Sbi | Self::QemuVirt | Self::P550 | Self::P650 | Self::Dubhe
        )
    }

    /// The bits of a raw code, or `None` if it must be one of the table's.
    pub const fn raw_bits(self) -> Option<u32> {
        Some(match self {
            Self::QemuVirt | Self::C906 => return None,
            Self::Riscv => 56,
            Self::Sbi => 48,
            Self::U74 | Self::Bullet07 | Self::Bullet0d | Self::P550 | Self::P650 => 26,
            Self::Cv32e40p => 16,
            Self::Ax45 => 9,
            Self::Dubhe | Self::X60 => 8,
            Self::C9xx | Self::C920v2 => 6,
            Self::Cva6 => 5,
        })
    }

    /// Which of a code's low 16 bits each pick one event, where several can be counted together.
    pub const fn mask_bits(self) -> Option<u16> {
        match self {
            Self::U74 | Self::Bullet07 | Self::Bullet0d | Self::P550 | Self::P650 => Some(0xff00),
            Self::Cv32e40p => Some(0xffff),
            _ => None,
        }
    }

    /// The codes of cycles and of instructions on a programmable counter. They are here, and not
    /// only in the tables, so that a probe or a period links no table.
    const fn fixed_codes(self) -> Option<[u16; 2]> {
        match self {
            Self::Sbi | Self::QemuVirt | Self::Cv32e40p => Some([0x1, 0x2]),
            Self::Bullet07 | Self::Bullet0d | Self::P650 => Some([0x165, 0x265]),
            Self::Ax45 => Some([0x10, 0x20]),
            _ => None,
        }
    }

    /// The code with which a programmable counter counts cycles.
    pub fn cycles_code(self) -> Option<u64> {
        self.fixed_codes().map(|[cycles, _]| cycles.into())
    }

    /// The code with which a programmable counter counts instructions.
    pub fn instructions_code(self) -> Option<u64> {
        self.fixed_codes()
            .map(|[_, instructions]| instructions.into())
    }

    /// Whether its codes are the SBI's numbers of events, and not a vendor's.
    pub const fn codes_are_sbi_events(self) -> bool {
        matches!(self, Self::Sbi | Self::QemuVirt)
    }

    /// The model with its usual counters and features.
    pub const fn identity(self) -> Identity {
        let firmware = match self {
            Self::Riscv | Self::Cv32e40p => CounterSet::EMPTY,
            _ => FIRMWARE,
        };
        Identity {
            id: self as u8,
            ticks_only: false,
            features: self.features().into_bits(),
            counters: CounterSet(FIXED.0 | self.programmable().0 | firmware.0),
            ..Identity::UNKNOWN
        }
    }

    const fn model(self) -> Model<Riscv> {
        Model::from_identity(self.identity())
    }
}

impl Model<Riscv> {
    /// The model of a hart with these ids, with its usual counters. A hart that no table
    /// describes is [`SBI`] if its firmware has the SBI's PMU extension, and otherwise [`RISCV`].
    ///
    /// The ids are as RV64 reads them: for an RV32 hart, move bit 31 of `marchid` to bit 63.
    ///
    /// ```
    /// use barepmu::{Model, riscv};
    ///
    /// assert_eq!(Model::from_hart_ids(0x489, 1 << 63 | 7, 0x0421_0427, true), riscv::U74);
    /// assert_eq!(Model::from_hart_ids(0, 0, 0, true), riscv::SBI);
    /// ```
    pub const fn from_hart_ids(mvendorid: u64, marchid: u64, mimpid: u64, sbi_pmu: bool) -> Self {
        match Chip::detect(mvendorid, marchid, mimpid) {
            Some(chip) => chip.model(),
            None if sbi_pmu => SBI,
            None => RISCV,
        }
    }
}
