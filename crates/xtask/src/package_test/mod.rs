//! `cargo xtask package-test`: uses the project as others will, in a folder outside the checkout.

mod crates;
mod images;
mod starter;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::machines::Machine;
use crate::project::{self, cargo};
use crate::runner::run_all;
use crate::target::Target;

/// A step's name and its body.
type Step = (&'static str, fn(&Outside) -> Result<()>);

#[rustfmt::skip]
const STEPS: &[Step] = &[
    ("cargo package", crates::package),
    ("a kernel on the packages", |it| starter::boot(it, Source::Packages)),
    ("a kernel on a git URL", |it| starter::boot(it, Source::Git)),
    ("cargo install of the package", |it| install(it, Source::Packages)),
    ("cargo install from a git URL", |it| install(it, Source::Git)),
    ("the starter kernel's flame graph", starter::profile),
    ("a higher-half position-independent kernel", images::higher_half),
    ("a UEFI image", images::uefi),
    ("the packages' own tests", crates::test),
];

pub fn run() -> Result<()> {
    Machine::named("ppc64")?.install()?;
    Machine::named("x86_64")?.install()?;
    Machine::named("riscv64")?.install()?;
    Machine::named("aarch64")?.install()?;
    Target::prepare(&[Target::X86_64, Target::X86_64_UEFI])?;
    let outside = &Outside::new()?;
    run_all(
        STEPS
            .iter()
            .map(|&(name, step)| (name, move || step(outside))),
    )
}

/// Where a user gets the crates.
#[derive(Clone, Copy)]
enum Source {
    Packages,
    Git,
}

/// A temporary folder, which starts with a git repository of the checkout's files as they are now.
///
/// It is new each time because cargo takes a version that it has once unpacked to be unchanging.
struct Outside(TempDir);

impl Outside {
    const REPOSITORY: &str = "repository.git";
    const CLONE: &str = "clone";
    /// Holds the unpacked packages.
    const PACKAGES: &str = "packages";
    /// The root of `cargo install`.
    const INSTALLED: &str = "installed";
    /// Cargo configuration that puts those in the place of crates.io's.
    const PATCHES: &str = "patches.toml";

    fn new() -> Result<Self> {
        crate::install::program("git", "git")?;
        let outside = Self(TempDir::with_prefix("barepmu-")?);
        let git = || {
            let mut git = Command::new("git");
            // A user's hooks and signing key have no business here.
            git.env("GIT_CONFIG_GLOBAL", "/dev/null")
                .args(["-c", "user.name=package-test", "-c", "user.email="])
                .current_dir(outside.0.path());
            git
        };
        project::run(git().args(["init", "--quiet", "--bare", Self::REPOSITORY]))?;
        let snapshot: [&[&str]; 2] = [&["add", "--all"], &["commit", "--quiet", "-mSnapshot"]];
        for arguments in snapshot {
            project::run(
                git()
                    .args(["--git-dir", Self::REPOSITORY, "--work-tree"])
                    .arg(project::root())
                    .args(arguments),
            )?;
        }
        project::run(git().args(["clone", "--quiet", Self::REPOSITORY, Self::CLONE]))?;
        fs::create_dir(outside.path(Self::PACKAGES))?;
        Ok(outside)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn git_url(&self) -> String {
        format!("file://{}", self.path(Self::REPOSITORY).display())
    }

    /// The option that makes cargo depend on the packages.
    fn patches(&self) -> String {
        format!("--config={}", self.path(Self::PATCHES).display())
    }

    /// Moves a cargo command into `folder`. All share one target folder and one profile, so that
    /// each dependency is built once.
    fn within(&self, folder: &str, mut cargo: Command) -> Command {
        cargo
            .current_dir(self.path(folder))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TERM_QUIET", "true");
        cargo
    }
}

fn install(outside: &Outside, source: Source) -> Result<()> {
    let root = outside.path(Outside::INSTALLED);
    let mut cargo = outside.within(Outside::PACKAGES, cargo());
    cargo
        .args(["install", "--force", "--debug", "--root"])
        .arg(&root);
    match source {
        Source::Packages => cargo.args(["--path=barepmu-cli", &outside.patches()]),
        Source::Git => cargo.args(["--git", &outside.git_url(), "barepmu-cli"]),
    };
    project::run(&mut cargo)?;

    let mut barepmu = Command::new(root.join("bin/barepmu"));
    let answer = project::read(barepmu.args(["encode", "power9", "cycles,instructions"]))?;
    ensure!(answer.contains("MMCR1"), "the command answered {answer:?}");
    Ok(())
}
