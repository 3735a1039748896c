//! From one event, with its masks and modifiers, to the value of its control register.

use crate::family::x86::amd::counters::Unit;
use crate::family::x86::amd::events::Tables;
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::ibs::registers::{FetchCtl, OpCtl};
use crate::family::x86::amd::model::Id;
use crate::family::x86::amd::registers::PerfEvtSel;
use crate::family::x86::amd::{raw, trust, uncore};
use crate::family::x86::resolved::Resolved;
use crate::hal::Identity;
use crate::plan::modifiers::Letters;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::{Item, Source};

pub const LEVELS: Letters = Letters::of("uk");

/// An event that only lacks its counter.
#[derive(Clone, Copy)]
pub struct Encoded {
    /// The control register, without the enable and interrupt bits.
    pub selector: u64,
    pub unit: Unit,
}

impl From<Encoded> for Resolved {
    #[inline(always)]
    fn from(event: Encoded) -> Self {
        Self {
            word: event.selector,
            byte: event.unit as u8,
        }
    }
}

impl From<Resolved> for Encoded {
    #[inline(always)]
    fn from(event: Resolved) -> Self {
        Self {
            selector: event.word,
            unit: *Unit::ALL
                .get(usize::from(event.byte))
                .unwrap_or(&Unit::Core),
        }
    }
}

/// The modifiers that the events of `unit` take.
pub fn modifiers(model: Identity, unit: Unit) -> Letters {
    match unit {
        Unit::Core if Features::of(model).host_guest() => const { Letters::of("ukeichg") },
        Unit::Core => const { Letters::of("ukeic") },
        _ => Letters::NONE,
    }
}

pub fn encode(tables: &Tables, model: Identity, item: &Item) -> Result<Encoded, Refusal> {
    let id = Id::of(model);
    let (unit, select) = match item.source {
        Source::Raw(code) => (raw::unit(model, code), raw::select(model, code)?),
        Source::Row(row) => {
            let event = tables.event(id, row)?;
            let mask = tables.unit_mask(id, event, item.masks)?;
            (
                event.unit,
                PerfEvtSel::new()
                    .with_event(event.code)
                    .with_unit_mask(mask),
            )
        }
    };
    if Features::of(model).untrusted() && !trust::is_universal(unit, select) {
        return Err(Refusal::new(PlanErrorKind::UnknownEvent, trust::ADVICE));
    }
    let selector = match unit {
        Unit::Core => with_modifiers(select, item).into_bits(),
        Unit::Nb => select.into_bits(),
        Unit::Llc => uncore::with_filter(id, select),
        Unit::IbsFetch | Unit::IbsOp => mask_bits(unit, select.unit_mask().into()),
    };
    Ok(Encoded { selector, unit })
}

/// The bits that a mask's code in the tables stands for. An IBS mask turns an option on.
pub fn mask_bits(unit: Unit, code: u64) -> u64 {
    match unit {
        Unit::IbsFetch => FetchCtl::new().with_randomize(code != 0).into_bits(),
        Unit::IbsOp => OpCtl::new().with_count_ops(code != 0).into_bits(),
        _ => code,
    }
}

/// A modifier that is written wins over the same field of a raw code.
fn with_modifiers(mut select: PerfEvtSel, item: &Item) -> PerfEvtSel {
    let (named, on) = (item.modifiers.named, item.modifiers.on);
    if !(select.user() || select.kernel()) || !(named & LEVELS).is_empty() {
        let levels = item.levels(LEVELS);
        select.set_user(levels.contains(Letters::U));
        select.set_kernel(levels.contains(Letters::K));
    }
    if LEVELS.contains(named) {
        return select;
    }
    if named.contains(Letters::C) {
        select.set_threshold(item.modifiers.threshold);
    }
    let flag = |letter, raw| {
        if named.contains(letter) {
            on.contains(letter)
        } else {
            raw
        }
    };
    select
        .with_edge(flag(Letters::E, select.edge()))
        .with_invert(flag(Letters::I, select.invert()))
        .with_guest_only(flag(Letters::G, select.guest_only()))
        .with_host_only(flag(Letters::H, select.host_only()))
}
