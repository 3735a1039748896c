//! RISC-V's routes, chosen wrongly. The rig fails a scenario at any fault that reaches it.

use barepmu::riscv::Route;
use barepmu::{Error, Options, Pmu};
use rig::{println, scenarios};

use crate::support::{assert_says, this_cpu, with_pmu};

scenarios![
    supervisor_routes_are_refused_in_machine_mode: "machine counters",
    machine_route_is_refused_in_supervisor_mode: "!machine icount",
    sbi_is_refused_without_firmware: "no_sbi icount",
    nothing_counts_until_it_is_delegated: "no_sbi !counters",
];

/// Why a claim fails. It must leave the state free.
fn refusal(options: Options) -> Error {
    // SAFETY: the kernel is privileged, and the state is this hart's own.
    let error = unsafe { Pmu::claim_with(this_cpu(), options) }.unwrap_err();
    println!("{error}");
    if rig::offers("counters") {
        with_pmu(Options::new(), |_| ());
    }
    error
}

fn assert_wrong_route(options: Options, right_route: &str) {
    let error = refusal(options);
    assert!(matches!(error, Error::WrongRoute { .. }), "{error:?}");
    assert_says(error, right_route);
}

fn supervisor_routes_are_refused_in_machine_mode() {
    for route in [Route::Sbi, Route::Delegated] {
        assert_wrong_route(Options::new().route(route), "Route::Machine");
    }
    if cfg!(target_arch = "riscv64") {
        assert_wrong_route(Options::new(), "Route::Machine");
    }
}

fn machine_route_is_refused_in_supervisor_mode() {
    assert_wrong_route(Options::new().route(Route::Machine), "S-mode");
}

fn sbi_is_refused_without_firmware() {
    assert_says(refusal(Options::new().route(Route::Sbi)), "delegate");
}

fn nothing_counts_until_it_is_delegated() {
    assert_says(refusal(rig::cpu::route(Options::new())), "delegate");
}
