//! The pure half of a family: its models, its events and their placement on counters.

/// What the neutral planner asks of a family.
pub trait Planner {
    /// The family's name, as the command line spells it.
    const NAME: &'static str;
}
