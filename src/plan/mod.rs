//! From a request to a plan, and back. All of it is safe code that touches no hardware, and
//! builds for every family on any host.

#![forbid(unsafe_code)]

pub mod aliases;
pub mod blame;
pub mod catalog;
pub mod counter;
pub mod decode;
pub mod description;
pub mod draft;
pub mod extra;
pub mod fields;
pub mod label;
pub mod lexicon;
pub mod lookup;
pub mod matcher;
pub mod metrics;
pub mod model;
pub mod modifiers;
pub mod names;
pub mod parser;
mod period;
#[expect(
    clippy::module_inception,
    reason = "the file is named for its type, `Plan`"
)]
pub mod plan;
pub mod plan_error;
pub mod plan_parts;
pub mod planner;
mod planning;
pub mod preset;
pub mod remarks;
pub mod request;
mod result;
pub mod split;
pub mod text;
pub mod words;

pub use aliases::Alias;
pub use catalog::{Catalog, EventInfo, MaskInfo, Summand};
pub use counter::{ControlRegister, Counter};
pub use decode::{CounterState, Decoded, Selection};
pub use description::Description;
pub use fields::Field;
pub use label::Label;
pub use lexicon::Lexicon;
pub use metrics::{MetricInfo, Ratio};
pub use model::Model;
pub use modifiers::Levels;
pub use plan::{Placement, Plan};
pub use plan_error::{PlanError, PlanErrorKind};
pub use plan_parts::PlanParts;
pub use preset::Preset;
pub use request::{Event, Request};
pub use split::Split;

use crate::family::Family;

/// A family's pure half.
#[expect(type_alias_bounds, reason = "the bound says whose `Planner` it is")]
pub type PlannerOf<F: Family> = F::Planner;
