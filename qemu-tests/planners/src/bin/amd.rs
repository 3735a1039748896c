//! The catalog, parser and planner for the `amd` family, on a Cortex-M3.

#![no_std]
#![no_main]

planners::image!(Image);

enum Image {}

impl planners::Cases for Image {
    type Family = barepmu::amd::Amd;

    const PLANS: &[(&str, &str, &[(&str, u64)])] = &[
        ("fam15h", "r2e,r43,r45,r46", &[("PerfEvtSel3", 0x3_002e)]),
        (
            "fam15h",
            " retired_instructions:u:c=2 ",
            &[("PerfEvtSel0", 0x201_00c0)],
        ),
        (
            "fam10h-c",
            "HYPERTRANSPORT_LINK0:ALL",
            &[("PerfEvtSel0", 0x3_3ff6)],
        ),
        // The bits above 31 must survive on a 32-bit machine.
        ("zen3", "cycles:g", &[("PerfEvtSel0", 0x100_0003_0076)]),
    ];
    const ERRORS: &[(&str, &str, &str)] = &[
        ("zen3", "cycles,RETIRED_INSTRUCTION", "RETIRED_INSTRUCTION"),
        ("fam15h", "cycles,cycles,cycles,cycles", "conflict"),
        ("k7", "cycles,cycles,cycles,cycles,cycles", "too-many"),
    ];
    const SPLIT: (&str, &str) = (
        "k7",
        "cycles,instructions,branches,branch-misses,l1d-misses",
    );
}
