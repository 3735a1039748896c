//! Counting on QEMU's own Arm counters, at whichever level the run starts.

use core::arch::asm;
use core::hint::black_box;

use barepmu::{Error, Options, Pmu};
use rig::machine::level;
use rig::{known_loop, println, scenarios};

use super::exact::by_mode;
use super::real::assert_exact;
use crate::support::{assert_says, edge_limit, exact, plan, this_cpu, with_pmu};

scenarios![
    ipc_of_real_code_is_one: "counters icount",
    every_event_counter_is_exact: "counters icount",
    filters_part_user_and_kernel: "counters icount !el3 !raspi3",
    filters_know_the_kernels_level: "counters icount",
    undeclared_events_are_refused: "counters icount",
    ticks_follow_the_clock: "icount",
    missing_pmu_is_an_error: "dead",
];

/// Under `-icount shift=0` every instruction takes one cycle.
fn ipc_of_real_code_is_one() {
    with_pmu(Options::new(), |pmu| {
        let work = || (0..100_000u64).fold(1u64, |hash, it| black_box(hash.rotate_left(5) ^ it));
        let (_, counts) = pmu.measure(&plan(pmu, "ipc"), work).unwrap();
        assert_says(counts, " 1.00  ipc ");
        let ipc = counts.metric("ipc").unwrap().value.unwrap();
        assert!(ipc.millionths().abs_diff(1_000_000) < 100, "{counts}");
    });
}

fn every_event_counter_is_exact() {
    assert_exact("r0x8,r0x11");
    with_pmu(Options::new(), |pmu| {
        let full = plan(
            pmu,
            "cycles,cycles,cycles,cycles,instructions,instructions,instructions",
        );
        let ((), counts) = pmu.measure(&full, || known_loop::<5>(1000)).unwrap();
        let counts = exact::<7>(&counts);
        assert_eq!(counts, [counts[0]; 7]);
        assert!((5000..=5000 + edge_limit()).contains(&counts[0]));
    });
}

fn filters_part_user_and_kernel() {
    let request = match level() {
        2 => "cycles:u,instructions:u,instructions:h,instructions",
        _ => "cycles:u,instructions:u,instructions:k,instructions",
    };
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, request);
        let loops = black_box([[1, 1], [2001, 1], [1, 7001]]);
        let [[_, user, kernel, _], ..] = loops.map(|it| by_mode(pmu, &plan, it));
        println!("the way in and out counts {} and {}", user - 5, kernel - 3);
        assert!(user < 20);
        for (loops, [more_user, more_kernel]) in
            loops.into_iter().zip([[0, 0], [10_000, 0], [0, 21_000]])
        {
            let (user, kernel) = (user + more_user, kernel + more_kernel);
            assert_eq!(
                by_mode(pmu, &plan, loops),
                [user, user, kernel, user + kernel]
            );
        }
    });
}

fn filters_know_the_kernels_level() {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(
            pmu,
            "instructions,instructions:u,instructions:k,instructions:h",
        );
        let ((), counts) = pmu.measure(&plan, || known_loop::<5>(1000)).unwrap();
        let [all, levels @ ..] = exact::<4>(&counts);
        assert!(all >= 5000);
        assert_eq!(
            levels,
            if level() == 2 {
                [0, 0, all]
            } else {
                [0, all, 0]
            }
        );
    });
}

fn undeclared_events_are_refused() {
    with_pmu(Options::new(), |pmu| {
        let error = pmu.model().plan("L1D_CACHE_REFILL").unwrap_err();
        println!("{error}");
        assert_says(error, "L1D_CACHE_REFILL");
    });
}

fn ticks_follow_the_clock() {
    let rate: u64;
    // SAFETY: it only reads.
    unsafe { asm!("mrs {}, cntfrq_el0", out(reg) rate, options(nostack)) };
    // A million instructions are a millisecond.
    let ticks = super::ticks_over(200_000) - super::ticks_over(100_000);
    assert!(ticks.abs_diff(rate / 1000) <= 1, "{ticks} ticks");
}

fn missing_pmu_is_an_error() {
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let error = unsafe { Pmu::claim(this_cpu()) }.unwrap_err();
    println!("{error}");
    assert!(matches!(error, Error::DeadCounters { .. }), "{error:?}");
    assert_says(error, "pmu=off");
}
