//! From one event, with its mask and modifiers, to its select and its extra MSR's value.

use super::forms::Tables;
use super::rules::{ExtraRow, Rules, is_filtered};
use crate::family::x86::intel::features::Features;
use crate::family::x86::intel::model::{ANY_THREAD, EDGE_NEEDS_C, Part, UMASK2};
use crate::family::x86::intel::select::Select;
use crate::family::x86::intel::tables::rules::VALUES;
use crate::family::x86::resolved::Resolved;
use crate::hal::Identity;
use crate::plan::modifiers::Letters;
use crate::plan::plan_error::PlanErrorKind::{Invalid, Modifier};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Item, Source};

pub const LEVELS: Letters = Letters::of("uk");
pub const MODIFIERS: Letters = Letters::of("ukeic");

const RESERVED: Refusal =
    Refusal::new(Invalid, "the code sets bits that this model's selects lack");
const NO_VALUE: Refusal = Refusal::new(
    Invalid,
    "this code needs a value for its extra MSR, so it must be asked for by name",
);
const NO_FIXED: Refusal = Refusal::new(
    Invalid,
    "code 0 is for fixed counters, and its unit mask names none of this model's",
);
const CONTRADICTS: Refusal =
    Refusal::new(Modifier, "the event sets this modifier to another value");
const FIXED_FILTER: Refusal = Refusal::new(Modifier, "a fixed counter takes no `e`, `i` or `c`");
const LONE_EDGE: Refusal = Refusal::new(Modifier, "on this model `e` needs `c=1` or more");

/// An event that only lacks its counter and its extra MSR.
#[derive(Clone, Copy)]
pub struct Encoded {
    /// The code and the unit mask, then UMask2 or the place of the extra value in their pool; or
    /// else the value of an offcore event, whose code follows from its MSR.
    code: [u8; 7],
    /// Bits 23 to 16 of the select, in which these three flags take the place of unused ones.
    flags: u8,
    threshold: u8,
}

const EQUAL: u8 = 1 << 3;
const POOLED: u8 = 1 << 4;
const OFFCORE: u8 = 1 << 6;

impl Encoded {
    fn new(select: Select, pooled: Option<u8>, offcore: Option<u64>) -> Self {
        let [event, mask, flags, threshold, ..] = select.into_bits().to_le_bytes();
        let flags = flags | (u8::from(select.equal()) * EQUAL);
        let (code, kind) = match (offcore.map(u64::to_le_bytes), pooled) {
            (Some([value @ .., _]), _) => (value, OFFCORE),
            (None, Some(place)) => ([event, mask, place, 0, 0, 0, 0], POOLED),
            (None, None) => ([event, mask, select.unit_mask2(), 0, 0, 0, 0], 0),
        };
        Self {
            code,
            flags: flags | kind,
            threshold,
        }
    }

    /// Its select, as it is on the first MSR of its kind.
    pub fn select(&self, rules: &Rules) -> Select {
        let [event, mask, high, ..] = self.code;
        let flags = self.flags & !(EQUAL | POOLED | OFFCORE);
        let low = u32::from_le_bytes([event, mask, flags, self.threshold]);
        let select = Select::from_bits(low.into()).with_equal(self.flags & EQUAL != 0);
        match self.flags & (POOLED | OFFCORE) {
            0 => select.with_unit_mask2(high),
            POOLED => select,
            _ => first_offcore(rules).map_or(select, |row| row.apply(select)),
        }
    }

    /// The value of its extra MSR.
    pub fn extra(&self) -> Option<u64> {
        let [a, b, c, d, e, f, g] = self.code;
        match self.flags & (POOLED | OFFCORE) {
            0 => None,
            POOLED => VALUES.get(usize::from(c)).copied(),
            _ => Some(u64::from_le_bytes([a, b, c, d, e, f, g, 0])),
        }
    }
}

