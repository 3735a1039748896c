//! What only AMD has.

use barepmu::amd::{self, Delivery, Feature, Ibs, IbsError, IbsSample, LocalApic};
use barepmu::{Model, Plan, PlanError, Pmu};
use link_check::{calls, keep, show, sink};

keep![features, raw_events, route, ibs, ibs_settings, ibs_records];

fn features(model: Model, feature: Feature) {
    sink((model.has(feature), model.without(feature)));
}

fn raw_events(code: u16, mask: u8) {
    sink(amd::core_event(code, mask));
    sink(amd::northbridge_event(code, mask));
    sink(amd::cache_event(code, mask));
}

fn route(pmu: Pmu, apic: LocalApic, delivery: Delivery) {
    sink(pmu.route_overflow(apic, delivery));
    sink(pmu.route_ibs(apic, delivery));
}

fn ibs(pmu: Pmu, ibs: Ibs, error: IbsError) {
    sink((pmu.start_ibs(ibs), pmu.stop_ibs()));
    show(error);
}

fn ibs_settings(plan: &Plan, period: u32) {
    sink([Ibs::fetches(period), Ibs::cycles(period), Ibs::ops(period)]);
    Ibs::in_plan(plan, period).for_each(|ibs| sink(ibs.randomized().l3_misses_only()));
}

fn ibs_records(sample: &IbsSample) {
    sink((sample.address(), sample.data_address(), sample.period()));
    match sample {
        IbsSample::Fetch(fetch) => sink((fetch.data.latency(), fetch.data.l3_miss())),
        IbsSample::Op(op) => sink((op.data.tag_to_retire(), op.memory.width())),
        _ => {}
    }
}

calls! {
    catalog(model: &Model, request: &str) -> Result<Plan, PlanError> =
        model.plan_with(amd::catalogs::zen3(), request);
}
