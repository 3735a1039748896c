//! `cargo xtask selftest`: builds the self-test as a UEFI application, and runs it on the host's CPU.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::kernel::Kernel;
use crate::machines::{self, PC64};
use crate::project::{self, announce};
use crate::qemu::{self, Boot, TIME_LIMIT};
use crate::target::Target;
use crate::{install, kernel};

const OVMF: &str = "/usr/share/ovmf/OVMF.fd";
/// Where firmware looks on a removable disk.
const APPLICATION: &str = "EFI/BOOT/BOOTX64.EFI";
/// What the application leaves on its disk.
const REPORT: &str = "barepmu.txt";
/// The application's last words, after which it switches the PC off at any key.
const PROMPT: &str = "Press a key";

pub fn source() -> PathBuf {
    project::root().join("examples/uefi")
}

pub fn install() -> Result<()> {
    PC64.install()?;
    install::program("mformat", "mtools")?;
    install::file(OVMF, "ovmf")
}

pub fn run() -> Result<()> {
    let folder = build()?;
    let outcome = match machines::kvm_obstacle() {
        Some(obstacle) => {
            announce("Skipping", format_args!("the run under KVM: {obstacle}"));
            Ok(())
        }
        None => run_under_kvm(),
    };
    let folder = folder.display();
    announce(
        "Wrote",
        format_args!("{folder}/{APPLICATION}, for any PC: see {folder}/README.md"),
    );
    outcome
}

/// It takes a kernel of its own, since OVMF does not start under every nested KVM.
fn run_under_kvm() -> Result<()> {
    announce("Booting", "the self-test under KVM");
    PC64.install()?;
    let boot = Boot {
        board: PC64,
        flags: "-enable-kvm -cpu host",
        arguments: "",
        seconds: TIME_LIMIT,
    };
    let elf = Kernel::new("demo", "selftest").build(Target::X86_64)?;
    let report = boot.run(&elf)?.success()?.text();
    print!("{report}");
    ensure!(
        has_no_failure(&report),
        "a check failed: please send us the report above"
    );
    match has_line(&report, "counters ", "skipped") {
        true => announce("Untested", "the counters, since KVM gives this guest none"),
        false => announce("Passed", "under KVM: please send us the report above"),
    }
    Ok(())
}

/// The step of `cargo xtask check`. QEMU's counters are dead, so it tests all that lies around them.
pub fn check() -> Result<()> {
    let folder = build()?;
    announce("Booting", "the self-test under OVMF");
    let report = boot(&folder)?;
    let lines = [
        ("The overflow interrupt", "is routed"),
        ("model ", "(zen1)"),
        ("clock ", "passed"),
        ("counters ", "the counters do not count"),
        ("tick hook ", "wired"),
    ];
    for (start, part) in lines {
        ensure!(
            has_line(&report, start, part),
            "no {start:?} with {part:?} in\n{report}"
        );
    }
    ensure!(has_no_failure(&report), "{report}");
    Ok(())
}

fn has_line(report: &str, start: &str, part: &str) -> bool {
    (report.lines()).any(|line| line.starts_with(start) && line.contains(part))
}

fn has_no_failure(report: &str) -> bool {
    has_line(report, "self-test:", " 0 failed")
}

/// Writes the folder that goes on a USB stick.
fn build() -> Result<PathBuf> {
    announce("Building", "examples/uefi");
    let target = project::root().join("target");
    let messages = project::read(
        (Target::X86_64_UEFI.stable_cargo("build", &[])?)
            .current_dir(source())
            .env("CARGO_TARGET_DIR", target.join("uefi"))
            .args([
                "--quiet",
                "--release",
                "--message-format=json-render-diagnostics",
            ]),
    )?;
    let folder = target.join("selftest");
    let application = folder.join(APPLICATION);
    fs::create_dir_all(application.parent().context("no folder")?)?;
    fs::copy(kernel::executable(&messages)?, application)?;
    fs::copy(source().join("README.md"), folder.join("README.md"))?;
    Ok(folder)
}

/// Boots a copy of `folder` under OVMF, and gives the report that the application has saved there.
fn boot(folder: &Path) -> Result<String> {
    install()?;
    let disk = tempfile::tempdir()?;
    // QEMU can show a folder as a FAT disk, but garbles the files that a guest creates there.
    let mtools = |program, arguments: &[&str]| {
        let mut command = Command::new(program);
        command
            .current_dir(&disk)
            .args(["-i", "stick"])
            .args(arguments);
        command
    };
    project::run(&mut mtools("mformat", &["-C", "-f", "2880", "::"]))?;
    project::run(mtools("mcopy", &["-s"]).arg(folder.join("EFI")).arg("::"))?;
    let mut child = qemu::command(PC64.program, TIME_LIMIT)
        .current_dir(&disk)
        .args(["-m", "256M", "-bios", OVMF])
        .args(["-drive", "if=virtio,format=raw,file=stick"])
        .args(["-cpu", "EPYC"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("cannot start QEMU")?;

    let (mut keyboard, mut screen) =
        (child.stdin.take().zip(child.stdout.take())).context("no pipes")?;
    let (mut console, mut chunk) = (String::new(), [0; 256]);
    while !console.contains(PROMPT)
        && let length @ 1.. = screen.read(&mut chunk)?
    {
        console += &String::from_utf8_lossy(&chunk[..length]);
    }
    // The application drops the keys that came before it was ready. QEMU's time limit ends this.
    while child.try_wait()?.is_none() && keyboard.write_all(b"\r").is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    let output = child.wait_with_output()?;
    ensure!(
        output.status.success() && console.contains(PROMPT),
        "QEMU ended with {} (124 is the time limit):\n{}\n{}",
        output.status,
        console.replace('\x1b', "^"),
        String::from_utf8_lossy(&output.stderr)
    );
    let report = project::read(&mut mtools("mtype", &[&format!("::{REPORT}")]));
    let report = report.with_context(|| format!("the application saved no {REPORT}"))?;
    Ok(report.replace('\r', ""))
}
