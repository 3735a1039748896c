//! Checks that what a kernel logs through defmt reads rightly on the host.

use std::io::{Seek, Write};

use anyhow::{Result, ensure};

use crate::kernel::Kernel;
use crate::machines::{Check, Machine};
use crate::project;

pub const CHECK: Check = ("defmt::log_decodes_on_the_host", check);

const KERNEL: Kernel = Kernel {
    link_flags: &["-Clink-arg=-Tlink.x", "-Clink-arg=-Tdefmt.x"],
    ..Kernel::new("logger", "logger")
};

/// The same in both byte orders.
const EXPECTED: &str = "\
plan for 24k: CYCLES@1 ITLB_ACCESSES:k@0 PerfCtl0=0xa2 PerfCtl1=0xa
counts: CYCLES=5211226983 (Exact) ITLB_ACCESSES:k=4660 (Exact)
`ITLB_MISSES` and `DTLB_MISSES`: the counters cannot hold them together; \
split the request into several plans
NoSuchEvent { event: 258 }";

fn check(machine: &Machine) -> Result<()> {
    let mut log = tempfile::tempfile()?;
    log.write_all(&machine.execute(&KERNEL)?)?;
    log.rewind()?;
    let decoded = project::read(
        project::cargo()
            .args(["run", "--quiet", "--package=defmt-lines", "--"])
            .arg(KERNEL.build(machine.target)?)
            .stdin(log),
    )?;
    ensure!(
        decoded.lines().eq(EXPECTED.lines()),
        "the log reads\n{decoded}\nand should read\n{EXPECTED}"
    );
    Ok(())
}
