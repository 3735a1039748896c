//! `barepmu show`: all that is known about one event.

use std::io::{self, Write};

use anyhow::Result;
use barepmu::intel::Intel;
use barepmu::power::{Group, Power};
use barepmu::{EventInfo, Family, MaskInfo, MetricInfo, Model, Preset};
use serde_json::{Value, json};

use crate::aliases::Explained;
use crate::model::{AnyModel, with_model};
use crate::output::{Format, hex, join, quote};
use crate::query::Query;
use crate::refusal::Refusal;
use crate::{metrics, presets};

/// Describe an event, preset, alias or metric, with its masks, counters and groups
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu show zen3 REQUESTS_TO_L2_GROUP1
  barepmu show power7 PM_BR_MPRED
  barepmu show 24k branch-misses")]
pub struct Args {
    #[command(flatten)]
    pub query: Query,
    /// The name of a native event, a preset, one of perf's or PAPI's events, or a metric
    event: String,
}

pub fn run(args: &Args) -> Result<()> {
    // An event that was copied from a request may have a prefix and attributes.
    let whole = (args.event.split_once("::")).map_or(args.event.as_str(), |(_, name)| name);
    let name = whole.split([':', '.']).next().unwrap_or_default().trim();
    let on_power = match args.query.model {
        AnyModel::Power(model) => model.event(name),
        _ => None,
    };
    with_model!(args.query.model, model => match model.event(name).filter(|_| !is_topdown_set(whole)) {
        Some(event) => show(model, event, on_power, args.query.format),
        None => show_other(model, whole, name, args.query.format),
    })
}

/// Intel also has an event `TOPDOWN`, which is meant if the name is in capitals or has a mask.
fn is_topdown_set(written: &str) -> bool {
    let is_levels = |word: &str| word.chars().all(|letter| "ukhUKH".contains(letter));
    let mut words = written.split(':');
    let is_set = |name: &str| name.eq_ignore_ascii_case("topdown") && name != "TOPDOWN";
    words.next().is_some_and(is_set) && words.all(is_levels)
}

fn show<F: Family>(
    model: Model<F>,
    event: EventInfo<F>,
    on_power: Option<EventInfo<Power>>,
    format: Format,
) -> Result<()> {
    let uses_it = |&preset: &Preset| {
        let mut terms = model.formula(preset);
        terms.any(|term| term.event().index() == event.index())
    };
    let presets: Vec<_> = model.presets().filter(uses_it).map(Preset::name).collect();
    let json = || {
        let mut json = event_json(&event);
        json["presets"] = json!(presets);
        if let Some(event) = on_power {
            json["marked"] = event.is_marked().into();
            json["alternative_code"] = event.alternative_code().map(hex).into();
            json["groups"] = event.groups().map(group_json).collect();
        }
        json
    };
    format.print(json, |out| {
        writeln!(out, "{}: {}", event.name(), event.description())?;
        writeln!(out, "  code\t{:#x}", event.code())?;
        let counters = event.counters().map(|counter| counter.name);
        writeln!(out, "  counters\t{}", join(counters, ", "))?;
        if !presets.is_empty() {
            writeln!(out, "  in presets\t{}", presets.join(", "))?;
        }
        if let Some(event) = on_power {
            write_power(&event, out)?;
        }
        if let Err(error) = model.plan(event.name()) {
            let error = error.to_string();
            let cause = error.split_once("`: ").map_or(&*error, |(_, cause)| cause);
            writeln!(out, "  note\t{cause}")?;
        }
        if let Some(event) = on_power {
            write_groups(&event, out)?;
        }
        write_masks(&event, out)
    })
}

/// An alias, a metric or a preset. `name` is `whole` without its attributes.
fn show_other<F: Family>(model: Model<F>, whole: &str, name: &str, format: Format) -> Result<()> {
    let metrics: Vec<_> = model.metrics().filter(|it| it.is(name)).collect();
    if !metrics.is_empty() {
        return show_metrics(model, &metrics, format);
    }
    let is_one = !whole.contains([',', '/']);
    if let Some(alias) = Explained::find(model, whole).filter(|_| is_one) {
        let text = |out: &mut dyn Write| writeln!(out, "{}: {}", alias.name, alias.description());
        return format.print(|| alias.to_json(), text);
    }
    if let Some(preset) = preset_named(model, name) {
        return show_preset(model, preset, format);
    }
    let refusal = match model.plan(whole) {
        Err(error) => Refusal::of_request(model, whole, &error),
        Ok(_) => Refusal::invalid(format!("{} is not the name of one event", quote(name)))
            .help("`barepmu encode` takes raw codes and lists of events".to_owned()),
    };
    Err(refusal.into())
}

