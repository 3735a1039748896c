//! `cargo xtask lint`: rustfmt, and clippy with warnings denied.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::architectures::{self, Architecture};
use crate::machines::MACHINES;
use crate::project::{self, announce, cargo};
use crate::target::Target;
use crate::{install, kernel, selftest};

const DENY: [&str; 2] = ["--", "-Dwarnings"];

/// Lints everything, for the host and for each architecture and word size.
pub fn run() -> Result<()> {
    host()?;
    // The library has other code for a target without atomic updates, and Arm has two usual targets.
    let others = [Target::RISCV32IMC, Target::AARCH64_HARD_FLOAT];
    let mut targets = architectures::inspected_targets().chain(others);
    targets.try_for_each(cross)?;
    uefi()
}

fn uefi() -> Result<()> {
    announce("Linting", "examples/uefi");
    let mut clippy = Target::X86_64_UEFI.cargo("clippy", &[])?;
    project::run(
        clippy
            .current_dir(selftest::source())
            .arg("--quiet")
            .args(DENY),
    )
}

fn host() -> Result<()> {
    install::linters()?;
    announce("Linting", "for the host");
    for workspace in [
        project::root(),
        &kernel::workspace(),
        &starter(),
        &selftest::source(),
    ] {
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

/// Lints the crates that go into kernels, and the kernels, as `target` builds them.
pub fn cross(target: Target) -> Result<()> {
    install::linters()?;
    announce("Linting", format_args!("for {}", target.0));
    let clippy = |workspace: &Path, packages: &[&str]| {
        let mut clippy = target.cargo("clippy", &[])?;
        clippy.current_dir(workspace).arg("--quiet");
        project::run(clippy.args(packages).args(DENY))
    };
    let (root, kernels) = (project::root(), kernel::workspace());
    clippy(root, &["--package=barepmu", "--package=barepmu-capi"])?;
    // Apart, since the C library has a critical section of its own.
    clippy(root, &["--package=barepmu-critical-section"])?;

    if !MACHINES.iter().any(|machine| machine.target == target) {
        return Ok(());
    }
    if let Some(driver) = &Architecture::of(target)?.driver {
        clippy(&kernels, &["--workspace", "--exclude=planners"])?;
        if driver.starter == Some(target) {
            clippy(&starter(), &["--all-features"])?;
        }
    } else {
        clippy(&kernels, &["--package=planners", "--package=rig"])?;
    }
    Ok(())
}

fn starter() -> PathBuf {
    project::root().join("examples/starter")
}
