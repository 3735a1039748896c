//! `encode`.

use serde_json::json;

use crate::{answer, run, run_on};

#[test]
fn registers_have_an_address_a_value_and_fields() {
    let plan = answer("encode --json zen3 RETIRED_INSTRUCTIONS:k:c=2").json();
    assert_eq!(plan["registers"], json!({ "PerfEvtSel0": "0x20200c0" }));
    let register = &plan["details"][0];
    assert_eq!(register["address"], "MSR 0xc0010200");
    for (field, value) in [
        ("event", 0xc0),
        ("kernel", 1),
        ("user", 0),
        ("threshold", 2),
    ] {
        assert_eq!(register["fields"][field], value, "{field}");
    }
}

#[test]
fn a_conflict_names_the_clash_and_a_split_that_works() {
    let refused = run("encode --json power9 PM_4FLOP_CMPL cycles PM_8FLOP_CMPL");
    let refusal = refused.json();
    assert_eq!((refused.status, &refusal["error"]), (1, &json!("conflict")));
    assert_eq!(refusal["positions"], json!([0, 2]));
    let split = ["PM_4FLOP_CMPL,cycles", "PM_8FLOP_CMPL"];
    assert_eq!(refusal["split"], json!(split));
    for part in split {
        answer(&format!("encode power9 {part}"));
    }
}

#[test]
fn each_line_gets_one_json_answer() {
    let lines = run_on("encode --json 24k -", "cycles\n\nnothing\n");
    assert_eq!((lines.status, lines.stdout.lines().count()), (0, 3));
    assert_eq!(run_on("encode 24k -", "cycles\nnothing\n").status, 1);
}
