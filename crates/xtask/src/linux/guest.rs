//! Fetches Linux, builds its init and our hypervisor, and boots them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::kernel::{self, Kernel};
use crate::machines::{PC64, VIRT_EL1, VIRT_EL2};
use crate::qemu::{Board, Boot, ICOUNT, Transcript};
use crate::target::Target;
use crate::{install, project};

const TIME_LIMIT: u32 = 300;
/// Linux says "interrupt took too long" if samples at the highest rate would take a quarter of its
/// time. Trapped accesses are slow, so that rate is set low.
const COMMON_WORDS: &str = "panic=-1 nokaslr sysctl.kernel.perf_event_max_sample_rate=2000";

// The distances from `Platform::memory` at which the files are loaded.
const LINUX: u64 = 0x400_0000;
const INITRD: u64 = 0xc00_0000;
const COMMAND_LINE: u64 = 0xd00_0000;

/// An architecture on which Linux is booted.
pub struct Platform {
    /// Debian's name for it.
    debian: &'static str,
    target: Target,
    /// The C compiler, and the package that has it.
    compiler: (&'static str, &'static str),
    board: Board,
    flags: &'static str,
    /// Added to the name of QEMU's CPU.
    features: &'static str,
    /// The address at which the board's memory starts.
    memory: u64,
    command_line: &'static str,
}

pub const ARM64: Platform = Platform {
    debian: "arm64",
    target: Target::AARCH64,
    compiler: ("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),
    board: VIRT_EL2,
    flags: "-M gic-version=3 -m 256M",
    features: "",
    memory: 0x4000_0000,
    // Linux keeps off a crash kernel's memory, and the hypervisor lies there.
    command_line: "crashkernel=16M@0x40200000 sysctl.kernel.perf_user_access=1",
};

pub const X86_64: Platform = Platform {
    debian: "amd64",
    target: Target::X86_64,
    compiler: ("x86_64-linux-gnu-gcc", "gcc-x86-64-linux-gnu"),
    board: PC64,
    flags: "-m 320M",
    // QEMU has no VMX, but gives SVM to a CPU of either vendor.
    features: ",+svm,-x2apic",
    memory: 0,
    command_line: "console=ttyS0",
};

impl Platform {
    /// Where Debian's installer package has its kernel.
    pub fn linux(&self) -> String {
        let debian = self.debian;
        format!("/usr/lib/debian-installer/images/12/{debian}/text/debian-installer/{debian}/linux")
    }

    pub fn install(&self) -> Result<()> {
        let (debian, (compiler, package)) = (self.debian, self.compiler);
        install::file(
            &self.linux(),
            &format!("debian-installer-12-netboot-{debian}"),
        )?;
        install::program(compiler, package)?;
        install::program("cpio", "cpio")?;
        // GCC gives back the bare name of a file that it lacks.
        let library = project::read(Command::new(compiler).arg("-print-file-name=libc.a"))?;
        install::file(&library, &format!("libc6-dev-{debian}-cross"))?;
        self.board.install()
    }
}

/// All that it takes to boot Linux on one platform.
pub struct Guest {
    platform: &'static Platform,
    hypervisor: PathBuf,
    /// It holds `initrd` and `command_line`.
    folder: TempDir,
}

impl Guest {
    pub fn build(platform: &'static Platform) -> Result<Self> {
        platform.install()?;
        let guest = Self {
            platform,
            hypervisor: Kernel::new("linux", "linux").build(platform.target)?,
            folder: tempfile::tempdir()?,
        };
        guest.write_initrd()?;
        fs::write(guest.file("command_line"), guest.command_line() + "\0")?;
        Ok(guest)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command_line(&self) -> String {
        format!("{COMMON_WORDS} {}", self.platform.command_line)
    }

    fn write_initrd(&self) -> Result<()> {
        project::run(
            Command::new(self.platform.compiler.0)
                .args("-O2 -static -Wall -Wextra -Werror -o".split(' '))
                .arg(self.file("init"))
                .arg(kernel::workspace().join("linux/init.c")),
        )?;
        fs::write(self.file("names"), "init\n")?;
        project::run(
            Command::new("cpio")
                .args(["--quiet", "--create", "--format=newc", "--file=initrd"])
                .current_dir(&self.folder)
                .stdin(File::open(self.file("names"))?),
        )
    }

    /// Boots Linux under our hypervisor, on QEMU's `cpu`.
    pub fn boot(&self, cpu: &str) -> Result<Transcript> {
        let [linux, initrd, words] =
            [LINUX, INITRD, COMMAND_LINE].map(|distance| self.platform.memory + distance);
        let length = fs::metadata(self.file("initrd"))?.len();
        let options = [
            load(self.platform.linux().as_ref(), linux),
            load(&self.file("initrd"), initrd),
            load(&self.file("command_line"), words),
            // Arm's Linux finds these in the device tree that QEMU writes.
            [
                "-append".into(),
                format!("{} initrd={initrd},{length}", self.command_line()),
            ],
        ];
        let arguments = format!(
            "hv gicv3 linux={linux} initrd={initrd} initrd_length={length} command_line={words}"
        );
        self.start(
            self.platform.board,
            cpu,
            &arguments,
            &self.hypervisor,
            options.as_flattened(),
        )
    }

    /// Boots Linux on Arm with no hypervisor, so that it has QEMU's own PMU.
    pub fn boot_alone(&self, cpu: &str) -> Result<Transcript> {
        let initrd = self.file("initrd").display().to_string();
        let options = [
            "-initrd".into(),
            initrd,
            "-append".into(),
            self.command_line(),
        ];
        self.start(VIRT_EL1, cpu, "", self.platform.linux().as_ref(), &options)
    }

    fn start(
        &self,
        board: Board,
        cpu: &str,
        arguments: &str,
        kernel: &Path,
        options: &[String],
    ) -> Result<Transcript> {
        let Platform {
            flags, features, ..
        } = self.platform;
        let boot = Boot {
            board,
            flags: &format!("{flags} {ICOUNT} -cpu {cpu}{features}"),
            arguments,
            seconds: TIME_LIMIT,
        };
        boot.run_with(kernel, options)
    }
}

/// QEMU's option that copies `file` to `address`.
fn load(file: &Path, address: u64) -> [String; 2] {
    let file = file.display().to_string().replace(',', ",,");
    let device = format!("loader,force-raw=on,addr={address},file={file}");
    ["-device".into(), device]
}
