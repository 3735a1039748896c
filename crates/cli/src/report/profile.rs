//! Adds samples up by stack, so that memory grows with the code that ran and not with the log.

use std::iter::Sum;
use std::ops::AddAssign;
use std::rc::Rc;

use anyhow::Result;
use foldhash::HashMap;

use super::groups::{Grouping, Groups};
use super::images::{ImageId, Images, Spot};
use super::names::{Names, Site};
use super::sink::{Hit, Sink, Ticket};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The events or ticks that the samples stand for. Shares go by this, since jitter,
    /// throttling and masked interrupts make samples unequal.
    pub events: u128,
    pub samples: u64,
}

impl Weight {
    /// In percent.
    pub fn share_of(self, total: Self) -> f64 {
        100.0 * self.events as f64 / total.events.max(1) as f64
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        self.events += other.events;
        self.samples += other.samples;
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        let mut sum = Self::default();
        weights.for_each(|it| sum += it);
        sum
    }
}

/// For each event, the weight of each stack of addresses.
#[derive(Default)]
pub struct Tally {
    /// From a [`pack`]ed stack to its place in `weights`.
    events: Vec<HashMap<Box<[u64]>, Ticket>>,
    weights: Vec<Weight>,
    groups: Option<Groups>,
    key: Vec<u64>,
}

/// The group, and then for each run of addresses in one image, the image and their count and
/// the addresses. That takes half the memory of the spots.
fn pack(key: &mut Vec<u64>, group: usize, stack: &[Spot]) {
    key.clear();
    key.push(group as u64);
    for run in stack.chunk_by(|a, b| a.image == b.image) {
        key.push(u64::from(run[0].image) << 32 | run.len() as u64);
        key.extend(run.iter().map(|it| it.address));
    }
}

fn unpack(key: &[u64], stack: &mut Vec<Spot>) -> usize {
    stack.clear();
    let mut words = key[1..].iter().copied();
    while let Some(run) = words.next() {
        let (image, count) = ((run >> 32) as ImageId, run as u32 as usize);
        stack.extend((words.by_ref().take(count)).map(|address| Spot { image, address }));
    }
    key[0] as usize
}

impl Sink for Tally {
    fn add(&mut self, hit: &Hit<'_>) -> Result<Option<Ticket>> {
        let (event, _) = hit.event;
        if self.events.len() <= event {
            self.events.resize_with(event + 1, HashMap::default);
        }
        let group = self.groups.as_mut().map_or(0, |it| it.place(hit));
        pack(&mut self.key, group, hit.stack);
        let known = self.events[event].get(&self.key[..]).copied();
        Ok(known.or_else(|| {
            self.events[event].insert(self.key[..].into(), self.weights.len());
            self.weights.push(Weight::default());
            Some(self.weights.len() - 1)
        }))
    }

    fn weigh(&mut self, ticket: Ticket, weight: u64) {
        self.weights[ticket] += Weight {
            events: weight.into(),
            samples: 1,
        };
    }

    fn clear(&mut self) -> Result<()> {
        *self = Self::by(self.groups.as_ref().map(|it| it.by));
        Ok(())
    }
}

pub struct Stack {
    /// Innermost first.
    pub sites: Box<[Site]>,
    /// The sampled instruction.
    pub spot: Spot,
    /// A place in [`Profile::groups`], if there are any.
    pub group: usize,
    pub weight: Weight,
}

/// One event's stacks, with names.
pub struct Profile {
    pub event: String,
    pub total: Weight,
    /// Those of one group are together.
    pub stacks: Vec<Stack>,
    pub groups: Option<Rc<Groups>>,
}

impl Profile {
    /// What the weights count.
    pub fn unit(&self) -> &'static str {
        match &*self.event {
            _ if self.total.events == self.total.samples.into() => "samples",
            "timer" => "ticks",
            _ => "events",
        }
    }
}

impl Tally {
    pub fn by(grouping: Option<Grouping>) -> Self {
        Self {
            groups: grouping.map(Groups::new),
            ..Self::default()
        }
    }

    pub fn distinct_stacks(&self) -> usize {
        self.weights.len()
    }

    /// A profile for each event that has samples left, the one with most first.
    pub fn profiles(
        self,
        events: &[String],
        images: &Images,
        names: &mut Names,
        progress: &indicatif::ProgressBar,
    ) -> Vec<Profile> {
        let (mut profiles, mut spots) = (Vec::new(), Vec::new());
        let groups = self.groups.map(Rc::new);
        for (keys, event) in self.events.into_iter().zip(events) {
            let mut stacks = Vec::with_capacity(keys.len());
            for (key, ticket) in progress.wrap_iter(keys.into_iter()) {
                let group = unpack(&key, &mut spots);
                drop(key);
                stacks.extend(names.of(images, &spots).map(|sites| Stack {
                    sites: sites.into(),
                    spot: spots[0],
                    group,
                    weight: self.weights[ticket],
                }));
            }
            stacks.sort_unstable_by_key(|it| it.group);
            profiles.push(Profile {
                event: event.clone(),
                total: stacks.iter().map(|it| it.weight).sum(),
                stacks,
                groups: groups.clone(),
            });
        }
        profiles.retain(|it| it.total.samples != 0);
        profiles.sort_by(|a, b| (b.total.samples, &a.event).cmp(&(a.total.samples, &b.event)));
        profiles
    }
}
