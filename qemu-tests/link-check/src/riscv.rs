//! What only RISC-V has.

use barepmu::riscv::{Riscv, Route, catalogs};
use barepmu::{Error, Model, Options, PerCpu, Plan, PlanError};
use link_check::{calls, keep, sink};

keep![detect];

fn detect(mvendorid: u64, marchid: u64, mimpid: u64, sbi_pmu: bool) {
    sink(Model::<Riscv>::from_hart_ids(
        mvendorid, marchid, mimpid, sbi_pmu,
    ));
}

calls! {
    route(options: Options, route: Route) -> Options = options.route(route);
    delegate(cpu: &PerCpu) -> Result<(), Error> =
        // SAFETY: it never runs.
        unsafe { cpu.delegate() };
    delegate_with(cpu: &PerCpu, request: &str) -> Result<(), Error> =
        // SAFETY: it never runs.
        unsafe { cpu.delegate_with(request) };
    catalog(model: &Model, request: &str) -> Result<Plan, PlanError> =
        model.plan_with(catalogs::u74(), request);
}
