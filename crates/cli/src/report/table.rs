//! The default output: the top functions, with their own and their total shares.

use std::io::{self, Write};

use super::profile::{Profile, Stack, Weight};
use super::rows::{self, Place};

/// How many rows a table has, unless `--top` is given.
const ROWS: usize = 30;

/// How many inlined functions are listed under the function that holds them.
const INLINED_ROWS: usize = 5;

/// What a table, or its JSON, is to show.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub lines: bool,
    /// The most rows.
    pub top: usize,
    pub by_group: bool,
    pub callers: Option<&'a str>,
}

/// The most rows to print, for a value of `--top`.
pub fn limit(top: Option<usize>, json: bool) -> usize {
    match top.unwrap_or(if json { 0 } else { ROWS }) {
        0 => usize::MAX,
        top => top,
    }
}

/// Has `write` print a table for each of `events`, with blank lines between them.
pub fn write_each<W: Write, T>(
    out: &mut W,
    events: &[T],
    write: impl Fn(&mut W, &T) -> io::Result<()>,
) -> io::Result<()> {
    for (index, event) in events.iter().enumerate() {
        if index != 0 {
            writeln!(out)?;
        }
        write(out, event)?;
    }
    Ok(())
}

pub fn heading(out: &mut impl Write, profile: &Profile) -> io::Result<()> {
    let Profile { event, total, .. } = profile;
    writeln!(
        out,
        "Samples of {event}: {}. Sum of their periods: {}.",
        total.samples, total.events
    )
}

pub fn write(out: &mut impl Write, profile: &Profile, view: View<'_>) -> io::Result<()> {
    heading(out, profile)?;
    let Some(groups) = profile.groups.as_ref().filter(|_| view.by_group) else {
        return body(out, &profile.stacks, profile.total, view);
    };
    let label = |stacks: &[Stack]| {
        let group = &groups.all[stacks[0].group];
        let name = group.name.as_ref().map(|name| format!(" ({name})"));
        format!(
            "{} {}{}",
            groups.by.word(),
            group.number,
            name.unwrap_or_default()
        )
    };
    let rows = rows::groups(profile);
    writeln!(out, "\n  Total     User   Samples")?;
    for &(stacks, weight) in rows.iter().take(view.top) {
        let [total, user] = [weight, in_user_mode(stacks)].map(|it| it.share_of(profile.total));
        let (samples, label) = (weight.samples, label(stacks));
        writeln!(out, "{total:6.2}%  {user:6.2}%  {samples:8}  {label}")?;
    }
    rest(out, rows.len(), view.top)?;
    for &(stacks, _) in rows.iter().take(view.top) {
        write!(out, "\nIn {}:", label(stacks))?;
        body(out, stacks, profile.total, view)?;
    }
    Ok(())
}

pub fn in_user_mode(stacks: &[Stack]) -> Weight {
    let in_user_mode = stacks.iter().filter(|it| it.sites[0].in_user_mode);
    in_user_mode.map(|it| it.weight).sum()
}

fn body(out: &mut impl Write, stacks: &[Stack], whole: Weight, view: View<'_>) -> io::Result<()> {
    match view.callers {
        Some(name) => callers(out, stacks, whole, name, view),
        None => functions(out, stacks, whole, view),
    }
}

fn functions(
    out: &mut impl Write,
    stacks: &[Stack],
    whole: Weight,
    view: View<'_>,
) -> io::Result<()> {
    let rows = rows::functions(stacks, view.lines);
    writeln!(out, "\n   Self    Total   Samples  Function")?;
    for (place, row) in rows.iter().take(view.top) {
        let [own, total] = [row.own, row.total].map(|it| it.share_of(whole));
        let samples = row.own.samples;
        writeln!(out, "{own:6.2}%  {total:6.2}%  {samples:8}  {place}")?;
        for (place, weight) in row.inlined().into_iter().take(INLINED_ROWS) {
            let place = Place {
                is_foreign: false,
                ..place
            };
            writeln!(
                out,
                "{:28}{:6.2}% inlined {place}",
                "",
                weight.share_of(whole)
            )?;
        }
    }
    rest(out, rows.len(), view.top)
}

fn callers(
    out: &mut impl Write,
    stacks: &[Stack],
    whole: Weight,
    name: &str,
    view: View<'_>,
) -> io::Result<()> {
    let found = rows::callers(stacks, name, view.lines);
    if found.is_empty() {
        writeln!(out, "\nNo sample is in {name}.")?;
    }
    for (callee, callers) in found {
        let sum = rows::sum(&callers);
        writeln!(
            out,
            "\nCallers of {callee}, whose total is {:.2}%:",
            sum.share_of(whole)
        )?;
        writeln!(out, "  Of it   Of all   Samples  Caller")?;
        for (caller, weight) in callers.iter().take(view.top) {
            let [part, share] = [sum, whole].map(|it| weight.share_of(it));
            let caller = caller.map_or("[no caller]".to_owned(), |it| it.to_string());
            writeln!(
                out,
                "{part:6.2}%  {share:6.2}%  {:8}  {caller}",
                weight.samples
            )?;
        }
        rest(out, callers.len(), view.top)?;
    }
    Ok(())
}

/// Counts the rows that were left out.
pub fn rest(out: &mut impl Write, rows: usize, top: usize) -> io::Result<()> {
    match rows.saturating_sub(top) {
        0 => Ok(()),
        more => writeln!(out, "... and {more} more: --top 0 lists all"),
    }
}
