//! Builds the C kernels of `qemu-tests/c/` with GCC and a bare `ld`, and boots them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{archive, system};
use crate::machines::Machine;
use crate::project::{self, announce};
use crate::qemu::{Boot, TIME_LIMIT};
use crate::target::Target;
use crate::{install, kernel, profile};

const FREESTANDING: &str = "-c -O2 -g -Wall -Wextra -Werror -nostdinc -fno-builtin \
    -fno-strict-aliasing -fno-stack-protector -fno-pic -fno-pie";
const SHARED_SOURCES: &str = "abi.c guest.c kernel.c misuse.c";

/// How one machine's kernel is built and judged. Lists are separated by spaces.
#[derive(Debug)]
pub struct Recipe {
    /// The prefix of the GNU tools.
    tools: &'static str,
    compiler_flags: &'static str,
    linker_flags: &'static str,
    sources: &'static str,
    /// One for each boot. Without any, the kernel is only linked.
    expectations: &'static [Expectation],
}

#[derive(Debug)]
struct Expectation {
    cpu: &'static str,
    /// Parts of the console's text.
    prints: &'static [&'static str],
    /// How call stacks of its profile end, and their percentages.
    profile: &'static [(&'static str, f64)],
}

pub const POWER: Recipe = Recipe {
    tools: "powerpc64le-linux-gnu",
    compiler_flags: "-msoft-float -mno-altivec -mno-vsx",
    linker_flags: "--gc-sections -T power/link.ld",
    sources: "power/boot.S power/platform.c power/main.c metrics.c",
    expectations: &[Expectation {
        cpu: "power9",
        prints: &[
            "POWER9",
            "plan for power9",
            "instructions",
            "`no-such-event`: ",
            "the request takes 17 plans, but the rotation holds 16",
        ],
        profile: &[("spin", 100.0)],
    }],
};
pub const POWER_BIG: Recipe = Recipe {
    compiler_flags: "-msoft-float -mno-altivec -mno-vsx -mbig-endian -mabi=elfv2",
    linker_flags: "-m elf64ppc --gc-sections -T power/link.ld",
    ..POWER
};
/// As xv6 is built.
pub const I686: Recipe = Recipe {
    tools: "x86_64-linux-gnu",
    compiler_flags: "-m32 -fno-omit-frame-pointer",
    linker_flags: "-m elf_i386 -Ttext=0x100000 -T x86/link.ld",
    sources: "x86/boot.S x86/platform.c x86/intel.c x86/profile.c",
    expectations: &[Expectation {
        cpu: "athlon",
        prints: &[
            "the counters do not count: ",
            "ticks",
            "no last branch records: ",
        ],
        profile: &[
            ("kernel_main;serve;hot", 75.0),
            ("kernel_main;serve;cold", 25.0),
        ],
    }],
};
pub const X86_64: Recipe = Recipe {
    compiler_flags: "-mcmodel=kernel -mno-red-zone -mno-sse",
    linker_flags: "--gc-sections -Ttext=0xffffffff80100000 -T x86/link.ld",
    sources: "x86/platform.c x86/higher_half.c",
    expectations: &[],
    ..I686
};

/// As xv6-riscv is built.
pub const RISCV64: Recipe = Recipe {
    tools: "riscv64-unknown-elf",
    compiler_flags: "-march=rv64gc -mabi=lp64d -mcmodel=medany -mno-relax -fno-omit-frame-pointer",
    linker_flags: "-z max-page-size=4096 -T riscv/link.ld",
    sources: "riscv/entry.S riscv/platform.c riscv/process.c riscv/main.c",
    expectations: &[
        DELEGATED,
        Expectation {
            cpu: "rv64",
            ..READ_ONLY
        },
    ],
};
pub const RISCV32: Recipe = Recipe {
    compiler_flags: "-march=rv32imac_zicsr -mabi=ilp32 -mcmodel=medany -fno-omit-frame-pointer",
    linker_flags: "-m elf32lriscv --gc-sections -T riscv/link.ld",
    expectations: &[DELEGATED, READ_ONLY],
    ..RISCV64
};
const DELEGATED: Expectation = Expectation {
    cpu: "max,marchid=42,smstateen=off",
    prints: &["plan for qemu-virt", "sampling by overflow"],
    profile: &[("profile;serve;hot", 75.0), ("profile;serve;cold", 25.0)],
};
const READ_ONLY: Expectation = Expectation {
    cpu: "rv32",
    prints: &["plan for riscv", "sampling by timer"],
    ..DELEGATED
};

/// The MMU stays off, so every access must be aligned.
pub const AARCH64: Recipe = Recipe {
    tools: "aarch64-linux-gnu",
    compiler_flags: "-mgeneral-regs-only -mstrict-align -fno-omit-frame-pointer",
    linker_flags: "-z max-page-size=4096 --gc-sections -T aarch64/link.ld",
    sources: "aarch64/entry.S aarch64/platform.c aarch64/main.c metrics.c",
    expectations: &[
        CORTEX_A53,
        Expectation {
            cpu: "neoverse-n2",
            prints: &["plan for neoverse-n2"],
            ..CORTEX_A53
        },
    ],
};
const CORTEX_A53: Expectation = Expectation {
    cpu: "cortex-a53",
    prints: &["plan for cortex-a53", "1.00  ipc", "median"],
    profile: &[("profile;serve;hot", 75.0), ("profile;serve;cold", 25.0)],
};

impl Recipe {
    /// Makes sure of one of its compilers.
    pub fn install(&self, compiler: &str) -> Result<()> {
        let package = format!("{compiler}-{}", self.tools.replace('_', "-"));
        install::program(&format!("{}-{compiler}", self.tools), &package)
    }
}

