//! `plan!` against the run-time planner, and its compile errors.

use barepmu::amd::Amd;
use barepmu::arm::Arm;
use barepmu::intel::Intel;
use barepmu::mips::Mips;
use barepmu::power::Power;
use barepmu::riscv::Riscv;
use barepmu::{Family, Model, PerCpu, Plan, Pmu};
use barepmu_macros::plan;
use barepmu_sim::{AmdChip, AmdSim, Simulator, Work};

/// Checks that each constant is the run-time planner's, and that no model is left out.
fn agree<F: Family>(constants: &[(Plan<F>, &str)]) {
    for (constant, request) in constants {
        let planned = constant.model().plan(request).unwrap();
        assert_eq!(*constant, planned);
        assert_eq!(constant.to_string(), planned.to_string());
    }
    let models: Vec<_> = constants.iter().map(|(plan, _)| plan.model()).collect();
    for model in Model::<F>::all() {
        assert!(models.contains(&model), "{} is not tested", model.id());
    }
}

macro_rules! constants {
    ($([$($model:tt)+] $request:literal)*) => {
        const { &[$((plan!($($model)+, $request), $request)),*] }
    };
}

/// A family that has no constants below does not compile.
macro_rules! test_each_family {
    ([$($module:ident::$family:ident),*]) => {
        mod equals_the_planner_on_every_model {
            $(#[test]
            fn $module() {
                super::agree::<barepmu::$module::$family>(super::$module());
            })*
        }
    };
}
barepmu::with_families!(test_each_family! {});

#[test]
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn an_x86_kernel_takes_either_vendors_plan() {
    const PLANS: [Plan; 2] = [plan!(zen3, "cycles"), plan!(skylake, "cycles")];
    for (constant, id) in PLANS.into_iter().zip(["zen3", "skylake"]) {
        assert_eq!(Ok(constant), <Model>::from_id(id).unwrap().plan("cycles"));
    }
}

fn power() -> &'static [(Plan<Power>, &'static str)] {
    constants! {
        [power4] "PM_CYC,instructions"
        [ppc970] "cycles:u,PM_FPU1_FMA:u"
        [ppc970mp] "cycles,PM_FPU1_FMA"
        [power5] "PM_INST_FROM_L275_SHR"
        [power5+] "cycles:k,PM_INST_CMPL:k"
        [power5++] "PM_RUN_CYC,instructions"
        [power6] "PM_IERAT_MISS_64K"
        [power7] "cycles,instructions"
        [power8] "cycles:u,PM_BR_MPRED_CMPL:k,r0x1001e"
        [power9] "cycles,PM_BR_MPRED_CMPL"
        [power10] " {cycles, pm_4flop_cmpl}:u ,\r\n"
    }
}

fn amd() -> &'static [(Plan<Amd>, &'static str)] {
    constants! {
        [k7] "cycles,RETIRED_UOPS:u:i"
        [k8-b] "cycles,DATA_CACHE_ACCESSES:c=3"
        [k8-c] "DATA_CACHE_REFILLS_FROM_SYSTEM:EXCLUSIVE:OWNED"
        [k8-d] "instructions,r00c2"
        [k8-e] "L2_CACHE_MISS:0x03"
        [k8-f] "cycles:k,branches"
        [k8-g] "data_cache_refills:l2_owned:l2_shared:e"
        [fam10h-b] "cycles,instructions,branches,branch-misses"
        [fam10h-c] "DRAM_ACCESSES_PAGE:ALL,cycles"
        [fam10h-d] "cache-misses,cycles"
        [fam10h-e] "HYPERTRANSPORT_LINK0:ALL"
        [fam11h] "REQUESTS_TO_L2:DATA,cycles"
        [fam12h] "instructions:g"
        [fam14h] "IBSOP_EVENT:CYCLES,INSTRUCTION_CACHE_FETCHES"
        [fam15h] "r43,r45,r46,r2e"
        [fam16h] "RETURN_STACK_OVERFLOWS,cycles"
        [zen1] "cycles,instructions"
        [zen2] "RETIRED_SSE_AVX_FLOPS,cycles"
        [zen3] "UNC_L3_MISSES:ALL,instructions"
        [zen4] "L2_PREFETCH_MISS_L3:0xff,cache-misses"
        [zen5] "cycles:u,cycles:k"
        [zen6] "L1_ITLB_MISS_L2_ITLB_MISS:IF2M,L1_ITLB_MISS_L2_ITLB_MISS:IF4K"
    }
}

