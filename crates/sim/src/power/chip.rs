//! The POWER parts, and how they differ.

/// A POWER part, and whether a hypervisor runs beneath the code under test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerChip {
    pub(super) generation: Generation,
    pub(super) version: u16,
    pub(super) revision: u16,
    pub(super) bare_metal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Generation {
    Power4,
    Ppc970,
    Power5,
    Power5Plus,
    Power6,
    Power7,
    Power8,
    Power9,
    Power10,
}

macro_rules! chips {
    ($($name:ident, $title:literal, $pvr:literal;)*) => {
        impl PowerChip {
            $(
                #[doc = concat!($title, ", PVR `", stringify!($pvr), "`.")]
                pub const $name: Self = Self::from_pvr($pvr).unwrap();
            )*

            /// Every part named here.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

chips! {
    POWER4, "POWER4", 0x0035_0200;
    POWER4_PLUS, "POWER4+", 0x0038_0200;
    PPC970, "PowerPC 970", 0x0039_0202;
    PPC970FX, "PowerPC 970FX", 0x003c_0301;
    PPC970GX, "PowerPC 970GX", 0x0045_0100;
    PPC970MP, "PowerPC 970MP", 0x0044_0101;
    POWER5, "POWER5", 0x003a_0203;
    POWER5_PLUS, "POWER5+", 0x003b_0201;
    POWER5_PLUS_PLUS, "POWER5++", 0x003b_0300;
    POWER6, "POWER6", 0x003e_0301;
    POWER7, "POWER7", 0x003f_0203;
    POWER7_PLUS, "POWER7+", 0x004a_0201;
    POWER8E, "POWER8E", 0x004b_0201;
    POWER8NVL, "POWER8NVL", 0x004c_0100;
    POWER8, "POWER8", 0x004d_0200;
    POWER9, "POWER9 2.3", 0x004e_1203;
    POWER10, "Power10", 0x0080_0200;
    POWER11, "Power11", 0x0082_0200;
}

impl PowerChip {
    /// The part with this processor version register, in any revision.
    pub const fn from_pvr(pvr: u32) -> Option<Self> {
        let (version, revision) = ((pvr >> 16) as u16, pvr as u16);
        let generation = match version {
            0x35 | 0x38 => Generation::Power4,
            0x39 | 0x3c | 0x44 | 0x45 => Generation::Ppc970,
            0x3a => Generation::Power5,
            0x3b => Generation::Power5Plus,
            0x3e => Generation::Power6,
            0x3f | 0x4a => Generation::Power7,
            0x4b..=0x4d => Generation::Power8,
            0x4e => Generation::Power9,
            0x80 | 0x82 => Generation::Power10,
            _ => return None,
        };
        Some(Self {
            generation,
            version,
            revision,
            bare_metal: false,
        })
    }

    /// Its processor version register.
    pub const fn pvr(self) -> u32 {
        (self.version as u32) << 16 | self.revision as u32
    }

    /// The same part with no hypervisor: it starts in hypervisor state, and nobody has set
    /// HID0 or HFSCR up. Otherwise it starts as a guest's kernel.
    #[must_use]
    pub const fn bare_metal(mut self) -> Self {
        self.bare_metal = true;
        self
    }

    pub(super) const fn has_eight_pmcs(self) -> bool {
        matches!(self.generation, Generation::Power4 | Generation::Ppc970)
    }

    /// Whether this PMC ignores writes and freezes, and never interrupts.
    pub(super) fn is_limited(self, index: usize) -> bool {
        let power5_plus_plus = self.generation == Generation::Power5Plus && self.revision >= 0x300;
        index >= 4 && (power5_plus_plus || self.generation == Generation::Power6)
    }

    pub(super) fn is_power7_plus(self) -> bool {
        self.version == Self::POWER7_PLUS.version
    }

    pub(super) fn ignores_written_alerts(self) -> bool {
        self.version == Self::POWER8E.version
    }

    pub(super) fn never_validates_siar(self) -> bool {
        self.version == Self::POWER10.version && self.revision & 0xf00 == 0x100
    }
}
