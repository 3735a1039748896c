//! Says what is wrong with a profile, or doubtful about it, and what to do.

mod builds;
mod chosen;
mod outputs;
mod sampling;

use anyhow::Result;

use self::chosen::Chosen;
pub use self::outputs::*;
use super::filter::Filter;
use super::images::Images;
use super::summary::{NOTED_TASKS, Summary};
use crate::output::join;

/// Prints warnings about the log, and fails if it gives no report.
pub fn review(
    summary: &Summary,
    images: &Images,
    filter: &Filter,
    linked: Option<u64>,
) -> Result<()> {
    let (kernel, same_build) = (images.kernel(), builds::same_build(linked));
    sampling::review_damage(summary);
    let chosen = Chosen::of(summary, filter, kernel)?;
    builds::review_kernel(&chosen, kernel, filter.force, &same_build)?;
    builds::review_images(images, filter.force)?;
    sampling::review_silent_events(summary, &chosen, kernel);
    chosen.require_hits(summary, filter)?;
    builds::review_outside(&chosen, kernel, filter.force, &same_build)?;
    chosen::review_excluded_tasks(summary, filter);
    sampling::review_losses(summary, &chosen);
    sampling::review_frame_pointers(&chosen);
    sampling::review_masking(summary, &chosen);
    Ok(())
}

/// The first of `items`, for a message.
pub fn some_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = items.into_iter();
    let shown = join(items.by_ref().take(NOTED_TASKS), ", ");
    shown + items.next().map_or("", |_| " and more")
}
