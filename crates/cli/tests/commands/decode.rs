//! `decode`.

use serde_json::json;

use crate::{answer, run, run_on};

#[test]
fn it_reads_what_encode_prints_on_every_model() {
    for model in answer("models --json").json().as_array().unwrap() {
        // Most RISC-V harts have no register that selects cycles.
        if model["family"] == "riscv" {
            continue;
        }
        let model = model["model"].as_str().unwrap();
        let cycles = answer(&format!("presets --json {model}")).json();
        let cycles = cycles[0]["formula"][0]["event"].as_str().unwrap();
        let encoded = answer(&format!("encode {model} {cycles}:u"));
        let decoded = run_on(&format!("decode {model} -"), encoded.stdout);
        assert!(decoded.stdout.contains(&format!("{cycles}:u\n")), "{model}");
        assert_eq!(decoded.stderr, "", "{model}");
    }
}

#[test]
fn it_reads_what_encode_prints_for_risc_v() {
    for (model, event) in [
        ("u74", "DCACHE_MISS"),
        ("p550", "DTLB_MISS:k:g"),
        ("ax45", "icache_miss:u:m"),
        ("c906", "L1_DCACHE_WRITE_MISS"),
    ] {
        let encoded = answer(&format!("encode {model} {event}"));
        let decoded = run_on(&format!("decode {model} -"), encoded.stdout);
        assert!(decoded.stdout.contains(&format!(" {event}\n")), "{model}");
        assert_eq!(decoded.stderr, "", "{model}");
    }
    assert!(
        run("decode sbi mhpmevent3=1")
            .stderr
            .contains("the hart's own model")
    );
}

#[test]
fn a_register_has_a_name_and_an_address() {
    for (model, by_name, by_address) in [
        ("zen3", "perfevtsel1=4300c0", "0xC0010001=0x43_00C0"),
        ("power9", "MMCR1=0x1e000000", "798=0x1e000000"),
        ("u74", "MHPMEVENT4=0x102", "0x324=0x102"),
        ("u74", "mhpmevent4=0x102", "CSR 0x324 = 0x102"),
        ("24k", "PerfCtl1=0x8000002a", "25.2=0xffffffff8000002a"),
    ] {
        let [by_name, by_address] =
            [by_name, by_address].map(|it| answer(&format!("decode {model} {it}")).stdout);
        assert_eq!(by_name, by_address);
    }
}

#[test]
fn a_console_dump_is_read_as_it_was_saved() {
    let dump = "[  795.1] PMC1: 00000795 PMC2: 00000000\r\n\
                [  795.1] MMCR0: 0000000080000010 MMCR1: 000000001e000000\r\n";
    let utf16 = "\u{feff}".encode_utf16().chain(dump.encode_utf16());
    for saved in [
        dump.into(),
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    ] {
        let decoded = run_on("decode --json power8 -", saved).json();
        assert_eq!(
            decoded["counters"][0],
            json!({ "counter": "1", "state": "stopped", "events": ["PM_CYC:u:k:h"] })
        );
    }
}

#[test]
fn bad_registers_are_refused_with_the_cause() {
    for (registers, cause) in [
        ("MMRC1=0", "did you mean `MMCR1`?"),
        ("MMCR1", "MMCR1 has no value"),
        ("MMCR1=0xzz", "not `0xzz`"),
        ("MMCR1=-1", "not `-1`"),
        ("MMCR1=0x1e...", "`...` is neither"),
        ("--cpu 1 MMCR1=0", "needs - for the registers"),
        ("MMCR0=0x100000000", "of 32 bits"),
        ("MMCR1=1 798=2", "both 0x1 and 0x2"),
        ("-", "no control register of power9"),
    ] {
        let refused = run(&format!("decode power9 {registers}"));
        assert_eq!(refused.status, 1, "{registers}");
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn an_arm_register_goes_by_three_names() {
    for name in ["PMEVTYPER1_EL0", "pmevtyper1", "S3_3_C14_C12_1"] {
        let decoded = answer(&format!("decode cortex-a53 {name}=0x80000008"));
        assert!(decoded.stdout.contains("INST_RETIRED:u\n"), "{name}");
    }
}