fn intel() -> &'static [(Plan<Intel>, &'static str)] {
    constants! {
        [intel-arch] "cycles,branch-misses:u"
        [core2] "cycles,L1D_REPL,ref-cycles"
        [nehalem] "L2_WRITE.RFO.HIT:u,fp-ops"
        [nehalem-ex] "cycles,branch-misses:u"
        [westmere] "cycles,branch-misses:u"
        [westmere-ep] "cycles,branch-misses:u"
        [westmere-ex] "cycles,branch-misses:u"
        [sandybridge] "cycles,branch-misses:u"
        [sandybridge-ep] "cycles,branch-misses:u"
        [ivybridge] "cycles,branch-misses:u"
        [ivybridge-ep] "cycles,branch-misses:u"
        [haswell] "L2_LINES_IN.E:e:c=1"
        [haswell-ep] "cycles,branch-misses:u"
        [broadwell] "cycles,branch-misses:u"
        [broadwell-ep] "cycles,branch-misses:u"
        [broadwell-de] "cycles,branch-misses:u"
        [skylake] "skl::MEM_LOAD_RETIRED:L1_MISS,FRONTEND_RETIRED.DSB_MISS,OFFCORE_RESPONSE:0x10001:u"
        [skylake-sp] "cycles,branch-misses:u"
        [cascadelake] "cycles,branch-misses:u"
        [icelake] "fp-ops,TOPDOWN.SLOTS"
        [tigerlake] "cycles,branch-misses:u"
        [icelake-sp] "cycles,branch-misses:u"
        [alderlake-core] "cycles,branch-misses:u"
        [sapphirerapids] "cycles,branch-misses:u"
        [emeraldrapids] "cycles,branch-misses:u"
        [meteorlake-core] "cycles,branch-misses:u"
        [graniterapids] "cycles,branch-misses:u"
        [lunarlake-core] "r100000000c4,cycles"
        [arrowlake-core] "cycles,branch-misses:u"
        [pantherlake-core] "cycles,branch-misses:u"
        [novalake-core] "cycles,branch-misses:u"
        [silvermont] "cycles,branch-misses:u"
        [goldmont] "cycles,branch-misses:u"
        [goldmont-plus] "cycles,branch-misses:u"
        [tremont] "OCR:0xff00000000001,OCR:0x10002"
        [alderlake-atom] "cycles,branch-misses:u"
        [meteorlake-atom] "cycles,branch-misses:u"
        [arrowlake-lowpower] "cycles,branch-misses:u"
        [sierraforest] "cycles,branch-misses:u"
        [grandridge] "cycles,branch-misses:u"
        [lunarlake-atom] "cycles,branch-misses:u"
        [arrowlake-atom] "cycles,branch-misses:u"
        [pantherlake-atom] "cycles,branch-misses:u"
        [clearwaterforest] "cycles,branch-misses:u"
        [novalake-atom] "cycles,branch-misses:u"
    }
}

fn mips() -> &'static [(Plan<Mips>, &'static str)] {
    constants! {
        [5kc] "cycles,TLB_MISS_EXCEPTIONS"
        [20kc] "REPLAYS"
        [24k] "DCACHE_MISS:e,SCACHE_WRITEBACKS"
        [25kf] "JR_COMPLETED,cycles"
        [34k] "cycles,instructions"
        [74k] "WBB_FULL_STALLS,cycles:u"
        [r10000] "CYCLES,STORE_COND_ISSUED:u:s"
        [r12000] "cycles,instructions"
        [rm7000] "cycles"
        [rm9000] "DCACHE_MISSES,LOAD_INSTRUCTIONS_ISSUED"
        [sb1] "STORE_COND_FAILED,MBOX_REPLAY:u"
        [vr5432] "DCACHE_MISSES:k"
        [vr5500] "STORES,DCACHE_MISSES"
    }
}

fn riscv() -> &'static [(Plan<Riscv>, &'static str)] {
    constants! {
        [riscv] "cycles,instructions"
        [sbi] "cycles:u,r0x123456789abc:g,FW_SET_TIMER"
        [qemu-virt] "dtlb-misses:k:h,instructions:m"
        [u74] "DCACHE_MISS,fp-ops"
        [bullet-07] "cycles,cycles:k:m=0"
        [bullet-0d] "ITLB_MISS_STALL"
        [p550] "PTE_CACHE_HIT:u:g"
        [p650] "WATCHPOINT_7,instructions"
        [c906] "l1d-misses,r1"
        [c9xx] "INST_VECTOR:ukm"
        [c920v2] "cache-misses:u"
        [ax45] "cycles:m,icache_miss"
        [dubhe] "ROB_FLUSH,branches"
        [x60] "stalled-cycles:k"
        [cva6] "MSB_FULL"
        [cv32e40p] "cycles,CYCLES"
    }
}

