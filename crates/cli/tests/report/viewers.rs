//! `--script` and `--folded`, read by the rules of speedscope 1.25's importers.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::{lines, report};

/// The times of each profile's samples. It fails where speedscope would drop a sample or throw.
fn import(script: &str) -> BTreeMap<(String, u32), Vec<f64>> {
    let heading = Regex::new(r"^(\S.+?)\s+(\d+)\s.*?(\d+\.\d+):\s").unwrap();
    let mut profiles = BTreeMap::<_, Vec<f64>>::new();
    let mut events = Vec::new();
    for sample in script.split_terminator("\n\n") {
        let line = sample
            .lines()
            .find(|it| !it.trim_start().starts_with('#'))
            .unwrap();
        let (_, [command, task, time]) = heading.captures(line).expect(line).extract();
        events.push(line.strip_suffix(':').and_then(|it| it.rsplit(' ').next()));
        let times = profiles
            .entry((command.trim().to_owned(), task.parse().unwrap()))
            .or_default();
        times.push(time.parse().unwrap());
        assert!(times.is_sorted_by(|a, b| a < b), "{script}");
    }
    assert!(events.iter().all(|it| *it == events[0]), "{script}");
    profiles
}

#[test]
fn each_task_has_all_its_samples_evenly_spaced() {
    let names = [
        ("a", "a"),
        ("#1", "_#1"),
        ("worker%201", "worker_1"),
        ("worker%201", "worker_1"),
        ("at%201.5:%20x", "at_1.5: x"),
        ("%20", "kernel"),
        ("7", "7"),
    ];
    let mut log = String::new();
    for (task, (name, _)) in (1..).zip(names) {
        log += &lines(&[&format!("1 task {task} {name}")]);
    }
    for (cpu, data) in [(0, ""), (0, " d=7000"), (1, "")] {
        for task in 1..=names.len() {
            log += &lines(&[&format!("1 s 0 {cpu} {task} k 64 101310{data}")]);
        }
    }
    let expected = (1..)
        .zip(names)
        .map(|(task, (_, shown))| ((shown.to_owned(), task), vec![0.001, 0.002, 0.003]));
    assert_eq!(import(report(log, "--script").out()), expected.collect());
}

#[test]
fn unequal_periods_keep_their_shares_in_folded_stacks() {
    let log = lines(&["1 s 0 0 0 k 384 101310", "1 s 0 0 0 k 64 101410"]);
    assert!(report(&log, "").out().contains("90.00%         1  hot"));
    assert_eq!(
        report(&log, "--folded --periods").out(),
        "hot 900\nwarm 100\n"
    );
}

#[test]
fn a_script_of_several_events_says_so() {
    let log = lines(&["1 s 0 0 0 k 1 101310", "1 s 1 0 0 k 1 101410"]);
    report(log, "--script").says("2 events").says("--event");
}
