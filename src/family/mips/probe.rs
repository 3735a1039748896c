//! Finds out, without a fault, which counters are in use and whether the rest count.

use super::bank::Bank;
use super::model::Chip;
use super::registers::{CONFIG, Layout, LegacyConfig, Modes, PerfCtl, RmControl};
use crate::hal::{Barrier, CounterSet, DriverError, Fault, Port, Registers, insist};

const DEAD: DriverError = DriverError::DeadCounters {
    advice: "QEMU emulates none on MIPS; on hardware, check that Status.ERL is clear",
};

const ABSENT: DriverError = DriverError::DeadCounters {
    advice: "Config1 shows none, as under QEMU, or they all belong to the core's other VPEs",
};

/// A count that a missing register, all zeros or all ones, does not give back.
const PATTERN: u32 = 0x1234_5678;

/// Refuses CPUs on which touching the counters' registers could fault.
///
/// QEMU's VR5432 has the first control alone, and raises Reserved Instruction for the other
/// registers. What gives it away is Config, with caches of 8 KiB where the chip has 32.
pub fn present<R: Registers>(
    port: &Port<R>,
    chip: Chip,
    counters: CounterSet,
) -> Result<(), DriverError> {
    if counters.is_empty() {
        return Err(ABSENT);
    }
    let small_caches = |config: u64| {
        let config = LegacyConfig::from(config as u32);
        config.instruction_cache() == 1 && config.data_cache() == 1
    };
    if chip == Chip::Vr5432 && small_caches(port.read(CONFIG)?) {
        return Err(DEAD);
    }
    Ok(())
}

/// The counters that firmware or a watchdog runs.
///
/// Reset leaves the mode bits undefined and clears only the interrupt enable, so modes alone
/// are no sign of an owner.
pub fn busy<R: Registers>(
    port: &Port<R>,
    bank: Bank,
    counters: CounterSet,
) -> Result<CounterSet, Fault> {
    let mut busy = CounterSet::EMPTY;
    for counter in counters.iter() {
        let control = bank.read_control(port, counter)?;
        let (enabled, affected) = match bank.layout() {
            // One counter cannot be written without disturbing the other.
            Layout::Rm => (
                RmControl::from(control).half(counter).count_enable(),
                counters,
            ),
            _ => (
                PerfCtl::from(control).interrupt_enable(),
                CounterSet::only(counter),
            ),
        };
        if enabled && bank.layout().selected(counter, control).1 != Modes::NONE {
            busy = busy | affected;
        }
    }
    Ok(busy)
}

/// Counts a few cycles on `counter`, and leaves it stopped.
pub fn prove<R: Registers>(
    port: &Port<R>,
    bank: Bank,
    chip: Chip,
    counter: usize,
) -> Result<(), DriverError> {
    bank.write_control(port, counter, 0)?;
    bank.write(port, counter, PATTERN)?;
    if bank.read(port, counter)? != PATTERN {
        return Err(DEAD);
    }

    let cycles = bank
        .layout()
        .selector(counter, chip.cycles(), chip.levels().into());
    bank.write_control(
        port,
        counter,
        bank.running(counter, cycles.ok_or(DEAD)?, false),
    )?;
    port.barrier(Barrier::Complete);
    insist(|| bank.write_control(port, counter, 0))?;
    if bank.read(port, counter)? == PATTERN {
        return Err(DEAD);
    }
    Ok(())
}
