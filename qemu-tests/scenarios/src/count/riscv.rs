//! Counting on QEMU's own RISC-V counters, by whichever route the run takes.

use core::arch::{asm, naked_asm};
use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::machine::in_user_mode;
use rig::{cpu, known_loop, println, scenarios, timer};

use super::real::assert_exact;
use crate::support::{assert_says, edge_limit, exact, plan, with_pmu};

scenarios![
    calls_are_exact: "counters icount",
    programmable_counters_are_exact: "periods icount",
    filters_part_user_and_kernel: "filters icount",
    tlb_refills_are_counted: "periods icount",
    standing_events_are_read: "standing",
    firmware_counts_its_calls: "sbi counters !delegated",
    missing_counters_are_left_out: "gaps",
    ticks_follow_the_clock: "counters icount",
    each_hart_claims_its_own: "counters smp",
];

/// Four instructions, on a page of their own.
#[unsafe(naked)]
#[unsafe(link_section = ".text.leaf")]
extern "C" fn leaf() {
    naked_asm!(".balign 4096", "nop", "nop", "nop", "ret")
}

/// What both events count beyond `calls` of `leaf`, each of which takes seven instructions.
#[inline(never)]
fn excess_of_calls(pmu: Pmu, plan: &Plan, calls: usize) -> [u64; 2] {
    // SAFETY: it changes only its own registers.
    let work = || unsafe {
        asm!(
            "2: jalr {leaf}",
            "addi {left}, {left}, -1",
            "bnez {left}, 2b",
            leaf = in(reg) leaf,
            left = inout(reg) calls => _,
            out("ra") _,
        );
    };
    let ((), counts) = pmu.measure(plan, work).unwrap();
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

fn programmable_counters_are_exact() {
    assert_exact("r0x1,r0x2");
}

/// The user's instructions and the kernel's cycles, over a loop in each mode.
#[inline(never)]
fn by_mode(pmu: Pmu, plan: &Plan, [user, kernel]: [usize; 2]) -> [u64; 2] {
    let work = || {
        in_user_mode(|| known_loop::<5>(user));
        known_loop::<3>(kernel);
    };
    exact(&pmu.measure(plan, work).unwrap().1)
}

fn filters_part_user_and_kernel() {
    let request = match rig::offers("machine") {
        true => "instructions:u,cycles:m",
        false => "instructions:u,cycles:k",
    };
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, request);
        let loops = black_box([[1, 1], [2001, 1], [1, 7001]]);
        let [[user, kernel], more_user, more_kernel] = loops.map(|it| by_mode(pmu, &plan, it));
        println!("the way in and out counts {} and {}", user - 5, kernel - 3);
        assert!(user < 20);
        assert_eq!(more_user, [user + 10_000, kernel]);
        assert_eq!(more_kernel, [user, kernel + 21_000]);
    });
}

fn tlb_refills_are_counted() {
    #[inline(never)]
    fn refills(pmu: Pmu, plan: &Plan, pages: usize) -> u64 {
        let work = || {
            // SAFETY: flushing changes no translation, and the bottom of the stack is memory.
            unsafe {
                asm!("sfence.vma");
                for page in rig::boot_stack().step_by(4096).take(pages) {
                    (page as *const u8).read_volatile();
                }
            }
        };
        exact::<1>(&pmu.measure(plan, work).unwrap().1)[0]
    }

    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "DTLB_READ_MISS");
        let [_, few, many] = black_box([10, 10, 60]).map(|it| refills(pmu, &plan, it));
        // A page may push one of the kernel's own out.
        assert!((50..=54).contains(&(many - few)), "{few} and {many}");
    });
}

/// The start-up has left the refills running, and nothing else.
fn standing_events_are_read() {
    tlb_refills_are_counted();
    with_pmu(Options::new(), |pmu| {
        let refused = pmu.start(&plan(pmu, "ITLB_READ_MISS")).unwrap_err();
        assert_says(refused, "delegate_with");
    });
}

fn firmware_counts_its_calls() {
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "FW_SET_TIMER,instructions,FW_IPI_SENT");
        for calls in [0, 25] {
            let work = || (0..calls).for_each(|_| timer::stop());
            let [set_timer, instructions, sent] = exact(&pmu.measure(&plan, work).unwrap().1);
            assert_eq!([set_timer, sent], [calls, 0]);
            assert!(instructions > calls);
        }
        pmu.start(&plan).unwrap();
        timer::stop();
        assert_eq!(pmu.read().unwrap().value(0), Some(1));
    });
}

fn missing_counters_are_left_out() {
    with_pmu(Options::new(), |pmu| {
        let four = plan(pmu, "cycles,instructions,DTLB_READ_MISS,ITLB_READ_MISS");
        let mut taken = [2, 3].map(|event| four.placements(event).next().unwrap().counter.name);
        taken.sort_unstable();
        assert_eq!(taken, ["5", "8"]);
        exact::<4>(&pmu.measure(&four, || ()).unwrap().1);

        let three = pmu
            .model()
            .plan("DTLB_READ_MISS,DTLB_WRITE_MISS,ITLB_READ_MISS");
        assert!(three.unwrap_err().splitting_helps());
    });
}

fn ticks_follow_the_clock() {
    // A million instructions are a millisecond, and the board's clock runs at 10 MHz.
    let ticks = super::ticks_over(200_000) - super::ticks_over(100_000);
    assert!(ticks.abs_diff(10_000) <= 1, "{ticks} ticks");
}

/// Without `icount` the counts are the host's ticks, which only ever grow.
fn each_hart_claims_its_own() {
    cpu::on_both(|| {
        with_pmu(Options::new(), |pmu| {
            assert_eq!(Some(pmu.model().id()), rig::argument("model"));
            let plan = plan(pmu, "cycles,r0x2");
            let ((), counts) = pmu.measure(&plan, || known_loop::<50>(100_000)).unwrap();
            assert!(exact::<2>(&counts).iter().all(|&count| count > 10_000));
        });
    });
}