fn arm() -> &'static [(Plan<Arm>, &'static str)] {
    constants! {
        [armv8] "branches,r4004:k"
        [cortex-a34] "branch-misses:u"
        [cortex-a35] "L1D_CACHE:k:h"
        [cortex-a53] "cycles:h,ext_mem_req"
        [cortex-a55] "cycles,instructions"
        [cortex-a57] "branch-misses:u"
        [cortex-a65] "cycles,IFU_GOTO_IDLE"
        [cortex-a65ae] "dtlb-misses,r11"
        [cortex-a72] "cycles,instructions"
        [cortex-a73] "branch-misses:u"
        [cortex-a75] "L1D_CACHE:k:h"
        [cortex-a76] "dtlb-misses,r11"
        [cortex-a76ae] "cycles,instructions"
        [cortex-a77] "branch-misses:u"
        [cortex-a78] "L1D_CACHE:k:h"
        [cortex-a78c] "dtlb-misses,r11"
        [cortex-a510] "cycles,instructions"
        [cortex-a520] "branch-misses:u"
        [cortex-a710] "L1D_CACHE:k:h"
        [cortex-a715] "dtlb-misses,r11"
        [cortex-a720] "cycles,instructions"
        [cortex-x1] "branch-misses:u"
        [cortex-x1c] "L1D_CACHE:k:h"
        [cortex-x2] "dtlb-misses,r11"
        [cortex-x3] "cycles,instructions"
        [cortex-x4] "branch-misses:u"
        [neoverse-e1] "L1D_CACHE:k:h"
        [neoverse-n1] "dtlb-misses,r11"
        [neoverse-n2] "STALL_SLOT:ukh"
        [neoverse-n3] "branch-misses:u"
        [neoverse-v1] "L1D_CACHE:k:h"
        [neoverse-v2] "dtlb-misses,r11"
        [neoverse-v3] "cycles,instructions"
        [neoverse-v3ae] "branch-misses:u"
        [a64fx] "fp-ops,0INST_COMMIT:u"
    }
}

#[test]
fn a_period_moves_an_event_of_a_constant_as_of_any_plan() {
    const PLAN: Plan<Riscv> = plan!(qemu - virt, "cycles,instructions");
    let planned = PLAN.model().plan("cycles,instructions").unwrap();
    let sampled = PLAN.with_period(0, 10_000).unwrap();
    assert_eq!(Ok(sampled), planned.with_period(0, 10_000));
    assert_eq!(sampled.placements(0).next().unwrap().counter.name, "3");
}

/// The macro carries a plan in parts, so this covers the events that no line above names.
#[test]
fn every_event_and_mask_survives_being_taken_apart() {
    fn check<F: Family>() {
        for model in Model::<F>::all() {
            let requests = model.events().flat_map(|event| {
                let masked = event
                    .masks()
                    .map(move |mask| format!("{}:{}", event.name(), mask.name));
                masked.chain([event.name().to_owned()])
            });
            let plans: Vec<_> = requests.filter_map(|it| model.plan(&it).ok()).collect();
            assert!(!plans.is_empty());
            for plan in plans {
                let mut names = String::new();
                let parts = plan.to_parts(&mut names).unwrap();
                // Intel's bare `TOPDOWN` is the metric, whose constant needs its formulas too.
                if !parts.has_metrics {
                    assert_eq!(Plan::from_parts(parts, names.leak()), Some(plan));
                }
            }
        }
    }
    barepmu::map_families!(F => check::<F>());
}

#[test]
fn the_model_may_be_quoted_and_in_any_case() {
    const BARE: Plan<Power> = plan!(power5++, "cycles");
    const QUOTED: Plan<Power> = plan!("POWER5++", r"cycles",);
    assert_eq!(BARE, QUOTED);
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[test]
fn a_plain_plan_is_the_targets_own() {
    static NATIVE: Plan = plan!(zen3, "cycles,RETIRED_INSTRUCTIONS");
    let model: Model = Model::from_id("zen3").unwrap();
    assert_eq!(Ok(NATIVE), model.plan("cycles,RETIRED_INSTRUCTIONS"));
}

#[test]
fn bad_requests_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/refused/*.rs");
}

#[test]
fn aliases_terms_and_metrics_are_kept() {
    let constants: [(Plan<Amd>, &str); 3] = [
        (
            plan!(zen4, "ex_ret_cond,l2_request_g1.all:u,PAPI_BR_NTK"),
            "ex_ret_cond,l2_request_g1.all:u,PAPI_BR_NTK",
        ),
        (
            plan!(
                zen4,
                "cpu/r76,name=a_rather_long_name,period=999/,l1d-miss-rate"
            ),
            "cpu/r76,name=a_rather_long_name,period=999/,l1d-miss-rate",
        ),
        (plan!(zen4, "topdown"), "topdown"),
    ];
    let cpu = PerCpu::with_registers(AmdSim::new(AmdChip::ZEN4));
    // SAFETY: every register is simulated.
    let pmu = unsafe { Pmu::claim(&cpu) }.unwrap();
    let printed = |plan: &Plan<Amd>| {
        let work = || cpu.registers().run(Work::new(600, 300));
        pmu.measure(plan, work).unwrap().1.to_string()
    };
    for (constant, request) in constants {
        let planned = constant.model().plan(request).unwrap();
        assert_eq!((constant, printed(&constant)), (planned, printed(&planned)));
    }
    assert!(printed(&constants[2].0).contains("the largest share is"));
}
