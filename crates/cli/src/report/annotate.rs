//! `barepmu annotate`: a function's samples by source line and by instruction.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use foldhash::HashMap;
use serde_json::{Value, json};

use super::binary::Binary;
use super::files::{Files, stem};
use super::filter::Filter;
use super::images::{ImageId, Images};
use super::names::Style;
use super::objdump::{self, Instruction};
use super::profile::{Profile, Stack, Tally, Weight};
use super::session::{Kernel, Session};
use super::sources::{Sources, file_and_line};
use super::spelling::{is_called_in, typed_name};
use super::{advice, json, rows, table};
use crate::output::quote;

const EXAMPLES: &str = "Examples:
  barepmu annotate --elf kernel.elf memcpy serial.log
  barepmu annotate --elf kernel.elf --images user --image sh main serial.log";

/// Show a function's samples by source line and by instruction
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The function to show. Its path, parameters and generic arguments may be left out
    function: String,
    /// The file that holds the console's output, or `-` for standard input
    log: PathBuf,
    /// Look for the function only in this image, which is `kernel` or the name of a program or
    /// module
    #[arg(long, value_name = "NAME")]
    image: Option<String>,
    /// Disassemble with this objdump [default: $OBJDUMP, or the usual one for the file's
    /// architecture]
    #[arg(long, value_name = "PROGRAM")]
    objdump: Option<OsString>,
    /// Print the lines and instructions as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    kernel: Kernel,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    filter: Filter,
}

/// A function with all its parts, and the weight of each address in it that has samples.
type Samples<'a> = BTreeMap<(ImageId, &'a str), BTreeMap<u64, Weight>>;

struct Annotated<'a> {
    name: &'a str,
    image: &'a str,
    weight: Weight,
    /// `FILE:LINE`, the heaviest first.
    lines: Vec<(String, Weight)>,
    instructions: Vec<(Instruction, Option<String>, Weight)>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut session = Session::open(&args.kernel, &args.files, &args.filter)?;
    let mut tally = Tally::default();
    let summary = session.read(&args.log, &mut tally)?;
    let profiles = session.profiles(tally, &summary, Style::default())?;
    let (images, wanted) = (&session.images, typed_name(&args.function));

    let each = profiles
        .iter()
        .map(|it| (it, samples(it, images, &wanted, args)));
    let found: Vec<_> = each.filter(|it| !it.1.is_empty()).collect();
    let Some((profile, samples)) = found.first() else {
        bail!(not_found(&profiles[0], images, &wanted, args));
    };
    advice::review_choice(found.iter().map(|it| it.0));

    let from_environment = std::env::var_os("OBJDUMP").filter(|it| !it.is_empty());
    let program = args.objdump.as_ref().or(from_environment.as_ref());
    let mut functions = Vec::new();
    for (&(image, name), weights) in samples {
        let (image, binary) = (&images.get(image).name, images.binary(image));
        if let Some(binary) = binary {
            functions.push(annotate(binary, (image, name), weights, &wanted, program)?);
        }
    }
    functions.sort_by_key(|it| std::cmp::Reverse(it.weight));

    let (mut out, mut sources) = (BufWriter::new(io::stdout().lock()), Sources::default());
    if args.json {
        let mut json = json::event(profile);
        json["functions"] = (functions.iter())
            .map(|it| it.to_json(profile.total, &mut sources))
            .collect();
        writeln!(out, "{json}")?;
    } else {
        table::heading(&mut out, profile)?;
        for function in &functions {
            function.write(&mut out, profile.total, &mut sources)?;
        }
    }
    Ok(out.flush()?)
}

fn not_found(profile: &Profile, images: &Images, wanted: &str, args: &Args) -> String {
    let mut message = format!("no sample is in {} itself", quote(wanted));
    if let Some(image) = &args.image {
        message += &format!(" with --image {}", quote(image));
    }
    let rows = rows::functions(&profile.stacks, false);
    let named = rows
        .iter()
        .filter(|it| it.1.own.samples != 0 && !it.0.name.starts_with('['));
    let busiest = advice::some_of(named.take(10).map(|it| it.0));
    if !busiest.is_empty() {
        message += &format!(". The functions with most are: {busiest}");
    }
    if (profile.stacks.iter()).any(|it| images.binary(it.spot.image).is_none()) {
        message += ". Some samples are in programs or modules that have no file: give those with \
                    --images, --user-elf or --module";
    }
    message
}

