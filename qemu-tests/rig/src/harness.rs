//! Lists and runs scenarios as the host asks, which is `crates/xtask/src/suite/protocol.rs`.

use core::{fmt, slice};

use crate::{argument, exit, offers, println, privileged, quiesce};

/// A test, as [`scenarios!`](crate::scenarios) registers it.
pub struct Scenario {
    pub path: &'static str,
    pub needs: &'static str,
    pub body: fn(),
}

/// Registers functions as tests, each with the words that a run must offer to take it:
/// `scenarios![anywhere, exact: "counters icount", in_a_partition: "counters !hv"]`.
///
/// A test passes by returning and fails by panicking. Its area is its top module.
#[macro_export]
macro_rules! scenarios {
    ($($body:ident $(: $needs:literal)?),+ $(,)?) => {$(
        const _: () = {
            #[used]
            #[unsafe(link_section = ".scenarios")]
            static SCENARIO: $crate::harness::Scenario = $crate::harness::Scenario {
                path: concat!(module_path!(), "::", stringify!($body)),
                needs: concat!($($needs)?),
                body: $body,
            };
        };
    )+};
}

/// The entry of a kernel of scenarios.
pub fn run() {
    if offers("list") {
        for Scenario { path, needs, .. } in registered() {
            println!("@rig scenario {path} {needs}");
        }
        return println!("@rig listed");
    }
    let wanted = argument("run").expect("boot this kernel with `cargo xtask qemu`");
    for index in wanted.split(',') {
        let index: usize = index.parse().expect("a scenario's number");
        (registered()[index].body)();
        quiesce();
        println!("\n@rig ok");
    }
}

/// Ends the running scenario as ignored. The host boots again for the rest.
pub fn ignore(reason: impl fmt::Display) -> ! {
    privileged(|| {
        quiesce();
        println!("\n@rig ignored {reason}");
        exit(true)
    })
}

fn registered() -> &'static [Scenario] {
    unsafe extern "Rust" {
        static __scenarios_start: Scenario;
        static __scenarios_end: Scenario;
    }
    let (start, end) = (&raw const __scenarios_start, &raw const __scenarios_end);
    let count = (end.addr() - start.addr()) / size_of::<Scenario>();
    // SAFETY: the linker script puts the statics of `scenarios!`, and no others, between the two.
    unsafe { slice::from_raw_parts(start, count) }
}
