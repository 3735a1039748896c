//! What selects an event on each counter, from a table or from a raw code.

use crate::family::mips::model::Chip;
use crate::family::mips::registers::MAX_PAIRS;
use crate::hal::CounterSet;
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::planner::Term;

pub const CODE_TOO_WIDE: Refusal = Refusal::new(
    PlanErrorKind::Invalid,
    "the code does not fit this model's event field",
);
const CODE_AMBIGUOUS: Refusal = Refusal::new(
    PlanErrorKind::Invalid,
    "on this model the code's meaning depends on the counter, so name the event",
);

/// The counter cannot count the event. No model's event field is this wide.
pub const NO: u8 = u8::MAX;

/// Marks a code that came in perf's terms, where a clear bit 7 picks the even counters.
pub const PERFS: u64 = 0xe00;

/// An event's code on each counter.
#[derive(Clone, Copy)]
pub struct Codes(pub [u8; MAX_PAIRS]);

impl Codes {
    pub fn on(self, counter: usize) -> Option<u8> {
        let code = self.0.get(counter).copied();
        code.filter(|&code| code != NO)
    }

    pub fn legal(self) -> CounterSet {
        (0..MAX_PAIRS)
            .filter(|&counter| self.on(counter).is_some())
            .collect()
    }

    fn alike(code: u8, counters: CounterSet) -> Self {
        Self(core::array::from_fn(|n| match counters.contains(n) {
            true => code,
            false => NO,
        }))
    }
}

pub fn takes_parity(chip: Chip) -> bool {
    matches!(chip, Chip::M24K | Chip::M34K | Chip::M74K)
}

/// The numbers of one catalog.
#[derive(Clone, Copy)]
pub struct Tables {
    /// Bit n is set if they describe the model whose id is n.
    pub models: u16,
    pub codes: &'static [Codes],
    pub presets: &'static [Term],
}

impl Tables {
    pub fn row(&self, row: usize) -> Result<Codes, Refusal> {
        self.codes.get(row).copied().ok_or(Refusal::UNKNOWN_EVENT)
    }

    /// A code may go on any counter if it is one event on all of them, and otherwise only on
    /// those that count every event, if there are any. On the 24K, 34K and 74K, bit 7 picks
    /// the odd counters, as it does for perf.
    pub fn raw(&self, chip: Chip, code: u64) -> Result<Codes, Refusal> {
        let by_parity = takes_parity(chip) && (code >> 7 == 1 || code & !0xff == PERFS);
        let (is_odd, code) = (code & 0x80 != 0, if by_parity { code & 0x7f } else { code });
        if code.unbounded_shr(chip.event_bits()) != 0 {
            return Err(CODE_TOO_WIDE);
        }
        let everywhere = Codes::alike(code as u8, chip.counters());
        if self.codes.iter().any(|codes| codes.0 == everywhere.0) {
            return Ok(everywhere);
        }
        if by_parity {
            let counters = CounterSet(if is_odd { 0b1010 } else { 0b0101 });
            return Ok(Codes::alike(code as u8, counters & chip.counters()));
        }
        let rows = self.codes.iter();
        match rows.fold(chip.counters(), |common, codes| common & codes.legal()) {
            CounterSet::EMPTY => Err(CODE_AMBIGUOUS),
            general => Ok(Codes::alike(code as u8, general)),
        }
    }
}
