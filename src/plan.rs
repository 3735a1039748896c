//! A request, placed on one model's counters.

use crate::label::Labels;
use crate::program::Program;
use crate::{Family, Model, Native};

/// Each event's counter and the register values that count them, for one model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan<F: Family = Native> {
    pub(crate) program: Program,
    pub(crate) model: Model<F>,
    pub(crate) labels: Labels,
}
