//! The words of compile errors, with the nearest name to one that is misspelt.

use barepmu::{Family, Model, PlanError, PlanErrorKind};

/// Below this share of letters in common, a name is another word and no misspelling.
const LEAST_LIKENESS: f64 = 0.5;

pub fn unknown_model(id: &str, known: &[&'static str]) -> String {
    let help = did_you_mean(id, known.iter().copied())
        .unwrap_or_else(|| format!("the models are {}", known.join(", ")));
    format!("there is no model `{id}`\nhelp: {help}")
}

pub fn refusal<F: Family>(model: Model<F>, request: &str, error: &PlanError) -> String {
    let message = format!("cannot plan for {}: {error}", model.id());
    match help(model, request, error) {
        Some(help) => format!("{message}\nhelp: {help}"),
        None => message,
    }
}

fn help<F: Family>(model: Model<F>, request: &str, error: &PlanError) -> Option<String> {
    let mut words = events(request)
        .nth(error.event()?)?
        .split([':', '.'])
        .map(str::trim);
    let name = words.next()?;
    let masks = || Some(model.event(name)?.masks().map(|mask| mask.name));
    let list = || {
        let masks: Vec<_> = masks()?.collect();
        (!masks.is_empty()).then(|| format!("its unit masks are {}", masks.join(", ")))
    };
    match error.kind() {
        PlanErrorKind::UnknownEvent => {
            let presets = model
                .presets()
                .flat_map(|it| it.aliases().chain([it.name()]));
            did_you_mean(name, model.events().map(|it| it.name()).chain(presets))
        }
        PlanErrorKind::UnknownMask => {
            let known = masks()?;
            let mut unknown =
                words.filter(|it| !known.clone().any(|mask| mask.eq_ignore_ascii_case(it)));
            unknown
                .find_map(|word| did_you_mean(word, known.clone()))
                .or_else(list)
        }
        PlanErrorKind::MaskRequired => list(),
        _ => None,
    }
}

/// The events in the order in which the planner numbers them, without any `pmu::` prefix.
fn events(request: &str) -> impl Iterator<Item = &str> {
    // What follows a closing brace is the attributes of the events inside, and no event.
    let items = request
        .split([',', '\n'])
        .filter_map(|item| item.split('}').next());
    items
        .map(|item| item.trim().trim_start_matches('{').trim())
        .filter(|item| !item.is_empty())
        .map(|item| item.split_once("::").map_or(item, |(_, event)| event))
}

fn did_you_mean(written: &str, known: impl Iterator<Item = &'static str>) -> Option<String> {
    let written = written.to_lowercase();
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(&written, &name.to_lowercase());
    let (_, nearest) = known
        .map(|name| (likeness(name), name))
        .filter(|&(likeness, _)| likeness >= LEAST_LIKENESS)
        .min_by(|left, right| right.0.total_cmp(&left.0))?;
    Some(format!("did you mean `{nearest}`?"))
}
