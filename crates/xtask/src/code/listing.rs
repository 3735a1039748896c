//! Each function's frame and its use of floating-point registers, from `llvm-objdump`.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::{install, project};

/// What one function's own instructions do.
#[derive(Default)]
pub struct Code {
    /// The most stack that it takes, with its return address.
    pub frame: u64,
    /// An instruction that touches a floating-point or vector register.
    pub floating: Option<String>,
}

/// How to read one architecture's machine code.
pub struct Dialect {
    objdump_flags: &'static [&'static str],
    /// What begins a comment.
    comment: &'static str,
    /// It takes a function's instructions and the bytes in a word.
    study: fn(&[Instruction], u64) -> Code,
}

pub const POWER: Dialect = Dialect {
    objdump_flags: &[],
    comment: "#",
    study: |function, _| power(function),
};
pub const X86: Dialect = Dialect {
    objdump_flags: &[],
    comment: "#",
    study: x86,
};
pub const MIPS: Dialect = Dialect {
    // The file names an old instruction set, and the library asks before it uses a newer.
    objdump_flags: &["--mcpu=mips64r2", "--mattr=+msa"],
    comment: "#",
    study: |function, _| mips(function),
};

pub const RISCV: Dialect = Dialect {
    objdump_flags: &["--mattr=+m,+a,+f,+d,+c"],
    comment: "#",
    study: |function, _| riscv(function),
};
pub const AARCH64: Dialect = Dialect {
    objdump_flags: &[],
    comment: "//",
    study: |function, _| aarch64(function),
};

struct Instruction<'a> {
    address: u64,
    mnemonic: &'a str,
    operands: &'a str,
}

/// The functions of `kernel`, by their addresses.
pub fn read(kernel: &Path, dialect: &Dialect, word: u64) -> Result<HashMap<u64, Code>> {
    install::program("llvm-objdump", "llvm")?;
    let mut objdump = Command::new("llvm-objdump");
    objdump
        .args(["--disassemble", "--no-show-raw-insn"])
        .args(dialect.objdump_flags)
        .arg(kernel);
    let text = project::read(&mut objdump)?;
    let functions = text.split("Disassembly of section").filter_map(|section| {
        let parse = |line| Instruction::parse(line, dialect.comment);
        let function: Vec<_> = section.lines().filter_map(parse).collect();
        Some((function.first()?.address, (dialect.study)(&function, word)))
    });
    Ok(functions.collect())
}

impl<'a> Instruction<'a> {
    fn parse(line: &'a str, comment: &str) -> Option<Self> {
        let (address, text) = line.split_once(':')?;
        let text = text
            .trim()
            .split(comment)
            .next()?
            .split(" <")
            .next()?
            .trim();
        let (mnemonic, operands) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Some(Self {
            address: u64::from_str_radix(address.trim(), 16).ok()?,
            mnemonic,
            operands: operands.trim(),
        })
    }

    fn starts_with_any(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|it| self.mnemonic.starts_with(it))
    }

    /// The number between `before` and `after`, if the operands are just that.
    fn number(&self, before: &str, after: &str) -> Option<u64> {
        number(self.operands.strip_prefix(before)?.strip_suffix(after)?)
    }
}

/// LLVM's versions differ in the base that they print.
fn number(text: &str) -> Option<u64> {
    match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    }
}

impl Code {
    fn new(function: &[Instruction], frame: u64, floats: impl Fn(&Instruction) -> bool) -> Self {
        let floating = (function.iter()).find(|it| floats(it));
        Self {
            frame,
            floating: floating.map(|it| format!("{} {}", it.mnemonic, it.operands)),
        }
    }
}

/// Stands for a frame that is too large for an immediate operand.
const HUGE: u64 = 1 << 15;

/// It might be a vector instruction. On MIPS it is the RM7000's `cfc0` or `ctc0`, which LLVM lacks.
const UNKNOWN: &str = "<unknown>";

fn power(function: &[Instruction]) -> Code {
    const FLOATING: &[&str] = &[
        "f", "v", "xs", "xv", "xx", "lf", "lv", "lx", "stf", "stv", "stx", "mff", "mfv", "mtf",
        "mtv",
    ];
    let frames = function.iter().filter_map(|it| match it.mnemonic {
        "stdu" => it.number("1, -", "(1)"),
        "stdux" if it.operands.starts_with("1, 1,") => Some(HUGE),
        _ => None,
    });
    Code::new(function, frames.sum(), |it| {
        it.starts_with_any(FLOATING) || it.mnemonic == UNKNOWN && !is_filler(function, it.address)
    })
}

