//! Checks that the lock is built from the instructions that the architecture asks for.
//!
//! QEMU orders memory more strictly than POWER, MIPS, RISC-V and Arm do, so no run would miss a barrier.

use std::fs;

use anyhow::{Context, Result, ensure};
use object::{Architecture, Endian, Object, ObjectSection, ObjectSymbol};

use crate::architectures::Driver;
use crate::machines::{Check, Machine};

pub const CHECK: Check = ("lock::has_its_reservation_and_barriers", check);

/// A function of the scenarios that takes the lock once.
const FUNCTION: &str = "raise_under_lock";

/// Each instruction's name, the bits that are not operands, and their value.
pub type Instructions = &'static [(&'static str, u32, u32)];

pub const POWER: Instructions = &[
    ("lwarx", 0xfc00_07fe, 0x7c00_0028),
    ("stwcx.", 0xfc00_07ff, 0x7c00_012d),
    ("isync", u32::MAX, 0x4c00_012c),
    ("lwsync", u32::MAX, 0x7c20_04ac),
];

pub const MIPS: Instructions = &[
    ("ll", 0xfc00_0000, 0xc000_0000),
    ("sc", 0xfc00_0000, 0xe000_0000),
    ("sync", u32::MAX, 0xf),
    ("sync", u32::MAX, 0xf),
];

pub const RISCV: Instructions = &[
    ("lr.w.aq", 0xfdf0_707f, 0x1400_202f),
    ("sc.w", 0xf800_707f, 0x1800_202f),
    ("fence rw, w", u32::MAX, 0x0310_000f),
];

pub const AARCH64: Instructions = &[
    ("ldaxr", 0xffff_fc00, 0x885f_fc00),
    ("stxr", 0xffe0_fc00, 0x8800_7c00),
    ("stlr", 0xffff_fc00, 0x889f_fc00),
];

fn check(machine: &Machine) -> Result<()> {
    let image = fs::read(machine.runs[0].kernel.build(machine.target)?)?;
    let elf = object::File::parse(&*image)?;
    let instructions = Driver::of(machine.target)?.lock;
    let instructions = instructions.context("the architecture's row lists no lock instructions")?;
    let function = elf.symbol_by_name(FUNCTION).context(FUNCTION)?;
    let section = elf.section_by_index(function.section_index().context(FUNCTION)?)?;
    let code = section.data_range(function.address(), function.size())?;
    // RISC-V has instructions of two bytes between those of four.
    let is_riscv = matches!(
        elf.architecture(),
        Architecture::Riscv32 | Architecture::Riscv64
    );
    let words = code.context(FUNCTION)?.array_windows();
    let mut found = words
        .step_by(if is_riscv { 2 } else { 4 })
        .filter_map(|&bytes| {
            let word = elf.endianness().read_u32_bytes(bytes);
            let known = instructions.iter().find(|it| word & it.1 == it.2);
            known.map(|&(name, ..)| name)
        });
    for &(name, ..) in instructions {
        ensure!(
            found.any(|it| it == name),
            "{FUNCTION} lacks `{name}`, or has it out of order"
        );
    }
    Ok(())
}
