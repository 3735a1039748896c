//! Raw codes: a select register's value, as perf writes it after `r`.

use bitfield_struct::bitfield;

use super::constraints::is_northbridge_code;
use super::counters::Unit;
use super::features::Features;
use super::model::Id;
use super::registers::PerfEvtSel;
use super::uncore;
use crate::hal::Identity;
use crate::plan::Event;
use crate::plan::plan_error::PlanErrorKind::Invalid;
use crate::plan::plan_error::Refusal;

/// A raw code. No select uses its top bits, so they name the unit.
#[bitfield(u64)]
struct RawCode {
    #[bits(61)]
    select: u64,
    /// A typed event's code has more than 12 bits, and `select` is a [`WideCode`].
    wide: bool,
    northbridge: bool,
    cache: bool,
}

/// The bits that name those units.
pub const NORTHBRIDGE: u64 = RawCode::new().with_northbridge(true).into_bits();
pub const CACHE: u64 = RawCode::new().with_cache(true).into_bits();

/// Keeps the top of a typed event's code until the model is known, which decides where it goes.
#[bitfield(u64)]
struct WideCode {
    #[bits(36)]
    select: u64,
    #[bits(4)]
    event_high: u8,
    #[bits(24)]
    __: u32,
}

impl RawCode {
    const fn of(code: u16, unit_mask: u8) -> Self {
        let select = PerfEvtSel::new().with_event(code).with_unit_mask(unit_mask);
        let high = (code >> 12) as u8;
        let wide = WideCode::from_bits(select.into_bits()).with_event_high(high);
        Self::from_bits(wide.into_bits()).with_wide(high != 0)
    }
}

/// A core event by its code, of up to 12 bits, and its unit mask.
pub const fn core_event(code: u16, unit_mask: u8) -> Event {
    Event::raw(RawCode::of(code, unit_mask).into_bits())
}

/// An event of the northbridge or data fabric counters, which came with Family 15h.
///
/// A Zen's code has up to 14 bits. For the 12-bit masks of Zen 4 and later, write a raw code.
pub const fn northbridge_event(code: u16, unit_mask: u8) -> Event {
    Event::raw(
        RawCode::of(code, unit_mask)
            .with_northbridge(true)
            .into_bits(),
    )
}

/// An event of the last-level cache's counters, counted for all of its cores and slices.
pub const fn cache_event(code: u16, unit_mask: u8) -> Event {
    Event::raw(RawCode::of(code, unit_mask).with_cache(true).into_bits())
}

/// The raw code that has `unit` count what `select` does, but for the core's modifiers.
pub fn code(model: Id, unit: Unit, select: PerfEvtSel) -> u64 {
    let plain = select.event_and_mask();
    let bits = uncore::select_bits(model, unit);
    let whole = select.into_bits() & bits;
    let usual = unit == Unit::Llc && whole == uncore::with_filter(model, plain) & bits;
    RawCode::from_bits(if usual { plain.into_bits() } else { whole })
        .with_northbridge(unit == Unit::Nb)
        .with_cache(unit == Unit::Llc)
        .into_bits()
}

pub fn unit(model: Identity, code: u64) -> Unit {
    let raw = RawCode::from_bits(code);
    let event = PerfEvtSel::from_bits(raw.select()).event();
    if raw.cache() {
        Unit::Llc
    } else if raw.northbridge() || Id::of(model) == Id::Fam15h && is_northbridge_code(event) {
        Unit::Nb
    } else {
        Unit::Core
    }
}

/// The select that `code` asks for. The enable and interrupt bits, which libpfm's codes have
/// set, are the driver's and are dropped.
pub fn select(model: Identity, code: u64) -> Result<PerfEvtSel, Refusal> {
    let (raw, features) = (RawCode::from_bits(code), Features::of(model));
    let (id, unit) = (Id::of(model), unit(model, code));
    let mut given = PerfEvtSel::from_bits(raw.select())
        .with_enable(false)
        .with_interrupt(false);
    if unit != Unit::Core && given.user() && given.kernel() {
        // libpfm sets both here too, though shared counters have no such filter.
        given = given.with_user(false).with_kernel(false);
    }
    let refuse = |reason| Err(Refusal::new(Invalid, reason));
    let too_wide = "the event code has more bits than this model takes";
    if raw.wide() {
        let wide = WideCode::from_bits(given.into_bits());
        match uncore::fabric_event_high(id, wide.event_high()) {
            Some(high) if unit == Unit::Nb && high != 0 => {
                given = (wide.with_event_high(0).into_bits() | high).into();
            }
            _ => return refuse(too_wide),
        }
    }
    if !features.ext_event() && given.event() > 0xff {
        return refuse(too_wide);
    }
    let known = match unit {
        Unit::Core if given.event() == PerfEvtSel::MERGE.event() && features.merge() => {
            return refuse("Merge counts nothing, and is added to the events that need it");
        }
        Unit::Core => PerfEvtSel::planned_bits(features),
        Unit::Llc if matches!(id, Id::Zen1 | Id::Zen2) => {
            uncore::select_bits(id, unit) | uncore::EARLY_THREADS
        }
        _ => uncore::select_bits(id, unit),
    };
    if given.into_bits() & !known != 0 || raw.cache() && raw.northbridge() {
        return refuse("the code sets bits that this model's select register does not have");
    }
    Ok(given)
}
