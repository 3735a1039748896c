//! Runs code of a known length on the counters, and prints a verdict for each thing that they should do.

mod counting;
mod emulators;
mod header;
mod hooks;
mod known;
mod overflow;
mod report;
mod rig;

use core::fmt;

use self::known::Known;
use self::report::Report;
pub use self::report::SelfTest;
use self::rig::{Rig, Trouble};
use crate::count::Pmu;
use crate::cpu::PerCpu;
use crate::hal::{CounterSet, Registers};
use crate::plan::Levels;

impl<R: Registers> Pmu<'_, R> {
    /// Tests this CPU's counters on loops of a known length, and prints a verdict for counting,
    /// filters, overflow and each counter. It also tells which of the kernel's hooks it has seen.
    ///
    /// ```no_run
    /// # fn test(pmu: barepmu::Pmu, serial: &mut impl core::fmt::Write) -> core::fmt::Result {
    /// let summary = pmu.self_test(serial)?;
    /// assert_eq!(summary.failed, 0);
    /// # Ok(())
    /// # }
    /// ```
    ///
    /// Call it with interrupts on, preemption off and nothing being counted. It runs some 300 million
    /// instructions at most, and masks interrupts for two million at a time. It raises the overflow interrupt only
    /// after a claim with [`overflow_interrupt`](crate::Options::overflow_interrupt). After
    /// [`ticks`](Self::ticks) it tests the clock, and says why the counters could not be claimed.
    ///
    /// The text is for people, and may change.
    ///
    /// # Errors
    ///
    /// A write to `out` has failed.
    pub fn self_test(&self, out: &mut impl fmt::Write) -> Result<SelfTest, fmt::Error> {
        let report = &mut Report::new(out);
        header::print(self, report);
        if is_idle(self.cpu(), report) {
            if !self.cpu().has_counters() {
                explain_lack(self.cpu(), report);
            }
            run(self, report);
        }
        report.finish()
    }
}

/// The plan lives in this frame alone, and little lies between it and the planner, which takes
/// most of the stack that is left.
#[inline(never)]
fn run<R: Registers>(pmu: &Pmu<'_, R>, report: &mut Report<'_>) {
    let rig = &mut Rig::new(pmu);
    check(report, "clock", rig, counting::clock);
    if rig.has_counters() {
        check_core(rig, report);
        check_each_counter(rig, report);
    }
    // Any plan will do, since only a session notices a tick.
    let is_planned = rig.plan_any(&Known::ALL, None, None);
    hooks::print(rig, report, is_planned);
}

#[inline(always)]
fn check_core<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) {
    const NO_EVENT: &str = "no free counter can count it";
    const NO_FILTER: &str = "no free counter can leave out a privilege level";
    const TIMED: [Known; 2] = [Known::Instructions, Known::Cycles];

    // A function would put one more frame above the planner.
    macro_rules! planned {
        ($name:literal, $events:expr, $levels:expr, $reason:expr, $check:expr) => {
            match rig.plan_any($events, $levels, None) {
                true => check(report, $name, rig, $check),
                false => report.skip($name, $reason),
            }
        };
    }
    let (instructions, own, user) = (&TIMED[..1], Some(rig.own_level()), Some(Levels::USER));
    planned!(
        "instructions",
        instructions,
        None,
        NO_EVENT,
        counting::count
    );
    planned!("calls", instructions, None, NO_EVENT, counting::calls);
    planned!("cycles", &TIMED[1..], None, NO_EVENT, counting::count);
    planned!("freezing", &TIMED, None, NO_EVENT, overflow::freezing);
    planned!("kernel filter", &TIMED, own, NO_FILTER, counting::count);
    planned!("user filter", &TIMED, user, NO_FILTER, counting::nothing);
    planned!("overflow flag", &TIMED, None, NO_EVENT, overflow::flag);
    match rig.cpu.takes_interrupts() {
        // Under QEMU only the overflow of cycles comes on time.
        true => match [Known::Cycles, Known::Instructions].iter().any(|event| {
            rig.plan_any(core::slice::from_ref(event), None, None) && overflow::give_period(rig)
        }) {
            true => check(report, "interrupt", rig, overflow::interrupt),
            false => report.skip(
                "interrupt",
                "no free counter can interrupt on the loop's events",
            ),
        },
        false => report.skip(
            "interrupt",
            "the claim had no `Options::overflow_interrupt`",
        ),
    }
}

#[inline(always)]
fn check_each_counter<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) {
    let mut untested = CounterSet::EMPTY;
    for number in rig.model().identity.free().iter() {
        if rig.plan_any(&Known::ALL, None, Some(number)) {
            check_counter(rig, report, number);
        } else {
            untested = untested | CounterSet::only(number);
        }
    }
    if !untested.is_empty() {
        list_untested(rig, report, untested);
    }
}

#[inline(never)]
fn check_counter<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>, number: usize) {
    let name = rig.model().counter(number).map_or("?", |it| it.name);
    report.begin_counter(name);
    let outcome = overflow::whole_counter(rig, report);
    report.conclude(outcome);
}

#[inline(never)]
fn list_untested<R: Registers>(rig: &Rig<'_, R>, report: &mut Report<'_>, counters: CounterSet) {
    let names = fmt::from_fn(|f| {
        let mut counters = counters.iter().filter_map(|it| rig.model().counter(it));
        counters.try_for_each(|counter| write!(f, " {}", counter.name))
    });
    report.begin("other counters");
    report.skipped(format_args!("no event of the loop can be put on{names}"));
}

/// The name is printed first, so that a fault or a hang on silicon shows where it came.
/// A `body` with many locals is not inlined, since printing a fault takes much stack below this frame.
#[inline(never)]
fn check<R: Registers>(
    report: &mut Report<'_>,
    name: &str,
    rig: &mut Rig<'_, R>,
    body: impl FnOnce(&mut Rig<'_, R>, &mut Report<'_>) -> Result<(), Trouble>,
) {
    report.begin(name);
    let outcome = body(rig, report);
    report.conclude(outcome);
}

#[inline(never)]
fn is_idle<R: Registers>(cpu: &PerCpu<R>, report: &mut Report<'_>) -> bool {
    let Err(error) = cpu.require_idle() else {
        return true;
    };
    report.begin("everything");
    report.skipped(format_args!("{error}"));
    false
}

#[inline(never)]
fn explain_lack<R: Registers>(cpu: &PerCpu<R>, report: &mut Report<'_>) {
    report.begin("counters");
    match cpu.last_refusal() {
        Some(error) => report.skipped(format_args!("{error}")),
        None => report.skipped(format_args!(
            "only the clock was claimed; try `Pmu::claim` first"
        )),
    }
}
