//! From the values of control registers back to events and modes.

use super::codes::Tables;
use super::controls::{self, CounterMask, MASKS, Mhpmevent};
use super::{RiscvPlanner, modes};
use crate::family::riscv::features::{FIRST_FIRMWARE, FIXED, Features};
use crate::family::riscv::model::Chip;
use crate::family::riscv::select::{Inhibits, Select};
use crate::hal::{CounterSet, Identity};
use crate::plan::CounterState;
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::{Fields, fields};

impl Decoder for RiscvPlanner {
    fn fields(model: Identity, word: usize) -> Option<Fields> {
        let has_inhibits = Features::of(model).filters() && !controls::has_masks(model);
        Some(match word {
            FIRST_FIRMWARE.. => fields!(CounterMask: cycle, instret, hpm),
            _ if FIXED.contains(word) => fields!(Mhpmevent: minh, sinh, uinh, vsinh, vuinh),
            _ if has_inhibits => fields!(Mhpmevent: event, minh, sinh, uinh, vsinh, vuinh, of),
            _ => fields!(Mhpmevent: event),
        })
    }

    fn setting(model: Identity, dump: &Dump, counter: usize) -> Option<Setting> {
        let chip = Chip::from_id(model.id)?;
        let (code, is_fixed) = (code(model, dump, counter)?, FIXED.contains(counter));
        if code == 0 && !is_fixed {
            return Some(Setting::default());
        }
        // A counter that cannot filter needs no letter to count in every mode.
        let modifiers = inhibits(model, dump, counter).map(|it| modes::spelling(chip, it));
        Some(Setting {
            state: CounterState::of(false, modifiers.is_none_or(|it| !it.on.is_empty())),
            modifiers: modifiers.unwrap_or_default(),
            raw: (!is_fixed).then_some(code),
        })
    }

    fn spellings(
        tables: &Tables,
        model: Identity,
        dump: &Dump,
        counter: usize,
        row: usize,
    ) -> Option<Spellings> {
        let own = tables
            .row(row)
            .ok()
            .filter(|it| it.counters.contains(counter))?;
        let matches = FIXED.contains(counter) || code(model, dump, counter)? == own.code.into();
        matches.then_some(Spellings::BARE)
    }
}

/// The code on `counter`, if the dump says anything of it.
fn code(model: Identity, dump: &Dump, counter: usize) -> Option<u64> {
    if FIXED.contains(counter) {
        return inhibits(model, dump, counter).map(|_| 0);
    }
    controls::control(model, counter)?;
    Some(Mhpmevent::from_bits(dump.get(counter)?).event())
}

/// The modes that `counter` leaves out, if it can and the dump has the registers that say so.
fn inhibits(model: Identity, dump: &Dump, counter: usize) -> Option<Inhibits> {
    if !Features::of(model).filtering().contains(counter) {
        return None;
    }
    if !controls::has_masks(model) {
        return Some(Select::from_bits(dump.get(counter)?).inhibits());
    }
    let mut bits = 0;
    for (word, mode) in MASKS {
        if CounterSet(dump.get(word)? as u32).contains(counter) {
            bits |= mode.into_bits();
        }
    }
    Some(Inhibits::from_bits(bits))
}
