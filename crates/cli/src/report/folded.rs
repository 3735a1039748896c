//! Folded stacks, and the flame graph that is drawn from them.

use std::collections::BTreeMap;

use anyhow::Result;
use inferno::flamegraph::color::{BasicPalette, Palette};
use inferno::flamegraph::{self, Options};

use super::kernel::Frame;
use super::profile::{Profile, Weight};

/// One `outer;inner COUNT` for each stack of names, in order. The count is of samples, or with
/// `periods` of events.
pub fn fold(profile: &Profile, lines: bool, periods: bool) -> Vec<String> {
    let mut stacks = BTreeMap::<String, Weight>::new();
    for (stack, weight) in &profile.stacks {
        let frames = stack.iter().flat_map(|frames| frames.iter()).rev();
        let labels: Vec<_> = frames.map(|frame| label(frame, lines)).collect();
        *stacks.entry(labels.join(";")).or_default() += *weight;
    }
    let count = |weight: Weight| {
        if periods {
            weight.events
        } else {
            weight.samples.into()
        }
    };
    let line = |(stack, weight)| format!("{stack} {}", count(weight));
    stacks.into_iter().map(line).collect()
}

/// The format has no escapes, so what would be syntax is replaced: the semicolon of `[u8; 4]`,
/// and the space in a name that would read as a comment or as ending in a count.
fn label(frame: &Frame, lines: bool) -> String {
    let label = match &frame.source {
        Some(source) if lines => format!("{} ({source})", frame.name),
        _ => frame.name.clone(),
    };
    let last_word = label.trim_end().rsplit(' ').next().unwrap_or_default();
    if label.starts_with("# ") || last_word.parse::<f64>().is_ok() {
        label.replace(' ', "_").replace(';', ",")
    } else {
        label.replace(';', ",")
    }
}

pub fn flame_graph(folded: &[String], title: String, unit: &str) -> Result<Vec<u8>> {
    let mut options = Options::default();
    options.title = title;
    options.count_name = unit.to_owned();
    options.deterministic = true;
    // The default palette's darkest reds hide the text.
    options.colors = Palette::Basic(BasicPalette::Orange);
    options.frame_height = 20;
    options.text_truncate_direction = flamegraph::TextTruncateDirection::Left;

    let mut svg = Vec::new();
    flamegraph::from_lines(&mut options, folded.iter().map(String::as_str), &mut svg)?;
    Ok(svg)
}
