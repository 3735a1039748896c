//! `models`, `list`, `show`, `presets`, `fits` and `detect`.

use serde_json::{Value, json};

use crate::{answer, column, run, run_on};

#[test]
fn every_model_lists_as_many_events_as_it_claims() {
    let models = answer("models --json").json();
    let table = answer("models").stdout;
    assert_eq!(table.lines().count() - 1, column(&models, "model").len());
    assert!(table.contains("\npower9 "));
    for model in models.as_array().unwrap() {
        let list = answer(&format!("list {}", model["model"].as_str().unwrap()));
        assert_eq!(model["events"], list.stdout.lines().count() - 1, "{model}");
    }
}

#[test]
fn a_pattern_is_words_in_any_case() {
    let found = answer("list --json 24k itlb MISS").json();
    assert!(column(&found, "event").contains(&"ITLB_MISSES"));
    assert!(!column(&found, "event").contains(&"DTLB_MISSES"));
    assert_eq!(answer("list --json 24K ITLB*miss").json(), found);
    assert!(
        answer("list power9 mispredict")
            .stdout
            .contains("\nPM_BR_MPRED_CMPL ")
    );
    assert_eq!(run("list 24k weather").status, 1);
}

#[test]
fn show_has_masks_counters_and_groups() {
    let event = answer("show --json k8-c requests_to_l2:DATA").json();
    assert_eq!(event["counters"], json!(["0", "1", "2", "3"]));
    assert!(column(&event["masks"], "mask").contains(&"TLB_WALK"));
    let event = answer("show --json power7 PM_BR_MPRED").json();
    let events = event["groups"][0]["events"].as_array().unwrap();
    assert!(events.contains(&json!("PM_BR_MPRED")));
    assert_eq!(event["presets"], json!(["branch-misses"]));
}

#[test]
fn presets_say_what_a_model_lacks() {
    let presets = answer("presets --json 20kc").json();
    let presets = presets.as_array().unwrap();
    for preset in presets {
        let encoded = run(&format!(
            "encode 20kc {}",
            preset["preset"].as_str().unwrap()
        ));
        assert_eq!(preset["available"], encoded.status == 0, "{preset}");
    }
    assert!(presets.iter().any(|preset| preset["available"] == false));
}

#[test]
fn fp_ops_is_said_to_count_instructions_where_it_does() {
    for command in [
        "presets power9",
        "show power10 fp-ops",
        "fits power9 cycles",
        "presets 24k",
    ] {
        let text = answer(command).stdout;
        let line = text
            .lines()
            .find(|line| line.starts_with("fp-ops"))
            .unwrap();
        assert!(line.contains("instructions"), "{command}: {line}");
    }
    assert!(!answer("presets power8").stdout.contains("not operations"));
}

#[test]
fn fits_lists_exactly_what_encode_takes() {
    for (model, request) in [("power7", "PM_BR_MPRED"), ("24k", "ITLB_MISSES")] {
        let fits = answer(&format!("fits --json {model} {request}")).json();
        let fits = column(&fits, "event");
        let events = answer(&format!("list --json {model}")).json();
        let mut events = column(&events, "event");
        events.retain(|&event| event != request);
        let requests: Vec<_> = events.iter().map(|it| format!("{request},{it}")).collect();
        let answers = run_on(&format!("encode --json {model} -"), requests.join("\n"));
        assert_eq!(answers.stdout.lines().count(), events.len());
        for (event, line) in events.iter().zip(answers.stdout.lines()) {
            let planned = serde_json::from_str::<Value>(line).unwrap()["error"].is_null();
            assert_eq!(fits.contains(event), planned, "{model} {event}");
        }
    }
}

#[test]
fn fits_adds_the_levels_and_masks_that_an_event_needs() {
    let fits = answer("fits --json power7 PM_CYC:u").json();
    assert!(column(&fits, "event").contains(&"instructions:u"));
    let fits = answer("fits --json zen3 cycles").json();
    assert!(column(&fits, "event").contains(&"IBSOP_EVENT:UOPS"));
    assert_eq!(answer("fits --json 20kc cycles").json(), json!([]));
}

#[test]
fn detect_answers_ids_and_this_host() {
    assert_eq!(answer("detect PVR=004e1202").stdout, "power9\n");
    assert_eq!(answer("detect --json prid=0x19300").json()["model"], "24k");
    let lines = run_on("detect -", "cpuid=0xa20f10\r\n\r\npvr=0x1\rpvr=2\n");
    assert_eq!(
        (lines.status, &*lines.stdout),
        (0, "zen3\nunsupported\nunsupported\n")
    );
    assert_eq!(run("detect pvr=0x1").status, 1);
    assert_eq!(run("detect cpuid=0x1067a").stdout, "unsupported\n");
    let host = run("detect");
    let known = run(&format!("presets {}", host.stdout.trim())).status == 0;
    assert_eq!(host.status == 0, known, "{}", host.stderr);
}

