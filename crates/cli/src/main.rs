//! The `barepmu` command.

use std::io;
use std::process::ExitCode;

use clap::Parser;

mod detect;
mod encode;
mod lines;
mod model;

/// Plan hardware counter events, and turn sample logs into profiles
#[derive(Parser)]
#[command(name = "barepmu", version)]
enum Command {
    Encode(encode::Args),
    Detect(detect::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Encode(args) => encode::run(&args),
        Command::Detect(args) => detect::run(&args),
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
