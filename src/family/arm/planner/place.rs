//! Gives each event a counter. Any event counter takes any event, so nothing need be searched.

use super::Resolved;
use crate::family::arm::features::{CYCLE, EVENT_COUNTERS, INSTRUCTION};
use crate::hal::{CounterSet, Program};
use crate::plan::plan_error::PlanErrorKind::Conflict;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Unplaced;

const TAKEN: Refusal = Refusal::new(
    Conflict,
    "this core counts the event only on its dedicated counter, which is taken",
);

/// Places the events among the counters of `free`.
pub fn place(
    free: CounterSet,
    threaded: bool,
    unplaced: &[Unplaced<Resolved>],
    program: &mut Program,
) -> Result<(), Refusal> {
    let general = free & EVENT_COUNTERS;
    let instruction = taker(unplaced, free, INSTRUCTION);
    let others = (unplaced.len()).saturating_sub(instruction.is_some().into());
    // A threaded core's cycle counter runs during `wfi`, so a spare event counter is better.
    let avoids = threaded && others <= general.len();
    let cycle = taker(unplaced, free, CYCLE)
        .filter(|&index| !avoids || unplaced.get(index).is_some_and(is_particular));
    let needed = others.saturating_sub(cycle.is_some().into());

    let mut vacant = general.iter();
    for (index, term) in unplaced.iter().enumerate() {
        let counter = match Some(index) {
            index if index == instruction => INSTRUCTION,
            index if index == cycle => CYCLE,
            _ if is_particular(term) => return Err(TAKEN),
            _ => (vacant.next())
                .ok_or_else(|| Refusal::too_many("event counters", needed, general.len()))?,
        };
        term.count_on(counter, program);
    }

    // Slots are in the order of their counters, so the dedicated ones come last.
    let is_general = |&index: &usize| ![instruction, cycle].contains(&Some(index));
    let general = (0..unplaced.len()).filter(is_general);
    let by_slot = general.chain(instruction).chain(cycle);
    for (word, index) in program.words.iter_mut().zip(by_slot) {
        let select = unplaced.get(index).ok_or(TAKEN)?.event.select;
        *word = match is_general(&index) {
            true => select.into_bits(),
            false => select.with_code(0).into_bits(),
        };
    }
    Ok(())
}

/// Whether an event has a dedicated counter, and can use no other.
fn is_particular(term: &Unplaced<Resolved>) -> bool {
    (term.event.legal & EVENT_COUNTERS).is_empty()
}

/// The index of the event that has the best claim to a dedicated counter.
fn taker(unplaced: &[Unplaced<Resolved>], free: CounterSet, counter: usize) -> Option<usize> {
    let fits = |term: &Unplaced<Resolved>| (term.event.legal & free).contains(counter);
    (unplaced.iter().position(|it| fits(it) && is_particular(it)))
        .or_else(|| unplaced.iter().position(fits))
}
