//! Where the project's folders are, and how its commands are run.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn root() -> &'static Path {
    // `cargo run` sets the variable again, so a checkout can be moved after it is built.
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let mut path = PathBuf::from(
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()),
        );
        path.pop();
        path.pop();
        path
    });
    &ROOT
}

/// Where downloads and sysroots are kept. Checkouts can share it.
pub fn cache() -> PathBuf {
    root().join(env::var_os("BAREPMU_CACHE").unwrap_or("target/cache".into()))
}

/// Cargo, at the top of the checkout.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root());
    command
}

/// The compiler that [`cargo`] uses.
pub fn rustc() -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.current_dir(root());
    command
}

/// What `cargo metadata` says of each package of `workspace`.
pub fn packages(workspace: &Path) -> Result<Vec<serde_json::Value>> {
    let metadata = read(
        cargo()
            .args(["metadata", "--no-deps", "--format-version=1"])
            .current_dir(workspace),
    )?;
    let mut metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(serde_json::from_value(metadata["packages"].take())?)
}

/// Runs `command`, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed with {status}");
    Ok(())
}

/// Runs `command` for its standard output, trimmed.
pub fn read(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed with {}",
        output.status
    );
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Says on standard error what is happening, in cargo's manner.
pub fn announce(verb: &str, what: impl std::fmt::Display) {
    eprintln!("{verb:>12} {what}");
}
