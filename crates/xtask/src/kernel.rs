//! Builds the kernels of `qemu-tests/`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project;
use crate::target::Target;

/// A binary of the `qemu-tests` workspace, and how to build it.
///
/// Change the fields of [`Kernel::new`] with `Kernel { profile: "dev", ..Kernel::new(…) }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kernel {
    pub package: &'static str,
    pub bin: &'static str,
    pub profile: &'static str,
    /// Separated by commas.
    pub features: &'static str,
    /// Flags for every crate, such as `-Cforce-frame-pointers=yes`.
    pub rustflags: &'static [&'static str],
    /// Flags for the last crate alone.
    pub link_flags: &'static [&'static str],
    /// Variables for the build, such as `DEFMT_LOG`.
    pub env: &'static [(&'static str, &'static str)],
}

impl Kernel {
    /// An ordinary release build, laid out by the rig's linker script.
    pub const fn new(package: &'static str, bin: &'static str) -> Self {
        Self {
            package,
            bin,
            profile: "release",
            features: "",
            rustflags: &[],
            link_flags: &["-Clink-arg=-Tlink.x"],
            env: &[],
        }
    }

    /// Builds the kernel, and gives the path of its ELF file.
    pub fn build(&self, target: Target) -> Result<PathBuf> {
        executable(&project::read(&mut self.command(target)?)?)
    }

    /// The build, whose standard output is for [`executable`].
    pub fn command(&self, target: Target) -> Result<Command> {
        let mut cargo = target.cargo("rustc", self.rustflags)?;
        cargo
            .current_dir(workspace())
            .envs(self.env.iter().copied())
            .args(["--quiet", "--message-format=json-render-diagnostics"])
            .args(["--package", self.package, "--bin", self.bin])
            .args(["--profile", self.profile, "--features", self.features])
            .arg("--")
            .args(self.link_flags);
        Ok(cargo)
    }
}

/// The folder of the kernels' workspace.
pub fn workspace() -> PathBuf {
    project::root().join("qemu-tests")
}

/// The binary that cargo's JSON `messages` announce.
pub fn executable(messages: &str) -> Result<PathBuf> {
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo built no executable")
}
