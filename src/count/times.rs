//! The time that a task has had, and how time is printed.

use core::fmt::{self, Display, Formatter};

use super::counts::{Decimal, Grouped, NUMBER_WIDTH, PARTLY, scale};
use crate::cpu::Timesheet;

/// A task's time, in ticks of the time-stamp counter, the time base or Count.
/// [`Task::times`](crate::Task::times) gives it, with counters or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Times {
    /// Its time on a CPU, with the interrupts that arrived meanwhile.
    pub running: u64,
    /// The part of that in user mode, if the kernel calls
    /// [`kernel_entry`](crate::PerCpu::kernel_entry) and its partner.
    pub user: Option<u64>,
    /// The rest, on the same condition.
    pub system: Option<u64>,
    /// The time since its first time slice began, waits included and absorbed tasks not. It is as
    /// good as the agreement of the CPUs' clocks. MIPS's clock is too narrow to give it.
    pub elapsed: Option<u64>,
    /// The number of times that it was switched in.
    pub switches: u64,
    /// None of its time went uncounted, as on a CPU with no claim. Otherwise the figures are lower
    /// bounds. On MIPS this cannot tell of 2^32 ticks in which no hook ran.
    pub exact: bool,
}

impl Times {
    /// A clock that wraps cannot time a wait, which no hook looks in on.
    pub(super) fn of(sheet: &Timesheet, clock_wraps: bool) -> Self {
        let (user, system) = sheet.user_and_system();
        let own = sheet.own.user.get().wrapping_add(sheet.own.system.get());
        let split = sheet.is_split.get();
        Self {
            running: user.wrapping_add(system),
            user: split.then_some(user),
            system: split.then_some(system),
            elapsed: (!clock_wraps).then(|| own.wrapping_add(sheet.waited.get())),
            switches: sheet.switches.get(),
            exact: !sheet.is_partial.get(),
        }
    }

    /// The table in seconds, if the clock's rate is given.
    pub fn stat(&self, ticks_per_second: impl Into<Option<u64>>) -> impl Display + '_ {
        let rate = ticks_per_second.into();
        fmt::from_fn(move |f| self.table(f, rate))
    }

    pub(super) fn table(&self, f: &mut Formatter<'_>, rate: Option<u64>) -> fmt::Result {
        writeln!(f, "{:>NUMBER_WIDTH$}  switches", Grouped(self.switches))?;
        let rows = [
            (self.elapsed, "elapsed"),
            (Some(self.running), "running"),
            (self.user, "user"),
            (self.system, "system"),
        ];
        for (ticks, name) in rows {
            let Some(ticks) = ticks else { continue };
            f.write_str("\n")?;
            time_row(f, ticks, rate, name)?;
            if !self.exact {
                f.write_str(PARTLY)?;
            }
        }
        Ok(())
    }
}

/// Prints ticks. [`stat`](Times::stat) can print seconds.
impl Display for Times {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.table(f, None)
    }
}

/// One time: in seconds if the clock's `rate` is known, and otherwise in ticks.
pub(super) fn time_row(
    f: &mut Formatter<'_>,
    ticks: u64,
    rate: Option<u64>,
    name: &str,
) -> fmt::Result {
    match rate.and_then(|rate| scale(ticks, 1_000_000_000, rate)) {
        Some(nanoseconds) => write!(f, "{:>NUMBER_WIDTH$}  seconds ", Decimal::<9>(nanoseconds))?,
        None => write!(f, "{:>NUMBER_WIDTH$}  ticks ", Grouped(ticks))?,
    }
    f.write_str(name)
}
