//! Adds stacks up by function, by caller, and by task or CPU.

use std::cmp::Reverse;
use std::fmt;

use foldhash::{HashMap, HashSet};
use serde_json::{Value, json};

use super::binary::Frame;
use super::names::Frames;
use super::profile::{Profile, Stack, Weight};
use super::spelling::is_called_in;

/// A function and, with `--lines`, a place in its source.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place<'a> {
    pub name: &'a str,
    pub source: Option<&'a str>,
    pub image: &'a str,
    pub is_foreign: bool,
}

impl<'a> Place<'a> {
    fn new(site: &'a Frames, frame: &'a Frame, lines: bool) -> Self {
        Self {
            name: frame.shown(),
            source: frame.source.as_deref().filter(|_| lines),
            image: &site.image,
            is_foreign: site.is_foreign,
        }
    }

    /// The function that holds `site`, with the line if that is known.
    pub fn holding(site: &'a Frames) -> Option<Self> {
        site.last().map(|function| Self::new(site, function, true))
    }

    /// `figures`, which is an object, with the place's own keys.
    pub fn describe(self, mut figures: Value) -> Value {
        figures["name"] = json!(self.name);
        figures["image"] = json!(self.image);
        if let Some(source) = self.source {
            figures["source"] = json!(source);
        }
        figures
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        if self.is_foreign {
            write!(f, " [{}]", self.image)?;
        }
        self.source.map_or(Ok(()), |source| write!(f, "  {source}"))
    }
}

#[derive(Default)]
pub struct Row<'a> {
    pub own: Weight,
    pub total: Weight,
    /// The parts of `own` that fell in inlined functions.
    inlined: HashMap<Place<'a>, Weight>,
}

impl<'a> Row<'a> {
    pub fn inlined(&self) -> Vec<(Place<'a>, Weight)> {
        heaviest_first(self.inlined.iter().map(|(&place, &weight)| (place, weight)))
    }
}

pub fn heaviest_first<K: Ord>(weights: impl IntoIterator<Item = (K, Weight)>) -> Vec<(K, Weight)> {
    let mut weights: Vec<_> = weights.into_iter().collect();
    weights.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
    weights
}

/// The functions, the one with the largest share of its own first.
pub fn functions(stacks: &[Stack], lines: bool) -> Vec<(Place<'_>, Row<'_>)> {
    let (mut rows, mut counted) = (HashMap::<Place, Row>::default(), HashSet::default());
    for Stack { sites, weight, .. } in stacks {
        // A recursive function counts once towards its own total.
        counted.clear();
        for (depth, site) in sites.iter().enumerate() {
            let Some((function, inlined)) = site.split_last() else {
                continue;
            };
            let place = Place::new(site, function, lines);
            let row = rows.entry(place).or_default();
            if counted.insert(place) {
                row.total += *weight;
            }
            if depth == 0 {
                row.own += *weight;
                if let Some(innermost) = inlined.first() {
                    let place = Place::new(site, innermost, lines);
                    *row.inlined.entry(place).or_default() += *weight;
                }
            }
        }
    }
    let mut rows: Vec<_> = rows.into_iter().collect();
    rows.sort_by_key(|(place, row)| (Reverse((row.own, row.total)), *place));
    rows
}

/// The stacks of each task or CPU, the heaviest first.
pub fn groups(profile: &Profile) -> Vec<(&[Stack], Weight)> {
    let each = profile.stacks.chunk_by(|a, b| a.group == b.group);
    let mut groups: Vec<_> = each
        .map(|stacks| (stacks, stacks.iter().map(|it| it.weight).sum::<Weight>()))
        .collect();
    groups.sort_by_key(|it| Reverse(it.1));
    groups
}

/// A function's callers, with the weight that came through each. `None` is a stack's end.
pub type Callers<'a> = Vec<(Option<Place<'a>>, Weight)>;

/// Each function that is called `name`, with its callers. A call to itself does not count.
pub fn callers<'a>(stacks: &'a [Stack], name: &str, lines: bool) -> Vec<(Place<'a>, Callers<'a>)> {
    let mut found = HashMap::<Place, HashMap<_, Weight>>::default();
    let mut matches = HashMap::default();
    for stack in stacks {
        let frames = (stack.sites.iter()).flat_map(|site| site.iter().map(move |it| (site, it)));
        let (mut frames, mut counted) = (frames.peekable(), Vec::new());
        while let Some((site, frame)) = frames.next() {
            let callee = Place::new(site, frame, false);
            let test = || {
                [&frame.name, callee.name]
                    .iter()
                    .any(|it| is_called_in(it, callee.image, name))
            };
            let is_match = *matches
                .entry((&frame.name, callee.image))
                .or_insert_with(test);
            if !is_match || counted.contains(&callee) {
                continue;
            }
            counted.push(callee);
            while (frames.next_if(|it| Place::new(it.0, it.1, false) == callee)).is_some() {}
            let caller = frames.peek().map(|it| Place::new(it.0, it.1, lines));
            *found.entry(callee).or_default().entry(caller).or_default() += stack.weight;
        }
    }
    let each = found
        .into_iter()
        .map(|(callee, callers)| (callee, heaviest_first(callers)));
    let mut found: Vec<_> = each.collect();
    found.sort_by_key(|(callee, callers)| (Reverse(sum(callers)), *callee));
    found
}

pub fn sum(callers: &Callers<'_>) -> Weight {
    callers.iter().map(|it| it.1).sum()
}
