//! Calls of an ordinary compiled function.

use core::hint::black_box;

use barepmu::{Counts, Error, Plan, Pmu};
use rig::println;

const CALLS: u64 = 1000;

/// The FNV-1a hash.
#[inline(never)]
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[inline(never)]
fn count(pmu: Pmu, plan: &Plan, calls: u64) -> Result<Counts, Error> {
    let work = || (0..calls).for_each(|_| _ = black_box(hash(black_box("Hello, world!"))));
    Ok(pmu.measure(plan, work)?.1)
}

pub fn show(pmu: Pmu, plan: &Plan) -> Result<(), Error> {
    let mut instructions = [0; 3];
    for (total, calls) in instructions.iter_mut().zip([1, 2, 1 + CALLS]) {
        let counts = count(pmu, plan, black_box(calls))?;
        let plural = if calls == 1 { "" } else { "s" };
        println!("\n{calls} call{plural} of hash(\"Hello, world!\"):\n\n{counts}");
        *total = counts.value(1).unwrap_or(0);
    }

    let [one, two, many] = instructions;
    let (each, extra) = (two - one, many - one);
    println!("\nOne more call counted {each} instructions, and {CALLS} more counted {extra}.");
    assert!(each > 0 && extra == CALLS * each);
    Ok(())
}
