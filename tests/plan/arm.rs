//! Arm's models, filters and placement.

use barepmu::PlanErrorKind::{Invalid, Modifier, Revision, TooMany, UnknownEvent};
use barepmu::arm::{self, Arm, CORTEX_A53, CORTEX_A55, CORTEX_A65, catalogs};
use barepmu::{Model, Register};

use crate::{counters, values};

#[test]
fn the_implementer_and_part_name_the_model() {
    for (midr, model, revision) in [
        (0x410f_d034, CORTEX_A53, 0x04),
        (0x420f_1000, CORTEX_A53, 0),
        (0x414f_d0b1, arm::CORTEX_A76, 0x41),
        (0x461f_0010, arm::A64FX, 0x10),
        (0x510f_d034, arm::ARMV8, 0x04),
        (0, arm::ARMV8, 0),
    ] {
        let found = Model::<Arm>::from_id_register(midr).unwrap();
        assert_eq!((found.id(), found.revision()), (model.id(), revision));
    }
}

#[test]
fn a_filter_leaves_out_el0_and_el1_and_takes_in_el2() {
    let plan = CORTEX_A53
        .plan("r8,r8:u,r8:k,r8:h,r8:ukh,r8:u=0,cycles:k")
        .unwrap();
    assert_eq!(
        values(&plan),
        [
            8,
            0x8000_0008,
            0x4000_0008,
            0xc800_0008,
            0x0800_0008,
            0xc000_0008,
            0x4000_0000
        ]
    );
}

#[test]
fn cycles_take_their_own_counter_unless_it_is_taken_or_shared_by_threads() {
    let placed = |model: Model<Arm>, text: &str| counters(&model.plan(text).unwrap());
    assert_eq!(placed(CORTEX_A53, "instructions,cycles,r11"), "0,cycle,1");
    assert_eq!(placed(CORTEX_A53.with_busy(31), "cycles"), "0");
    for model in [CORTEX_A65, arm::CORTEX_A65AE, arm::NEOVERSE_E1] {
        assert_eq!(placed(model, "cycles,r1,r2,r3,r4,r5"), "0,1,2,3,4,5");
        assert_eq!(
            placed(model, "cycles,r1,r2,r3,r4,r5,r6"),
            "cycle,0,1,2,3,4,5"
        );
    }
}

#[test]
fn each_fault_has_its_kind() {
    for (text, kind) in [
        ("CHAIN", UnknownEvent),
        ("r1e", Revision),
        ("r400", Invalid),
        ("r10008", Invalid),
        ("cycles:m", Modifier),
        ("arm_ac72::CPU_CYCLES", UnknownEvent),
        // The Cortex-A57 has it, in the same catalog.
        ("LD_SPEC", UnknownEvent),
        ("r1,r2,r3,r4,r5,r6,r7", TooMany),
    ] {
        assert_eq!(CORTEX_A53.plan(text).unwrap_err().kind(), kind, "{text}");
    }
    assert_eq!(
        CORTEX_A53.plan("ARM_AC53::cpu_cycles"),
        CORTEX_A53.plan("CPU_CYCLES")
    );
}

#[test]
fn a_name_has_the_code_of_its_own_model() {
    let code = |model: Model<Arm>| model.event("STALL_BACKEND_ST").unwrap().code();
    assert_eq!([CORTEX_A55, arm::NEOVERSE_V3].map(code), [0xe8, 0x8168]);
    let with = |catalog| CORTEX_A55.plan_with(catalog, "STALL_BACKEND_ST");
    assert_eq!(
        with(catalogs::cortex_a55()),
        CORTEX_A55.plan("STALL_BACKEND_ST")
    );
    assert_eq!(with(catalogs::neoverse_v3()).unwrap_err().kind(), Invalid);
}

#[test]
fn decoding_heeds_the_bits_that_plans_never_set() {
    const PMEVTYPER1: Register = Register::System(0xdf61);
    for (value, text) in [
        (0x0000, "SW_INCR:u:k"),
        // NSK turns P round.
        (0xe000_0008, "INST_RETIRED:k"),
        (0x1800_03ff, "r0x3ff:k:h"),
        // The Cortex-A53's event field has ten bits.
        (0x8000_4004, "L1D_CACHE:u"),
    ] {
        let decoded = CORTEX_A53.decode([(PMEVTYPER1, value)]);
        assert_eq!(decoded.selection(1).unwrap().to_string(), text);
    }
}
