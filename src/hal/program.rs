//! The part of a plan that runs: what a planner hands to a driver.
//!
//! Counters are numbered up to 31, with gaps, and some firmware picks them only as it loads. So a
//! program fills dense *slots*, and everything that holds a count is indexed by slot.

use super::{CounterSet, DriverError, SlotSet};

/// The most counters that count at once.
pub const MAX_SLOTS: usize = 16;

/// The most events in a plan: one on each slot, and two on sampling units, which take none.
pub const MAX_EVENTS: usize = MAX_SLOTS + 2;

/// The most slots that have a period.
pub const MAX_PERIODS: usize = 8;

/// What one counter does for a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Use {
    /// The planner's choice. A driver that places slots as it loads may take another.
    pub counter: u8,
    /// The position of its event in the request.
    pub event: u8,
    /// Its factor in that event's sum, or 0 if it holds no count.
    pub weight: i8,
}

/// The positions of the events that the `slots` of `uses` serve.
#[inline]
pub fn events_in(uses: &[Use], slots: CounterSet) -> CounterSet {
    let uses = slots.iter().filter_map(|slot| uses.get(slot));
    uses.map(|it| it.event.into()).collect()
}

/// Register values, and the event that each counter serves. It holds no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Program {
    /// Control register values, in an order that the family's planner and driver agree on.
    pub words: [u64; MAX_EVENTS],
    /// The slots, from the lowest counter up, and then the other occupied counters.
    pub uses: [Use; MAX_EVENTS],
    pub slot_count: u8,
    /// The counters that hold a count.
    pub counting: CounterSet,
    /// The counting counters, and those taken for another use, such as the upper half of a pair or
    /// a sampling unit.
    pub occupied: CounterSet,
    /// The slots whose count is shared with other cores.
    pub shared: SlotSet,
    /// Bit n is set if slot n, among the first eight, is known to count cycles.
    pub cycles: u8,
    /// The slots that have a period.
    pub periodic: SlotSet,
    /// For each periodic slot in turn, the number of events between two interrupts.
    pub periods: [u64; MAX_PERIODS],
    /// A hash of what is counted where, which tells plans apart. Only `EMPTY` has 0.
    pub fingerprint: u32,
}

impl Program {
    pub const EMPTY: Self = Self {
        words: [0; MAX_EVENTS],
        uses: [Use {
            counter: 0,
            event: 0,
            weight: 0,
        }; MAX_EVENTS],
        slot_count: 0,
        counting: CounterSet::EMPTY,
        occupied: CounterSet::EMPTY,
        shared: SlotSet::EMPTY,
        cycles: 0,
        periodic: SlotSet::EMPTY,
        periods: [0; MAX_PERIODS],
        fingerprint: 0,
    };

    /// The counters that hold a count, by slot.
    #[inline]
    pub fn slots(&self) -> &[Use] {
        &self.uses[..usize::from(self.slot_count).min(MAX_SLOTS)]
    }

    /// The slots, and then the other occupied counters.
    #[inline]
    pub fn all_uses(&self) -> &[Use] {
        &self.uses[..self.occupied.len().min(MAX_EVENTS)]
    }

    /// Whether its sets say what its uses do. Drivers go by either, and the core checks the sets.
    pub const fn is_consistent(&self) -> bool {
        let (mut counting, mut occupied, mut index) = (0, 0, 0);
        while index < self.occupied.len() && index < MAX_EVENTS {
            let counter = CounterSet::only(self.uses[index].counter as usize).0;
            occupied |= counter;
            if index < self.slot_count as usize {
                counting |= counter;
            }
            index += 1;
        }
        (counting == self.counting.0 && occupied == self.occupied.0)
            && self.slot_count as usize <= MAX_SLOTS
            && (self.shared.0 | self.periodic.0) as u32 >> self.slot_count == 0
    }

