//! The `barepmu` command.

use std::io;
use std::process::ExitCode;

use clap::Parser;

mod detect;
mod encode;
mod lines;
mod model;
mod report;

/// Plan hardware counter events, and turn sample logs into profiles
#[derive(Parser)]
#[command(name = "barepmu", version)]
enum Command {
    Encode(encode::Args),
    Detect(detect::Args),
    Report(report::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Encode(args) => encode::run(&args),
        Command::Detect(args) => detect::run(&args),
        Command::Report(args) => report::run(&args),
    };
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(closed_pipe) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
