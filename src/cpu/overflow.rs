//! The overflow hook.

use super::tally::Tally;
use super::{Account, PerCpu};
use crate::hal::{CounterSet, Driver, DriverOf, Fault, MAX_SLOTS, Pace, Registers, Sampled};
use crate::sync::in_order;

/// What the overflow hook found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "an interrupt that is not the counters' belongs to the next handler"]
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
pub(crate) trait Periods<R: Registers> {
    /// The next period of an event, for which the plan asks for `planned`.
    /// `None` leaves the present one to end again as soon as it can.
    fn next(&self, cpu: &PerCpu<R>, pace: &Pace, planned: u64) -> Option<u64>;

    /// Reports a period of `elapsed` events, while the counters are still frozen.
    fn ended(&self, _cpu: &PerCpu<R>, _event: u8, _elapsed: u64) {}
}

/// Periods as the plan has them.
struct AsPlanned;

impl<R: Registers> Periods<R> for AsPlanned {
    fn next(&self, _: &PerCpu<R>, _: &Pace, planned: u64) -> Option<u64> {
        Some(planned)
    }
}

/// For a writer that serves what a hook has left. It does not know where the interrupt came from,
/// so it leaves the period for the next hook to report.
struct Postponed;

impl<R: Registers> Periods<R> for Postponed {
    fn next(&self, _: &PerCpu<R>, _: &Pace, _: u64) -> Option<u64> {
        None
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
        self.overflow_with(&AsPlanned)
    }

    /// The overflow hook, with a say in each next period.
    #[inline(always)]
    pub(crate) fn overflow_with(&self, periods: &impl Periods<R>) -> Overflow {
        self.or_damaged(self.driver.enter_hook(&self.port));
        if self.writer.is_busy() {
            let ours = self.defer();
            self.leave_hook(false);
            return Overflow { ours, fired: 0 };
        }
        self.writer.enter();
        let armed = self.armed.get();
        // A hook that interrupted this one may have taken the alert away.
        let overflow = if !armed.is_empty() && self.is_alerted(armed) || self.writer.deferred.get()
        {
            let fired = self.serve(armed, periods);
            self.leave_hook(!armed.is_empty());
            Overflow { ours: true, fired }
        } else {
            let ours = self.silence_stray_alert() || self.take_late_interrupt();
            self.leave_hook(false);
            Overflow { ours, fired: 0 }
        };
        self.end_turn();
        overflow
    }

    /// An overflow whose interrupt may have been dropped is left to the writer, who makes it
    /// interrupt again. The first interrupt may yet arrive too.
    #[inline(always)]
    fn leave_hook(&self, served: bool) {
        let dropped = self.or_damaged(self.driver.leave_hook(&self.port, served));
        if dropped == Some(true) && !self.writer.deferred.get() {
            self.writer.deferred.set(true);
            self.expect_late_interrupts(1);
        }
    }

    /// What the hardware recorded about the overflow that is being served.
    #[inline(always)]
    pub(crate) fn sampled(&self) -> Sampled {
        self.driver.sampled(&self.port).unwrap_or_default()
    }

    /// If the driver cannot tell, the counters are looked at all the same.
    #[inline(always)]
    fn is_alerted(&self, armed: CounterSet) -> bool {
        (self.or_damaged(self.driver.alerted(&self.port, armed))).unwrap_or(true)
    }

    /// Takes away an alert that no armed counter explains, and says whether there was one.
    #[cold]
    fn silence_stray_alert(&self) -> bool {
        self.armed.get().is_empty() && self.silence_alert()
    }

    fn silence_alert(&self) -> bool {
        let alerted = self.require_counters().is_ok() && self.is_alerted(self.armed.get());
        if alerted {
            self.or_damaged(self.driver.quiet(&self.port));
        }
        alerted
    }

    /// Leaves the interrupt to the writer that it landed in, and says whether it is ours.
    #[cold]
    fn defer(&self) -> bool {
        let for_guest = self.claim_lent_interrupt();
        if self.silence_alert() {
            self.writer.deferred.set(true);
            return true;
        }
        for_guest || self.expects_late_interrupt()
    }

