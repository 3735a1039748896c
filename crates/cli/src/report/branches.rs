//! `report --branches`: the commonest taken branches, from the samples' last branch records.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::ops::AddAssign;

use anyhow::{Result, ensure};
use foldhash::HashMap;
use serde_json::{Value, json};

use super::images::{Images, Spot};
use super::names::{Names, Site};
use super::record::Branch;
use super::rows::Place;
use super::session::ALL_EXCLUDED;
use super::sink::{Hit, Sink, Ticket};
use super::{advice, table};

/// Longer sources push their own target to the right, and not the whole column.
const WIDEST_SOURCE: usize = 60;

/// Every record counts once, as in perf: a sample's period says nothing about its branches.
#[derive(Clone, Copy, Default)]
struct Records {
    all: u64,
    /// Those that say whether they were predicted.
    judged: u64,
    mispredicted: u64,
}

impl Records {
    fn share_of(self, total: u64) -> f64 {
        100.0 * self.all as f64 / total as f64
    }

    fn mispredicted_share(self) -> Option<f64> {
        (self.judged != 0).then(|| 100.0 * self.mispredicted as f64 / self.judged as f64)
    }
}

impl AddAssign for Records {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.judged += other.judged;
        self.mispredicted += other.mispredicted;
    }
}

#[derive(Default)]
struct Event {
    /// Those that have branches.
    samples: u64,
    pairs: HashMap<[Spot; 2], Records>,
}

/// Adds branches up by source and target, so that memory grows with the code and not with the log.
pub struct Branches {
    names: Names,
    events: Vec<Event>,
    /// Whether any sample had branches, even one that was then excluded.
    has_any: bool,
}

impl Sink for Branches {
    const WANTS_BRANCHES: bool = true;

    fn add(&mut self, hit: &Hit<'_>) -> Result<Option<Ticket>> {
        self.has_any |= !hit.branches.is_empty();
        if self.names.of(hit.images, hit.stack).is_none() || hit.branches.is_empty() {
            return Ok(None);
        }
        let (place, _) = hit.event;
        if self.events.len() <= place {
            self.events.resize_with(place + 1, Event::default);
        }
        let event = &mut self.events[place];
        event.samples += 1;
        for &Branch { ends, mispredicted } in hit.branches {
            *event.pairs.entry(ends).or_default() += Records {
                all: 1,
                judged: mispredicted.is_some().into(),
                mispredicted: (mispredicted == Some(true)).into(),
            };
        }
        Ok(None)
    }

    fn weigh(&mut self, _: Ticket, _: u64) {}

    fn clear(&mut self) -> Result<()> {
        (self.events, self.has_any) = Default::default();
        Ok(())
    }
}

impl Branches {
    pub fn new(names: Names) -> Self {
        Self {
            names,
            events: Vec::new(),
            has_any: false,
        }
    }

    /// At least one table, that of the event with most samples first.
    pub fn tables(mut self, events: &[String], images: &Images) -> Result<Vec<Table>> {
        ensure!(
            self.has_any,
            "no sample has branch records. They need an Intel CPU and samples of a counter: call \
             `Pmu::start_branches` and use `Sampler::branches`, or in C `barepmu_start_branches` \
             and `BAREPMU_BRANCHES`"
        );
        let mut tables = Vec::new();
        for (Event { samples, pairs }, event) in self.events.into_iter().zip(events) {
            let named =
                |(ends, records): ([Spot; 2], _)| Some((self.names.of(images, &ends)?, records));
            let pairs: Vec<(_, Records)> = pairs.into_iter().filter_map(named).collect();
            tables.push(Table {
                event: event.clone(),
                samples,
                total: pairs.iter().map(|it| it.1.all).sum(),
                pairs,
            });
        }
        advice::review_exclusions(&self.names);
        tables.retain(|it| it.total != 0);
        ensure!(!tables.is_empty(), ALL_EXCLUDED);
        tables.sort_by(|a, b| (b.samples, &a.event).cmp(&(a.samples, &b.event)));
        Ok(tables)
    }
}

/// One event's branches, with names.
pub struct Table {
    event: String,
    samples: u64,
    total: u64,
    /// The source, and then the target.
    pairs: Vec<(Vec<Site>, Records)>,
}

impl Table {
    /// The commonest first.
    fn rows(&self) -> Vec<([Place<'_>; 2], Records)> {
        let mut rows = HashMap::<_, Records>::default();
        for (ends, records) in &self.pairs {
            if let [Some(from), Some(to)] = [0, 1].map(|end| Place::holding(&ends[end])) {
                *rows.entry([from, to]).or_default() += *records;
            }
        }
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|&(ends, records)| (Reverse(records.all), ends));
        rows
    }

    pub fn write(&self, out: &mut impl Write, top: usize) -> io::Result<()> {
        let (event, samples, total) = (&self.event, self.samples, self.total);
        writeln!(
            out,
            "Samples of {event} with branches: {samples}. Branches: {total}."
        )?;
        let rows = self.rows();
        let shown = || rows.iter().take(top);
        let widths = shown().map(|([from, _], _)| from.to_string().chars().count());
        let width = (widths.filter(|&it| it <= WIDEST_SOURCE)).fold("Source".len(), usize::max);
        writeln!(
            out,
            "\n  Share  Mispredicted  Branches  {:width$}    Target",
            "Source"
        )?;
        for ([from, to], records) in shown() {
            let (share, count, from) = (records.share_of(total), records.all, from.to_string());
            let wrong = records.mispredicted_share();
            let wrong = wrong.map_or("-".to_owned(), |it| format!("{it:.2}%"));
            writeln!(
                out,
                "{share:6.2}%  {wrong:>12}  {count:8}  {from:width$} -> {to}"
            )?;
        }
        table::rest(out, rows.len(), top)
    }

    pub fn json(&self, top: usize) -> Value {
        let pair = |([from, to], records): ([Place<'_>; 2], Records)| {
            json!({
                "from": from.describe(json!({})),
                "to": to.describe(json!({})),
                "share": records.share_of(self.total),
                "branches": records.all,
                "mispredicted": records.mispredicted_share(),
            })
        };
        json!({
            "event": self.event,
            "samples": self.samples,
            "branches": self.total,
            "pairs": Value::from_iter(self.rows().into_iter().take(top).map(pair)),
        })
    }
}
