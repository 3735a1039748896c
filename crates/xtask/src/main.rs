//! The chores behind `cargo xtask`.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::machines::Machine;
use crate::target::Target;

mod architectures;
mod bench;
mod capi;
mod code;
mod defmt_log;
mod demo;
mod docs;
mod install;
mod kernel;
mod layers;
mod link_check;
mod lint;
mod linux;
mod lock_code;
mod machines;
mod miri;
mod package_test;
mod profile;
mod project;
mod qemu;
mod runner;
mod selftest;
mod steps;
mod suite;
mod tables;
mod target;

/// The project's chores. Each installs what it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Boot a kernel under QEMU, and print its counts for work of known length
    Demo {
        #[arg(value_parser = demo::MACHINES, default_value = demo::MACHINES[0])]
        machine: String,
    },
    /// Run the host tests, and boot one QEMU machine each for POWER, x86 and MIPS
    Test(steps::Options),
    /// Run what `test` leaves out: lints, docs, the other machines, and the link, stack, C and cost checks
    Check(steps::Options),
    /// Measure overhead, speed and size, beside Linux and libpfm
    Bench(bench::Options),
    /// Build the static library and the header for C kernels, in target/capi/
    Capi(capi::Options),
    /// Build the API documentation for every family, with warnings denied
    Doc,
    /// Check formatting, and run clippy with warnings denied on every architecture
    Lint {
        /// Only run clippy, for this machine's target
        #[arg(value_parser = Machine::parser())]
        machine: Option<&'static Machine>,
    },
    /// Link the whole public API for each architecture, and fail if it can panic or a hook uses floating point
    LinkCheck {
        /// Only for this machine's target
        #[arg(value_parser = Machine::parser())]
        machine: Option<&'static Machine>,
    },
    /// Boot Debian's Linux on the virtual PMUs of Arm, AMD and Intel, and check what it counts
    LinuxGuest(linux::Options),
    /// Run the host tests of unsafe code under Miri, with a nightly compiler
    Miri,
    /// Package the crates, and use them and a git URL from a folder outside the checkout
    PackageTest,
    /// Profile a workload under QEMU, and write its log and flame graph to target/profile/
    Profile {
        /// POWER, RISC-V and AArch64 sample by counter overflow, and the others by timer
        #[arg(value_parser = Machine::parser())]
        machine: &'static Machine,
    },
    /// Fail if a public call can need more stack than its limit
    StackCheck {
        /// Only for this machine's target
        #[arg(value_parser = Machine::parser())]
        machine: Option<&'static Machine>,
    },
    /// Run one machine's tests under QEMU
    Qemu(suite::Options),
    /// Write the self-test as a UEFI application for any PC, in target/selftest/, and run it under KVM
    Selftest,
    /// Install QEMU and build `core` for every target, ahead of the other chores
    Setup,
    /// Write the event tables in src/ from the facts in data/
    Tables {
        /// Write nothing, and fail if a table is stale
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    match chore {
        Chore::Demo { machine } => demo::run(&machine),
        Chore::Test(options) => steps::run(steps::Chore::Test, &options),
        Chore::Check(options) => steps::run(steps::Chore::Check, &options),
        Chore::Bench(options) => bench::run(&options),
        Chore::Capi(options) => capi::run(&options),
        Chore::Doc => docs::run(),
        Chore::Lint { machine } => machine.map_or_else(lint::run, |it| lint::cross(it.target)),
        Chore::LinkCheck { machine } => link_check::run(&targets(machine)),
        Chore::StackCheck { machine } => code::stack_check(&targets(machine)),
        Chore::LinuxGuest(options) => linux::run(&options),
        Chore::Miri => miri::run(),
        Chore::PackageTest => package_test::run(),
        Chore::Profile { machine } => profile::run(machine),
        Chore::Qemu(options) => suite::run(&options),
        Chore::Selftest => selftest::run(),
        Chore::Setup => steps::set_up(),
        Chore::Tables { check } => tables::run(check),
    }
}

/// The machine's target, or else one of each architecture.
fn targets(machine: Option<&Machine>) -> Vec<Target> {
    machine.map_or_else(architectures::counting_targets, |it| vec![it.target])
}
