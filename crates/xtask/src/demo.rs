//! `cargo xtask demo`: counts work of known length under QEMU.

use std::io::{Write, stdout};

use anyhow::Result;

use crate::kernel::Kernel;
use crate::machines::Machine;
use crate::project::announce;

/// The machines whose emulated counters count. The first is the default.
pub const MACHINES: [&str; 3] = ["ppc64", "aarch64", "riscv64"];

pub fn run(name: &str) -> Result<()> {
    announce("Booting", format_args!("qemu-tests/demo on QEMU's {name}"));
    let console = Machine::named(name)?.execute(&Kernel::new("demo", "demo"))?;
    Ok(stdout().write_all(&console)?)
}

/// The step of `cargo xtask check`. The kernel judges its own counts.
pub fn check() -> Result<()> {
    MACHINES.into_iter().try_for_each(run)
}
