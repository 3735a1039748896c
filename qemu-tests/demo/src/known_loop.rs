//! A loop without calls, which is all that QEMU's POWER counts exactly.

use barepmu::{Error, Plan, Pmu};
use rig::{known_loop, println};

const LENGTH: usize = 4;
const ITERATIONS: usize = 250_000;

pub fn show(pmu: Pmu, plan: &Plan) -> Result<(), Error> {
    let mut instructions = [0; 2];
    for (total, iterations) in instructions.iter_mut().zip([ITERATIONS, 2 * ITERATIONS]) {
        let ((), counts) = pmu.measure(plan, || known_loop::<LENGTH>(iterations))?;
        println!("\nA loop of {LENGTH} instructions, {iterations} times:\n\n{counts}");
        *total = counts.value(1).unwrap_or(0);
    }

    let extra = instructions[1] - instructions[0];
    println!(
        "\nThe extra iterations counted {extra} instructions; the rest is the way in and out."
    );
    assert_eq!(extra, (LENGTH * ITERATIONS) as u64);
    Ok(())
}
