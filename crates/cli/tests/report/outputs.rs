//! The table, folded stacks, the flame graph, the script, and what chooses their samples.

use std::process::Command;
use std::{fs, io};

use crate::{FOLDED, LISTING, LOG, lines, report, report_in};

#[test]
fn version_1_opens() {
    let report = report(LOG, "--folded");
    assert_eq!(report.out(), FOLDED);
    report
        .says("samples lost in the kernel: 2")
        .says("throttled")
        .says("cycles, PM_LD_MISS_L1:k, ibs-fetch, ibs-op, instructions, timer");
    assert!(!report.messages.contains("damaged"));
}

#[test]
fn the_table_weighs_samples_by_their_periods() {
    let expected = "\
Samples of cycles: 10. Sum of their periods: 11000.

   Self    Total   Samples  Function
 54.55%   54.55%         6  hot
 18.18%   27.27%         1  warm
... and 6 more: --top 0 lists all
";
    assert_eq!(report(LOG, "--event cycles --top 2").out(), expected);
    assert!(
        report(LOG, "--folded --periods")
            .out()
            .contains(";warm 2000\n")
    );
}

#[test]
fn recursion_counts_once_towards_the_total() {
    let log = lines(&["1 s t 0 0 k 1 101310 s=+0+10+10"]);
    assert!(
        report(log, "")
            .out()
            .ends_with("100.00%  100.00%         1  hot\n")
    );
}

#[test]
fn filters_choose_samples() {
    let folded = |options| report(LOG, &format!("--folded {options}")).out().to_owned();
    let only = |word| {
        FOLDED
            .split_inclusive('\n')
            .filter(move |it| it.contains(word))
    };
    for options in ["--cpu 1", "--task 2"] {
        assert_eq!(folded(options), only("warm").collect::<String>());
    }
    assert_eq!(
        folded("--task shell"),
        only("user").chain(only("hot")).collect::<String>()
    );
    assert_eq!(folded("--event pm_ld_miss_l1"), "hot 1\n");
    assert_eq!(folded("--event timer"), "idle 1\n");
    for options in ["--exclude idle", "--exclude-task 0"] {
        assert_eq!(
            folded(options),
            FOLDED.replace("_start;kernel::main;idle 1\n", "")
        );
    }
    assert_eq!(folded("--event cycles --exclude main"), "[user] 1\n");
    report(LOG, "--event timer").says("`--exclude idle`");
    report(LOG, "--event cyc").fails_with("The events are: cycles, ");
    report(LOG, "--event timer --exclude idle").fails_with("leaves no samples");
}

#[test]
fn an_exclusion_that_matches_nothing_is_pointed_out() {
    for output in ["", "--script"] {
        let options =
            "--exclude idel --exclude idle --exclude _start --exclude-task 7 --exclude-task 2";
        let report = report(LOG, &format!("{output} {options}"));
        report.says("--exclude `idel`").says("--exclude-task `7`");
        assert_eq!(report.messages.matches("warning: --exclude").count(), 2);
    }
}

#[test]
fn the_flame_graph_can_go_to_standard_output() {
    assert!(
        report(LOG, "--flamegraph -")
            .out()
            .trim_end()
            .ends_with("</svg>")
    );
    report(LOG, "--flamegraph - --folded").fails_with("cannot both");
}

#[test]
fn warnings_into_a_closed_pipe_are_no_failure() {
    let (_, closed) = io::pipe().unwrap();
    let status = Command::new(env!("CARGO_BIN_EXE_barepmu"))
        .current_dir(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/report/fixtures"
        ))
        .args(["report", "--nm", "v1.nm", "v1.log"])
        .stdout(closed.try_clone().unwrap())
        .stderr(closed)
        .status();
    assert!(status.unwrap().success());
}

#[test]
fn the_script_is_in_perfs_form() {
    let expected = "\
disk flusher 2 [001] 0.001000: 2000 cycles:
\t          101410 warm+0x10 ([kernel.kallsyms])
\t          10111f kernel::main+0x1f ([kernel.kallsyms])
\t          10100f _start+0xf ([kernel.kallsyms])

disk flusher 2 [001] 0.002000: 1000 cycles:
";
    assert!(report(LOG, "--script --cpu 1").out().starts_with(expected));
    assert!(
        report(LOG, "--script --event ibs-op")
            .out()
            .contains("ibs-op:             7008\n")
    );
}