    /// Takes a free counter. Later slots move up to make room, so slots are final only once every
    /// counter has been added. The core refuses a program that ends up with too many.
    pub fn add(&mut self, new: Use) {
        let counter = CounterSet::only(new.counter.into());
        let mut at = self.all_uses().len();
        if new.weight != 0 {
            let comes_later = |it: &&Use| it.weight == 0 || it.counter > new.counter;
            while let Some(&later) = (self.uses.get(at.wrapping_sub(1))).filter(comes_later)
                && let Some(place) = self.uses.get_mut(at)
            {
                *place = later;
                at = at.wrapping_sub(1);
            }
            self.slot_count = self.slot_count.wrapping_add(1);
            self.counting = self.counting | counter;
        }
        if let Some(place) = self.uses.get_mut(at) {
            *place = new;
        }
        self.occupied = self.occupied | counter;
    }

    /// Makes an empty program count the event that `word` selects on each of `counters`. A driver
    /// loads it to prove that they count.
    #[inline(always)]
    pub fn fill_for_trial(&mut self, counters: impl Iterator<Item = usize>, word: u64) {
        self.words.fill(word);
        for counter in counters {
            self.add(Use {
                counter: counter as u8,
                event: 0,
                weight: 1,
            });
        }
    }

    /// Refuses the event of the first slot against which `objection` has a reason. That is given
    /// the slot, its counter and its word, so it serves the families that keep a word for each slot.
    #[inline(always)]
    pub fn check_slots(
        &self,
        objection: impl Fn(usize, usize, u64) -> Option<&'static str>,
    ) -> Result<(), DriverError> {
        for (slot, (it, &word)) in self.slots().iter().zip(&self.words).enumerate() {
            if let Some(reason) = objection(slot, it.counter.into(), word) {
                return Err(DriverError::CannotCount {
                    event: it.event,
                    reason,
                });
            }
        }
        Ok(())
    }

    /// Marks the slots of `counters` as shared with other cores, once all have been added.
    pub fn share(&mut self, counters: CounterSet) {
        let slots = counters.iter().filter_map(|counter| self.slot_on(counter));
        self.shared = slots.fold(SlotSet::EMPTY, SlotSet::with);
    }

    /// The slot of `counter`, if it holds a count.
    pub fn slot_on(&self, counter: usize) -> Option<usize> {
        (self.slots().iter()).position(|slot| usize::from(slot.counter) == counter)
    }

    /// The position of the event that `counter` serves.
    #[inline]
    pub fn event_on(&self, counter: usize) -> u8 {
        let found = (self.all_uses().iter()).find(|it| usize::from(it.counter) == counter);
        found.map_or(0, |it| it.event)
    }

    /// The slots whose sum is the count of the event at this position, each with its weight.
    #[inline]
    pub fn terms(&self, event: usize) -> impl Iterator<Item = (usize, i8)> + Clone {
        let slots = self.slots().iter().enumerate();
        slots.filter_map(move |(slot, it)| {
            (usize::from(it.event) == event).then_some((slot, it.weight))
        })
    }

    /// The counters whose count is shared with other cores.
    pub fn shared_counters(&self) -> CounterSet {
        let slots = self.shared.iter().filter_map(|slot| self.uses.get(slot));
        slots.map(|slot| slot.counter.into()).collect()
    }

    /// The positions of the events that have a period.
    pub fn sampled_events(&self) -> CounterSet {
        events_in(&self.uses, CounterSet(self.periodic.0.into()))
    }

    /// Each slot that has a period, and that period.
    #[inline]
    pub fn periods(&self) -> impl Iterator<Item = (usize, u64)> {
        self.periodic.iter().zip(self.periods.iter().copied())
    }

    #[inline]
    pub fn period_of(&self, slot: usize) -> Option<u64> {
        self.periods.get(self.periodic.rank(slot)?).copied()
    }

    /// Gives `slot` a period, unless too many others have one.
    pub fn set_period(&mut self, slot: usize, period: u64) -> Option<()> {
        let (before, periodic) = (*self, self.periodic.with(slot));
        for (rank, other) in periodic.iter().enumerate() {
            let period = if other == slot {
                Some(period)
            } else {
                before.period_of(other)
            };
            *self.periods.get_mut(rank)? = period?;
        }
        self.periodic = periodic;
        Some(())
    }

    /// Whether each slot counts the same thing in both, whatever their periods.
    pub fn counts_like(&self, other: &Self) -> bool {
        (self.counting, &self.words) == (other.counting, &other.words)
    }
}
