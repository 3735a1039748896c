//! The catalog, parser and planner for the `mips` family, on a Cortex-M3.

#![no_std]
#![no_main]

planners::image!(Image);

enum Image {}

impl planners::Cases for Image {
    type Family = barepmu::mips::Mips;

    const PLANS: &[(&str, &str, &[(&str, u64)])] = &[
        (
            "24k",
            " cycles , itlb_accesses:ke ",
            &[("PerfCtl0", 0xa3), ("PerfCtl1", 0xa)],
        ),
        ("74k", "WBB_FULL_STALLS", &[("PerfCtl0", 0x40a)]),
        (
            "rm9000",
            "cycles:u,instructions",
            &[("PerfControl", 0x0301_0200)],
        ),
        ("vr5500", "instructions", &[("PerfCtl0", 0x4a)]),
    ];
    const ERRORS: &[(&str, &str, &str)] = &[
        ("24k", "cycles,ITLB_MISS", "ITLB_MISS"),
        ("24k", "ITLB_MISSES,DTLB_MISSES", "conflict"),
        ("20kc", "cycles,instructions", "too-many"),
    ];
    const SPLIT: (&str, &str) = (
        "24k",
        "cycles,instructions,branches,branch-misses,l1d-misses",
    );
}
