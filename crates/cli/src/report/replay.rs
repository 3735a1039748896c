//! Follows a log from boot to boot, and passes on the samples that the user asked for.

use std::io::BufRead;
use std::str::FromStr;

use anyhow::{Result, bail};
use barepmu::sample::Source;
use foldhash::{HashMap, HashSet};
use memchr::memmem;

use super::kernel::Kernel;
use super::placement::{self, Placement};
use super::record::{self, Header, Record, Sample};
use super::scan::{self, Found};
use super::unwind::{UNKNOWN, Unwinder};

/// Which samples count.
#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Choosing samples")]
pub struct Filter {
    /// Only this event, or `timer`
    #[arg(long, value_name = "NAME")]
    pub event: Option<String>,
    /// Only this CPU
    #[arg(long, value_name = "NUMBER")]
    pub cpu: Option<u16>,
    /// Only this task, by number or name
    #[arg(long)]
    pub task: Option<String>,
    /// Leave out this task, such as the idle task; may be repeated
    #[arg(long, value_name = "TASK")]
    pub exclude_task: Vec<String>,
    /// Leave out samples in or under this function, such as the idle loop; may be repeated
    #[arg(long, value_name = "FUNCTION")]
    pub exclude: Vec<String>,
    /// Which boot of several: `last` that has samples, `all`, or its number from 1
    #[arg(long, default_value = "last")]
    pub boot: Boots,
    /// Use the symbols even if they do not match the kernel that ran
    #[arg(long)]
    pub force: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Boots {
    #[default]
    Last,
    All,
    Number(usize),
}

impl FromStr for Boots {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.trim().to_lowercase().as_str(), text.trim().parse()) {
            ("last", _) => Ok(Self::Last),
            ("all", _) => Ok(Self::All),
            (_, Ok(number @ 1..)) => Ok(Self::Number(number)),
            _ => Err("expected `last`, `all` or a number from 1"),
        }
    }
}

/// A sample that passed the filter.
pub struct Hit<'a> {
    pub sample: &'a Sample<'a>,
    /// Its place in [`Summary::events`], and its name.
    pub event: (usize, &'a str),
    pub task_name: Option<&'a str>,
    /// Link addresses, innermost first.
    pub stack: &'a [u64],
}

/// Where samples go.
pub trait Sink {
    fn add(&mut self, hit: &Hit<'_>) -> Result<()>;

    /// Forgets everything, because a later boot has samples too.
    fn clear(&mut self) -> Result<()>;
}

/// What a log held, besides its samples.
#[derive(Debug, Default)]
pub struct Summary {
    pub boots: Vec<Boot>,
    /// The names of the events that have samples.
    pub events: Vec<String>,
    pub damaged: u64,
    /// Those of [`Filter::exclude_task`] that have samples.
    pub excluded_tasks: HashSet<String>,
}

#[derive(Debug, Default)]
pub struct Boot {
    pub header: Option<Header>,
    pub placement: Placement,
    pub chosen: bool,
    /// The samples in the log, and the number that the kernel says it printed.
    pub samples: u64,
    printed: u64,
    /// The most by which those two have differed. A drain that is cut off does not make up for it.
    pub missing: u64,
    pub lost: u64,
    pub throttled: u64,
    /// The samples that passed the filter. The rest of the fields count among those.
    pub hits: u64,
    pub timer: u64,
    pub outside: u64,
    pub with_stack: u64,
    /// Those with a stack that has no caller, or whose function sets no frame pointer.
    pub with_broken_stack: u64,
}

struct Replay<'a, S> {
    kernel: &'a Kernel,
    given_offset: Option<u64>,
    filter: &'a Filter,
    sink: &'a mut S,
    unwinder: Unwinder<'a>,
    summary: Summary,
    /// Each with the number of samples that its boot had when it was given.
    event_names: HashMap<(u8, Option<u32>), (String, u64)>,
    task_names: HashMap<u32, String>,
    /// The last sample's source and task, and what they came to: they seldom change.
    recent: Option<((Source, u32), Option<usize>)>,
}

pub fn replay(
    log: impl BufRead,
    kernel: &Kernel,
    given_offset: Option<u64>,
    filter: &Filter,
    sink: &mut impl Sink,
) -> Result<Summary> {
    let mut replay = Replay {
        kernel,
        given_offset,
        filter,
        sink,
        unwinder: Unwinder::new(kernel),
        summary: Summary::default(),
        event_names: HashMap::default(),
        task_names: HashMap::default(),
        recent: None,
    };
    let mut stack = Vec::new();
    scan::scan(log, |found| {
        let (record, text) = match found {
            Found::Whole(body) => (record::parse(body, &mut stack), body),
            Found::Damaged(text) => (None, text),
        };
        match record {
            Some(record) => replay.record(record)?,
            None => replay.damaged(text),
        }
        anyhow::Ok(())
    })?;
    Ok(replay.summary)
}

