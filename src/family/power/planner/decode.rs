//! From the monitor mode control registers back to events and levels.

use super::{Code, PowerPlanner, coded, is_blocked, selector};
use crate::family::power::model::Chip;
use crate::family::power::registers::{
    self, Mmcr0, Mmcr1, Mmcr1Power8, Mmcr1Selectors, Mmcr2, Mmcr3, Mmcra, MmcraPower4, MmcraPower8,
    USER_OFFSET, word,
};
use crate::family::power::tables::{Events, Groups, Tables};
use crate::hal::{Identity, Register};
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::Fields;
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::{CounterState, Levels};

impl Decoder for PowerPlanner {
    fn usual_address(model: Identity, register: Register) -> Register {
        let (Some(chip), Register::Spr(number)) = (Chip::from_id(model.id), register) else {
            return register;
        };
        let mut controls = chip.controls();
        let found = controls.find(|&spr| spr as u16 == number.wrapping_add(USER_OFFSET));
        found.map_or(register, |spr| spr.register())
    }

    fn fields(model: Identity, word: usize) -> Option<Fields> {
        registers::fields_of(Chip::from_id(model.id)?, word)
    }

    fn setting(model: Identity, dump: &Dump, counter: usize) -> Option<Setting> {
        let chip = Chip::from_id(model.id)?;
        let unused = is_unused(chip, dump, counter)?;
        let mmcr0 = Mmcr0::from_bits(dump.get(word::MMCR0).unwrap_or(0));
        let own = Mmcr2::from_bits(dump.get(word::MMCR2).unwrap_or(0)).freeze(counter);
        let limited = chip.ungoverned(mmcr0).contains(counter);
        let levels = Letters::U.when(limited || !(mmcr0.fcp() || own.user()))
            | Letters::K.when(limited || !(mmcr0.fcs() || own.supervisor()))
            | Letters::H.when(limited || !(mmcr0.fch() || own.hypervisor()));
        let frozen = mmcr0.fc() || mmcr0.fc14() && !chip.has_eight_pmcs() && counter < 4;
        let levels_known = dump.get(word::MMCR0).or(dump.get(word::MMCR2)).is_some();
        let has_code = chip >= Chip::Power8 && !unused;
        let code = has_code.then(|| selected(chip, dump, counter, Code::new()));
        Some(Setting {
            state: CounterState::of(unused, limited || !frozen && !levels.is_empty()),
            modifiers: Modifiers::from(Levels(levels.when(levels_known && !unused))),
            raw: code.flatten().map(Code::into_bits),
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
        if chip.is_fixed(counter) && is_unused(chip, dump, counter)? {
            return None;
        }
        let matches = match &tables.events {
            Events::Grouped(groups) => in_group(groups, chip, dump, counter, groups.index(row)?),
            Events::Coded(codes) => {
                let own = *codes.codes.get(row)?;
                let is_it = |code| is_selected(chip, dump, counter, Code::from_bits(code));
                (is_it(own) || codes.alternative(own).is_some_and(is_it))
                    && !is_blocked(Code::from_bits(own), chip, model)
            }
        };
        matches.then_some(Spellings::BARE)
    }
}

/// The selector of a PMC that has one, if the dump has its register.
fn selector_in(chip: Chip, dump: &Dump, counter: usize) -> Option<u8> {
    let in_mmcr0 = chip.has_eight_pmcs() && counter < 2;
    let value = dump.get(if in_mmcr0 { word::MMCR0 } else { word::MMCR1 })?;
    selector(chip, [value; 2], counter)
}

/// `None` if the dump lacks the register that tells.
fn is_unused(chip: Chip, dump: &Dump, counter: usize) -> Option<bool> {
    if chip.is_fixed(counter) {
        let mmcr0 = Mmcr0::from_bits(dump.get(word::MMCR0)?);
        return Some(mmcr0.fc56() && !chip.ungoverned(mmcr0).contains(counter));
    }
    Some(selector_in(chip, dump, counter)? == chip.selector_off())
}

/// Whether one of the event's groups has it on `counter`, with the dump's selector and buses.
fn in_group(groups: &Groups, chip: Chip, dump: &Dump, counter: usize, event: usize) -> bool {
    let members = groups.members(event).iter();
    let mut own = members
        .filter(|&&[group, _]| groups.counters(event, group).contains(counter))
        .filter_map(|&[group, _]| groups.groups.get(usize::from(group)));
    if chip.is_fixed(counter) {
        return own.next().is_some();
    }
    let buses = |mmcr1| {
        (chip.counters().iter()).fold(mmcr1, |bits, pmc| match chip.has_eight_pmcs() {
            true => Mmcr1Selectors::from(bits).with_selector(pmc, 0).into(),
            false => Mmcr1::from(bits).with_selector(pmc, 0).into(),
        })
    };
    // MMCRA also holds what the hardware reports, so only the bits that groups set can tell.
    let qualifiers = |mmcra: u64| {
        let used = groups
            .groups
            .iter()
            .fold(0, |all, group| all | group.mmcra());
        let mmcra = Mmcra::from(mmcra & used).with_marking(false);
        match chip {
            Chip::Power4 => MmcraPower4::from(mmcra.into_bits())
                .with_pmc8_selector(false)
                .into_bits(),
            _ => mmcra.into_bits(),
        }
    };
    let wanted = selector_in(chip, dump, counter);
    own.any(|group| {
        selector(chip, [group.mmcr0.into(), group.mmcr1], counter) == wanted
            && (dump.get(word::MMCR1)).is_none_or(|it| buses(it) == buses(group.mmcr1))
            && (dump.get(word::MMCRA)).is_none_or(|it| qualifiers(it) == qualifiers(group.mmcra()))
    })
}

/// Whether the registers hold all that `code` asks of them for `counter`.
fn is_selected(chip: Chip, dump: &Dump, counter: usize, code: Code) -> bool {
    if !code.counters().contains(counter) {
        return false;
    }
    if code.is_fixed() {
        return code.check(chip).is_ok();
    }
    if selector_in(chip, dump, counter) != Some(code.selector()) {
        return false;
    }
    let Some(mut found) = selected(chip, dump, counter, code) else {
        return false;
    };
    if chip == Chip::Power8 {
        found.set_cache_valid(true);
    }
    (found.unit(), found.combine()) == (code.unit(), code.combine())
        && (chip != Chip::Power10 || found.power10().source() == code.power10().source())
        && (found.marked() || !code.marked())
        && (found.uses_threshold(chip) || !code.uses_threshold(chip))
        && coded::clash([code, found], chip).is_none()
        && code.check(chip).is_ok()
}

/// The code with every field that the registers give `counter`. Where the dump lacks a register,
/// the fields are those of `assumed`.
fn selected(chip: Chip, dump: &Dump, counter: usize, assumed: Code) -> Option<Code> {
    let mmcr1 = Mmcr1::from_bits(dump.get(word::MMCR1)?);
    let mut code = Code::new()
        .with_pmc_checked((counter as u8).wrapping_add(1))
        .and_then(|code| code.with_unit_checked(mmcr1.unit(counter)))
        .ok()?
        .with_selector(mmcr1.selector(counter)?);
    let power8 = Mmcr1Power8::from_bits(mmcr1.into_bits());
    let combine = match chip {
        Chip::Power8 if power8.combine(counter) => 0b10,
        Chip::Power8 => 0,
        _ => mmcr1.combine(counter),
    };
    code.set_combine_checked(combine).ok()?;
    if !code.is_l2() {
        code.set_cache_checked(mmcr1.cache()).ok()?;
        code.set_cache_valid(chip == Chip::Power8 && mmcr1.cache() != 0);
    }

    let mmcra = dump.get(word::MMCRA);
    let mmcra = Mmcra::from_bits(mmcra.unwrap_or_else(|| coded::mmcra(assumed, chip)));
    if mmcra.marking() {
        code.set_marked(true);
        code.set_sample_mode_checked(mmcra.sample_mode()).ok()?;
        (code.set_sample_eligibility_checked(mmcra.sample_eligibility())).ok()?;
    }
    if code.is_fabric(chip) {
        return Some(code.with_threshold_control(power8.fabric()));
    }
    code.set_threshold_control(mmcra.threshold_control());
    (code.set_threshold_select_checked(mmcra.threshold_select())).ok()?;
    let compare = match chip {
        Chip::Power8 => MmcraPower8::from_bits(mmcra.into_bits()).threshold_compare(),
        Chip::Power9 => mmcra.threshold_compare(),
        _ => return with_power10_fields(code.with_radix(mmcr1.radix()), dump, counter, assumed),
    };
    code.with_threshold_compare_checked(compare).ok()
}

fn with_power10_fields(code: Code, dump: &Dump, counter: usize, assumed: Code) -> Option<Code> {
    let (mut fields, assumed) = (code.power10(), assumed.power10());
    let source = dump.get(word::MMCR3);
    let source = source.map_or(assumed.source(), |it| Mmcr3::from(it).source(counter));
    fields.set_source_checked(source).ok()?;
    if code.unit() == 6 {
        let set = dump.get(word::MMCR2);
        let set = set.map_or(assumed.l2l3(), |it| Mmcr2::from(it).l2l3());
        fields.set_l2l3_checked(set).ok()?;
    }
    Some(Code::from_bits(fields.into_bits()))
}
