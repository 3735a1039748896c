//! `cargo xtask demo`: counts a loop on QEMU's POWER9.

use std::io::{Write, stdout};

use anyhow::Result;

use crate::kernel::Kernel;
use crate::machines::Machine;
use crate::project::announce;

pub fn run() -> Result<()> {
    announce("Booting", "qemu-tests/demo on QEMU's POWER9");
    let console = Machine::named("ppc64")?.execute(&Kernel::new("demo", "demo"))?;
    Ok(stdout().write_all(&console)?)
}
