//! Folded stacks: one `outer;inner COUNT` for each stack of names.

use std::cmp::Ordering;
use std::io::{self, Write};
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::names::Frames;
use super::profile::Profile;

/// How stacks are labelled and counted.
#[derive(Clone, Copy)]
pub struct Form {
    lines: bool,
    /// Each stack begins with its task or CPU, if the profile has those.
    rooted: bool,
    /// Names are in full, and have no image.
    is_text: bool,
    weighted: bool,
}

impl Form {
    /// As in the table.
    pub fn graph(lines: bool, rooted: bool) -> Self {
        Self {
            lines,
            rooted,
            is_text: false,
            weighted: true,
        }
    }

    /// For other programs to read.
    pub fn as_text(self, weighted: bool) -> Self {
        Self {
            is_text: true,
            weighted,
            ..self
        }
    }
}

/// A count in the profile that another is compared with, if there is one, and in that other.
pub type Counts = [u128; 2];

/// Each name is kept once. Written out, deep stacks of long names come to gigabytes.
#[derive(Default)]
pub struct Folded {
    labels: Vec<String>,
    places: HashMap<String, u32>,
    /// Places in `labels`, outermost first, and counts. They are distinct and sorted, so those
    /// that begin alike are together.
    pub stacks: Vec<(Box<[u32]>, Counts)>,
    pub is_comparison: bool,
}

impl Folded {
    pub fn new(profile: &Profile, form: Form) -> Self {
        Self::of(&[(1, profile)], form)
    }

    /// Unless it is `absolute`, the old profile is scaled to the total of the new.
    pub fn compared([old, new]: [&Profile; 2], form: Form, absolute: bool) -> Self {
        let mut folded = Self::of(&[(0, old), (1, new)], form);
        let scale = new.total.events as f64 / old.total.events as f64;
        for (_, [count, _]) in folded.stacks.iter_mut().filter(|_| !absolute) {
            *count = (*count as f64 * scale).round() as u128;
        }
        Self {
            is_comparison: true,
            ..folded
        }
    }

    /// Each profile comes with its place in [`Counts`].
    fn of(profiles: &[(usize, &Profile)], form: Form) -> Self {
        let mut folded = Self::default();
        let all = profiles.iter().flat_map(|it| &it.1.stacks);
        let shared = shared_names(
            all.flat_map(|it| &it.sites)
                .map(|it| &**it)
                .filter(|_| !form.is_text),
        );
        let (mut sites, mut path) = (HashMap::<_, Vec<u32>>::default(), Vec::new());
        for &(side, profile) in profiles {
            for stack in &profile.stacks {
                path.clear();
                if let Some(groups) = profile.groups.as_ref().filter(|_| form.rooted) {
                    path.push(folded.place(groups.label(stack.group)));
                }
                for site in stack.sites.iter().rev() {
                    let look_up = || {
                        labels(site, form, &shared)
                            .map(|it| folded.place(it))
                            .collect()
                    };
                    path.extend_from_slice(sites.entry(Rc::as_ptr(site)).or_insert_with(look_up));
                }
                let mut counts = [0; 2];
                counts[side] = match form.weighted {
                    true => stack.weight.events,
                    false => stack.weight.samples.into(),
                };
                folded.stacks.push((path[..].into(), counts));
            }
        }
        folded.stacks.sort_unstable();
        folded.stacks.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            if same {
                kept.1 = add(kept.1, next.1);
            }
            same
        });
        folded
    }

    fn place(&mut self, label: String) -> u32 {
        *(self.places.entry(escaped(&label))).or_insert_with_key(|label| {
            self.labels.push(label.clone());
            self.labels.len() as u32 - 1
        })
    }

    /// Prints every line, in the order of their text.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut stacks: Vec<_> = self.stacks.iter().collect();
        stacks.sort_unstable_by(|a, b| self.compare(&a.0, &b.0));
        (stacks.iter()).try_for_each(|(stack, count)| writeln!(out, "{}", self.line(stack, *count)))
    }

    pub fn line(&self, stack: &[u32], [old, count]: Counts) -> String {
        let labels: Vec<_> = stack.iter().map(|&it| &*self.labels[it as usize]).collect();
        match self.is_comparison {
            true => format!("{} {old} {count}", labels.join(";")),
            false => format!("{} {count}", labels.join(";")),
        }
    }

    fn compare(&self, a: &[u32], b: &[u32]) -> Ordering {
        let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        self.text(&a[shared..]).cmp(self.text(&b[shared..]))
    }

    fn text(&self, stack: &[u32]) -> impl Iterator<Item = u8> {
        (stack.iter()).flat_map(|&it| b";".iter().copied().chain(self.labels[it as usize].bytes()))
    }
}

pub fn add(a: Counts, b: Counts) -> Counts {
    [a[0] + b[0], a[1] + b[1]]
}

/// The names that more than one image has.
fn shared_names<'a>(sites: impl Iterator<Item = &'a Frames> + Clone) -> HashSet<&'a str> {
    let (mut images, mut shared) = (HashMap::default(), HashSet::default());
    if sites.clone().any(|it| it.is_foreign) {
        for site in sites {
            for name in site.iter().map(|it| it.shown()) {
                if *images.entry(name).or_insert(&site.image) != &site.image {
                    shared.insert(name);
                }
            }
        }
    }
    shared
}

/// Outermost first.
fn labels(site: &Frames, form: Form, shared: &HashSet<&str>) -> impl Iterator<Item = String> {
    site.iter().rev().map(move |frame| {
        let name = if form.is_text {
            &frame.name
        } else {
            frame.shown()
        };
        let label = match site.is_foreign && shared.contains(name) {
            true => format!("{name} [{}]", site.image),
            false => name.to_owned(),
        };
        match &frame.source {
            Some(source) if form.lines => format!("{label} ({source})"),
            _ => label,
        }
    })
}

/// The format has no escapes, so what would be syntax is replaced: the semicolon of `[u8; 4]`,
/// and the space in a name that would read as a comment or as ending in a count.
fn escaped(label: &str) -> String {
    let last_word = label.trim_end().rsplit(' ').next().unwrap_or_default();
    if label.starts_with("# ") || last_word.parse::<f64>().is_ok() {
        label.replace(' ', "_").replace(';', ",")
    } else {
        label.replace(';', ",")
    }
}
