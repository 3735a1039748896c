//! `barepmu diff`: what changed between two logs.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use foldhash::HashMap;
use serde_json::{Value, json};

use super::files::{Files, Given, given};
use super::filter::Filter;
use super::folded::{Folded, Form};
use super::groups::Grouping;
use super::names::Style;
use super::profile::{Profile, Tally, Weight};
use super::rows::{self, Place};
use super::session::{Kernel, Session, address};
use super::streams::{is_dash, save};
use super::subject::Subject;
use super::{advice, flame_graph, json, table};

const EXAMPLES: &str = "Examples:
  barepmu diff --elf kernel.elf before.log after.log
  barepmu diff --old-elf old.elf --elf new.elf --flamegraph diff.svg before.log after.log";

/// Compare two logs, in a table with the largest change first or in a differential flame graph
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The log from before the change
    old: PathBuf,
    /// The log from after the change
    new: PathBuf,
    #[command(flatten)]
    kernel: Kernel,
    /// Compare the events or the time that each function took, and not its share of the profile.
    /// This suits two runs of the same work
    #[arg(long)]
    absolute: bool,
    /// Also draw the new profile's flame graph in this file, red where it grew and blue where it
    /// shrank. Give `-` to print it in place of the table
    #[arg(long, value_name = "FILE.svg")]
    flamegraph: Option<PathBuf>,
    /// Begin each stack of the flame graph with its task or its CPU
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    root: Option<Grouping>,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// Show at most this many rows, or all of them for 0 [default: 30, and all in JSON]
    #[arg(long, value_name = "ROWS")]
    top: Option<usize>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    before: Before,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Files that differ for the old log")]
struct Before {
    /// The old kernel's ELF file, in place of --elf
    #[arg(long, value_name = "KERNEL", conflicts_with = "old_nm")]
    old_elf: Option<PathBuf>,
    /// The old kernel's listing of symbols, in place of --nm
    #[arg(long, value_name = "LISTING")]
    old_nm: Option<PathBuf>,
    /// Where the old kernel was loaded, in place of --load-address
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    old_load_address: Option<u64>,
    /// The old build of a program or library, in place of the --user-elf with the same TASK; may be
    /// repeated
    #[arg(long, value_name = "TASK=FILE", value_parser = given)]
    old_user_elf: Vec<Given>,
    /// The old build of a module, in place of the --module with the same NAME; may be repeated
    #[arg(long, value_name = "NAME=FILE", value_parser = given)]
    old_module: Vec<Given>,
    /// A folder of old builds, which is searched before those of --images; may be repeated
    #[arg(long, value_name = "DIR")]
    old_images: Vec<PathBuf>,
}

impl Before {
    fn kernel(&self, new: &Kernel) -> Kernel {
        let mut kernel = new.clone();
        if self.old_elf.is_some() || self.old_nm.is_some() {
            (kernel.elf, kernel.nm) = (self.old_elf.clone(), self.old_nm.clone());
        }
        kernel.load_address = self.old_load_address.or(new.load_address);
        kernel
    }

    fn files(&self, new: &Files) -> Files {
        let merged = |old: &[Given], new: &[Given]| {
            let kept = new
                .iter()
                .filter(|new| old.iter().all(|it| it.name != new.name));
            old.iter().chain(kept).cloned().collect()
        };
        Files {
            user_elf: merged(&self.old_user_elf, &new.user_elf),
            module: merged(&self.old_module, &new.module),
            images: [&self.old_images[..], &new.images].concat(),
        }
    }
}

/// A function's own weight in the old profile and in the new.
struct Change<'a> {
    place: Place<'a>,
    weights: [Weight; 2],
    shares: [f64; 2],
}

