//! Which events each PMC takes.

use super::fields::{CTRL_RUN, Freezes, HID0_COUNTERS, Selector};
use super::{Generation, PowerPmu, Spr};
use crate::Level;
use crate::counter::Code;
use crate::sim::Pmu;
use crate::work::Activity;

const RUN_INSTRUCTIONS: u16 = 0xfa;
const RUN_CYCLES: u16 = 0xf4;

/// The events that plain work causes. The `Run` ones need the run latch.
enum Source {
    Cycles,
    Instructions,
    RunCycles,
    RunInstructions,
}

impl PowerPmu {
    /// How many events PMC `index + 1` takes from `activity`, if no alert freezes it.
    pub(super) fn events(&self, index: usize, activity: Activity, level: Level) -> u64 {
        let Some(selector) = self
            .selector(index)
            .filter(|_| !self.is_frozen(index, level))
        else {
            return 0;
        };
        match activity {
            Activity::Event { code, count } => {
                let code = Code::from_bits(code);
                let own_bits = Selector::from_bits(code.selector()).with_shared(0);
                let code = code.with_selector(own_bits.into());
                if code.reaches(Code::on(index, selector)) {
                    count
                } else {
                    0
                }
            }
            Activity::Work(work) => match self.source(index, selector) {
                Some(Source::Cycles) => work.cycles,
                Some(Source::Instructions) => work.instructions,
                Some(Source::RunCycles) if self.run_latch() => work.cycles,
                Some(Source::RunInstructions) if self.run_latch() => work.instructions,
                _ => 0,
            },
        }
    }

    /// What PMC `index + 1` selects, as the low half of an event code. `None` is off.
    pub(super) fn selector(&self, index: usize) -> Option<u16> {
        if index >= self.counters() {
            return None;
        }
        let generation = self.chip.generation;
        let mmcr0 = u64::from(self.mmcr0.into_bits());
        let mmcr1 = self[Spr::Mmcr1];
        let field = |register: u64, low: usize, bits: u32| (register >> low & !(!0 << bits)) as u8;
        let sel = match (self.chip.has_eight_pmcs(), index) {
            (true, 0) => field(mmcr0, 8, 5),
            (true, 1) => field(mmcr0, 1, 5),
            (true, _) => field(mmcr1, 37 - 5 * index, 5),
            (false, 4) => return Some(RUN_INSTRUCTIONS),
            (false, 5) => return Some(RUN_CYCLES),
            (false, _) => field(mmcr1, 24 - 8 * index, 8),
        };
        let selector = Selector::new().with_sel(sel);
        let with_unit = || selector.with_unit(field(mmcr1, 60 - 4 * index, 4));
        let selector = u16::from(match generation {
            Generation::Power4 if index == 7 && self.mmcra().pmc8_low() != (sel % 2 == 1) => {
                return None;
            }
            Generation::Power8 => with_unit().with_combine(2 * field(mmcr1, 35 - index, 1)),
            Generation::Power9 | Generation::Power10 => {
                with_unit().with_combine(field(mmcr1, 38 - 2 * index, 2))
            }
            _ => selector,
        });
        let off = if generation == Generation::Ppc970 {
            8
        } else {
            0
        };
        (selector != off).then_some(selector)
    }

    fn source(&self, index: usize, selector: u16) -> Option<Source> {
        use Generation::{Power4, Power5, Power5Plus, Power6, Power7, Power8, Power10, Ppc970};
        let generation = self.chip.generation;
        let without_latch = generation >= Power8 && self.mmcr0.c56run() && !self.runs_free(index);
        Some(match (generation, index + 1, selector) {
            (Power4, _, 0x07) | (Ppc970, _, 0x0f) => Source::Cycles,
            (Power4, 1 | 4 | 6..=8, 0x09) | (Ppc970, _, 0x09) => Source::Instructions,
            (Power4, 1, 0x0d) | (Ppc970, 1, 0x05) => Source::RunCycles,
            (Power4 | Ppc970, ..) => return None,
            (_, 5, _) if without_latch => Source::Instructions,
            (_, 6, _) if without_latch => Source::Cycles,
            (_, 5, _) => Source::RunInstructions,
            (_, 6, _) | (Power5 | Power5Plus | Power6, 1, 0x0a) => Source::RunCycles,
            (_, _, 0x1e) | (Power10, 1, 0xf0) => Source::Cycles,
            (Power5Plus, 1 | 2, 0x12) | (Power10, 1, 0xfe) => Source::Instructions,
            (_, _, 0x02) if generation >= Power6 => Source::Instructions,
            (_, 2, RUN_CYCLES) if generation >= Power6 => Source::RunCycles,
            (_, 4, RUN_INSTRUCTIONS) if generation >= Power7 => Source::RunInstructions,
            _ => return None,
        })
    }

    fn run_latch(&self) -> bool {
        self[Spr::Ctrl] & CTRL_RUN != 0
    }

    pub(super) fn is_frozen(&self, index: usize, level: Level) -> bool {
        if self.stalled || self.runs_free(index) {
            return self.stalled;
        }
        let mmcr0 = self.mmcr0;
        let own = Freezes::from_bits(match self.chip.generation >= Generation::Power8 {
            true => self[Spr::Mmcr2] >> Freezes::position(index),
            false => 0,
        });
        let by_level = match level {
            Level::User if self.machine_state(level).hv() => mmcr0.fcp() || own.hypervisor_s_user(),
            Level::User => mmcr0.fcp() || own.user(),
            Level::Hypervisor => mmcr0.fch() || own.hypervisor(),
            _ => mmcr0.fcs() || own.supervisor(),
        };
        let by_mark = if self.machine_state.pmm() {
            mmcr0.fcm1() || own.marked()
        } else {
            mmcr0.fcm0() || own.unmarked()
        };
        let by_model = if self.chip.has_eight_pmcs() {
            self[Spr::Hid0] & HID0_COUNTERS == 0
        } else {
            let by_bank = if index < 4 {
                mmcr0.fc14()
            } else {
                mmcr0.fc56()
            };
            by_bank || (!self.run_latch() && (mmcr0.fcwait() || own.wait()))
        };
        mmcr0.fc() || by_level || by_mark || by_model
    }
}
