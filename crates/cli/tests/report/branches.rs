//! Samples that carry Intel's last branch records, and `--branches`.

use serde_json::{Value, json};

use crate::{LOG, lines, report};

/// The kernel is 0x200000 above its listing. In `hot`, a loop is taken four times, of which one was
/// mispredicted, after two calls from `serve`. Nothing is known of how the others were predicted.
fn log() -> String {
    lines(&[
        "1 boot offset=200000",
        "1 event 0 cycles",
        "1 s 0 0 1 k 3e8 301310 s=+0-f0 b=+10+0p:3+10+0m:ffff-f8-10p:1a",
        "1 s 0 1 2 k 1 301310 b=+10+0p+20+8p-f8-10p+fef78-110",
        "1 s 0 0 1 k 3e8 301410 s=+0+f4 b=+f0-10:2",
        "1 s 0 0 1 k 3e8 301410",
    ])
}

fn json(log: &str, options: &str) -> Value {
    let report = report(log, &format!("--branches --json {options}"));
    serde_json::from_str::<Value>(report.out()).unwrap()["events"].take()
}

#[test]
fn pairs_are_listed_by_their_share_of_the_records() {
    let table = "\
Samples of cycles with branches: 3. Branches: 8.

  Share  Mispredicted  Branches  Source    Target
 50.00%        25.00%         4  hot    -> hot
 25.00%         0.00%         2  serve  -> hot
 12.50%             -         1  [user] -> serve
 12.50%             -         1  idle   -> warm
";
    assert_eq!(report(log(), "--branches").out(), table);
    let top = report(log(), "--branches --top 1");
    let end = "hot    -> hot\n... and 3 more: --top 0 lists all\n";
    assert!(top.out().ends_with(end), "{top:#?}");
}

#[test]
fn json_has_the_same_figures() {
    let events = json(&log(), "");
    let place = |name| json!({"name": name, "image": "kernel"});
    assert_eq!(
        events[0]["pairs"][0],
        json!({"from": place("hot"), "to": place("hot"), "share": 50.0, "branches": 4, "mispredicted": 25.0})
    );
    assert_eq!(events[0]["pairs"][3]["mispredicted"], Value::Null);
    assert_eq!([&events[0]["samples"], &events[0]["branches"]], [3, 8]);
}

#[test]
fn other_outputs_are_as_without_branches() {
    let log = log();
    let cut = |line: &str| {
        let (body, _) = line["@pmu".len()..].rsplit_once(" *").unwrap();
        lines(&[body.split(" b=").next().unwrap()])
    };
    let plain: String = log.lines().map(cut).collect();
    assert!(plain.len() < log.len());
    for options in ["", "--json", "--folded", "--script", "--by task"] {
        let with = report(&log, options);
        assert!(with.out().contains("hot"), "{with:#?}");
        assert_eq!(with, report(&plain, options));
    }
}

#[test]
fn the_options_that_choose_samples_apply() {
    let total = |log: &str, options| json(log, options)[0]["branches"].clone();
    assert_eq!(total(&log(), "--cpu 1"), 4);
    assert_eq!(total(&log(), "--task 1"), 4);
    assert_eq!(total(&log(), "--exclude idle"), 7);
    // The first sample is under `serve`, and two of the second's branches have an end in it.
    assert_eq!(total(&log(), "--exclude serve"), 3);
    assert_eq!(total(&log().repeat(2), ""), 8);
    assert_eq!(total(&log().repeat(2), "--boot all"), 16);
    report(log(), "--branches --exclude hot --exclude warm").fails_with("--exclude leaves no");
}

#[test]
fn each_event_that_has_branches_gets_a_table() {
    let more = [
        "1 event 1 branch-misses",
        "1 s t 0 0 k 1 301310",
        "1 s 1 0 0 k 1 301310 b=-302310+0m",
    ];
    let events = json(&(log() + &lines(&more)), "");
    assert_eq!(events.as_array().unwrap().len(), 2);
    assert_eq!(events[1]["event"], "branch-misses");
    // It is in the upper half, and so no program's.
    assert_eq!(events[1]["pairs"][0]["from"]["name"], "[unknown]");
}

#[test]
fn a_log_without_branches_is_told_how_to_get_them() {
    report(LOG, "--branches")
        .says("Pmu::start_branches")
        .fails_with("no sample has branch records");
}

#[test]
fn outputs_that_have_no_place_for_branches_are_refused() {
    for option in ["--folded", "--script", "--by task", "--flamegraph -"] {
        report(log(), &format!("--branches {option}")).fails_with("cannot be used with");
    }
}

#[test]
fn malformed_branches_damage_their_line() {
    for field in ["+1", "+1+2x", "+1+2mp", "+1+2:", "+1+2:3m", "1+2"] {
        let bad = lines(&[&format!("1 s 0 0 1 k 1 301310 b={field}")]);
        let report = report(log() + &bad, "--branches");
        let table = report.says("damaged lines left out: 1").out();
        assert!(table.contains("Branches: 8."), "{field}: {table}");
    }
}

/// Both stacks are full, and every number has all its digits.
#[test]
fn the_longest_sample_fits_in_a_line() {
    let far = "+7fffffffffffffff";
    let (word, stack) = (&far[1..], far.repeat(64));
    let branches = format!("{far}{far}m:ffff").repeat(32);
    let sample = format!(
        "1 s 0 ffff ffffffff k {word} 101310 l={far} d={word} f={far} s=+0{stack} t={word} \
         u={word} ul={far} uf={far} us={stack} b={branches}"
    );
    assert_eq!(json(&lines(&["1 boot", &sample]), "")[0]["branches"], 32);
}
