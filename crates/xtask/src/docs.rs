//! `cargo xtask doc`: rustdoc with warnings denied, for the host and as docs.rs runs it.

use std::collections::BTreeSet;
use std::ffi::OsString;

use anyhow::{Context, Result, ensure};

use crate::architectures::Driver;
use crate::project::{self, announce, cargo};
use crate::target::Target;

/// The crates that differ between architectures.
const LIBRARIES: [&str; 2] = ["barepmu", "barepmu-critical-section"];
const DOC: [&str; 3] = ["--quiet", "--no-deps", "--features=barepmu/defmt"];

pub fn run() -> Result<()> {
    announce("Documenting", "for the host");
    project::run(
        cargo()
            .args(["doc", "--workspace"])
            .args(DOC)
            .env("CARGO_ENCODED_RUSTDOCFLAGS", "-Dwarnings"),
    )?;
    Driver::all().try_for_each(|driver| cross(driver.documented))?;
    LIBRARIES.into_iter().try_for_each(names_our_targets)
}

fn cross(target: Target) -> Result<()> {
    announce("Documenting", format_args!("for {}", target.0));
    let mut flags = OsString::from("-Dwarnings\x1f--sysroot=");
    flags.push(target.sysroot()?);
    project::run(
        target
            .cargo("doc", &[])?
            .args(DOC)
            .args(LIBRARIES.map(|name| format!("--package={name}")))
            .env("CARGO_ENCODED_RUSTDOCFLAGS", flags),
    )
}

/// Fails unless the package asks docs.rs for the targets that are checked here.
fn names_our_targets(name: &str) -> Result<()> {
    let packages = project::packages(project::root())?;
    let package = packages.iter().find(|package| package["name"] == name);
    let package = package.with_context(|| format!("there is no package {name}"))?;
    let targets = package["metadata"]["docs"]["rs"]["targets"].as_array();
    let asked = targets.into_iter().flatten().filter_map(|it| it.as_str());
    let asked = BTreeSet::from_iter(asked);
    let checked = BTreeSet::from_iter(Driver::all().map(|driver| driver.documented.0));
    ensure!(
        asked == checked,
        "{name} asks docs.rs for {asked:?}, not {checked:?}"
    );
    Ok(())
}
