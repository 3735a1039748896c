//! Gives each event a counter of its own, where events are particular about their counters.
//!
//! This is bipartite matching. An event takes its lowest vacant counter, and only when there is
//! none do earlier events move, along the shortest chain that frees one. Pairs do not fit that
//! scheme, so each choice of counters for them is tried in turn: six counters offer three at most.

use crate::hal::{CounterSet, MAX_EVENTS};

const ALL: CounterSet = CounterSet::span(0, MAX_EVENTS);
/// One demand more than there can be counters is enough to hold a clash.
const MAX_DEMANDS: usize = MAX_EVENTS + 1;
const EVEN: CounterSet = CounterSet(0x5555_5555);

/// What one event needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Up to 18 are on the stack at the deepest point of planning.
#[repr(C, packed)]
pub struct Demand {
    /// The counters that can count it.
    pub legal: CounterSet,
    /// It sits on an even legal counter and takes the odd one above as well, legal or not.
    pub pair: bool,
}

/// The counter of each demand, in their order. A pair's is the even one.
pub type Assignment = [u8; MAX_EVENTS];

/// Demands that cannot be met together, but can if any one of them is left out. There is just
/// one if none of its counters is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash(pub Members);

/// Bit n stands for demand n.
pub type Members = CounterSet;

/// Places `demands` on distinct counters of `free`, whenever that can be done.
#[inline]
pub fn assign(demands: &[Demand], free: CounterSet) -> Result<Assignment, Clash> {
    first_fit(demands, free & ALL).map_or_else(|| search(demands, free), Ok)
}

/// What the search would find if no demand is a pair and none has to move, as is usual.
#[inline]
fn first_fit(demands: &[Demand], mut free: CounterSet) -> Option<Assignment> {
    let mut assignment = [0; MAX_EVENTS];
    for (demand, place) in demands.iter().zip(assignment.get_mut(..demands.len())?) {
        let counter = (demand.legal & free).first().filter(|_| !demand.pair)?;
        free = free - CounterSet::only(counter);
        *place = counter as u8;
    }
    Some(assignment)
}

#[inline(never)]
fn search(demands: &[Demand], free: CounterSet) -> Result<Assignment, Clash> {
    let everyone = Members::span(0, demands.len().min(MAX_DEMANDS));
    let free = free & ALL;
    solve(demands, everyone, free).ok_or_else(|| shrink(demands, everyone, free))
}

/// Leaves out each demand that the failure does not need. Starting from the last keeps the
/// clash that a reader of the request meets first.
#[inline(always)]
fn shrink(demands: &[Demand], mut members: Members, free: CounterSet) -> Clash {
    for demand in (0..members.len()).rev() {
        let others = members - Members::only(demand);
        if solve(demands, others, free).is_none() {
            members = others;
        }
    }
    Clash(members)
}

#[inline(never)]
fn solve(demands: &[Demand], members: Members, free: CounterSet) -> Option<Assignment> {
    let pairs = || {
        let chosen = members.iter().filter_map(|member| demands.get(member));
        chosen.filter(|demand| demand.pair)
    };
    let wanted = pairs().fold(CounterSet::EMPTY, |all, demand| all | demand.legal);
    let sites = wanted & EVEN & free & CounterSet(free.0 >> 1);
    let needed = pairs().count();

    subsets(sites)
        .filter(|for_pairs| for_pairs.len() == needed)
        .find_map(|for_pairs| {
            let mut matching = Matching {
                demands,
                for_pairs,
                for_singles: free - for_pairs - CounterSet(for_pairs.0 << 1),
                taken: CounterSet::EMPTY,
                counters: [0; MAX_DEMANDS],
                owners: [0; MAX_EVENTS],
            };
            members.iter().try_for_each(|member| matching.add(member))?;
            matching.counters.first_chunk().copied()
        })
}

/// Every subset of `set`, in rising order of their bits.
fn subsets(set: CounterSet) -> impl Iterator<Item = CounterSet> {
    core::iter::successors(Some(CounterSet::EMPTY), move |&subset| {
        (subset != set).then_some(CounterSet(subset.0.wrapping_sub(set.0)) & set)
    })
}

/// The demands placed so far, under one choice of counters for the pairs.
struct Matching<'a> {
    demands: &'a [Demand],
    for_pairs: CounterSet,
    for_singles: CounterSet,
    taken: CounterSet,
    counters: [u8; MAX_DEMANDS],
    /// The demand on each taken counter.
    owners: [u8; MAX_EVENTS],
}

impl Matching<'_> {
    fn choices(&self, demand: usize) -> CounterSet {
        match self.demands.get(demand) {
            Some(&Demand { legal, pair: true }) => legal & self.for_pairs,
            Some(&Demand { legal, pair: false }) => legal & self.for_singles,
            None => CounterSet::EMPTY,
        }
    }

    /// Searches breadth first from `newcomer`, through the owners of the counters that it
    /// could use, for a vacant counter. Each counter is visited once.
    fn add(&mut self, newcomer: usize) -> Option<()> {
        let mut wanted_by = [0u8; MAX_EVENTS];
        let mut seen = CounterSet::EMPTY;
        let mut level = Members::only(newcomer);
        while !level.is_empty() {
            for demand in core::mem::take(&mut level).iter() {
                let choices = self.choices(demand) - seen;
                if let Some(vacant) = (choices - self.taken).first() {
                    return self.shift(demand, vacant, newcomer, &wanted_by);
                }
                seen = seen | choices;
                for counter in choices.iter() {
                    *wanted_by.get_mut(counter)? = demand as u8;
                    level = level | Members::only((*self.owners.get(counter)?).into());
                }
            }
        }
        None
    }

    /// Moves `demand` to the vacant `counter`, then the demand that wanted its old counter to
    /// that one, and so on back to `newcomer`.
    fn shift(
        &mut self,
        mut demand: usize,
        mut counter: usize,
        newcomer: usize,
        wanted_by: &[u8; MAX_EVENTS],
    ) -> Option<()> {
        self.taken = self.taken | CounterSet::only(counter);
        loop {
            *self.owners.get_mut(counter)? = demand as u8;
            let vacated = core::mem::replace(self.counters.get_mut(demand)?, counter as u8);
            if demand == newcomer {
                return Some(());
            }
            counter = vacated.into();
            demand = (*wanted_by.get(counter)?).into();
        }
    }
}

#[cfg(test)]
mod tests;
