//! Follows a log from boot to boot, and passes on the samples that the user asked for.

use std::io::BufRead;

use anyhow::{Result, bail};
use barepmu::sample::{Privilege, Source};
use foldhash::HashMap;

use super::damage::{Damage, Loss};
use super::filter::{Boots, Filter};
use super::images::{Images, Spot};
use super::placement::{self, Checks};
use super::record::{self, Branch, Header, Record, Sample};
use super::roster::Roster;
use super::scan::{self, Found, Piece};
use super::sink::{Hit, Sink, Ticket};
use super::spaces::{Context, Spaces};
use super::summary::{Boot, NOTED_TASKS, Summary};
use super::unwind::Unwinder;
use super::weights::Weigher;

struct Replay<'a, S> {
    images: &'a mut Images,
    given_offset: Option<u64>,
    filter: &'a Filter,
    sink: &'a mut S,
    unwinder: Unwinder,
    /// The kernel's frames, and then the user's.
    stack: Vec<Spot>,
    branches: Vec<Branch<Spot>>,
    spaces: Spaces,
    weigher: Weigher,
    summary: Summary,
    /// The place of each name in [`Summary::events`].
    event_places: HashMap<String, usize>,
    roster: Roster,
    damage: Damage,
    checks: Checks,
    /// What the last sample's origin came to: it seldom changes.
    recent: Option<(Origin, Option<usize>)>,
    task_name: Option<String>,
}

/// A sample's source, task, CPU and [`Spaces::era`].
type Origin = (Source, u32, u16, u64);

pub fn replay(
    log: impl BufRead,
    images: &mut Images,
    given_offset: Option<u64>,
    filter: &Filter,
    sink: &mut impl Sink,
) -> Result<Summary> {
    let mut replay = Replay {
        unwinder: Unwinder::new(images.kernel()),
        images,
        given_offset,
        filter,
        sink,
        stack: Vec::new(),
        branches: Vec::new(),
        spaces: Spaces::default(),
        weigher: Weigher::default(),
        task_name: None,
        summary: Summary::default(),
        event_places: HashMap::default(),
        roster: Roster::default(),
        damage: Damage::default(),
        checks: Checks::default(),
        recent: None,
    };
    let mut stack = Vec::new();
    scan::scan(log, |found| {
        match found {
            Found::Whole(body) => match record::parse(body, &mut stack) {
                Some(record) => replay.record(record)?,
                None => replay.damaged(Piece {
                    text: body,
                    has_marker: false,
                    has_trailer: true,
                }),
            },
            Found::Damaged(piece) => replay.damaged(piece),
        }
        anyhow::Ok(())
    })?;
    replay.weigher.finish(replay.sink);
    replay.summary.delays = replay.weigher.delays;
    replay.summary.damaged = replay.damage.lines;
    Ok(replay.summary)
}