fn show_metrics<F: Family>(model: Model<F>, found: &[MetricInfo], format: Format) -> Result<()> {
    let json = || found.iter().map(|it| metrics::to_json(model, it)).collect();
    format.print(json, |out| {
        found.iter().try_for_each(|it| {
            let percent = if metrics::is_percentage(it) {
                "percent "
            } else {
                ""
            };
            writeln!(out, "{}: {percent}{}", it.name, it.unit)?;
            writeln!(out, "  formula\t{}", metrics::formula(model, it))
        })
    })
}

fn preset_named<F: Family>(model: Model<F>, name: &str) -> Option<Preset> {
    let plan = model.split(name).ok().and_then(|it| it.plan(0));
    let label = plan.and_then(|it| it.events().next());
    let is_it = |preset: &Preset| label.is_some_and(|it| it.is(name) && it.is(preset.name()));
    (model.presets()).find(|it| is_it(it) || Preset::from_name(name) == Some(*it))
}

fn show_preset<F: Family>(model: Model<F>, preset: Preset, format: Format) -> Result<()> {
    let json = || presets::to_json(model, preset);
    format.print(json, |out| {
        writeln!(out, "{preset}: {}", preset.description())?;
        writeln!(out, "  preset for\t{}", presets::formula(model, preset))?;
        match join(presets::other_names(model, preset), ", ").as_str() {
            "" => Ok(()),
            aliases => writeln!(out, "  also called\t{aliases}"),
        }
    })
}

fn write_power(event: &EventInfo<Power>, out: &mut dyn Write) -> io::Result<()> {
    if let Some(code) = event.alternative_code() {
        writeln!(out, "  other code\t{code:#x}")?;
    }
    if event.is_marked() {
        writeln!(
            out,
            "  marked\tit counts only instructions marked for sampling"
        )?;
    }
    Ok(())
}

fn write_groups(event: &EventInfo<Power>, out: &mut dyn Write) -> io::Result<()> {
    if event.groups().next().is_some() {
        writeln!(out, "\n  GROUP\tNAME\tEVENTS, FROM PMC1 UP")?;
    }
    event.groups().try_for_each(|group| {
        let events = join(group.events().map(|it| it.name()), ",");
        writeln!(out, "  {}\t{}\t{events}", group.number(), group.name())
    })
}

fn write_masks<F: Family>(event: &EventInfo<F>, out: &mut dyn Write) -> io::Result<()> {
    if event.masks().next().is_some() {
        writeln!(out, "\n  MASK\tCODE\tDESCRIPTION")?;
    }
    let grouped = event.masks().any(|mask| mask.group != 0);
    // Intel's events all take one mask, which need not be said of each.
    let some_combine = Model::<F>::FAMILY != Model::<Intel>::FAMILY;
    event.masks().try_for_each(|mask| {
        let group = grouped.then(|| format!("group {}", mask.group));
        let notes = [
            group.as_deref(),
            mask.default.then_some("default"),
            (mask.exclusive && some_combine).then_some("does not combine"),
        ];
        let description = event.mask_description(&mask);
        write!(out, "  {}\t{:#04x}\t{description}", mask.name, mask.code)?;
        match join(notes.into_iter().flatten(), ", ").as_str() {
            "" => writeln!(out),
            notes => writeln!(out, " ({notes})"),
        }
    })
}

pub fn event_json<F: Family>(event: &EventInfo<F>) -> Value {
    let mask_json = |mask: MaskInfo| {
        json!({
            "mask": mask.name,
            "code": hex(mask.code),
            "description": event.mask_description(&mask).to_string(),
            "group": mask.group,
            "default": mask.default,
            "exclusive": mask.exclusive,
        })
    };
    json!({
        "event": event.name(),
        "code": hex(event.code()),
        "description": event.description().to_string(),
        "counters": event.counters().map(|it| it.name).collect::<Value>(),
        "masks": event.masks().map(mask_json).collect::<Value>(),
    })
}

fn group_json(group: Group) -> Value {
    let events: Value = group.events().map(|it| it.name()).collect();
    json!({ "number": group.number(), "name": group.name(), "events": events })
}
