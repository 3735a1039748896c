//! Builds the kernels in `programs/`, and reads them with the GNU tools for a second opinion.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::{Report, lines, report_with};

pub const X86: &str = "x86_64-linux-gnu";
pub const POWER: &str = "powerpc64le-linux-gnu";
pub const RISCV: &str = "riscv64-unknown-elf";
pub const ARM: &str = "aarch64-linux-gnu";
pub const RV32: &str = "-march=rv32imac -mabi=ilp32";
pub const ELF_V1: &str = "-mbig-endian -mabi=elfv1";

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/report/programs");
const FREESTANDING: &str = "-ffreestanding -nostdlib -fno-stack-protector -Wl,--build-id=none";

pub struct Program {
    folder: TempDir,
    tools: &'static str,
}

pub struct Instruction {
    pub address: u64,
    /// The symbol before it.
    pub symbol: String,
    /// The mnemonic, one space, and the operands.
    pub text: String,
}

impl Program {
    /// `arguments` are GCC's. An `.asm` file among them goes through NASM first.
    pub fn build(tools: &'static str, arguments: &str) -> Self {
        Self::build_image(tools, &format!("-static -fno-pie {arguments}"))
    }

    /// `arguments` also say how it is linked.
    pub fn build_image(tools: &'static str, arguments: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for source in fs::read_dir(PROGRAMS).unwrap().map(Result::unwrap) {
            fs::copy(source.path(), folder.path().join(source.file_name())).unwrap();
        }
        let program = Self { folder, tools };
        for source in arguments.split(' ').filter(|it| it.ends_with(".asm")) {
            program.run("nasm", &format!("-f elf64 {source}"));
        }
        let arguments = arguments.replace(".asm", ".o");
        program.tool("gcc", &format!("{FREESTANDING} {arguments} -o"));
        program
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What a tool prints when the kernel is its last argument.
    pub fn tool(&self, tool: &str, options: &str) -> String {
        self.run(
            &format!("{}-{tool}", self.tools),
            &format!("{options} kernel"),
        )
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .current_dir(&self.folder)
            .args(arguments.split_whitespace())
            .output()
            .unwrap_or_else(|error| panic!("{program}: {error}; `cargo xtask setup` installs it"));
        assert!(
            output.status.success(),
            "{program}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// All but padding.
    pub fn instructions(&self) -> Vec<Instruction> {
        let (mut instructions, mut symbol) = (Vec::new(), "");
        let listing = self.tool("objdump", "--disassemble --no-show-raw-insn");
        for line in listing.lines() {
            if let Some((_, name)) = line.strip_suffix(">:").and_then(|it| it.split_once('<')) {
                symbol = name.trim_start_matches('.');
            } else if let Some((address, text)) = line.split_once(":\t") {
                instructions.push(Instruction {
                    address: hex(address),
                    symbol: symbol.to_owned(),
                    text: text.split_whitespace().collect::<Vec<_>>().join(" "),
                });
            }
        }
        let padding = ["nop", "xchg %ax,%ax", ".long", "0x0(%esi", "ori r2,r2,0"];
        instructions.retain(|it| !padding.iter().any(|word| it.text.contains(word)));
        instructions
    }

    pub fn address(&self, symbol: &str) -> u64 {
        let mut instructions = self.instructions().into_iter();
        instructions.find(|it| it.symbol == symbol).unwrap().address
    }

    pub fn report(&self, log: &str, options: &str) -> Report {
        let file = fs::read(self.folder.path().join("kernel")).unwrap();
        report_with(log, file, &format!("--elf symbols log {options}"))
    }
}

pub fn hex(digits: &str) -> u64 {
    u64::from_str_radix(digits.trim(), 16).unwrap()
}

/// A log with a sample at each address.
pub fn samples(addresses: impl IntoIterator<Item = u64>) -> String {
    let line = |address| lines(&[&format!("1 s t 0 0 k 1 {address:x}")]);
    addresses.into_iter().map(line).collect()
}

/// The stack of each sample in the output of `--script`, as `outer;inner`.
pub fn stacks(script: &Report) -> Vec<String> {
    let stack = |sample: &str| {
        let frames = sample.lines().filter_map(|it| it.strip_prefix('\t'));
        let names = frames.map(|it| {
            it[17..]
                .rsplit_once(" (")
                .unwrap()
                .0
                .split("+0x")
                .next()
                .unwrap()
        });
        names.rev().collect::<Vec<_>>().join(";")
    };
    script.out().split_terminator("\n\n").map(stack).collect()
}