impl From<Encoded> for Resolved {
    #[inline(always)]
    fn from(event: Encoded) -> Self {
        let [a, b, c, d, e, f, g] = event.code;
        Self {
            word: u64::from_le_bytes([a, b, c, d, e, f, g, event.flags]),
            byte: event.threshold,
        }
    }
}

impl From<Resolved> for Encoded {
    #[inline(always)]
    fn from(event: Resolved) -> Self {
        let [code @ .., flags] = event.word.to_le_bytes();
        Self {
            code,
            flags,
            threshold: event.byte,
        }
    }
}

fn first_offcore(rules: &Rules) -> Option<&'static ExtraRow> {
    rules
        .extras()
        .iter()
        .find(|it| it.msr() == ExtraRow::OFFCORE)
}

pub fn encode(tables: &Tables, model: Identity, item: &Item) -> Result<Encoded, Refusal> {
    let (rules, offcore) = (Rules::of(model), item.extra.map(|value| value.get()));
    let (own, pooled) = match item.source {
        Source::Raw(code) => (raw(model, code)?, None),
        Source::Row(_) if offcore.is_some() => (
            first_offcore(&rules).ok_or(NO_VALUE)?.apply(Select::new()),
            None,
        ),
        Source::Row(row) => {
            let form = tables.chosen(model, row, item.masks)?;
            (form.select(), form.pooled())
        }
    };
    let has_extra = pooled.is_some() || offcore.is_some();
    if !has_extra && rules.extra(own).is_some() {
        return Err(NO_VALUE);
    }
    let unfiltered = own
        .with_edge(false)
        .with_invert(false)
        .with_equal(false)
        .with_threshold(0);
    if own.event() == 0 && rules.legal(unfiltered).is_empty() {
        return Err(NO_FIXED);
    }
    let select = with_modifiers(own, item)?;
    if select.event() == 0 && is_filtered(select) {
        return Err(FIXED_FILTER);
    }
    if select.edge() && select.threshold() == 0 && Part::of(model.id).has(EDGE_NEEDS_C) {
        return Err(LONE_EDGE);
    }
    Ok(Encoded::new(
        rules.usable(select, has_extra)?,
        pooled,
        offcore,
    ))
}

/// A select's value, without the bits that are the driver's.
fn raw(model: Identity, code: u64) -> Result<Select, Refusal> {
    let (part, features) = (Part::of(model.id), Features::of(model));
    let wide = part.has(UMASK2) || features.wide_selects();
    let known = Select::from_bits(0xffd7_ffff)
        .with_any_thread(part.has(ANY_THREAD) || features.any_thread())
        .with_equal(wide)
        .with_unit_mask2(if wide { u8::MAX } else { 0 });
    match code & !known.into_bits() {
        0 => Ok(Select::from_bits(code)
            .with_enable(false)
            .with_interrupt(false)),
        _ => Err(RESERVED),
    }
}

/// A modifier that is written wins over the same field of a raw code, but not of a named event.
fn with_modifiers(own: Select, item: &Item) -> Result<Select, Refusal> {
    let (named, on, mut select) = (item.modifiers.named, item.modifiers.on, own);
    if !(own.user() || own.kernel()) || !(named & LEVELS).is_empty() {
        let levels = item.levels(LEVELS);
        select.set_user(levels.contains(Letters::U));
        select.set_kernel(levels.contains(Letters::K));
    }
    if named.contains(Letters::C) {
        select.set_threshold(item.modifiers.threshold);
    }
    if named.contains(Letters::E) {
        select.set_edge(on.contains(Letters::E));
    }
    if named.contains(Letters::I) {
        select.set_invert(on.contains(Letters::I));
    }
    match item.source {
        Source::Row(_) if !keeps(own, select) => Err(CONTRADICTS),
        _ => Ok(select),
    }
}

/// Whether `select` has all the modifiers of the named event `own`.
pub const fn keeps(own: Select, select: Select) -> bool {
    (own.threshold() == 0 || own.threshold() == select.threshold())
        && (!own.edge() || select.edge())
        && (!own.invert() || select.invert())
}
