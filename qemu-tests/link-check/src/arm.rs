//! What only Arm has.

use barepmu::arm::{InterruptLine, catalogs};
use barepmu::{Model, Options, Plan, PlanError};
use link_check::{calls, keep, sink};

keep![wire, use_line];

fn wire(base: *mut u8, intid: u32, core: usize) {
    // SAFETY: it never runs.
    sink(unsafe {
        [
            InterruptLine::gic_v2(base, intid),
            InterruptLine::gic_v3(base, intid),
            InterruptLine::pi3(base, core),
            InterruptLine::pi4_or_5(base, core),
        ]
    });
}

fn use_line(line: &InterruptLine) {
    line.enable();
    line.disable();
    sink((line.intid(), line.is_pending()));
}

calls! {
    forbid(options: Options) -> Options = options.forbid_instruction_counter();
    detect(midr: u32) -> Option<Model> = Model::from_id_register(midr);
    catalog(model: &Model, request: &str) -> Result<Plan, PlanError> =
        model.plan_with(catalogs::cortex_a53(), request);
}
