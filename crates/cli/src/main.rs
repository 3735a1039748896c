//! The `barepmu` command.

use std::io;
use std::process::ExitCode;

use clap::Parser;

mod aliases;
mod completions;
mod decode;
mod detect;
mod dump;
mod encode;
mod fits;
mod host;
mod ids;
mod lines;
mod list;
mod metrics;
mod model;
mod models;
mod output;
mod pattern;
mod presets;
mod query;
mod refusal;
mod registers;
mod report;
mod show;

const EXAMPLES: &str = "Examples:
  barepmu list power9 branch
  barepmu encode zen3 cycles,instructions:u
  barepmu decode zen3 PerfEvtSel0=0x4300c0
  barepmu report --elf kernel.elf serial.log

`barepmu help COMMAND` has more. The exit status is 0 for an answer, 1 for a refusal or failure,
and 2 for a wrong command line.";

/// Look up, encode and decode the hardware counter events of Intel, AMD, POWER, MIPS, RISC-V and Arm CPUs,
/// and turn sample logs into profiles
#[derive(Parser)]
#[command(name = "barepmu", version, after_help = EXAMPLES)]
enum Command {
    Models(models::Args),
    List(list::Args),
    Show(show::Args),
    Presets(presets::Args),
    Metrics(metrics::Args),
    Encode(encode::Args),
    Fits(fits::Args),
    Decode(decode::Args),
    Detect(detect::Args),
    Report(Box<report::Args>),
    Annotate(Box<report::annotate::Args>),
    Diff(Box<report::diff::Args>),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Models(args) => models::run(&args),
        Command::List(args) => args.query.format.finish(list::run(&args)),
        Command::Show(args) => args.query.format.finish(show::run(&args)),
        Command::Presets(args) => presets::run(&args),
        Command::Metrics(args) => metrics::run(&args),
        Command::Encode(args) => args.query.format.finish(encode::run(&args)),
        Command::Fits(args) => args.query.format.finish(fits::run(&args)),
        Command::Decode(args) => args.query.format.finish(decode::run(&args)),
        Command::Detect(args) => args.format.finish(detect::run(&args)),
        Command::Report(args) => report::run(&args),
        Command::Annotate(args) => report::annotate::run(&args),
        Command::Diff(args) => report::diff::run(&args),
        Command::Completions(args) => completions::run(&args),
    };
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(closed_pipe) => {
            output::remark(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The same cases on every run of a property test.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(795),
        failure_persistence: None,
        ..Default::default()
    }
}
