//! Adds samples up by stack, so that memory grows with the code that ran and not with the log.

use std::ops::AddAssign;

use anyhow::Result;
use foldhash::HashMap;

use super::names::{Names, Site};
use super::replay::{Hit, Sink};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The sum of the periods. Shares go by this, since jitter and throttling vary them.
    pub events: u128,
    pub samples: u64,
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        self.events += other.events;
        self.samples += other.samples;
    }
}

/// For each event, the weight of each stack of addresses.
#[derive(Default)]
pub struct Tally(Vec<HashMap<Box<[u64]>, Weight>>);

impl Sink for Tally {
    fn add(&mut self, hit: &Hit<'_>) -> Result<()> {
        let (event, _) = hit.event;
        if self.0.len() <= event {
            self.0.resize_with(event + 1, HashMap::default);
        }
        let weight = Weight {
            events: hit.sample.period.max(1).into(),
            samples: 1,
        };
        match self.0[event].get_mut(hit.stack) {
            Some(sum) => *sum += weight,
            None => drop(self.0[event].insert(hit.stack.into(), weight)),
        }
        Ok(())
    }

    fn clear(&mut self) -> Result<()> {
        self.0.clear();
        Ok(())
    }
}

/// One event's stacks, with names.
pub struct Profile<'a> {
    pub event: &'a str,
    pub total: Weight,
    pub stacks: Vec<(Vec<Site>, Weight)>,
}

impl Tally {
    pub fn distinct_stacks(&self) -> usize {
        self.0.iter().map(HashMap::len).sum()
    }

    /// A profile for each event that has samples left, the one with most first.
    pub fn profiles<'a>(
        self,
        events: &'a [String],
        names: &mut Names<'_>,
        progress: &indicatif::ProgressBar,
    ) -> Vec<Profile<'a>> {
        let mut profiles = Vec::new();
        for (stacks, event) in self.0.into_iter().zip(events) {
            let stacks: Vec<_> = progress
                .wrap_iter(stacks.into_iter())
                .filter_map(|(stack, weight)| Some((names.of(&stack)?, weight)))
                .collect();
            let mut total = Weight::default();
            stacks.iter().for_each(|&(_, weight)| total += weight);
            profiles.push(Profile {
                event,
                total,
                stacks,
            });
        }
        profiles.retain(|it| it.total.samples != 0);
        profiles.sort_by_key(|it| (std::cmp::Reverse(it.total.samples), it.event));
        profiles
    }
}
