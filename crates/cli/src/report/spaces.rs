//! Which image lies where, for each task and for all, now and before it was replaced.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};

use foldhash::HashMap;

use super::files::without_folders;
use super::images::{Images, KERNEL, Placed, Spot, Wanted};
use super::record::{Map, Sample};

/// How many replaced images are remembered for each task, for samples that are still in a ring.
const REMEMBERED: usize = 256;

struct Mapping {
    line: Map,
    /// Counts from 1, in the order of the log.
    serial: u64,
    until: u64,
    /// Chosen at the first sample, so that no file is read for nothing.
    file: OnceCell<Option<Placed>>,
}

impl Mapping {
    fn contains(&self, address: u64) -> bool {
        address.wrapping_sub(self.line.start) < self.line.bytes
    }

    fn name(&self) -> &str {
        without_folders(&self.line.name)
    }
}

#[derive(Default)]
struct Space {
    /// By start, and without overlaps.
    current: BTreeMap<u64, Mapping>,
    replaced: VecDeque<Mapping>,
    /// The start of the current program.
    program: Option<u64>,
    /// The time of the first `exec`, and the task's name before it.
    first_exec: Option<(u64, Option<String>)>,
}

impl Space {
    /// `now`, if it was there at `time`, or else what was.
    fn at<'a>(
        &'a self,
        now: Option<&'a Mapping>,
        time: Option<u64>,
        is_wanted: impl Fn(&Mapping) -> bool,
    ) -> Option<&'a Mapping> {
        let now = now.filter(|it| is_wanted(it));
        let Some(time) = time else {
            return now;
        };
        let had_begun = |it: &&Mapping| it.line.since.is_none_or(|since| since <= time);
        now.filter(had_begun).or_else(|| {
            let mut earlier = self.replaced.iter().rev().filter(had_begun);
            earlier.find(|it| time < it.until && is_wanted(it))
        })
    }

    fn find(&self, address: u64, time: Option<u64>) -> Option<&Mapping> {
        let now = self.current.range(..=address).next_back().map(|it| it.1);
        self.at(now, time, |it| it.contains(address))
    }

    fn program(&self, time: Option<u64>) -> Option<&Mapping> {
        let now = self.program.and_then(|start| self.current.get(&start));
        self.at(now, time, |it| it.line.is_program)
    }

    fn retire(&mut self, mapping: Mapping, since: Option<u64>) {
        if let Some(until) = since {
            if self.replaced.len() == REMEMBERED {
                self.replaced.pop_front();
            }
            self.replaced.push_back(Mapping { until, ..mapping });
        }
    }

    fn vacate(&mut self, start: u64, bytes: u64, since: Option<u64>) {
        let last = start.saturating_add(bytes.saturating_sub(1));
        let overlaps = |it: &Mapping| (start..=last).contains(&it.line.start) || it.contains(start);
        while let Some((&key, _)) =
            (self.current.range(..=last).next_back()).filter(|it| overlaps(it.1))
        {
            let mapping = self.current.remove(&key).expect("it was just found");
            self.retire(mapping, since);
        }
        if since.is_none() {
            self.replaced.retain(|it| !overlaps(it));
        }
    }
}

/// A boot's address spaces.
#[derive(Default)]
pub struct Spaces {
    shared: Space,
    tasks: HashMap<u32, Space>,
    /// The programs of tasks that have no `exec`, and the names by which they were chosen.
    assumed: HashMap<u32, (Option<String>, Option<Placed>)>,
    /// An `exec` of some task was lost, so no task's program can be assumed.
    lost_exec: bool,
    mappings: u64,
}

impl Spaces {
    /// `task_name` is the task's present one.
    pub fn add(&mut self, line: Map, task_name: Option<&str>) {
        let space = match line.task {
            Some(task) => self.tasks.entry(task).or_default(),
            None => &mut self.shared,
        };
        if line.is_program {
            for mapping in std::mem::take(&mut space.current).into_values() {
                space.retire(mapping, line.since);
            }
            if line.since.is_none() {
                space.replaced.clear();
            }
            if space.first_exec.is_none() || line.since.is_none() {
                let is_new = |it: &&str| without_folders(it) == without_folders(&line.name);
                let name = task_name.filter(|it| !is_new(it)).map(str::to_owned);
                space.first_exec = Some((line.since.unwrap_or(0), name));
            }
            space.program = Some(line.start);
        }
        space.vacate(line.start, line.bytes, line.since);
        self.mappings += 1;
        let mapping = Mapping {
            line,
            serial: self.mappings,
            until: u64::MAX,
            file: OnceCell::new(),
        };
        space.current.insert(mapping.line.start, mapping);
    }

    /// After a damaged `exec`, the new program's samples must not go under the old one's names.
    pub fn forget_program(&mut self, task: Option<u32>) {
        let unknown = Space {
            first_exec: Some((0, None)),
            ..Space::default()
        };
        match task {
            Some(task) => drop(self.tasks.insert(task, unknown)),
            None => (self.tasks, self.lost_exec) = (HashMap::default(), true),
        }
    }

