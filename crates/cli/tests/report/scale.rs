//! Limits, and how work and memory grow with the input. Work is counted in instructions, by Valgrind.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::{LOG, lines, report};

const BAREPMU: &str = env!("CARGO_BIN_EXE_barepmu");

fn inputs(log: &str, listing: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), log).unwrap();
    fs::write(folder.path().join("symbols"), listing).unwrap();
    folder
}

fn instructions(folder: &Path, output: &[&str]) -> f64 {
    let output = Command::new("valgrind")
        .current_dir(folder)
        .args([
            "--tool=cachegrind",
            "--cache-sim=no",
            "--cachegrind-out-file=counts",
            BAREPMU,
        ])
        .args([
            "report",
            "--nm",
            "symbols",
            "log",
            "--boot",
            "all",
            "--exclude",
            "idle",
        ])
        .args(output)
        .output()
        .expect("`cargo xtask setup` installs valgrind");
    assert!(output.status.success(), "{output:?}");
    let counts = fs::read_to_string(folder.join("counts")).unwrap();
    counts
        .rsplit_once("summary: ")
        .unwrap()
        .1
        .trim()
        .parse()
        .unwrap()
}

/// The second half of an input must cost what the first did, but for sorting.
fn assert_linear(output: &[&str], input: impl Fn(usize) -> (String, String)) {
    let [least, half, whole] = [1, 501, 1001].map(|size| {
        let (log, listing) = input(size);
        instructions(inputs(&log, &listing).path(), output)
    });
    let growth = (whole - half) / (half - least);
    assert!(
        (0.9..1.15).contains(&growth),
        "{output:?}: {least}, {half} and {whole} instructions"
    );
}

/// `size` lines of each shape, with their number in place of `#`.
fn repeat(size: usize, shapes: &[&str], finish: fn(&str) -> String) -> String {
    let block = |shape: &&str| -> String {
        let numbered = |number| shape.replace('#', &format!("{number:04x}"));
        (0..size).map(|number| finish(&numbered(number))).collect()
    };
    shapes.iter().map(block).collect()
}

#[test]
fn a_log_takes_work_in_proportion_to_its_length() {
    let checked = |bodies: &str| lines(&bodies.split('\n').collect::<Vec<_>>());
    assert_linear(&["--folded"], |size| {
        let names = ["1 event 0 e# task=#\n1 task # t#\n1 s 0 # # k 1 1000"];
        let damage = ["@pmu1 event 0 e#\n", "@pmu", "\x1b[m@", " *0000#"];
        let maps = ["\n1 map 7#0 10 m# since=#\n1 exec # 1000 10 p\n1 s 0 0 # k 1 7#0 t=#"];
        let boots = ["\n1 boot\n1 s t 0 0 k 1 1000"];
        let log = [
            repeat(size, &names, checked),
            repeat(size, &damage, str::to_owned),
            repeat(size, &maps, checked),
            repeat(size, &boots, checked),
        ];
        (log.concat(), "00001000 T f\n".to_owned())
    });
}

#[test]
fn a_listing_takes_work_in_proportion_to_its_length() {
    assert_linear(&["--folded"], |size| {
        let symbols = [
            "00001000 T alias#\n",
            "0001# t alias#.loop\n",
            "0002# T f#\n",
            "0003# D d#\n",
            "junk#\n",
        ];
        let long_name = format!(
            "00000100 T f{}{}{}\n",
            "<".repeat(size),
            ")".repeat(size),
            ".cold".repeat(size)
        );
        (
            lines(&["1 s t 0 0 k 1 100"]),
            repeat(size, &symbols, str::to_owned) + &long_name,
        )
    });
}

