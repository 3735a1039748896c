//! The models: how CPUID tells them apart, what each usually has, and what its driver must know.

use core::ops::Range;

use super::Intel;
use super::catalogs::Table;
use super::features::{FIRST_FIXED, FIRST_ID, Features};
use super::select::Select;
use super::tables::models::{LAYOUTS, PARTS, SIGNATURES};
use crate::hal::{CounterSet, Identity};
use crate::plan::Model;

/// `intel-arch`, which stands for every part that the tables do not know.
pub const ARCHITECTURAL_ID: u8 = FIRST_ID;

/// The architectural events that came with top-down analysis. Few parts have them.
pub const LATER_EVENTS: u16 = 0x1f80;

// The flags of a part, under their names in `data/intel/models.tsv`.
pub const ANY_THREAD: u16 = 1 << 0;
pub const UMASK2: u16 = 1 << 1;
pub const PERF_METRICS: u16 = 1 << 2;
pub const FULL_WIDTH: u16 = 1 << 3;
pub const EXTRA_MSRS: u16 = 1 << 4;
pub const EDGE_NEEDS_C: u16 = 1 << 5;
pub const PRIMES: u16 = 1 << 6;
pub const LEAKS: u16 = 1 << 7;
pub const TSX_COUNTER: u16 = 1 << 8;
pub const HIDES_FIXED: u16 = 1 << 9;
pub const HYBRID_CORE: u16 = 1 << 10;
pub const ARCH_LBR: u16 = 1 << 11;
pub const SHORT_LBR: u16 = 1 << 12;
pub const NO_LBR_FILTER: u16 = 1 << 13;
pub const PRECISE_128: u16 = 1 << 14;
pub const PRECISE_BY_64: u16 = 1 << 15;

/// A model's hardware, when no hypervisor hides any.
#[derive(Clone, Copy)]
pub struct Part {
    pub version: u8,
    pub general: u8,
    /// Bit n is set if it has fixed counter n.
    pub fixed: u8,
    pub width: u8,
    pub ack: Ack,
    /// The depth of the legacy last branch records, or 0.
    pub lbr_depth: u8,
    pub min_period: u8,
    pub flags: u16,
}

/// Where a model's events and rules are in the tables.
pub struct Layout {
    pub table: Table,
    /// Its place among the models of that table.
    pub place: u8,
    pub constraints: Range<u16>,
    pub extras: Range<u8>,
    pub first_term: u8,
    pub first_typed_term: u16,
    pub terms: u8,
    /// As many terms again follow, for a part that says that it miscounts branch misses.
    pub has_stand_ins: bool,
}

/// The first and last family, the first and last model, the last stepping, the core type, the
/// native id, and the row of the model that these are, unless they are unsupported.
pub struct Signatures(
    pub [u16; 2],
    pub [u8; 2],
    pub u8,
    pub Option<u8>,
    pub Option<u8>,
    pub Option<u8>,
);

/// When an overflow's handler unmasks the APIC's entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ack {
    /// Before it stops the counters.
    Early,
    /// Before it starts them again.
    Mid,
    /// After it has started them again.
    Late,
}

/// A model's last branch records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lbr {
    None,
    Legacy {
        depth: u8,
        /// The records are at 0x40 and 0x60.
        short_addresses: bool,
        filter: bool,
    },
    Architectural,
}

/// What a driver must know of a model, and CPUID does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quirks {
    pub ack: Ack,
    pub lbr: Lbr,
    /// A newly programmed counter can miscount unless four magic events have run first.
    pub primes: bool,
    /// TSX may use counter 3.
    pub tsx_counter: bool,
    /// CPUID may report none of its three fixed counters.
    pub hides_fixed: bool,
    /// It is the Core type of a hybrid part whose CPUID gives only what both types share.
    pub hybrid_core: bool,
    /// With SMT, codes 0xd0 to 0xd3 leak into the sibling's counter of the same number.
    pub leaks: bool,
    pub has_extra_msrs: bool,
    /// The shortest period of any event.
    pub min_period: u8,
}

impl Part {
    /// An id that is not Intel's gives the architectural model.
    #[inline]
    pub fn of(id: u8) -> &'static Self {
        PARTS.get(row(id)).unwrap_or(&PARTS[0])
    }

    #[inline]
    pub const fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    #[inline]
    const fn identity(&self, row: u8) -> Identity {
        let missing_bits = 64u8.wrapping_sub(self.width);
        let features = Features::new()
            .with_version(self.version)
            .with_general_missing_bits(missing_bits)
            .with_fixed_missing_bits(missing_bits)
            .with_full_width_writes(self.has(FULL_WIDTH))
            .with_any_thread(self.has(ANY_THREAD))
            .with_wide_selects(self.has(UMASK2))
            .with_extra_msrs(self.has(EXTRA_MSRS))
            .with_metrics(self.has(PERF_METRICS))
            .with_absent(if row == 0 { LATER_EVENTS } else { 0 });
        let general = CounterSet::span(0, self.general as usize);
        Identity {
            id: FIRST_ID.wrapping_add(row),
            ticks_only: false,
            features: features.into_bits(),
            counters: CounterSet(general.0 | (self.fixed as u32) << FIRST_FIXED),
            ..Identity::UNKNOWN
        }
    }
}

