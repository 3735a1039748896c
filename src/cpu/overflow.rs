//! The overflow hook.

use super::{DriverOf, PerCpu, Standing};
use crate::counter_set::CounterSet;
use crate::driver::{Driver, Sampled};
use crate::word::{Word32, Word64, in_order};
use crate::{Fault, Registers};

/// What the overflow hook found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Overflow {
    ours: bool,
    /// Bit n stands for the event at position n.
    fired: u32,
}

impl Overflow {
    /// Whether the counters caused the interrupt. If not, pass it to the next handler.
    pub const fn is_ours(self) -> bool {
        self.ours
    }

    /// Whether the period of the event at this position ended.
    pub const fn has_fired(self, event: usize) -> bool {
        event < u32::BITS as usize && CounterSet(self.fired).contains(event)
    }

    /// The positions of the events whose period ended.
    pub fn fired(self) -> impl Iterator<Item = usize> {
        CounterSet(self.fired).iter()
    }
}

/// The end of one counter's period.
pub(crate) struct Firing<'a, R: Registers> {
    cpu: &'a PerCpu<R>,
    /// The event's position in the request.
    pub event: u8,
    /// The period that the plan asks for.
    pub period: u64,
    /// The length of the period that has just ended.
    pub elapsed: u64,
}

impl<R: Registers> Firing<'_, R> {
    #[inline(always)]
    pub fn sampled(&self) -> Sampled {
        self.cpu.driver.sampled(&self.cpu.port).unwrap_or_default()
    }
}

/// Interrupts that may yet arrive for overflows that have been served.
///
/// NMIs that are raised together arrive as one, so some never do. They are written off after a
/// while, lest they swallow another source's.
pub(super) struct LateInterrupts {
    expected: Word32,
    since: Word64,
}

impl LateInterrupts {
    /// About a tenth of a second at 3 GHz.
    const PATIENCE: u64 = 1 << 28;

    pub(super) const fn new() -> Self {
        Self {
            expected: Word32::new(),
            since: Word64::new(),
        }
    }
}

impl<R: Registers> PerCpu<R> {
    /// Serves the counter interrupt or NMI: keeps the counts of all counters that have
    /// overflowed, and starts their next periods.
    ///
    /// It never waits, and may interrupt any other call. If that call is changing the
    /// counters, it is left to serve them, and a period that ended interrupts again shortly.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[inline]
    pub unsafe fn overflow(&self) -> Overflow {
        self.overflow_with(|firing| firing.period)
    }

    /// The overflow hook, with a say in each next period.
    #[inline(always)]
    pub(crate) fn overflow_with(&self, next_period: impl FnMut(Firing<'_, R>) -> u64) -> Overflow {
        let mut overflow = Overflow::default();
        if self.busy.get() {
            overflow.ours = self.defer();
            return overflow;
        }
        self.enter();
        // A hook that interrupted this one may have taken the alert away.
        if self.is_alerted() || self.deferred.get() {
            overflow.ours = true;
            self.note(self.serve(&mut overflow.fired, next_period));
        } else if self.expects_late_interrupt() {
            overflow.ours = true;
            self.late
                .expected
                .set(self.late.expected.get().wrapping_sub(1));
        }
        self.leave();
        overflow
    }

    #[inline(always)]
    fn is_alerted(&self) -> bool {
        self.standing.is(Standing::Claimed)
            && self.driver.alerted(&self.port, self.armed.get()) == Ok(true)
    }

    /// Leaves the interrupt to the writer that it landed in, and says whether it is ours.
    #[cold]
    fn defer(&self) -> bool {
        let for_guest = self.claim_lent_interrupt();
        if !self.is_alerted() {
            return for_guest || self.expects_late_interrupt();
        }
        self.deferred.set(true);
        self.note(self.driver.quiet(&self.port));
        true
    }

    /// Serves what hooks deferred. The writer does not know where their interrupts came from,
    /// so periods are set to end again at once, for the next hook to report.
    #[cold]
    #[inline(never)]
    pub(super) fn catch_up(&self) {
        loop {
            self.enter();
            self.deferred.set(false);
            in_order();
            if self.standing.is(Standing::Claimed) {
                self.note(self.rearm(|_, _| DriverOf::<R>::MIN_PERIOD));
            }
            if !self.step_out() {
                return;
            }
        }
    }

    #[inline(always)]
    fn serve(
        &self,
        fired: &mut u32,
        mut next_period: impl FnMut(Firing<'_, R>) -> u64,
    ) -> Result<(), Fault> {
        self.rearm(|counter, overrun| {
            let Some(program) = self.program() else {
                return DriverOf::<R>::MAX_PERIOD;
            };
            let event = program.event_on(counter);
            *fired |= CounterSet::only(event.into()).0;
            let span = next_period(Firing {
                cpu: self,
                event,
                period: program.periods.get(counter).copied().unwrap_or(0),
                elapsed: self.spans.get(counter),
            })
            .min(DriverOf::<R>::MAX_PERIOD);
            self.spans.set(counter, span);
            // The events that ran past the old period belong to the new one.
            let left = if overrun < span { span - overrun } else { span };
            left.max(DriverOf::<R>::MIN_PERIOD)
        })
    }

    /// Reloads every counter that has overflowed. `period_ended` is given a periodic counter
    /// and its overrun, and answers with the events until the next interrupt.
    #[inline(always)]
    fn rearm(&self, mut period_ended: impl FnMut(usize, u64) -> u64) -> Result<(), Fault> {
        let mask = DriverOf::<R>::COUNT_MASK;
        self.driver.freeze(&self.port)?;
        let overflowed = self.driver.overflowed(&self.port, self.armed.get())?;
        if DriverOf::<R>::LATE_INTERRUPTS && overflowed.len() > 1 {
            self.expect_late_interrupts(overflowed.len() as u32 - 1);
        }
        let periodic = self
            .program()
            .map_or(CounterSet::EMPTY, |program| program.periodic);
        for counter in overflowed.iter() {
            let raw = self.driver.read(&self.port, counter)?;
            let left = match periodic.contains(counter) {
                true => period_ended(counter, raw.wrapping_sub(self.driver.alarm()) & mask),
                false => DriverOf::<R>::MAX_PERIOD,
            };
            self.reload(counter, self.tallies.total(counter, raw, mask), left)?;
        }
        self.driver.acknowledge(&self.port, overflowed)?;
        if self.running.get() {
            self.driver.thaw(&self.port)?;
        }
        Ok(())
    }

    /// Writes a frozen counter while its total stays `total`.
    #[inline(always)]
    pub(super) fn reload(&self, counter: usize, total: u64, left: u64) -> Result<(), Fault> {
        self.tallies.hold(counter, total);
        self.tallies.resume(counter, self.preload(counter, left)?);
        Ok(())
    }

    #[cold]
    pub(super) fn expect_late_interrupts(&self, more: u32) {
        let expected = match self.expects_late_interrupt() {
            true => self.late.expected.get(),
            false => 0,
        };
        self.late.since.set(self.clock().unwrap_or(0));
        in_order();
        self.late.expected.set(expected.saturating_add(more));
        in_order();
    }

    #[inline(always)]
    fn expects_late_interrupt(&self) -> bool {
        DriverOf::<R>::LATE_INTERRUPTS
            && self.late.expected.get() != 0
            && (self.clock().unwrap_or(0)).wrapping_sub(self.late.since.get())
                < LateInterrupts::PATIENCE
    }
}
