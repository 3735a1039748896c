//! What only AMD has.

use barepmu::amd::{self, Delivery, Feature, Ibs, IbsError, IbsSample, LocalApic};
use barepmu::{Model, PerCpu, Pmu};
use link_check::{keep, show, sink};

keep![features, raw_events, route, ibs];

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

fn ibs(pmu: Pmu, cpu: &PerCpu, ibs: Ibs, each: fn(&IbsSample), error: IbsError) {
    sink((pmu.start_ibs(ibs), pmu.stop_ibs()));
    // SAFETY: it never runs.
    sink(unsafe { cpu.ibs(each) });
    show(error);
}
