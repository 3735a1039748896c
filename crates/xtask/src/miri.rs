//! `cargo xtask miri`: the host tests that go through the library's unsafe code, under Miri.

use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{self, announce};

/// A test binary and its filters. Miri takes minutes where a CPU takes a millisecond, and the
/// unsafe code is the same for every family, so one chip stands for all.
const TESTS: [(&str, &[&str]); 2] = [
    (
        "live",
        &[
            "control::power9",
            "overflow::power9",
            "region::power9",
            "rotation::power9",
            "task::power9",
            "task::another_thread",
            "interrupted::power9::tasks",
        ],
    ),
    ("sample", &["ring::", "stack::"]),
];

pub fn run() -> Result<()> {
    let mut rustup = Command::new("rustup");
    if project::read(rustup.args(["run", "nightly", "cargo", "miri", "--version"])).is_err() {
        announce("Installing", "a nightly compiler and Miri with rustup");
        let install = "toolchain install nightly --profile minimal --component miri,rust-src";
        project::run(Command::new("rustup").args(install.split(' ')))
            .context("install a nightly Rust with the components miri and rust-src")?;
    }
    TESTS.into_iter().try_for_each(|(binary, filters)| {
        project::run(
            Command::new("rustup")
                .current_dir(project::root())
                // A rotation must be `'static`, so its tests leak one.
                .env("MIRIFLAGS", "-Zmiri-ignore-leaks -Zmiri-disable-isolation")
                .args([
                    "run",
                    "nightly",
                    "cargo",
                    "miri",
                    "test",
                    "--package=barepmu",
                ])
                .args(["--test", binary, "--"])
                .args(filters),
        )
    })
}
