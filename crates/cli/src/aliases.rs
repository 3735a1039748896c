//! The names of perf's and PAPI's, as `list`, `show` and `presets` print them.

use barepmu::{Alias, Family, Model};
use serde_json::{Value, json};

use crate::output::hex;
use crate::presets::sum;

/// An alias, with the native events behind it.
pub struct Explained {
    pub name: String,
    /// Each one's weight, and its name or else its raw code.
    terms: Vec<(i8, String)>,
    /// That of the first.
    pub code: Option<u64>,
}

impl Explained {
    pub fn new<F: Family>(model: Model<F>, alias: &Alias) -> Self {
        let terms: Vec<_> = alias.terms().collect();
        let code = |event: &str| match model.event(event) {
            Some(event) => Some(event.code()),
            None => u64::from_str_radix(event.strip_prefix('r')?, 16).ok(),
        };
        let named = |&(weight, event): &(i8, &str)| {
            let name = code(event).filter(|_| model.event(event).is_none());
            (
                weight,
                name.and_then(|code| native_name(model, code))
                    .unwrap_or(event.to_owned()),
            )
        };
        Self {
            name: alias.label().to_string(),
            code: terms.first().and_then(|(_, event)| code(event)),
            terms: terms.iter().map(named).collect(),
        }
    }

    /// The alias that `written` spells, whatever modifiers it has.
    pub fn find<F: Family>(model: Model<F>, written: &str) -> Option<Self> {
        let label = model
            .split(written)
            .ok()?
            .plan(0)?
            .events()
            .next()?
            .to_string();
        let name = label.split(':').next();
        let alias = model
            .aliases()
            .find(|it| Some(&*it.label().to_string()) == name)?;
        Some(Self::new(model, &alias))
    }

    /// Whether many models have this name, as they do perf's cache events and PAPI's presets.
    pub fn is_portable(alias: &Alias) -> bool {
        let name = alias.label().to_string();
        name.starts_with("PAPI_") || name.contains('-')
    }

    pub fn formula(&self) -> String {
        sum(self.terms.iter().cloned())
    }

    pub fn description(&self) -> String {
        let source = if self.name.starts_with("PAPI_") {
            "PAPI"
        } else {
            "perf"
        };
        format!("{source}'s name for {}", self.formula())
    }

    /// It has the keys of a native event, and those of a preset.
    pub fn to_json(&self) -> Value {
        let terms =
            (self.terms.iter()).map(|(weight, event)| json!({ "event": event, "weight": weight }));
        json!({
            "event": self.name,
            "preset": self.name,
            "alias": true,
            "code": hex(self.code.unwrap_or(0)),
            "description": self.description(),
            "available": true,
            "formula": terms.collect::<Value>(),
            "aliases": [],
            "counters": [],
            "masks": [],
        })
    }
}

/// Whether `name` is the label of one of the model's aliases.
pub fn is_alias<F: Family>(model: Model<F>, name: &str) -> bool {
    model.aliases().any(|it| it.label().to_string() == name)
}

/// The catalog's name for a raw code, or the code as labels print it.
fn native_name<F: Family>(model: Model<F>, code: u64) -> Option<String> {
    let raw = format!("r{code:#x}");
    let Ok(plan) = model.plan(&raw) else {
        return Some(raw);
    };
    let decoded = model.decode(plan.registers().map(|it| (it.address, it.value)));
    let selection = decoded.selection(plan.placements(0).next()?.counter.number)?;
    let label = selection.labels().next()?.to_string();
    Some(label.trim_end_matches(":u:k").to_owned())
}
