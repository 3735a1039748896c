//! `cargo xtask test`: every check that the project has.

use anyhow::Result;

use crate::install;
use crate::machines::{MACHINES, Machine};
use crate::target::Target;

/// Installs and builds all that the checks need.
pub fn set_up() -> Result<()> {
    install::linters()?;
    MACHINES.iter().try_for_each(Machine::install)?;
    let mut targets: Vec<_> = MACHINES.iter().map(|machine| machine.target).collect();
    let others = Target::STABLE
        .into_iter()
        .filter(|it| !targets.contains(it));
    targets.extend(others.collect::<Vec<_>>());
    Target::prepare(&targets)
}
