//! The commands about events, through the built binary.

mod decode;
mod dumps;
mod encode;
mod manual;
mod queries;
mod usage;

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect(&self.stdout)
    }
}

/// The binary, with `arguments` cut at spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_barepmu"));
    command.args(arguments.split(' '));
    command
}

fn run_on(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command(arguments).stdin(file).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &str) -> Run {
    run_on(arguments, "")
}

/// Runs a command that must succeed.
fn answer(arguments: &str) -> Run {
    let run = run(arguments);
    assert_eq!(run.status, 0, "{arguments}: {}", run.stderr);
    run
}

/// The string under `key` in each object of an array.
fn column<'a>(array: &'a Value, key: &str) -> Vec<&'a str> {
    let rows = array.as_array().unwrap().iter();
    rows.map(|row| row[key].as_str().unwrap()).collect()
}
