//! Every sample in Firefox Profiler's own format, with a track for each task.

use std::io::Write;

use anyhow::Result;
use foldhash::HashMap;
use fxprof_processed_profile::{
    CategoryColor, CategoryPairHandle, CpuDelta, Frame, FrameFlags, FrameInfo, ProcessHandle,
    Profile, ReferenceTimestamp, SamplingInterval, StackHandle, ThreadHandle, Timestamp,
};

use super::groups::{Grouping, Groups};
use super::names::Names;
use super::sink::{Hit, Sink, Ticket};
use super::timeline::Timeline;

/// Weights are small whole numbers. A usual sample has this many, unless all are multiples of it.
const FINE: f64 = 100.0;

struct Sample {
    thread: ThreadHandle,
    event: usize,
    nanoseconds: u64,
    stack: Option<StackHandle>,
    weight: u64,
}

pub struct Firefox {
    pub names: Names,
    pub timeline: Timeline,
    lines: bool,
    tracks: Tracks,
}

/// All that a later boot replaces.
struct Tracks {
    profile: Profile,
    /// The kernel's and user mode's.
    categories: [CategoryPairHandle; 2],
    tasks: Groups,
    processes: HashMap<usize, ProcessHandle>,
    /// By task and event, since different events' weights cannot be added.
    threads: HashMap<(usize, usize), (ThreadHandle, String)>,
    samples: Vec<Sample>,
}

impl Tracks {
    fn new() -> Self {
        let epoch = ReferenceTimestamp::from_millis_since_unix_epoch(0.0);
        let mut profile = Profile::new("barepmu", epoch, SamplingInterval::from_millis(1));
        profile.set_symbolicated(true);
        let categories = [
            ("Kernel", CategoryColor::Orange),
            ("User", CategoryColor::Yellow),
        ];
        Self {
            categories: categories.map(|(name, colour)| profile.add_category(name, colour).into()),
            profile,
            tasks: Groups::new(Grouping::Task),
            processes: HashMap::default(),
            threads: HashMap::default(),
            samples: Vec::new(),
        }
    }

    fn thread(&mut self, hit: &Hit<'_>) -> ThreadHandle {
        let (task, (event, event_name)) = (self.tasks.place(hit), hit.event);
        let (number, start) = (hit.sample.task, Timestamp::from_nanos_since_reference(0));
        let add = || {
            let (name, is_first) = (self.tasks.label(task), !self.processes.contains_key(&task));
            let process = (self.processes.entry(task))
                .or_insert_with(|| self.profile.add_process(&name, number, start));
            let thread = self.profile.add_thread(*process, number, start, is_first);
            self.profile.set_thread_name(thread, &name);
            self.profile.add_initial_visible_thread(thread);
            (thread, format!("{name} ({event_name})"))
        };
        self.threads.entry((task, event)).or_insert_with(add).0
    }
}

impl Firefox {
    pub fn new(names: Names, timeline: Timeline, lines: bool) -> Self {
        Self {
            names,
            timeline,
            lines,
            tracks: Tracks::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tracks.samples.is_empty()
    }

    pub fn write(self, out: impl Write) -> Result<()> {
        let Tracks {
            mut profile,
            mut samples,
            threads,
            ..
        } = self.tracks;
        samples.sort_by_key(|it| (it.event, it.nanoseconds));
        let start = samples.iter().map(|it| it.nanoseconds).min().unwrap_or(0);
        let events = || samples.chunk_by(|a, b| a.event == b.event);
        if events().count() > 1 {
            for (thread, name) in threads.values() {
                profile.set_thread_name(*thread, name);
            }
        }
        for samples in events() {
            let unit = unit(samples);
            for sample in samples {
                let time = Timestamp::from_nanos_since_reference(sample.nanoseconds - start);
                let weight = (sample.weight as f64 / unit).round() as i32;
                profile.add_sample(sample.thread, time, sample.stack, CpuDelta::ZERO, weight);
            }
        }
        let gaps = samples
            .windows(2)
            .filter_map(|it| it[1].nanoseconds.checked_sub(it[0].nanoseconds));
        if let Some(gap) = median(gaps.filter(|&it| it != 0)) {
            profile.set_interval(SamplingInterval::from_nanos(gap));
        }
        Ok(serde_json::to_writer(out, &profile).map_err(std::io::Error::from)?)
    }
}

fn median(numbers: impl Iterator<Item = u64>) -> Option<u64> {
    let mut numbers: Vec<_> = numbers.collect();
    let middle = numbers.len().checked_sub(1)? / 2;
    Some(*numbers.select_nth_unstable(middle).1)
}

/// What a weight of 1 stands for.
fn unit(samples: &[Sample]) -> f64 {
    let weights = || samples.iter().map(|it| it.weight);
    let least = weights().min().unwrap_or(1).max(1) as f64;
    let is_multiple = |weight: f64| (weight - weight.round()).abs() < weight / FINE;
    let unit = match weights().all(|it| is_multiple(it as f64 / least)) {
        true => least,
        false => median(weights()).unwrap_or(1) as f64 / FINE,
    };
    unit.max(weights().max().unwrap_or(1) as f64 / f64::from(i32::MAX))
}

impl Sink for Firefox {
    fn add(&mut self, hit: &Hit<'_>) -> Result<Option<Ticket>> {
        let Some(sites) = self.names.of(hit.images, hit.stack) else {
            return Ok(None);
        };
        let tracks = &mut self.tracks;
        let (thread, mut stack) = (tracks.thread(hit), None);
        for site in sites.iter().rev() {
            for frame in site.iter().rev() {
                let mut label = frame.shown().to_owned();
                if site.is_foreign {
                    label = format!("{label} [{}]", site.image);
                }
                if let Some(source) = frame.source.as_ref().filter(|_| self.lines) {
                    label = format!("{label} ({source})");
                }
                let info = FrameInfo {
                    frame: Frame::Label(tracks.profile.intern_string(&label)),
                    category_pair: tracks.categories[usize::from(site.in_user_mode)],
                    flags: FrameFlags::empty(),
                };
                let frame = tracks.profile.intern_frame(thread, info);
                stack = Some(tracks.profile.intern_stack(thread, stack, frame));
            }
        }
        tracks.samples.push(Sample {
            thread,
            event: hit.event.0,
            nanoseconds: self.timeline.nanoseconds(hit),
            stack,
            weight: 0,
        });
        Ok(Some(tracks.samples.len() - 1))
    }

    fn weigh(&mut self, ticket: Ticket, weight: u64) {
        self.tracks.samples[ticket].weight = weight;
    }

    fn clear(&mut self) -> Result<()> {
        self.tracks = Tracks::new();
        self.timeline.clear();
        Ok(())
    }
}
