//! Regions and benchmarks, on counters that really count.

use barepmu::{Options, Region};
use rig::{known_loop, println, scenarios};

use crate::support::{exact, plan, this_cpu, with_pmu};

scenarios![
    entries_add_their_loops_and_a_constant: "counters icount",
    benchmark_subtracts_the_library: "counters icount",
];

#[inline(never)]
fn visit(region: &Region, iterations: usize) {
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let _inside = unsafe { region.enter(this_cpu()) };
    known_loop::<4>(iterations);
}

fn entries_add_their_loops_and_a_constant() {
    with_pmu(Options::new(), |pmu| {
        let (plan, once, thrice) = (plan(pmu, "cycles"), Region::new(), Region::new());
        pmu.start(&plan).unwrap();
        visit(&once, 10);
        for iterations in [100, 2000, 30_000] {
            visit(&thrice, iterations);
            known_loop::<4>(5000);
        }
        let [[once], [sum]] = [&once, &thrice].map(|it| exact(&it.counts(&plan).unwrap()));
        println!("each entry adds {}", once - 40);
        assert_eq!((thrice.entries(), sum), (3, 4 * 32_100 + 3 * (once - 40)));
    });
}

fn benchmark_subtracts_the_library() {
    with_pmu(Options::new(), |pmu| {
        let (plan, mut scratch) = (plan(pmu, "cycles"), [0; 6]);
        let empty = pmu
            .benchmark(&plan, 5, &mut scratch, || ())
            .unwrap()
            .get(0)
            .unwrap();
        assert!(empty.overhead > 0 && empty.max == 0, "{empty:?}");

        let mut lengths = [300, 100, 9000, 200, 400].into_iter();
        let work = || known_loop::<4>(lengths.next().unwrap_or(1));
        let spread = pmu
            .benchmark(&plan, 5, &mut scratch, work)
            .unwrap()
            .get(0)
            .unwrap();
        assert_eq!(
            [spread.median, spread.max].map(|it| it - spread.min),
            [800, 35_600]
        );
    });
}
