//! The rows of the POWER event tables. The modules below are generated.

use bitfield_struct::bitfield;

use super::model::Chip;
use crate::hal::CounterSet;
use crate::plan::planner::Term;

pub mod glossary;
pub mod lexicon;
pub mod pool;
pub mod power10;
pub mod power4;
pub mod power5;
pub mod power5_plus;
pub mod power6;
pub mod power7;
pub mod power8;
pub mod power9;
pub mod ppc970;
pub mod ppc970mp;

/// One model's numbers.
#[derive(Clone, Copy)]
pub struct Tables {
    pub chip: Chip,
    pub presets: &'static [Term],
    pub events: Events,
}

/// The two ways in which POWER models are told what to count.
#[derive(Clone, Copy)]
pub enum Events {
    /// Up to POWER7: a set of events that IBM has listed, with its register values.
    Grouped(Groups),
    /// From POWER8: a code per event, whose fields go to the registers.
    Coded(Codes),
}

#[derive(Clone, Copy)]
pub struct Codes {
    /// Each row's code.
    pub codes: &'static [u64],
    /// Pairs of codes that count the same thing.
    pub alternatives: &'static [[u32; 2]],
}

impl Codes {
    pub fn alternative(&self, code: u64) -> Option<u64> {
        self.alternatives
            .iter()
            .find_map(|pair| match pair.map(u64::from) {
                [own, other] | [other, own] if own == code => Some(other),
                _ => None,
            })
    }
}

#[derive(Clone, Copy)]
pub struct Groups {
    /// Sorted by row.
    pub events: &'static [EventRow],
    /// The events' lists of groups, one after another, each sorted.
    pub members: &'static [Member],
    pub groups: &'static [GroupRow],
}

/// A group's index, and the set of counters on which it has an event.
pub type Member = [u8; 2];

impl Groups {
    /// The index in `events` of the event whose name is in `row` of the pool.
    pub fn index(&self, row: usize) -> Option<usize> {
        self.events
            .binary_search_by_key(&row, |event| event.row().into())
            .ok()
    }

    pub fn event(&self, row: usize) -> Option<EventRow> {
        self.events.get(self.index(row)?).copied()
    }

    /// The groups that have the event at `index`.
    pub fn members(&self, index: usize) -> &'static [Member] {
        let start = |index| {
            let event: Option<&EventRow> = self.events.get(index);
            event.map_or(self.members.len(), |event| event.first_member().into())
        };
        let range = start(index)..start(index.saturating_add(1));
        self.members.get(range).unwrap_or_default()
    }

    /// The counters on which the group at `group` has the event at `index`.
    pub fn counters(&self, index: usize, group: u8) -> CounterSet {
        let members = self.members(index);
        let found = members
            .binary_search_by_key(&group, |&[group, _]| group)
            .ok();
        let found = found.and_then(|at| members.get(at));
        found.map_or(CounterSet::EMPTY, |&[_, counters]| {
            CounterSet(counters.into())
        })
    }
}

/// An event of a model up to POWER7.
#[bitfield(u64)]
pub struct EventRow {
    pub code: u32,
    /// Its name's row in the pool.
    #[bits(11)]
    pub row: u16,
    /// Where its list of groups starts.
    #[bits(12)]
    first_member: u16,
    /// It counts marked instructions only.
    pub marked: bool,
    pub counters: u8,
}

impl EventRow {
    /// For the generated tables, where a value that does not fit stops the build.
    const fn of(row: u16, code: u32, counters: u8, marked: bool, first_member: u16) -> Self {
        Self::new()
            .with_row(row)
            .with_code(code)
            .with_counters(counters)
            .with_marked(marked)
            .with_first_member(first_member)
    }
}

/// A group's registers.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct GroupRow {
    /// IBM's number. POWER7's have gaps.
    pub number: u8,
    /// Where its name starts in the pool.
    pub name: u16,
    pub mmcr0: u16,
    pub mmcr1: u64,
    /// No group sets a higher bit.
    mmcra: [u8; 3],
}

impl GroupRow {
    pub fn mmcra(&self) -> u64 {
        let [low, middle, high] = self.mmcra;
        u32::from_le_bytes([low, middle, high, 0]).into()
    }

    const fn of(number: u8, name: u16, mmcr0: u16, mmcr1: u64, mmcra: u32) -> Self {
        let [mmcra @ .., 0] = mmcra.to_le_bytes() else {
            panic!("a group's MMCRA does not fit");
        };
        Self {
            number,
            name,
            mmcr0,
            mmcr1,
            mmcra,
        }
    }
}
