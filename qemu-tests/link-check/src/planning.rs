//! Models, catalogs, requests and plans.

use core::hash::{Hash, Hasher};

use barepmu::{
    Catalog, Event, EventInfo, Levels, MetricInfo, Model, Plan, PlanError, Preset, Ratio, Register,
    Request, Shared, Split,
};
use link_check::{calls, drain, keep, show, sink};

keep![
    find_models,
    query_model,
    hash_model,
    query_event,
    query_presets,
    query_aliases,
    requests,
    query_plan,
    query_error,
    split,
    decode
];

fn find_models(id: &str, register: u32) {
    drain(<Model>::all());
    sink(<Model>::from_id(id));
    sink(<Model>::from_id_register(register));
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(vendor) = id.as_bytes().first_chunk() {
        sink(Model::from_cpuid(vendor, register, !register));
        sink(Model::from_signature(register, !register));
    }
}

fn query_model(model: Model, number: usize, shared: &Shared) {
    sink((model.id(), model.name(), model.revision(), model.catalog()));
    sink((model.counter(number), model.is_busy(number)));
    sink((model.with_busy(number), model.beside(shared)));
    drain(model.counters());
    drain(model.control_registers());
    drain(model.events());
    show(model);
}

/// A hasher that cannot panic, so that only the library's part is checked.
struct Discard;

impl Hasher for Discard {
    fn write(&mut self, bytes: &[u8]) {
        sink(bytes);
    }

    fn finish(&self) -> u64 {
        0
    }
}

fn hash_model(model: &Model) {
    model.hash(&mut Discard);
}

fn query_event(event: EventInfo, counter: usize) {
    sink(event.code_on(counter));
    sink((event.first_revision(), event.last_revision()));
    sink((event.name(), event.index(), event.code()));
    drain(event.counters());
    drain(event.masks());
    show(event.description());
}

fn query_presets(model: Model, preset: Preset, name: &str) {
    sink((Preset::from_name(name), preset.name(), preset.description()));
    drain(Preset::all());
    drain(preset.aliases());
    drain(model.presets());
    sink(model.caveat(preset));
    drain(
        model
            .formula(preset)
            .map(|it| (it.event(), it.label(), it.weight())),
    );
    show(preset);
}

fn query_aliases(model: &Model, metric: &MetricInfo, name: &str, ratio: Ratio) {
    for alias in model.aliases() {
        sink(alias.label());
        drain(alias.terms());
    }
    sink((metric.is(name), ratio.percent(), ratio.millionths()));
    show(ratio);
}

type Planned<T = Plan> = Result<T, PlanError>;

calls! {
    event(model: &Model, name: &str) -> Option<EventInfo> = model.event(name);
    event_at(model: &Model, index: usize) -> Option<EventInfo> = model.event_at(index);
    cycle_event(model: &Model) -> Option<EventInfo> = model.cycle_event();
    instruction_event(model: &Model) -> Option<EventInfo> = model.instruction_event();
    first_metric(model: &Model) -> Option<MetricInfo> = model.metrics().next();
    plan_text(model: &Model, request: Request) -> Planned = model.plan(request);
    plan_with(model: &Model, catalog: Catalog, text: &str) -> Planned =
        model.plan_with(catalog, text);
    plan_typed(model: &Model, events: &[Event]) -> Planned = model.plan_events(events);
    with_period(plan: Plan, event: usize, period: u64) -> Planned = plan.with_period(event, period);
    divide(model: &Model, text: &'static str) -> Planned<Split<'static>> = model.split(text);
    part(split: &Split, index: usize) -> Option<Plan> = split.plan(index);
    first_part(split: &Split) -> Option<Plan> = split.plans().next();
}

fn requests(text: &str, preset: Preset, code: u64, levels: Levels) {
    sink(Request::new(text).default_levels(levels));
    sink((Event::preset(preset), Event::raw(code).levels(levels)));
    show(levels);
}

fn query_plan(plan: &Plan, name: &str, event: usize) {
    sink((plan.model(), plan.position(name), plan.tick_interval()));
    plan.events().for_each(show);
    drain(plan.events().map(|label| label.is(name)));
    drain(plan.placements(event));
    drain(plan.registers());
    sink(plan.extra_register(event));
    show(plan);
}

fn query_error(error: &PlanError) {
    sink((error.event(), error.other_event(), error.splitting_helps()));
    show(error.kind());
    show(error);
}

fn split(split: &Split, index: usize) {
    sink(split.len());
    drain(split.positions(index));
    show(split);
}

fn decode(model: Model, registers: &[(Register, u64)], register: Register, value: u64) {
    sink(model.control_register(register));
    model.fields(register, value).for_each(show);
    let decoded = model.decode(registers.iter().copied());
    sink(decoded.selection(value as usize));
    for selection in decoded.selections() {
        sink(selection.counter());
        drain(selection.labels());
        show(selection.state());
        show(selection);
    }
    show(decoded);
}
