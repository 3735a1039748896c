//! From the value of a control register back to its event, masks and modifiers.

use super::AmdPlanner;
use super::encode::{self, LEVELS};
use crate::family::x86::amd::counters::{LEGACY, Msrs, Unit};
use crate::family::x86::amd::events::{EventRow, Tables};
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::ibs::registers::{FetchCtl, OpCtl};
use crate::family::x86::amd::model::Id;
use crate::family::x86::amd::raw;
use crate::family::x86::amd::registers::{
    EarlyFabricExtension, EarlyL3Filter, FabricExtension, L3Filter, PerfEvtSel,
};
use crate::hal::{Identity, Register};
use crate::plan::CounterState;
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::{Fields, fields};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::planner::Masks;

impl Decoder for AmdPlanner {
    fn usual_address(model: Identity, register: Register) -> Register {
        let select = |counter, extended| Register::Msr(Msrs::of(counter, extended).select);
        let legacy = LEGACY.iter().find(|&it| select(it, false) == register);
        legacy.map_or(register, |it| select(it, Features::of(model).core_ext()))
    }

    fn fields(model: Identity, word: usize) -> Option<Fields> {
        Some(match (unit_of(word)?, Id::of(model)) {
            (Unit::Core, _) => fields! {
                PerfEvtSel: event, unit_mask, user, kernel, edge, interrupt, enable, invert,
                    threshold, guest_only, host_only;
            },
            (Unit::Nb, Id::Zen1 | Id::Zen2 | Id::Zen3) => fields! {
                PerfEvtSel: event, unit_mask, interrupt, enable;
                EarlyFabricExtension: event_high;
            },
            (Unit::Nb, id) if id >= Id::Zen4 => fields! {
                PerfEvtSel: event, unit_mask, interrupt, enable;
                FabricExtension: event_high, unit_mask_high;
            },
            (Unit::Nb, _) | (Unit::Llc, Id::Fam16h) => fields! {
                PerfEvtSel: event, unit_mask, interrupt, enable;
            },
            (Unit::Llc, Id::Zen1 | Id::Zen2) => fields! {
                PerfEvtSel: event, unit_mask, enable;
                EarlyL3Filter: slices, threads;
            },
            (Unit::Llc, _) => fields! {
                PerfEvtSel: event, unit_mask, enable;
                L3Filter: all_slices, all_cores, threads, core, slice;
            },
            (Unit::IbsFetch, _) => {
                fields!(FetchCtl: max_count, enable, valid, randomize, l3_misses_only)
            }
            (Unit::IbsOp, _) => fields!(OpCtl: max_count, enable, valid, count_ops, l3_misses_only),
        })
    }

    fn setting(model: Identity, dump: &Dump, counter: usize) -> Option<Setting> {
        let (unit, value) = (unit_of(counter)?, dump.get(counter)?);
        let select = as_select(unit, value);
        let is_sampler = matches!(unit, Unit::IbsFetch | Unit::IbsOp);
        let state = match unit {
            Unit::Core if is_merge(model, select) => CounterState::Merged,
            _ => CounterState::of(value == 0 && !is_sampler, select.enable()),
        };
        let has_event = matches!(state, CounterState::Enabled | CounterState::Stopped);
        Some(Setting {
            state,
            modifiers: modifiers(select, encode::modifiers(model, unit)),
            raw: (has_event && !is_sampler).then(|| raw::code(Id::of(model), unit, select)),
        })
    }

    fn spellings(
        tables: &Tables,
        model: Identity,
        dump: &Dump,
        counter: usize,
        row: usize,
    ) -> Option<Spellings> {
        let id = Id::of(model);
        let (event, value) = (tables.event(id, row).ok()?, dump.get(counter)?);
        let select = as_select(event.unit, value);
        let is_sampler = matches!(event.unit, Unit::IbsFetch | Unit::IbsOp);
        if !event.unit.counters().contains(counter)
            || event.code != select.event()
            || value == 0 && !is_sampler
        {
            return None;
        }
        let bits = select.unit_mask();
        let gives = |named| tables.unit_mask(id, event, Masks::Named(named)) == Ok(bits);
        let own = (0..u32::BITS).filter(|&it| tables.mask(id, event, it as usize).is_some());
        let alone = own.map(|it| 1 << it).filter(|&named| gives(named));
        let alone = alone.fold(0, |all, named| all | named);
        if alone != 0 {
            return Some(Spellings::AnyOf(alone));
        }
        let named = cover(tables, id, event, bits, 0) | cover(tables, id, event, bits, 1);
        match gives(named) {
            true => Some(Spellings::Only(Masks::Named(named))),
            false => (!is_sampler).then_some(Spellings::Only(Masks::Numeric(bits))),
        }
    }
}

fn unit_of(counter: usize) -> Option<Unit> {
    let mut units = Unit::ALL.into_iter();
    units.find(|unit| unit.counters().contains(counter))
}

fn is_merge(model: Identity, select: PerfEvtSel) -> bool {
    Features::of(model).merge() && select.event() == PerfEvtSel::MERGE.event()
}

/// The tables give an IBS unit the code 0, and its one option as the unit mask.
fn as_select(unit: Unit, value: u64) -> PerfEvtSel {
    let sampler = |enable, option: bool| {
        let select = PerfEvtSel::new().with_enable(enable);
        select.with_unit_mask(option.into())
    };
    let (fetch, op) = (FetchCtl::from_bits(value), OpCtl::from_bits(value));
    match unit {
        Unit::IbsFetch => sampler(fetch.enable(), fetch.randomize()),
        Unit::IbsOp => sampler(op.enable(), op.count_ops()),
        _ => PerfEvtSel::from_bits(value),
    }
}

fn modifiers(select: PerfEvtSel, allowed: Letters) -> Modifiers {
    let mut modifiers = Modifiers::default();
    let nowhere = !select.user() && !select.kernel();
    for (letter, value) in [
        (Letters::U, select.user().into()),
        (Letters::K, select.kernel().into()),
        (Letters::H, select.host_only().into()),
        (Letters::G, select.guest_only().into()),
        (Letters::E, select.edge().into()),
        (Letters::I, select.invert().into()),
        (Letters::C, select.threshold()),
    ] {
        // Without a level, a label would mean the default levels.
        if allowed.contains(letter) && (value != 0 || nowhere && LEVELS.contains(letter)) {
            modifiers.set(letter, value);
        }
    }
    modifiers
}

/// The masks of one group that make up most of `bits`: one that has them all, or else several.
fn cover(tables: &Tables, model: Id, event: EventRow, bits: u8, group: u8) -> u32 {
    let masks = (0..u32::BITS)
        .filter_map(|it| Some((1 << it, tables.mask(model, event, it as usize)?)))
        .filter(|(_, mask)| mask.group == group);
    let wanted = u64::from(bits) & masks.clone().fold(0, |all, (_, mask)| all | mask.code);
    if let Some((named, _)) = masks.clone().find(|(_, mask)| mask.code == wanted) {
        return named;
    }
    let (mut named, mut missing) = (0, wanted);
    for (bit, mask) in masks {
        if !mask.exclusive && mask.code & !wanted == 0 && mask.code & missing != 0 {
            (named, missing) = (named | bit, missing & !mask.code);
        }
    }
    named
}