/// LLVM leaves a word of zeros after some tail calls. Nothing falls or branches into it.
fn is_filler(function: &[Instruction], address: u64) -> bool {
    let target = |it: &Instruction| number(it.operands.rsplit(' ').next()?);
    (function.iter()).any(|it| it.mnemonic == "b" && it.address + 4 == address)
        && !function.iter().any(|it| target(it) == Some(address))
}

fn mips(function: &[Instruction]) -> Code {
    let frames = function.iter().filter_map(|it| match it.mnemonic {
        // The disassembler may take the amount for an address, and name a symbol after it.
        "addiu" | "daddiu" => Instruction {
            operands: it.operands.split(" <").next()?,
            ..*it
        }
        .number("$sp, $sp, -", ""),
        "subu" | "dsubu" if it.operands.starts_with("$sp,") => Some(HUGE),
        _ => None,
    });
    Code::new(function, frames.sum(), |it| {
        let is_numbered = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit());
        let mut registers = it.operands.split('$').skip(1);
        registers.any(|name| name.strip_prefix(['f', 'w']).is_some_and(is_numbered))
            || it.starts_with_any(&["cfc1", "ctc1", "bc1"])
    })
}

fn riscv(function: &[Instruction]) -> Code {
    let frames = function.iter().filter_map(|it| match it.mnemonic {
        "addi" => it.number("sp, sp, -", ""),
        "sub" if it.operands.starts_with("sp,") => Some(HUGE),
        _ => None,
    });
    Code::new(function, frames.sum(), |it| {
        it.starts_with_any(&["f", "v", UNKNOWN]) && !it.mnemonic.starts_with("fence")
    })
}

fn aarch64(function: &[Instruction]) -> Code {
    let frames = function.iter().filter_map(|it| match it.mnemonic {
        "sub" | "and" if it.operands.starts_with("sp,") => match it.number("sp, x29, #", "") {
            // An epilogue, which finds the stack pointer again.
            Some(_) => None,
            None => it.number("sp, sp, #", "").or(Some(HUGE)),
        },
        _ => number(it.operands.split_once("[sp, #-")?.1.strip_suffix("]!")?),
    });
    Code::new(function, frames.sum(), |it| {
        let mut words = (it.operands).split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        let is_floating = |word: &str| {
            let number = word.strip_prefix(['b', 'h', 's', 'd', 'q', 'v', 'z']);
            number.is_some_and(|it| it.parse::<u8>().is_ok())
        };
        words.any(is_floating) || it.mnemonic == UNKNOWN
    })
}

fn x86(function: &[Instruction], word: u64) -> Code {
    Code::new(function, x86_frame(function, word), |it| {
        let registers = ["%st", "%mm", "%xmm", "%ymm", "%zmm", "%k"];
        registers.iter().any(|name| it.operands.contains(name))
            || it.starts_with_any(&["f", "vzero", "emms", "ldmxcsr", "stmxcsr", UNKNOWN])
    })
}

/// x86 moves its stack pointer all through a function, so this follows it along the jumps.
fn x86_frame(function: &[Instruction], word: u64) -> u64 {
    let stack_pointer = if word == 8 { ", %rsp" } else { ", %esp" };
    let mut at_targets = HashMap::new();
    let (mut depth, mut deepest, mut at_last_jump) = (word, word, word);
    for it in function {
        depth = at_targets.get(&it.address).copied().unwrap_or(depth);
        let immediate = it.number("$", stack_pointer).unwrap_or(0);
        // Aligning the stack pointer can lower it by nearly the alignment.
        let alignment = it.number("$-", stack_pointer).unwrap_or(0);
        depth = match it.mnemonic.trim_end_matches(['l', 'q']) {
            "push" | "pushf" => depth + word,
            "pop" | "popf" => depth.saturating_sub(word),
            "sub" => (depth + immediate).saturating_sub(alignment),
            "add" => (depth + alignment).saturating_sub(immediate),
            "and" => depth + alignment,
            _ => depth,
        };
        deepest = deepest.max(depth);
        if it.mnemonic.starts_with('j') {
            let target = it.operands.split(' ').next().and_then(number);
            at_targets.extend(target.map(|target| (target, depth)));
            if depth > word {
                at_last_jump = depth;
            }
        }
        // Only a jump table or a backward jump leads to what follows, from the function's body.
        if it.starts_with_any(&["ret", "jmp"]) {
            depth = at_last_jump;
        }
    }
    deepest
}
