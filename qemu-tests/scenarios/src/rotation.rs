//! More events than counters.

use barepmu::{Options, Pmu, Quality, Rotation};
use rig::{Interrupted, interrupts, known_loop, println, scenarios, timer};

use crate::support::{cycles_and, edge_limit, on_each_chip, this_cpu, with_pmu};

scenarios![trapped_turns: "trap"];
#[cfg(target_arch = "powerpc64")]
scenarios![
    twelve_events_put_cycles_within_two_percent: "model=power9 counters icount",
    rerunning_is_exact: "model=power9 counters icount",
];
#[cfg(exact_counters)]
scenarios![
    twelve_events_put_cycles_within_two_percent: "counters icount !model=sbi !standing",
    rerunning_is_exact: "counters icount !model=sbi !standing",
];

/// QEMU has few events here, and on RISC-V it counts each on two counters at most.
#[cfg(exact_counters)]
const TWELVE: &str = "{cycles,instructions},cycles,instructions,cycles,instructions,\
                      cycles,instructions,cycles,instructions,cycles,instructions";
#[cfg(target_arch = "powerpc64")]
const TWELVE: &str = "{cycles,instructions},branches,branch-misses,cache-references,cache-misses,\
                      l1d-store-misses,l1i-misses,dtlb-misses,itlb-misses,stalled-cycles,fp-ops";

static ROTATION: Rotation<8> = Rotation::new();

/// Gives the number of plans.
fn assign(pmu: Pmu, request: &str) -> u64 {
    let split = pmu.model().split(request).unwrap();
    ROTATION.assign(&split).unwrap();
    assert!(split.len() > 1);
    split.len() as u64
}

fn on_tick(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    unsafe { this_cpu().tick() };
}

fn twelve_events_put_cycles_within_two_percent() {
    const TRUTH: u64 = 128_000_000;
    with_pmu(Options::new(), |pmu| {
        assign(pmu, TWELVE);
        timer::start(1_000_000, on_tick);
        interrupts::enable();
        pmu.start_rotation(&ROTATION).unwrap();
        known_loop::<64>(TRUTH as usize / 64);
        pmu.stop_rotation().unwrap();
        timer::stop();
        println!("{ROTATION}");

        let is_scaled = |count: barepmu::Count| matches!(count.quality, Quality::Scaled { .. });
        assert_eq!(
            ROTATION.iter().filter(|&count| is_scaled(count)).count(),
            12
        );
        let cycles = ROTATION.get(0).unwrap();
        assert!(cycles.raw < TRUTH * 6 / 10);
        assert!(cycles.value().unwrap().abs_diff(TRUTH) < TRUTH / 50);
    });
}

fn rerunning_is_exact() {
    with_pmu(Options::new(), |pmu| {
        assign(pmu, TWELVE);
        let [short, long] = [1000, 3000].map(|iterations| {
            let iterations = core::hint::black_box(iterations);
            pmu.rerun(&ROTATION, || known_loop::<64>(iterations))
                .unwrap();
            assert!(ROTATION.iter().all(|count| count.quality == Quality::Exact));
            // Cycles, since QEMU's POWER drops the instructions of a loop that crosses a page.
            ROTATION.get(0).unwrap().raw
        });
        let edges = 0..=edge_limit().max(31);
        assert!(edges.contains(&short.wrapping_sub(64_000)), "{short}");
        assert_eq!(long - short, 128_000);
    });
}

fn trapped_turns() {
    const PAIRS: &str = "cycles,instructions,cycles,instructions,cycles,instructions,\
                         cycles,instructions,cycles,instructions";
    const SLICE: u64 = 5000;
    on_each_chip(Options::new(), |cpu| {
        let plans = assign(cpu.pmu, PAIRS);
        interrupts::disable();
        cpu.pmu.start_rotation(&ROTATION).unwrap();
        for _ in 0..3 * plans {
            cpu.retire(SLICE);
            // SAFETY: with interrupts off, on the CPU that owns the state.
            unsafe { this_cpu().tick() };
        }
        cpu.pmu.stop_rotation().unwrap();
        for (count, truth) in ROTATION.iter().zip(cycles_and(3 * SLICE).iter().cycle()) {
            // The clock need not be the simulator's, so the estimate is not checked here.
            assert_eq!(count.raw, *truth);
        }
    });
}