    /// Serves what hooks have left during a turn that has just ended.
    #[cold]
    #[inline(never)]
    pub(super) fn serve_deferred(&self) {
        loop {
            self.writer.enter();
            self.writer.deferred.set(false);
            in_order();
            self.serve(self.armed.get(), &Postponed);
            if !self.writer.leave() {
                return;
            }
        }
    }

    /// Reloads every counter that has overflowed, and gives the events whose period ended.
    #[inline(always)]
    fn serve(&self, armed: CounterSet, periods: &impl Periods<R>) -> u32 {
        let Some(account) = self.account().filter(|_| !armed.is_empty()) else {
            return 0;
        };
        self.freeze();
        let overflowed = self.driver.overflowed(&self.port, armed);
        let overflowed = self.or_damaged(overflowed).unwrap_or_default();
        if overflowed.is_empty() {
            self.keep_doubt();
        }
        if DriverOf::<R::Family>::LATE_INTERRUPTS && overflowed.len() > 1 {
            self.expect_late_interrupts(overflowed.len() as u32 - 1);
        }
        let (mut waiting, mut fired) = (overflowed, CounterSet::EMPTY);
        let mut tallies = self.tallies.slots().iter().enumerate();
        while let Some((slot, tally)) = tallies.find(|(_, it)| waiting.contains(it.counter())) {
            if let Some(Some(event)) = self.or_damaged(self.reload(account, slot, tally, periods)) {
                fired = fired | CounterSet::only(event.into());
            }
            waiting = waiting - CounterSet::only(tally.counter());
            if waiting.is_empty() {
                break;
            }
            // Two counters seldom overflow together.
            core::hint::cold_path();
        }
        self.or_damaged(self.driver.acknowledge(&self.port, overflowed));
        if !self.writer.edge.is_freezing() {
            self.thaw();
        }
        fired.0
    }

    /// Sets an overflowed counter for its next interrupt. Gives its event, if a period ended.
    #[inline(always)]
    fn reload(
        &self,
        account: &Account<R::Family>,
        slot: usize,
        tally: &Tally,
        periods: &impl Periods<R>,
    ) -> Result<Option<u8>, Fault> {
        // SAFETY: it is the owner's, and this is the writer.
        let program = &unsafe { account.running_plan() }.program;
        let counter = tally.counter();
        let range = self.driver.range(counter);
        let raw = self.driver.read(&self.port, counter)?;
        if range.is_overdue(raw) {
            self.keep_doubt();
        }
        let total = (self.tallies).total(self.tallies.status(), tally, raw, range.mask);

        let (mut left, mut fired) = (range.max_period, None);
        if let Some(rank) = program.periodic.rank(slot)
            && let Some(((&planned, began), pace)) =
                (program.periods.get(rank).zip(account.began.get(rank)))
                    .zip(account.paces.get(rank))
        {
            let event = program.uses[slot % MAX_SLOTS].event;
            left = range.min_period;
            if let Some(next) = periods.next(self, pace, planned) {
                // The events that ran past the old period belong to the new one, if they fit in
                // it. Otherwise the old one takes them, so that periods add up to the count.
                let next = next.min(range.max_period).max(range.min_period);
                let overrun = range.overrun_at(raw);
                let carried = if overrun <= next - range.min_period {
                    overrun
                } else {
                    0
                };
                let ended = total.saturating_sub(carried);
                // A total that has lost events to a fault can lie before the period's start.
                periods.ended(self, event, ended.saturating_sub(began.get()));
                began.set(ended);
                (left, fired) = (next - carried, Some(event));
            }
        }
        self.tallies.rewrite(&self.port, tally, total, || {
            let reloaded = range.value_with(left);
            let written = self.driver.write(&self.port, counter, reloaded);
            match self.or_damaged(written) {
                Some(()) => reloaded,
                // A write can take several accesses, so the counter may have either value.
                None => self.driver.read(&self.port, counter).unwrap_or(raw),
            }
        });
        Ok(fired)
    }
}
