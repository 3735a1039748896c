//! `barepmu list`: a model's native events and aliases.

use anyhow::Result;
use barepmu::{EventInfo, Family, MaskInfo, Model};

use crate::aliases::Explained;
use crate::model::with_model;
use crate::output::{hex, join, quote};
use crate::pattern::Pattern;
use crate::query::Query;
use crate::refusal::Refusal;
use crate::show;

/// List a model's native events, and the names that perf and PAPI have for them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu list 24k
  barepmu list power9 branch mispredict
  barepmu list --json zen3 'L2*MISS'")]
pub struct Args {
    #[command(flatten)]
    pub query: Query,
    /// List only the events whose name, code, description or unit masks have all of these words
    pattern: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.query.model, model => list(model, args))
}

fn list<F: Family>(model: Model<F>, args: &Args) -> Result<()> {
    let pattern = Pattern::new(&args.pattern);
    let matches = |event: &EventInfo<F>| {
        pattern.matches(|| {
            let (name, code, description) = (event.name(), event.code(), event.description());
            // A pattern may be copied from a request, in perf's spelling or libpfm's.
            let spellings = |mask: MaskInfo| format!("{name}.{0} {name}:{0}", mask.name);
            let masks = join(event.masks().map(spellings), " ");
            format!("{name} {code:#x} {description} {description:#} {masks}")
        })
    };
    let events: Vec<_> = model.events().filter(matches).collect();
    let aliases = model.aliases().map(|it| Explained::new(model, &it));
    let aliases: Vec<_> = aliases
        .filter(|it| pattern.matches(|| format!("{} {}", it.name, it.formula())))
        .collect();
    if events.is_empty() && aliases.is_empty() {
        return Err(no_match(model, &args.pattern.join(" ")).into());
    }
    let json = || {
        let events = events.iter().map(show::event_json);
        events
            .chain(aliases.iter().map(Explained::to_json))
            .collect()
    };
    args.query.format.print(json, |out| {
        writeln!(out, "EVENT\tCODE\tDESCRIPTION")?;
        events.iter().try_for_each(|event| {
            let (name, code, description) = (event.name(), hex(event.code()), event.description());
            match event.masks().count() {
                0 => writeln!(out, "{name}\t{code}\t{description}"),
                1 => writeln!(out, "{name}\t{code}\t{description} (1 mask)"),
                masks => writeln!(out, "{name}\t{code}\t{description} ({masks} masks)"),
            }
        })?;
        aliases.iter().try_for_each(|it| {
            let code = it.code.map_or("-".to_owned(), hex);
            writeln!(out, "{}\t{code}\t{}", it.name, it.description())
        })
    })
}

fn no_match<F: Family>(model: Model<F>, pattern: &str) -> Refusal {
    let id = model.id();
    let help = match model.split(pattern) {
        Ok(_) => Some(format!(
            "a request can name it: try `barepmu show {id} {pattern}`"
        )),
        Err(_) => barepmu_advice::did_you_mean(pattern, barepmu_advice::names(model)),
    };
    let help = match barepmu::Preset::from_name(pattern) {
        Some(preset) => Some(format!("it is a preset: try `barepmu show {id} {preset}`")),
        None => help,
    };
    let message = format!("no event of {id} matches {}", quote(pattern));
    Refusal::new("unknown-event", message).help(help)
}
