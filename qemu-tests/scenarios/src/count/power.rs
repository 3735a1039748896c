//! Counting on QEMU's own POWER counters, and the parts that only the simulator has.

use barepmu::{Error, Hardware, Options, Register, Registers, power};
use barepmu_sim::{PowerChip, Simulator};
use rig::{known_loop, println, privileged, scenarios};

use super::real::{assert_exact, excess};
use crate::support::{exact, on_chip, plan, with_pmu};

scenarios![
    fixed_counters_are_exact: "counters icount",
    empty_measure_is_nearly_free: "counters icount",
    registers_hold_the_plan: "registers !hv",
    hypervisor_counts_itself: "registers hv",
    named_model_is_taken_at_its_word: "model=power10 counters",
    ticks_follow_the_time_base: "icount trap",
    trapped_970_counts_on_all_eight: "trap",
    trapped_power6_counts_on_limited_counters: "trap",
];

const MMCR0: Register = Register::Spr(795);

fn read(register: Register) -> u64 {
    // SAFETY: the kernel is privileged, and the callers name registers that the CPU has.
    unsafe { Hardware::new() }.read(register).unwrap()
}

fn fixed_counters_are_exact() {
    assert_exact("r0x600f4,r0x500fa");
}

fn empty_measure_is_nearly_free() {
    with_pmu(Options::new(), |pmu| {
        let ((), counts) = pmu.measure(&plan(pmu, "cycles"), || ()).unwrap();
        let [cycles] = exact(&counts);
        println!("an empty measure counts {cycles} cycles");
        let limit = if cfg!(debug_assertions) { 5000 } else { 12 };
        assert!((1..=limit).contains(&cycles));
    });
}

fn registers_hold_the_plan() {
    with_pmu(Options::new(), |pmu| {
        // The driver's own bits: PMCC from POWER8, and PMCCEXT on Power10.
        let added = match pmu.model().id() {
            "power8" | "power9" => 0x4_0000,
            "power10" => 0x4_0200,
            _ => 0,
        };
        let marked = match pmu.model().id() {
            "power10" => "r0x401e0",
            "power8" | "power9" => "PM_MRK_INST_CMPL",
            _ => "PM_MRK_INST_FIN",
        };
        for request in ["cycles,instructions", "branch-misses:u", marked] {
            let plan = plan(pmu, request);
            assert!(plan.registers().count() >= 3);
            let compare = || {
                for register in plan.registers() {
                    let added = if register.address == MMCR0 { added } else { 0 };
                    let (name, planned) = (register.name, register.value | added);
                    assert_eq!(read(register.address), planned, "{name} for {request}");
                }
            };
            pmu.measure(&plan, compare).unwrap();
            assert_eq!(read(MMCR0), 0x8000_0000 | added);
        }
    });
}

/// QEMU ignores the freeze bits, so a count cannot show this.
fn hypervisor_counts_itself() {
    const MMCR2: Register = Register::Spr(785);
    const HYPERVISOR_FREEZES: u64 = 0x0201_0080_4020_1000;
    with_pmu(Options::new(), |pmu| {
        let freezes = |request| {
            let (mmcr2, _) = pmu.measure(&plan(pmu, request), || read(MMCR2)).unwrap();
            (mmcr2 & HYPERVISOR_FREEZES).count_ones()
        };
        assert_eq!(freezes("cycles"), 0);
        assert_eq!(freezes("cycles:u"), 1);
    });
}

fn named_model_is_taken_at_its_word() {
    with_pmu(Options::new().model(power::POWER9.into()), |pmu| {
        assert_eq!(pmu.model().id(), "power9");
        let [_, instructions] = excess(pmu, &plan(pmu, "cycles,instructions"), 1000);
        assert!(instructions < 5000);
        let foreign = power::POWER10.plan("cycles").unwrap();
        assert_eq!(pmu.start(&foreign.into()), Err(Error::WrongModel));
    });
}

fn ticks_follow_the_time_base() {
    // A million instructions are a millisecond, and the time base runs at 512 MHz.
    let ticks = super::ticks_over(200_000) - super::ticks_over(100_000);
    assert!(ticks.abs_diff(512_000) <= 1, "{ticks} ticks");
}

fn trapped_970_counts_on_all_eight() {
    const GROUP: &str = "PM_RUN_CYC,PM_CYC,PM_STOP_COMPLETION,PM_INST_CMPL,\
        PM_1PLUS_PPC_CMPL,PM_CYC,PM_GRP_CMPL,PM_GRP_DISP_REJECT";
    // With no hypervisor, the counters also need HID0.
    on_chip(PowerChip::PPC970.bare_metal(), Options::new(), |cpu| {
        let work = || {
            known_loop::<4>(100);
            for counter in [2, 4, 6, 7] {
                let occur = |code| cpu.sim.occur(code, counter as u64);
                privileged(|| cpu.sim.selected(counter).map(occur));
            }
        };
        let ((), counts) = cpu.pmu.measure(&plan(cpu.pmu, GROUP), work).unwrap();
        assert_eq!(exact(&counts), [800, 800, 2, 400, 4, 800, 6, 7]);
    });
}

fn trapped_power6_counts_on_limited_counters() {
    on_chip(PowerChip::POWER6, Options::new(), |cpu| {
        let plan = plan(
            cpu.pmu,
            "PM_RUN_CYC:ukh,PM_RUN_CYC:ukh,PM_RUN_INST_CMPL:ukh",
        );
        let on = |event| plan.placements(event).next().unwrap().counter.name;
        assert_eq!([0, 1, 2].map(on), ["1", "6", "5"]);
        // They run on between measurements, and here up to the brink of a wrap.
        cpu.retire((1 << 32) - 1000);
        for _ in 0..2 {
            let ((), counts) = cpu.pmu.measure(&plan, || known_loop::<4>(500)).unwrap();
            assert_eq!(exact(&counts), [4000, 4000, 2000]);
            known_loop::<4>(77);
        }
    });
}
