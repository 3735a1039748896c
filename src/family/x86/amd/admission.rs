//! Refuses programs that the planner cannot have made, as safe code can forge one.
//!
//! The core has seen that every occupied counter is free. What is left is to see that loading
//! writes to those counters alone, and nothing that would fault.

use super::counters::{CORE, IBS};
use super::features::Features;
use super::registers::PerfEvtSel;
use crate::hal::{CounterSet, Program};

#[inline]
pub fn is_sound(program: &Program, features: Features) -> bool {
    // An IBS unit has no count register: its number would lead to a core counter's.
    let countable = (program.counting & program.occupied) - IBS;
    let mut shared = CounterSet::EMPTY;
    if !program.shared.is_empty() {
        shared = program.shared_counters();
    }
    let reserved = !PerfEvtSel::planned_bits(features);
    let slot_is_sound = |counter: usize| {
        let word = program.words.get(counter).copied().unwrap_or(u64::MAX);
        countable.contains(counter)
            && match CORE.contains(counter) {
                true => word & reserved == 0,
                false => shared.contains(counter) && !PerfEvtSel::from_bits(word).enable(),
            }
    };
    ((program.counting | shared) - countable).is_empty()
        && (program.slots().iter()).all(|slot| slot_is_sound(slot.counter.into()))
}
