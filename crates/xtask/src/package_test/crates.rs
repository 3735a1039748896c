//! Packages the crates that are meant for publishing, and checks what is in the packages.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Outside;
use crate::project::{self, announce, cargo};

/// Runs `cargo package`, and unpacks the results.
pub fn package(outside: &Outside) -> Result<()> {
    let packages = published(outside)?;
    let mut cargo = outside.within(Outside::CLONE, cargo());
    cargo.args(["package", "--locked"]);
    for package in &packages {
        cargo.args(["--package", text(package, "name")?]);
    }
    project::run(&mut cargo)?;

    let mut patches = String::from("[patch.crates-io]\n");
    for package in &packages {
        let (name, version) = (text(package, "name")?, text(package, "version")?);
        let archive = outside.path(&format!("target/package/{name}-{version}.crate"));
        let folder = outside.path(Outside::PACKAGES).join(name);
        fs::create_dir(&folder)?;
        project::run(
            Command::new("tar")
                .args(["--strip-components=1", "-xzf"])
                .arg(&archive)
                .current_dir(&folder),
        )?;
        for field in ["description", "license", "rust_version"] {
            text(package, field)?;
        }
        for field in ["keywords", "categories"] {
            ensure!(package[field][0].is_string(), "{name} has no {field}");
        }
        let readme = text(package, "readme")?.rsplit('/').take(1);
        for file in readme.chain(["LICENSE-APACHE", "LICENSE-MIT"]) {
            ensure!(folder.join(file).is_file(), "{name} has no {file}");
        }
        if name != "barepmu-cli" {
            patches += &format!("{name}.path = {}\n", serde_json::to_string(&folder)?);
        }
        let size = fs::metadata(&archive)?.len() / 1024;
        announce("Packaged", format_args!("{name} {version}, {size} KiB"));
    }
    Ok(fs::write(outside.path(Outside::PATCHES), patches)?)
}

/// Runs each package's tests from its own files, as distributions do.
///
/// This must be the last step: it patches the whole folder, for the cargo that trybuild starts.
pub fn test(outside: &Outside) -> Result<()> {
    fs::create_dir(outside.path(".cargo"))?;
    fs::copy(
        outside.path(Outside::PATCHES),
        outside.path(".cargo/config.toml"),
    )?;
    published(outside)?.iter().try_for_each(|package| {
        let folder = format!("{}/{}", Outside::PACKAGES, text(package, "name")?);
        let mut cargo = outside.within(&folder, cargo());
        // One test reads its own debug information.
        cargo
            .env("CARGO_PROFILE_DEV_DEBUG", "line-tables-only")
            .arg("--config=profile.dev.package.'*'.debug=false");
        project::run(cargo.arg("test"))
    })
}

fn published(outside: &Outside) -> Result<Vec<Value>> {
    let mut packages = project::packages(&outside.path(Outside::CLONE))?;
    packages.retain(|package| package["publish"].is_null());
    Ok(packages)
}

fn text<'a>(package: &'a Value, field: &str) -> Result<&'a str> {
    let value = package[field].as_str();
    value.with_context(|| format!("{} has no {field}", package["name"]))
}
