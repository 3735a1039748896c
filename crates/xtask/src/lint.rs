//! rustfmt and clippy.

use anyhow::Result;

use crate::project::{self, cargo};

pub fn run() -> Result<()> {
    project::run(cargo().args(["fmt", "--all", "--check"]))?;
    project::run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "-Dwarnings"]))
}
