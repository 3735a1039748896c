//! Raw codes: a select register's value, as perf writes it after `r`.

use bitfield_struct::bitfield;

use super::constraints::is_northbridge_code;
use super::counters::Unit;
use super::features::Features;
use super::model::Id;
use super::registers::PerfEvtSel;
use crate::hal::Identity;
use crate::plan::Event;
use crate::plan::plan_error::PlanErrorKind::Invalid;
use crate::plan::plan_error::Refusal;

/// A raw code. No select uses its top bits, so they name the unit.
#[bitfield(u64)]
struct RawCode {
    #[bits(61)]
    select: u64,
    /// A typed event's code did not fit in the select.
    too_wide: bool,
    northbridge: bool,
    cache: bool,
}

impl RawCode {
    const fn of(code: u16, unit_mask: u8) -> Self {
        let select = PerfEvtSel::new().with_event(code).with_unit_mask(unit_mask);
        Self::from_bits(select.into_bits()).with_too_wide(select.event() != code)
    }
}

/// A core event by its code, of up to 12 bits, and its unit mask.
pub const fn core_event(code: u16, unit_mask: u8) -> Event {
    Event::raw(RawCode::of(code, unit_mask).into_bits())
}

/// An event of the northbridge or data fabric counters, which came with Family 15h.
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

/// The raw code that puts the event and unit mask of `select` on `unit`.
pub fn code(unit: Unit, select: PerfEvtSel) -> u64 {
    RawCode::of(select.event(), select.unit_mask())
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
    let unit = unit(model, code);
    let mut given = PerfEvtSel::from_bits(raw.select())
        .with_enable(false)
        .with_interrupt(false);
    if unit != Unit::Core && given.user() && given.kernel() {
        // libpfm sets both here too, though shared counters have no such filter.
        given = given.with_user(false).with_kernel(false);
    }
    let refuse = |reason| Err(Refusal::new(Invalid, reason));
    if raw.too_wide() || !features.ext_event() && given.event() > 0xff {
        return refuse("the event code has more bits than this model takes");
    }
    let known = match unit {
        Unit::Core if given.event() == PerfEvtSel::MERGE.event() && features.merge() => {
            return refuse("Merge counts nothing, and is added to the events that need it");
        }
        Unit::Core => given
            .event_and_mask()
            .with_user(given.user())
            .with_kernel(given.kernel())
            .with_edge(given.edge())
            .with_invert(given.invert())
            .with_threshold(given.threshold())
            .with_guest_only(given.guest_only() && features.host_guest())
            .with_host_only(given.host_only() && features.host_guest()),
        _ => given.event_and_mask(),
    };
    if known != given || raw.cache() && raw.northbridge() {
        return refuse("the code sets bits that this model's select register does not have");
    }
    Ok(known)
}
