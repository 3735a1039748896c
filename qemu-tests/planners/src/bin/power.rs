//! The catalog, parser and planner for the `power` family, on a Cortex-M3.

#![no_std]
#![no_main]

planners::image!(Image);

enum Image {}

impl planners::Cases for Image {
    type Family = barepmu::power::Power;

    const PLANS: &[(&str, &str, &[(&str, u64)])] = &[
        // The bits above 31 must survive on a 32-bit machine.
        (
            "power9",
            " cycles , pm_br_mpred_cmpl ",
            &[("MMCR1", 0x1e00_00f6), ("MMCRA", 0x800_0000_0000)],
        ),
        (
            "ppc970",
            "cycles,instructions",
            &[("MMCR0", 0x81f), ("MMCR1", 0x4250_8420)],
        ),
    ];
    const ERRORS: &[(&str, &str, &str)] = &[
        ("power7", "cycles,PM_CYCLES", "PM_CYCLES"),
        ("power7", "branch-misses,dtlb-misses,l1i-misses", "conflict"),
        (
            "power9",
            "cycles,cycles,cycles,cycles,cycles,cycles,cycles",
            "too-many",
        ),
    ];
    const SPLIT: (&str, &str) = (
        "power7",
        "cycles,instructions,branch-misses,dtlb-misses,l1i-misses",
    );
}
