//! Runs steps to their end and times them, so that one run shows all that is wrong.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

use crate::project::announce;

struct Outcome<'a> {
    step: &'a str,
    time: Duration,
    passed: bool,
}

/// Runs the named steps in turn.
pub fn run_all<'a>(
    steps: impl Iterator<Item = (&'a str, impl FnOnce() -> Result<()>)>,
) -> Result<()> {
    let outcomes: Vec<_> = steps.map(|(name, step)| time(name, step)).collect();
    require_passes(&outcomes)
}

/// Runs `cargo xtask CHORE STEP` for each step, two at a time, and then lists their times.
///
/// Most builds keep only one core busy. The two workers start from the two ends of the list.
pub fn run_in_pairs<'a>(chore: &str, steps: &[&'a str]) -> Result<()> {
    let xtask = env::current_exe()?;
    let queue = Mutex::new(VecDeque::from(steps.to_vec()));
    let work = |take: fn(&mut VecDeque<&'a str>) -> Option<&'a str>| -> Vec<_> {
        std::iter::from_fn(|| take(&mut queue.lock().expect("taking a step cannot panic")))
            .map(|step| time(step, || run_apart(&xtask, chore, step)))
            .collect()
    };
    let outcomes = thread::scope(|scope| {
        let other = scope.spawn(|| work(VecDeque::pop_back));
        let mut outcomes = work(VecDeque::pop_front);
        outcomes.extend(other.join().expect("a worker panicked").into_iter().rev());
        outcomes
    });
    eprintln!();
    for Outcome { step, time, passed } in &outcomes {
        let verdict = if *passed { "Passed" } else { "Failed" };
        announce(
            verdict,
            format_args!("{step:<16}{:>7.1} s", time.as_secs_f64()),
        );
    }
    require_passes(&outcomes)
}

/// Runs a step in a process of its own, and prints its output in one piece.
fn run_apart(xtask: &Path, chore: &str, step: &str) -> Result<()> {
    announce("Starting", step);
    let (mut reader, writer) = io::pipe()?;
    let mut child = Command::new(xtask)
        .args([chore, step])
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .with_context(|| format!("cannot run {}", xtask.display()))?;
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    io::stdout().write_all(&output)?;
    ensure!(child.wait()?.success(), "see its output above");
    Ok(())
}

fn time(step: &str, body: impl FnOnce() -> Result<()>) -> Outcome<'_> {
    let start = Instant::now();
    let result = body();
    let time = start.elapsed();
    match &result {
        Ok(()) => announce("Passed", format_args!("{step} in {time:.1?}")),
        Err(error) => announce("Failed", format_args!("{step} in {time:.1?}: {error:#}")),
    }
    let passed = result.is_ok();
    Outcome { step, time, passed }
}

fn require_passes(outcomes: &[Outcome]) -> Result<()> {
    let failed = outcomes.iter().filter(|it| !it.passed);
    let failed: Vec<_> = failed.map(|it| it.step).collect();
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}
