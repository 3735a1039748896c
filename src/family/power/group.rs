//! Queries that only POWER has: groups, marked events and alternative codes.
//!
//! Those that name tables are inline. POWER's linker keeps an object's table of contents whole,
//! and with it every table that the object names.

use core::fmt;

use super::Power;
use super::planner::Code;
use super::tables::{Events, GroupRow, Groups, pool};
use crate::plan::names::NameLine;
use crate::plan::{ControlRegister, EventInfo, Model};

/// A set of events, one on each PMC, that a model up to POWER7 can count together.
#[derive(Clone, Copy)]
pub struct Group {
    model: Model<Power>,
    index: u8,
    row: GroupRow,
}

#[inline]
fn groups_of(model: Model<Power>) -> Option<Groups> {
    match model.catalog()?.tables.events {
        Events::Grouped(groups) => Some(groups),
        Events::Coded(_) => None,
    }
}

impl Model<Power> {
    /// The model's groups. From POWER8 there are none.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = Group> + Clone + use<> {
        let model = *self;
        let rows = groups_of(model).map_or([].as_slice(), |groups| groups.groups);
        rows.iter()
            .zip(0..=u8::MAX)
            .map(move |(&row, index)| Group { model, index, row })
    }
}

impl EventInfo<Power> {
    /// The groups that have it. Up to POWER7, an event that is in none cannot be counted.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = Group> + Clone + use<> {
        let members =
            groups_of(self.model).and_then(|groups| Some(groups.members(groups.index(self.row)?)));
        let members = members.unwrap_or_default();
        let has_it = move |group: &Group| members.iter().any(|&[index, _]| index == group.index);
        self.model.groups().filter(has_it)
    }

    /// Whether it counts only the instructions that the hardware has marked for sampling.
    pub fn is_marked(&self) -> bool {
        match self.catalog.tables.events {
            Events::Grouped(groups) => groups.event(self.row).is_some_and(|event| event.marked()),
            Events::Coded(_) => Code::from_bits(self.code()).marked(),
        }
    }

    /// Another code that counts the same thing, which plans fall back on.
    pub fn alternative_code(&self) -> Option<u64> {
        match self.catalog.tables.events {
            Events::Grouped(_) => None,
            Events::Coded(codes) => codes.alternative(self.code()),
        }
    }
}

impl Group {
    /// IBM's number for it.
    pub fn number(&self) -> usize {
        self.row.number.into()
    }

    /// IBM's name for it, such as `pm_utilization`.
    #[inline]
    pub fn name(&self) -> &'static str {
        NameLine::at(pool::group_names(), self.row.name).name()
    }

    /// Its event on the counter with this [`number`](crate::Counter::number), which for PMC1 is 0.
    #[inline]
    pub fn event(&self, counter: usize) -> Option<EventInfo<Power>> {
        let groups = groups_of(self.model)?;
        let mut events = groups.events.iter().enumerate();
        let (_, event) =
            events.find(|&(index, _)| groups.counters(index, self.index).contains(counter))?;
        self.model.event_at(event.row().into())
    }

    /// Its events, from PMC1 up.
    #[inline]
    pub fn events(&self) -> impl Iterator<Item = EventInfo<Power>> + Clone + use<> {
        let group = *self;
        self.model
            .identity
            .counters
            .iter()
            .filter_map(move |counter| group.event(counter))
    }

    /// The values of MMCR0, MMCR1 and MMCRA that select all its events.
    pub fn registers(&self) -> impl Iterator<Item = ControlRegister> + Clone + use<> {
        let values = [self.row.mmcr0.into(), self.row.mmcr1, self.row.mmcra()];
        let registers = self.model.control_registers().zip(values);
        registers.map(|(register, value)| ControlRegister { value, ..register })
    }
}

impl fmt::Debug for Group {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "group {} ({})", self.number(), self.name())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Group {
    #[inline]
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "group {=usize} ({=str})", self.number(), self.name());
    }
}
