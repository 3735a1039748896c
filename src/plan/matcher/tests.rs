extern crate std;

use std::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const ALL: CounterSet = CounterSet::span(0, COUNTER_NUMBERS);

const fn single(legal: u32) -> Demand {
    Demand {
        legal: CounterSet(legal),
        pair: false,
    }
}

/// The counters that `demand` takes if it may sit on `counter`.
fn footprint(demand: Demand, counter: usize, free: CounterSet) -> Option<CounterSet> {
    let taken = CounterSet::span(counter, 1 + usize::from(demand.pair));
    let aligned = !demand.pair || EVEN.contains(counter);
    (demand.legal.contains(counter) && aligned && (taken - free).is_empty()).then_some(taken)
}

fn brute_force(demands: &[Demand], free: CounterSet) -> bool {
    demands.split_first().is_none_or(|(&first, rest)| {
        free.iter()
            .filter_map(|counter| footprint(first, counter, free))
            .any(|taken| brute_force(rest, free - taken))
    })
}

fn any_demand() -> impl Strategy<Value = Demand> {
    let legal = prop_oneof![0..256u32, (0..256u32, 0..256u32).prop_map(|(a, b)| a & b)];
    (legal, prop::bool::weighted(0.15)).prop_map(|(legal, pair)| Demand {
        legal: CounterSet(legal),
        pair,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if cfg!(miri) { 8 } else { 10_000 },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_brute_force(
        demands in prop::collection::vec(any_demand(), 0..9),
        free in prop_oneof![Just(255), 0..256u32].prop_map(CounterSet),
        // The eight counters lie anywhere among the 32, and can wrap around.
        offset in 0..32u32,
    ) {
        let moved = |set: CounterSet| CounterSet(set.0.rotate_left(offset));
        let free = moved(free);
        let demands = demands.into_iter().map(|it| Demand { legal: moved(it.legal), ..it });
        let demands: Vec<Demand> = demands.collect();
        match assign(&demands, free) {
            Ok(counters) => {
                let left = demands.iter().zip(counters).try_fold(free, |free, (&demand, counter)| {
                    Some(free - footprint(demand, counter.into(), free)?)
                });
                prop_assert!(left.is_some(), "{:?} is not legal", counters);
            }
            Err(clash) => {
                let clashing: Vec<Demand> = clash.0.iter().map(|at| demands[at]).collect();
                prop_assert!(!brute_force(&clashing, free));
                for left_out in 0..clashing.len() {
                    let mut others = clashing.clone();
                    others.remove(left_out);
                    prop_assert!(brute_force(&others, free), "the clash is not minimal");
                }
            }
        }
    }
}

#[test]
fn the_last_event_can_move_every_other() {
    let mut demands: Vec<Demand> = (0..MAX_EVENTS - 1).map(|n| single(0b11 << n)).collect();
    demands.push(single(1));
    let expected = core::array::from_fn(|n| ((n + 1) % MAX_EVENTS) as u8);
    assert_eq!(assign(&demands, ALL), Ok(expected));
}

#[test]
fn events_move_among_the_highest_counters() {
    let demands = [
        single(0b11 << 30),
        single(1 << 30 | 1 << 18),
        single(1 << 18),
    ];
    assert_eq!(assign(&demands, ALL).unwrap()[..3], [31, 30, 18]);
}

#[test]
fn a_pair_can_take_the_last_two_counters() {
    let pair = Demand {
        legal: ALL,
        pair: true,
    };
    let odd_ones = (0..15).map(|n| single(2 << (2 * n)));
    let demands: Vec<Demand> = [pair].into_iter().chain(odd_ones).collect();
    assert_eq!(assign(&demands, ALL).unwrap()[0], 30);
    assert!(assign(&demands, ALL - CounterSet::only(31)).is_err());
}

#[test]
fn a_clash_leaves_bystanders_out() {
    let demands = [
        single(0b1111),
        single(1),
        single(0b110),
        single(1),
        single(1),
    ];
    let clash = assign(&demands, ALL).unwrap_err();
    assert!(clash.0.iter().eq([1, 3]));
}

#[test]
fn more_demands_than_counters_clash() {
    let clash = assign(&[single(u32::MAX); 100], CounterSet(u32::MAX)).unwrap_err();
    assert!(clash.0.iter().eq(0..=MAX_EVENTS));
}
