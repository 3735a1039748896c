//! Which events each core counter takes, and when its NMI arrives.

use super::AmdPmu;
use super::fields::{APIC_MASKED, EFER_SVME, Select};
use crate::Level;
use crate::work::{Activity, Context};

impl AmdPmu {
    pub(super) fn count_core(&mut self, index: usize, activity: Activity, context: &Context) {
        if !self.is_running(index, context.level) {
            return;
        }
        let select = self.core[index].select;
        let (occurrences, cycles) = match activity {
            Activity::Event { code, count } if select.sees(code) => (count, count),
            Activity::Event { .. } => return,
            Activity::Work(work) => match select.event() {
                Select::CYCLES => (work.cycles, work.cycles),
                Select::INSTRUCTIONS => (work.instructions, work.cycles),
                _ => (0, work.cycles),
            },
        };
        let events = self.qualify(index, occurrences, cycles);
        if self.add(index, events) {
            // The counter now holds the events that followed the wrap.
            let since = u128::from(self.core[index].counter.value) * u128::from(cycles);
            let cycles_ago = match activity {
                Activity::Work(_) => (since / u128::from(events)) as u64,
                Activity::Event { .. } => 0,
            };
            self.overflow(index, context.ticks.saturating_sub(cycles_ago));
        }
    }

    fn is_running(&self, index: usize, level: Level) -> bool {
        let select = self.core[index].select;
        let in_guest = self.guest && level != Level::Hypervisor;
        let by_level = if level == Level::User {
            select.user()
        } else {
            select.kernel()
        };
        let by_world = match (select.host(), select.guest()) {
            (true, _) if self.efer & EFER_SVME == 0 => false,
            (true, false) => !in_guest,
            (false, true) => in_guest,
            _ => true,
        };
        select.enable() && self.global_control & 1 << index != 0 && by_level && by_world
    }

    /// Applies the threshold, invert and edge bits to `occurrences` spread evenly over `cycles`.
    fn qualify(&mut self, index: usize, occurrences: u64, cycles: u64) -> u64 {
        let select = self.core[index].select;
        if select.threshold() == 0 && !select.edge() {
            return occurrences;
        }
        let Some(each) = occurrences.checked_div(cycles) else {
            return 0;
        };
        let reached = match u64::from(select.threshold().max(1)).saturating_sub(each) {
            0 => cycles,
            1 => occurrences % cycles,
            _ => 0,
        };
        let inverted = select.invert() && select.threshold() != 0;
        let holds = if inverted { cycles - reached } else { reached };
        if !select.edge() {
            return holds;
        }
        let held = core::mem::replace(&mut self.condition_held[index], holds == cycles);
        if holds == cycles {
            u64::from(!held)
        } else {
            holds.min(cycles - holds)
        }
    }

    /// Returns whether the counter, or the pair that it leads, wrapped.
    fn add(&mut self, index: usize, events: u64) -> bool {
        let carry = self.core[index].counter.add(events);
        let Some(high) = self.merged_high(index) else {
            return carry > 0;
        };
        let high = u64::from(high) + carry;
        self.core[index + 1].counter.set((high as u16).into());
        high > u16::MAX.into()
    }

    /// Bits 63:48 of the pair, if the next counter merges with this one.
    pub(super) fn merged_high(&self, index: usize) -> Option<u16> {
        let odd = self
            .core
            .get(index + 1)
            .filter(|_| index.is_multiple_of(2) && self.chip.family() >= 0x17)?;
        (odd.select.enable() && odd.select.event() == Select::MERGE)
            .then_some(odd.counter.value as u16)
    }

    fn overflow(&mut self, index: usize, at: u64) {
        self.global_status |= 1 << index;
        if self.core[index].select.interrupt() && self.passes(self.performance_entry) {
            self.nmi_due[index].get_or_insert(at.saturating_add(self.nmi_delay));
        }
    }

    pub(super) fn deliver_due_nmis(&mut self, now: u64) {
        for due in &mut self.nmi_due {
            self.nmi |= due.take_if(|due| *due <= now).is_some();
        }
    }

    pub(super) fn raise_ibs_interrupt(&mut self) {
        let entry = self
            .chip
            .ibs_offset
            .map(|offset| self.extended_entries[usize::from(offset)]);
        self.nmi |= entry.is_some_and(|entry| self.passes(entry));
    }

    fn passes(&self, apic_entry: u64) -> bool {
        !self.chip.x2apic || apic_entry & APIC_MASKED == 0
    }
}
