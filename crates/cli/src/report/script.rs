//! Every sample in the text form of `perf script`, which speedscope and Firefox Profiler open.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use anyhow::{Context, Result};
use foldhash::{HashMap, HashSet};

use super::names::Names;
use super::sink::{Hit, Sink, Ticket};
use super::timeline::Timeline;

/// The text goes to a temporary file, since a later boot or an error may yet take its place.
pub struct Script {
    pub names: Names,
    pub timeline: Timeline,
    lines: bool,
    text: BufWriter<File>,
    /// The time of each task's last sample, in microseconds.
    clocks: HashMap<u32, u64>,
    /// Rings are drained in turn, so a task that moves between CPUs goes back in time.
    is_unordered: bool,
    events: HashSet<usize>,
    has_data_addresses: bool,
}

impl Script {
    pub fn new(names: Names, timeline: Timeline, lines: bool) -> Result<Self> {
        let file = tempfile::tempfile().context("cannot make a temporary file")?;
        Ok(Self {
            names,
            timeline,
            lines,
            text: BufWriter::new(file),
            clocks: HashMap::default(),
            is_unordered: false,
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
        let (mut file, mut text) = (BufReader::new(self.text.get_ref()), Vec::new());
        let mut print = |file: &mut BufReader<&File>, length| {
            text.resize(length, 0);
            file.read_exact(&mut text)?;
            let (heading, frames) = text.split_at(memchr::memchr(b'\n', &text).unwrap_or(0));
            out.write_all(heading)?;
            // As in perf, every sample has the column if any has. speedscope would take the rest
            // for another event's, and drop them.
            if self.has_data_addresses && heading.ends_with(b":") {
                write!(out, " {:16x}", 0)?;
            }
            out.write_all(frames)
        };
        let mut index = Vec::new();
        while !file.fill_buf()?.is_empty() {
            let (time, length) = (read_word(&mut file)?, read_word(&mut file)?);
            if self.is_unordered {
                index.push((time, file.stream_position()?, length));
                file.seek_relative(length as i64)?;
            } else {
                print(&mut file, length as usize)?;
            }
        }
        index.sort_unstable();
        for (_, start, length) in index {
            file.seek(SeekFrom::Start(start))?;
            print(&mut file, length as usize)?;
        }
        Ok(())
    }
}

/// In the temporary file, each sample's text follows its time and its length.
fn read_word(file: &mut impl Read) -> io::Result<u64> {
    let mut word = [0; 8];
    file.read_exact(&mut word)?;
    Ok(u64::from_ne_bytes(word))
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

impl Sink for Script {
    fn add(&mut self, hit: &Hit<'_>) -> Result<Option<Ticket>> {
        let Some(stack) = self.names.of(hit.images, hit.stack) else {
            return Ok(None);
        };
        let (sample, (place, event), text) = (hit.sample, hit.event, &mut Vec::new());
        self.events.insert(place);
        self.has_data_addresses |= sample.data_address.is_some();
        let clock = self.clocks.entry(sample.task).or_default();
        let time = self.timeline.nanoseconds(hit) / 1000;
        self.is_unordered |= std::mem::replace(clock, time) > time;
        write!(
            text,
            "{} {} [{:03}] {}.{:06}: {} {event}:",
            command(hit.task_name),
            sample.task,
            sample.cpu,
            time / 1_000_000,
            time % 1_000_000,
            sample.period,
        )?;
        if let Some(data_address) = sample.data_address {
            write!(text, " {data_address:16x}")?;
        }
        writeln!(text)?;

        for (depth, (spot, frames)) in hit.stack.iter().zip(stack).enumerate() {
            let (address, binary) = (spot.address, hit.images.binary(spot.image));
            let function = binary.and_then(|it| it.function(address));
            for frame in frames.iter() {
                let name = &frame.name;
                match function {
                    Some(function) => {
                        let offset = address - function.range.start;
                        let file = if frame.inlined {
                            "inlined"
                        } else if frames.is_foreign {
                            &frames.image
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
        writeln!(text)?;
        self.text.write_all(&time.to_ne_bytes())?;
        self.text.write_all(&(text.len() as u64).to_ne_bytes())?;
        self.text.write_all(text)?;
        Ok(None)
    }

    fn weigh(&mut self, _: Ticket, _: u64) {}

    fn clear(&mut self) -> Result<()> {
        (self.clocks, self.events, self.has_data_addresses) = Default::default();
        self.is_unordered = false;
        self.timeline.clear();
        self.text.rewind()?;
        Ok(self.text.get_ref().set_len(0)?)
    }
}
