//! Draws folded stacks as a flame graph.

use std::io::Write;

use anyhow::Result;
use inferno::flamegraph::color::{BasicPalette, Palette};
use inferno::flamegraph::{self, Options};

use super::folded::{Counts, Folded, add};

/// A frame is drawn if it has at least one part in this many.
const NARROWEST: u128 = 10_000;

pub fn draw(out: impl Write, folded: &Folded, title: String, unit: &str) -> Result<()> {
    let mut options = Options::default();
    options.title = title;
    options.deterministic = true;
    // The default palette's darkest reds hide the text.
    options.colors = Palette::Basic(BasicPalette::Orange);
    options.frame_height = 20;
    options.min_width = 100.0 / NARROWEST as f64;
    options.text_truncate_direction = flamegraph::TextTruncateDirection::Left;

    let total = sum(&folded.stacks);
    // The library's counts, and the differences between them, have 63 bits.
    let shift = (total[0] | total[1])
        .checked_ilog2()
        .map_or(0, |it| it.saturating_sub(61));
    options.count_name = match shift {
        0 => unit.to_owned(),
        _ => format!("× 2^{shift} {unit}"),
    };
    let lines = visible_lines(folded, total[1], shift);
    Ok(flamegraph::from_lines(
        &mut options,
        lines.iter().map(String::as_str),
        out,
    )?)
}

fn sum(stacks: &[(Box<[u32]>, Counts)]) -> Counts {
    stacks.iter().map(|it| it.1).fold([0; 2], add)
}

/// Cuts each stack off where it becomes too narrow to draw. The library would do that too, but
/// only after it has built every frame.
fn visible_lines(folded: &Folded, total: u128, shift: u32) -> Vec<String> {
    let mut lines = Vec::new();
    // Each holds the stacks that share their first `depth` frames.
    let mut frames = vec![(&folded.stacks[..], 0)];
    while let Some((stacks, depth)) = frames.pop() {
        let mut own = [0; 2];
        for callee in stacks.chunk_by(|a, b| a.0.get(depth) == b.0.get(depth)) {
            let count = sum(callee);
            // An outermost frame has no caller to take its count.
            if callee[0].0.len() > depth && (depth == 0 || count[1] * NARROWEST >= total) {
                frames.push((callee, depth + 1));
            } else {
                own = add(own, count);
            }
        }
        if own != [0; 2] {
            lines.push(folded.line(&stacks[0].0[..depth], own.map(|it| it >> shift)));
        }
    }
    lines
}
