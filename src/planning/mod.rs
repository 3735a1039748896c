//! From a request to a plan, and back. All of it is safe code that touches no hardware, and
//! builds for every family on any host.

pub mod blame;
pub mod catalog;
pub mod counter;
pub mod decode;
pub mod description;
pub mod draft;
pub mod fields;
mod in_place;
pub mod label;
pub mod lookup;
pub mod matcher;
pub mod model;
pub mod modifiers;
pub mod names;
pub mod parser;
pub mod plan;
pub mod plan_error;
pub mod plan_parts;
pub mod planner;
pub mod preset;
pub mod request;
pub mod split;
pub mod text;
