//! Counting calls and changes of mode, which QEMU does exactly on RISC-V and Arm.

use core::arch::{asm, naked_asm};
use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::machine::in_user_mode;
use rig::{cpu, known_loop, scenarios};

use crate::support::{edge_limit, exact, plan, with_pmu};

scenarios![
    calls_are_exact: "counters icount",
    each_cpu_claims_its_own: "counters smp",
];

/// Four instructions, on a page of their own.
#[unsafe(naked)]
#[unsafe(link_section = ".text.leaf")]
extern "C" fn leaf() {
    naked_asm!(".balign 4096", "nop", "nop", "nop", "ret")
}

/// Calls `leaf` in a loop, which takes seven instructions for each call.
#[inline(always)]
fn call_leaf(calls: usize) {
    // SAFETY: it changes only its own registers.
    unsafe {
        #[cfg(target_arch = "aarch64")]
        asm!(
            "2: bl {leaf}",
            "sub {left}, {left}, 1",
            "cbnz {left}, 2b",
            leaf = sym leaf,
            left = inout(reg) calls => _,
            out("x30") _,
        );
        #[cfg(not(target_arch = "aarch64"))]
        asm!(
            "2: jalr {leaf}",
            "addi {left}, {left}, -1",
            "bnez {left}, 2b",
            leaf = in(reg) leaf,
            left = inout(reg) calls => _,
            out("ra") _,
        );
    }
}

/// What both events count beyond the calls.
#[inline(never)]
fn excess_of_calls(pmu: Pmu, plan: &Plan, calls: usize) -> [u64; 2] {
    let ((), counts) = pmu.measure(plan, || call_leaf(calls)).unwrap();
    exact(&counts).map(|count| count.wrapping_sub(7 * calls as u64))
}

fn calls_are_exact() {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "cycles,instructions");
        let [few, many] = black_box([1, 100_001]).map(|it| excess_of_calls(pmu, &plan, it));
        assert_eq!(few, many);
        assert!(few.iter().all(|&it| it <= edge_limit()), "{few:?}");
    });
}

/// The counts over a loop of five instructions in user mode, and one of three in the kernel.
#[inline(never)]
pub fn by_mode<const N: usize>(pmu: Pmu, plan: &Plan, [user, kernel]: [usize; 2]) -> [u64; N] {
    let work = || {
        in_user_mode(|| known_loop::<5>(user));
        known_loop::<3>(kernel);
    };
    exact(&pmu.measure(plan, work).unwrap().1)
}

/// Without `icount` the counts follow the host's clock, which only ever grows.
fn each_cpu_claims_its_own() {
    /// The fixed counter of cycles, and a programmable one.
    const REQUEST: &str = match cfg!(target_arch = "aarch64") {
        true => "cycles,cycles",
        false => "cycles,r0x2",
    };
    cpu::on_both(|| {
        with_pmu(Options::new(), |pmu| {
            assert_eq!(Some(pmu.model().id()), rig::argument("model"));
            let plan = plan(pmu, REQUEST);
            let ((), counts) = pmu.measure(&plan, || known_loop::<50>(100_000)).unwrap();
            assert!(exact::<2>(&counts).iter().all(|&count| count > 10_000));
        });
    });
}
