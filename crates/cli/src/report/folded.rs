//! Folded stacks: one `outer;inner COUNT` for each stack of names.

use std::cmp::Ordering;
use std::io::{self, Write};
use std::rc::Rc;

use foldhash::HashMap;

use super::kernel::Frame;
use super::profile::Profile;

/// Each name is kept once. Written out, deep stacks of long names come to gigabytes.
pub struct Folded {
    labels: Vec<String>,
    /// Places in `labels`, outermost first, and a count. They are distinct and sorted, so those
    /// that begin alike are together.
    pub stacks: Vec<(Box<[u32]>, u128)>,
}

impl Folded {
    /// The count is of samples, or with `periods` of events.
    pub fn new(profile: &Profile, lines: bool, periods: bool) -> Self {
        let mut labels = Vec::new();
        let mut places = HashMap::default();
        let mut place = |frame| {
            *places
                .entry(label(frame, lines))
                .or_insert_with_key(|label| {
                    labels.push(label.clone());
                    labels.len() as u32 - 1
                })
        };
        let mut sites = HashMap::<_, Vec<u32>>::default();
        let (mut stacks, mut path) = (Vec::<(Box<[u32]>, u128)>::new(), Vec::new());
        for (stack, weight) in &profile.stacks {
            path.clear();
            for site in stack.iter().rev() {
                let look_up = || site.iter().rev().map(&mut place).collect();
                path.extend_from_slice(sites.entry(Rc::as_ptr(site)).or_insert_with(look_up));
            }
            let count = if periods {
                weight.events
            } else {
                weight.samples.into()
            };
            stacks.push((path[..].into(), count));
        }
        stacks.sort_unstable();
        stacks.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            if same {
                kept.1 += next.1;
            }
            same
        });
        Self { labels, stacks }
    }

    /// Prints every line, in the order of their text.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut stacks: Vec<_> = self.stacks.iter().collect();
        stacks.sort_unstable_by(|a, b| self.compare(&a.0, &b.0));
        (stacks.iter()).try_for_each(|(stack, count)| writeln!(out, "{}", self.line(stack, *count)))
    }

    pub fn line(&self, stack: &[u32], count: u128) -> String {
        let labels: Vec<_> = stack.iter().map(|&it| &*self.labels[it as usize]).collect();
        format!("{} {count}", labels.join(";"))
    }

    fn compare(&self, a: &[u32], b: &[u32]) -> Ordering {
        let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        self.text(&a[shared..]).cmp(self.text(&b[shared..]))
    }

    fn text(&self, stack: &[u32]) -> impl Iterator<Item = u8> {
        (stack.iter()).flat_map(|&it| b";".iter().copied().chain(self.labels[it as usize].bytes()))
    }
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