impl<S: Sink> Replay<'_, S> {
    fn record(&mut self, record: Record<'_>) -> Result<()> {
        // Within a drain, a line of unknown kind was a sample.
        let boot = self.summary.boots.last();
        if self.damage.take_doubt() && boot.is_some_and(Boot::is_between_drains) {
            self.forget(Loss::Event(None));
        }
        match record {
            Record::Sample(sample) => return self.sample(&sample),
            Record::Boot(header) => self.begin_boot(Some(header)),
            Record::Event {
                position,
                name,
                task,
                has_period,
            } => {
                let periodic = &mut self.boot().periodic;
                if has_period && periodic.len() <= NOTED_TASKS {
                    periodic.insert(name.clone());
                }
                self.roster.name_event(position, task, name);
            }
            Record::Map(mut line) => {
                self.boot();
                line.start &= self.images.kernel().address_mask;
                self.images.note_name(&line.name);
                let task_name = line.task.and_then(|it| self.roster.task(it));
                self.spaces.add(line, task_name);
            }
            Record::Task { task, name } => {
                self.boot();
                self.roster.name_task(task, name);
            }
            Record::Drained {
                samples,
                lost,
                throttled,
            } => self.boot().note_drained(samples, lost, throttled),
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

    fn damaged(&mut self, piece: Piece<'_>) {
        let loss = self.damage.add(piece);
        self.forget(loss);
    }

    /// What follows must not be read with an offset or a name that the lost line replaced.
    fn forget(&mut self, loss: Loss) {
        match loss {
            Loss::Boot => return self.begin_boot(None),
            Loss::Event(position) => self.roster.forget_events(position),
            Loss::Task(task) => self.roster.forget_task(task),
            Loss::Exec(task) => self.spaces.forget_program(task),
            Loss::Map(start) => self.spaces.forget_map(start),
            Loss::Harmless | Loss::Unknown => return,
        }
        match loss {
            Loss::Exec(_) | Loss::Map(_) => self.summary.lost_images = true,
            _ => self.summary.lost_names = true,
        }
        self.recent = None;
    }

    fn begin_boot(&mut self, header: Option<Header>) {
        self.weigher.finish(self.sink);
        (self.roster, self.spaces) = Default::default();
        self.recent = None;
        let placement = placement::place(
            self.images.kernel(),
            &header.unwrap_or_default(),
            self.given_offset,
            &mut self.checks,
        );
        self.summary.boots.push(Boot::new(header, placement));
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
        self.roster.note_sample();
        let force = self.filter.force;
        let boot = self.boot();
        boot.note_sample();
        if !boot.chosen || (boot.placement.mismatch.is_some() && !force) {
            return Ok(());
        }
        let ticket = match self.wanted_event(sample) {
            Some(event) => self.hit(sample, event)?,
            None => None,
        };
        match (sample.source, sample.time, ticket) {
            (Source::Timer, Some(time), _) => self.weigher.add(sample, time, ticket, self.sink),
            (_, _, Some(ticket)) => self.sink.weigh(ticket, sample.period.max(1)),
            _ => {}
        }
        Ok(())
    }

    /// Unwinds a sample that passed the filter, and hands it on.
    fn hit(&mut self, sample: &Sample<'_>, event: usize) -> Result<Option<Ticket>> {
        let number = self.summary.boots.len();
        let boot = self.summary.boots.last_mut().expect("it has this sample");
        let (images, spaces, unwinder) = (&mut *self.images, &mut self.spaces, &mut self.unwinder);
        let who = Context {
            task: sample.task,
            task_name: self.task_name.as_deref(),
            time: sample.time,
            kernel_offset: boot.placement.offset,
            mask: images.kernel().address_mask,
        };
        let is_timer = sample.source == Source::Timer;
        boot.hits += 1;
        boot.timer += u64::from(is_timer);
        boot.stamped += u64::from(is_timer && sample.time.is_some());

        self.stack.clear();
        let user = if sample.privilege == Privilege::User {
            Some((sample.address, sample.user.unwrap_or(sample.interrupted)))
        } else {
            let locate = |images: &mut _, address| spaces.in_kernel_mode(images, &who, address);
            unwinder.unwind(images, sample.address, &sample.interrupted, locate);
            let spot = unwinder.stack()[0];
            boot.outside += u64::from(spot == Spot::UNKNOWN);
            boot.unmasking +=
                u64::from(is_timer && unwinder.traits(images, spot).follows_unmasking);
            if sample.has_stack && spot.is_known() && images.binary(spot.image).is_some() {
                boot.with_stack += 1;
                // The handler of a system call has no caller in the kernel.
                let is_entry = sample.user.is_some() && unwinder.stack().len() == 1;
                boot.with_broken_stack += u64::from(!is_entry && unwinder.is_broken(images));
            }
            self.stack.extend_from_slice(unwinder.stack());
            sample.user.map(|trace| (trace.address, trace))
        };
        if let Some((sampled, trace)) = user {
            let locate = |images: &mut _, address| spaces.in_user_mode(images, &who, address);
            unwinder.unwind(images, sampled, &trace, locate);
            boot.with_user_stack |= unwinder.stack().len() > 1;
            self.stack.extend_from_slice(unwinder.stack());
        }
        if S::WANTS_BRANCHES {
            self.branches.clear();
            self.branches.extend(sample.branches().map(|it| Branch {
                ends: it.ends.map(|end| spaces.in_either_mode(images, &who, end)),
                mispredicted: it.mispredicted,
            }));
        }
        self.sink.add(&Hit {
            sample,
            event: (event, &self.summary.events[event]),
            task_name: who.task_name,
            stack: &self.stack,
            branches: &self.branches,
            images,
            boot: number,
            hz: boot.header.and_then(|it| it.hz),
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
                    self.summary = Summary {
                        boots: std::mem::take(&mut self.summary.boots),
                        lost_names: self.summary.lost_names,
                        lost_images: self.summary.lost_images,
                        ..Summary::default()
                    };
                    self.event_places = HashMap::default();
                    self.weigher = Weigher::default();
                    self.images.forget_samples();
                    self.sink.clear()?;
                }
                true
            }
        };
        Ok(())
    }

    /// The event's place in the summary, if the sample passes the filter.
    fn wanted_event(&mut self, sample: &Sample<'_>) -> Option<usize> {
        let (source, task, cpu) = (sample.source, sample.task, sample.cpu);
        let key = (source, task, cpu, self.spaces.era(sample));
        if let Some((_, event)) = self.recent.filter(|recent| recent.0 == key) {
            return event;
        }
        let (filter, summary) = (self.filter, &mut self.summary);
        let name = self.roster.event(source, task);
        let task_name = self.spaces.task_name(sample, self.roster.task(task));
        if self.task_name.as_deref() != task_name {
            self.task_name = task_name.map(str::to_owned);
        }
        let event = self.event_places.get(&*name).copied().unwrap_or_else(|| {
            self.event_places
                .insert(name.to_string(), summary.events.len());
            summary.events.push(name.to_string());
            summary.events.len() - 1
        });
        summary.cpus.insert(cpu);
        if summary.tasks.len() <= NOTED_TASKS {
            let noted = summary.tasks.entry(task).or_default();
            if task_name.is_some() && noted.as_deref() != task_name {
                *noted = task_name.map(str::to_owned);
            }
        }

        let mut wanted = filter.wants_task(task, task_name);
        summary.has_task |= wanted;
        for text in filter.exclusions_of(task, task_name) {
            wanted = false;
            if !summary.excluded_tasks.contains(text) {
                summary.excluded_tasks.insert(text.clone());
            }
        }
        let event = (wanted && filter.wants_event(&name) && filter.wants_cpu(cpu)).then_some(event);
        self.recent = Some((key, event));
        event
    }
}
