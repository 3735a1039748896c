//! The counters and the registers that control them, as queries and the decoder know them.
//!
//! A control register has the number of its counter. Andes's three masks come after those.

use bitfield_struct::bitfield;

use super::word_of;
use crate::family::riscv::driver::csr;
use crate::family::riscv::features::{
    FIRMWARE, FIRST_FIRMWARE, FIXED, Features, PROGRAMMABLE, Scheme,
};
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::{CounterSet, Identity, Program, Register};
use crate::plan::counter::{ControlRegister, Counter};
use crate::plan::text;

/// `mhpmevent`, and without the event and OF, `mcyclecfg` and `minstretcfg`.
#[bitfield(u64)]
pub struct Mhpmevent {
    #[bits(56)]
    pub event: u64,
    #[bits(2)]
    __: u8,
    pub vuinh: bool,
    pub vsinh: bool,
    pub uinh: bool,
    pub sinh: bool,
    pub minh: bool,
    pub of: bool,
}

/// One of Andes's masks, in which a set bit keeps a counter still in one mode.
#[bitfield(u32)]
pub struct CounterMask {
    pub cycle: bool,
    __: bool,
    pub instret: bool,
    #[bits(29)]
    pub hpm: u32,
}

/// The number of each of Andes's masks, with its mode.
pub const MASKS: [(usize, Inhibits); 3] = [
    (FIRST_FIRMWARE, Inhibits::new().with_machine(true)),
    (FIRST_FIRMWARE + 1, Inhibits::new().with_supervisor(true)),
    (FIRST_FIRMWARE + 2, Inhibits::new().with_user(true)),
];

const COUNTER_NAMES: &str = " 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 \
    fw0 fw1 fw2 fw3 fw4 fw5 fw6 fw7 fw8 fw9 fw10 fw11 fw12";
const CONTROL_NAMES: &str = " mcyclecfg - minstretcfg mhpmevent3 mhpmevent4 mhpmevent5 mhpmevent6 \
    mhpmevent7 mhpmevent8 mhpmevent9 mhpmevent10 mhpmevent11 mhpmevent12 mhpmevent13 mhpmevent14 \
    mhpmevent15 mhpmevent16 mhpmevent17 mhpmevent18 mcountermask_m mcountermask_s mcountermask_u";

/// Whether Andes's masks leave modes out, and not bits of each counter's own control.
pub fn has_masks(model: Identity) -> bool {
    Features::of(model).scheme() == Scheme::Andes
}

pub fn counter(model: Identity, number: usize) -> Option<Counter> {
    let features = Features::of(model);
    Some(Counter {
        number,
        name: text::nth_name(COUNTER_NAMES, number)?,
        width: features.range(number).mask.count_ones() as u8,
        control: control(model, number),
        count: (!FIRMWARE.contains(number)).then_some(Register::Csr(csr::count(number))),
        rdpmc: None,
        interrupts: features.interrupting().contains(number),
    })
}

/// The control of `counter`. On the model `sbi` only firmware knows what to write there.
pub fn control(model: Identity, counter: usize) -> Option<Register> {
    let mut controlled = PROGRAMMABLE;
    if !has_masks(model) {
        controlled = controlled | (FIXED & Features::of(model).filtering());
    }

    (controlled.contains(counter) && model.id != Chip::Sbi as u8)
        .then_some(Register::Csr(csr::event(counter)))
}

/// The code on `counter`, with the inhibits if it can filter.
pub fn selector(model: Identity, program: &Program, counter: usize) -> Option<Select> {
    let select = word_of(program, program.slot_on(counter)?).with_default_levels(false);
    Some(match Features::of(model).filtering().contains(counter) {
        true => select,
        false => select.with_inhibits(Inhibits::new()),
    })
}

pub fn register(model: Identity, program: &Program, number: usize) -> Option<ControlRegister> {
    let select = |counter| selector(model, program, counter).unwrap_or_default();
    let (address, width, value) = match number.checked_sub(FIRST_FIRMWARE) {
        Some(index) => {
            let (_, mode) = MASKS.get(index).filter(|_| has_masks(model))?;
            let is_still = |&it: &usize| select(it).inhibits().into_bits() & mode.into_bits() != 0;
            let still: CounterSet = program.counting.iter().filter(is_still).collect();
            (
                Register::Csr(csr::ANDES_MASK_M + index as u16),
                32,
                still.0.into(),
            )
        }
        None if !program.counting.contains(number) => return None,
        None if has_masks(model) => (control(model, number)?, 64, select(number).code()),
        None => (control(model, number)?, 64, select(number).into_bits()),
    };
    Some(ControlRegister {
        name: text::nth_name(CONTROL_NAMES, number)?,
        address,
        width,
        value,
    })
}