#[test]
fn tables_and_graphs_take_work_in_proportion_to_their_rows() {
    let checked = |bodies: &str| lines(&bodies.split('\n').collect::<Vec<_>>());
    let samples = [
        "1 s t 0 # k 1 1#0 s=+0+11+21",
        "1 event 0 e#\n1 s 0 0 0 k 1 1#0",
    ];
    for output in [&["--top", "0"], &["--flamegraph", "-"]] {
        assert_linear(output, |size| {
            let listing = repeat(size, &["001#0 T f#<u8>\n"], str::to_owned);
            (repeat(size, &samples, checked), listing)
        });
    }
}

/// In full, these stacks' names come to 128 MiB.
#[test]
fn a_flame_graph_holds_only_the_frames_that_it_draws() {
    let name = "x".repeat(1000);
    let listing = repeat(256, &[&format!("0001#00 T f#{name}\n")], str::to_owned);
    let mut log = lines(&["1 s t 0 0 k ffffff 1000000"]);
    for stack in 0..2048 {
        let callers = format!(
            "{}+{:x}01+{:x}01",
            "+1".repeat(61),
            stack % 256,
            stack / 256
        );
        log += &lines(&[&format!("1 s t 0 0 k 1 1000000 s=+0{callers}")]);
    }
    let folder = inputs(&log, &listing);
    let ended = Command::new(BAREPMU)
        .current_dir(&folder)
        .args([
            "report",
            "--nm",
            "symbols",
            "log",
            "--periods",
            "--flamegraph",
            "graph.svg",
        ])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .and_then(|mut child| child.wait4())
        .unwrap();
    assert!(
        ended.status.success() && ended.rusage.maxrss < 96 << 20,
        "{ended:?}"
    );
    let svg = fs::read_to_string(folder.path().join("graph.svg")).unwrap();
    assert!(svg.contains(&format!("total_samples=\"{}\"", 0xff_ffff + 2048)));
}

/// Kept one by one, the 1,280,000 records would take 40 MiB. Half their ends are junk, and all differ.
#[test]
fn branches_take_no_more_memory_in_a_longer_log() {
    let peak = |samples: u32| {
        let folder = inputs("", "00001000 T f\n00001100 T g\n");
        // A child's peak starts from its parent's, so the log is never in memory here.
        let mut log = File::create(folder.path().join("log")).unwrap();
        for sample in 0..samples {
            let branches = repeat(32, &[&format!("+1{sample:05x}#+0p")], str::to_owned);
            let line = lines(&[&format!("1 s 0 0 0 k 1 1000 b={branches}")]);
            log.write_all(line.as_bytes()).unwrap();
        }
        let ended = Command::new(BAREPMU)
            .current_dir(&folder)
            .args(["report", "--nm", "symbols", "log", "--branches"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .and_then(|mut child| child.wait4())
            .unwrap();
        assert!(ended.status.success(), "{ended:?}");
        ended.rusage.maxrss
    };
    let (long, short) = (peak(40_000), peak(1));
    assert!(long < short + (8 << 20), "{short} and {long} bytes");
}

#[test]
fn a_listing_past_its_limit_is_refused() {
    let folder = inputs(LOG, "");
    File::create(folder.path().join("large"))
        .unwrap()
        .set_len(1 << 40)
        .unwrap();
    crate::report_in(folder.path(), LOG.as_bytes(), b"", "--nm large log")
        .fails_with("longer than 256 MiB");
}

#[test]
fn a_line_past_its_limit_is_damaged() {
    let padded = |length: usize| {
        let line = lines(&[&format!("1 s t 0 0 k 1 101310 {}", "x".repeat(length - 35))]);
        assert_eq!(line.trim_end().len(), length);
        line
    };
    let report = report(padded(4096) + &padded(4097), "--folded");
    assert_eq!(report.says("damaged lines left out: 1").out(), "hot 1\n");
}

#[test]
fn periods_too_large_to_draw_are_scaled() {
    let log = lines(&["1 s t 0 0 k ffffffffffffffff 101310"; 2]);
    assert!(
        report(log, "--flamegraph -")
            .out()
            .contains("× 2^3 ticks, 100.00%")
    );
}