impl Change<'_> {
    fn points(&self) -> f64 {
        self.shares[1] - self.shares[0]
    }

    fn growth(&self) -> i128 {
        self.weights[1].events as i128 - self.weights[0].events as i128
    }
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        !is_dash(&args.old) || !is_dash(&args.new),
        "only one of the logs can be standard input"
    );
    let prints_graph = args.flamegraph.as_deref().is_some_and(is_dash);
    ensure!(
        !prints_graph || !args.json,
        "--json and `--flamegraph -` cannot both be printed"
    );
    let read = |log: &Path, kernel: &Kernel, files: &Files| {
        let _subject = Subject::new(log);
        let mut session = Session::open(kernel, files, &args.filter)?;
        let mut tally = Tally::by(args.root);
        let summary = session.read(log, &mut tally);
        let summary = summary.with_context(|| log.display().to_string())?;
        anyhow::Ok((session, tally, summary))
    };
    let before = &args.before;
    let (mut old, old_tally, old_summary) = read(
        &args.old,
        &before.kernel(&args.kernel),
        &before.files(&args.files),
    )?;
    let (new, new_tally, new_summary) = read(&args.new, &args.kernel, &args.files)?;
    old.images.adopt_names(&new.images);
    let old = old.profiles(old_tally, &old_summary, args.style)?;
    let new = new.profiles(new_tally, &new_summary, args.style)?;

    let by_event: HashMap<_, _> = old.iter().map(|it| (&it.event, it)).collect();
    let pairs = new
        .iter()
        .filter_map(|it| Some([*by_event.get(&it.event)?, it]));
    let pairs: Vec<_> = pairs.collect();
    let events = |profiles: &[Profile]| advice::some_of(profiles.iter().map(|it| &it.event));
    let each_has = format!(
        "the old one has {}, and the new one {}",
        events(&old),
        events(&new)
    );
    let Some(&main) = pairs.first() else {
        bail!("the logs have no event in common: {each_has}");
    };
    if pairs.len() < old.len().max(new.len()) {
        remark!("note: only the events of both logs are compared: {each_has}");
    }

    if pairs.iter().any(|it| it[1].event == "timer") {
        advice::review_clocks([&old_summary, &new_summary]);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(path) = &args.flamegraph {
        advice::review_choice(pairs.iter().map(|it| it[1]));
        let folded = Folded::compared(main, Form::graph(false, true), args.absolute);
        let title = format!("Change in {}: red grew, and blue shrank", main[1].event);
        save(path, &mut out, |out| {
            flame_graph::draw(out, &folded, title, main[1].unit())
        })?;
    }
    let top = table::limit(args.top, args.json);
    if args.json {
        let events = pairs.iter().map(|&it| to_json(it, args.absolute, top));
        json::write_events(&mut out, events)?;
    } else if !prints_graph {
        table::write_each(&mut out, &pairs, |out, &it| {
            write(out, it, args.absolute, top)
        })?;
    }
    Ok(out.flush()?)
}

/// The largest first, and growth before an equal loss.
fn changes(profiles: [&Profile; 2], absolute: bool) -> Vec<Change<'_>> {
    let mut weights = HashMap::<_, [Weight; 2]>::default();
    for (side, profile) in profiles.into_iter().enumerate() {
        let rows = rows::functions(&profile.stacks, false).into_iter();
        for (place, row) in rows.filter(|it| it.1.own.samples != 0) {
            weights.entry(place).or_default()[side] = row.own;
        }
    }
    let change = |(place, weights): (_, [Weight; 2])| Change {
        place,
        weights,
        shares: [0, 1].map(|side| weights[side].share_of(profiles[side].total)),
    };
    let mut changes: Vec<_> = weights.into_iter().map(change).collect();
    changes.sort_by_key(|it| {
        let size = match absolute {
            true => it.growth(),
            // Rounded, so that what one function gains ties with what the only other one loses.
            false => (it.points() * 1e6).round() as i128,
        };
        (Reverse((size.abs(), size)), it.place)
    });
    changes
}

fn write(out: &mut impl Write, pair: [&Profile; 2], absolute: bool, top: usize) -> io::Result<()> {
    for (side, profile) in ["Old", "New"].into_iter().zip(pair) {
        write!(out, "{side}: ")?;
        table::heading(out, profile)?;
    }
    let changes = changes(pair, absolute);
    writeln!(out, "\n    Old      New   Change    Weight  Function")?;
    for change in changes.iter().take(top) {
        let ([old, new], points, place) = (change.shares, change.points(), change.place);
        let weight = match change.weights.map(|it| it.events) {
            [0, _] => "new".to_owned(),
            [_, 0] => "gone".to_owned(),
            [old, _] => format!("{:+.1}%", 100.0 * change.growth() as f64 / old as f64),
        };
        writeln!(
            out,
            "{old:6.2}%  {new:6.2}%  {points:+7.2}  {weight:>8}  {place}"
        )?;
    }
    table::rest(out, changes.len(), top)
}

fn to_json(pair: [&Profile; 2], absolute: bool, top: usize) -> Value {
    let functions = changes(pair, absolute).into_iter().take(top).map(|it| {
        it.place.describe(json!({
            "old": it.shares[0],
            "new": it.shares[1],
            "change": it.points(),
            "old_weight": it.weights[0].events as f64,
            "new_weight": it.weights[1].events as f64,
        }))
    });
    json!({
        "event": pair[1].event,
        "old": json::event(pair[0]),
        "new": json::event(pair[1]),
        "functions": Value::from_iter(functions),
    })
}
