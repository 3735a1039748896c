//! Which host counter serves which of a guest's, for one stay in the guest.

use core::fmt;

use heapless::Vec;

use super::emulation::Seat;
use crate::hal::{CounterSet, Identity};

/// The most counters of one guest that run at once.
const MAX_LENT: usize = 16;

/// Why a counter that the guest has started stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Obstacle {
    /// The policy's allow or deny list keeps its event out.
    Filtered,
    /// Its event is counted in a northbridge or cache that other cores share, or needs one of
    /// Intel's extra MSRs, which the host and a sibling thread share.
    SharedEvent,
    /// The host is another model, on which the event's code may mean something else.
    OtherModel,
    /// This revision of the host's CPU must not count its event.
    Erratum,
    /// The host has no working counter to spare that can count its event.
    NoCounter,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Filtered => "the policy filters its event out",
            Self::SharedEvent => "its event would show what other cores do",
            Self::OtherModel => "its event may mean something else on the host's model",
            Self::Erratum => "this revision of the CPU must not count its event",
            Self::NoCounter => "the host has no counter to spare for it",
        })
    }
}

/// The host counters that a guest has, from an entry to the next exit.
#[derive(Clone, Debug)]
pub struct Loan {
    pub host: Identity,
    pub seat: Seat,
    /// The lent counters are to interrupt the host as they overflow.
    pub interrupts: bool,
    /// The events that must pass after such an interrupt before the same counter's next.
    pub min_period: u64,
    pub counters: Vec<Lent, MAX_LENT>,
}

/// One of the guest's counters, on one of the host's.
#[derive(Clone, Copy, Debug)]
pub struct Lent {
    pub guest: u8,
    pub host: u8,
    /// The next host counter is its upper half.
    pub pair: bool,
    pub free_running: bool,
    /// The events from the entry to the host counter's overflow.
    pub span: u64,
    /// The host counter's value at entry.
    pub start: u64,
}

impl Lent {
    pub fn guest(&self) -> usize {
        self.guest.into()
    }

    pub fn host(&self) -> usize {
        self.host.into()
    }
}

impl Loan {
    /// The host counters that are taken, upper halves included.
    pub fn taken(&self) -> CounterSet {
        (self.counters.iter()).fold(CounterSet::EMPTY, |taken, lent| {
            taken | footprint(lent.host(), lent.pair)
        })
    }

    /// The host counters that will interrupt.
    pub fn armed(&self) -> CounterSet {
        (self.counters.iter())
            .filter(|lent| self.interrupts && !lent.free_running)
            .map(Lent::host)
            .collect()
    }

    /// The first of `homes` that has room for a counter, or a `pair`, among the `spare` ones left.
    pub fn room(&self, pair: bool, homes: CounterSet, spare: CounterSet) -> Option<u8> {
        let vacant = spare - self.taken();
        (homes.iter())
            .find(|&home| (footprint(home, pair) - vacant).is_empty())
            .map(|home| home as u8)
    }
}

fn footprint(counter: usize, pair: bool) -> CounterSet {
    CounterSet::span(counter, if pair { 2 } else { 1 })
}
