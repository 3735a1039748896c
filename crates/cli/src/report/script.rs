//! Every sample in the text form of `perf script`, which speedscope and Firefox Profiler open.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use anyhow::{Context, Result};
use foldhash::HashMap;

use super::kernel::Kernel;
use super::names::Names;
use super::replay::{Hit, Sink};

/// Viewers weigh a sample by the time since the last, and samples have no time. So each CPU has
/// a clock that advances by a millisecond for each of its samples.
const SAMPLES_PER_SECOND: u64 = 1000;

/// The text goes to a temporary file, since a later boot or an error may yet take its place.
pub struct Script<'k> {
    kernel: &'k Kernel,
    pub names: Names<'k>,
    lines: bool,
    text: BufWriter<File>,
    clocks: HashMap<u16, u64>,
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
        })
    }

    pub fn is_empty(&self) -> bool {
        self.clocks.is_empty()
    }

    pub fn write(mut self, out: &mut impl Write) -> io::Result<()> {
        self.text.rewind()?;
        io::copy(self.text.get_mut(), out).map(drop)
    }
}

impl Sink for Script<'_> {
    fn add(&mut self, hit: &Hit<'_>) -> Result<()> {
        let Some(stack) = self.names.of(hit.stack) else {
            return Ok(());
        };
        let (sample, (_, event), text) = (hit.sample, hit.event, &mut self.text);
        let clock = self.clocks.entry(sample.cpu).or_default();
        *clock += 1;
        write!(
            text,
            "{} {} [{:03}] {}.{:03}000: {} {event}:",
            hit.task_name
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .unwrap_or("kernel"),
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
        self.clocks.clear();
        self.text.rewind()?;
        Ok(self.text.get_ref().set_len(0)?)
    }
}
