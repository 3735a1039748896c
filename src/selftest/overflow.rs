//! The checks that a counter stops, passes its alarm with a flag, and interrupts on time.

use super::counting;
use super::known::{Bounds, LOOP};
use super::report::Report;
use super::rig::{Rig, Trouble, persist};
use crate::hal::{CounterSet, Driver, DriverOf, ROLLBACK, Registers};

const FREE_RUNNING: &str = "the kernel cannot set this counter";

/// What a counter did that was set to overflow in the middle of the loop, with no interrupt.
#[derive(Clone, Copy)]
struct Passage {
    counted: u64,
    /// How far it moved in a second loop, for which it was frozen.
    drift: u64,
    flag_before: bool,
    flag_after: bool,
}

impl Passage {
    /// `None` if the plan's counter takes no writes.
    #[inline(never)]
    fn of<R: Registers>(rig: &Rig<'_, R>) -> Result<Option<Self>, Trouble> {
        let bounds = rig.event.bounds();
        persist(
            || Self::attempt(rig, bounds.0 / 2),
            |passage| passage.is_none_or(|it| it.stops() && it.overflows(bounds)),
        )
    }

    fn attempt<R: Registers>(rig: &Rig<'_, R>, left: u64) -> Result<Option<Self>, Trouble> {
        let (driver, port) = (rig.cpu.driver(), rig.cpu.port());
        let planned = rig.plan.program.uses[0].counter.into();
        Ok(rig.cpu.with_loaded(&rig.plan, |loaded| {
            let counter = driver.counter_of(0, planned);
            if loaded.free_running.contains(counter) {
                return Ok(None);
            }
            let range = driver.range(counter);
            let flag =
                || (driver.overflowed(port, CounterSet::only(counter))).map(|it| !it.is_empty());
            let start = range.value_with(left);
            driver.write(port, counter, start)?;
            let flag_before = flag()?;
            driver.thaw(port)?;
            rig.spin();
            driver.freeze(port)?;
            let (end, flag_after) = (driver.read(port, counter)?, flag()?);
            rig.spin();
            let moved = driver.read(port, counter)?.wrapping_sub(end) & range.mask;

            driver.write(port, counter, range.value_with(range.max_period))?;
            // Firmware may arm a counter unasked.
            if driver.alerted(port, CounterSet::EMPTY)? {
                driver.quiet(port)?;
            }
            Ok(Some(Self {
                counted: end.wrapping_sub(start) & range.mask,
                drift: moved.min(moved.wrapping_neg() & range.mask),
                flag_before,
                flag_after,
            }))
        })?)
    }

    /// A frozen counter may yet gain or lose a few events, as speculation is undone.
    fn stops(self) -> bool {
        self.drift < ROLLBACK.into()
    }

    fn overflows(self, bounds: Bounds) -> bool {
        bounds.contains(self.counted) && !self.flag_before && self.flag_after
    }

    /// Fails the check unless the counter has stopped.
    fn require_stop(self, report: &mut Report<'_>) -> bool {
        if !self.stops() {
            report.failed(format_args!(
                "the counter moved by {} while frozen",
                self.drift
            ));
        }
        self.stops()
    }

    /// Fails the check unless the counter has overflowed as it should.
    fn require_overflow(self, bounds: Bounds, report: &mut Report<'_>) -> bool {
        let counted = self.counted;
        if !bounds.contains(counted) {
            report.failed(format_args!(
                "{counted} events across the overflow, not {bounds}"
            ));
        } else if self.flag_before {
            report.failed(format_args!("the flag was set before the overflow"));
        } else if !self.flag_after {
            report.failed(format_args!(
                "no flag after {counted} events across the overflow"
            ));
        }
        self.overflows(bounds)
    }
}

#[inline(never)]
pub fn freezing<R: Registers>(
    rig: &mut Rig<'_, R>,
    report: &mut Report<'_>,
) -> Result<(), Trouble> {
    match Passage::of(rig)? {
        None => report.skipped(format_args!("{FREE_RUNNING}")),
        Some(it) if it.require_stop(report) => {
            report.passed(format_args!("{} {} while frozen", it.drift, rig.event));
        }
        Some(_) => {}
    }
    Ok(())
}

#[inline(never)]
pub fn flag<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) -> Result<(), Trouble> {
    match Passage::of(rig)? {
        None => report.skipped(format_args!("{FREE_RUNNING}")),
        Some(it) if it.require_overflow(rig.event.bounds(), report) => {
            report.passed(format_args!(
                "{} {} across the overflow",
                it.counted, rig.event
            ));
        }
        Some(_) => {}
    }
    Ok(())
}

/// The plan's one counter must count, stop and overflow.
pub fn whole_counter<R: Registers>(
    rig: &Rig<'_, R>,
    report: &mut Report<'_>,
) -> Result<(), Trouble> {
    let Some(count) = counting::right_count(rig, report)? else {
        return Ok(());
    };
    let event = rig.event;
    match Passage::of(rig)? {
        None => report.passed(format_args!("{count} {event}; it cannot be set")),
        Some(it) if it.require_stop(report) && it.require_overflow(event.bounds(), report) => {
            report.passed(format_args!("{count} {event}; it stops and overflows"));
        }
        Some(_) => {}
    }
    Ok(())
}

/// Gives the plan's event a period of half a loop, which is long enough for any handler and for a
/// sampler not to throttle it. It fails if the event can have no period.
#[inline(never)]
pub fn give_period<R: Registers>(rig: &mut Rig<'_, R>) -> bool {
    let bounds = rig.event.bounds();
    let count = rig.best_count(|| rig.spin(), |count| bounds.contains(count));
    let period = count.unwrap_or(0).max(bounds.0).min(bounds.1) / 2;
    rig.plan.set_period(0, period).is_ok()
}

/// As many periods must end in the kernel's hook as the count holds.
#[inline(never)]
pub fn interrupt<R: Registers>(
    rig: &mut Rig<'_, R>,
    report: &mut Report<'_>,
) -> Result<(), Trouble> {
    /// The hook is watched between slices, of which dozens make a period.
    const SLICE: u32 = LOOP / 100;
    const SLICES: u32 = 2000;

    let period = rig.plan.program.periods[0];
    let bounds = |count: u64| {
        // A sampler varies each period, and the last one may end as the counter is stopped.
        let due = count.checked_div(period).unwrap_or(0);
        let slack = due / 8 + 1;
        Bounds(due.saturating_sub(slack).max(1), due.saturating_add(slack))
    };
    let run = || {
        let (mut interrupts, mut last_end) = (0, 0);
        let count = rig.measure(|| {
            for _ in 0..SLICES {
                rig.run_loop(SLICE);
                let end = rig.cpu.last_period_end();
                interrupts += u64::from(core::mem::replace(&mut last_end, end) != end);
            }
        })?;
        Ok((interrupts, count))
    };
    let (interrupts, count) = persist(run, |&(seen, count)| bounds(count).contains(seen))?;
    let (event, bounds) = (rig.event, bounds(count));
    report.summary.overflow_hook = interrupts != 0;
    if bounds.contains(interrupts) {
        report.passed(format_args!(
            "{interrupts} in {count} {event}, with a period of {period}"
        ));
    } else if interrupts == 0 {
        let routing = DriverOf::<R::Family>::ROUTING;
        report.failed(format_args!(
            "none reached the hook in {count} {event}, with a period of {period}; \
             with interrupts on, {routing}"
        ));
    } else {
        report.failed(format_args!(
            "{interrupts} in {count} {event}, with a period of {period}, not {bounds}"
        ));
    }
    Ok(())
}
