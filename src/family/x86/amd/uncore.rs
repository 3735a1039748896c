//! What the selects of the data fabric and the L3 hold beyond an event and a unit mask.

use super::counters::Unit;
use super::model::Id;
use super::registers::{
    EarlyFabricExtension, EarlyL3Filter, FabricExtension, L3Filter, PerfEvtSel,
};

/// The L3's sampled latency, and the requests that it was sampled from.
const SAMPLED_LATENCY: [u16; 2] = [0xac, 0xad];

/// On Zen 1 and 2 the L3's thread mask lies where a raw code names its unit, so a raw code has it in
/// these bits, which the select does not use.
pub const EARLY_THREADS: u64 = 0xff << 40;

/// The bits of a shared counter's select that say what it counts.
pub fn select_bits(model: Id, unit: Unit) -> u64 {
    let further: u64 = match unit {
        _ if model < Id::Zen1 => 0,
        Unit::Nb if model < Id::Zen4 => EarlyFabricExtension::new().with_event_high(3).into(),
        Unit::Nb => (FabricExtension::new().with_event_high(3))
            .with_unit_mask_high(0xf)
            .into(),
        Unit::Llc if model < Id::Zen3 => EarlyL3Filter::new().with_slices(0xf).into(),
        Unit::Llc => L3Filter::from_bits(with_filter(model, PerfEvtSel::new()))
            .with_core(7)
            .with_slice(7)
            .into(),
        _ => 0,
    };
    PerfEvtSel::from_bits(u64::MAX).event_and_mask().into_bits() | further
}

/// Bits 13:12 of a data fabric event, where `model` keeps them.
pub fn fabric_event_high(model: Id, bits: u8) -> Option<u64> {
    match bits {
        _ if model < Id::Zen1 => None,
        0..4 if model < Id::Zen4 => Some(EarlyFabricExtension::new().with_event_high(bits).into()),
        0..4 => Some(FabricExtension::new().with_event_high(bits).into()),
        _ => None,
    }
}

/// Completes a cache's select so that it counts every core, thread and slice, but for those that
/// it has chosen. With an empty filter a Zen L3 counts nothing.
pub fn with_filter(model: Id, select: PerfEvtSel) -> u64 {
    if model < Id::Zen1 {
        return select.into_bits();
    }
    if model < Id::Zen3 {
        let given = EarlyL3Filter::from_bits(select.into_bits() & !EARLY_THREADS);
        let threads = match (select.into_bits() >> EARLY_THREADS.trailing_zeros()) as u8 {
            0 => 0xff,
            chosen => chosen,
        };
        let slices = if given.slices() == 0 {
            0xf
        } else {
            given.slices()
        };
        return given.with_slices(slices).with_threads(threads).into_bits();
    }
    let mut filter = L3Filter::from_bits(select.into_bits());
    let sampled = matches!(model, Id::Zen4 | Id::Zen5) && SAMPLED_LATENCY.contains(&select.event());
    // Core 0 and slice 0 look like no choice, so a thread mask marks a filter as complete.
    if filter.threads() == 0 {
        filter = filter
            .with_threads(0b11)
            .with_all_cores(filter.all_cores() || filter.core() == 0)
            .with_all_slices(filter.all_slices() || filter.slice() == 0 || sampled);
    }
    match sampled {
        true => with_latency_slice(filter.into_bits()),
        false => filter.into_bits(),
    }
}

/// From Zen 4 on, the sampled latency needs slice id 3 beside the bit for all slices. Zen 6's
/// plans leave it out, so the driver applies this as well.
pub fn with_latency_slice(select: u64) -> u64 {
    let filter = L3Filter::from_bits(select);
    let sampled = SAMPLED_LATENCY.contains(&PerfEvtSel::from_bits(select).event());
    match sampled && filter.all_slices() && filter.slice() == 0 {
        true => filter.with_slice(3).into_bits(),
        false => select,
    }
}