/// The samples in functions called `wanted`, or in what was inlined under that name.
fn samples<'a>(profile: &'a Profile, images: &Images, wanted: &str, args: &Args) -> Samples<'a> {
    let mut samples = Samples::new();
    for Stack {
        sites,
        spot,
        weight,
        ..
    } in &profile.stacks
    {
        let site = &sites[0];
        let in_image = (args.image.as_ref()).is_none_or(|it| stem(it) == stem(&site.image));
        let is_code =
            (images.binary(spot.image)).is_some_and(|it| it.function(spot.address).is_some());
        if let Some(holder) = site.last()
            && in_image
            && is_code
            && site
                .iter()
                .any(|it| is_called_in(&it.name, &site.image, wanted))
        {
            let function = samples.entry((spot.image, &holder.name)).or_default();
            *function.entry(spot.address).or_default() += *weight;
        }
    }
    samples
}

fn annotate<'a>(
    binary: &Binary,
    (image, name): (&'a str, &'a str),
    weights: &BTreeMap<u64, Weight>,
    wanted: &str,
    program: Option<&OsString>,
) -> Result<Annotated<'a>> {
    ensure!(
        !binary.segments.is_empty(),
        "{} has no code to disassemble: give the ELF file that the linker wrote",
        binary.name
    );
    advice::review_lines(binary);
    if !is_called_in(name, image, wanted) {
        remark!("note: {wanted} is inlined into {name}, whose other samples are left out");
    }
    // The line in the function itself says more than one deep in a library that it inlined.
    let source = |address| {
        let mut frames = binary.frames(address).into_iter();
        frames
            .rfind(|it| is_called_in(&it.name, image, wanted))?
            .source
    };
    let mut parts: Vec<_> = (weights.keys())
        .filter_map(|&it| Some(&binary.function(it)?.range))
        .collect();
    parts.dedup();

    let mut instructions = Vec::new();
    for range in parts {
        let mut listed = objdump::disassemble(program, binary, range)?
            .into_iter()
            .peekable();
        let mut start = range.start;
        while let Some(instruction) = listed.next() {
            let end = listed.peek().map_or(range.end, |it| it.address);
            let (weight, source) = (weights.range(start..end), source(instruction.address));
            instructions.push((instruction, source, weight.map(|it| *it.1).sum()));
            start = end;
        }
    }
    let mut lines = HashMap::<_, Weight>::default();
    for (&address, &weight) in weights {
        if let Some(source) = source(address) {
            *lines.entry(source).or_default() += weight;
        }
    }
    Ok(Annotated {
        name,
        image,
        weight: weights.values().copied().sum(),
        lines: rows::heaviest_first(lines),
        instructions,
    })
}

impl Annotated<'_> {
    fn write(&self, out: &mut impl Write, whole: Weight, sources: &mut Sources) -> io::Result<()> {
        let (name, image, share) = (self.name, self.image, self.weight.share_of(whole));
        let figures = |weight: Weight| match weight.samples {
            0 => " ".repeat(17),
            samples => format!("{:6.2}%  {samples:8}", weight.share_of(self.weight)),
        };
        writeln!(out, "\n{name} [{image}] has {share:.2}% of them.")?;
        if !self.lines.is_empty() {
            writeln!(out, "\n  Share   Samples  Line")?;
        }
        for (source, weight) in &self.lines {
            writeln!(out, "{}  {}", figures(*weight), sources.quoted(source))?;
        }
        writeln!(out, "\n  Share   Samples  Instruction")?;
        let mut last = None;
        for (Instruction { shown, text, .. }, source, weight) in &self.instructions {
            if let Some(source) = source.as_ref().filter(|&it| last != Some(it)) {
                writeln!(out, "{:19}{}", "", sources.quoted(source))?;
            }
            last = source.as_ref();
            writeln!(out, "{}    {shown:x}:  {text}", figures(*weight))?;
        }
        Ok(())
    }

    fn to_json(&self, whole: Weight, sources: &mut Sources) -> Value {
        let located = |weight, source: Option<&String>| {
            let mut json = json::part(weight, self.weight);
            let (file, line) = source.and_then(|it| file_and_line(it)).unzip();
            (json["file"], json["line"]) = (json!(file), json!(line));
            json
        };
        let lines = self.lines.iter().map(|(source, weight)| {
            let mut json = located(*weight, Some(source));
            json["text"] = json!(sources.text(source));
            json
        });
        let instructions = self.instructions.iter().map(|(it, source, weight)| {
            let mut json = located(*weight, source.as_ref());
            (json["address"], json["text"]) = (json!(crate::output::hex(it.shown)), json!(it.text));
            json
        });
        let mut json = json::part(self.weight, whole);
        (json["name"], json["image"]) = (json!(self.name), json!(self.image));
        (json["lines"], json["instructions"]) = (lines.collect(), instructions.collect());
        json
    }
}
