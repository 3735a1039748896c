//! `cargo xtask lint`: rustfmt, and clippy with warnings denied.

use std::path::PathBuf;

use anyhow::Result;

use crate::machines::{MACHINES, Machine};
use crate::project::{self, announce, cargo};
use crate::target::Target;
use crate::{install, kernel};

const DENY: [&str; 2] = ["--", "-Dwarnings"];

/// Lints everything, for the host and for every machine.
pub fn run() -> Result<()> {
    host()?;
    MACHINES.iter().try_for_each(cross)
}

fn host() -> Result<()> {
    install::linters()?;
    announce("Linting", "for the host");
    for workspace in [project::root(), &kernel::workspace(), &starter()] {
        project::run(
            cargo()
                .args(["fmt", "--all", "--check"])
                .current_dir(workspace),
        )?;
    }
    // Without tests and features as well: code that only they use is dead to a user.
    let selections: [&[&str]; 2] = [&[], &["--all-targets", "--features=barepmu/defmt"]];
    for selection in selections {
        let clippy = ["clippy", "--quiet", "--workspace"];
        project::run(cargo().args(clippy).args(selection).args(DENY))?;
    }
    Ok(())
}

/// Lints the crates that go into kernels, and the kernels, as `machine` builds them.
pub fn cross(machine: &Machine) -> Result<()> {
    install::linters()?;
    announce("Linting", format_args!("for {}", machine.name));
    let libraries: &[&str] = &[
        "--package=barepmu",
        "--package=barepmu-critical-section",
        "--features=barepmu/defmt",
    ];
    let kernels: &[&str] = if machine.target == Target::CORTEX_M3 {
        &["--package=planners", "--package=rig"]
    } else {
        &["--workspace", "--exclude=planners"]
    };
    let mut selections = vec![
        (project::root().to_owned(), libraries),
        // Apart, since it has a critical section of its own.
        (project::root().to_owned(), &["--package=barepmu-capi"]),
        (kernel::workspace(), kernels),
    ];
    if [Target::X86_64, Target::POWERPC64].contains(&machine.target) {
        selections.push((starter(), &[]));
    }
    for (workspace, packages) in selections {
        let mut clippy = machine.target.cargo("clippy", &[])?;
        project::run(
            clippy
                .current_dir(workspace)
                .arg("--quiet")
                .args(packages)
                .args(DENY),
        )?;
    }
    Ok(())
}

fn starter() -> PathBuf {
    project::root().join("examples/starter")
}
