//! The counters and the registers that control them, as queries and the decoder know them.
//!
//! A control register has the number of its counter.

use crate::family::arm::features::Features;
use crate::hal::{Identity, Program};
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::text;

// Each name follows a space. One string needs no relocation, as a table of them would.
const COUNTER_NAMES: &str = " 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 \
    26 27 28 29 instruction cycle";

fn nth(names: &'static str, number: usize) -> Option<&'static str> {
    text::pieces(names, |byte| byte == b' ').nth(number)
}

pub fn counter(model: Identity, number: usize) -> Option<Counter> {
    Some(Counter {
        number,
        name: nth(COUNTER_NAMES, number)?,
        width: Features::of(model).range(number).mask.count_ones() as u8,
        control: None,
        count: None,
        rdpmc: None,
        interrupts: true,
    })
}

/// The low half of the word on `counter`. The high half is for the driver alone.
pub fn selector(program: &Program, counter: usize) -> Option<u64> {
    let word = program.words.get(program.slot_on(counter)?)?;
    Some(word & u64::from(u32::MAX))
}

pub fn register(_: &Program, _: usize) -> Option<ControlRegister> {
    None
}
