//! Any counter takes any event, so the planner fills them from the lowest up.

use super::registers::{self, Select};
use super::{events, model};
use crate::hal::{Identity, Program, Range};
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::Fields;
use crate::plan::modifiers::Letters;
use crate::plan::names::Names;
use crate::plan::plan_error::PlanErrorKind::Invalid;
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Facts, Item, Planner, Source, Term, Unplaced};
use crate::plan::{ControlRegister, Counter};

const CODE_TOO_WIDE: Refusal = Refusal::new(Invalid, "an event code has eight bits");

const COUNTER_NAMES: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 \
                             16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31";

fn code(row: usize) -> Result<u8, Refusal> {
    events::CODES
        .get(row)
        .copied()
        .ok_or(Refusal::UNKNOWN_EVENT)
}

/// `Program::words` holds a [`Select`] for each slot, since there are more counters than words.
pub enum WidePlanner {}

impl Planner for WidePlanner {
    const NAME: &'static str = "wide";
    const ID_REGISTER: &'static str = "id";
    const LEVELS: Letters = Letters::of("uk");

    /// Both models have the same events.
    type Tables = ();
    type Event = Select;

    fn model(id: u8) -> Option<Identity> {
        model::identity(id.into())
    }

    fn detect(id_register: u32) -> Option<Identity> {
        model::identity(id_register.into())
    }

    fn id(model: Identity) -> Option<&'static str> {
        model::name(model)
    }

    fn display_name(model: Identity) -> Option<&'static str> {
        model::name(model)
    }

    fn counter(_: Identity, number: usize) -> Option<Counter> {
        Some(Counter {
            number,
            name: COUNTER_NAMES.split(' ').nth(number)?,
            width: model::range(number).mask.count_ones() as u8,
            control: Some(registers::select(number)),
            count: Some(registers::count(number)),
            rdpmc: None,
            interrupts: true,
        })
    }

    fn range(_: Identity, number: usize) -> Range {
        model::range(number)
    }

    fn catalog(_: Identity) -> Option<(Names, ())> {
        Some((events::NAMES, ()))
    }

    fn preset_tables(_: Identity) -> Option<()> {
        Some(())
    }

    fn describes(_: &(), _: Identity) -> bool {
        true
    }

    fn presets(_: &(), _: Identity) -> &'static [Term] {
        &events::PRESETS
    }

    fn exists(_: &(), _: Identity, row: usize) -> Result<(), Refusal> {
        code(row).map(drop)
    }

    fn facts(_: &(), model: Identity, row: usize) -> Facts {
        Facts {
            code: code(row).map_or(0, u64::from),
            counters: model.counters,
        }
    }

    fn modifiers(_: &(), _: Identity, _: Source) -> Letters {
        Self::LEVELS
    }

    fn resolve(_: &(), _: Identity, item: &Item) -> Result<Select, Refusal> {
        let event = match item.source {
            Source::Row(row) => code(row)?,
            Source::Raw(code) => u8::try_from(code).or(Err(CODE_TOO_WIDE))?,
        };
        let levels = item.levels(Self::LEVELS);
        Ok(Select::new()
            .with_event(event)
            .with_user(levels.contains(Letters::U))
            .with_kernel(levels.contains(Letters::K)))
    }

    fn place(
        _: &(),
        model: Identity,
        unplaced: &[Unplaced<Select>],
        program: &mut Program,
    ) -> Result<(), Refusal> {
        let free = model.free();
        if unplaced.len() > free.len() {
            return Err(Refusal::too_many("counters", unplaced.len(), free.len()));
        }
        // Slots are in the order of their counters, so each event's place here is its slot.
        for (slot, (term, counter)) in unplaced.iter().zip(free.iter()).enumerate() {
            let word = program.words.get_mut(slot).ok_or(Refusal::CONFLICT)?;
            *word = term.event.with_planned(counter).into();
            term.count_on(counter, program);
        }
        Ok(())
    }

    fn selector(_: Identity, program: &Program, counter: usize) -> Option<u64> {
        program.words.get(program.slot_on(counter)?).copied()
    }

    /// A word has no register until the driver loads it.
    fn register(_: Identity, _: &Program, _: usize) -> Option<ControlRegister> {
        None
    }
}

/// A plan names no register, so there is nothing to decode.
impl Decoder for WidePlanner {
    fn fields(_: Identity, _: usize) -> Option<Fields> {
        None
    }

    fn setting(_: Identity, _: &Dump, _: usize) -> Option<Setting> {
        None
    }

    fn spellings(_: &(), _: Identity, _: &Dump, _: usize, _: usize) -> Option<Spellings> {
        None
    }
}
