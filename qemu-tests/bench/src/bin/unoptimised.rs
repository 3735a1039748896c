//! What counting costs a kernel that is built without optimisation.

#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use bench::{region, with_pmu};
use rig::println;

rig::main!(main);

fn main() {
    with_pmu(Options::new(), |pmu| {
        println!("debug_region {}", region(pmu));
        let plan = plan(pmu);
        println!("debug_plan_stack_bytes {}", depth(&|| _ = self::plan(pmu)));
        println!("debug_count_stack_bytes {}", depth(&|| count(pmu, &plan)));
    });
    let claim = || with_pmu(Options::new(), |_| ());
    println!("debug_claim_stack_bytes {}", depth(&claim));
}

fn plan(pmu: Pmu) -> Plan {
    pmu.model().plan("cycles,instructions").expect("a plan")
}

fn count(pmu: Pmu, plan: &Plan) {
    let ((), counts) = pmu.measure(plan, || ()).expect("counts");
    write!(Nowhere, "{counts}").expect("nothing fails");
}

struct Nowhere;

impl Write for Nowhere {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

/// The bytes of stack that `work` takes: the free stack is painted, and searched afterwards.
#[inline(never)]
fn depth(work: &dyn Fn()) -> usize {
    const PAINT: usize = 0x5aa5_c33c;
    /// Room for the calls of the loop that paints.
    const SPARED: usize = 1024;

    let top = (&raw const work).addr();
    let free = (rig::boot_stack().start..top - SPARED).step_by(size_of::<usize>());
    let mut words = free.map(core::ptr::with_exposed_provenance_mut::<usize>);
    for word in words.clone() {
        // SAFETY: it is a word of the stack, below every live frame.
        unsafe { word.write_volatile(PAINT) };
    }
    work();
    // SAFETY: as above.
    let lowest = words.find(|word| unsafe { word.read_volatile() } != PAINT);
    top - lowest.expect("more than is spared").addr()
}
