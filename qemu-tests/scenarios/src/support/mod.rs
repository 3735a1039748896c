//! What the areas share: each CPU's counting state, and a simulated PMU to trap into.

// Each file has the same items: `Chip`, `Sim`, `ALL` and `probing`.
#[cfg_attr(target_arch = "powerpc64", path = "power.rs")]
#[cfg_attr(any(target_arch = "mips", target_arch = "mips64"), path = "mips.rs")]
#[cfg_attr(any(target_arch = "x86", target_arch = "x86_64"), path = "amd.rs")]
#[cfg_attr(
    any(target_arch = "riscv32", target_arch = "riscv64"),
    path = "riscv.rs"
)]
#[cfg_attr(target_arch = "aarch64", path = "arm.rs")]
pub mod chips;

use barepmu::{Counts, Options, PerCpu, Plan, Pmu};
use barepmu_sim::{Simulator, Work};
use rig::{Emulator, privileged};

/// A simulated instruction takes this long, so that a mix-up of the two events shows.
pub const CYCLES_PER_INSTRUCTION: u64 = 2;

pub static CPUS: [PerCpu; rig::cpu::MAX] = [const { PerCpu::new() }; rig::cpu::MAX];

/// The state of the CPU that runs the caller.
#[inline(always)]
pub fn this_cpu() -> &'static PerCpu {
    &CPUS[rig::cpu::id()]
}

/// Claims this CPU's counters for the length of `test`.
pub fn with_pmu<T>(options: Options, test: impl FnOnce(Pmu<'static>) -> T) -> T {
    let options = rig::cpu::route(options);
    // SAFETY: the kernel is privileged, or trapped, and the state is this CPU's own.
    let pmu = chips::probing(|| unsafe { Pmu::claim_with(this_cpu(), options) });
    let pmu = pmu.unwrap_or_else(|error| panic!("claim: {error}"));
    let result = test(pmu);
    pmu.release().expect("release");
    result
}

#[track_caller]
pub fn plan(pmu: Pmu, request: &str) -> Plan {
    match pmu.model().plan(request) {
        Ok(plan) => plan,
        Err(error) => panic!("{request} on {}: {error}", pmu.model()),
    }
}

/// The exact counts of a plan of `N` events.
#[track_caller]
pub fn exact<const N: usize>(counts: &Counts) -> [u64; N] {
    assert_eq!(counts.len(), N);
    core::array::from_fn(|event| {
        let count = counts.get(event).expect("an event");
        assert_eq!(count.quality, barepmu::Quality::Exact, "{}", count.label);
        count.raw
    })
}

/// The most that real counters may see of a start and a stop.
#[cfg(real_counters)]
pub fn edge_limit() -> u64 {
    if cfg!(debug_assertions) || rig::offers("sbi") {
        5000
    } else if rig::offers("read_only") || rig::offers("uninhibited") {
        // Counters that never stop are read one by one, within the library's turn.
        1000
    } else {
        24
    }
}

/// Requires the text of `shown` to have `part`.
#[cfg(exact_counters)]
#[track_caller]
pub fn assert_says(shown: impl core::fmt::Display, part: &str) {
    let text: heapless::String<512> = heapless::format!("{shown}").unwrap();
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}

/// What `cycles,instructions` counts while a simulated CPU retires `instructions`.
pub fn cycles_and(instructions: u64) -> [u64; 2] {
    [CYCLES_PER_INSTRUCTION * instructions, instructions]
}

/// Counters that are claimed from unprivileged code, whose instructions trap into `sim`.
///
/// They see [`rig::known_loop`] and [`Self::retire`] and nothing else, so counts are exact.
pub struct Trapped<'a> {
    pub pmu: Pmu<'static>,
    pub sim: &'a chips::Sim,
}

impl Trapped<'_> {
    /// Lets the counters see `instructions` that do not really run, and takes their interrupt.
    pub fn retire(&self, instructions: u64) {
        privileged(|| retire(self.sim, instructions));
    }
}

fn retire(sim: &impl Simulator, instructions: u64) {
    sim.run(Work::new(
        CYCLES_PER_INSTRUCTION * instructions,
        instructions,
    ));
}

/// Runs `test` on the simulated `chip`.
pub fn on_chip(chip: chips::Chip, options: Options, test: impl FnOnce(&Trapped)) {
    let sim = &chips::Sim::new(chip);
    on_sim(sim, options, |pmu| test(&Trapped { pmu, sim }));
}

/// Runs `test` with the real instructions trapped into `sim`, which may be any vendor's.
pub fn on_sim(sim: &impl Simulator, options: Options, test: impl FnOnce(Pmu<'static>)) {
    let (interrupt, count) = (|| sim.take_interrupt(), |count| retire(sim, count));
    let emulator = Emulator::new(sim).interrupting(&interrupt).counting(&count);
    emulator.run(|| {
        with_pmu(options, |pmu| {
            // The probe needed accesses to take time.
            privileged(|| sim.set_access_cost(Work::NONE));
            rig::println!("on a simulated {}", pmu.model());
            test(pmu);
        });
    });
}

/// Runs `test` on each of the architecture's simulated chips.
pub fn on_each_chip(options: Options, test: impl Fn(&Trapped)) {
    for &chip in chips::ALL {
        on_chip(chip, options, &test);
    }
}
