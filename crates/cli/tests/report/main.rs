//! `barepmu report`, as users run it.
//!
//! `fixtures/v1.log` has every kind of line and field of version 1. Never change it: every
//! release must open it.

mod branches;
#[cfg(target_os = "linux")]
mod callers;
mod console;
#[cfg(target_os = "linux")]
mod functions;
mod outputs;
#[cfg(target_os = "linux")]
mod scale;
mod symbols;
#[cfg(target_os = "linux")]
mod system;
mod timers;
#[cfg(target_os = "linux")]
mod toolchain;
mod viewers;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

const LOG: &str = include_str!("fixtures/v1.log");
const LISTING: &str = include_str!("fixtures/v1.nm");

const FOLDED: &str = "\
[user] 1
_start;kernel::main;idle 1
_start;kernel::main;serve;hot 6
_start;kernel::main;warm 1
_start;kernel::main;warm;disk::read(int) 1
";

#[derive(Debug, PartialEq)]
struct Report {
    succeeded: bool,
    out: String,
    messages: String,
}

impl Report {
    #[track_caller]
    fn out(&self) -> &str {
        assert!(self.succeeded, "{}", self.messages);
        &self.out
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.messages.contains(text), "{self:#?}");
        self
    }

    #[track_caller]
    fn fails_with(&self, text: &str) {
        assert!(
            !self.says(text).succeeded && self.out.is_empty(),
            "{self:#?}"
        );
    }
}

/// Runs the command in `folder`, with the files `log` and `symbols`. The log is its input too.
fn report_in(folder: &Path, log: &[u8], symbols: &[u8], arguments: &str) -> Report {
    fs::write(folder.join("log"), log).unwrap();
    fs::write(folder.join("symbols"), symbols).unwrap();
    command_in(folder, &format!("report {arguments}"))
}

fn command_in(folder: &Path, arguments: &str) -> Report {
    let input = fs::File::open(folder.join("log"));
    let output = Command::new(env!("CARGO_BIN_EXE_barepmu"))
        .current_dir(folder)
        .env_remove("OBJDUMP")
        .args(arguments.split_whitespace())
        .stdin(input.map_or(Stdio::null(), Stdio::from))
        .output()
        .unwrap();
    assert_ne!(output.status.code(), Some(101), "{output:?}");
    Report {
        succeeded: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}

fn report_with(log: impl AsRef<[u8]>, symbols: impl AsRef<[u8]>, arguments: &str) -> Report {
    let folder = tempfile::tempdir().unwrap();
    report_in(folder.path(), log.as_ref(), symbols.as_ref(), arguments)
}

/// With the fixture's symbols.
fn report(log: impl AsRef<[u8]>, options: &str) -> Report {
    report_with(log, LISTING, &format!("--nm symbols log {options}"))
}

/// Gives each of `bodies`, which begin with the version, its marker and check value.
fn lines(bodies: &[&str]) -> String {
    let line = |body| {
        let text = format!("@pmu{body}");
        format!("{text} *{:08x}\n", crc32fast::hash(text.as_bytes()))
    };
    bodies.iter().map(line).collect()
}
