//! The Arm cores, and their build options.

/// An AArch64 core, with its build options. Its kernel runs at EL1 unless it is told otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmChip {
    pub(super) midr: u32,
    /// The version field of ID_AA64DFR0_EL1.
    pub(super) version: u64,
    pub(super) counters: usize,
    pub(super) instruction_counter: bool,
    /// PMCEID0_EL0 and PMCEID1_EL0.
    pub(super) declared: [u64; 2],
    pub(super) level: u64,
    pub(super) forbidden: bool,
}

const fn core(midr: u32, version: u64) -> ArmChip {
    let declared = if version < 4 {
        u32::MAX as u64
    } else {
        u64::MAX
    };
    ArmChip {
        midr,
        version,
        counters: 6,
        instruction_counter: false,
        declared: [declared; 2],
        level: 1,
        forbidden: false,
    }
}

impl ArmChip {
    /// The Cortex-A53 of the Raspberry Pi 3: PMUv3.0.
    pub const CORTEX_A53: Self = core(0x410f_d034, 1);
    /// The Cortex-A55: PMUv3.1.
    pub const CORTEX_A55: Self = core(0x412f_d050, 4);
    /// The Cortex-A65, which has two threads: PMUv3.1.
    pub const CORTEX_A65: Self = core(0x411f_d061, 4);
    /// The Cortex-A72 of the Raspberry Pi 4: PMUv3.0.
    pub const CORTEX_A72: Self = core(0x410f_d083, 1);
    /// The Cortex-A76 of the Raspberry Pi 5: PMUv3.1.
    pub const CORTEX_A76: Self = core(0x414f_d0b1, 4);
    /// The Cortex-A710, built with 20 counters: PMUv3.5.
    pub const CORTEX_A710: Self = core(0x412f_d471, 6).with_counters(20);
    /// The Neoverse V1: PMUv3.4.
    pub const NEOVERSE_V1: Self = core(0x411f_d402, 5);
    /// The Neoverse N2: PMUv3.5.
    pub const NEOVERSE_N2: Self = core(0x410f_d493, 6);
    /// The Fujitsu A64FX: PMUv3.1.
    pub const A64FX: Self = core(0x461f_0010, 4).with_counters(8);
    /// A core that no table describes, with PMUv3.9, 31 counters and the instruction counter.
    pub const FUTURE: Self = Self {
        instruction_counter: true,
        ..core(0x410f_fff0, 9).with_counters(31)
    };

    /// Every core above.
    pub const ALL: &[Self] = &[
        Self::CORTEX_A53,
        Self::CORTEX_A55,
        Self::CORTEX_A65,
        Self::CORTEX_A72,
        Self::CORTEX_A76,
        Self::CORTEX_A710,
        Self::NEOVERSE_V1,
        Self::NEOVERSE_N2,
        Self::A64FX,
        Self::FUTURE,
    ];

    /// With this value in MIDR_EL1.
    #[must_use]
    pub const fn with_midr(mut self, midr: u32) -> Self {
        self.midr = midr;
        self
    }

    /// With 0 to 31 event counters.
    #[must_use]
    pub const fn with_counters(mut self, counters: usize) -> Self {
        assert!(counters <= 31, "a core has at most 31 event counters");
        self.counters = counters;
        self
    }

    /// Removes the common event `code`, which PMCEID then does not declare and no event counter
    /// counts. It panics if PMCEID has no bit for that code.
    #[must_use]
    pub const fn without_event(mut self, code: u16) -> Self {
        assert!(code & !0x403f == 0, "PMCEID has no bit for this event");
        self.declared[(code >> 5 & 1) as usize] &= !(1 << (code % 32 + (code >> 14) * 32));
        self
    }

    /// With no PMU, whose registers then fault.
    #[must_use]
    pub const fn without_pmu(mut self) -> Self {
        self.version = 0;
        self
    }

    /// Under firmware that forbids events to be counted. The cycle counter still runs.
    #[must_use]
    pub const fn forbidden(mut self) -> Self {
        self.forbidden = true;
        self
    }

    /// With the kernel at EL2, where counting starts out forbidden.
    #[must_use]
    pub const fn at_el2(mut self) -> Self {
        self.level = 2;
        self
    }

    /// With the kernel at EL3, where counting starts out forbidden.
    #[must_use]
    pub const fn at_el3(mut self) -> Self {
        self.level = 3;
        self
    }
}
