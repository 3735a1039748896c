//! The kernel of `cargo xtask demo`.

#![no_std]
#![no_main]

use barepmu::{Error, PerCpu, Pmu};
use rig::{known_loop, println};

const LENGTH: usize = 4;
const ITERATIONS: usize = 250_000;

static CPU: PerCpu = PerCpu::new();

rig::main!(main);

fn main() {
    if let Err(error) = count() {
        println!("{error}");
        rig::exit(false);
    }
}

fn count() -> Result<(), Error> {
    // SAFETY: this is the only CPU, in privileged mode, and nothing else uses its counters.
    let pmu = unsafe { Pmu::claim(&CPU) }?;
    let plan = pmu.model().plan("cycles,instructions")?;
    println!("{}, emulated at one cycle an instruction.", pmu.model());

    let mut instructions = [0; 2];
    for (total, iterations) in instructions.iter_mut().zip([ITERATIONS, 2 * ITERATIONS]) {
        let ((), counts) = pmu.measure(&plan, || known_loop::<LENGTH>(iterations))?;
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
