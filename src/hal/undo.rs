//! Accesses that stop or undo something, and so must not be given up at the first fault.

use super::Fault;

/// Runs `step`, and once more if it faults. The fault is reported either way.
#[inline(always)]
pub fn insist(mut step: impl FnMut() -> Result<(), Fault>) -> Result<(), Fault> {
    step().inspect_err(|_| _ = step())
}

/// Insists on `step` for every one of `items`, and gives the first fault.
#[inline(always)]
pub fn insist_on_each<T: Copy>(
    items: impl IntoIterator<Item = T>,
    mut step: impl FnMut(T) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut result = Ok(());
    for item in items {
        result = result.and(insist(|| step(item)));
    }
    result
}
