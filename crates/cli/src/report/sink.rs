//! How an output receives the samples of a log.

use anyhow::Result;

use super::images::{Images, Spot};
use super::record::{Branch, Sample};

/// A sample that passed the filter.
pub struct Hit<'a> {
    pub sample: &'a Sample<'a>,
    /// Its place in [`Summary::events`](super::summary::Summary::events), and its name.
    pub event: (usize, &'a str),
    pub task_name: Option<&'a str>,
    /// Innermost first.
    pub stack: &'a [Spot],
    /// Empty, unless the sink [wants](Sink::WANTS_BRANCHES) them.
    pub branches: &'a [Branch<Spot>],
    pub images: &'a Images,
    /// Its boot's number, and the rate of that boot's clock.
    pub boot: usize,
    pub hz: Option<u64>,
}

/// What a sink knows a sample by.
pub type Ticket = usize;

/// Where samples go.
pub trait Sink {
    /// Finding branches takes time, and may read files that nothing else needs.
    const WANTS_BRANCHES: bool = false;

    /// Gives a ticket if it wants the sample's weight, which may take later samples to tell.
    fn add(&mut self, hit: &Hit<'_>) -> Result<Option<Ticket>>;

    fn weigh(&mut self, ticket: Ticket, weight: u64);

    /// Forgets everything, because a later boot has samples too.
    fn clear(&mut self) -> Result<()>;
}
