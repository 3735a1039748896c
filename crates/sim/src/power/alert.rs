//! Overflow: the alert, the freeze and the sample that it records.

use super::fields::{Mmcr0, Sier};
use super::{Generation, PowerPmu, Spr};
use crate::Level;
use crate::sim::Pmu;
use crate::work::Context;

impl PowerPmu {
    /// Counts `events`, each PMC's spread evenly over the same time, up to any freeze.
    pub(super) fn add(&mut self, mut events: [u64; 8], context: &Context) {
        // The share of the time after which the first PMC alerts, as a fraction.
        let first = (0..self.counters())
            .filter(|&index| self.is_armed(index))
            .map(|index| {
                (
                    u128::from(self.pmcs[index].until_top_bit()),
                    u128::from(events[index]),
                )
            })
            .filter(|(needed, all)| needed <= all)
            .min_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
        if let Some((needed, all)) = first {
            self.alert(context);
            for (index, events) in events.iter_mut().enumerate() {
                if self.mmcr0.fc() && !self.runs_free(index) {
                    *events = (u128::from(*events) * needed / all) as u64;
                }
            }
        }
        for (pmc, events) in self.pmcs.iter_mut().zip(events) {
            pmc.add(events);
        }
    }

    /// Alerts for a PMC whose top bit is already set. POWER8 only sees it rise.
    pub(super) fn alert_on_level(&mut self, context: &Context) {
        let overflowed = |index: usize| self.is_armed(index) && self.pmcs[index].top_bit();
        if self.chip.generation != Generation::Power8 && (0..self.counters()).any(overflowed) {
            self.alert(context);
        }
    }

    pub(super) fn write_mmcr0(&mut self, mmcr0: Mmcr0) {
        self.mmcr0 = mmcr0;
        if !self.chip.ignores_written_alerts() {
            self.interrupt = mmcr0.pmao();
            return;
        }
        self.interrupt &= mmcr0.pmao();
        // The workaround leaves PMC6 two cycles short of overflow, and relies on a real
        // `mtspr` taking that long. It must work whatever an access costs here.
        let running = self.is_armed(5) && !self.is_frozen(5, Level::Kernel);
        let missing = self.pmcs[5].until_top_bit();
        if mmcr0.pmao() && running && missing <= 2 {
            self.pmcs[5].value += missing;
            self.assert_interrupt();
        }
    }

    fn is_armed(&self, index: usize) -> bool {
        let enabled = if index == 0 {
            self.mmcr0.pmc1ce()
        } else {
            self.mmcr0.pmcjce()
        };
        enabled && self.mmcr0.pmae() && !self.runs_free(index)
    }

    pub(super) fn alert(&mut self, context: &Context) {
        self.assert_interrupt();
        self.record_sample(context);
    }

    fn assert_interrupt(&mut self) {
        let frozen = self.mmcr0.fc() || self.mmcr0.fcece();
        self.mmcr0 = self.mmcr0.with_pmao(true).with_pmae(false).with_fc(frozen);
        self.interrupt = true;
    }

    fn record_sample(&mut self, context: &Context) {
        let mmcra = self.mmcra();
        let marking = mmcra.marking();
        if self.chip.has_eight_pmcs() && !marking {
            return;
        }
        self[Spr::Siar] = context.address;
        if let Some(address) = context.data_address {
            self[Spr::Sdar] = address;
        }
        let level = self.misreported.take().unwrap_or(context.level);
        let state = self.machine_state(level);
        let (pr, hv) = (state.pr(), state.hv());
        let sdar_valid = marking && context.data_address.is_some();
        let mmcra = match self.chip.generation {
            Generation::Power4 | Generation::Ppc970 => mmcra,
            Generation::Power5 | Generation::Power5Plus => {
                let slot = if marking { self.slot } else { 0 };
                let into_group = 4 * u64::from(slot.saturating_sub(1));
                self[Spr::Siar] = context.address.wrapping_sub(into_group);
                mmcra
                    .with_bit27(pr)
                    .with_bit28(hv)
                    .with_power5_sdar_valid(sdar_valid)
                    .with_slot(slot)
            }
            Generation::Power7 if self.chip.is_power7_plus() => mmcra
                .with_pr(pr)
                .with_hv(hv)
                .with_bit27(sdar_valid)
                .with_bit28(marking),
            Generation::Power6 | Generation::Power7 => {
                mmcra.with_pr(pr).with_hv(hv).with_sdar_valid(sdar_valid)
            }
            Generation::Power8 | Generation::Power9 | Generation::Power10 => {
                let siar_valid = marking && !self.chip.never_validates_siar();
                let sier = Sier::new()
                    .with_pr(pr)
                    .with_hv(hv)
                    .with_sdar_valid(sdar_valid);
                self[Spr::Sier] = sier.with_siar_valid(siar_valid).into();
                mmcra
            }
        };
        self[Spr::Mmcra] = mmcra.into();
    }
}
