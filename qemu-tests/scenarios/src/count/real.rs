//! Counting on the counters of QEMU's that really count: POWER's, RISC-V's and Arm's.

use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::{known_loop, println, scenarios};

use crate::support::{edge_limit, exact, plan, with_pmu};

scenarios![
    model_is_detected: "model",
    loops_are_exact: "counters icount",
    reads_follow_a_running_counter: "counters icount",
];

fn model_is_detected() {
    let id = with_pmu(Options::new(), |pmu| pmu.model().id());
    assert_eq!(Some(id), rig::argument("model"));
}

/// What two events count beyond the instructions of a loop.
#[inline(never)]
pub fn excess(pmu: Pmu, plan: &Plan, iterations: usize) -> [u64; 2] {
    let iterations = black_box(iterations);
    let ((), counts) = pmu.measure(plan, || known_loop::<5>(iterations)).unwrap();
    exact(&counts).map(|count| count.wrapping_sub(5 * iterations as u64))
}

pub fn assert_exact(request: &str) {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, request);
        let [short, medium, long] = [10, 12_345, 2_000_000].map(|it| excess(pmu, &plan, it));
        println!("{request}: the loop plus {short:?}");
        assert_eq!([medium, long], [short; 2]);
        assert!(short.iter().all(|&excess| excess <= edge_limit()));
    });
}

fn loops_are_exact() {
    assert_exact("cycles,instructions");
}

fn reads_follow_a_running_counter() {
    #[inline(never)]
    fn step(reader: &barepmu::Reader, iterations: usize) -> u64 {
        let before = reader.read().unwrap();
        known_loop::<8>(iterations);
        reader.read().unwrap() - before
    }

    with_pmu(Options::new(), |pmu| {
        pmu.start(&plan(pmu, "cycles")).unwrap();
        let cycles = pmu.reader(0).unwrap();
        let [short, long] = black_box([1, 1001]).map(|it| step(&cycles, it));
        assert_eq!(long - short, 8000);
        pmu.reset().unwrap();
        let [since_reset] = exact(&pmu.stop().unwrap());
        assert!((1..8000).contains(&since_reset), "{since_reset} cycles");
    });
}
