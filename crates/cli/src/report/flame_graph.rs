//! Draws folded stacks as a flame graph.

use std::io::Write;

use anyhow::{Result, ensure};
use inferno::flamegraph::color::{BasicPalette, Palette};
use inferno::flamegraph::{self, Options};

use super::folded::Folded;

/// A frame is drawn if it has at least one part in this many.
const NARROWEST: u128 = 10_000;

pub fn draw(out: impl Write, folded: &Folded, title: String, unit: &str) -> Result<()> {
    let mut options = Options::default();
    options.title = title;
    options.count_name = unit.to_owned();
    options.deterministic = true;
    // The default palette's darkest reds hide the text.
    options.colors = Palette::Basic(BasicPalette::Orange);
    options.frame_height = 20;
    options.min_width = 100.0 / NARROWEST as f64;
    options.text_truncate_direction = flamegraph::TextTruncateDirection::Left;

    let total = folded.stacks.iter().map(|(_, count)| count).sum::<u128>();
    ensure!(
        total <= u64::MAX.into(),
        "the periods add up to {total}, and a flame graph holds less than 2^64: leave out --periods"
    );
    let lines = visible_lines(folded, total);
    Ok(flamegraph::from_lines(
        &mut options,
        lines.iter().map(String::as_str),
        out,
    )?)
}

/// Cuts each stack off where it becomes too narrow to draw. The library would do that too, but
/// only after it has built every frame.
fn visible_lines(folded: &Folded, total: u128) -> Vec<String> {
    let mut lines = Vec::new();
    // Each holds the stacks that share their first `depth` frames.
    let mut frames = vec![(&folded.stacks[..], 0)];
    while let Some((stacks, depth)) = frames.pop() {
        let mut own = 0;
        for callee in stacks.chunk_by(|a, b| a.0.get(depth) == b.0.get(depth)) {
            let count = callee.iter().map(|(_, count)| count).sum::<u128>();
            // An outermost frame has no caller to take its count.
            if callee[0].0.len() > depth && (depth == 0 || count * NARROWEST >= total) {
                frames.push((callee, depth + 1));
            } else {
                own += count;
            }
        }
        if own != 0 {
            lines.push(folded.line(&stacks[0].0[..depth], own));
        }
    }
    lines
}
