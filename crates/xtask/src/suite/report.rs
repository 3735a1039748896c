//! Prints verdicts and their summary in the form of `cargo test`.

use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

use anyhow::{Result, ensure};

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
    Ignored(String),
}

pub struct Report {
    start: Instant,
    show_output: bool,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    ignored: usize,
    filtered: usize,
    /// Names and outputs.
    failures: Vec<(String, String)>,
}

impl Report {
    pub fn new(show_output: bool) -> Self {
        Self {
            start: Instant::now(),
            show_output,
            tally: Mutex::default(),
        }
    }

    pub fn filter_out(&self, tests: usize) {
        self.tally().filtered += tests;
    }

    pub fn record(&self, name: &str, verdict: Verdict, output: &str) {
        let mut tally = self.tally();
        if self.show_output {
            print!("{output}");
        }
        match verdict {
            Verdict::Passed => {
                println!("test {name} ... ok");
                tally.passed += 1;
            }
            Verdict::Ignored(reason) => {
                println!("test {name} ... ignored, {reason}");
                tally.ignored += 1;
            }
            Verdict::Failed => {
                println!("test {name} ... FAILED");
                tally.failures.push((name.to_owned(), output.to_owned()));
            }
        }
    }

    /// Prints the summary, and fails if a test has.
    pub fn finish(self) -> Result<()> {
        let Tally {
            passed,
            ignored,
            filtered,
            failures,
        } = &*self.tally();
        let failed = failures.len();
        if failed > 0 {
            println!("\nfailures:");
            for (name, output) in failures {
                println!("\n---- {name} stdout ----\n{}", output.trim_end());
            }
            println!("\nfailures:");
            for (name, _) in failures {
                println!("    {name}");
            }
        }
        println!(
            "\ntest result: {}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; \
             {filtered} filtered out; finished in {:.2}s\n",
            if failed == 0 { "ok" } else { "FAILED" },
            self.start.elapsed().as_secs_f64()
        );
        ensure!(failed == 0, "{failed} of the machine's tests failed");
        Ok(())
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect("a thread panicked while printing")
    }
}
