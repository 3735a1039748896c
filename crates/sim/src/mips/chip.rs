//! The MIPS parts, and their build options.

/// A MIPS part, with its build options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MipsChip {
    prid: u32,
    pub(super) core: Core,
    pub(super) counters: usize,
    pub(super) wide: bool,
    pub(super) per_thread: bool,
    pub(super) last_vpe: u8,
    pub(super) line: u8,
    pub(super) external_controller: bool,
    pub(super) dead: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Core {
    M5Kc,
    M20Kc,
    M24K,
    M25Kf,
    M34K,
    M74K,
    R10000,
    R12000,
    Rm7000,
    Rm9000,
    Sb1,
    Vr54xx,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Mips,
    R10k,
    Vr,
    Rm,
}

macro_rules! chips {
    ($($name:ident, $title:literal, $prid:literal;)*) => {
        impl MipsChip {
            $(
                #[doc = concat!($title, ", PRId `", stringify!($prid), "`.")]
                pub const $name: Self = Self::from_prid($prid).unwrap();
            )*

            /// Every part named here.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

chips! {
    MIPS_5KC, "MIPS 5Kc", 0x0001_8100;
    MIPS_20KC, "MIPS 20Kc", 0x0001_82a0;
    MIPS_24K, "MIPS 24K", 0x0001_9300;
    MIPS_25KF, "MIPS 25Kf", 0x0001_8800;
    MIPS_34K, "MIPS 34K", 0x0001_9500;
    MIPS_74K, "MIPS 74K", 0x0001_9700;
    R10000, "R10000", 0x0000_0926;
    R12000, "R12000", 0x0000_0e23;
    RM7000, "RM7000", 0x0000_2720;
    RM9000, "RM9000", 0x0000_3410;
    SB1, "SiByte SB1", 0x0004_0102;
    VR5432, "NEC VR5432", 0x0000_5410;
    VR5500, "NEC VR5500", 0x0000_5510;
}

impl MipsChip {
    /// The part with this processor id, in any revision.
    pub const fn from_prid(prid: u32) -> Option<Self> {
        let (core, counters) = match (prid >> 8) as u16 {
            0x0181 => (Core::M5Kc, 2),
            0x0182 => (Core::M20Kc, 1),
            0x0193 | 0x0196 => (Core::M24K, 2),
            0x0188 => (Core::M25Kf, 2),
            0x0195 => (Core::M34K, 4),
            0x0197 => (Core::M74K, 4),
            0x0009 => (Core::R10000, 2),
            0x000e => (Core::R12000, 4),
            0x0027 => (Core::Rm7000, 1),
            0x0034 => (Core::Rm9000, 2),
            0x0401 | 0x0411 => (Core::Sb1, 4),
            0x0054 | 0x0055 => (Core::Vr54xx, 2),
            _ => return None,
        };
        Some(Self {
            prid,
            core,
            counters,
            wide: false,
            per_thread: false,
            last_vpe: 0,
            line: 7,
            external_controller: false,
            dead: false,
        })
    }

    /// Its processor id register.
    pub const fn prid(self) -> u32 {
        self.prid
    }

    /// Builds it with 0 to 4 counters, as Config1's PC bit and the M bits then tell.
    ///
    /// # Panics
    ///
    /// On a part whose layout has no M bits.
    #[must_use]
    pub const fn with_counters(mut self, counters: usize) -> Self {
        assert!(
            matches!(self.layout(), Layout::Mips),
            "this part's counters are not an option"
        );
        assert!(counters <= 4, "CP0 25 has room for four counters");
        self.counters = counters;
        self
    }

    /// Builds it with 64-bit counters, as the W bits then tell.
    ///
    /// # Panics
    ///
    /// On a 32-bit part, or one whose layout has no W bits.
    #[must_use]
    pub const fn with_wide_counters(mut self) -> Self {
        let possible = matches!(self.layout(), Layout::Mips) && !self.is_release2();
        assert!(possible, "this part cannot have 64-bit counters");
        self.wide = true;
        self
    }

    /// Sets Config7 bit 19, by which a 34K says that each thread has its own counters.
    #[must_use]
    pub const fn with_per_thread_counters(mut self) -> Self {
        self.per_thread = true;
        self
    }

    /// Gives a 34K a second VPE, as MVPConf0 then tells.
    #[must_use]
    pub const fn with_two_vpes(mut self) -> Self {
        self.last_vpe = 1;
        self
    }

    /// Sets IntCtl's IPPCI, on the parts that have it. It starts as 7, the timer's line.
    #[must_use]
    pub const fn with_interrupt_line(mut self, line: u8) -> Self {
        assert!(line < 8, "there are eight interrupt lines");
        self.line = line;
        self
    }

    /// Gives the part an external interrupt controller, by setting VEIC in Config3 if it has that
    /// register. The counters' interrupt then shows only in Cause.PCI, whatever IntCtl.IPPCI says.
    #[must_use]
    pub const fn with_external_controller(mut self) -> Self {
        self.external_controller = true;
        self
    }

    /// Like QEMU: the counts read 0 and ignore writes.
    #[must_use]
    pub const fn dead(mut self) -> Self {
        self.dead = true;
        self
    }

    pub(super) const fn layout(self) -> Layout {
        match self.core {
            Core::R10000 | Core::R12000 => Layout::R10k,
            Core::Rm7000 | Core::Rm9000 => Layout::Rm,
            Core::Vr54xx => Layout::Vr,
            _ => Layout::Mips,
        }
    }

    /// These have IntCtl, and are also the only 32-bit parts.
    pub(super) const fn is_release2(self) -> bool {
        matches!(self.core, Core::M24K | Core::M34K | Core::M74K)
    }

    pub(super) fn counts_cycles(self, event: u16) -> bool {
        event == if self.core == Core::Sb1 { 0x10 } else { 0 }
    }

    pub(super) fn counts_instructions(self, counter: usize, event: u16) -> bool {
        match self.core {
            Core::M5Kc | Core::R10000 => matches!((counter, event), (0, 0xf) | (1, 1)),
            Core::M20Kc | Core::R12000 => event == 0xf,
            Core::M25Kf => event == 8,
            Core::Sb1 => counter != 0 && event == 0,
            _ => event == 1,
        }
    }
}
