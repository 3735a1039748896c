//! Counting on QEMU's own RISC-V counters, by whichever route the run takes.

use core::arch::asm;
use core::hint::black_box;

use barepmu::{Options, Plan, Pmu};
use rig::{println, scenarios, timer};

use super::exact::by_mode;
use super::real::assert_exact;
use crate::support::{assert_says, exact, plan, with_pmu};

scenarios![
    programmable_counters_are_exact: "periods icount",
    filters_part_user_and_kernel: "filters icount",
    tlb_refills_are_counted: "periods icount",
    standing_events_are_read: "standing",
    firmware_counts_its_calls: "sbi counters !delegated",
    missing_counters_are_left_out: "gaps",
    ticks_follow_the_clock: "counters icount",
];

fn programmable_counters_are_exact() {
    assert_exact("r0x1,r0x2");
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
