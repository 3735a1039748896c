//! Gives each event a counter of its own, where events are particular about their counters.
//!
//! This is bipartite matching. An event takes its lowest vacant counter, and only when there is
//! none do earlier events move, along the shortest chain that frees one. Pairs do not fit that
//! scheme, so each choice of counters for them is tried in turn. The choices double with each even
//! counter that a pair may use, and AMD, the one family with pairs, has three of those.

use crate::hal::{CounterSet, MAX_EVENTS};

/// Counters are numbered below this, however few a model has or a plan uses.
const COUNTER_NUMBERS: usize = u32::BITS as usize;
/// One demand more than a plan can have is enough to hold a clash.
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

/// Places `demands` on distinct counters of `free`, whenever that can be done and they are few
/// enough for one plan.
pub fn assign(demands: &[Demand], free: CounterSet) -> Result<Assignment, Clash> {
    let everyone = Members::span(0, demands.len().min(MAX_DEMANDS));
    solve(demands, everyone, free).ok_or_else(|| shrink(demands, everyone, free))
}

/// Leaves out each demand that the failure does not need. Starting from the last keeps the
/// clash that a reader of the request meets first.
fn shrink(demands: &[Demand], mut members: Members, free: CounterSet) -> Clash {
    for demand in (0..members.len()).rev() {
        let others = members - Members::only(demand);
        if solve(demands, others, free).is_none() {
            members = others;
        }
    }
    Clash(members)
}

fn solve(demands: &[Demand], members: Members, free: CounterSet) -> Option<Assignment> {
    let (mut pairs, mut wanted) = (0, CounterSet::EMPTY);
    for (earlier, member) in members.iter().enumerate() {
        if earlier == MAX_EVENTS {
            return None;
        }
        if let &Demand { legal, pair: true } = demands.get(member)? {
            (pairs, wanted) = (pairs + 1, wanted | legal);
        }
    }
    let sites = wanted & EVEN & free & CounterSet(free.0 >> 1);
    for for_pairs in subsets(sites).filter(|subset| subset.len() == pairs) {
        let mut matching = Matching {
            demands,
            for_pairs,
            for_singles: free - for_pairs - CounterSet(for_pairs.0 << 1),
            taken: CounterSet::EMPTY,
            counters: [0; MAX_DEMANDS],
            owners: [0; COUNTER_NUMBERS],
        };
        if members.iter().all(|member| matching.add(member).is_some()) {
            return matching.counters.first_chunk().copied();
        }
    }
    None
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
    owners: [u8; COUNTER_NUMBERS],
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
        let mut wanted_by = [0u8; COUNTER_NUMBERS];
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
        wanted_by: &[u8; COUNTER_NUMBERS],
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
