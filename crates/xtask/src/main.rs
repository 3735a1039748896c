//! The chores behind `cargo xtask`.

use anyhow::Result;
use clap::Parser;

mod everything;
mod install;
mod kernel;
mod lint;
mod lock_code;
mod machines;
mod project;
mod qemu;
mod suite;
mod tables;
mod target;

/// The project's chores. Each installs what it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Check formatting, and run clippy with warnings denied on every target
    Lint,
    /// Run one machine's tests under QEMU
    Qemu(suite::Options),
    /// Install QEMU and build `core` for every target, ahead of the other chores
    Setup,
    /// Write the event tables in src/ from the facts in data/
    Tables {
        /// Write nothing, and fail if a table is stale
        #[arg(long)]
        check: bool,
    },
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Lint => lint::run(),
        Chore::Qemu(options) => suite::run(&options),
        Chore::Setup => everything::set_up(),
        Chore::Tables { check } => tables::run(check),
    }
}
