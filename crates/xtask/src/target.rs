//! The targets that we build for, each with a private sysroot.
//!
//! A sysroot holds `core` and `compiler_builtins`, compiled once from the toolchain's sources.
//! Unlike `-Zbuild-std`, it needs no network, serves every profile and crate, and lets a
//! built-in target be used without any unstable switch.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::install;
use crate::project::{self, announce, rustc};

/// A target built into the compiler, or described in `qemu-tests/targets/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target(pub &'static str);

const LIBRARY_FLAGS: &[&str] = &[
    "-Zunstable-options",
    "-Zforce-unstable-if-unmarked",
    "--edition=2024",
    "--crate-type=rlib",
    "--cap-lints=allow",
    "-Copt-level=3",
    "-Cpanic=abort",
    // So that a profile's call stacks pass through `core`.
    "-Cforce-frame-pointers=yes",
];

impl Target {
    pub const POWERPC64: Self = Self("powerpc64-none");
    pub const POWERPC64LE: Self = Self("powerpc64le-none");
    pub const POWERPC64_MUSL: Self = Self("powerpc64-unknown-linux-musl");
    pub const X86_64_UEFI: Self = Self("x86_64-unknown-uefi");
    pub const X86_64: Self = Self("x86_64-unknown-none");
    pub const I686: Self = Self("i686-none");
    pub const MIPS64: Self = Self("mips64-none");
    pub const MIPS64EL: Self = Self("mips64el-none");
    pub const MIPSEL: Self = Self("mipsel-unknown-none");
    pub const AARCH64: Self = Self("aarch64-unknown-none-softfloat");
    /// The compiler may use floating-point and vector registers in any code.
    pub const AARCH64_HARD_FLOAT: Self = Self("aarch64-unknown-none");
    pub const CORTEX_M3: Self = Self("thumbv7m-none-eabi");
    pub const RISCV64GC: Self = Self("riscv64gc-unknown-none-elf");
    pub const RISCV32IMAC: Self = Self("riscv32imac-unknown-none-elf");
    /// It has no instruction that updates an atomic.
    pub const RISCV32IMC: Self = Self("riscv32imc-unknown-none-elf");

    /// The first part of its name.
    pub fn architecture(self) -> &'static str {
        self.0.split_once('-').map_or(self.0, |(first, _)| first)
    }

    /// `cargo SUBCOMMAND` for this target, as stable Rust runs it.
    pub fn stable_cargo(self, subcommand: &str, rustflags: &[&str]) -> Result<Command> {
        let sysroot = self.sysroot()?;
        let sysroot = sysroot.to_str().context("the cache's path is not UTF-8")?;
        let flags = [&["--sysroot", sysroot], rustflags].concat();
        let mut cargo = project::cargo();
        cargo
            .args([subcommand, "--target", self.0])
            .env_remove("RUSTC_BOOTSTRAP")
            // The encoded form keeps a path with spaces whole.
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        Ok(cargo)
    }

    /// `cargo SUBCOMMAND` for this target, with what JSON targets and MIPS's `asm!` need.
    pub fn cargo(self, subcommand: &str, rustflags: &[&str]) -> Result<Command> {
        let flags = [
            &["-Zunstable-options", "-Crelocation-model=static"],
            rustflags,
        ]
        .concat();
        let mut cargo = self.stable_cargo(subcommand, &flags)?;
        cargo
            .env("RUSTC_BOOTSTRAP", "1")
            // Build scripts watch that variable: in the host's folder they would keep rebuilding.
            .env("CARGO_TARGET_DIR", project::root().join("target/cross"));
        Ok(cargo)
    }

    /// Builds the missing sysroots of `targets`, side by side.
    pub fn prepare(targets: &[Self]) -> Result<()> {
        install::rust_source()?;
        targets
            .par_iter()
            .try_for_each(|target| target.sysroot().map(drop))
    }

    /// The sysroot, which is built on first use.
    pub fn sysroot(self) -> Result<PathBuf> {
        let spec = project::root().join(format!("qemu-tests/targets/{}.json", self.0));
        let spec = spec.exists().then(|| fs::read(spec)).transpose()?;
        let mut inputs = DefaultHasher::new();
        (project::read(rustc().arg("-vV"))?, &spec, LIBRARY_FLAGS).hash(&mut inputs);
        let sysroots = project::cache().join("sysroots");
        let sysroot = sysroots.join(format!("{}-{:016x}", self.0, inputs.finish()));
        if sysroot.exists() {
            return Ok(sysroot);
        }

        // Built aside and renamed, so that an interrupted or concurrent build does no harm.
        fs::create_dir_all(&sysroots)?;
        let draft = tempfile::tempdir_in(&sysroots)?;
        self.build_sysroot(draft.path(), spec)?;
        match fs::rename(&draft, &sysroot) {
            Err(error) if !sysroot.exists() => Err(error.into()),
            _ => Ok(sysroot),
        }
    }

    fn build_sysroot(self, sysroot: &Path, spec: Option<Vec<u8>>) -> Result<()> {
        let source = install::rust_source()?;
        announce("Building", format_args!("core for {} (once)", self.0));
        let folder = sysroot.join("lib/rustlib").join(self.0);
        fs::create_dir_all(folder.join("lib"))?;
        if let Some(spec) = spec {
            fs::write(folder.join("target.json"), spec)?;
        }
        // COFF's linker resolves symbols even in code that it drops, such as `core`'s for `f16`.
        let f16 = (self == Self::X86_64_UEFI).then_some("--cfg=f16_enabled");
        let compile = |name: &str, path: &str, features: &[&str]| {
            project::run(
                rustc()
                    .env("RUSTC_BOOTSTRAP", "1")
                    .arg(source.join(path))
                    .args(["--crate-name", name, "--target", self.0])
                    .args(LIBRARY_FLAGS)
                    .args(f16)
                    .args(features.iter().map(|it| format!("--cfg=feature=\"{it}\"")))
                    .arg("--sysroot")
                    .arg(sysroot)
                    .arg("--out-dir")
                    .arg(folder.join("lib")),
            )
        };
        compile("core", "core/src/lib.rs", &[])?;
        compile(
            "compiler_builtins",
            "compiler-builtins/compiler-builtins/src/lib.rs",
            &["compiler-builtins", "mem", "unstable-intrinsics"],
        )
    }
}
