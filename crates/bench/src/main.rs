//! Times the planner on the host. It prints `key ours [peer]` lines, in nanoseconds.
//!
//! The slowest requests themselves go to standard error, if the argument is `--requests`.

mod libpfm;
mod slowest;

use std::ffi::CString;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use barepmu::Model;
use barepmu::amd::{self, Amd};

use crate::libpfm::Libpfm;

fn main() -> Result<()> {
    let libpfm = Libpfm::load()?;

    let zen3 = Table::new(&libpfm, amd::ZEN3, "amd64_fam19h_zen3")?;
    zen3.race("encode", 1)?;
    let fam15h = Table::new(&libpfm, amd::FAM15H, "amd64_fam15h_interlagos")?;
    fam15h.race("schedule", 4)?;

    let show = std::env::args().any(|argument| argument == "--requests");
    barepmu::map_families!(F => slowest::report::<F>(show));
    Ok(())
}

/// The events of one model that both sides encode, as each spells them.
struct Table<'a> {
    libpfm: &'a Libpfm,
    model: Model<Amd>,
    events: Vec<(String, CString)>,
}

impl<'a> Table<'a> {
    fn new(libpfm: &'a Libpfm, model: Model<Amd>, pmu: &str) -> Result<Self> {
        // The bare name, or with the first unit mask where one is required.
        let spellings = model.events().filter_map(|event| {
            let name = event.name();
            let masked = event.masks().map(|mask| format!("{name}:{}", mask.name));
            [name.to_owned()]
                .into_iter()
                .chain(masked)
                .find_map(|ours| {
                    let theirs = CString::new(format!("{pmu}::{ours}")).ok()?;
                    (model.plan(&ours).is_ok() && libpfm.encode(&theirs)).then_some((ours, theirs))
                })
        });
        let events: Vec<_> = spellings.collect();
        ensure!(
            events.len() > model.events().count() / 2,
            "this libpfm knows only {} events of {pmu}",
            events.len()
        );
        Ok(Self {
            libpfm,
            model,
            events,
        })
    }

    /// Prints the mean times for requests of `size` events that are spread over the table.
    fn race(&self, key: &str, size: usize) -> Result<()> {
        let count = self.events.len();
        let requests = (0..count).filter_map(|first| {
            let members = (0..size).map(|nth| &self.events[(first + nth * count / size) % count]);
            let (ours, theirs): (Vec<_>, Vec<_>) = members.map(|it| (it.0.as_str(), &it.1)).unzip();
            let ours = ours.join(",");
            self.model.plan(&ours).is_ok().then_some((ours, theirs))
        });
        let (ours, theirs): (Vec<_>, Vec<_>) = requests.unzip();
        ensure!(!ours.is_empty(), "no request of {size} events fits");

        let plan_all = || {
            for request in &ours {
                black_box(&black_box(self.model).plan(request));
            }
        };
        let encode_all = || {
            for event in theirs.iter().flatten() {
                black_box(self.libpfm.encode(event));
            }
        };
        // The sides take turns, so that a busy spell of the host slows both.
        let turns: Vec<_> = (0..100)
            .map(|_| [best_of(5, plan_all), best_of(5, encode_all)])
            .collect();
        let [our_time, their_time] = [0, 1].map(|side| {
            let best = turns.iter().map(|turn| turn[side]).min();
            best.unwrap_or_default().as_nanos() / ours.len() as u128
        });
        println!("{key} {our_time} {their_time}");
        Ok(())
    }
}

/// The shortest of several runs, which is the one that the host disturbed least.
fn best_of(runs: usize, work: impl Fn()) -> Duration {
    let times = (0..runs).map(|_| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.min().unwrap_or_default()
}
