//! The chores behind `cargo xtask`.

use anyhow::Result;
use clap::Parser;

mod lint;
mod project;

/// The project's chores. Each installs what it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Check formatting, and run clippy with warnings denied on every target
    Lint,
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Lint => lint::run(),
    }
}
