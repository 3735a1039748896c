//! The time that a task has had, and how time is printed.

use core::fmt::{self, Display, Formatter};

use super::counts::{Decimal, Grouped, NUMBER_WIDTH, PARTLY, scale};
use crate::cpu::Timesheet;

/// A task's time, in ticks of the CPU's [clock](crate::Register::Ticks).
/// [`Task::times`](crate::Task::times) gives it, with counters or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Times {
    /// The time that the task has spent on a CPU, including the interrupts that arrived meanwhile.
    pub running: u64,
    /// The part of `running` that was spent in user mode. It is `None` unless the kernel calls
    /// [`kernel_entry`](crate::PerCpu::kernel_entry) and
    /// [`kernel_exit`](crate::PerCpu::kernel_exit).
    pub user: Option<u64>,
    /// The part of `running` that was spent in the kernel. It is `None` whenever `user` is.
    pub system: Option<u64>,
    /// The time since the task's first time slice began. It includes the waits between time slices,
    /// but not the time of absorbed tasks, and is only accurate if the CPUs' clocks agree. It is
    /// `None` on MIPS, whose clock wraps too soon.
    pub elapsed: Option<u64>,
    /// The number of times that it was switched in.
    pub switches: u64,
    /// Whether all of the task's time was counted. If it was not, as when the task ran on a CPU
    /// with no claim, the figures are lower bounds. On MIPS this stays true even if the clock has
    /// wrapped, in 2^32 ticks in which no hook ran.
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

    /// Gives a value that prints the times as a table: in seconds if the clock's rate is given, and
    /// otherwise in ticks.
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
