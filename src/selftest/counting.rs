//! The checks that the clock runs, and that events are counted where they should be and only there.

use super::emulators;
use super::known::{Bounds, LOOP};
use super::report::Report;
use super::rig::{Rig, Trouble, persist};
use crate::hal::{Driver, DriverOf, Registers};

#[inline(never)]
pub fn clock<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) -> Result<(), Trouble> {
    // A clock that has stepped back seems to have gone most of the way round. Any lesser time can be
    // right, since some hypervisors interpret the kernel's code.
    let bounds = Bounds(1, DriverOf::<R::Family>::TICK_MASK / 2);

    let time = || {
        critical_section::with(|_| {
            let start = rig.cpu.clock()?;
            rig.spin();
            Ok(rig.ticks_since(start)?)
        })
    };
    let ticks = persist(time, |&ticks| bounds.contains(ticks))?;
    match bounds.contains(ticks) {
        true => report.passed(format_args!(
            "{ticks} ticks in a loop of {LOOP} instructions"
        )),
        false => report.failed(format_args!("{ticks} ticks, not {bounds}")),
    }
    Ok(())
}

/// The plan's event must have its count over the loop.
pub fn count<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) -> Result<(), Trouble> {
    if let Some(count) = right_count(rig, report)? {
        report.passed(format_args!("{count} {}", rig.event));
    }
    Ok(())
}

/// Gives the count over the loop if it is right, and otherwise fails the check.
#[inline(never)]
pub fn right_count<R: Registers>(
    rig: &Rig<'_, R>,
    report: &mut Report<'_>,
) -> Result<Option<u64>, Trouble> {
    let bounds = rig.event.bounds();
    let count = rig.best_count(|| rig.spin(), |count| bounds.contains(count))?;
    if !bounds.contains(count) {
        report.failed(format_args!("{count} {}, not {bounds}", rig.event));
    }
    Ok(bounds.contains(count).then_some(count))
}

/// Instructions must also be counted in code that is called and returns.
#[inline(never)]
pub fn calls<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) -> Result<(), Trouble> {
    /// The compiler decides what the calls themselves take.
    const BOUNDS: Bounds = Bounds(Bounds::around(LOOP as u64).0, LOOP as u64 * 3 / 2);

    let work = || rig.cpu.port().registers().run_calls(LOOP);
    let count = rig.best_count(work, |count| BOUNDS.contains(count))?;
    let counts_loop = |bounds: Bounds| {
        let count = rig.best_count(|| rig.spin(), |count| bounds.contains(count));
        count.is_ok_and(|count| bounds.contains(count))
    };
    if BOUNDS.contains(count) {
        report.passed(format_args!("{count} instructions"));
    } else if emulators::drops_returns::<R>(count, LOOP.into()) && counts_loop(rig.event.bounds()) {
        rig.drops_returns = true;
        report.skipped(format_args!(
            "only {count} of {LOOP} instructions, as on QEMU's POWER, which drops code that \
             returns; on silicon it is a fault"
        ));
    } else {
        report.failed(format_args!("{count} instructions, not {BOUNDS}"));
    }
    Ok(())
}

/// The plan counts in user mode alone, so it must miss the loop.
#[inline(never)]
pub fn nothing<R: Registers>(rig: &mut Rig<'_, R>, report: &mut Report<'_>) -> Result<(), Trouble> {
    /// Silicon lets a few events through where a hypervisor or firmware changes the level.
    const MOST: u64 = LOOP as u64 / 1000;

    let (count, event) = (rig.best_count(|| rig.spin(), |it| it <= MOST)?, rig.event);
    match emulators::ignoring_filters(rig) {
        _ if count <= MOST => report.passed(format_args!("{count} {event} of user mode")),
        Some(emulator) => report.skipped(format_args!(
            "{count} {event} of user mode in the kernel's loop: {emulator} has no filters"
        )),
        None => report.failed(format_args!(
            "{count} {event} of user mode in the kernel's loop, not 0 to {MOST}"
        )),
    }
    Ok(())
}
