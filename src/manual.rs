//! Compiles the examples of the manual, as doctests.

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/arm.md")]
mod arm {}

#[doc = include_str!("../docs/cli.md")]
mod cli {}

#[doc = include_str!("../docs/counting.md")]
mod counting {}

#[doc = include_str!("../docs/hypervisors.md")]
mod hypervisors {}

#[doc = include_str!("../docs/metrics.md")]
mod metrics {}

#[doc = include_str!("../docs/migrating.md")]
mod migrating {}

#[doc = include_str!("../docs/mips.md")]
mod mips {}

#[doc = include_str!("../docs/power.md")]
mod power {}

#[doc = include_str!("../docs/profiling.md")]
mod profiling {}

#[doc = include_str!("../docs/requests.md")]
mod requests {}

#[doc = include_str!("../docs/riscv.md")]
mod riscv {}

#[doc = include_str!("../docs/selftest.md")]
mod selftest {}

#[doc = include_str!("../docs/start.md")]
mod start {}
