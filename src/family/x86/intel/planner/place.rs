//! Gives encoded events their extra MSRs and their counters.

use super::encode::Encoded;
use super::rules::Rules;
use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, GENERAL};
use crate::family::x86::intel::select::Select;
use crate::family::x86::resolved::Resolved;
use crate::hal::{CounterSet, Identity, MAX_EVENTS, Program};
use crate::plan::matcher::{self, Demand};
use crate::plan::plan_error::PlanErrorKind::{Conflict, TooMany};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Unplaced;

const NO_MSR: Refusal = Refusal::new(Conflict, "the events need more extra MSRs than there are");
const NO_WORD: Refusal = Refusal::new(TooMany, "a plan holds at most 18 counters and extra MSRs");

type Events<'a> = &'a [Unplaced<Resolved>];

/// The matcher prefers low numbers. It is shown the two kinds of counter the other way round, so
/// that events take fixed ones where they can, and leave the general ones to others.
const fn swapped(counters: CounterSet) -> CounterSet {
    CounterSet(counters.0.rotate_left(FIRST_FIXED as u32))
}

pub fn place(model: Identity, unplaced: Events, program: &mut Program) -> Result<(), Refusal> {
    let mut demands = [Demand::default(); MAX_EVENTS];
    let demands = demands
        .get_mut(..unplaced.len())
        .ok_or(Refusal::EVENT_LIMIT)?;
    make_demands(model, unplaced, demands)?;
    let counters = matcher::assign(demands, swapped(model.free()))?;
    fill(model, unplaced, &counters, program)
}

/// Finds the legal counters, and whether there are enough. This and `fill` are not inlined, so that
/// their locals are not on the stack while the matcher runs.
#[inline(never)]
fn make_demands(model: Identity, unplaced: Events, demands: &mut [Demand]) -> Result<(), Refusal> {
    let (rules, free) = (Rules::of(model), model.free());
    let (mut general, mut has_msrs) = (0usize, true);
    for (index, demand) in demands.iter_mut().enumerate() {
        let select = with_msr(&rules, unplaced, index);
        let legal = select.map_or(GENERAL, |select| rules.legal(select));
        general = general.wrapping_add((legal & model.counters & FIXED).is_empty().into());
        has_msrs &= select.is_some();
        demand.legal = swapped(legal);
    }
    match (free.len(), (free & GENERAL).len()) {
        (_, free) if general > free => Err(Refusal::too_many("general counters", general, free)),
        (free, _) if demands.len() > free => {
            Err(Refusal::too_many("counters", demands.len(), free))
        }
        _ if has_msrs => Ok(()),
        _ => Err(NO_MSR),
    }
}

/// The select of the event at `index`, with its extra MSR, unless none is left. The distinct values
/// of each kind take its MSRs in the order of the request.
fn with_msr(rules: &Rules, unplaced: Events, index: usize) -> Option<Select> {
    let event = Encoded::from(unplaced.get(index)?.event);
    let select = event.select(rules);
    let Some(value) = event.extra() else {
        return Some(select);
    };
    let own = rules.extra(select)?;
    // No kind has more than four MSRs.
    let mut held = [None; 4];
    for event in unplaced.iter().map(|it| Encoded::from(it.event)) {
        if let Some(other) = event.extra()
            && rules.extra(event.select(rules))?.kind() == own.kind()
        {
            let mut msrs = held.iter_mut().zip(0u16..4);
            let (place, number) = msrs.find(|(it, _)| it.is_none_or(|it| it == other))?;
            *place = Some(other);
            if other == value {
                let row = rules.with_msr(own, own.kind().wrapping_add(number))?;
                return Some(row.apply(select).with_extra_msr(row.msr()));
            }
        }
    }
    None
}

#[inline(never)]
fn fill(
    model: Identity,
    unplaced: Events,
    counters: &[u8],
    program: &mut Program,
) -> Result<(), Refusal> {
    let counters = counters.iter().map(|&it| usize::from(it) ^ FIRST_FIXED);
    for (term, counter) in unplaced.iter().zip(counters.clone()) {
        term.count_on(counter, program);
    }
    // The addresses of the MSRs whose values are in the last words, from the very last down.
    let mut msrs = [0; 8];
    for (index, (term, counter)) in unplaced.iter().zip(counters).enumerate() {
        let mut select = with_msr(&Rules::of(model), unplaced, index).ok_or(NO_MSR)?;
        if let Some(value) = Encoded::from(term.event).extra() {
            let mut places = msrs.iter_mut().zip(0u8..8);
            let found = places.find(|(it, _)| [0, select.extra_msr()].contains(it));
            let (msr, place) = found.ok_or(NO_WORD)?;
            *msr = select.extra_msr();
            select = select.with_extra_place(place);
            let spare = program.words.get_mut(unplaced.len()..).unwrap_or_default();
            *spare.iter_mut().nth_back(place.into()).ok_or(NO_WORD)? = value;
        }
        let slot = program.slot_on(counter);
        *slot
            .and_then(|slot| program.words.get_mut(slot))
            .ok_or(NO_WORD)? = select.into_bits();
    }
    Ok(())
}
