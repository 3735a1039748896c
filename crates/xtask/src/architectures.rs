//! All that the chores know about each architecture, in one row for each.
//!
//! A target that no row lists is an error, so that it is never taken for another.

use anyhow::{Context, Result};

use crate::code::listing::{self, Dialect};
use crate::lock_code::{self, Instructions};
use crate::target::Target;

pub static ARCHITECTURES: &[Architecture] = &[
    Architecture {
        name: "POWER",
        targets: &[Target::POWERPC64, Target::POWERPC64LE],
        inspected: &[Target::POWERPC64],
        stable: &[Target::POWERPC64_MUSL],
        driver: Some(Driver {
            quick_machine: Some("ppc64"),
            documented: Target::POWERPC64_MUSL,
            starter: Some(Target::POWERPC64),
            dialect: listing::POWER,
            lock: Some(lock_code::POWER),
            callers: Callers::BackChain,
        }),
    },
    Architecture {
        name: "x86",
        targets: &[Target::X86_64, Target::I686],
        inspected: &[Target::X86_64, Target::I686],
        stable: &[Target::X86_64],
        driver: Some(Driver {
            quick_machine: Some("x86_64"),
            documented: Target::X86_64,
            starter: Some(Target::X86_64),
            dialect: listing::X86,
            lock: None,
            callers: Callers::FramePointers,
        }),
    },
    Architecture {
        name: "MIPS",
        targets: &[Target::MIPS64, Target::MIPS64EL, Target::MIPSEL],
        inspected: &[Target::MIPS64, Target::MIPSEL],
        stable: &[],
        driver: Some(Driver {
            // The other quick machines have 64-bit words.
            quick_machine: Some("mipsel"),
            documented: Target::MIPSEL,
            starter: None,
            dialect: listing::MIPS,
            lock: Some(lock_code::MIPS),
            callers: Callers::LinkRegister,
        }),
    },
    Architecture {
        name: "AArch64",
        targets: &[Target::AARCH64, Target::AARCH64_HARD_FLOAT],
        inspected: &[Target::AARCH64],
        stable: &[Target::AARCH64, Target::AARCH64_HARD_FLOAT],
        driver: Some(Driver {
            quick_machine: None,
            documented: Target::AARCH64_HARD_FLOAT,
            starter: Some(Target::AARCH64),
            dialect: listing::AARCH64,
            lock: Some(lock_code::AARCH64),
            callers: Callers::FramePointers,
        }),
    },
    Architecture {
        name: "Cortex-M",
        targets: &[Target::CORTEX_M3],
        inspected: &[Target::CORTEX_M3],
        stable: &[],
        driver: None,
    },
    Architecture {
        name: "RISC-V",
        targets: &[Target::RISCV64GC, Target::RISCV32IMAC, Target::RISCV32IMC],
        inspected: &[Target::RISCV64GC, Target::RISCV32IMAC],
        stable: &[Target::RISCV64GC, Target::RISCV32IMAC, Target::RISCV32IMC],
        driver: Some(Driver {
            // `cargo xtask test` has no time for a fourth.
            quick_machine: None,
            documented: Target::RISCV64GC,
            starter: Some(Target::RISCV64GC),
            dialect: listing::RISCV,
            lock: Some(lock_code::RISCV),
            callers: Callers::FramePointers,
        }),
    },
];

pub struct Architecture {
    name: &'static str,
    /// Its bare-metal targets.
    targets: &'static [Target],
    /// One target for each word size. These are linted, and with a driver linked and weighed.
    pub inspected: &'static [Target],
    /// The built-in targets on which the library must build with stable Rust.
    pub stable: &'static [Target],
    /// Without one, the library only plans here.
    pub driver: Option<Driver>,
}

/// What it takes to test an architecture on which the library counts.
pub struct Driver {
    /// The machine whose first run is part of `cargo xtask test`.
    pub quick_machine: Option<&'static str>,
    /// The target that docs.rs builds.
    pub documented: Target,
    /// The target for which `examples/starter` builds.
    pub starter: Option<Target>,
    pub dialect: Dialect,
    /// The lock's instructions, where the CPU orders memory more weakly than QEMU does.
    pub lock: Option<Instructions>,
    pub callers: Callers,
}

/// Where a sample's call stack comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callers {
    /// The ABI links every frame to its caller's.
    BackChain,
    /// Frames are linked only in code that is built to link them.
    FramePointers,
    /// Nothing links the frames, so at most one caller is known.
    LinkRegister,
}

impl Architecture {
    pub fn of(target: Target) -> Result<&'static Self> {
        let row = ARCHITECTURES.iter().find(|it| it.targets.contains(&target));
        row.with_context(|| format!("architectures.rs has no row for {}", target.0))
    }
}

impl Driver {
    pub fn of(target: Target) -> Result<&'static Self> {
        let Architecture { name, driver, .. } = Architecture::of(target)?;
        let missing = || format!("the library has no driver for {name}, where it only plans");
        driver.as_ref().with_context(missing)
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        ARCHITECTURES.iter().filter_map(|it| it.driver.as_ref())
    }
}

/// One target for each architecture and word size.
pub fn inspected_targets() -> impl Iterator<Item = Target> {
    ARCHITECTURES.iter().flat_map(|it| it.inspected).copied()
}

/// One target for each architecture and word size that has a driver.
pub fn counting_targets() -> Vec<Target> {
    let rows = ARCHITECTURES.iter().filter(|it| it.driver.is_some());
    rows.flat_map(|it| it.inspected).copied().collect()
}

pub fn stable_targets() -> impl Iterator<Item = Target> {
    ARCHITECTURES.iter().flat_map(|it| it.stable).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machines::{MACHINES, Machine};

    #[test]
    fn an_unknown_target_is_an_error() {
        assert!(Architecture::of(Target("sparc64-none")).is_err());
    }

    #[test]
    fn every_machine_has_a_row() {
        for machine in MACHINES {
            Architecture::of(machine.target).unwrap();
        }
    }

    #[test]
    fn a_quick_machine_is_of_its_own_architecture() {
        for row in ARCHITECTURES {
            if let Some(name) = row.driver.as_ref().and_then(|it| it.quick_machine) {
                let machine = Machine::named(name).unwrap();
                assert!(row.targets.contains(&machine.target), "{}", row.name);
            }
        }
    }
}
