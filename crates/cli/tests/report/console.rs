//! What consoles do to a log.

use crate::{FOLDED, LISTING, LOG, lines, report, report_with};

fn each_line(change: impl Fn(&str) -> String) -> Vec<u8> {
    LOG.lines().map(change).collect::<String>().into_bytes()
}

#[test]
fn damage_that_leaves_lines_whole_changes_nothing() {
    let utf16 = format!("\u{feff}{LOG}");
    let earlier_boot = lines(&[
        "1 boot anchor=101700",
        "1 event 0 other",
        "1 s 0 0 0 k 1 101400",
    ]);
    let damaged = [
        (
            "other output",
            each_line(|it| format!("user@host: 2 * 3\n\n{it}\n")),
        ),
        ("a prompt", each_line(|it| format!("root@box# {it}\n"))),
        (
            "time stamps",
            each_line(|it| format!("[  12.345678] {it}\n")),
        ),
        ("colour", each_line(|it| format!("\x1b[1;32m{it}\x1b[0m\n"))),
        (
            "colour inside",
            each_line(|it| it.replace(" k ", " \x1b[31mk\x1b[m ") + "\n"),
        ),
        (
            "colour inside the marker",
            each_line(|it| it.replace("pmu", "\x1b[01;31m\x1b[Kpmu\x1b[m\x1b[K") + "\n"),
        ),
        ("a stray escape", each_line(|it| format!("\x1b]{it}\n"))),
        ("CRLF", each_line(|it| format!("{it}\r\r\n"))),
        ("CR", each_line(|it| format!("{it}\r"))),
        (
            "not UTF-8",
            LOG.lines()
                .flat_map(|it| [b"\0\xff\xfe\xc3", it.as_bytes(), b"\x80\n"].concat())
                .collect(),
        ),
        (
            "UTF-16",
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        ("no last line feed", LOG.trim_end().into()),
        (
            "a cut-off last line",
            format!("{LOG}@pmu1 s 0 0 1 k 3e8 3013").into(),
        ),
        (
            "an earlier boot",
            format!(
                "{earlier_boot}@pmu1 s 0 0{}",
                &LOG[LOG.find('@').unwrap()..]
            )
            .into(),
        ),
        (
            "a later boot without samples",
            format!("{LOG}{}", lines(&["1 boot"])).into(),
        ),
        (
            "later additions",
            format!("{LOG}{}", lines(&["1 novelty 1 2"])).into(),
        ),
    ];
    for options in ["", "--folded", "--script"] {
        let clean = report(LOG, options);
        for (kind, log) in &damaged {
            assert_eq!(report(log, options).out(), clean.out(), "{kind}");
        }
    }
}

#[test]
fn a_line_is_found_wherever_a_long_stretch_of_noise_is_cut() {
    for shortfall in [1, 3, 4, 20, 60] {
        let noise = "x".repeat((1 << 16) - shortfall);
        let log = noise + &LOG[LOG.find('@').unwrap()..].replace('\n', " ");
        assert_eq!(report(log, ""), report(LOG, ""));
    }
}

#[test]
fn damaged_lines_are_counted_and_left_out() {
    let sample = LOG.lines().find(|it| it.contains(" 301310 ")).unwrap();
    for damaged in [
        sample.replace("301310", "301410"),
        sample.replace("@pmu", "@pmv"),
        sample.replace(" k ", " kernel: eth0 is up k "),
        sample[..sample.len() - 1].to_owned(),
        lines(&["1 s 0 10000 1 k 3e8 301310"]),
    ] {
        let report = report(LOG.replacen(sample, &damaged, 1), "--folded");
        report
            .says("damaged lines left out: 1")
            .says("the log lacks: 1");
        assert_eq!(report.out(), FOLDED.replace("hot 6", "hot 5"));
    }
}

#[test]
fn a_damaged_boot_line_does_not_leave_the_last_boots_offset_in_force() {
    let log = format!(
        "{LOG}@pmu1 boot anchor=1017\n{}",
        lines(&["1 s 0 0 0 k 1 101410"])
    );
    assert_eq!(
        report(log, "--folded").says("no whole line").out(),
        "warm 1\n"
    );
}

#[test]
fn a_damaged_event_line_does_not_leave_the_last_plans_name_in_force() {
    let log = [
        lines(&[
            "1 boot",
            "1 event 0 cycles",
            "1 event 1 loads",
            "1 s 1 0 0 k 1 101310",
        ]),
        lines(&["1 event 0 branches"]),
        "@pmu1 event 1 stor\n".to_owned(),
        lines(&["1 s 0 0 0 k 1 101210", "1 s 1 0 0 k 1 101410"]),
    ];
    for (event, stacks) in [
        ("loads", "hot 1\n"),
        ("branches", "serve 1\n"),
        ("event1", "warm 1\n"),
    ] {
        assert_eq!(
            report(log.concat(), &format!("--folded --event {event}")).out(),
            stacks
        );
    }
}

#[test]
fn missing_samples_are_told_even_if_the_last_drain_is_cut_off() {
    let sample = "1 s t 0 0 k 1 101310";
    let log = lines(&["1 boot", sample, "1 drained 3 0 0", sample, sample]);
    report(log, "")
        .says("the log lacks: 2")
        .says("shares may be skewed");
}

#[test]
fn boots_can_be_chosen_and_each_has_its_own_offset() {
    let second = [
        "1 boot anchor=901700",
        "1 event 3 cycles",
        "1 s 3 0 0 k 1 901410 new=1",
    ];
    let log = format!("{LOG}{}", lines(&second));
    let last = report(&log, "--folded");
    assert_eq!(
        last.says("boot 2 of 2").says("relocated by 0x800000").out(),
        "warm 1\n"
    );
    assert_eq!(report(&log, "--folded --boot 1").out(), FOLDED);
    assert_eq!(
        report(&log, "--folded --boot all").out(),
        format!("{FOLDED}warm 1\n")
    );
    report(&log, "--boot 3").fails_with("These have: 1, 2");
}

#[test]
fn the_log_can_be_standard_input() {
    assert_eq!(
        report_with(LOG, LISTING, "--folded --nm symbols -").out(),
        FOLDED
    );
}

#[test]
fn a_log_without_samples_says_what_to_do() {
    report("", "").fails_with("-serial file:");
    for start in [String::new(), lines(&["1 boot"])] {
        report(start + "@pmu1 s 0 0\n", "").fails_with("so that no terminal wraps");
    }
    report(lines(&["1 boot"]), "").fails_with("`Sampler::timer`");
    report(lines(&["2 boot"]), "").fails_with("install a newer one");
    report_with("", LISTING, "--nm symbols absent").fails_with("cannot read absent");
}

/// `line` with other output at each place in turn, on the same line and on one of its own.
fn splits(line: &str) -> impl Iterator<Item = String> {
    (1..line.len() - 1).flat_map(move |at| {
        ["eth0: up\n", "[tick]"].map(|noise| format!("{}{noise}{}", &line[..at], &line[at..]))
    })
}

#[test]
fn an_event_line_split_anywhere_leaves_its_samples_unnamed() {
    let old = lines(&[
        "1 boot",
        "1 event 0 cycles",
        "1 s 0 0 0 k 1 101310",
        "1 drained 1 0 0",
    ]);
    let new = lines(&["1 s 0 0 0 k 1 101410", "1 drained 1 0 0"]);
    for split in splits(&lines(&["1 event 0 loads"])) {
        let report = report(format!("{old}{split}{new}"), "--folded --event event0");
        assert!(report.out == "warm 1\n", "{split}{report:#?}");
    }
}

#[test]
fn lines_in_many_pieces_cost_names_only_if_they_may_have_given_one() {
    let (old, new) = (
        lines(&["1 event 0 cycles"]),
        lines(&["1 s 0 0 0 k 1 101410"]),
    );
    for (pieces, event) in [
        ("@pm up\nu1 event 0 lo up\nads *0123abcd\n", "event0"),
        (
            "@pmu1 s 0 0@pmu1 s 0 1+10 *0123abcd\n-20 *0123abcd\n",
            "cycles",
        ),
    ] {
        let report = report(format!("{old}{pieces}{new}"), "");
        assert!(
            report.out().starts_with(&format!("Samples of {event}:")),
            "{pieces}"
        );
    }
}

#[test]
fn a_name_with_no_samples_yet_is_forgotten_too() {
    for (old, damaged) in [
        ("1 event 0 cycles", "@pmu1 event 0 lo"),
        ("1 event 0 cycles task=0", "@pmu1 ev"),
    ] {
        let log = format!(
            "{}{damaged}\n{}",
            lines(&[old]),
            lines(&["1 s 0 0 0 k 1 101410"])
        );
        assert!(
            report(log, "")
                .says("can lack that name")
                .out()
                .starts_with("Samples of event0")
        );
    }
}

#[test]
fn a_split_task_line_does_not_leave_the_old_name_in_force() {
    let sample = lines(&["1 s t 0 12 k 1 101310"]);
    let old = lines(&["1 boot", "1 task 12 sh"]) + &sample;
    for split in splits(&lines(&["1 task 12 make"])).step_by(3) {
        let report = report(format!("{old}{split}{sample}"), "--folded --task sh");
        assert!(report.out == "hot 1\n", "{split}{report:#?}");
    }
}

#[test]
fn a_split_sample_costs_only_itself() {
    let sample = format!(
        "{}\n",
        LOG.lines().find(|it| it.contains(" 301310 ")).unwrap()
    );
    for split in splits(&sample).take(40) {
        let report = report(LOG.replacen(&sample, &split, 1), "--folded --event cycles");
        assert!(
            report.out == FOLDED.replace("hot 6", "hot 5"),
            "{split}{report:#?}"
        );
        report.says("damaged lines left out: 1\n");
    }
}

#[test]
fn a_split_boot_line_is_one_boot() {
    let log = format!(
        "{LOG}@pmu1 boot eth0: up\nanchor=101700 *00000000\n{}",
        lines(&["1 s t 0 0 k 1 101410"])
    );
    report(log, "").says("boot 2 of 2");
}

#[test]
fn a_log_cut_in_the_middle_of_a_drain_gets_a_warning() {
    let cut = &LOG[..LOG.find("@pmu1 s op").unwrap()];
    report(cut, "")
        .says("middle of a drain")
        .says("counts: 14.");
    assert!(!report(LOG, "").messages.contains("middle of a drain"));
}

#[test]
fn prompts_and_addresses_are_not_damage() {
    for prompt in [
        "root@pmu-lab:~# ",
        "[me@pmu1 ~]$ ",
        "ssh me@pmu2\n",
        "\x1b[32mroot@pmu\x1b[m# ",
        "@pmu_dev: ",
    ] {
        let log = each_line(|it| format!("{prompt}{}\n", it.replace("pmu", "\x1b[31mpmu\x1b[m")));
        assert_eq!(report(log, ""), report(LOG, ""), "{prompt}");
        let log = each_line(|it| format!("{prompt}{it}\n"));
        assert_eq!(report(log, ""), report(LOG, ""), "{prompt}");
    }
}
