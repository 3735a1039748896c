//! Placing events on counters.

use barepmu::amd::{self, Amd, Feature};
use barepmu::{Model, PlanErrorKind};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::counter_of;

/// A raw event, and each set of counters that it can have, as bits.
type Choices = (&'static str, &'static [u32]);

const ANY: &[u32] = &[1, 2, 4, 8, 16, 32];
const FAMILY_15H: &[Choices] = &[
    ("r00c0", ANY),
    ("r00db", ANY),
    ("r0076", &[1, 2, 4]),
    ("r0043", &[1, 2, 4]),
    ("r0131", &[1, 2, 4]),
    ("r0f00", &[8, 16, 32]),
    ("r0104", &[8, 16, 32]),
    ("r1000000c0", &[8, 16, 32]),
    ("r1100", &[8]),
    ("r0304", &[8]),
    ("r0003", &[8]),
    ("r002e", &[1, 8]),
    ("r008f", &[1]),
    ("r01e0", &[1 << 6, 1 << 7, 1 << 8, 1 << 9]),
];
const ZEN: &[Choices] = &[
    ("r00c0", ANY),
    ("r0076", ANY),
    ("rff03", &[0b11, 0b1100, 0b11_0000]),
    ("IBSOP_EVENT:CYCLES", &[1 << 17]),
];

fn fits(events: &[Choices], free: u32) -> bool {
    let [(_, choices), rest @ ..] = events else {
        return true;
    };
    choices
        .iter()
        .any(|&taken| taken & free == taken && fits(rest, free & !taken))
}

fn models_and_events() -> impl Strategy<Value = (Model<Amd>, Vec<Choices>)> {
    let four = |model: Model<Amd>| model.without(Feature::SixCounters);
    let cases = vec![
        (amd::FAM15H, FAMILY_15H),
        (amd::FAM15H, FAMILY_15H),
        (four(amd::FAM15H), FAMILY_15H),
        (amd::ZEN3, ZEN),
        (four(amd::ZEN5), ZEN),
    ];
    select(cases)
        .prop_flat_map(|(model, pool)| (Just(model), prop::collection::vec(select(pool), 1..8)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if cfg!(miri) { 8 } else { 5000 },
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_scheduler_equals_brute_force(
        (model, events) in models_and_events(),
        busy in prop::collection::vec(0..10usize, 0..3),
    ) {
        let model = busy.into_iter().fold(model, Model::with_busy);
        let usable = model.counters().filter(|counter| !model.is_busy(counter.number));
        let mut free: u32 = usable.map(|counter| 1 << counter.number).sum();
        let names: Vec<_> = events.iter().map(|event| event.0).collect();
        let planned = model.plan(&names.join(","));
        prop_assert_eq!(planned.is_ok(), fits(&events, free));
        let Ok(plan) = planned else { return Ok(()) };
        for (position, (_, choices)) in events.iter().enumerate() {
            let taken: u32 = plan.placements(position).map(|it| 1 << it.counter.number).sum();
            prop_assert!(choices.contains(&taken) && taken & free == taken);
            free &= !taken;
        }
    }
}

#[test]
fn what_a_greedy_scheduler_refuses_fits_in_every_order() {
    let events = ["r002e", "r0043", "r0045", "r0046"];
    let orders = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    let orders: Vec<_> = orders
        .filter(|order| (0..4).all(|n| order.contains(&n)))
        .collect();
    assert_eq!(orders.len(), 24);
    for order in orders {
        let plan = amd::FAM15H
            .plan(&order.map(|n| events[n]).join(","))
            .unwrap();
        assert_eq!(
            counter_of(&plan, order.iter().position(|&n| n == 0).unwrap()),
            3
        );
    }
}

#[test]
fn errors_name_the_unit_or_the_events_that_clash() {
    let error = amd::FAM15H
        .plan("r01e0,r01e0,r01e0,r01e0,r01e0")
        .unwrap_err();
    assert_eq!(error.kind(), PlanErrorKind::TooMany);
    assert!(
        error
            .to_string()
            .contains("northbridge counters: 5 needed, 4 free"),
        "{error}"
    );
    let error = amd::FAM15H
        .plan("cycles,r0003,instructions,r1100")
        .unwrap_err();
    assert_eq!(error.kind(), PlanErrorKind::Conflict);
    assert_eq!((error.event(), error.other_event()), (Some(1), Some(3)));
}
