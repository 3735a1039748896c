//! Places encoded events on counters.

use heapless::Vec;

use super::constraints::{demand, is_northbridge_code};
use super::encode::Encoded;
use crate::family::x86::amd::counters::{IBS, Unit};
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::registers::PerfEvtSel;
use crate::family::x86::resolved::Resolved;
use crate::hal::{CounterSet, Identity, MAX_EVENTS, Program};
use crate::plan::matcher::{self, Demand};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Unplaced;

pub fn place(
    model: Identity,
    unplaced: &[Unplaced<Resolved>],
    program: &mut Program,
) -> Result<(), Refusal> {
    let mut demands = Vec::<Demand, MAX_EVENTS>::new();
    for term in unplaced {
        let event = Encoded::from(term.event);
        let demand = demand(model, event.unit, event.selector.into());
        demands.push(demand).or(Err(Refusal::EVENT_LIMIT))?;
    }
    let counters = matcher::assign(&demands, model.free())
        .map_err(|clash| shortage(model, unplaced, &demands).unwrap_or(clash.into()))?;

    let mut shared = CounterSet::EMPTY;
    for ((term, demand), counter) in unplaced.iter().zip(&demands).zip(&counters) {
        let (event, counter) = (Encoded::from(term.event), usize::from(*counter));
        if IBS.contains(counter) {
            term.occupy(counter, program);
        } else {
            term.count_on(counter, program);
        }
        set_word(program, counter, event.selector);
        if demand.pair {
            term.occupy(counter | 1, program);
            set_word(program, counter | 1, PerfEvtSel::MERGE.into_bits());
        }
        if is_shared(model, event) {
            shared = shared | CounterSet::only(counter);
        }
    }
    program.share(shared);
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

/// The first unit that has fewer free counters than its events need. It is not inlined, so that
/// its locals are not on the stack while the matcher runs.
#[cold]
#[inline(never)]
fn shortage(
    model: Identity,
    unplaced: &[Unplaced<Resolved>],
    demands: &[Demand],
) -> Option<Refusal> {
    Unit::ALL.into_iter().find_map(|unit| {
        let own = || {
            unplaced
                .iter()
                .zip(demands)
                .filter(|(term, _)| Encoded::from(term.event).unit == unit)
        };
        let pairs = own().filter(|(_, demand)| demand.pair).count();
        let needed = own().count().saturating_add(pairs);
        let free = (model.free() & unit.counters()).len();
        (needed > free).then_some(Refusal::too_many(unit.plural(), needed, free))
    })
}
