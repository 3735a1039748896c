//! What the counts of one plan print: their table, their metrics, and advice on a missing hook.

use core::fmt;

use super::{Counts, PARTIAL, PARTLY, table};
use crate::count::metrics::Source;
use crate::count::times::time_row;

const NO_HOOK: &str = "\na period ended and no interrupt hook came: ";

impl Counts {
    /// Gives a value that prints the table with the [elapsed](Self::elapsed) time under it. The
    /// time is in seconds if the clock's rate is given, as from
    /// [`Pmu::ticks_per_second`](crate::Pmu::ticks_per_second), and otherwise in ticks.
    pub fn stat(&self, ticks_per_second: impl Into<Option<u64>>) -> impl fmt::Display + '_ {
        let rate = ticks_per_second.into();
        fmt::from_fn(move |f| {
            fmt::Display::fmt(self, f)?;
            self.elapsed().map_or(Ok(()), |ticks| {
                f.write_str("\n\n")?;
                time_row(f, ticks, rate, "elapsed")
            })
        })
    }

    /// What to print after the ticks, if they are only a lower bound.
    pub(crate) fn ticks_shortfall(&self) -> &'static str {
        if self.flags & PARTIAL == 0 {
            ""
        } else {
            PARTLY
        }
    }

    /// This and the next stay calls, so that their frames are off the stack while the metrics
    /// print.
    #[inline(never)]
    fn print_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ticks = self.ticks().map(|ticks| (ticks, self.ticks_shortfall()));
        table(f, ticks, self.remarks, |event| self.get(event))
    }

    #[inline(never)]
    fn print_routing(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.routing.map_or(Ok(()), |routing| {
            let parts = [NO_HOOK, routing, ", then call `sample` or `overflow` there"];
            parts.into_iter().try_for_each(|part| f.write_str(part))
        })
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print_table(f)?;
        self.texts().print_metrics(f, self)?;
        self.print_routing(f)
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.ticks())
            .entries(self.iter())
            .finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Counts {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "counts:");
        if let Some(ticks) = self.ticks() {
            defmt::write!(f, " ticks={=u64}", ticks);
        }
        for count in self.iter() {
            defmt::write!(f, " {}={=u64} ({})", count.label, count.raw, count.quality);
            defmt::write!(f, "{}", count.remark(self.remarks));
        }
        if self.lacks_hook() {
            defmt::write!(f, " (a period ended and no interrupt hook came)");
        }
    }
}
