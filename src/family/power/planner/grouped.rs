//! Scheduling up to POWER7: events count together only if one of IBM's groups has them all.

use heapless::Vec;

use super::{LEVELS, Resolved};
use crate::family::power::model::{Chip, Features, PMC56};
use crate::family::power::registers::{
    Mmcr0, Mmcr0Selectors, Mmcr1, Mmcr1Selectors, Mmcra, MmcraPower4, word,
};
use crate::family::power::tables::{GroupRow, Groups, Member};
use crate::hal::{CounterSet, Identity, Program};
use crate::plan::modifiers::Letters;
use crate::plan::plan_error::PlanErrorKind::{Conflict, Privilege};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Unplaced;

const NO_GROUP: Refusal = Refusal::new(Conflict, "no group has them together");
const IN_NO_GROUP: Refusal = Refusal::new(
    Conflict,
    "the event is in no group, so it cannot be counted",
);
const MIXED_LEVELS: Refusal = Refusal::new(
    Privilege,
    "up to POWER7 all counters count at the same privilege levels",
);
const LIMITED: Refusal = Refusal::new(
    Privilege,
    "PMC5 or PMC6 is needed, and on this model they count only with :u:k:h",
);

/// Each event's counter.
type Assignment = Vec<u8, 8>;

/// It is not inlined, so that its frame is not on the stack while later models are placed.
#[inline(never)]
pub fn place(
    groups: &Groups,
    chip: Chip,
    model: Identity,
    unplaced: &[Unplaced<Resolved>],
    program: &mut Program,
) -> Result<(), Refusal> {
    let members = |term: &Unplaced<Resolved>| groups.members(term.event.key as usize);
    let rarest = unplaced
        .iter()
        .min_by_key(|term| members(term).len())
        .ok_or(NO_GROUP)?;
    let levels = |event: &Resolved| match Features::of(model).hypervisor() && event.follows_kernel {
        true => event.levels | Letters::H,
        false => event.levels,
    };
    if unplaced
        .iter()
        .any(|term| levels(&term.event) != levels(&rarest.event))
    {
        return Err(MIXED_LEVELS);
    }

    // The rarest event's groups are the candidates, so its own bitvector is never needed.
    let mut common = GroupSet::all(groups.groups.len());
    for term in unplaced
        .iter()
        .filter(|term| { term.event.key } != { rarest.event.key })
    {
        common.intersect(members(term));
    }
    let first_fit = |free| {
        let candidates = members(rarest)
            .iter()
            .filter(|&&[group, _]| common.contains(group));
        candidates.copied().find_map(|[group, _]| {
            Some((
                groups.groups.get(usize::from(group))?,
                assign(groups, group, unplaced, free)?,
            ))
        })
    };
    let unfiltered = unplaced.iter().all(|term| { term.event.levels } == LEVELS);
    let usable = if unfiltered {
        model.free()
    } else {
        model.free() - chip.limited()
    };
    let Some((group, counters)) = first_fit(usable) else {
        return Err(match members(rarest) {
            [] => IN_NO_GROUP,
            _ if usable != model.free() && first_fit(model.free()).is_some() => LIMITED,
            _ => NO_GROUP,
        });
    };
    for (term, &counter) in unplaced.iter().zip(&counters) {
        term.count_on(counter.into(), program);
    }
    encode(groups, group, chip, unplaced, program);
    Ok(())
}

/// A bitvector with a bit for each of a model's groups.
struct GroupSet(Vec<u32, 8>);

impl GroupSet {
    fn all(groups: usize) -> Self {
        let mut words = Vec::from_array([u32::MAX; 8]);
        words.truncate(groups.div_ceil(32));
        Self(words)
    }

    fn intersect(&mut self, members: &[Member]) {
        let mut other = [0u32; 8];
        for &[group, _] in members {
            other[usize::from(group / 32)] |= 1 << (group % 32);
        }
        self.0
            .iter_mut()
            .zip(other)
            .for_each(|(own, other)| *own &= other);
    }

    fn contains(&self, group: u8) -> bool {
        let word = self.0.get(usize::from(group / 32));
        word.is_some_and(|word| word >> (group % 32) & 1 != 0)
    }
}

/// A group has one event on each PMC, so only repeats compete and first fit is enough.
fn assign(
    groups: &Groups,
    group: u8,
    unplaced: &[Unplaced<Resolved>],
    mut free: CounterSet,
) -> Option<Assignment> {
    let mut counters = Assignment::new();
    for term in unplaced {
        let counter = (groups.counters(term.event.key as usize, group) & free).first()?;
        free = free - CounterSet::only(counter);
        counters.push(counter as u8).ok()?;
    }
    Some(counters)
}

/// It is inlined to save a frame at the deepest point of planning.
#[inline(always)]
fn encode(
    groups: &Groups,
    group: &GroupRow,
    chip: Chip,
    unplaced: &[Unplaced<Resolved>],
    program: &mut Program,
) {
    let (mut mmcr0, mut mmcr1, mut mmcra) = (group.mmcr0.into(), group.mmcr1, group.mmcra());
    let (used, off) = (program.counting, chip.selector_off());
    for counter in (chip.counters() - used).iter() {
        if chip.has_eight_pmcs() {
            mmcr0 = Mmcr0Selectors::from_bits(mmcr0)
                .with_selector(counter, off)
                .into_bits();
            mmcr1 = Mmcr1Selectors::from_bits(mmcr1)
                .with_selector(counter, off)
                .into_bits();
        } else {
            mmcr1 = Mmcr1::from_bits(mmcr1)
                .with_selector(counter, off)
                .into_bits();
        }
    }
    if chip == Chip::Power4 && !used.contains(7) {
        mmcra = MmcraPower4::from_bits(mmcra)
            .with_pmc8_selector(false)
            .into_bits();
    }

    let events = unplaced.iter().map(|term| term.event);
    let lacks = |level| events.clone().all(|event| event.lacks(level));
    let freezes = Mmcr0::new()
        .with_fc56(matches!(chip, Chip::Power5 | Chip::Power5Plus) && (used & PMC56).is_empty())
        .with_fcp(lacks(Letters::U))
        .with_fcs(lacks(Letters::K))
        .with_fch(lacks(Letters::H));
    let is_marked = |event: Resolved| {
        groups
            .events
            .get(event.key as usize)
            .is_some_and(|row| row.marked())
    };
    let marking = Mmcra::new().with_marking(events.clone().any(is_marked));
    let in_hypervisor = Mmcr0::new().with_fch(events.clone().any(|event| event.follows_kernel));

    program.words[word::MMCR0] = mmcr0 | freezes.into_bits();
    program.words[word::MMCR1] = mmcr1;
    program.words[word::MMCRA] = mmcra | marking.into_bits();
    program.words[word::MMCR0_HYPERVISOR] = in_hypervisor.into_bits();
}
