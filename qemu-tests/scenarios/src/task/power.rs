//! Tasks on QEMU's own POWER counters.

use barepmu::Options;
use rig::{cpu, scenarios};

use super::real::{Calibration, SLICE_NANOSECONDS};
use super::scheduler::{self, WORKERS};
use crate::support::{plan, with_pmu};

scenarios![tasks_move_between_two_cpus: "counters smp"];

/// Each begins with the instructions, which the three count on different PMCs.
const REQUESTS: [&str; 3] = ["instructions", "r0x20002,cycles", "r0x500fa,r0x600f4"];

fn tasks_move_between_two_cpus() {
    let calibration = with_pmu(Options::new(), |pmu| {
        Calibration::new(REQUESTS.map(|request| plan(pmu, request)))
    });
    calibration.submit(|worker| worker.moves() >= 100);
    cpu::on_both(|| with_pmu(Options::new(), |_| scheduler::serve(SLICE_NANOSECONDS)));
    assert!(WORKERS.iter().all(|worker| worker.moves() >= 100));
    calibration.assert_exact();
}
