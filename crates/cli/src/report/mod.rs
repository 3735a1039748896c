//! `barepmu report`: from a console log to a profile.
//!
//! ```text
//! log ─► scan ─► record, damage ─► replay ─► unwind ─► names ─┬► profile ─┬► table
//!                  roster, filter ──┘          │         │    └► script   └► folded ─► flame_graph
//! elf, nm ─► symbols, discarded ─► kernel ─► prologue, spelling, placement
//! ```

/// `eprintln!`, for a standard error that may be a closed pipe.
macro_rules! remark {
    ($($text:tt)*) => {
        crate::output::remark(format_args!($($text)*))
    };
}

mod advice;
mod damage;
mod discarded;
mod elf;
mod filter;
mod flame_graph;
mod folded;
mod kernel;
mod names;
mod nm;
mod placement;
mod profile;
mod prologue;
#[cfg(test)]
mod properties;
mod record;
mod replay;
mod roster;
mod scan;
mod script;
mod spelling;
mod symbols;
mod table;
mod unwind;

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use filter::Filter;
use folded::Folded;
use kernel::Kernel;
use names::Names;
use profile::{Profile, Tally};
use replay::{Sink, Summary};
use script::Script;

const EXAMPLES: &str = "Examples:
  barepmu report --elf kernel.elf serial.log
  barepmu report --elf kernel.elf --flamegraph profile.svg --exclude idle serial.log
  barepmu report --elf kernel.elf --script serial.log > profile.perf
  barepmu report --nm symbols.txt --load-address 0x3e5c0000 serial.log";

const ALL_EXCLUDED: &str = "--exclude leaves no samples";

/// Turn the samples in a console log into a table, folded stacks or a flame graph
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("symbols").required(true))]
pub struct Args {
    /// The console's output, or `-` for standard input
    log: PathBuf,
    /// The kernel that ran, not stripped
    #[arg(long, value_name = "KERNEL", group = "symbols")]
    elf: Option<PathBuf>,
    /// The output of `nm`, for a kernel that is not ELF
    #[arg(long, value_name = "LISTING", group = "symbols")]
    nm: Option<PathBuf>,
    /// Where the start of the image was loaded, in hexadecimal [default: from the log]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    load_address: Option<u64>,
    /// Where the start of the image was linked [default: from the symbols]
    #[arg(long, value_name = "ADDRESS", value_parser = address, requires = "load_address")]
    link_address: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output")]
struct Output {
    /// Print folded stacks in place of the table
    #[arg(long)]
    folded: bool,
    /// Also draw a flame graph; `-` prints it in place of the table
    #[arg(long, value_name = "FILE.svg")]
    flamegraph: Option<PathBuf>,
    /// Print every sample as `perf script` does, for Firefox Profiler. For true shares in
    /// speedscope, use `--folded --periods`
    #[arg(long, visible_alias = "perf-script", conflicts_with_all = ["folded", "flamegraph"])]
    script: bool,
    /// Split functions by source line
    #[arg(long)]
    lines: bool,
    /// Do not show inlined functions
    #[arg(long)]
    no_inline: bool,
    /// Count events, not samples, in folded stacks and the flame graph
    #[arg(long)]
    periods: bool,
    /// The number of rows in the table; 0 for all
    #[arg(long, value_name = "ROWS", default_value_t = 30)]
    top: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let kernel = match (&args.elf, &args.nm) {
        (Some(path), _) => elf::load(path)?,
        (_, Some(path)) => nm::load(path)?,
        _ => bail!("give --elf or --nm"),
    };
    let output = &args.output;
    if output.lines && kernel.debug_info.is_none() {
        remark!(
            "warning: {} has no source lines: build with `debug = true` in the Cargo profile, or \
             `-g` for C, and give the ELF file",
            kernel.name
        );
    }
    let mut names = Names::new(&kernel, !output.no_inline, &args.filter.exclude);
    let mut out = BufWriter::new(io::stdout().lock());

