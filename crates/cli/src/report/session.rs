//! What `report`, `annotate` and `diff` all do first: load the files, and read a log.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::files::Files;
use super::filter::Filter;
use super::images::Images;
use super::names::{Names, Style};
use super::profile::{Profile, Tally};
use super::sink::Sink;
use super::streams::{decoded, is_dash};
use super::summary::Summary;
use super::{advice, elf, nm, record, replay};

pub const ALL_EXCLUDED: &str = "--exclude leaves no samples";

/// The options that say which kernel ran.
#[derive(Clone, Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("symbols").required(true))]
pub struct Kernel {
    /// The ELF file of the kernel that ran, which must not be stripped
    #[arg(long, value_name = "KERNEL", group = "symbols")]
    pub elf: Option<PathBuf>,
    /// A file with the output of `nm` for the kernel, if the kernel is not an ELF file
    #[arg(long, value_name = "LISTING", group = "symbols")]
    pub nm: Option<PathBuf>,
    /// The address, in hexadecimal, at which the kernel's image began in memory [default: from the
    /// log]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    pub load_address: Option<u64>,
    /// The address in the kernel's symbols that corresponds to --load-address [default: the start
    /// of the image]
    #[arg(long, value_name = "ADDRESS", value_parser = address, requires = "load_address")]
    pub link_address: Option<u64>,
}

pub struct Session<'a> {
    pub images: Images,
    filter: &'a Filter,
    /// The kernel's load address and link address, if the first is given.
    moved: Option<(u64, u64)>,
}

impl<'a> Session<'a> {
    pub fn open(kernel: &Kernel, files: &Files, filter: &'a Filter) -> Result<Self> {
        let binary = match (&kernel.elf, &kernel.nm) {
            (Some(path), _) => elf::load(path)?,
            (_, Some(path)) => nm::load(path)?,
            _ => bail!("give --elf or --nm"),
        };
        let linked = kernel.link_address.unwrap_or(binary.base);
        Ok(Self {
            images: Images::new(binary, files, filter.force)?,
            filter,
            moved: kernel.load_address.map(|loaded| (loaded, linked)),
        })
    }

    pub fn names(&self, style: Style) -> Names {
        Names::new(style, &self.filter.exclude)
    }

    pub fn read(&mut self, log: &Path, sink: &mut impl Sink) -> Result<Summary> {
        let context = || format!("cannot read {}", log.display());
        let (input, length): (Box<dyn Read>, _) = if is_dash(log) {
            (Box::new(io::stdin().lock()), None)
        } else {
            let file = File::open(log).with_context(context)?;
            let length = file.metadata().with_context(context)?.len();
            (Box::new(file), Some(length))
        };
        let reading = progress(length, "reading the log {wide_bar} {bytes}")?;
        let input = BufReader::with_capacity(1 << 16, decoded(reading.wrap_read(input)));

        let offset = self
            .moved
            .map(|(loaded, linked)| loaded.wrapping_sub(linked));
        let summary = replay::replay(input, &mut self.images, offset, self.filter, sink)
            .with_context(context)?;
        drop(reading);
        advice::review(
            &summary,
            &self.images,
            self.filter,
            self.moved.map(|it| it.1),
        )?;
        Ok(summary)
    }

    /// At least one profile, the one with most samples first.
    pub fn profiles(&self, tally: Tally, summary: &Summary, style: Style) -> Result<Vec<Profile>> {
        let stacks = Some(tally.distinct_stacks() as u64);
        let naming = progress(stacks, "naming stacks {wide_bar} {pos}/{len}")?;
        let mut names = self.names(style);
        let profiles = tally.profiles(&summary.events, &self.images, &mut names, &naming);
        drop(naming);
        advice::review_exclusions(&names);
        ensure!(!profiles.is_empty(), ALL_EXCLUDED);
        Ok(profiles)
    }
}

/// A bar on standard error, if that is a terminal, which goes away when it is dropped.
fn progress(length: Option<u64>, template: &str) -> Result<ProgressBar> {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let style = ProgressStyle::with_template(template)?;
    Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

pub fn address(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim().to_lowercase().replace('_', "");
    record::hex(digits.trim_start_matches("0x").as_bytes())
        .ok_or("expected a hexadecimal address, such as 0x3e5c0000")
}
