//! Every way in which a guest can select an event.

use super::emulated::Selected;
use super::sprs::{GuestSprs, SavedSpr};
use crate::family::power::model::Chip;
use crate::family::power::planner::Code;
use crate::family::power::tables::{Codes, Events, Groups, Tables};
use crate::guest::emulation::{EventCode, Kind, Pattern};
use crate::hal::CounterSet;
use crate::plan::names::Names;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Source;

/// From POWER8, the codes that count cycles, and those that count instructions. Not all have a
/// name on every model.
const UNIVERSAL: [[u64; 4]; 2] = [
    [0x1e, 0x100f0, 0x200f4, 0x600f4],
    [0x2, 0x100fe, 0x400fa, 0x500fa],
];

/// Counts the rises of the signal that the rest of the selector picks.
const EDGE: Selected = Selected::new().with_selector(1);
/// These steer an event bus, so they may make no difference to a selector that uses none.
const BUS_FIELDS: Selected = Selected::new().with_unit(0xf).with_combine(0b11);

#[inline(always)]
pub fn each(
    names: &Names,
    tables: &Tables,
    source: Source,
    kind: Kind,
    mut found: impl FnMut(Pattern),
) -> Result<(), Refusal> {
    let chip = tables.chip;
    // The tables list one event under several names.
    let namesakes = |row| {
        let wanted = stem(names.line(row).name());
        (0..names.rows()).filter(move |&other| stem(names.line(other).name()) == wanted)
    };
    match (tables.events, source) {
        (Events::Grouped(_), Source::Raw(_)) => return Err(Refusal::NO_RAW_CODES),
        (Events::Grouped(groups), Source::Row(row)) => namesakes(row)
            .filter_map(|row| groups.index(row))
            .for_each(|event| grouped(chip, &groups, event, kind, &mut found)),
        (Events::Coded(codes), source) => {
            let (row, raw) = match source {
                Source::Row(row) => (Some(row), None),
                Source::Raw(code) => {
                    Code::from_bits(code)
                        .check(chip)
                        .or(Err(Refusal::UNKNOWN_EVENT))?;
                    (codes.codes.iter().position(|&own| own == code), Some(code))
                }
            };
            let mut each_code = |code| coded(&codes, code, kind, &mut found);
            if let Some(row) = row {
                namesakes(row)
                    .filter_map(|row| codes.codes.get(row).copied())
                    .for_each(&mut each_code);
            }
            raw.into_iter().for_each(each_code);
        }
    }
    Ok(())
}

/// `PM_CYC_ALT2` is `PM_CYC` on another PMC, and so is `PM_RUN_CYC` to a guest that keeps its
/// run latch set.
fn stem(name: &str) -> &[u8] {
    let mut name = name.as_bytes();
    name = name.strip_prefix(b"PM_").unwrap_or(name);
    name = name.strip_prefix(b"RUN_").unwrap_or(name);
    match name {
        [stem @ .., b'_', b'A', b'L', b'T'] | [stem @ .., b'_', b'A', b'L', b'T', b'0'..=b'9'] => {
            stem
        }
        _ => name,
    }
}

/// Whether a selector picks a line of an event bus, rather than an event of the PMC's own.
fn is_on_bus(chip: Chip, selector: u8) -> bool {
    match chip.has_eight_pmcs() {
        true => selector >= 0x10,
        false => (0x80..0xf0).contains(&selector),
    }
}

/// The bit in which the selectors of one bus line differ between PMC1 and 2, and PMC3 and 4.
const OTHER_PAIR: u16 = 0x20;

/// Whether the other pair of PMCs reaches this selector's bus line with [`OTHER_PAIR`] flipped.
fn has_twin(chip: Chip, selector: u16) -> bool {
    (Chip::Power5Plus..=Chip::Power6).contains(&chip) && selector & 0x90 == 0x80
}

fn pair_of(counter: usize) -> CounterSet {
    CounterSet::span(counter & !1, 2)
}

#[inline(never)]
fn coded(codes: &Codes, code: u64, kind: Kind, found: &mut impl FnMut(Pattern)) {
    let own = [code, codes.alternative(code).unwrap_or(code)];
    let universal = UNIVERSAL
        .iter()
        .filter(|alike| alike.contains(&code))
        .flatten();
    for code in own
        .iter()
        .chain(universal)
        .map(|&code| Code::from_bits(code))
    {
        let selected = Selected::in_code(code);
        let pattern = Pattern::new(code.counters(), selected.into());
        found(match kind {
            _ if code.is_fixed() => Pattern::new(code.counters(), 0),
            Kind::Allow => pattern,
            Kind::Deny if code.unit() != 0 || is_on_bus(Chip::Power8, code.selector()) => {
                pattern.ignoring(EDGE.into())
            }
            Kind::Deny => pattern.ignoring(EDGE.into_bits() | BUS_FIELDS.into_bits()),
        });
    }
}

/// Up to POWER7 only the groups say how an event is selected. An allow list therefore takes the
/// group's whole bus setting where that matters, and a deny list takes none of it.
#[inline(never)]
fn grouped(chip: Chip, groups: &Groups, event: usize, kind: Kind, found: &mut impl FnMut(Pattern)) {
    let selection = |group: u8, counter| {
        groups
            .groups
            .get(usize::from(group))
            .map_or(EventCode::default(), |row| {
                let mut sprs = GuestSprs::FROZEN;
                (sprs[SavedSpr::Mmcr0], sprs[SavedSpr::Mmcr1]) = (row.mmcr0.into(), row.mmcr1);
                sprs.selection(chip, counter)
            })
    };
    let legal = CounterSet(
        groups
            .events
            .get(event)
            .map_or(0, |row| row.counters().into()),
    );
    let general = CounterSet::span(0, if chip.has_eight_pmcs() { 8 } else { 4 });
    for &[group, counters] in groups.members(event) {
        for counter in CounterSet(counters.into()).iter() {
            let EventCode { code, steering } = selection(group, counter);
            let (own, on_bus) = (CounterSet::only(counter), is_on_bus(chip, code as u8));
            let is_another_event = |other| {
                selection(other, counter).code == code
                    && !groups.counters(event, other).contains(counter)
            };
            let mut all_groups = (0..=u8::MAX).take(groups.groups.len());
            found(match kind {
                _ if !general.contains(counter) => Pattern::new(own, code),
                Kind::Deny if has_twin(chip, code) => Pattern::new(pair_of(counter), code),
                Kind::Deny if on_bus => Pattern::new(general, code),
                Kind::Deny => Pattern::new(own | legal & general, code),
                Kind::Allow if on_bus || all_groups.any(is_another_event) => {
                    Pattern::new(own, code).steered(steering)
                }
                Kind::Allow => Pattern::new(own, code),
            });
            if kind == Kind::Deny && general.contains(counter) && has_twin(chip, code) {
                found(Pattern::new(general - pair_of(counter), code ^ OTHER_PAIR));
            }
        }
    }
}
