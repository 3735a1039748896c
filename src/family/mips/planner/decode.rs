//! From the value of a control register back to its event and modes.

use super::MipsPlanner;
use super::codes::Tables;
use crate::family::mips::model::Chip;
use crate::family::mips::registers::{Layout, Modes, PerfCtl, R10kControl, RmControl, VrControl};
use crate::hal::Identity;
use crate::plan::CounterState;
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::{Fields, fields};
use crate::plan::modifiers::{Letters, Modifiers};

impl Decoder for MipsPlanner {
    fn fields(model: Identity, _: usize) -> Option<Fields> {
        Some(match Chip::from_id(model.id)?.layout() {
            Layout::Mips => fields! {
                PerfCtl: event, modes.user, modes.supervisor, modes.kernel, modes.exception,
                    interrupt_enable, vpe, one_vpe, one_tc, tc, wide, more;
            },
            Layout::R10k => fields! {
                R10kControl: event, modes.user, modes.supervisor, modes.kernel, modes.exception,
                    interrupt_enable;
            },
            Layout::Vr => fields! {
                VrControl: event, modes.user, modes.supervisor, modes.kernel, modes.exception,
                    interrupt_enable, pending, count_enable;
            },
            Layout::Rm => fields! {
                RmControl: counter0.event, counter0.user, counter0.supervisor, counter0.kernel,
                    counter0.count_enable, counter0.overflow,
                    counter1.event, counter1.user, counter1.supervisor, counter1.kernel,
                    counter1.count_enable, counter1.overflow;
            },
        })
    }

    fn setting(model: Identity, dump: &Dump, counter: usize) -> Option<Setting> {
        let chip = Chip::from_id(model.id)?;
        let control = control(chip, dump, counter)?;
        let Some((code, modes)) = selected(chip, control, counter) else {
            return Some(Setting::default());
        };
        let on = letters(modes) & chip.levels();
        let enabled = chip.layout().is_enabled(counter, control);
        Some(Setting {
            state: CounterState::of(false, enabled && !on.is_empty()),
            modifiers: Modifiers::of_levels(on, chip.levels()),
            raw: Some(code.into()),
        })
    }

    fn spellings(
        tables: &Tables,
        model: Identity,
        dump: &Dump,
        counter: usize,
        row: usize,
    ) -> Option<Spellings> {
        let chip = Chip::from_id(model.id)?;
        let (code, _) = selected(chip, control(chip, dump, counter)?, counter)?;
        let own = tables.row(row).ok()?.on(counter)?;
        (u16::from(own) == code).then_some(Spellings::BARE)
    }
}

/// A 64-bit core extends the sign of what `mfc0` reads, so the upper half is dropped.
fn control(chip: Chip, dump: &Dump, counter: usize) -> Option<u32> {
    let word = match chip.layout() {
        Layout::Rm => 0,
        _ => counter,
    };
    dump.get(word).map(|value| value as u32)
}

/// The event and its modes, unless both are clear.
fn selected(chip: Chip, control: u32, counter: usize) -> Option<(u16, Modes)> {
    Some(chip.layout().selected(counter, control)).filter(|&it| it != (0, Modes::NONE))
}

fn letters(modes: Modes) -> Letters {
    Letters::U.when(modes.user())
        | Letters::K.when(modes.kernel())
        | Letters::S.when(modes.supervisor())
        | Letters::E.when(modes.exception())
}
