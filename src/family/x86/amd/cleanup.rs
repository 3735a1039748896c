//! Writes that undo something, and so must not be given up at the first fault.

use super::counters::Msrs;
use super::features::Features;
use crate::hal::{CounterSet, Fault, Port, Register, Registers};

/// Does `step` for each of `counters`, whatever becomes of the others, and gives the first fault.
#[inline(always)]
pub fn for_all(
    counters: CounterSet,
    mut step: impl FnMut(usize) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut result = Ok(());
    for counter in counters.iter() {
        result = result.and(step(counter));
    }
    result
}

/// Zeroes the selects of `counters`. Even ones come before their upper halves, as pairs need.
#[inline(always)]
pub fn clear_selects<R: Registers>(
    port: &Port<R>,
    counters: CounterSet,
    features: Features,
) -> Result<(), Fault> {
    for_all(counters, |counter| {
        let msrs = Msrs::of(counter, features.core_ext());
        port.write(Register::Msr(msrs.select), 0)
    })
}
