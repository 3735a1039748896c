//! Events that have the same name on every family.

use core::fmt;

/// An event that has the same name on every family, and a formula for each model that can count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Preset {
    /// `cycles`
    Cycles,
    /// `instructions`
    Instructions,
    /// `branches`
    Branches,
    /// `branch-misses`
    BranchMisses,
    /// `cache-references`
    CacheReferences,
    /// `cache-misses`
    CacheMisses,
    /// `l1d-misses`
    L1dMisses,
    /// `l1d-store-misses`
    L1dStoreMisses,
    /// `l1i-misses`
    L1iMisses,
    /// `dtlb-misses`
    DtlbMisses,
    /// `itlb-misses`
    ItlbMisses,
    /// `stalled-cycles`
    StalledCycles,
    /// `stalled-cycles-frontend`
    StalledCyclesFrontend,
    /// `fp-ops`
    FpOps,
    /// `ref-cycles`
    RefCycles,
    /// `run-cycles`
    RunCycles,
}

use Preset::*;

/// The presets' own names, in the order of the enum.
static NAMES: [Spelling; 16] = [
    Cycles.spelt("cycles"),
    Instructions.spelt("instructions"),
    Branches.spelt("branches"),
    BranchMisses.spelt("branch-misses"),
    CacheReferences.spelt("cache-references"),
    CacheMisses.spelt("cache-misses"),
    L1dMisses.spelt("l1d-misses"),
    L1dStoreMisses.spelt("l1d-store-misses"),
    L1iMisses.spelt("l1i-misses"),
    DtlbMisses.spelt("dtlb-misses"),
    ItlbMisses.spelt("itlb-misses"),
    StalledCycles.spelt("stalled-cycles"),
    StalledCyclesFrontend.spelt("stalled-cycles-frontend"),
    FpOps.spelt("fp-ops"),
    RefCycles.spelt("ref-cycles"),
    RunCycles.spelt("run-cycles"),
];

/// What perf and PAPI call them.
static ALIASES: [Spelling; 23] = [
    Cycles.spelt("cpu-cycles"),
    Cycles.spelt("PAPI_TOT_CYC"),
    Instructions.spelt("PAPI_TOT_INS"),
    Branches.spelt("branch-instructions"),
    Branches.spelt("PAPI_BR_INS"),
    BranchMisses.spelt("PAPI_BR_MSP"),
    L1dMisses.spelt("L1-dcache-load-misses"),
    L1dMisses.spelt("PAPI_L1_DCM"),
    L1dStoreMisses.spelt("L1-dcache-store-misses"),
    L1dStoreMisses.spelt("PAPI_L1_STM"),
    L1iMisses.spelt("L1-icache-load-misses"),
    L1iMisses.spelt("PAPI_L1_ICM"),
    DtlbMisses.spelt("dTLB-load-misses"),
    DtlbMisses.spelt("PAPI_TLB_DM"),
    ItlbMisses.spelt("iTLB-load-misses"),
    ItlbMisses.spelt("PAPI_TLB_IM"),
    StalledCycles.spelt("stalled-cycles-backend"),
    StalledCycles.spelt("idle-cycles-backend"),
    StalledCycles.spelt("PAPI_RES_STL"),
    StalledCyclesFrontend.spelt("idle-cycles-frontend"),
    StalledCyclesFrontend.spelt("PAPI_STL_ICY"),
    FpOps.spelt("PAPI_FP_OPS"),
    RefCycles.spelt("PAPI_REF_CYC"),
];

impl Preset {
    /// Every preset. [`Model::presets`](crate::Model::presets) gives those of one model.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|spelling| spelling.preset)
    }

    /// The preset with this name or alias, in upper or lower case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut spellings = NAMES.iter().chain(&ALIASES);
        let found = spellings.find(|known| known.bytes().eq_ignore_ascii_case(name.as_bytes()));
        found.map(|spelling| spelling.preset)
    }

    /// The preset whose own name this is. A model can give an alias another meaning.
    pub(crate) fn from_own_name(name: &str) -> Option<Self> {
        let mut spellings = NAMES.iter();
        let found = spellings.find(|known| known.bytes().eq_ignore_ascii_case(name.as_bytes()));
        found.map(|spelling| spelling.preset)
    }

    /// The name under which its count is printed.
    pub fn name(self) -> &'static str {
        NAMES.get(self as usize).map_or("", Spelling::as_str)
    }

    /// The names that perf and PAPI have for it. On a model where those tools count something else
    /// under such a name, the name is among the model's [`aliases`](crate::Model::aliases), and
    /// counts what it does in those tools.
    pub fn aliases(self) -> impl Iterator<Item = &'static str> + Clone {
        let own = ALIASES.iter().filter(move |alias| alias.preset == self);
        own.map(Spelling::as_str)
    }

    /// What it counts.
    pub fn description(self) -> &'static str {
        match self {
            Cycles => "processor clock cycles",
            Instructions => "instructions completed",
            Branches => "branch instructions",
            BranchMisses => "branches that were predicted wrongly",
            CacheReferences => {
                "cache accesses: last level on Intel, L1 on Arm, L1 loads on POWER, else mostly L2"
            }
            CacheMisses => {
                "cache misses: last level on Intel, L1 on Arm, L1 loads on POWER, else mostly L2"
            }
            L1dMisses => "misses in the L1 data cache; on POWER, by loads only",
            L1dStoreMisses => "stores that missed the L1 data cache",
            L1iMisses => "fetches that missed the L1 instruction cache",
            DtlbMisses => "data accesses that missed the TLB",
            ItlbMisses => "instruction fetches that missed the TLB",
            StalledCycles => "cycles in which the back end made no progress",
            StalledCyclesFrontend => "cycles in which the front end delivered no instruction",
            FpOps => "floating-point operations; on POWER9, Power10, MIPS and RISC-V, instructions",
            RefCycles => "unhalted cycles of a clock that ignores frequency scaling",
            RunCycles => "cycles with the run latch set, which a kernel clears while it idles",
        }
    }

    pub(crate) fn from_index(index: usize) -> Option<Self> {
        NAMES.get(index).map(|spelling| spelling.preset)
    }

    const fn spelt(self, name: &str) -> Spelling {
        let mut text = [0; 23];
        let (used, _) = text.split_at_mut(name.len());
        used.copy_from_slice(name.as_bytes());
        Spelling {
            preset: self,
            len: name.len() as u8,
            text,
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name held inline, so that the tables need no relocation.
struct Spelling {
    preset: Preset,
    len: u8,
    text: [u8; 23],
}

impl Spelling {
    fn bytes(&self) -> &[u8] {
        self.text.get(..self.len.into()).unwrap_or_default()
    }

    fn as_str(&self) -> &str {
        str::from_utf8(self.bytes()).unwrap_or_default()
    }
}
