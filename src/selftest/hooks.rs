//! Which of the kernel's hooks have been seen. None is needed, so none has a verdict.

use super::known::LOOP;
use super::report::Report;
use super::rig::Rig;
use crate::hal::{Driver, DriverOf, Registers};

/// The most loops to wait for a tick, whatever the clock says. At 4 GHz they outlast the 55 ms of a
/// PC's slowest timer.
const MOST_LOOPS: u32 = 250_000_000 / LOOP;

/// `is_planned` says that the rig has a plan to run.
#[inline(never)]
pub fn print<R: Registers>(rig: &Rig<'_, R>, report: &mut Report<'_>, is_planned: bool) {
    report.print(format_args!("\n"));
    let unseen = match rig.has_counters() && rig.cpu.takes_interrupts() {
        true => "no interrupt reached it",
        false => "no interrupt was raised",
    };
    line(
        report,
        "overflow hook",
        report.summary.overflow_hook,
        unseen,
    );

    report.summary.tick_hook = is_planned && sees_tick(rig);
    let unseen = match is_planned {
        true => "no timer called it, or interrupts are off",
        false => "nothing could be counted meanwhile",
    };
    line(report, "tick hook", report.summary.tick_hook, unseen);

    let unseen = "it shows only where the test runs in a `Task`";
    line(report, "switch hook", rig.cpu.times_task(), unseen);
    let unseen = "they show only in a `Task` that has been in user mode";
    line(report, "entry and exit", rig.cpu.splits_time(), unseen);
}

#[inline(never)]
fn line(report: &mut Report<'_>, name: &str, is_wired: bool, otherwise: &str) {
    report.begin(name);
    match is_wired {
        true => report.end("wired", format_args!("")),
        false => report.end("not seen  ", format_args!("{otherwise}")),
    }
}

/// Waits for up to half a second, which on a slow CPU comes before the last loop.
#[inline(never)]
fn sees_tick<R: Registers>(rig: &Rig<'_, R>) -> bool {
    const SPACINGS: u64 = 50_000;

    let (driver, port) = (rig.cpu.driver(), rig.cpu.port());
    let patience = match DriverOf::<R::Family>::ticks_per_second(port) {
        Some(rate) => rate / 2,
        None => SPACINGS * u64::from(driver.sample_spacing(port)),
    };
    let mut seen = false;
    // A count that is refused or damaged has been reported by the checks.
    let _ = rig.measure(|| {
        let start = rig.cpu.clock().unwrap_or(0);
        for _ in 0..MOST_LOOPS {
            rig.spin();
            seen = rig.cpu.has_ticked();
            if seen || rig.ticks_since(start).is_ok_and(|ticks| ticks > patience) {
                break;
            }
        }
    });
    seen
}
