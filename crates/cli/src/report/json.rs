//! The tables, as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::profile::{Profile, Stack, Weight};
use super::rows;
use super::table::{View, in_user_mode};

/// Prints a whole answer, which has an object for each event.
pub fn write_events(out: &mut impl Write, events: impl Iterator<Item = Value>) -> io::Result<()> {
    writeln!(out, "{}", json!({"events": Value::from_iter(events)}))
}

/// The keys of an event. A weight is a float, since it can pass 64 bits.
pub fn event(profile: &Profile) -> Value {
    json!({
        "event": profile.event,
        "samples": profile.total.samples,
        "weight": profile.total.events as f64,
    })
}

pub fn part(weight: Weight, whole: Weight) -> Value {
    json!({"share": weight.share_of(whole), "samples": weight.samples})
}

pub fn of(profile: &Profile, view: View<'_>) -> Value {
    let whole = profile.total;
    let mut json = with_tables(event(profile), &profile.stacks, whole, view);
    if let Some(groups) = profile.groups.as_ref().filter(|_| view.by_group) {
        let word = groups.by.word();
        let group = |(stacks, weight): (&[Stack], Weight)| {
            let (group, mut json) = (&groups.all[stacks[0].group], part(weight, whole));
            json[word] = json!(group.number);
            json["name"] = json!(group.name);
            json["user"] = json!(in_user_mode(stacks).share_of(whole));
            with_tables(json, stacks, whole, view)
        };
        let each = rows::groups(profile).into_iter().take(view.top);
        json[format!("{word}s")] = each.map(group).collect();
    }
    json
}

fn with_tables(mut json: Value, stacks: &[Stack], whole: Weight, view: View<'_>) -> Value {
    let functions = rows::functions(stacks, view.lines)
        .into_iter()
        .take(view.top);
    let functions = functions.map(|(place, row)| {
        let inlined = row.inlined().into_iter();
        place.describe(json!({
            "self": row.own.share_of(whole),
            "total": row.total.share_of(whole),
            "samples": row.own.samples,
            "weight": row.own.events as f64,
            "inlined": Value::from_iter(inlined.map(|(it, weight)| it.describe(part(weight, whole)))),
        }))
    });
    json["functions"] = functions.collect();
    if let Some(name) = view.callers {
        let found = rows::callers(stacks, name, view.lines).into_iter();
        let found = found.map(|(callee, callers)| {
            let mut json = callee.describe(part(rows::sum(&callers), whole));
            let each = callers.into_iter().take(view.top).map(|(caller, weight)| {
                let figures = part(weight, whole);
                caller
                    .into_iter()
                    .fold(figures, |json, it| it.describe(json))
            });
            json["callers"] = each.collect();
            json
        });
        json["callees"] = found.collect();
    }
    json
}
