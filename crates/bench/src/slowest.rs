//! A seeded search for the request that takes each model longest to plan, split or refuse.

use std::hint::black_box;
use std::time::Duration;

use barepmu::{Family, Model, Request};
use fastrand::Rng;

use crate::best_of;

/// The random requests that are tried for `plan`. As many steps then climb from the slowest.
const PLAN_TRIES: usize = 16 * Request::MAX_EVENTS;
/// A split makes hundreds of plans.
const SPLIT_TRIES: usize = Request::MAX_EVENTS;

pub fn report<F: Family>(show_requests: bool) {
    for model in Model::<F>::all() {
        // Among hundreds of events, a search would seldom draw several metrics.
        let searches = [false, true].map(|only_metrics| Search::new(model, only_metrics));
        let slowest = |tries, call: &dyn Fn(&str)| {
            let searches = searches.iter().filter(|it| !it.events.is_empty());
            searches
                .map(|it| it.slowest(tries, call))
                .max()
                .unwrap_or_default()
        };
        let plan = slowest(PLAN_TRIES, &|text| _ = black_box(&model.plan(text)));
        let split = slowest(SPLIT_TRIES, &|text| _ = black_box(&model.split(text)));
        for (call, (time, request)) in [("plan", plan), ("split", split)] {
            println!("slowest_{call}_{} {}", model.id(), time.as_nanos());
            if show_requests {
                eprintln!("{call} on {} in {time:?}: {request}", model.id());
            }
        }
    }
}

/// An event or a metric that the model can count alone.
struct Event {
    text: String,
    /// An attribute that may be repeated after it, to fill a request to its limit.
    filler: String,
}

struct Search {
    events: Vec<Event>,
}

impl Search {
    fn new<F: Family>(model: Model<F>, only_metrics: bool) -> Self {
        let natives = model.events().map(|event| {
            // The last mask is the one that takes longest to find.
            let mask = event.masks().last().map_or("u", |mask| mask.name);
            (event.name(), mask)
        });
        let presets = model.presets().map(|preset| (preset.name(), "u"));
        let aliases: Vec<_> = model.aliases().map(|it| it.label().to_string()).collect();
        let aliases = aliases.iter().map(|name| (name.as_str(), "k"));
        let metrics = model.metrics().flat_map(|it| [Some(it.name), it.set]);
        let metrics = metrics.flatten().map(|name| (name, "k"));
        let names = natives.chain(presets).chain(aliases);
        let names = names.filter(|_| !only_metrics).chain(metrics);
        let events = names.flat_map(|(name, last)| {
            let filled =
                [last, "u", "uk"].map(|filler| (format!("{name}:{filler}"), format!(":{filler}")));
            filled
                .into_iter()
                .chain([(name.to_owned(), " ".to_owned())])
        });
        let events = events.filter(|(text, _)| model.split(text).is_ok());
        Self {
            events: events
                .map(|(text, filler)| Event { text, filler })
                .collect(),
        }
    }

    /// Climbs once with plain requests, and once with those that are filled to the limit.
    fn slowest(&self, tries: usize, call: impl Fn(&str)) -> (Duration, String) {
        let mut rng = Rng::with_seed(1);
        let mut pick = || rng.usize(..self.events.len());
        let time = |events: Vec<usize>, bytes, runs| {
            let text = self.request(&events, bytes);
            (best_of(runs, || call(&text)), events, text)
        };
        let lengths = (1..=Request::MAX_EVENTS).rev().cycle().take(tries);
        let starts: Vec<Vec<_>> = lengths
            .map(|length| (0..length).map(|_| pick()).collect())
            .collect();

        let climbs = [0, Request::MAX_BYTES].map(|bytes| {
            let mut worst = (Duration::ZERO, Vec::new(), String::new());
            for step in 0..2 * tries {
                let events = starts.get(step).cloned().unwrap_or_else(|| {
                    let mut events = worst.1.clone();
                    let position = step % events.len();
                    events[position] = pick();
                    events
                });
                // One run is quick and can only be too long, so more are spent only on a record.
                let (first, events, _) = time(events, bytes, 1);
                if first > worst.0 {
                    worst = worst.max(time(events, bytes, 2));
                }
            }
            let (time, _, text) = time(worst.1, bytes, 10);
            (time, text)
        });
        climbs.into_iter().max().unwrap_or_default()
    }

    /// The events, each filled up to an equal share of `bytes`.
    fn request(&self, events: &[usize], bytes: usize) -> String {
        let share = (bytes / events.len()).saturating_sub(1);
        let texts = events.iter().map(|&index| {
            let Event { text, filler } = &self.events[index];
            text.clone() + &filler.repeat(share.saturating_sub(text.len()) / filler.len())
        });
        texts.collect::<Vec<_>>().join(",")
    }
}
