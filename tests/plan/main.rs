//! Planning, through the public API: what holds for every family, and the rules of Arm, Intel, POWER and RISC-V.

mod aliases;
mod arm;
mod decode;
mod intel;
mod metrics;
mod power;
mod properties;
mod queries;
mod remarks;
mod requests;
mod riscv;
mod terms;

use barepmu::{Family, Plan};

/// The plan's labels, joined as in a request.
fn labels<F: Family>(plan: &Plan<F>) -> String {
    plan.events()
        .map(|label| label.to_string())
        .collect::<Vec<_>>()
        .join(",")
}

/// The names of each event's counters.
fn counters<F: Family>(plan: &Plan<F>) -> String {
    let of = |event| {
        plan.placements(event)
            .map(|it| it.counter.name)
            .collect::<Vec<_>>()
            .join("+")
    };
    (0..plan.events().count())
        .map(of)
        .collect::<Vec<_>>()
        .join(",")
}

fn values<F: Family>(plan: &Plan<F>) -> Vec<u64> {
    plan.registers().map(|register| register.value).collect()
}

/// Makes a test for each family from a generic function.
macro_rules! for_each_family {
    ([$($module:ident::$family:ident),*] $test:ident) => {
        mod $test {
            $(#[test]
            fn $module() {
                super::$test::<barepmu::$module::$family>();
            })*
        }
    };
    ($($test:ident),+ $(,)?) => {
        $(barepmu::with_families!(for_each_family! { $test });)+
    };
}
use for_each_family;
