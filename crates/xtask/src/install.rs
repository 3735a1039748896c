//! Installs what a chore lacks, after saying so.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::project::{self, announce, cargo, rustc};

/// The counting rules that the scenarios assert are this version's.
const QEMU_MAJOR: u32 = 10;
const BACKPORTS: &str = "bookworm-backports";

/// The `library` folder of the compiler's own sources.
pub fn rust_source() -> Result<PathBuf> {
    const LIBRARY: &str = "lib/rustlib/src/rust/library";

    let toolchain = Path::new(&project::read(rustc().args(["--print", "sysroot"]))?).join(LIBRARY);
    let banner = project::read(rustc().arg("--version"))?;
    let version = banner.split(' ').nth(1).context("rustc gave no version")?;
    let prefix = project::cache().join(format!("rust-src-{version}"));
    let conda = prefix.join(LIBRARY);
    if let Some(found) = [&toolchain, &conda].into_iter().find(|path| path.is_dir()) {
        return Ok(found.clone());
    }

    if rustup_add("rust-src").is_ok() && toolchain.is_dir() {
        return Ok(toolchain);
    }
    announce(
        "Installing",
        format_args!("conda-forge's rust-src {version} in {}", prefix.display()),
    );
    let mut micromamba = Command::new("micromamba");
    micromamba
        .args(["create", "--yes", "--quiet", "--no-deps"])
        .args([
            "--override-channels",
            "--channel",
            "conda-forge",
            "--prefix",
        ])
        .arg(&prefix)
        .arg(format!("rust-src={version}"));
    run_aside(&mut micromamba).with_context(|| {
        format!("the source of `core` is missing: install the package rust-src {version}")
    })?;
    Ok(conda)
}

/// Makes sure of `cargo fmt` and `cargo clippy`.
pub fn linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !succeeds(cargo().args([subcommand, "--version"])) {
            rustup_add(component).with_context(|| format!("install the package {component}"))?;
        }
    }
    Ok(())
}

/// Makes sure of what the tests of `barepmu report` compile, list and count with, on Linux.
pub fn report_tools() -> Result<()> {
    const TOOLS: [(&str, &str); 9] = [
        ("x86_64-linux-gnu-gcc", "gcc-x86-64-linux-gnu"),
        ("x86_64-linux-gnu-g++", "g++-x86-64-linux-gnu"),
        ("powerpc64le-linux-gnu-gcc", "gcc-powerpc64le-linux-gnu"),
        ("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf"),
        ("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),
        ("llvm-nm", "llvm"),
        ("llvm-objdump", "llvm"),
        ("nasm", "nasm"),
        ("valgrind", "valgrind"),
    ];
    let mut tools = TOOLS.iter().filter(|_| cfg!(target_os = "linux"));
    tools.try_for_each(|(name, package)| program(name, package))
}

/// Makes sure of the QEMU binary `program`, which Debian ships in `package`.
pub fn qemu(program: &str, package: &str) -> Result<()> {
    let is_recent = || qemu_major(program).is_some_and(|major| major >= QEMU_MAJOR);
    if is_recent() {
        return Ok(());
    }
    let advice = format!(
        "{program} {QEMU_MAJOR} or later is needed: install {package} (Debian, Ubuntu, Fedora, Arch) \
         or qemu (Homebrew, Nix)"
    );
    match debian_release().as_deref() {
        None => bail!(advice),
        Some("bookworm") => {
            add_backports().with_context(|| advice.clone())?;
            apt_install(&["--target-release", BACKPORTS, package])
        }
        Some(_) => apt_install(&[package]),
    }
    .with_context(|| advice.clone())?;
    ensure!(is_recent(), advice);
    Ok(())
}

/// Makes sure of `program`, which Debian ships in `package`.
pub fn program(program: &str, package: &str) -> Result<()> {
    if succeeds(Command::new(program).arg("--version")) {
        return Ok(());
    }
    debian_package(program, package)
}

/// Makes sure of the file at `path`, which Debian ships in `package`.
pub fn file(path: &str, package: &str) -> Result<()> {
    if Path::new(path).exists() {
        return Ok(());
    }
    debian_package(path, package)
}

fn debian_package(needed: &str, package: &str) -> Result<()> {
    let advice = format!("{needed} is needed: install the package {package}");
    ensure!(is_debian(), advice);
    apt_install(&[package]).context(advice)
}

fn qemu_major(program: &str) -> Option<u32> {
    let banner = project::read(Command::new(program).arg("--version")).ok()?;
    let (_, version) = banner.split_once("version ")?;
    version.split('.').next()?.parse().ok()
}

pub fn is_debian() -> bool {
    debian_release().is_some()
}

/// The release's code name, on Debian.
fn debian_release() -> Option<String> {
    let text = fs::read_to_string("/etc/os-release").ok()?;
    let field = |key| text.lines().find_map(|line| line.strip_prefix(key));
    (field("ID=")? == "debian").then(|| field("VERSION_CODENAME=").unwrap_or("sid").to_owned())
}

/// Adds Debian 12's backports, from the mirror that apt already uses.
fn add_backports() -> Result<()> {
    const LIST: &str = "/etc/apt/sources.list.d/barepmu-backports.list";

    let sources = project::read(Command::new("apt-get").args([
        "indextargets",
        "--no-release-info",
        "--format",
        "$(REPO_URI) $(RELEASE)",
    ]))?;
    let mirror_of = |release| {
        sources
            .lines()
            .filter_map(|line| line.split_once(' '))
            .find_map(|(uri, suite)| (suite == release).then_some(uri))
    };
    if mirror_of(BACKPORTS).is_some() {
        return Ok(());
    }
    // Other vendors name their suites after the release too, but keep no `-updates`.
    let mirror = mirror_of("bookworm-updates")
        .or(mirror_of("bookworm"))
        .context("apt has no Debian mirror")?;
    announce("Adding", format_args!("{BACKPORTS} to {LIST}"));
    let draft = tempfile::NamedTempFile::new()?;
    fs::write(&draft, format!("deb {mirror} {BACKPORTS} main\n"))?;
    run_aside(
        as_root("install")?
            .args(["--mode", "644"])
            .arg(draft.path())
            .arg(LIST),
    )
}

fn apt_install(arguments: &[&str]) -> Result<()> {
    announce(
        "Installing",
        format_args!("with apt: {}", arguments.join(" ")),
    );
    // An unrelated source that is out of reach fails the update, and need not fail the install.
    if let Err(error) = run_aside(as_root("apt-get")?.args(["update", "-qq"])) {
        announce("Warning", error);
    }
    run_aside(
        as_root("env")?
            .args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "install"])
            .args(["-qq", "--yes", "--no-install-recommends"])
            .args(arguments),
    )
}

fn rustup_add(component: &str) -> Result<()> {
    announce("Installing", format_args!("{component} with rustup"));
    run_aside(Command::new("rustup").args(["component", "add", component]))
}

fn as_root(program: &str) -> Result<Command> {
    if project::read(Command::new("id").arg("-u"))? == "0" {
        return Ok(Command::new(program));
    }
    let mut sudo = Command::new("sudo");
    sudo.arg(program);
    Ok(sudo)
}

/// Keeps an installer's talk off standard output, which scripts read.
fn run_aside(command: &mut Command) -> Result<()> {
    project::run(command.stdout(std::io::stderr()))
}

fn succeeds(command: &mut Command) -> bool {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}
