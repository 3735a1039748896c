//! From the values of control registers back to events and levels.

use super::codes::{self, Tables};
use super::{ArmPlanner, LEVELS};
use crate::family::arm::features::{CPU_CYCLES, CYCLE, INST_RETIRED, INSTRUCTION};
use crate::hal::Identity;
use crate::plan::CounterState;
use crate::plan::decode::{Decoder, Dump, Setting, Spellings};
use crate::plan::fields::{Fields, fields};
use crate::plan::modifiers::{Letters, Modifiers};

/// PMEVTYPER, and without the event, PMCCFILTR and PMICFILTR. Plans set only P, U and NSH, but
/// other software sets the rest.
#[bitfield_struct::bitfield(u64)]
struct Pmevtyper {
    event: u16,
    __: u8,
    sh: bool,
    mt: bool,
    m: bool,
    nsh: bool,
    nsu: bool,
    nsk: bool,
    u: bool,
    p: bool,
    __: u32,
}

impl Decoder for ArmPlanner {
    fn fields(_: Identity, word: usize) -> Option<Fields> {
        Some(match word {
            INSTRUCTION.. => fields!(Pmevtyper: p, u, nsk, nsu, nsh, m, sh),
            _ => fields!(Pmevtyper: event, p, u, nsk, nsu, nsh, m, mt, sh),
        })
    }

    /// The levels are those of Non-secure state.
    fn setting(model: Identity, dump: &Dump, counter: usize) -> Option<Setting> {
        let filter = Pmevtyper::from_bits(dump.get(counter)?);
        let on = Letters::U.when(filter.u() == filter.nsu())
            | Letters::K.when(filter.p() == filter.nsk())
            | Letters::H.when(filter.nsh());
        Some(Setting {
            state: CounterState::of(false, !on.is_empty()),
            modifiers: Modifiers::of_levels(on, LEVELS),
            raw: code(&model, dump, counter).map(u64::from),
        })
    }

    fn spellings(
        tables: &Tables,
        model: Identity,
        dump: &Dump,
        counter: usize,
        row: usize,
    ) -> Option<Spellings> {
        let (own, _) = tables.declared(&model, row).ok()?;
        (own == code(&model, dump, counter)?).then_some(Spellings::BARE)
    }
}

/// The event on `counter`, if the dump has its register.
fn code(model: &Identity, dump: &Dump, counter: usize) -> Option<u16> {
    let event = Pmevtyper::from_bits(dump.get(counter)?).event();
    Some(match counter {
        CYCLE => CPU_CYCLES,
        INSTRUCTION => INST_RETIRED,
        _ => event & codes::highest_code(model),
    })
}
