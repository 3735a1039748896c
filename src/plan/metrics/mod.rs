//! Metrics: formulas over counts.
//!
//! A formula is text, whose operands are events as a request spells them. Planning adds those
//! events, and marks each label with its operand's [key]. So the counts of any plan, or of several
//! in a rotation, can be matched to the formulas again with no table of names.

mod formula;
mod ratio;
mod results;
mod sheet;
mod table;

pub use self::formula::key;
pub use self::ratio::Ratio;
pub use self::results::{Grade, Outcome, Reading, Readings};
pub use self::sheet::{Asked, Choice, MetricInfo, Sheet, Variant, answers_to};
pub use self::table::print;