#[test]
fn a_hart_is_detected_from_three_ids_and_its_firmware() {
    let ids = "riscv=0x489-0x8000000000000007-0x0\r\n RISCV = 0 - 2A - 0 \nriscv=0-0-0\nriscv=0-0-0 , SBI\n";
    assert_eq!(
        run_on("detect -", ids).stdout,
        "u74\nqemu-virt\nriscv\nsbi\n"
    );
    assert_eq!(
        answer("list riscv=5b7-0-0").stdout,
        answer("list c9xx").stdout
    );
    for id in [
        "riscv=0-0",
        "riscv=0-0-0-0",
        "riscv=0-0-x",
        "riscv=0-0-0,kvm",
        "marchid=2a",
    ] {
        let refused = run(&format!("detect {id}"));
        assert!(
            refused.status == 1 && refused.stderr.contains("MVENDORID-MARCHID-MIMPID"),
            "{id}"
        );
    }
}

#[test]
fn any_midr_has_a_model() {
    let ids = "midr=0x00000000410fd083\r\n MIDR = 414FD0B1 \nmidr=0\n";
    assert_eq!(
        run_on("detect -", ids).stdout,
        "cortex-a72\ncortex-a76\narmv8\n"
    );
}

#[test]
fn libpfms_name_for_an_arm_event_leads_to_arms() {
    let refused = run("encode cortex-a57 arm_ac57::inst_spec_exec_simd:u");
    assert!(refused.stderr.contains("libpfm's name for `ASE_SPEC`"));
    assert!(
        !run("encode cortex-a53 INST_SPEC_EXEC_SIMD")
            .stderr
            .contains("libpfm")
    );
}

#[test]
fn an_intel_signature_may_come_with_its_core_type() {
    let ids = "intel=0x506e3\r\n INTEL = 90672 : 0x20000001 \nintel=0x663\n";
    assert_eq!(
        run_on("detect -", ids).stdout,
        "skylake\nalderlake-atom\nunsupported\n"
    );
    assert!(run("detect intel=0x90672:x").stderr.contains("0x1a"));
}

#[test]
fn an_intel_event_is_listed_encoded_and_decoded_with_its_extra_msr() {
    let listed = answer("list skylake frontend_retired.dsb_miss").stdout;
    assert!(listed.contains("FRONTEND_RETIRED"), "{listed}");
    let json = answer("encode --json skylake FRONTEND_RETIRED.DSB_MISS").json();
    assert_eq!(json["events"][0]["selector"], "0x301c6+0x11");
    for dump in [
        answer("encode skylake FRONTEND_RETIRED.DSB_MISS").stdout,
        "IA32_PERFEVTSEL0=0x4301c6\nwrmsr 0x3f7 0x11\n".into(),
        "0x186=0x4301c6\nMSR 3f7 = 0x11\n".into(),
    ] {
        let json = run_on("decode --json skylake -", &dump).json();
        let events = &json["counters"][0]["events"];
        assert_eq!(events.to_string(), r#"["FRONTEND_RETIRED:DSB_MISS:u:k"]"#);
    }
}

#[test]
fn a_misspelt_mask_with_dots_leads_to_the_whole_name() {
    let refused = run("encode nehalem L2_WRITE.RFO.HITS:u");
    assert!(refused.stderr.contains("did you mean `RFO.HIT`?"));
}

#[test]
fn metrics_are_listed_with_their_formulas() {
    let zen4 = answer("metrics --json zen4").json();
    assert!(column(&zen4, "formula").contains(&"RETIRED_OPS / (6 * cycles)"));
    let rest = "run-cpi - completing - nothing-dispatched - stalled - thread-blocked";
    assert!(answer("metrics power9").stdout.contains(rest));
    assert!(answer("metrics zen3").stderr.contains("no top-down"));
    assert!(
        answer("show zen4 topdown")
            .stdout
            .contains("retiring: percent of all slots")
    );
}

#[test]
fn topdown_is_the_set_of_metrics_at_any_level() {
    let shown = |name| answer(&format!("show icelake {name}")).stdout;
    assert!(shown("topdown").contains("retiring: percent"));
    for name in ["topdown:u", "topdown:U", "Topdown:k"] {
        assert_eq!(shown(name), shown("topdown"), "{name}");
    }
    assert!(shown("TOPDOWN").starts_with("TOPDOWN: "));
    assert_eq!(shown("topdown:slots:u"), shown("TOPDOWN"));
}

#[test]
fn every_query_knows_the_names_of_perf_and_papi() {
    let has = |arguments, text: &str| {
        let run = run(arguments);
        let all = run.stdout + &run.stderr;
        assert!(all.contains(text), "{arguments}: {all}");
    };
    has(
        "list zen3 ex_ret_cond",
        "perf's name for RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS",
    );
    has(
        "show power9 papi_br_cn:u",
        "PAPI's name for PM_BR_CMPL - PM_BR_UNCOND",
    );
    has(
        "show zen3 fp_ret_sse_avx_ops.all",
        "RETIRED_SSE_AVX_FLOPS:0xff",
    );
    has(
        "show 74k l1d-read",
        "L1-dcache-loads: perf's name for DCACHE_ACCESSES",
    );
    has("presets power9", "PM_LD_MISS_L1_ALT + PM_ST_MISS_L1");
    has(
        "encode zen3 cpu/r76,period=9/,fp_ret_sse_avx_ops.al",
        "did you mean `fp_ret_sse_avx_ops.all`?",
    );
    has(
        "encode zen3 cpu/ex_ret_cnd,cmask=1/",
        "did you mean `ex_ret_cond`?",
    );
    has(
        "encode zen3 ipc,branch-mis-rate",
        "did you mean `branch-miss-rate`?",
    );
    has("encode zen3 PAPI_BR_NTX", "did you mean `PAPI_BR_NTK`?");
}
