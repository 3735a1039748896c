//! Boots a kernel under QEMU, always with a time limit and without a network.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};

use crate::install;

/// Seconds for one boot, unless the caller knows better.
pub const TIME_LIMIT: u32 = 120;

/// Makes time advance by one nanosecond for each instruction.
pub const ICOUNT: &str = "-icount shift=0,sleep=off";

/// A kind of computer that QEMU emulates.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub program: &'static str,
    /// The Debian package that has `program`.
    pub package: &'static str,
    /// Separated by spaces.
    pub flags: &'static str,
    pub loader: Loader,
    /// QEMU's exit status when the kernel reports success.
    pub success: i32,
}

/// How a board takes its kernel.
#[derive(Clone, Copy, Debug)]
pub enum Loader {
    Elf,
    /// As POWER firmware: a flat image at address 0, entered at 0x10.
    PowerFirmware,
    /// As RISC-V firmware, which starts in M-mode.
    RiscvFirmware,
    /// As the kernel of the OpenSBI that comes with QEMU, whose banner is left out.
    OpenSbi,
    /// As a Raspberry Pi's firmware does: a flat image, entered at EL2.
    PiFirmware,
}

/// One start of QEMU.
#[derive(Clone, Copy, Debug)]
pub struct Boot<'a> {
    pub board: Board,
    /// The CPU and the accelerator, separated by spaces.
    pub flags: &'a str,
    /// Words for the rig's `argument` and `offers`. Empty for a kernel without the rig.
    pub arguments: &'a str,
    pub seconds: u32,
}

/// What a boot left behind.
#[derive(Debug)]
pub struct Transcript {
    /// The console's bytes.
    pub serial: Vec<u8>,
    /// What went wrong, unless the kernel ended by reporting success.
    pub failure: Option<String>,
}

impl Board {
    /// Installs what it takes to boot this board.
    pub fn install(&self) -> Result<()> {
        install::program("timeout", "coreutils")?;
        install::qemu(self.program, self.package)
    }
}

/// QEMU's `program`, with its console on standard output, no network, and a limit of `seconds`.
pub fn command(program: &str, seconds: u32) -> Command {
    // A separate process keeps the time, so that the limit holds even if we are killed.
    let mut command = Command::new("timeout");
    command
        .args([
            "--foreground",
            "--kill-after=5",
            &seconds.to_string(),
            program,
        ])
        .args("-nodefaults -nic none -display none -serial stdio -no-reboot".split(' '));
    command
}

impl Boot<'_> {
    /// Boots the kernel in the file `elf`, and waits for its end.
    pub fn run(&self, elf: &Path) -> Result<Transcript> {
        self.run_with(elf, &[])
    }

    /// The same with further `options` for QEMU, which may hold spaces.
    pub fn run_with(&self, elf: &Path, options: &[String]) -> Result<Transcript> {
        let mut image = fs::read(elf).with_context(|| format!("cannot read {}", elf.display()))?;
        if !self.arguments.is_empty() {
            write_arguments(&mut image, self.arguments)?;
        }
        let (option, image) = match self.board.loader {
            Loader::Elf | Loader::OpenSbi => ("-kernel", image),
            Loader::PiFirmware => ("-kernel", pi_image(&image)?),
            Loader::RiscvFirmware => ("-bios", image),
            Loader::PowerFirmware => ("-bios", power_firmware(&image)?),
        };
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, image)?;

        let output = command(self.board.program, self.seconds)
            .args(self.board.flags.split_whitespace())
            .args(self.flags.split_whitespace())
            .args(options)
            .arg(option)
            .arg(file.path())
            .stdin(Stdio::null())
            .output()
            .context("cannot start QEMU")?;
        let failure = match output.status.code() {
            Some(code) if code == self.board.success => None,
            Some(124) => Some(format!("the kernel hung: no end in {} s", self.seconds)),
            _ => {
                let stderr = String::from_utf8_lossy(&output.stderr);
                let errors = stderr.lines().filter(|line| !line.contains(": warning: "));
                let errors: String = errors.flat_map(|line| ["\n", line]).collect();
                Some(format!("QEMU ended with {}{errors}", output.status))
            }
        };
        let mut serial = output.stdout;
        if let Loader::OpenSbi = self.board.loader {
            serial.drain(..banner_length(&serial));
        }
        Ok(Transcript { serial, failure })
    }
}

impl Transcript {
    /// The console's text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.serial).into_owned()
    }

    /// The transcript of a kernel that succeeded; else an error that quotes it.
    pub fn success(self) -> Result<Self> {
        match &self.failure {
            None => Ok(self),
            Some(failure) => anyhow::bail!("{}{failure}", self.text()),
        }
    }
}

/// OpenSBI's banner is the lines at the start that end in CR LF, as the kernels' do not.
fn banner_length(serial: &[u8]) -> usize {
    let lines = serial.split_inclusive(|&byte| byte == b'\n');
    let banner = lines.take_while(|line| line.ends_with(b"\r\n"));
    banner.map(<[u8]>::len).sum()
}

/// Stores `arguments` in the image itself, which works alike on boards with no command line.
fn write_arguments(image: &mut [u8], arguments: &str) -> Result<()> {
    let elf = object::File::parse(&*image)?;
    let symbol = elf
        .symbol_by_name("RIG_ARGUMENTS")
        .context("the kernel reads no arguments")?;
    ensure!(
        arguments.len() as u64 <= symbol.size(),
        "the kernel has no room for the arguments {arguments:?}"
    );
    let section = elf.section_by_index(symbol.section_index().context("no section")?)?;
    let (offset, _) = section.file_range().context("not in the file")?;
    let start = usize::try_from(offset + symbol.address() - section.address())?;
    image[start..][..arguments.len()].copy_from_slice(arguments.as_bytes());
    Ok(())
}

/// The kernel is linked for `virt`, whose memory starts 1 GiB higher, and maps itself there.
fn pi_image(image: &[u8]) -> Result<Vec<u8>> {
    const FIRST_BYTE: u64 = 0x4008_0000;
    const BRANCH: u32 = 0x1400_0000;

    let elf = object::File::parse(image)?;
    let distance = u32::try_from(elf.entry() - FIRST_BYTE)?;
    let mut flat = Vec::from((BRANCH | (distance / 4)).to_le_bytes());
    for segment in elf.segments() {
        flat.resize(usize::try_from(segment.address() - FIRST_BYTE)?, 0);
        flat.extend(segment.data()?);
    }
    Ok(flat)
}

fn power_firmware(image: &[u8]) -> Result<Vec<u8>> {
    const RESET: usize = 0x10;
    const BRANCH_ABSOLUTE: u32 = 0x4800_0002;

    let elf = object::File::parse(image)?;
    let mut flat = vec![0; RESET];
    flat.extend((BRANCH_ABSOLUTE | u32::try_from(elf.entry())?).to_be_bytes());
    for segment in elf.segments() {
        flat.resize(usize::try_from(segment.address())?, 0);
        flat.extend(segment.data()?);
    }
    Ok(flat)
}
