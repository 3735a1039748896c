//! An event between its lookup and its placing.

/// Each vendor's planner gives the two parts its own meaning. They share the type so that a kernel for
/// both can hand its list to either without a copy, at the deepest point of planning.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Resolved {
    pub word: u64,
    pub byte: u8,
}