impl<S: Sink> Replay<'_, S> {
    fn record(&mut self, record: Record<'_>) -> Result<()> {
        match record {
            Record::Sample(sample) => return self.sample(&sample),
            Record::Boot(header) => self.begin_boot(Some(header)),
            Record::Event {
                position,
                name,
                task,
            } => {
                let samples = self.boot().samples;
                self.event_names.insert((position, task), (name, samples));
            }
            Record::Task { task, name } => {
                self.boot();
                self.task_names.insert(task, name);
            }
            Record::Drained {
                samples,
                lost,
                throttled,
            } => {
                let boot = self.boot();
                boot.printed = boot.printed.saturating_add(samples);
                boot.missing = boot.missing.max(boot.printed.saturating_sub(boot.samples));
                boot.lost = boot.lost.saturating_add(lost);
                boot.throttled = boot.throttled.saturating_add(throttled);
            }
            Record::Unknown => {}
            Record::Newer(version) => bail!(
                "the log is in version {version} of the format, and this barepmu reads up to \
                 version {}: install a newer one",
                record::VERSION
            ),
        }
        self.recent = None;
        Ok(())
    }

    fn damaged(&mut self, text: &[u8]) {
        self.summary.damaged += 1;
        // What follows must not be read with the last boot's offset and names.
        let shows = |word: &str| memmem::find(text, word.as_bytes()).is_some();
        if shows("1 boot ") || shows(" anchor=") {
            self.begin_boot(None);
        } else if shows("1 event ") {
            // Nor may a new plan's samples go under the last plan's names.
            let samples = self.summary.boots.last().map_or(0, |boot| boot.samples);
            self.event_names.retain(|_, (_, given)| *given == samples);
            self.recent = None;
        }
    }

    fn begin_boot(&mut self, header: Option<Header>) {
        self.event_names.clear();
        self.task_names.clear();
        self.recent = None;
        let placement =
            placement::place(self.kernel, &header.unwrap_or_default(), self.given_offset);
        self.summary.boots.push(Boot {
            header,
            placement,
            ..Boot::default()
        });
    }

    /// The current boot. A log may begin in the middle of one.
    fn boot(&mut self) -> &mut Boot {
        if self.summary.boots.is_empty() {
            self.begin_boot(None);
        }
        self.summary.boots.last_mut().expect("one was just begun")
    }

    fn sample(&mut self, sample: &Sample<'_>) -> Result<()> {
        if self.boot().samples == 0 {
            self.choose_boot()?;
        }
        let force = self.filter.force;
        let boot = self.boot();
        boot.samples += 1;
        if !boot.chosen || (boot.placement.mismatch.is_some() && !force) {
            return Ok(());
        }
        let Some(event) = self.wanted_event(sample.source, sample.task) else {
            return Ok(());
        };
        if self.filter.cpu.is_some_and(|cpu| cpu != sample.cpu) {
            return Ok(());
        }

        let boot = self.summary.boots.last_mut().expect("it has this sample");
        self.unwinder.unwind(sample, boot.placement.offset);
        let address = self.unwinder.stack()[0];
        boot.hits += 1;
        boot.timer += u64::from(sample.source == Source::Timer);
        boot.outside += u64::from(address == UNKNOWN);
        if !sample.stack.is_empty() && self.kernel.text().contains(&address) {
            boot.with_stack += 1;
            boot.with_broken_stack += u64::from(self.unwinder.is_broken());
        }
        self.sink.add(&Hit {
            sample,
            event: (event, &self.summary.events[event]),
            task_name: self.task_names.get(&sample.task).map(String::as_str),
            stack: self.unwinder.stack(),
        })
    }

    /// Decides on the current boot, at its first sample.
    fn choose_boot(&mut self) -> Result<()> {
        let number = self.summary.boots.len();
        self.boot().chosen = match self.filter.boot {
            Boots::All => true,
            Boots::Number(wanted) => wanted == number,
            Boots::Last => {
                let earlier = self.summary.boots.iter_mut().rev().find(|it| it.chosen);
                if let Some(earlier) = earlier {
                    earlier.chosen = false;
                    self.summary.events.clear();
                    self.sink.clear()?;
                }
                true
            }
        };
        Ok(())
    }

    /// The event's place in the summary, if both it and the task pass the filter.
    fn wanted_event(&mut self, source: Source, task: u32) -> Option<usize> {
        if let Some((_, event)) = self.recent.filter(|(key, _)| *key == (source, task)) {
            return event;
        }
        let unnamed;
        let name = match source {
            Source::Event(position) => {
                let named = |task| self.event_names.get(&(position, task));
                match named(Some(task)).or_else(|| named(None)) {
                    Some((name, _)) => name,
                    None => {
                        unnamed = format!("event{position}");
                        &unnamed
                    }
                }
            }
            Source::Fetch => "ibs-fetch",
            Source::Op => "ibs-op",
            _ => "timer",
        };
        let events = &mut self.summary.events;
        let event = events.iter().position(|it| it == name).unwrap_or_else(|| {
            events.push(name.to_owned());
            events.len() - 1
        });

        let filter = self.filter;
        let is_task = |text: &String| {
            let text = text.trim();
            text.parse() == Ok(task) || self.task_names.get(&task).is_some_and(|it| it == text)
        };
        let mut excluded = false;
        for text in filter.exclude_task.iter().filter(|text| is_task(text)) {
            excluded = true;
            if !self.summary.excluded_tasks.contains(text) {
                self.summary.excluded_tasks.insert(text.clone());
            }
        }
        let wanted = filter
            .event
            .as_ref()
            .is_none_or(|it| is_event(name, it.trim()))
            && filter.task.as_ref().is_none_or(is_task)
            && !excluded;
        self.recent = Some(((source, task), wanted.then_some(event)));
        wanted.then_some(event)
    }
}

/// Whether `text` is `name`, in any case, with or without its last masks and modifiers.
fn is_event(name: &str, text: &str) -> bool {
    name.split_at_checked(text.len())
        .is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(text) && (rest.is_empty() || rest.starts_with(':'))
        })
}