    /// Likewise after a damaged `map`, whose task is not known.
    pub fn forget_map(&mut self, start: Option<u64>) {
        let Some(start) = start else {
            self.shared = Space::default();
            return;
        };
        for space in self.tasks.values_mut().chain([&mut self.shared]) {
            space.vacate(start, 1, None);
        }
    }

    /// A number that changes when the sample's task runs another program.
    pub fn era(&self, sample: &Sample<'_>) -> u64 {
        let space = self.tasks.get(&sample.task);
        (space.and_then(|it| it.program(sample.time))).map_or(0, |it| it.serial)
    }

    /// The name of the sample's task, which is its program's unless the log has `named` it. A
    /// kernel renames a task at `exec`, and that name is not for the samples from before.
    pub fn task_name<'a>(&'a self, sample: &Sample<'_>, named: Option<&'a str>) -> Option<&'a str> {
        let Some(space) = self.tasks.get(&sample.task) else {
            return named;
        };
        let (then, now) = (space.program(sample.time), space.program(None));
        let is_earlier = then.map(|it| it.serial) != now.map(|it| it.serial);
        let is_later =
            |name| is_earlier && now.is_some_and(|it| it.name() == without_folders(name));
        let before = space.first_exec.as_ref().and_then(|it| it.1.as_deref());
        (named.filter(|it| !is_later(it)))
            .or(then.map(Mapping::name))
            .or(before.filter(|_| is_earlier))
    }

    /// The program of a task for which the log has no `exec` at the sample's time.
    fn assumed_program(&mut self, images: &mut Images, who: &Context<'_>) -> Option<Placed> {
        let first_exec = self
            .tasks
            .get(&who.task)
            .and_then(|it| it.first_exec.as_ref());
        let is_past = |&(since, _): &(u64, _)| who.time.is_none_or(|time| time >= since);
        if !images.has_files() || self.lost_exec || first_exec.is_some_and(is_past) {
            return None;
        }
        match self.assumed.get(&who.task) {
            Some((name, placed)) if name.as_deref() == who.task_name => *placed,
            _ => {
                let placed = images.choose(Wanted {
                    name: who.task_name,
                    task: Some(who.task),
                    task_name: who.task_name,
                    is_program: true,
                    ..Wanted::default()
                });
                (self.assumed).insert(who.task, (who.task_name.map(str::to_owned), placed));
                placed
            }
        }
    }

    fn find(&self, who: &Context<'_>, address: u64) -> impl Iterator<Item = &Mapping> {
        let (spaces, time) = ([self.tasks.get(&who.task), Some(&self.shared)], who.time);
        (spaces.into_iter().flatten()).filter_map(move |it| it.find(address, time))
    }

    pub fn in_user_mode(&mut self, images: &mut Images, who: &Context<'_>, address: u64) -> Spot {
        if !images.has_files() {
            return Spot::USER;
        }
        let mapping = self.find(who, address & who.mask).next();
        let placed = match mapping {
            Some(mapping) => file(mapping, images, who),
            None => self.assumed_program(images, who),
        };
        (placed.and_then(|it| images.spot(it, address, true))).unwrap_or(Spot::USER)
    }

    #[inline(never)]
    fn in_module(&self, images: &mut Images, who: &Context<'_>, address: u64) -> Option<Spot> {
        let module = (self.find(who, address & who.mask)).find(|it| !it.line.is_program)?;
        let spot = file(module, images, who).and_then(|it| images.spot(it, address, false));
        Some(spot.unwrap_or_else(|| images.fileless(module.name())))
    }

    #[inline]
    pub fn in_kernel_mode(&self, images: &mut Images, who: &Context<'_>, address: u64) -> Spot {
        let linked = address.wrapping_sub(who.kernel_offset) & who.mask;
        let is_inside = images.get(KERNEL).text.contains(&linked);
        // A module can lie between the kernel's lowest function and its highest.
        if self.mappings != 0
            && !(is_inside && images.kernel().function(linked).is_some())
            && let Some(spot) = self.in_module(images, who, address)
        {
            return spot;
        }
        match is_inside {
            true => Spot {
                image: KERNEL,
                address: linked,
            },
            false => Spot::UNKNOWN,
        }
    }

    /// For a branch's end, whose mode is not recorded. No program lies in the upper half of 64 bits.
    pub fn in_either_mode(&mut self, images: &mut Images, who: &Context<'_>, address: u64) -> Spot {
        match self.in_kernel_mode(images, who, address) {
            Spot::UNKNOWN if address >> 63 == 0 => self.in_user_mode(images, who, address),
            spot => spot,
        }
    }
}

/// What a sample's addresses depend on.
pub struct Context<'a> {
    pub task: u32,
    pub task_name: Option<&'a str>,
    pub time: Option<u64>,
    pub kernel_offset: u64,
    /// The bits that an address has.
    pub mask: u64,
}

fn file(mapping: &Mapping, images: &mut Images, who: &Context<'_>) -> Option<Placed> {
    let line = &mapping.line;
    *mapping.file.get_or_init(|| {
        images.choose(Wanted {
            name: Some(&line.name),
            task: line.task,
            task_name: line.task.and(who.task_name),
            is_program: line.is_program,
            start: Some(line.start),
            code: line.code,
        })
    })
}
