//! The catalog, parser and planner for the `mips` family, on a Cortex-M3.

#![no_std]
#![no_main]

use planners as _;

rig::main!(rig::harness::run);
