//! What a reader of the report must know of the library and the CPU.

use core::fmt;

use super::report::Report;
use crate::count::Pmu;
use crate::hal::{Driver, Registers};

#[inline(never)]
pub fn print<R: Registers>(pmu: &Pmu<'_, R>, report: &mut Report<'_>) {
    let (version, bits) = (env!("CARGO_PKG_VERSION"), usize::BITS);
    let build = if cfg!(debug_assertions) {
        "debug"
    } else {
        "release"
    };
    report.print(format_args!(
        "barepmu {version} self-test, in a {bits}-bit {build} build\n"
    ));

    let model = pmu.model();
    let (id, revision, features) = (model.id(), model.revision(), model.identity.features);
    report.begin("model");
    report.print(format_args!(
        "{model} ({id}), revision {revision:#x}, features {features:#x}"
    ));
    if pmu.cpu().driver().kernel_is_hypervisor() {
        report.print(format_args!(", at the top privilege level"));
    }

    report.print(format_args!("\n"));
    report.begin("counter widths");
    report.end("", format_args!("{}", fmt::from_fn(|f| widths(pmu, f))));

    report.begin("clock rate");
    match pmu.ticks_per_second() {
        Some(rate) => report.print(format_args!("{rate} ticks a second\n\n")),
        None => report.print(format_args!("not told by the CPU\n\n")),
    }
}

/// Writes such as `0 1 2(busy): 32 bits; cycle: 64 bits`.
fn widths<R: Registers>(pmu: &Pmu<'_, R>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (model, mut last) = (pmu.model(), None);
    for counter in model.counters() {
        match last.replace(counter.width) {
            Some(width) if width == counter.width => f.write_str(" ")?,
            Some(width) => write!(f, ": {width} bits; ")?,
            None => {}
        }
        f.write_str(counter.name)?;
        if model.is_busy(counter.number) {
            f.write_str("(busy)")?;
        }
    }
    match last {
        Some(width) => write!(f, ": {width} bits"),
        None => f.write_str("none"),
    }
}
