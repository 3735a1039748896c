//! Boots the kernel of `qemu-tests/c/system/`, and holds what is said of it against its known work.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::gcc::Build;
use super::kernels::{self, I686};
use super::{archive, boot};
use crate::machines::Machine;
use crate::profile::{barepmu, report};
use crate::project::{self, announce};

const PROGRAMS: [&str; 2] = ["alpha", "beta"];
const KERNEL_SOURCES: &str = "x86/boot.S x86/platform.c kernel.c system/entry.S system/main.c";
const ROUNDS: f64 = 400.0;

/// Each call stack, from its process on, and its microseconds in a round. `trap` begins the kernel.
const TRUTH: [(&str, f64); 8] = [
    ("alpha;_start;work", 700.0),
    ("alpha;_start;crunch", 1900.0),
    (
        "alpha;_start;fetch;system_call_trap;trap;sys_read;copy_block",
        1300.0,
    ),
    (
        "alpha;_start;fetch;system_call_trap;trap;sys_read;checksum",
        1100.0,
    ),
    ("beta;_start;work", 900.0),
    ("beta;_start;parse", 1200.0),
    (
        "beta;_start;say;system_call_trap;trap;sys_print;format",
        550.0,
    ),
    (
        "beta;_start;say;system_call_trap;trap;sys_print;print_masked",
        4400.0,
    ),
];

/// Makes `copy_block` take half as long again.
const SLOWER: &str = "-DCOPY_TIME=1950";

pub fn check(machine: &Machine, library: &Path) -> Result<()> {
    let (folder, console) = record(machine, library, "system", "")?;
    let shares = judge_shares(&folder)?;
    let times = judge_times(&console)?;
    judge_annotation(&folder)?;
    judge_diff(&folder, &record(machine, library, "slower", SLOWER)?.0)?;
    announce(
        "Profiled",
        format_args!("two processes: shares within {shares:.2} points, times within {times:.2}%"),
    );
    Ok(())
}

/// Gives a folder with the kernel, its log and the images that it loaded, and the console's text.
fn record(machine: &Machine, library: &Path, name: &str, flags: &str) -> Result<(PathBuf, String)> {
    let build = Build {
        recipe: &I686,
        library,
        folder: library.join(name),
    };
    let images = build.folder.join("images");
    fs::create_dir_all(&images)?;
    let compile = |source: &str| build.compile("gcc", &kernels::sources().join(source), flags);
    for image in PROGRAMS.into_iter().chain(["module"]) {
        let object = compile(&format!("system/{image}.c"))?;
        let file = match PROGRAMS.contains(&image) {
            true => build.link(&format!("images/{image}"), &[object], "-Ttext=0x1000")?,
            false => fs::copy(object, images.join("module.o")).map(|_| images.join("module.o"))?,
        };
        let mut objcopy = build.tool("objcopy");
        objcopy.args(["--output-target=binary", "--only-section=.text"]);
        project::run(objcopy.arg(file).arg(format!("{image}.bin")))?;
    }
    let mut inputs: Vec<_> = KERNEL_SOURCES
        .split(' ')
        .map(compile)
        .collect::<Result<_>>()?;
    inputs.push(archive(library));
    let elf = build.link("kernel.elf", &inputs, "")?;
    let console = boot::record(machine, &elf, "athlon", &build.folder)?;
    Ok((build.folder, console))
}

fn run(command: &mut Command, folder: &Path) -> Result<String> {
    project::read(command.arg("--images").arg(folder.join("images")))
}

fn json(command: &mut Command, folder: &Path) -> Result<Value> {
    Ok(serde_json::from_str(&run(command.arg("--json"), folder)?)?)
}

/// Gives the largest error, in points.
fn judge_shares(folder: &Path) -> Result<f64> {
    let folded = run(
        report(folder).args(["--folded", "--periods", "--root=task"]),
        folder,
    )?;
    let weight = |wanted: &dyn Fn(&str) -> bool| -> f64 {
        let stacks = folded.lines().filter_map(|line| line.rsplit_once(' '));
        let stacks = stacks.filter(|(stack, _)| wanted(stack));
        stacks
            .filter_map(|(_, weight)| weight.parse::<f64>().ok())
            .sum()
    };
    let round: f64 = TRUTH.iter().map(|(_, time)| time).sum();
    let mut worst = 0_f64;
    for (stack, time) in TRUTH {
        let share = 100.0 * weight(&|it| it == stack) / weight(&|_| true);
        let truth = 100.0 * time / round;
        worst = worst.max((share - truth).abs());
        ensure!(
            worst <= 2.0,
            "{stack} takes {truth:.1}%, not {share:.1}%:\n{folded}"
        );
    }
    Ok(worst)
}

/// Gives the largest error, in percent. The timer's handler is no part of the truth.
fn judge_times(console: &str) -> Result<f64> {
    let mut worst = 0_f64;
    for (row, in_kernel) in [("  seconds user", false), ("  seconds system", true)] {
        let mut printed = console.lines().filter_map(|line| line.strip_suffix(row));
        for program in PROGRAMS {
            let seconds: f64 = printed
                .next()
                .context("a time is missing")?
                .trim()
                .parse()?;
            let parts = TRUTH.iter().filter(|(stack, _)| {
                stack.starts_with(program) && stack.contains(";trap;") == in_kernel
            });
            let truth = ROUNDS * parts.map(|(_, time)| time).sum::<f64>() / 1e6;
            worst = worst.max(100.0 * (seconds / truth - 1.0).abs());
            ensure!(worst <= 1.0, "{program} has {truth}{row}, not {seconds}");
        }
    }
    Ok(worst)
}

fn judge_annotation(folder: &Path) -> Result<()> {
    let source = fs::read_to_string(kernels::sources().join("system/alpha.c"))?;
    let hot = (1..)
        .zip(source.lines())
        .find(|(_, line)| line.contains("the hot loop"));
    let (hot, _) = hot.context("alpha.c marks no line")?;
    let mut annotate = barepmu("annotate");
    annotate.arg("--elf").arg(folder.join("kernel.elf"));
    let answer = json(
        annotate.arg("crunch").arg(folder.join("serial.log")),
        folder,
    )?;
    let lines = &answer["functions"][0]["lines"];
    ensure!(
        lines[0]["line"] == hot,
        "line {hot} should be the first of {lines}"
    );
    Ok(())
}

fn judge_diff(old: &Path, new: &Path) -> Result<()> {
    let mut diff = barepmu("diff");
    diff.arg("--old-elf").arg(old.join("kernel.elf"));
    diff.arg("--elf").arg(new.join("kernel.elf"));
    let answer = json(diff.args([old, new].map(|it| it.join("serial.log"))), new)?;
    let functions = &answer["events"][0]["functions"];
    ensure!(
        functions[0]["name"] == "copy_block" && functions[0]["change"].as_f64() > Some(3.0),
        "copy_block should be the first of {functions}"
    );
    Ok(())
}
