//! `cargo xtask capi`: the static library and the header for kernels written in C.

mod boot;
mod exports;
mod gcc;
pub mod kernels;
mod system;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;

use crate::architectures::{Architecture, Callers, Driver};
use crate::install;
use crate::machines::{MACHINES, Machine};
use crate::project::{self, announce, cargo, rustc};
use crate::target::Target;

/// How the name of every export begins.
pub const PREFIX: &str = "barepmu_";

/// Sections that a kernel's linker script would not expect.
const DISCARD: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame .pdr .llvm*) } }";

#[derive(clap::Args, Default)]
pub struct Options {
    /// The machines to build for; all that have counters, by default
    #[arg(value_parser = Machine::parser(), value_name = "MACHINE")]
    machines: Vec<&'static Machine>,
    /// Also check each library's symbols and stack, and build and boot the C kernels
    #[arg(long)]
    test: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let mut machines = options.machines.clone();
    if machines.is_empty() {
        for machine in MACHINES {
            if Architecture::of(machine.target)?.driver.is_some() {
                machines.push(machine);
            }
        }
    }
    for machine in &machines {
        Driver::of(machine.target).with_context(|| format!("{} has no C library", machine.name))?;
    }
    install::program("llvm-objcopy", "llvm")?;
    let header =
        project::read(cargo().args("run --quiet --package capi-header crates/capi".split(' ')))?;
    for machine in machines {
        let folder = project::root().join("target/capi").join(machine.name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("barepmu.h"), format!("{header}\n"))?;
        seal(&compile(machine.target)?, &archive(&folder))?;
        announce(
            "Wrote",
            format_args!("libbarepmu.a and barepmu.h to {}", folder.display()),
        );
        if options.test {
            boot::check(machine, &folder).context(machine.name)?;
            exports::check(&folder, machine.target).context(machine.name)?;
        }
    }
    Ok(())
}

/// The step of `cargo xtask check`.
pub fn test() -> Result<()> {
    run(&Options {
        test: true,
        ..Options::default()
    })
}

fn archive(folder: &Path) -> PathBuf {
    folder.join("libbarepmu.a")
}

/// Gives rustc's archive, in which `core` and the compiler's helpers are global too.
fn compile(target: Target) -> Result<PathBuf> {
    // On POWER, jump tables and merged constants would tie unrelated functions together, and the
    // kernel's linker could drop none of them.
    let mut flags = vec!["-Cjump-tables=no", "-Cllvm-args=-enable-global-merge=false"];
    if Driver::of(target)?.callers == Callers::FramePointers {
        // So that call stacks pass through `barepmu_measure`.
        flags.push("-Cforce-frame-pointers=yes");
    }
    let messages = project::read(
        target
            .cargo("rustc", &flags)?
            .args(["--quiet", "--message-format=json-render-diagnostics"])
            .args([
                "--package=barepmu-capi",
                "--profile=capi",
                "--crate-type=staticlib",
            ]),
    )?;
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .filter(|message| message["target"]["name"] == "barepmu_capi")
        .find_map(|message| message["filenames"][0].as_str().map(PathBuf::from))
        .context("cargo built no archive")
}

/// Links what the exports need into one object, so that all else in it can be local. It keeps a
/// section for each function and constant, for the kernel's linker to drop.
fn seal(compiled: &Path, sealed: &Path) -> Result<()> {
    let bytes = fs::read(compiled)?;
    let index = ArchiveFile::parse(&*bytes)?.symbols()?;
    let mut linker = linker()?;
    for symbol in index.context("the archive has no index")? {
        let name = str::from_utf8(symbol?.name())?;
        if name.starts_with(PREFIX) {
            linker.args(["--undefined", name]);
        }
    }
    let scratch = tempfile::tempdir()?;
    let [object, script] = ["barepmu.o", "discard.ld"].map(|name| scratch.path().join(name));
    fs::write(&script, DISCARD)?;
    linker.arg("--script").arg(script);
    project::run(
        linker
            .args([
                "--relocatable",
                "--gc-sections",
                "--unique",
                "--strip-debug",
                "-o",
            ])
            .args([&object, compiled]),
    )?;
    project::run(
        Command::new("llvm-objcopy")
            .args(["--wildcard", &format!("--keep-global-symbol={PREFIX}*")])
            .arg(&object),
    )?;
    project::run(Command::new("llvm-ar").arg("rcsD").args([sealed, &object]))
}

/// The toolchain's own linker, which knows every architecture.
fn linker() -> Result<Command> {
    let libraries = project::read(rustc().args(["--print", "target-libdir"]))?;
    let mut lld = Command::new(Path::new(&libraries).with_file_name("bin/rust-lld"));
    lld.args(["-flavor", "gnu"]);
    Ok(lld)
}
