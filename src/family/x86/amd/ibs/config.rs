//! What an IBS unit is to sample, and how often.

use core::fmt;

use super::registers::{FetchCtl, IbsCapabilities, OpCtl, PERIOD_STEP};
use crate::family::x86::amd::X86;
use crate::family::x86::amd::counters::{IBS_FETCH, IBS_OP};
use crate::hal::Fault;
use crate::plan::Plan;

const MAX_PERIOD: u32 = 0xf_fff0;
const MAX_WIDE_PERIOD: u32 = 0x7ff_fff0;

/// The op unit does not work with a MaxCnt below 9.
const MIN_OP_PERIOD: u32 = 0x90;

/// The shortest and the longest period of a unit.
fn limits(unit: usize, has: IbsCapabilities) -> (u32, u32) {
    match unit {
        IBS_FETCH => (PERIOD_STEP, MAX_PERIOD),
        _ if has.wide_period() => (MIN_OP_PERIOD, MAX_WIDE_PERIOD),
        _ => (MIN_OP_PERIOD, MAX_PERIOD),
    }
}

/// The MaxCnt that `unit` takes and that comes nearest to `period`.
pub(super) fn nearest_count(period: u64, unit: usize, has: IbsCapabilities) -> u32 {
    let (min, max) = limits(unit, has);
    let period = (period.min(max.into()) as u32).max(min);
    period.saturating_add(PERIOD_STEP / 2) / PERIOD_STEP
}

/// The settings of one IBS unit, for [`Pmu::start_ibs`](crate::Pmu::start_ibs).
///
/// A period is a multiple of 16, up to 1,048,560. The op unit's is at least 144, and from
/// Family 12h on may be up to 134,217,712.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ibs {
    clock: Clock,
    period: u32,
    pub(super) randomized: bool,
    l3_misses_only: bool,
}

/// What a period counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Clock {
    Fetches,
    Cycles,
    Ops,
}

impl Ibs {
    const fn new(clock: Clock, period: u32) -> Self {
        Self {
            clock,
            period,
            randomized: false,
            l3_misses_only: false,
        }
    }

    /// The fetch unit tags one instruction fetch in every `period`.
    #[must_use]
    pub const fn fetches(period: u32) -> Self {
        Self::new(Clock::Fetches, period)
    }

    /// The op unit tags an op every `period` cycles.
    #[must_use]
    pub const fn cycles(period: u32) -> Self {
        Self::new(Clock::Cycles, period)
    }

    /// The op unit tags one dispatched op in every `period`. Needs Family 10h revision C.
    #[must_use]
    pub const fn ops(period: u32) -> Self {
        Self::new(Clock::Ops, period)
    }

    /// The settings that the `IBSFETCH_EVENT` and `IBSOP_EVENT` of `plan` ask for.
    pub fn in_plan<F: X86>(plan: &Plan<F>, period: u32) -> impl Iterator<Item = Self> + use<F> {
        let program = &plan.program;
        let fetch = Self {
            randomized: FetchCtl::from_bits(program.words[IBS_FETCH]).randomize(),
            ..Self::fetches(period)
        };
        let op = if OpCtl::from_bits(program.words[IBS_OP]).count_ops() {
            Self::ops(period)
        } else {
            Self::cycles(period)
        };
        // Intel's fixed counters have the units' numbers.
        let occupied = match crate::family::x86::is_intel(plan.model.identity) {
            true => crate::hal::CounterSet::EMPTY,
            false => program.occupied,
        };
        [fetch, op]
            .into_iter()
            .filter(move |ibs| occupied.contains(ibs.unit()))
    }

    /// Varies the period, so that it cannot fall in step with a loop. The fetch unit does so
    /// by up to 15 itself. The op unit is re-armed with a period up to an eighth shorter.
    #[must_use]
    pub const fn randomized(mut self) -> Self {
        self.randomized = true;
        self
    }

    /// Keeps only the samples that missed the L3 cache. Needs Zen 4.
    ///
    /// The hardware starts the period again after each sample that it drops, and does not say how
    /// often, so the periods of the others add up to less than what ran.
    #[must_use]
    pub const fn l3_misses_only(mut self) -> Self {
        self.l3_misses_only = true;
        self
    }

    /// The unit's counter number.
    pub(super) const fn unit(self) -> usize {
        match self.clock {
            Clock::Fetches => IBS_FETCH,
            Clock::Cycles | Clock::Ops => IBS_OP,
        }
    }

    /// The value of the unit's control register that starts it.
    pub(super) fn control(self, has: IbsCapabilities) -> Result<u64, IbsError> {
        if self.clock == Clock::Ops && !has.op_counting() {
            return Err(IbsError::Missing {
                what: "IBS op counting",
            });
        }
        if self.l3_misses_only && !has.zen4() {
            return Err(IbsError::Missing {
                what: "IBS filter for L3 misses",
            });
        }
        let (period, (min, max)) = (self.period, limits(self.unit(), has));
        if !(min..=max).contains(&period) || !period.is_multiple_of(PERIOD_STEP) {
            return Err(IbsError::Period { period, min, max });
        }
        let max_count = period / PERIOD_STEP;
        Ok(match self.clock {
            Clock::Fetches => FetchCtl::new()
                .with_max_count(max_count as u16)
                .with_randomize(self.randomized)
                .with_l3_misses_only(self.l3_misses_only)
                .with_enable(true)
                .into_bits(),
            clock => OpCtl::new()
                .with_max_count(max_count)
                .with_count_ops(clock == Clock::Ops)
                .with_l3_misses_only(self.l3_misses_only)
                .with_enable(true)
                .into_bits(),
        })
    }
}

/// Why IBS could not be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IbsError {
    /// The CPU lacks IBS or a part of it, or a hypervisor hides it.
    #[non_exhaustive]
    Missing {
        /// What is missing.
        what: &'static str,
    },
    /// The period is not a multiple of 16 from `min` to `max`.
    #[non_exhaustive]
    Period {
        /// The period that was asked for.
        period: u32,
        /// The shortest that the unit takes.
        min: u32,
        /// The longest that the unit takes.
        max: u32,
    },
    /// The unit was already running when the counters were claimed.
    Busy,
    /// Firmware has not said which entry of the local APIC the interrupt uses.
    NoInterruptOffset,
    /// The APIC entry could not be written, or a register access faulted.
    Other(crate::error::Error),
}

impl From<crate::error::Error> for IbsError {
    fn from(error: crate::error::Error) -> Self {
        Self::Other(error)
    }
}

impl From<Fault> for IbsError {
    fn from(fault: Fault) -> Self {
        Self::Other(fault.into())
    }
}

impl fmt::Display for IbsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Missing { what } => write!(f, "this CPU has no {what}, or a hypervisor hides it"),
            Self::Period { period, min, max } => write!(
                f,
                "the IBS period {period} is not a multiple of 16 from {min} to {max}"
            ),
            Self::Busy => f.write_str(
                "firmware or another driver uses this IBS unit; if it was only left on, claim \
                 with `Options::take_over`",
            ),
            Self::NoInterruptOffset => f.write_str(
                "firmware gave IBS no APIC entry: set the offset and its valid bit in the \
                 northbridge's IBS control register (PCI function 3, offset 0x1cc)",
            ),
            Self::Other(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for IbsError {}
