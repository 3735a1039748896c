//! Places encoded events on counters.

use heapless::Vec;

use super::constraints::{demand, is_northbridge_code};
use super::encode::Encoded;
use crate::family::x86::amd::counters::{IBS, Unit};
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::registers::PerfEvtSel;
use crate::hal::{CounterSet, Identity, MAX_COUNTERS, Program};
use crate::plan::matcher::{self, Demand};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Unplaced;

pub fn place(
    model: Identity,
    slots: &[Unplaced<Encoded>],
    program: &mut Program,
) -> Result<(), Refusal> {
    let mut demands = Vec::<Demand, MAX_COUNTERS>::new();
    for Unplaced { event, .. } in slots {
        let demand = demand(model, event.unit, event.selector.into());
        demands.push(demand).or(Err(Refusal::EVENT_LIMIT))?;
    }
    let counters = matcher::assign(&demands, model.free())
        .map_err(|clash| shortage(model, slots, &demands).unwrap_or(clash.into()))?;

    for ((slot, demand), counter) in slots.iter().zip(&demands).zip(&counters) {
        let counter = usize::from(*counter);
        if IBS.contains(counter) {
            slot.occupy(counter, program);
        } else {
            slot.count_on(counter, program);
        }
        set_word(program, counter, slot.event.selector);
        if demand.pair {
            slot.occupy(counter | 1, program);
            set_word(program, counter | 1, PerfEvtSel::MERGE.into_bits());
        }
        if is_shared(model, slot.event) {
            program.shared = program.shared | CounterSet::only(counter);
        }
    }
    Ok(())
}

fn set_word(program: &mut Program, counter: usize, selector: u64) {
    if let Some(word) = program.words.get_mut(counter) {
        *word = selector;
    }
}

fn is_shared(model: Identity, event: Encoded) -> bool {
    let code = PerfEvtSel::from_bits(event.selector).event();
    match event.unit {
        Unit::Core => Features::of(model).node_events() && is_northbridge_code(code),
        Unit::Nb | Unit::Llc => true,
        Unit::IbsFetch | Unit::IbsOp => false,
    }
}

/// The first unit that has fewer free counters than its events need.
#[cold]
#[inline(never)]
fn shortage(model: Identity, slots: &[Unplaced<Encoded>], demands: &[Demand]) -> Option<Refusal> {
    Unit::ALL.into_iter().find_map(|unit| {
        let own = || {
            slots
                .iter()
                .zip(demands)
                .filter(|(slot, _)| slot.event.unit == unit)
        };
        let pairs = own().filter(|(_, demand)| demand.pair).count();
        let needed = own().count().saturating_add(pairs);
        let free = (model.free() & unit.counters()).len();
        (needed > free).then_some(Refusal::too_many(unit.plural(), needed, free))
    })
}