#[test]
fn skid_into_a_callee_is_undone() {
    let log = lines(&["1 s 0 0 0 k 1 101210 s=+100+10-f0"]);
    assert_eq!(report(log, "--folded").out(), "kernel::main;serve 1\n");
}

#[test]
fn missing_stacks_get_advice() {
    report(lines(&["1 s t 0 0 k 1 101310 s=+0"]), "").says("force-frame-pointers");
    report(lines(&["1 s t 0 0 k 1 101310"]), "--folded").says("`Interrupted::stack`");
    assert!(!report(LOG, "--folded").messages.contains("frame pointers"));
}

#[test]
fn names_stay_text_in_every_output() {
    const NAME: &str = "<script>&\"";
    let listing = LISTING
        .replace("hot", NAME)
        .replace("warm", "[u8; 4] 5")
        .replace("idle", "\x1b[2Jidle");
    let log = LOG.replace(
        &lines(&["1 event 0 cycles"]),
        &lines(&[&format!("1 event 0 {NAME}")]),
    );
    let folder = tempfile::tempdir().unwrap();
    let run = |options| {
        let arguments = format!("--nm symbols log {options}");
        report_in(
            folder.path(),
            log.as_bytes(),
            listing.as_bytes(),
            &arguments,
        )
    };
    for options in ["--folded", "--script", "--flamegraph graph.svg"] {
        let report = run(options);
        assert!(report.out().contains(NAME) && !report.out().contains('\x1b'));
    }
    assert!(run("--folded").out().contains(";[u8,_4]_5 1\n"));

    let svg = fs::read_to_string(folder.path().join("graph.svg")).unwrap();
    assert!(svg.contains("<title>&lt;script&gt;&amp;&quot; (6,000 events, 54.55%)</title>"));
    assert!(svg.contains("10 samples of &lt;script&gt;"));
    assert!(!svg.contains("<script>") && !svg.contains('\x1b'));
}

#[test]
fn a_filter_that_matches_nothing_lists_its_own_choices() {
    for (options, choices) in [
        (
            "--task nosuch --event cycles",
            "The tasks are: 0, 1 (shell), 2 (disk flusher), 9",
        ),
        ("--cpu 7 --task shell", "The CPUs are: 0, 1"),
        (
            "--cpu 1 --task shell",
            "The CPUs are: 0, 1. The tasks are: 0, 1 (shell), 2 (disk flusher), 9",
        ),
    ] {
        report(LOG, options).fails_with(&format!("--exclude-task. {choices}\n"));
    }
    let many = (0..99).map(|task| lines(&[&format!("1 s t 0 {task:x} k 1 101310")]));
    report(many.collect::<String>(), "--task nosuch").fails_with("30, 31 and more");
}

#[test]
fn generic_arguments_are_dropped_unless_asked_for() {
    let listing = "00001000 T a::Vec<u8>::push\n00001100 T a::Vec<b::C<u16>>::push\n";
    let log = lines(&["1 s t 0 0 k 1 1000", "1 s t 0 0 k 1 1100"]);
    let run = |options| crate::report_with(&log, listing, &format!("--nm symbols log {options}"));
    assert!(run("").out().ends_with("100.00%         2  a::Vec::push\n"));
    assert!(
        run("--flamegraph -")
            .out()
            .contains("a::Vec::push (2 samples")
    );
    assert!(run("--generics").out().contains("1  a::Vec<u8>::push\n"));
    assert!(run("--folded").out().ends_with("a::Vec<u8>::push 1\n"));
}

#[test]
fn callers_are_listed_with_their_parts() {
    let log = lines(&[
        "1 s t 0 0 k 3 101310 s=+0+10-f0",
        "1 s t 0 0 k 1 101310",
        "1 s t 0 0 k 4 101410",
    ]);
    let expected = "\
Callers of hot, whose total is 50.00%:
  Of it   Of all   Samples  Caller
 75.00%   37.50%         1  serve
 25.00%   12.50%         1  [no caller]
";
    assert!(report(log, "--callers hot").out().ends_with(expected));
}
