//! Which counters can count an event. It follows from the code, whether named or raw.

use crate::family::x86::amd::counters::{CORE, Unit};
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::model::Id;
use crate::family::x86::amd::registers::PerfEvtSel;
use crate::hal::{CounterSet, Identity};
use crate::plan::matcher::Demand;

/// Zen's retired floating-point operations, which can add more in a cycle than a counter takes.
const LARGE_INCREMENTS: u16 = 0x003;
pub const EVEN: CounterSet = CounterSet(0b01_0101);

pub fn demand(model: Identity, unit: Unit, select: PerfEvtSel) -> Demand {
    let features = Features::of(model);
    let pair = unit == Unit::Core && features.merge() && select.event() == LARGE_INCREMENTS;
    let legal = match unit {
        Unit::Core if pair => EVEN,
        Unit::Core if Id::of(model) == Id::Fam15h => family_15h(select),
        _ => unit.counters(),
    };
    Demand { legal, pair }
}

/// Whether the code is in the rows that belong to the northbridge, up to Family 15h.
pub const fn is_northbridge_code(code: u16) -> bool {
    code as u8 >= 0xe0
}

/// Family 15h wires each part of the core to some counters only. Bits 7:4 of the code name
/// the part.
fn family_15h(select: PerfEvtSel) -> CounterSet {
    const LOW: CounterSet = CounterSet::span(0, 3);
    const HIGH: CounterSet = CounterSet::span(3, 3);
    const ZERO: CounterSet = CounterSet::only(0);
    const THREE: CounterSet = CounterSet::only(3);

    let mask = select.unit_mask();
    let several_bits = mask.count_ones() > 1;
    let both_nibbles = mask & 0x0f != 0 && mask & 0xf0 != 0;
    match select.event() {
        0x000 if both_nibbles => THREE,
        0x004 if several_bits => THREE,
        0x003 | 0x00b | 0x00d | 0x02d => THREE,
        0x02e => ZERO | THREE,
        0x031 if several_bits => CounterSet::EMPTY,
        0x023 | 0x031 | 0x043 | 0x045 | 0x046 | 0x054 | 0x055 => LOW,
        0x08f | 0x187 | 0x188 => ZERO,
        0x0db..=0x0df | 0x1d6 | 0x1d8 => CORE,
        0x1c0 => HIGH,
        code => match code as u8 {
            0x00..=0x1f => HIGH,
            0x20..=0x5f | 0xc0..=0xcf => CORE,
            0x60..=0x9f | 0xd0..=0xdf => LOW,
            _ => CounterSet::EMPTY,
        },
    }
}
