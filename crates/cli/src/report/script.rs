//! Every sample in the text form of `perf script`, which speedscope and Firefox Profiler open.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};

use anyhow::{Context, Result};
use foldhash::{HashMap, HashSet};

use super::kernel::Kernel;
use super::names::Names;
use super::replay::{Hit, Sink};

/// Viewers weigh a sample by the time since the last, and samples have no time. They show each
/// task apart, so each has a clock that advances by a millisecond for each of its samples.
const SAMPLES_PER_SECOND: u64 = 1000;

/// The text goes to a temporary file, since a later boot or an error may yet take its place.
pub struct Script<'k> {
    kernel: &'k Kernel,
    pub names: Names<'k>,
    lines: bool,
    text: BufWriter<File>,
    clocks: HashMap<u32, u64>,
    events: HashSet<usize>,
    has_data_addresses: bool,
}

impl<'k> Script<'k> {
    pub fn new(kernel: &'k Kernel, names: Names<'k>, lines: bool) -> Result<Self> {
        let file = tempfile::tempfile().context("cannot make a temporary file")?;
        Ok(Self {
            kernel,
            names,
            lines,
            text: BufWriter::new(file),
            clocks: HashMap::default(),
            events: HashSet::default(),
            has_data_addresses: false,
        })
    }

    /// How many events have samples.
    pub fn events(&self) -> usize {
        self.events.len()
    }

    pub fn write(mut self, out: &mut impl Write) -> io::Result<()> {
        self.text.rewind()?;
        if !self.has_data_addresses {
            return io::copy(self.text.get_mut(), out).map(drop);
        }
        // As in perf, every sample has the column if any has. speedscope would take the rest for
        // another event's, and drop them.
        for line in BufReader::new(self.text.get_mut()).lines() {
            let line = line?;
            if line.ends_with(':') && !line.starts_with(['\t', ' ']) {
                writeln!(out, "{line} {:16x}", 0)?;
            } else {
                writeln!(out, "{line}")?;
            }
        }
        Ok(())
    }
}

/// A task's name in a form that viewers read whole. The format has no escapes: a word that begins
/// with a digit would be the task's number, and a line that begins with `#` a comment.
fn command(name: Option<&str>) -> String {
    let name = name.filter(|it| !it.is_empty()).unwrap_or("kernel");
    let mut command = String::from(if name.starts_with('#') { "_" } else { "" });
    let mut characters = name.chars().peekable();
    while let Some(c) = characters.next() {
        let before_digit = characters.peek().is_some_and(char::is_ascii_digit);
        let misleads = (c.is_whitespace() && before_digit) || c == '\u{feff}';
        command.push(if misleads { '_' } else { c });
    }
    // speedscope wants two characters.
    format!("{command:2}")
}

impl Sink for Script<'_> {
    fn add(&mut self, hit: &Hit<'_>) -> Result<()> {
        let Some(stack) = self.names.of(hit.stack) else {
            return Ok(());
        };
        let (sample, (place, event), text) = (hit.sample, hit.event, &mut self.text);
        self.events.insert(place);
        self.has_data_addresses |= sample.data_address.is_some();
        let clock = self.clocks.entry(sample.task).or_default();
        *clock += 1;
        write!(
            text,
            "{} {} [{:03}] {}.{:03}000: {} {event}:",
            command(hit.task_name),
            sample.task,
            sample.cpu,
            *clock / SAMPLES_PER_SECOND,
            *clock % SAMPLES_PER_SECOND,
            sample.period,
        )?;
        if let Some(data_address) = sample.data_address {
            write!(text, " {data_address:16x}")?;
        }
        writeln!(text)?;

        for (depth, (&address, frames)) in hit.stack.iter().zip(stack).enumerate() {
            let function = self.kernel.function(address);
            for frame in frames.iter() {
                let name = &frame.name;
                match function {
                    Some(function) => {
                        let offset = address - function.range.start;
                        let file = if frame.inlined {
                            "inlined"
                        } else {
                            "[kernel.kallsyms]"
                        };
                        writeln!(text, "\t{address:16x} {name}+{offset:#x} ({file})")?;
                    }
                    None => {
                        let address = if depth == 0 { sample.address } else { 0 };
                        writeln!(text, "\t{address:16x} {name} ([unknown])")?;
                    }
                }
                if let Some(source) = frame.source.as_ref().filter(|_| self.lines) {
                    writeln!(text, "  {source}")?;
                }
            }
        }
        Ok(writeln!(text)?)
    }

    fn clear(&mut self) -> Result<()> {
        (self.clocks, self.events, self.has_data_addresses) = Default::default();
        self.text.rewind()?;
        Ok(self.text.get_ref().set_len(0)?)
    }
}
