//! The default output: the top functions, with their own and their total shares.

use std::cmp::Reverse;
use std::io::{self, Write};

use foldhash::{HashMap, HashSet};

use super::kernel::Frame;
use super::profile::{Profile, Weight};

/// How many inlined functions are listed under the function that holds them.
const INLINED_ROWS: usize = 5;

/// A function and, with `--lines`, a place in its source.
type Place<'a> = (&'a str, Option<&'a str>);

#[derive(Default)]
struct Row<'a> {
    own: Weight,
    total: Weight,
    /// The parts of `own` that fell in inlined functions.
    inlined: HashMap<Place<'a>, Weight>,
}

pub fn write(out: &mut impl Write, profile: &Profile, lines: bool, top: usize) -> io::Result<()> {
    let Profile { event, total, .. } = profile;
    let share = |weight: Weight| 100.0 * weight.events as f64 / total.events as f64;
    let rows = rows(profile, lines);

    writeln!(
        out,
        "Samples of {event}: {}. Sum of their periods: {}.",
        total.samples, total.events
    )?;
    writeln!(out, "\n   Self    Total   Samples  Function")?;
    for (place, row) in rows.iter().take(top) {
        let (own, total, samples) = (share(row.own), share(row.total), row.own.samples);
        writeln!(
            out,
            "{own:6.2}%  {total:6.2}%  {samples:8}  {}",
            label(*place)
        )?;

        let mut inlined: Vec<_> = row.inlined.iter().collect();
        inlined.sort_by_key(|&(place, weight)| (Reverse(weight), place));
        for (&place, &weight) in inlined.into_iter().take(INLINED_ROWS) {
            writeln!(
                out,
                "{:28}{:6.2}% inlined {}",
                "",
                share(weight),
                label(place)
            )?;
        }
    }
    if rows.len() > top {
        writeln!(out, "... and {} more: --top 0 lists all", rows.len() - top)?;
    }
    Ok(())
}

fn rows<'a>(profile: &'a Profile, lines: bool) -> Vec<(Place<'a>, Row<'a>)> {
    let place = |frame: &'a Frame| (&*frame.name, frame.source.as_deref().filter(|_| lines));
    let mut rows = HashMap::<Place, Row>::default();
    for (stack, weight) in &profile.stacks {
        // A recursive function counts once towards its own total.
        let mut counted = HashSet::default();
        for (depth, frames) in stack.iter().enumerate() {
            let Some((function, inlined)) = frames.split_last() else {
                continue;
            };
            let row = rows.entry(place(function)).or_default();
            if counted.insert(place(function)) {
                row.total += *weight;
            }
            if depth == 0 {
                row.own += *weight;
                if let Some(innermost) = inlined.first() {
                    *row.inlined.entry(place(innermost)).or_default() += *weight;
                }
            }
        }
    }
    let mut rows: Vec<_> = rows.into_iter().collect();
    rows.sort_by_key(|(place, row)| (Reverse((row.own, row.total)), *place));
    rows
}

fn label((name, source): Place) -> String {
    source.map_or_else(|| name.to_owned(), |source| format!("{name}  {source}"))
}
