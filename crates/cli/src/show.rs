//! `barepmu show`: all that is known about one event.

use std::io::{self, Write};

use anyhow::Result;
use barepmu::intel::Intel;
use barepmu::power::{Group, Power};
use barepmu::{EventInfo, Family, MaskInfo, Model, Preset};
use serde_json::{Value, json};

use crate::model::{AnyModel, ModelArg, with_model};
use crate::output::{Format, hex, join, quote};
use crate::presets;
use crate::refusal::Refusal;

/// Describe an event or preset, with its masks, counters and groups
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu show zen3 REQUESTS_TO_L2_GROUP1
  barepmu show power7 PM_BR_MPRED
  barepmu show 24k branch-misses")]
pub struct Args {
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    model: ModelArg,
    /// The name of a native event or a preset
    event: String,
}

pub fn run(args: &Args) -> Result<()> {
    // An event that was copied from a request may have a prefix and attributes.
    let name = (args.event.split_once("::")).map_or(args.event.as_str(), |(_, name)| name);
    let name = name.split([':', '.']).next().unwrap_or_default().trim();
    let on_power = match args.model.any {
        AnyModel::Power(model) => model.event(name),
        _ => None,
    };
    with_model!(args.model.any, model => show(model, name, on_power, args.format))
}

fn show<F: Family>(
    model: Model<F>,
    name: &str,
    on_power: Option<EventInfo<Power>>,
    format: Format,
) -> Result<()> {
    let Some(event) = model.event(name) else {
        return show_preset(model, name, format);
    };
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

fn show_preset<F: Family>(model: Model<F>, name: &str, format: Format) -> Result<()> {
    let preset = Preset::from_name(name).filter(|&it| model.presets().any(|own| own == it));
    let Some(preset) = preset else {
        let refusal = match model.plan(name) {
            Err(error) => Refusal::of_request(model, name, &error),
            Ok(_) => Refusal::invalid(format!("{} is not the name of one event", quote(name)))
                .help("`barepmu encode` takes raw codes and lists of events".to_owned()),
        };
        return Err(refusal.into());
    };
    let json = || presets::to_json(model, preset);
    format.print(json, |out| {
        writeln!(out, "{preset}: {}", preset.description())?;
        writeln!(out, "  preset for\t{}", presets::formula(model, preset))?;
        match join(preset.aliases(), ", ").as_str() {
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