    if output.script {
        let mut script = Script::new(&kernel, names, output.lines)?;
        read_log(args, &kernel, &mut script)?;
        advice::review_exclusions(&script.names);
        ensure!(script.events() != 0, ALL_EXCLUDED);
        advice::review_script(script.events());
        script.write(&mut out)?;
    } else {
        let mut tally = Tally::default();
        let summary = read_log(args, &kernel, &mut tally)?;
        let stacks = Some(tally.distinct_stacks() as u64);
        let naming = progress(stacks, "naming stacks {wide_bar} {pos}/{len}")?;
        let profiles = tally.profiles(&summary.events, &mut names, &naming);
        drop(naming);
        advice::review_exclusions(&names);
        write_profiles(&mut out, output, &summary, &profiles)?;
    }
    Ok(out.flush()?)
}

fn read_log(args: &Args, kernel: &Kernel, sink: &mut impl Sink) -> Result<Summary> {
    let context = || format!("cannot read {}", args.log.display());
    let (input, length): (Box<dyn Read>, _) = if args.log == Path::new("-") {
        (Box::new(io::stdin().lock()), None)
    } else {
        let file = File::open(&args.log).with_context(context)?;
        let length = file.metadata().with_context(context)?.len();
        (Box::new(file), Some(length))
    };
    let reading = progress(length, "reading the log {wide_bar} {bytes}")?;
    let input = BufReader::with_capacity(1 << 16, decoded(reading.wrap_read(input)));

    let linked = args.link_address.unwrap_or(kernel.base);
    let offset = args.load_address.map(|loaded| loaded.wrapping_sub(linked));
    let summary =
        replay::replay(input, kernel, offset, &args.filter, sink).with_context(context)?;
    drop(reading);
    advice::review(&summary, kernel, &args.filter, offset.and(Some(linked)))?;
    Ok(summary)
}

fn write_profiles(
    out: &mut impl Write,
    output: &Output,
    summary: &Summary,
    profiles: &[Profile],
) -> Result<()> {
    let main = profiles.first().context(ALL_EXCLUDED)?;
    advice::review_idle(main);

    if output.folded || output.flamegraph.is_some() {
        advice::review_stacks(summary);
        if profiles.len() > 1 {
            let (shown, events) = (
                main.event,
                advice::some_of(profiles.iter().map(|it| it.event)),
            );
            remark!("note: the stacks are those of {shown}; --event chooses among {events}");
        }
        let stacks = Folded::new(main, output.lines, output.periods);
        if let Some(path) = &output.flamegraph {
            let title = format!("{} samples of {}", main.total.samples, main.event);
            let unit = if output.periods { "events" } else { "samples" };
            if path == Path::new("-") {
                ensure!(
                    !output.folded,
                    "--folded and `--flamegraph -` cannot both be printed"
                );
                return flame_graph::draw(out, &stacks, title, unit);
            }
            let save = || {
                let mut file = BufWriter::new(File::create(path)?);
                flame_graph::draw(&mut file, &stacks, title, unit)?;
                anyhow::Ok(file.flush()?)
            };
            save().with_context(|| format!("cannot write {}", path.display()))?;
        }
        if output.folded {
            return Ok(stacks.write(out)?);
        }
    }
    let top = if output.top == 0 {
        usize::MAX
    } else {
        output.top
    };
    for (index, profile) in profiles.iter().enumerate() {
        if index != 0 {
            writeln!(out)?;
        }
        table::write(out, profile, output.lines, top)?;
    }
    Ok(())
}

/// A bar on standard error, if that is a terminal, which goes away when it is dropped.
fn progress(length: Option<u64>, template: &str) -> Result<ProgressBar> {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let style = ProgressStyle::with_template(template)?;
    Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

/// Takes a byte-order mark into account, as Windows shells write them. Other bytes pass as they are.
fn decoded(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}

fn address(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim().to_lowercase().replace('_', "");
    record::hex(digits.trim_start_matches("0x").as_bytes())
        .ok_or("expected a hexadecimal address, such as 0x3e5c0000")
}
