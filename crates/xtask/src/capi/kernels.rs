//! The C kernels of `qemu-tests/c/`: how each is built, and what it must print.

use std::path::PathBuf;

use anyhow::Result;

use crate::{install, kernel};

/// How one machine's kernel is built and judged. Lists are separated by spaces.
#[derive(Debug)]
pub struct Recipe {
    /// The prefix of the GNU tools.
    pub(super) tools: &'static str,
    pub(super) compiler_flags: &'static str,
    pub(super) linker_flags: &'static str,
    pub(super) sources: &'static str,
    /// One for each boot. Without any, the kernel is only linked.
    pub(super) expectations: &'static [Expectation],
}

#[derive(Debug)]
pub struct Expectation {
    pub(super) cpu: &'static str,
    /// Parts of the console's text.
    pub(super) prints: &'static [&'static str],
    /// How call stacks of its profile end, and their percentages.
    pub(super) profile: &'static [(&'static str, f64)],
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
