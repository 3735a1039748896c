//! The overflow hook.

use super::{DriverOf, PerCpu, Standing, rarely};
use crate::hal::{CounterSet, Driver, Fault, Program, Registers, Sampled, SetWord};
use crate::sync::{Word32, Word64, in_order};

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

/// What the overflow hook does with the end of a period.
pub(crate) trait Periods<R: Registers>: Copy {
    /// The next period of the event at position `event`, for which the plan asks for `planned`.
    fn next(&self, cpu: &PerCpu<R>, event: u8, planned: u64) -> u64;

    /// Reports a period of `elapsed` events, while the counters are still frozen.
    fn ended(&self, cpu: &PerCpu<R>, event: u8, elapsed: u64);
}

/// Periods as the plan has them.
#[derive(Clone, Copy)]
struct AsPlanned;

impl<R: Registers> Periods<R> for AsPlanned {
    #[inline(always)]
    fn next(&self, _: &PerCpu<R>, _: u8, planned: u64) -> u64 {
        planned
    }

    #[inline(always)]
    fn ended(&self, _: &PerCpu<R>, _: u8, _: u64) {}
}

/// The counter that has a period, if no other is armed. That is the usual profile, and the hook
/// then has nothing to look for.
pub(super) struct Sole {
    /// Empty if there is none, and so whenever the registers are not the library's.
    counter: SetWord,
    event: Word32,
    period: Word64,
}

impl Sole {
    pub(super) const fn new() -> Self {
        Self {
            counter: SetWord::new(),
            event: Word32::new(),
            period: Word64::new(),
        }
    }

    #[inline(always)]
    pub(super) fn find(&self, program: &Program, armed: CounterSet) {
        if let Some(counter) = armed.first()
            && armed == program.periodic
            && armed == CounterSet::only(counter)
        {
            self.counter.set(armed);
            self.event.set(program.event_on(counter).into());
            self.period.set(program.period_on(counter));
        }
    }

    #[inline(always)]
    pub(super) fn clear(&self) {
        self.counter.set(CounterSet::EMPTY);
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
        self.overflow_with(AsPlanned)
    }

    /// The overflow hook, with a say in each next period.
    #[inline(always)]
    pub(crate) fn overflow_with(&self, periods: impl Periods<R>) -> Overflow {
        if self.busy.get() {
            let ours = self.defer();
            return Overflow { ours, fired: 0 };
        }
        self.enter();
        let sole = self.sole.counter.get();
        let alerted = !sole.is_empty() && self.driver.alerted(&self.port, sole) == Ok(true);
        let mut served = None;
        if alerted {
            served = self.serve_sole(sole, &periods);
            if served.is_none() {
                // The freeze may have taken the alert away.
                self.deferred.set(true);
            }
        }
        let overflow = match served {
            Some(overflow) => overflow,
            // Given a copy, the compiler need not have `periods` in memory on the usual path.
            None => self.serve(&mut { periods }),
        };
        self.leave();
        overflow
    }

    /// What the hardware recorded about the overflow that is being served.
    #[inline(always)]
    pub(crate) fn sampled(&self) -> Sampled {
        self.driver.sampled(&self.port).unwrap_or_default()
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
    /// so periods are set to end again at once, for the next hook to report. Says whether hooks
    /// have left more meanwhile.
    #[cold]
    #[inline(never)]
    pub(super) fn catch_up(&self) -> bool {
        self.enter();
        self.deferred.set(false);
        in_order();
        if self.standing.is(Standing::Claimed) {
            self.note(self.rearm(|_, _| DriverOf::<R>::MIN_PERIOD));
        }
        self.step_out()
    }

    /// Does what [`Self::serve`] does, if the [`Sole`] counter has overflowed and its tally is
    /// plain. Otherwise it has only frozen the counters.
    #[inline(always)]
    fn serve_sole(&self, sole: CounterSet, periods: &impl Periods<R>) -> Option<Overflow> {
        self.driver.freeze(&self.port).ok()?;
        let event = self.sole.event.get() as u8;
        let restart = sole.unrolled(
            DriverOf::<R>::COUNTERS,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |counter| Err(self.restart_plain(counter, event, periods)),
        );
        periods.ended(self, event, restart.err()??);
        self.note(self.conclude(sole));
        Some(Overflow {
            ours: true,
            fired: CounterSet::only(event.into()).0,
        })
    }

    /// Starts the sole counter's next period, and gives the length of the last.
    #[inline(always)]
    fn restart_plain(&self, counter: usize, event: u8, periods: &impl Periods<R>) -> Option<u64> {
        let mask = DriverOf::<R>::COUNT_MASK;
        let raw = self.driver.read(&self.port, counter).ok()?;
        let past_alarm = raw.wrapping_sub(self.driver.alarm());
        if past_alarm & (mask / 2 + 1) != 0 {
            return None;
        }
        let overrun = past_alarm & (mask / 2);
        let pinned = self.tallies.pin_plain(counter, raw, mask)?;
        let next = periods.next(self, event, self.sole.period.get());
        let elapsed = self.spans.get(counter);
        let reloaded = self.preload(counter, self.begin_period(counter, next, overrun));
        self.note(reloaded);
        pinned.release(reloaded.ok());
        Some(elapsed)
    }

    /// Serves every counter that has overflowed.
    #[cold]
    #[inline(never)]
    fn serve(&self, periods: &mut impl Periods<R>) -> Overflow {
        // A hook that interrupted this one may have taken the alert away.
        if !(self.is_alerted() || self.deferred.get()) {
            let ours = self.expects_late_interrupt();
            if ours {
                let expected = &self.late.expected;
                expected.set(expected.get().wrapping_sub(1));
            }
            return Overflow { ours, fired: 0 };
        }
        let mut fired = 0;
        self.note(self.rearm(|counter, overrun| {
            let Some(program) = self.program() else {
                return DriverOf::<R>::MAX_PERIOD;
            };
            let event = program.event_on(counter);
            fired |= CounterSet::only(event.into()).0;
            periods.ended(self, event, self.spans.get(counter));
            let next = periods.next(self, event, program.period_on(counter));
            self.begin_period(counter, next, overrun)
        }));
        Overflow { ours: true, fired }
    }

    /// Notes a counter's new period, and gives the events until its next interrupt.
    #[inline(always)]
    fn begin_period(&self, counter: usize, period: u64, overrun: u64) -> u64 {
        let (shortest, longest) = (DriverOf::<R>::MIN_PERIOD, DriverOf::<R>::MAX_PERIOD);
        // The events that ran past the old period belong to the new one.
        if period < longest && overrun.wrapping_add(shortest) <= period {
            self.spans.set(counter, period);
            return period.wrapping_sub(overrun);
        }
        rarely();
        let span = period.min(longest);
        self.spans.set(counter, span);
        let left = if overrun < span { span - overrun } else { span };
        left.max(shortest)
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
            let raw = self.read_any(counter)?;
            let left = match periodic.contains(counter) {
                true => period_ended(counter, raw.wrapping_sub(self.driver.alarm()) & mask),
                false => DriverOf::<R>::MAX_PERIOD,
            };
            self.reload(counter, self.tallies.total(counter, raw, mask), left)?;
        }
        self.conclude(overflowed)
    }

    /// Ends an interrupt, once the counters `served` have been reloaded.
    #[inline(always)]
    fn conclude(&self, served: CounterSet) -> Result<(), Fault> {
        self.driver.acknowledge(&self.port, served)?;
        if self.running.get() {
            self.driver.thaw(&self.port)?;
        }
        Ok(())
    }

    /// Writes a frozen counter while its total stays `total`.
    #[inline(never)]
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
