//! Long counts on QEMU's own RISC-V counters, and harts that cannot interrupt.

use barepmu::{Error, Options};
use rig::{println, scenarios};

use super::real::run;
use crate::support::{assert_says, plan, with_pmu};

scenarios![
    past_32_bits: "model=qemu-virt counters icount !gaps",
    period_is_refused: "counters icount !periods",
];

fn past_32_bits() {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "cycles,instructions");
        let [short, long] = [1024, (1 << 32) + 1024].map(|length| run::<2>(pmu, &plan, length));
        assert_eq!((long.excess, long.interrupts), (short.excess, 0));
    });
}

fn period_is_refused() {
    with_pmu(Options::new(), |pmu| {
        let periodic = plan(pmu, "cycles").with_period(0, 10_000);
        let started = periodic.map_err(Error::from).and_then(|it| pmu.start(&it));
        let error = started.unwrap_err();
        println!("{error}");
        assert_says(error, "interrupt");
    });
}
