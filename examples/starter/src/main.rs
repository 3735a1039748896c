//! A kernel that counts a loop with barepmu. Nothing in this file depends on the machine.

#![no_std]
#![no_main]

#[cfg_attr(target_arch = "aarch64", path = "machine/aarch64.rs")]
#[cfg_attr(target_arch = "powerpc64", path = "machine/powerpc64.rs")]
#[cfg_attr(target_arch = "riscv64", path = "machine/riscv64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "machine/x86_64.rs")]
mod machine;
#[cfg(feature = "profile")]
mod profile;

use core::fmt::{self, Write};
use core::panic::PanicInfo;

use barepmu::{Error, PerCpu, Pmu};
// barepmu needs a critical section. This one masks interrupts; drop it if you have your own.
use barepmu_critical_section as _;

macro_rules! println {
    ($($arguments:tt)*) => {{
        let _ = writeln!(Console, $($arguments)*);
    }};
}

/// All of one CPU's counting state. A kernel with several CPUs has one for each.
static CPU: PerCpu = PerCpu::new();

fn count() -> Result<(), Error> {
    // SAFETY: this is the only CPU, it is in privileged mode, and nothing else uses its counters.
    let pmu = match unsafe { Pmu::claim(&CPU) } {
        Ok(pmu) => {
            println!("Counting on {}.", pmu.model());
            pmu
        }
        Err(error) => {
            println!("Measuring clock ticks instead of events: {error}");
            // SAFETY: as above.
            unsafe { Pmu::ticks(&CPU) }?
        }
    };

    #[cfg(feature = "selftest")]
    if !pmu.self_test(&mut Console).is_ok_and(|it| it.failed == 0) {
        machine::exit(false);
    }

    let plan = pmu.model().plan("cycles,instructions")?;
    for length in [1_000_000, 2_000_000] {
        // Put your own work in this closure.
        let ((), counts) = pmu.measure(&plan, || machine::spin(length))?;
        println!("\nA loop of length {length}:\n{counts}");
    }
    Ok(())
}

/// The boot code calls this, with a stack and with interrupts off.
extern "C" fn main() -> ! {
    #[cfg(feature = "profile")]
    if profile::run().is_err() {
        machine::exit(false);
    }
    let result = count();
    if let Err(error) = &result {
        println!("error: {error}");
    }
    machine::exit(result.is_ok())
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    println!("{info}");
    machine::exit(false)
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(machine::put);
        Ok(())
    }
}
