//! `barepmu fits`: what else can be counted beside some events.

use anyhow::Result;
use barepmu::{EventInfo, Family, Model, Plan, PlanErrorKind};
use serde_json::json;

use crate::aliases::{Explained, is_alias};
use crate::encode;
use crate::model::with_model;
use crate::output::remark;
use crate::pattern::Pattern;
use crate::query::Query;

/// List the presets and events that can each be counted beside a request
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu fits power7 PM_CYC,PM_BR_MPRED
  barepmu fits 24k cycles --only miss")]
pub struct Args {
    #[command(flatten)]
    pub query: Query,
    /// The events that are chosen already, separated by commas or as several arguments
    #[arg(required = true)]
    request: Vec<String>,
    /// List only the events whose name or description has all of these words
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.query.model, model => list(model, args))
}

fn list<F: Family>(model: Model<F>, args: &Args) -> Result<()> {
    let request = args.request.join(",");
    let chosen = Chosen {
        plan: encode::plan(model, &request)?,
        request,
    };
    // A native name wins over a preset's, and is listed among the events.
    let presets = model
        .presets()
        .filter(|it| model.event(it.name()).is_none());
    let presets =
        presets.filter_map(|it| Some((chosen.add(it.name()).ok()?, it.description().to_owned())));
    let events = model.events().flat_map(|event| {
        let fitting = chosen.add_event(&event).into_iter();
        fitting.map(move |it| (it, event.description().to_string()))
    });
    let aliases = model.aliases().filter_map(|alias| {
        let event = chosen.add(&alias.label().to_string()).ok()?;
        Some((event, Explained::new(model, &alias).description()))
    });
    let pattern = Pattern::new(&args.only);
    let fitting: Vec<_> = (presets.chain(events).chain(aliases))
        .filter(|(event, _)| !chosen.has(event))
        .filter(|(event, description)| pattern.matches(|| format!("{event} {description}")))
        .collect();
    let json = || {
        let fitting = fitting.iter();
        (fitting.map(|(event, description)| json!({ "event": event, "description": description })))
            .collect()
    };
    args.query.format.print(json, |out| {
        if fitting.is_empty() {
            let subject = if args.only.is_empty() {
                "else"
            } else {
                "that matches"
            };
            remark(format_args!("nothing {subject} fits beside these events"));
            return Ok(());
        }
        writeln!(out, "EVENT\tDESCRIPTION")?;
        (fitting.iter())
            .try_for_each(|(event, description)| writeln!(out, "{event}\t{description}"))
    })
}

struct Chosen<F: Family> {
    request: String,
    plan: Plan<F>,
}

impl<F: Family> Chosen<F> {
    /// A preset answers to its aliases even where those count something else, so labels must agree too.
    fn has(&self, event: &str) -> bool {
        let model = self.plan.model();
        let label = self
            .plan
            .position(event)
            .and_then(|it| self.plan.events().nth(it));
        label.map(|it| it.to_string()).is_some_and(|label| {
            let own = label.split(':').next().unwrap_or_default();
            own == event || !is_alias(model, own) && !is_alias(model, event)
        })
    }

    /// The text that adds `event` to the request.
    fn add(&self, event: &str) -> Result<String, PlanErrorKind> {
        let attempt = |event: String| {
            let plan = self.plan.model().plan(&format!("{},{event}", self.request));
            plan.map(|_| event).map_err(|error| error.kind())
        };
        attempt(event.to_owned()).or_else(|kind| {
            // Up to POWER7 all events count at the same levels, so it takes those of the first.
            let first = self.plan.events().next().map(|label| label.to_string());
            match first.as_deref().and_then(|label| label.split_once(':')) {
                Some((_, levels)) if kind == PlanErrorKind::Privilege => {
                    attempt(format!("{event}:{levels}"))
                }
                _ => Err(kind),
            }
        })
    }

    /// The bare event if that fits, and otherwise each of its masks that does.
    fn add_event(&self, event: &EventInfo<F>) -> Vec<String> {
        let name = event.name();
        if let Ok(bare) = self.add(name) {
            return vec![bare];
        }
        let with_mask = |mask: barepmu::MaskInfo| match self.add(&format!("{name}:{}", mask.name)) {
            Err(PlanErrorKind::MaskRequired) => (event.masks())
                .filter(|other| other.group != mask.group)
                .find_map(|other| {
                    self.add(&format!("{name}:{}:{}", mask.name, other.name))
                        .ok()
                }),
            result => result.ok(),
        };
        event.masks().filter_map(with_mask).collect()
    }
}
