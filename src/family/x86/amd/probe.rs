//! Finds out which core counters are free, and whether they count.
//!
//! No CPUID bit announces the legacy counters, and the bit for the six newer ones can lie:
//!
//! - QEMU without KVM ignores the MSRs, and makes `rdpmc` an invalid opcode.
//! - KVM with its PMU off ignores the legacy MSRs, and faults on the newer ones.
//! - KVM backs each counter with one of the host's, if one is free. If not, the counter still
//!   holds its value, and still counts the instructions that KVM itself emulates.
//!
//! So a legacy counter must hold a value before any other register is touched, every counter must
//! see instructions that do not trap, and only then is `rdpmc` tried.

use super::cleanup::{clear_selects, for_all};
use super::counters::{CORE, LEGACY, Msrs};
use super::features::Features;
use super::registers::{COUNT_MASK, GLOBAL_CTL, PerfEvtSel};
use super::trust::INSTRUCTIONS;
use crate::family::x86::advice::{ALL_BUSY, KVM_HAS_NONE, KVM_IS_STARVED, dead};
use crate::family::x86::cpuid;
use crate::hal::{
    CounterSet, DriverError, Fault, Identity, Port, Register, Registers, Settings, insist,
};

/// Uses the top of the counter, yet is too far from overflow for the probe to reach it.
const PATTERN: u64 = 0x5a5a_0000_a5a5;

/// How many instructions a counter must see. Fewer than half as many trap while it runs.
const UNTRAPPED: u64 = 64;

pub struct Findings {
    /// The counters that others use: firmware, a watchdog, or a hypervisor's host.
    pub busy: CounterSet,
    /// GlobalCtl, where there is one.
    pub global: CounterSet,
    pub rdpmc_works: bool,
}

/// Probes without writing to a counter that `model` calls busy, nor, unless it is to take them
/// over, to one that is enabled. Whatever comes of it, it leaves nothing running.
pub fn core_counters<R: Registers>(
    port: &Port<R>,
    model: Identity,
    settings: &Settings,
) -> Result<Findings, DriverError> {
    let features = Features::of(model);

    let offered = model.free() & CORE;
    if legacy_counters_exist(port, offered & LEGACY, features) != Ok(true) {
        return Err(dead(port, KVM_HAS_NONE));
    }
    let running = enabled(port, offered, features).map_err(|_| dead(port, KVM_HAS_NONE))?;
    let mut free = offered;
    match settings.take_over {
        true => clear_selects(port, running, features)?,
        false => free = offered - running,
    }
    if free.is_empty() {
        return Err(ALL_BUSY);
    }

    let global = match features.perfmon_v2() {
        true => Some(CounterSet(port.read(GLOBAL_CTL)? as u32)),
        false => None,
    };
    let ran = run(port, free, global, features);
    let stopped = insist(|| {
        let cleared = clear_selects(port, free, features);
        cleared.and(global.map_or(Ok(()), |found| port.write(GLOBAL_CTL, found.0.into())))
    });
    ran.and(stopped)?;

    let count = |counter| Register::Msr(Msrs::of(counter, features.core_ext()).count);
    let mut live = CounterSet::EMPTY;
    for counter in free.iter() {
        let seen = (port.read(count(counter))? & COUNT_MASK).checked_sub(PATTERN);
        if seen.is_some_and(|seen| seen >= UNTRAPPED) {
            live = live | CounterSet::only(counter);
        }
    }
    let first = live.first().ok_or_else(|| dead(port, KVM_IS_STARVED))?;
    let value = port.read(count(first))?;
    let rdpmc_works = settings.rdpmc && port.read(Register::Pmc(first as u32)) == Ok(value);
    for_all(free, |counter| port.write(count(counter), 0))?;
    Ok(Findings {
        busy: offered - live,
        global: global.unwrap_or_default(),
        rdpmc_works,
    })
}

/// Whether `counters` are there at their legacy addresses, on which no hypervisor faults.
fn legacy_counters_exist<R: Registers>(
    port: &Port<R>,
    counters: CounterSet,
    features: Features,
) -> Result<bool, Fault> {
    let features = features.with_core_ext(false);
    if counters.is_empty() && cpuid::is_kvm(port) {
        // The kernel has called them all busy, so none may be written.
        return Ok(!enabled(port, LEGACY, features)?.is_empty());
    }
    let stopped = counters - enabled(port, counters, features)?;
    // Where all are enabled, their selects have been seen to hold a value.
    (stopped.first()).map_or(Ok(true), |it| holds_a_value(port, Msrs::of(it, false)))
}

/// Has `counters` count instructions together, from [`PATTERN`] on, and leaves them running.
fn run<R: Registers>(
    port: &Port<R>,
    counters: CounterSet,
    global: Option<CounterSet>,
    features: Features,
) -> Result<(), Fault> {
    let select = PerfEvtSel::new()
        .with_event(INSTRUCTIONS)
        .with_user(true)
        .with_kernel(true)
        .with_enable(true);
    for counter in counters.iter() {
        let msrs = Msrs::of(counter, features.core_ext());
        port.write(Register::Msr(msrs.count), PATTERN)?;
        port.write(Register::Msr(msrs.select), select.into_bits())?;
    }
    if let Some(found) = global {
        port.write(GLOBAL_CTL, (found | counters).0.into())?;
    }
    for _ in 0..UNTRAPPED {
        // KVM lets `rdtsc` run, and a simulator sees it as it sees any access.
        core::hint::black_box(port.read(Register::Ticks).is_ok());
    }
    Ok(())
}

/// Those of `counters` whose enable bit is set.
pub fn enabled<R: Registers>(
    port: &Port<R>,
    counters: CounterSet,
    features: Features,
) -> Result<CounterSet, Fault> {
    counters.try_filter(|counter| {
        let select = port.read(Register::Msr(Msrs::of(counter, features.core_ext()).select))?;
        Ok(PerfEvtSel::from_bits(select).enable())
    })
}

/// Whether a stopped counter's count register keeps what is written to it.
pub fn holds_a_value<R: Registers>(port: &Port<R>, msrs: Msrs) -> Result<bool, Fault> {
    let count = Register::Msr(msrs.count);
    port.write(count, PATTERN)?;
    Ok(port.read(count)? & COUNT_MASK == PATTERN)
}
