//! Finds out which core counters are free, and whether they count.
//!
//! No CPUID bit announces the legacy counters. QEMU without KVM ignores their MSRs and makes
//! `rdpmc` an invalid opcode, so `rdpmc` is tried only after a counter has been seen to count.

use super::counters::{CORE, Msrs};
use super::features::Features;
use super::registers::{COUNT_MASK, GLOBAL_CTL, PerfEvtSel};
use super::trust::INSTRUCTIONS;
use crate::hal::{CounterSet, DriverError, Fault, Identity, Port, Register, Registers};

const DEAD: DriverError = DriverError::DeadCounters {
    advice: "QEMU emulates none on x86: run it with `-enable-kvm -cpu host` on an AMD host; \
        other hypervisors need their virtual PMU turned on",
};

const ALL_BUSY: DriverError = DriverError::DeadCounters {
    advice: "firmware or a watchdog uses every one of them",
};

/// Uses the top of the counter, yet is too far from overflow for the probe to reach it.
const PATTERN: u64 = 0x5a5a_0000_a5a5;

/// How often the running counter is read before it is given up.
const ATTEMPTS: usize = 16;

pub struct Findings {
    pub busy: CounterSet,
    /// GlobalCtl, where there is one.
    pub global: CounterSet,
    pub rdpmc_works: bool,
}

/// Probes without writing to any counter that is enabled or that `model` calls busy.
pub fn core_counters<R: Registers>(
    port: &Port<R>,
    model: Identity,
    try_rdpmc: bool,
) -> Result<Findings, DriverError> {
    let features = Features::of(model);
    let busy = enabled(port, model.counters & CORE, features).or(Err(DEAD))?;
    let counter = ((model.free() & CORE) - busy).first().ok_or(ALL_BUSY)?;
    let msrs = Msrs::of(counter, features.core_ext());

    let mut global = CounterSet::EMPTY;
    if features.perfmon_v2() {
        global = CounterSet(port.read(GLOBAL_CTL).or(Err(DEAD))? as u32);
    }
    let gated = features.perfmon_v2() && !global.contains(counter);
    if gated {
        let opened = global | CounterSet::only(counter);
        port.write(GLOBAL_CTL, opened.0.into()).or(Err(DEAD))?;
    }
    let counts = counts(port, msrs);
    if gated {
        port.write(GLOBAL_CTL, global.0.into())?;
    }
    if counts != Ok(true) {
        return Err(DEAD);
    }
    let count = port.read(Register::Msr(msrs.count))?;
    let rdpmc_works = try_rdpmc && port.read(Register::Pmc(counter as u32)) == Ok(count);
    port.write(Register::Msr(msrs.count), 0)?;
    Ok(Findings {
        busy,
        global,
        rdpmc_works,
    })
}

/// Those of `counters` whose enable bit is set.
pub fn enabled<R: Registers>(
    port: &Port<R>,
    counters: CounterSet,
    features: Features,
) -> Result<CounterSet, Fault> {
    let mut enabled = CounterSet::EMPTY;
    for counter in counters.iter() {
        let select = port.read(Register::Msr(Msrs::of(counter, features.core_ext()).select))?;
        if PerfEvtSel::from_bits(select).enable() {
            enabled = enabled | CounterSet::only(counter);
        }
    }
    Ok(enabled)
}

/// Whether a stopped counter's count register keeps what is written to it.
pub fn holds_a_value<R: Registers>(port: &Port<R>, msrs: Msrs) -> Result<bool, Fault> {
    let count = Register::Msr(msrs.count);
    port.write(count, PATTERN)?;
    Ok(port.read(count)? & COUNT_MASK == PATTERN)
}

/// Whether the counter sees the probe's own instructions. It is left stopped.
fn counts<R: Registers>(port: &Port<R>, msrs: Msrs) -> Result<bool, Fault> {
    if !holds_a_value(port, msrs)? {
        return Ok(false);
    }
    let select = PerfEvtSel::new()
        .with_event(INSTRUCTIONS)
        .with_user(true)
        .with_kernel(true)
        .with_enable(true);
    port.write(Register::Msr(msrs.select), select.into_bits())?;
    let moved = (0..ATTEMPTS).any(|_| {
        let count = port.read(Register::Msr(msrs.count));
        count.is_ok_and(|count| count & COUNT_MASK != PATTERN)
    });
    port.write(Register::Msr(msrs.select), 0)?;
    Ok(moved)
}
