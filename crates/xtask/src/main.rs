//! The chores behind `cargo xtask`.

use anyhow::Result;
use clap::Parser;

mod lint;
mod project;
mod tables;

/// The project's chores. Each installs what it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Check formatting, and run clippy with warnings denied on every target
    Lint,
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
        Chore::Tables { check } => tables::run(check),
    }
}
