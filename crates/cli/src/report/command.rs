//! `barepmu report`: its options, and the choice among its outputs.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::branches::Branches;
use super::files::Files;
use super::filter::Filter;
use super::firefox::Firefox;
use super::folded::{Folded, Form};
use super::groups::Grouping;
use super::names::Style;
use super::profile::{Profile, Tally};
use super::script::Script;
use super::session::{ALL_EXCLUDED, Kernel, Session};
use super::streams::{is_dash, save};
use super::summary::Summary;
use super::table::{View, limit};
use super::timeline::Timeline;
use super::{advice, flame_graph, json, rows, spelling, table};

const EXAMPLES: &str = "Examples:
  barepmu report --elf kernel.elf serial.log
  barepmu report --elf kernel.elf --flamegraph profile.svg --exclude idle serial.log
  barepmu report --elf kernel.elf --images user --by task serial.log
  barepmu report --elf kernel.elf --firefox profile.json serial.log
  barepmu report --nm symbols.txt --load-address 0x3e5c0000 serial.log";

/// Turn the samples in a console log into a table, folded stacks or a flame graph
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file that holds the console's output, or `-` for standard input
    log: PathBuf,
    #[command(flatten)]
    kernel: Kernel,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output")]
#[command(group = clap::ArgGroup::new("viewer")
    .conflicts_with_all(["folded", "flamegraph", "json", "by", "root", "callers"]))]
struct Output {
    /// Show each task's or CPU's share of the profile, and then a table for each
    #[arg(
        long,
        value_name = "WHAT",
        ignore_case = true,
        conflicts_with = "folded"
    )]
    by: Option<Grouping>,
    /// List the callers of this function in place of the table
    #[arg(long, value_name = "FUNCTION", conflicts_with = "folded")]
    callers: Option<String>,
    /// List the commonest taken branches in place of the table, from Intel's last branch records
    #[arg(long, conflicts_with_all = ["viewer", "folded", "flamegraph", "by", "root", "callers"])]
    branches: bool,
    /// Print the table as JSON
    #[arg(long, conflicts_with = "folded")]
    json: bool,
    /// Print folded stacks in place of the table
    #[arg(long)]
    folded: bool,
    /// Weigh folded stacks by the events or the time that their samples stand for, as the table
    /// does, and not by the number of samples
    #[arg(long, visible_alias = "weights")]
    periods: bool,
    /// Also draw a flame graph in this file. Give `-` to print it in place of the table
    #[arg(long, value_name = "FILE.svg")]
    flamegraph: Option<PathBuf>,
    /// Begin each folded stack, and each stack of the flame graph, with its task or its CPU
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    root: Option<Grouping>,
    /// Write a profile for Firefox Profiler to this file, with a track for each task. Give `-` to
    /// print it
    #[arg(long, value_name = "FILE.json", group = "viewer")]
    firefox: Option<PathBuf>,
    /// Print every sample as `perf script` does. speedscope opens this, but shows true shares only
    /// for the output of `--folded --periods`
    #[arg(long, visible_alias = "perf-script", group = "viewer")]
    script: bool,
    /// How many times a second the clock that stamped the samples ticks, for --firefox and --script
    /// [default: from the log]
    #[arg(long, value_name = "RATE", value_parser = clap::value_parser!(u64).range(1..))]
    hz: Option<u64>,
    /// Give each source line of a function a row of its own
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    style: Style,
    /// Show at most this many rows, or all of them for 0 [default: 30, and all in JSON]
    #[arg(long, value_name = "ROWS")]
    top: Option<usize>,
}

pub fn run(args: &Args) -> Result<()> {
    let output = &args.output;
    ensure!(
        output
            .by
            .zip(output.root)
            .is_none_or(|(by, root)| by == root),
        "--by and --root cannot differ: run the report once for each"
    );
    ensure!(
        !output.flamegraph.as_deref().is_some_and(is_dash) || !(output.folded || output.json),
        "--{} and `--flamegraph -` cannot both be printed",
        if output.json { "json" } else { "folded" }
    );
    let mut session = Session::open(&args.kernel, &args.files, &args.filter)?;
    if output.lines {
        advice::review_lines(session.images.kernel());
    }
    let (names, timeline) = (session.names(output.style), Timeline::new(output.hz));
    let mut out = BufWriter::new(io::stdout().lock());

    if output.script {
        let mut script = Script::new(names, timeline, output.lines)?;
        session.read(&args.log, &mut script)?;
        advice::review_exclusions(&script.names);
        ensure!(script.events() != 0, ALL_EXCLUDED);
        advice::review_script(script.events());
        advice::review_rate(&script.timeline);
        script.write(&mut out)?;
    } else if let Some(path) = &output.firefox {
        let mut firefox = Firefox::new(names, timeline, output.lines);
        session.read(&args.log, &mut firefox)?;
        advice::review_exclusions(&firefox.names);
        ensure!(!firefox.is_empty(), ALL_EXCLUDED);
        advice::review_rate(&firefox.timeline);
        advice::review_stamps(&firefox.timeline);
        save(path, &mut out, |out| firefox.write(out))?;
    } else if output.branches {
        let mut branches = Branches::new(names);
        let summary = session.read(&args.log, &mut branches)?;
        let tables = branches.tables(&summary.events, &session.images)?;
        let top = limit(output.top, output.json);
        match output.json {
            true => json::write_events(&mut out, tables.iter().map(|it| it.json(top)))?,
            false => table::write_each(&mut out, &tables, |out, it| it.write(out, top))?,
        }
    } else {
        let mut tally = Tally::by(output.by.or(output.root));
        let summary = session.read(&args.log, &mut tally)?;
        let profiles = session.profiles(tally, &summary, output.style)?;
        write_profiles(&mut out, output, &summary, &profiles)?;
    }
    Ok(out.flush()?)
}

fn write_profiles(
    out: &mut impl Write,
    output: &Output,
    summary: &Summary,
    profiles: &[Profile],
) -> Result<()> {
    let main = &profiles[0];
    advice::review_idle(main);
    let callers = (output.callers.as_deref()).map(spelling::typed_name);
    if let Some(name) = &callers {
        let is_there = |it: &Profile| !rows::callers(&it.stacks, name, false).is_empty();
        ensure!(
            profiles.iter().any(is_there),
            "--callers {}: no sample is in or under such a function",
            crate::output::quote(name)
        );
    }
    let has_stacks = output.folded || output.flamegraph.is_some();
    if has_stacks || callers.is_some() {
        advice::review_stacks(summary);
    }
    if has_stacks {
        advice::review_choice(profiles.iter());
    }

    let form = Form::graph(output.lines, output.root.is_some());
    if let Some(path) = &output.flamegraph {
        let title = format!("{} samples of {}", main.total.samples, main.event);
        let stacks = Folded::new(main, form);
        save(path, out, |out| {
            flame_graph::draw(out, &stacks, title, main.unit())
        })?;
        if is_dash(path) {
            return Ok(());
        }
    }
    if output.folded {
        return Ok(Folded::new(main, form.as_text(output.periods)).write(out)?);
    }
    let view = View {
        lines: output.lines,
        top: limit(output.top, output.json),
        by_group: output.by.is_some(),
        callers: callers.as_deref(),
    };
    match output.json {
        true => json::write_events(out, profiles.iter().map(|it| json::of(it, view)))?,
        false => table::write_each(out, profiles, |out, it| table::write(out, it, view))?,
    }
    Ok(())
}
