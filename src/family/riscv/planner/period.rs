//! Moves an event that is given a period to a counter that can interrupt.

use super::{counts_elsewhere, word_of};
use crate::family::riscv::features::{CYCLE, FIRMWARE, Features, PROGRAMMABLE, Scheme};
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::Select;
use crate::hal::{CounterSet, Identity, Program, SlotSet};

const FIRMWARE_EVENT: &str = "firmware's counters never interrupt; use the timer profiler";
const NO_SCHEME: &str =
    "this hart's counters cannot interrupt, since it lacks Sscofpmf; use the timer profiler";
const NO_CODE: &str = "its counter cannot interrupt, and this model has no code for it on one that \
                       can; use the timer profiler";
const NO_ROOM: &str = "its counter cannot interrupt, and none that can is free; leave an event \
                       out, or use the timer profiler";
const REPEATED: &str = "its counter cannot interrupt, and this hart counts an event on only one \
                        that can; give the period to the repeat of the event";

/// The new slot of what was in `slot`, if it had to move.
pub fn move_to_interrupt(
    model: Identity,
    program: &mut Program,
    slot: usize,
) -> Result<Option<usize>, &'static str> {
    let features = Features::of(model);
    let from = usize::from(program.uses.get(slot).ok_or(NO_ROOM)?.counter);
    match features.scheme() {
        _ if FIRMWARE.contains(from) => return Err(FIRMWARE_EVENT),
        Scheme::None => return Err(NO_SCHEME),
        _ if features.interrupting().contains(from) => return Ok(None),
        _ => {}
    }
    let code = Chip::from_id(model.id).and_then(|chip| match from {
        CYCLE => chip.cycles_code(),
        _ => chip.instructions_code(),
    });
    let select = word_of(program, slot).with_code(code.ok_or(NO_CODE)?);
    let vacant = (model.free() & PROGRAMMABLE) - program.occupied;
    let to = vacant.first().ok_or(NO_ROOM)?;
    if features.single_use() && counts_elsewhere(program, slot, select) {
        return Err(REPEATED);
    }
    relocate(program, slot, to, select).map(Some).ok_or(NO_ROOM)
}

/// Puts the event of `slot`, which has no period, on the higher counter `to`. The slots between
/// move down by one, so that all stay in the order of their counters, and so do the periods.
fn relocate(program: &mut Program, mut slot: usize, to: usize, select: Select) -> Option<usize> {
    let mut moved = *program.uses.get(slot)?;
    let counters =
        (program.counting - CounterSet::only(moved.counter.into())) | CounterSet::only(to);
    (program.counting, program.occupied, moved.counter) = (counters, counters, to as u8);
    loop {
        let above = slot.wrapping_add(1);
        let Some(&next) = (program.slots().get(above)).filter(|it| it.counter < moved.counter)
        else {
            break;
        };
        *program.uses.get_mut(slot)? = next;
        *program.words.get_mut(slot)? = word_of(program, above).into_bits();
        if program.periodic.contains(above) {
            program.periodic.0 ^= SlotSet::EMPTY.with(slot).with(above).0;
        }
        slot = above;
    }
    *program.uses.get_mut(slot)? = moved;
    *program.words.get_mut(slot)? = select.into_bits();
    Some(slot)
}
