//! Finding the kernel's mode, its way to the counters and its clock, without a fault.

use super::csr::{self, probe};
use super::direct::selecting;
use super::{RiscvDriver, sbi};
use crate::family::riscv::features::{CYCLE, FIXED, PROGRAMMABLE};
use crate::hal::{CounterSet, DriverError, Fault, Port, Register, Registers, Route};

/// How the claimed counters are controlled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// Not at all: M-mode has left some running, and S-mode may read them.
    Reads,
    Machine,
    Delegated,
    Sbi,
}

/// The values of `RiscvDriver::clock`.
const TIME: u32 = 0;
const CYCLE_SHADOW: u32 = 1;
const MCYCLE: u32 = 2;

/// The values of `RiscvDriver::asked`, which is 0 until a claim names a route.
const ROUTES: [Route; 4] = [
    Route::Machine,
    Route::MachineOnly,
    Route::Sbi,
    Route::Delegated,
];

const fn wrong(advice: &'static str) -> DriverError {
    DriverError::WrongRoute { advice }
}

const IN_MACHINE_MODE: DriverError = wrong(
    "this code runs in M-mode: claim with `Route::Machine`, or in C with BAREPMU_MACHINE_MODE",
);
const IN_SUPERVISOR_MODE: DriverError = wrong(
    "this code runs in S-mode: claim with no route, `Route::Sbi` or `Route::Delegated`, and call \
     `delegate` only in M-mode",
);
const UNMASKED: DriverError = wrong(
    "the critical section leaves mstatus.MIE set: in M-mode, give barepmu-critical-section its \
     feature `riscv-machine`",
);
const NO_SBI_PMU: DriverError = wrong(
    "there is no firmware with the SBI's PMU extension: claim with `Route::Delegated`, after \
     `PerCpu::delegate` if the kernel has an M-mode start-up of its own",
);
pub const OUT_OF_REACH: DriverError = wrong(
    "S-mode may read no counter: call `PerCpu::delegate` in the M-mode start-up of each hart, or \
     use `Route::Sbi` over firmware with the PMU extension",
);
pub const NEEDS_SBI: DriverError =
    wrong("only firmware knows the events of the model `sbi`: claim with `Route::Sbi`");

const NO_CLOCK: DriverError = DriverError::DeadCounters {
    advice: "this hart has neither `time` nor `mcycle`, or its trap vector is fixed and so it cannot be probed",
};

/// Whether this is M-mode, on a hart that has S-mode. Below it, reading `mstatus` traps to `stvec`.
fn is_machine_mode<R: Registers>(port: &Port<R>) -> bool {
    probe(port, csr::MSTATUS, false).is_some()
}

/// Whether any count answers through `siselect`. QEMU lets S-mode read `scountinhibit` even while
/// delegation is off.
fn reaches_a_counter<R: Registers>(port: &Port<R>) -> Result<bool, Fault> {
    for counter in (FIXED | PROGRAMMABLE).iter() {
        if selecting(port, counter, || Ok(probe(port, csr::SIREG, false)))?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn require_machine_mode<R: Registers>(port: &Port<R>) -> Result<(), DriverError> {
    is_machine_mode(port)
        .then_some(())
        .ok_or(IN_SUPERVISOR_MODE)
}

impl RiscvDriver {
    #[inline(always)]
    pub(super) fn way(&self) -> Way {
        match self.way.get() % 4 {
            1 => Way::Machine,
            2 => Way::Delegated,
            3 => Way::Sbi,
            _ => Way::Reads,
        }
    }

    /// Whether the kernel runs in M-mode. With no route, RV32 is not asked, as it may lack `stvec`.
    fn runs_in_machine_mode<R: Registers>(&self, port: &Port<R>, route: Option<Route>) -> bool {
        match route {
            Some(Route::MachineOnly) => true,
            None if csr::RV32 && !self.start_up.is_done() => true,
            _ => is_machine_mode(port),
        }
    }

    /// Checks `route` against the hart, and settles the way and the clock.
    pub(super) fn find_way<R: Registers>(
        &self,
        port: &Port<R>,
        route: Option<Route>,
    ) -> Result<Way, DriverError> {
        let asked = ROUTES.iter().position(|&known| Some(known) == route);
        self.asked.set(asked.map_or(0, |index| index as u32 + 1));
        let machine = self.runs_in_machine_mode(port, route);
        let way = match route {
            Some(Route::Machine) if !machine => return Err(IN_SUPERVISOR_MODE),
            Some(Route::Sbi | Route::Delegated) if machine => return Err(IN_MACHINE_MODE),
            // The critical section of RV64 masks only S-mode's interrupts, unless it is told.
            None if machine && cfg!(target_arch = "riscv64") => return Err(IN_MACHINE_MODE),
            _ if machine => match port.read(Register::Csr(csr::MSTATUS))? & csr::MACHINE_INTERRUPTS
            {
                0 => Way::Machine,
                _ => return Err(UNMASKED),
            },
            // A kernel with a start-up of its own has no firmware, and a call could hang it.
            Some(Route::Sbi) | None if !self.start_up.is_done() && sbi::has_pmu(port) => Way::Sbi,
            Some(Route::Sbi) => return Err(NO_SBI_PMU),
            _ => match [csr::SCOUNTINHIBIT, csr::SISELECT].map(|it| probe(port, it, false)) {
                [Some(_), Some(_)] if reaches_a_counter(port)? => Way::Delegated,
                _ => Way::Reads,
            },
        };
        self.way.set(way as u32);
        self.find_clock(port, machine)?;
        Ok(way)
    }

    /// Settles the clock alone, in whichever mode this is, and says whether that is M-mode.
    pub(super) fn find_clock_by<R: Registers>(
        &self,
        port: &Port<R>,
        route: Option<Route>,
    ) -> Result<bool, DriverError> {
        let last = ROUTES.get((self.asked.get() as usize).wrapping_sub(1));
        let machine = self.runs_in_machine_mode(port, route.or(last.copied()));
        self.find_clock(port, machine).map(|()| machine)
    }

    /// Takes `time`, which no plan disturbs. Where that traps, counter 0 must run for good.
    fn find_clock<R: Registers>(&self, port: &Port<R>, machine: bool) -> Result<(), DriverError> {
        self.clock
            .set(if probe(port, csr::TIME, machine).is_some() {
                TIME
            } else if machine {
                probe(port, csr::count(CYCLE), true).ok_or(NO_CLOCK)?;
                if probe(port, csr::MCOUNTINHIBIT, true).is_some() {
                    csr::put(port, csr::MCOUNTINHIBIT, CounterSet::only(CYCLE), false)?;
                }
                MCYCLE
            } else {
                probe(port, csr::shadow(CYCLE), false).ok_or(OUT_OF_REACH)?;
                CYCLE_SHADOW
            });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn clock_is_time(&self) -> bool {
        self.clock.get() == TIME
    }

    /// Counter 0, if it is the clock and so must be left alone.
    pub(super) fn clock_counter(&self) -> CounterSet {
        CounterSet::only(CYCLE).when(!self.clock_is_time())
    }

    #[inline(always)]
    pub(super) fn read_clock<R: Registers>(&self, port: &Port<R>) -> Result<u64, Fault> {
        let clock = self.clock.get();
        if clock == TIME {
            return port.read(Register::Ticks);
        }
        core::hint::cold_path();
        match clock {
            MCYCLE => port.read(Register::CsrPair(csr::count(CYCLE))),
            _ => port.read(Register::CsrPair(csr::shadow(CYCLE))),
        }
    }
}
