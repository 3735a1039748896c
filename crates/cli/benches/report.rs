//! Times `barepmu report` beside `sort | uniq -c`, and notes the memory of both.
//!
//! The logs come from the library: 4,096 distinct stacks of six frames, with jittered periods.
//! Then come the shapes of log that cost most: deep stacks that all differ, and many events.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use barepmu::sample::{Interrupted, Log, Ring, Sampler, Stack};
use wait4::Wait4;

const TEXT: usize = 0x8010_0000;
const FUNCTIONS: usize = 1000;
const FUNCTION_BYTES: usize = 256;
const STACKS: u64 = 4096;
const CALLERS: usize = 5;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (listing, log) = (folder.path().join("nm"), folder.path().join("log"));
    let symbol = |it| format!("{:016x} T function_{it}\n", TEXT + it * FUNCTION_BYTES);
    fs::write(&listing, (0..FUNCTIONS).map(symbol).collect::<String>())?;

    println!(
        "{:>10} {:>10}  {:>33}  {:>33}",
        "samples", "log", "barepmu report", "sort | uniq -c"
    );
    for samples in [1_000_000, 10_000_000] {
        write_log(&log, samples)?;
        let mut report = Command::new(env!("CARGO_BIN_EXE_barepmu"));
        let ours = measure(
            report
                .args(["report", "--folded", "--nm"])
                .args([&listing, &log]),
        )?;
        // The C locale is the one in which `sort` is fastest.
        let mut sort = Command::new("sh");
        let peer = measure(
            sort.args(["-c", "LC_ALL=C sort \"$0\" | LC_ALL=C uniq -c"])
                .arg(&log),
        )?;
        let megabytes = fs::metadata(&log)?.len() >> 20;
        println!("{samples:10} {megabytes:6} MiB  {ours}  {peer}");
    }

    let measure_report = |title: &str, options: &[&str]| {
        let mut report = Command::new(env!("CARGO_BIN_EXE_barepmu"));
        report
            .args(["report", "--nm"])
            .args([&listing, &log])
            .args(options);
        println!("{title:48} {}", measure(&mut report)?);
        anyhow::Ok(())
    };
    for (title, jitter) in [("on a grid", 1), ("on no grid", 250_000)] {
        let mut time = 0;
        let stamped = |number| {
            let period = 1_000_000 + scramble(number) % jitter;
            time += period;
            format!("s t 0 0 k {period:x} {TEXT:x} t={time:x}")
        };
        write_lines(&log, (0..1_000_000).map(stamped))?;
        measure_report(&format!("1,000,000 stamped samples {title}"), &[])?;
    }
    write_lines(&log, (0..100_000).map(deep_sample))?;
    measure_report(
        "flame graph of 100,000 stacks, 64 deep",
        &["--flamegraph", "-"],
    )?;
    for events in [40_000, 400_000] {
        let pair = |event| [format!("event 0 e{event}"), format!("s 0 0 0 k 1 {TEXT:x}")];
        write_lines(&log, (0..events).flat_map(pair))?;
        measure_report(&format!("tables of {events} events"), &[])?;
    }
    Ok(())
}

fn deep_sample(number: u64) -> String {
    let distance = |depth| scramble(number << 8 | depth) as usize % (FUNCTIONS * FUNCTION_BYTES);
    let callers = (0..Stack::MAX_DEPTH as u64).map(|depth| format!("+{:x}", distance(depth)));
    format!("s t 0 0 k 1 {TEXT:x} s=+0{}", callers.collect::<String>())
}

/// Gives each of `bodies` its marker and check value.
fn write_lines(path: &Path, bodies: impl Iterator<Item = String>) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for body in bodies {
        let text = format!("@pmu1 {body}");
        writeln!(file, "{text} *{:08x}", crc32fast::hash(text.as_bytes()))?;
    }
    Ok(file.flush()?)
}

fn write_log(path: &Path, samples: usize) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let (ring, mut text) = (Ring::<4>::new(), String::new());
    let sampler = Sampler::new(ring.view());
    let mut frames = [0; 2 * CALLERS];
    for sample in 0..samples as u64 {
        let stack = scramble(sample) % STACKS;
        let address = |depth| {
            TEXT + scramble(stack << 8 | depth as u64) as usize % (FUNCTIONS * FUNCTION_BYTES)
        };
        let bounds = frames.as_ptr_range();
        let bounds = bounds.start.expose_provenance()..bounds.end.addr();
        for (depth, frame) in frames.chunks_mut(2).enumerate() {
            let next = bounds.start + (depth + 1) * size_of_val(frame);
            frame.copy_from_slice(&[next, address(depth)]);
        }
        // SAFETY: the bounds are the array's.
        let walk = unsafe { Stack::frame_pointers(frames.as_ptr().expose_provenance(), 0, bounds) };
        let interrupted = Interrupted::at(address(CALLERS) as u64).stack(walk);
        sampler.timer(&interrupted, sampler.jitter(100_000));

        text.clear();
        Log::new(&mut text).drain(ring.view())?;
        // A kernel drains many samples at once, so leave out the line that ends each drain.
        file.write_all(
            text.split_inclusive('\n')
                .next()
                .unwrap_or_default()
                .as_bytes(),
        )?;
    }
    Ok(file.flush()?)
}

fn scramble(number: u64) -> u64 {
    let spread = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}

/// Seconds by the clock, seconds of CPU time and peak memory.
fn measure(command: &mut Command) -> Result<String> {
    let start = Instant::now();
    let ended = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?
        .wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    let (seconds, usage) = (start.elapsed().as_secs_f64(), ended.rusage);
    let (cpu, megabytes) = (
        (usage.utime + usage.stime).as_secs_f64(),
        usage.maxrss >> 20,
    );
    Ok(format!(
        "{seconds:6.2} s ({cpu:5.2} of CPU) {megabytes:5} MiB"
    ))
}
