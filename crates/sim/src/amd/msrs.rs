//! Which model-specific registers and `rdpmc` indices exist, and what they do.

use super::fields::Select;
use super::kvm::Kvm;
use super::uncore::NORTHBRIDGE;
use super::{AmdPmu, ibs};
use crate::work::Context;

const APIC_BASE_XAPIC: u64 = 0xfee0_0900;
const APIC_BASE_X2APIC: u64 = 0xfee0_0d00;
/// Vector, delivery mode and mask.
const APIC_ENTRY_BITS: u64 = 0x1_07ff;
const STATUS_NOISE: u64 = 1 << 58;

/// A counter of the core, or of the node.
#[derive(Clone, Copy)]
pub enum Slot {
    Core(usize),
    Uncore(usize),
}

#[derive(Clone, Copy)]
enum Msr {
    TimeStamp,
    ApicBase,
    PerformanceEntry,
    ExtendedEntry(usize),
    Efer,
    /// Any of the PMU's, on a dead chip.
    Dead,
    Select(Slot),
    Count(Slot),
    GlobalStatus,
    GlobalControl,
    StatusClear,
    StatusSet,
    Ibs(usize),
}

impl AmdPmu {
    pub(super) fn core_slot(&self, n: usize) -> Option<Slot> {
        (n < self.chip.core_counters()).then_some(Slot::Core(n))
    }

    pub(super) fn northbridge_slot(&self, n: usize) -> Option<Slot> {
        (n < self.chip.northbridge_counters).then_some(Slot::Uncore(n))
    }

    pub(super) fn cache_slot(&self, n: usize) -> Option<Slot> {
        (n < self.chip.cache_counters).then(|| Slot::Uncore(NORTHBRIDGE + n))
    }

    fn decode(&self, address: u32) -> Option<Msr> {
        let from = |base: u32| (address - base) as usize;
        let interleaved = if address.is_multiple_of(2) {
            Msr::Select
        } else {
            Msr::Count
        };
        let chip = &self.chip;
        Some(match address {
            0x10 => Msr::TimeStamp,
            0x1b => Msr::ApicBase,
            0x834 if chip.x2apic => Msr::PerformanceEntry,
            0x850..=0x853 if chip.x2apic => Msr::ExtendedEntry(from(0x850)),
            0xc000_0080 => Msr::Efer,
            0xc000_0300.. if chip.dead => Msr::Dead,
            0xc001_0000..=0xc001_0007 if chip.kvm.is_some_and(Kvm::is_off) => Msr::Dead,
            _ if chip.kvm.is_some_and(Kvm::is_off) => return None,
            0xc000_0300 if chip.perfmon_v2 => Msr::GlobalStatus,
            0xc000_0301 if chip.perfmon_v2 => Msr::GlobalControl,
            0xc000_0302 if chip.perfmon_v2 => Msr::StatusClear,
            0xc000_0303 if chip.perfmon_v2 => Msr::StatusSet,
            0xc001_0000..=0xc001_0003 => Msr::Select(self.core_slot(from(0xc001_0000))?),
            0xc001_0004..=0xc001_0007 => Msr::Count(self.core_slot(from(0xc001_0004))?),
            0xc001_0200..=0xc001_020b if chip.has_core_extension() => {
                interleaved(Slot::Core(from(0xc001_0200) / 2))
            }
            0xc001_0230..=0xc001_023b => interleaved(self.cache_slot(from(0xc001_0230) / 2)?),
            0xc001_0240..=0xc001_025f => interleaved(self.northbridge_slot(from(0xc001_0240) / 2)?),
            ibs::FIRST..=ibs::LAST => Msr::Ibs(from(ibs::FIRST)),
            _ => return None,
        })
    }

    pub(super) fn read_pmc(&self, index: u32) -> Option<u64> {
        let slot = match index as usize {
            _ if self.chip.dead || self.chip.kvm.is_some_and(Kvm::is_off) => None,
            n @ 0..6 => self.core_slot(n),
            n @ 6..10 => self.northbridge_slot(n - 6),
            n @ 10..16 => self.cache_slot(n - 10),
            n => self.northbridge_slot(n - 12),
        };
        Some(self.read_count(slot?))
    }

    fn read_count(&self, slot: Slot) -> u64 {
        let high = match slot {
            Slot::Core(index) => self.merged_high(index).unwrap_or(0),
            Slot::Uncore(_) => 0,
        };
        u64::from(high) << 48 | self.pair(slot).counter.value
    }

    pub(super) fn read_msr(&self, address: u32, context: &Context) -> Option<u64> {
        Some(match self.decode(address)? {
            Msr::TimeStamp => context.ticks,
            Msr::ApicBase if self.chip.x2apic => APIC_BASE_X2APIC,
            Msr::ApicBase => APIC_BASE_XAPIC,
            Msr::PerformanceEntry => self.performance_entry,
            Msr::ExtendedEntry(index) => self.extended_entries[index],
            Msr::Efer => self.efer,
            Msr::Dead | Msr::StatusClear | Msr::StatusSet => 0,
            Msr::Select(slot) => self.pair(slot).select.into(),
            Msr::Count(slot) => self.read_count(slot),
            Msr::GlobalStatus if self.chip.noisy_status => self.global_status | STATUS_NOISE,
            Msr::GlobalStatus => self.global_status,
            Msr::GlobalControl => self.global_control,
            Msr::Ibs(index) => self.ibs.read(&self.chip, index)?,
        })
    }

    pub(super) fn write_msr(&mut self, address: u32, value: u64) -> Option<()> {
        let only = |bits: u64| (value & !bits == 0).then_some(value);
        match self.decode(address)? {
            Msr::TimeStamp | Msr::ApicBase | Msr::GlobalStatus => return None,
            Msr::PerformanceEntry => self.performance_entry = only(APIC_ENTRY_BITS)?,
            Msr::ExtendedEntry(index) => self.extended_entries[index] = only(APIC_ENTRY_BITS)?,
            Msr::Efer => self.efer = value,
            Msr::Dead => {}
            Msr::Select(Slot::Core(index)) if self.chip.kvm.is_some() => {
                self.set_core_select(index, (value & !Kvm::DROPPED).into());
            }
            Msr::Select(Slot::Core(index)) => {
                self.set_core_select(index, only(self.chip.select_bits())?.into());
            }
            Msr::Select(slot) => self.with_pair(slot, |pair| pair.select = value.into()),
            Msr::Count(slot) => self.with_pair(slot, |pair| pair.counter.set(value)),
            Msr::GlobalControl => self.global_control = only(Self::ALL_COUNTERS)?,
            Msr::StatusClear => self.global_status &= !value,
            Msr::StatusSet => self.global_status |= only(Self::ALL_COUNTERS)?,
            Msr::Ibs(index) => {
                if self.ibs.write(&self.chip, index, value)? {
                    self.raise_ibs_interrupt();
                }
            }
        }
        Some(())
    }

    pub(super) fn set_core_select(&mut self, index: usize, select: Select) {
        let before = core::mem::replace(&mut self.core[index].select, select);
        self.condition_held[index] = false;
        if (0xf..0x15).contains(&self.chip.family()) {
            self.with_units(|units| units.track_node_event(index, before, select));
        }
    }
}
