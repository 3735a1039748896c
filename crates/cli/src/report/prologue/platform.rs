//! What else differs between architectures: delay slots, tools and the route of the interrupt.

use object::{Architecture, Endianness};

use crate::report::binary::Binary;

const POWER: &str = "on POWER, install a handler at vector 0xf00 and set MSR[EE] (docs/power.md)";
const AMD: &str =
    "on x86, program and unmask the local APIC's performance entry, 0x340 (docs/x86.md)";
const MIPS: &str = "on MIPS, unmask the counters' interrupt line in Status.IM (docs/mips.md)";
const RISCV: &str =
    "on RISC-V, enable the overflow interrupt, 13 with Sscofpmf, in mie or sie (docs/riscv.md)";
const ARM: &str = "on Arm, enable the counters' line at the interrupt controller, usually INTID 23 \
                   of the GIC (docs/arm.md)";

fn is_mips(binary: &Binary) -> bool {
    matches!(
        binary.architecture,
        Architecture::Mips | Architecture::Mips64 | Architecture::Mips64_N32
    )
}

/// The bytes from a return address back into the call, which may end its function or its line.
pub fn step_back(binary: &Binary) -> u64 {
    if is_mips(binary) { 5 } else { 1 }
}

/// What makes a counter's overflow reach the kernel.
pub fn routing(kernel: &Binary) -> String {
    match kernel.architecture {
        Architecture::PowerPc | Architecture::PowerPc64 => POWER.to_owned(),
        Architecture::X86_64 | Architecture::I386 => AMD.to_owned(),
        Architecture::Riscv32 | Architecture::Riscv64 => RISCV.to_owned(),
        Architecture::Aarch64 => ARM.to_owned(),
        _ if is_mips(kernel) => MIPS.to_owned(),
        _ => [POWER, AMD, MIPS, RISCV, ARM].join("; "),
    }
}

/// The names under which a disassembler for the file is usually installed, the best first.
pub fn objdumps(binary: &Binary) -> Vec<String> {
    let is_little = binary.endianness == Endianness::Little;
    let cpus: &[&str] = match binary.architecture {
        Architecture::X86_64 => &["x86_64"],
        Architecture::I386 => &["i686", "i386", "x86_64"],
        Architecture::PowerPc64 if is_little => &["powerpc64le", "powerpc64"],
        Architecture::PowerPc64 | Architecture::PowerPc => &["powerpc64", "powerpc64le", "powerpc"],
        _ if is_mips(binary) => &["mips", "mipsel", "mips64", "mips64el"],
        Architecture::Aarch64 => &["aarch64"],
        Architecture::Riscv32 | Architecture::Riscv64 => &["riscv64", "riscv32"],
        _ => &[],
    };
    let systems = ["linux-gnu", "elf", "unknown-elf", "none-elf"];
    let cross =
        (cpus.iter()).flat_map(|cpu| systems.map(|system| format!("{cpu}-{system}-objdump")));
    let general = ["objdump", "llvm-objdump", "rust-objdump"];
    cross.chain(general.map(str::to_owned)).collect()
}