pub fn sources() -> PathBuf {
    kernel::workspace().join("c")
}

/// `library` is the folder of the machine's archive and header.
pub fn check(machine: &Machine, library: &Path) -> Result<()> {
    let Some(recipe) = machine.c_kernel else {
        return Ok(());
    };
    let build = Build {
        recipe,
        library,
        folder: library.join("test"),
    };
    fs::create_dir_all(&build.folder)?;
    let examples = build.examples()?;
    let (first, others) = examples.split_first().context("docs/c.md has no example")?;
    let elf = build.kernel(first)?;
    if machine.target == Target::X86_64 {
        for example in others {
            build.compile("gcc", example, "")?;
        }
        let pins = sources().join("abi.c");
        build.compile("gcc", &pins, "-std=c99 -pedantic")?;
        build.compile("g++", &pins, "-x c++ -std=c++11 -pedantic")?;
    }
    announce("Linked", format_args!("the C kernel for {}", machine.name));
    for expectation in recipe.expectations {
        boot(machine, &elf, expectation, &build.folder)?;
    }
    if machine.target == Target::I686 {
        system::check(machine, library)?;
    }
    Ok(())
}

pub struct Build<'a> {
    pub recipe: &'a Recipe,
    pub library: &'a Path,
    /// Where the objects go.
    pub folder: PathBuf,
}

impl Build<'_> {
    /// Writes each example of the manual to a file.
    fn examples(&self) -> Result<Vec<PathBuf>> {
        let manual = fs::read_to_string(project::root().join("docs/c.md"))?;
        let blocks = manual.split("```").filter_map(|it| it.strip_prefix("c\n"));
        let write = |(number, code)| {
            let path = self.folder.join(format!("example{number}.c"));
            fs::write(&path, code)?;
            Ok(path)
        };
        blocks.enumerate().map(write).collect()
    }

    fn kernel(&self, example: &Path) -> Result<PathBuf> {
        let names = [self.recipe.sources, SHARED_SOURCES]
            .into_iter()
            .flat_map(str::split_whitespace);
        let files = names
            .map(|name| sources().join(name))
            .chain([example.into()]);
        let mut inputs: Vec<_> = files
            .map(|it| self.compile("gcc", &it, ""))
            .collect::<Result<_>>()?;
        inputs.push(archive(self.library));
        self.link("kernel.elf", &inputs, "")
    }

    /// `flags` come after the recipe's own, and so win.
    pub fn link(&self, name: &str, inputs: &[PathBuf], flags: &str) -> Result<PathBuf> {
        let elf = self.folder.join(name);
        project::run(
            self.tool("ld")
                .current_dir(sources())
                .args(self.recipe.linker_flags.split_whitespace())
                .args(flags.split_whitespace())
                .args(["--fatal-warnings", "-z", "noexecstack", "-o"])
                .arg(&elf)
                .args(inputs),
        )?;
        Ok(elf)
    }

    /// One of the GNU tools, to be run in the folder.
    pub fn tool(&self, name: &str) -> Command {
        let mut tool = Command::new(format!("{}-{name}", self.recipe.tools));
        tool.current_dir(&self.folder);
        tool
    }

    pub fn compile(&self, compiler: &str, source: &Path, flags: &str) -> Result<PathBuf> {
        self.recipe.install(compiler)?;
        let name = source.file_name().context("a source with no name")?;
        let object = self.folder.join(name).with_extension("o");
        let flags = [FREESTANDING, self.recipe.compiler_flags, flags];
        project::run(
            self.tool(compiler)
                .args(flags.into_iter().flat_map(str::split_whitespace))
                .arg("-I")
                .arg(self.library)
                .arg("-o")
                .args([&object, source]),
        )?;
        Ok(object)
    }
}

/// Boots `elf`, writes its console to `serial.log` in `folder`, and gives that text.
pub fn record(machine: &Machine, elf: &Path, cpu: &str, folder: &Path) -> Result<String> {
    machine.install()?;
    let boot = Boot {
        board: machine.runs[0].board,
        flags: &format!("-cpu {cpu} -icount shift=0,sleep=off"),
        arguments: "",
        seconds: TIME_LIMIT,
    };
    let transcript = boot.run(elf)?.success()?;
    fs::write(folder.join("serial.log"), &transcript.serial)?;
    Ok(transcript.text())
}

/// The kernel checks its counts itself, and we check what it prints.
fn boot(machine: &Machine, elf: &Path, expectation: &Expectation, folder: &Path) -> Result<()> {
    let text = record(machine, elf, expectation.cpu, folder)?;
    for part in expectation.prints {
        ensure!(
            text.contains(part),
            "the kernel did not print {part:?}:\n{text}"
        );
    }

    let report = profile::report(folder).arg("--folded").output()?;
    let messages = String::from_utf8_lossy(&report.stderr);
    // GCC's leaves have no frame, which is no reason for the advice to turn frame pointers on.
    let is_sound = report.status.success() && !messages.contains("lack callers");
    ensure!(is_sound, "{messages}");
    let folded = String::from_utf8(report.stdout)?;
    let samples = |end: &str| -> f64 {
        let stacks = folded.lines().filter_map(|line| line.rsplit_once(' '));
        let wanted = stacks.filter(|(stack, _)| stack.ends_with(end));
        wanted
            .filter_map(|(_, count)| count.parse::<f64>().ok())
            .sum()
    };
    for &(stack, expected) in expectation.profile {
        let share = 100.0 * samples(stack) / samples("");
        ensure!(
            (share - expected).abs() <= 3.0,
            "{stack} should take {expected}%, not {share:.1}%:\n{folded}"
        );
    }
    announce(
        "Booted",
        format_args!("the C kernel on {}", expectation.cpu),
    );
    Ok(())
}
