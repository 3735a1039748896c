//! The names that a boot has given to its events and tasks, and which of them still hold.

use std::borrow::Cow;

use barepmu::sample::Source;
use foldhash::HashMap;

/// Counts the names in the order in which they were given. To forget names is to note a serial,
/// which takes no longer for many than for few.
type Serial = u64;

#[derive(Default)]
pub struct Roster {
    events: HashMap<(u8, Option<u32>), (String, Serial)>,
    tasks: HashMap<u32, (String, Serial)>,
    next: Serial,
    /// The first name since the last sample. A plan's names come together.
    since_sample: Serial,
    /// The first names that still hold.
    events_from: Serial,
    position_from: HashMap<u8, Serial>,
    tasks_from: Serial,
}

impl Roster {
    pub fn name_event(&mut self, position: u8, task: Option<u32>, name: String) {
        self.events.insert((position, task), (name, self.next));
        self.next += 1;
    }

    pub fn name_task(&mut self, task: u32, name: String) {
        self.tasks.insert(task, (name, self.next));
        self.next += 1;
    }

    pub fn note_sample(&mut self) {
        self.since_sample = self.next;
    }

    /// After a damaged `event` line, a new plan's samples must not go under the last plan's names.
    pub fn forget_events(&mut self, position: Option<u8>) {
        self.events_from = self.events_from.max(self.since_sample);
        match position {
            Some(position) => drop(self.position_from.insert(position, self.next)),
            None => self.events_from = self.next,
        }
    }

    pub fn forget_task(&mut self, task: Option<u32>) {
        match task {
            Some(task) => drop(self.tasks.remove(&task)),
            None => self.tasks_from = self.since_sample,
        }
    }

    pub fn event(&self, source: Source, task: u32) -> Cow<'_, str> {
        match source {
            Source::Event(position) => {
                let from = self.position_from.get(&position).map_or(0, |&it| it);
                let named = |task| self.events.get(&(position, task));
                match named(Some(task)).or_else(|| named(None)) {
                    Some((name, given)) if *given >= from.max(self.events_from) => name.into(),
                    _ => format!("event{position}").into(),
                }
            }
            Source::Fetch => "ibs-fetch".into(),
            Source::Op => "ibs-op".into(),
            _ => "timer".into(),
        }
    }

    pub fn task(&self, task: u32) -> Option<&str> {
        let (name, given) = self.tasks.get(&task)?;
        (*given >= self.tasks_from).then_some(name.trim())
    }
}