impl Layout {
    #[inline]
    pub fn of(model: Identity) -> Option<&'static Self> {
        LAYOUTS.get(row(model.id))
    }
}

/// The row of the model with this id. It is past the tables for another vendor's.
#[inline]
pub const fn row(id: u8) -> usize {
    id.wrapping_sub(FIRST_ID) as usize
}

/// The model in `row`, with its usual features.
#[inline]
pub fn usual(row: u8) -> Option<Identity> {
    Some(PARTS.get(usize::from(row))?.identity(row))
}

/// [`usual`] as a `Model`, for the public constants.
pub const fn by_row(row: u8) -> Model<Intel> {
    Model::from_identity(PARTS[row as usize].identity(row))
}

/// The model with these values in EAX of leaves 1 and 0x1a. It has its usual features, and the model
/// number and stepping as its revision.
#[inline]
pub fn detect(signature: u32, hybrid_leaf_eax: u32) -> Option<Identity> {
    let nibble = |shift: u32| signature.unbounded_shr(shift) as u8 & 0xf;
    let (stepping, extended) = (nibble(0), nibble(16) << 4 | nibble(4));
    let (family, model) = match nibble(8) {
        0xf => (0xf + u16::from((signature >> 20) as u8), extended),
        6 => (6, extended),
        family => (family.into(), nibble(4)),
    };
    let (core_type, native_id) = ((hybrid_leaf_eax >> 24) as u8, hybrid_leaf_eax & 0xff_ffff);
    let Signatures(.., row) = SIGNATURES.iter().find(|it| {
        let &&Signatures(
            [first_family, last_family],
            [first, last],
            last_stepping,
            core,
            native,
            _,
        ) = it;
        (first_family..=last_family).contains(&family)
            && (first..=last).contains(&model)
            && stepping <= last_stepping
            && core.is_none_or(|core| core == core_type)
            && native.is_none_or(|native| u32::from(native) == native_id)
    })?;
    Some(Identity {
        revision: u16::from_be_bytes([model, stepping]),
        ..usual((*row)?)?
    })
}

#[inline]
pub fn quirks(id: u8) -> Quirks {
    let part = Part::of(id);
    Quirks {
        ack: part.ack,
        lbr: match part.lbr_depth {
            0 if part.has(ARCH_LBR) => Lbr::Architectural,
            0 => Lbr::None,
            depth => Lbr::Legacy {
                depth,
                short_addresses: part.has(SHORT_LBR),
                filter: !part.has(NO_LBR_FILTER),
            },
        },
        primes: part.has(PRIMES),
        tsx_counter: part.has(TSX_COUNTER),
        hides_fixed: part.has(HIDES_FIXED),
        hybrid_core: part.has(HYBRID_CORE),
        leaks: part.has(LEAKS),
        has_extra_msrs: part.has(EXTRA_MSRS),
        min_period: part.min_period,
    }
}

/// The shortest period of an event, and the power of two that its periods are multiples of.
#[inline]
pub fn period_rule(id: u8, select: Select) -> (u64, u64) {
    let part = Part::of(id);
    // INST_RETIRED.PREC_DIST can interrupt wrongly on Haswell and Broadwell.
    match (select.event(), select.unit_mask()) {
        (0xc0, 0x01) if part.has(PRECISE_128) => {
            (128, if part.has(PRECISE_BY_64) { 64 } else { 1 })
        }
        _ => (part.min_period.into(), 1),
    }
}

impl Model<Intel> {
    /// The model of a `GenuineIntel` CPU, with its usual features, from EAX of CPUID leaf 1 and of
    /// leaf 0x1a. The second tells a hybrid part's cores apart, and is 0 where there is no such leaf.
    ///
    /// A part that the tables do not know is [`INTEL_ARCH`](super::INTEL_ARCH). There is no model
    /// for those before the Core Duo, or for the Pentium 4.
    pub fn from_signature(signature: u32, hybrid: u32) -> Option<Self> {
        detect(signature, hybrid).map(Self::from_identity)
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
impl Model<crate::family::Native> {
    /// The model of a CPU of either vendor, with its usual features. `vendor` is the text of CPUID
    /// leaf 0, and the numbers are EAX of leaf 1 and of leaf 0x1a, or 0 where there is no such leaf.
    ///
    /// ```
    /// use barepmu::Model;
    ///
    /// let model = Model::from_cpuid(b"GenuineIntel", 0x9_0672, 0x2000_0001);
    /// assert_eq!(model.unwrap().id(), "alderlake-atom");
    /// ```
    pub fn from_cpuid(vendor: &[u8; 12], signature: u32, hybrid: u32) -> Option<Self> {
        match vendor {
            b"AuthenticAMD" => Self::from_id_register(signature),
            b"GenuineIntel" => detect(signature, hybrid).map(Self::from_identity),
            _ => None,
        }
    }
}
