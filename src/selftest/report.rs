//! Prints the verdicts, and adds them up.

use core::fmt::{self, Arguments, Write};

use super::rig::Trouble;

/// The width of the column of names.
const NAMES: usize = 20;

/// What [`Pmu::self_test`](crate::Pmu::self_test) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[must_use = "the test may have failed"]
pub struct SelfTest {
    /// The number of checks that passed. The check of the clock is among them, so this can be above
    /// zero on a CPU with no counters.
    pub passed: u32,
    /// The number of checks that failed.
    pub failed: u32,
    /// The number of checks that could not be made.
    pub skipped: u32,
    /// An interrupt reached [`PerCpu::overflow`](crate::PerCpu::overflow), or `sample` in its place.
    pub overflow_hook: bool,
    /// The kernel called [`PerCpu::tick`](crate::PerCpu::tick).
    pub tick_hook: bool,
}

pub struct Report<'a> {
    out: &'a mut dyn Write,
    /// Nothing more is printed after the first error.
    printed: fmt::Result,
    pub summary: SelfTest,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            printed: Ok(()),
            summary: SelfTest {
                passed: 0,
                failed: 0,
                skipped: 0,
                overflow_hook: false,
                tick_hook: false,
            },
        }
    }

    #[inline(always)]
    pub fn print(&mut self, text: Arguments<'_>) {
        if self.printed.is_ok() {
            self.printed = fmt::write(self.out, text);
        }
    }

    /// Begins a line, which a verdict or a fact ends.
    #[inline(never)]
    pub fn begin(&mut self, name: &str) {
        self.print(format_args!("{name:<NAMES$}"));
    }

    #[inline(never)]
    pub fn begin_counter(&mut self, name: &str) {
        const REST: usize = NAMES - "counter  ".len();
        self.print(format_args!("counter {name:<REST$} "));
    }

    #[inline(always)]
    pub fn passed(&mut self, figures: Arguments<'_>) {
        self.summary.passed = self.summary.passed.saturating_add(1);
        self.end("passed    ", figures);
    }

    #[inline(always)]
    pub fn failed(&mut self, figures: Arguments<'_>) {
        self.summary.failed = self.summary.failed.saturating_add(1);
        self.end("FAILED    ", figures);
    }

    #[inline(always)]
    pub fn skipped(&mut self, reason: Arguments<'_>) {
        self.summary.skipped = self.summary.skipped.saturating_add(1);
        self.end("skipped   ", reason);
    }

    /// Ends a line. It is inlined, so that the stack check sees who formats what.
    #[inline(always)]
    pub fn end(&mut self, word: &str, text: Arguments<'_>) {
        self.put(word);
        self.print(text);
        self.put("\n");
    }

    #[inline(never)]
    fn put(&mut self, text: &str) {
        if self.printed.is_ok() {
            self.printed = self.out.write_str(text);
        }
    }

    /// A whole line for a check that cannot begin.
    #[inline(never)]
    pub fn skip(&mut self, name: &str, reason: &str) {
        self.begin(name);
        self.skipped(format_args!("{reason}"));
    }

    /// Ends the line of a check that has given no verdict of its own.
    #[inline(never)]
    pub fn conclude(&mut self, outcome: Result<(), Trouble>) {
        match &outcome {
            Ok(()) => {}
            Err(Trouble::Damaged) => self.failed(format_args!("a register access faulted")),
            Err(Trouble::Fault(fault)) => self.failed(format_args!("{fault}")),
            Err(Trouble::Refused(reason)) => self.skipped(format_args!("{reason}")),
        }
    }

    #[inline(never)]
    pub fn finish(&mut self) -> Result<SelfTest, fmt::Error> {
        let SelfTest {
            passed,
            failed,
            skipped,
            ..
        } = self.summary;
        self.print(format_args!(
            "\nself-test: {passed} passed, {failed} failed, {skipped} skipped\n"
        ));
        self.printed.map(|()| self.summary)
    }
}
