//! The nearest name to one that is misspelt, for the errors of `plan!` and of the `barepmu` command.
//!
//! This crate serves those two, and its interface can change in any version.

mod aliases;

use barepmu::arm::Arm;
use barepmu::{Family, Model, PlanError, PlanErrorKind, Preset};

/// Below this share of letters in common, a name is another word and no misspelling.
const LEAST_LIKENESS: f64 = 0.5;

/// What to tell someone who asked for the model `id`, which does not exist.
pub fn for_model(id: &str) -> String {
    fn ids<F: Family>() -> Vec<&'static str> {
        Model::<F>::all().map(|model| model.id()).collect()
    }
    let known = barepmu::map_families!(F => ids::<F>()).concat();
    did_you_mean(id, known.iter().copied())
        .unwrap_or_else(|| format!("the models are {}", known.join(", ")))
}

/// What to tell someone whose `request` was refused with `error`, if a name is at fault.
pub fn for_request<F: Family>(model: Model<F>, request: &str, error: &PlanError) -> Option<String> {
    let written = named_in(events(request).nth(error.event()?)?)?;
    let mut words = written.split([':', '.']).map(str::trim);
    let name = words.next()?;
    let perfs = written.split(':').next()?.trim();
    let masks = || Some(model.event(name)?.masks().map(|mask| mask.name));
    let list = || {
        let masks: Vec<_> = masks()?.collect();
        (!masks.is_empty()).then(|| format!("its unit masks are {}", masks.join(", ")))
    };
    let exists = |name| model.event(name).is_some() || Preset::from_name(name).is_some();
    match error.kind() {
        PlanErrorKind::UnknownEvent if Preset::from_name(name).is_some() => {
            let presets: Vec<_> = model.presets().map(Preset::name).collect();
            Some(format!("its presets are {}", presets.join(", ")))
        }
        PlanErrorKind::UnknownEvent
            if name.contains(' ') && name.split_whitespace().all(exists) =>
        {
            Some("separate events with commas".to_owned())
        }
        PlanErrorKind::UnknownEvent if model.metrics().any(|it| it.is(name)) => {
            Some("a metric takes no terms: name it alone, with any levels after a colon".to_owned())
        }
        PlanErrorKind::UnknownEvent if is_metric::<F>(name) => Some(format!(
            "`barepmu metrics {}` lists its metrics",
            model.id()
        )),
        PlanErrorKind::UnknownEvent if is_perfs_topdown(name) => {
            Some("perf's top-down events are one set of metrics here: ask for `topdown`".to_owned())
        }
        PlanErrorKind::UnknownEvent => for_alias(model, name).or_else(|| {
            let known = names(model);
            let start = format!("{}.", name.to_lowercase());
            let masks: Vec<_> = known
                .iter()
                .filter_map(|it| it.strip_prefix(&start))
                .collect();
            match masks.is_empty() || name != perfs {
                true => did_you_mean(perfs, &known).or_else(|| did_you_mean(name, &known)),
                false => Some(format!("add a dot and one of {}", masks.join(", "))),
            }
        }),
        PlanErrorKind::UnknownMask => {
            let known = masks()?;
            let borrowed = model.aliases().map(|it| it.label().to_string());
            let start = format!("{}.", name.to_lowercase());
            let borrowed = borrowed.filter(|it| it.starts_with(&start));
            // Intel's masks can have dots, so the words are first tried together.
            let pieces: Vec<_> = words
                .clone()
                .filter(|it| it.len() > 1 && !it.contains('='))
                .collect();
            let dotted = known.clone().filter(|mask| mask.contains('.'));
            let whole = did_you_mean(&pieces.join("."), dotted).filter(|_| pieces.len() > 1);
            let mut unknown =
                words.filter(|it| !known.clone().any(|mask| mask.eq_ignore_ascii_case(it)));
            whole
                .or_else(|| unknown.find_map(|word| did_you_mean(word, known.clone())))
                .or_else(|| did_you_mean(perfs, borrowed))
                .or_else(list)
        }
        PlanErrorKind::MaskRequired => list(),
        _ => None,
    }
}

/// The model's name for an event that libpfm calls `written`.
fn for_alias<F: Family>(model: Model<F>, written: &str) -> Option<String> {
    let mut aliases = aliases::ALIASES.iter();
    let (_, name) = aliases.find(|(alias, _)| alias.eq_ignore_ascii_case(written))?;
    (Model::<F>::FAMILY == Model::<Arm>::FAMILY && model.event(name).is_some())
        .then(|| format!("that is libpfm's name for `{name}`"))
}

/// Whether a model of the family has this metric, or it is the set that many lack.
fn is_metric<F: Family>(name: &str) -> bool {
    name.eq_ignore_ascii_case("topdown")
        || Model::<F>::all().any(|model| model.metrics().any(|it| it.is(name)))
}

fn is_perfs_topdown(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "slots" || name.starts_with("topdown-")
}

/// Whether the labels of the plans of `request` would not ask for the same again: it has a metric or terms.
pub fn needs_its_text<F: Family>(model: Model<F>, request: &str) -> bool {
    let mut names = events(request).filter_map(|item| item.split(':').next());
    request.contains('/') || names.any(|name| model.metrics().any(|it| it.is(name)))
}

/// Every name that a request can have on `model`.
pub fn names<F: Family>(model: Model<F>) -> Vec<String> {
    let presets = (model.presets()).flat_map(|it| it.aliases().chain([it.name()]));
    let metrics = (model.metrics()).flat_map(|it| it.set.into_iter().chain([it.name]));
    let own = (model.events().map(|it| it.name()))
        .chain(presets)
        .chain(metrics);
    let aliases = model.aliases().map(|it| it.label().to_string());
    own.map(str::to_owned).chain(aliases).collect()
}

/// The items in the order in which the planner numbers them, without any `pmu::` prefix.
fn events(request: &str) -> impl Iterator<Item = &str> {
    let mut in_terms = false;
    let ends_item = move |letter| {
        in_terms = letter != '\n' && in_terms != (letter == '/');
        letter == '\n' || letter == ',' && !in_terms
    };
    // What follows a closing brace is the attributes of the events inside, and no event.
    let items = (request.split(ends_item)).filter_map(|item| item.split('}').next());
    items
        .map(|item| item.trim().trim_start_matches('{').trim())
        .filter(|item| !item.is_empty())
        .map(|item| item.split_once("::").map_or(item, |(_, event)| event))
}

/// The event that `item` names. Among perf's terms that is the first without a value.
fn named_in(item: &str) -> Option<&str> {
    let Some((head, rest)) = item.split_once('/') else {
        return Some(item);
    };
    let mut terms = rest.split('/').next()?.split(',').map(str::trim);
    let is_name =
        |term: &&str| !term.contains('=') && !["", "edge", "inv", "mark", "any"].contains(term);
    terms.find(is_name).or(Some(head))
}

/// A question that offers the one of `known` that is most like `written`, if any is like it.
pub fn did_you_mean(written: &str, known: impl IntoIterator<Item: AsRef<str>>) -> Option<String> {
    let written = written.to_lowercase();
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(&written, &name.to_lowercase());
    let (_, nearest) = known
        .into_iter()
        // Nothing is like a text of more than twice its length, and comparing would take long.
        .filter(|name| written.len() <= 2 * name.as_ref().len())
        .map(|name| (likeness(name.as_ref()), name))
        .filter(|&(likeness, _)| likeness >= LEAST_LIKENESS)
        .min_by(|left, right| right.0.total_cmp(&left.0))?;
    Some(format!("did you mean `{}`?", nearest.as_ref()))
}
