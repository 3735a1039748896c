//! The counters and the registers that control them, as queries and the decoder know them.
//!
//! A control register has the number of its counter.

use crate::family::arm::driver::registers as reg;
use crate::family::arm::features::{CYCLE, Features, INSTRUCTION};
use crate::hal::{Identity, Program, Register};
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::text;

const COUNTER_NAMES: &str = " 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 \
    26 27 28 29 instruction cycle";
const CONTROL_NAMES: &str = " PMEVTYPER0_EL0 PMEVTYPER1_EL0 PMEVTYPER2_EL0 PMEVTYPER3_EL0 \
    PMEVTYPER4_EL0 PMEVTYPER5_EL0 PMEVTYPER6_EL0 PMEVTYPER7_EL0 PMEVTYPER8_EL0 PMEVTYPER9_EL0 \
    PMEVTYPER10_EL0 PMEVTYPER11_EL0 PMEVTYPER12_EL0 PMEVTYPER13_EL0 PMEVTYPER14_EL0 \
    PMEVTYPER15_EL0 PMEVTYPER16_EL0 PMEVTYPER17_EL0 PMEVTYPER18_EL0 PMEVTYPER19_EL0 \
    PMEVTYPER20_EL0 PMEVTYPER21_EL0 PMEVTYPER22_EL0 PMEVTYPER23_EL0 PMEVTYPER24_EL0 \
    PMEVTYPER25_EL0 PMEVTYPER26_EL0 PMEVTYPER27_EL0 PMEVTYPER28_EL0 PMEVTYPER29_EL0 \
    PMICFILTR_EL0 PMCCFILTR_EL0";

/// The registers that hold a counter's count and its filter.
fn addresses(counter: usize) -> [Register; 2] {
    match counter {
        INSTRUCTION => [reg::PMICNTR, reg::PMICFILTR],
        CYCLE => [reg::PMCCNTR, reg::event_type(CYCLE)],
        _ => [reg::event_count(counter), reg::event_type(counter)],
    }
}

pub fn counter(model: Identity, number: usize) -> Option<Counter> {
    let [count, control] = addresses(number);
    Some(Counter {
        number,
        name: text::nth_name(COUNTER_NAMES, number)?,
        width: Features::of(model).range(number).mask.count_ones() as u8,
        control: Some(control),
        count: Some(count),
        rdpmc: None,
        interrupts: true,
    })
}

/// The low half of the word on `counter`. The high half is for the driver alone.
pub fn selector(program: &Program, counter: usize) -> Option<u64> {
    let word = program.words.get(program.slot_on(counter)?)?;
    Some(word & u64::from(u32::MAX))
}

pub fn register(program: &Program, number: usize) -> Option<ControlRegister> {
    if !program.counting.contains(number) {
        return None;
    }
    let [_, address] = addresses(number);
    Some(ControlRegister {
        name: text::nth_name(CONTROL_NAMES, number)?,
        address,
        width: 64,
        value: selector(program, number).unwrap_or(0),
    })
}
