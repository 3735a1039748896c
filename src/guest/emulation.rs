//! The part of a family that serves guests.
//!
//! A guest's counts live in memory. A host counter is only a source of differences: the core
//! preloads it for the guest's next overflow, and hands what it has counted to `advance`.
//!
//! ```text
//! entry:  demand and homes for each counter, prepare, start
//! exit:   the driver's stop_lent, read each host counter, advance
//! ```

pub use super::access::Denial;
pub use super::filter::{Kind, Pattern};
pub use super::loan::Loan;
use super::snapshot::Shape;
use super::{Mode, Obstacle, Untrusted};
use crate::hal::{CounterSet, Driver, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error;
use crate::plan::planner::{Planner, Source};

/// The registers of one guest, which it takes to be those of `model`.
pub trait Emulation: Copy + core::fmt::Debug + Send + Sync {
    /// The family's driver.
    type Driver: Driver;
    /// The family's planner, whose tables name the events.
    type Planner: Planner;
    /// An array with a place for every number that [`counters`](Self::counters) can give, so
    /// that a family with few counters does not pay for 32.
    type PerCounter: PerCounter;
    /// An array with a place for each register of a snapshot.
    type Words: PerCounter;
    /// Whether guests can be entered at all.
    const HAS_GUESTS: bool = true;
    /// The registers at reset.
    const RESET: Self;
    /// The interrupt is a level, which `asserted` gives, and not a pulse from `advance`.
    const LEVEL_TRIGGERED: bool;

    /// The counters that a guest of `model` has.
    fn counters(model: Identity) -> CounterSet;

    /// Those of them that a guest can do without, since it asks the hardware whether it has them.
    fn optional_counters(_model: Identity) -> CounterSet {
        CounterSet::EMPTY
    }

    /// What a snapshot must agree on.
    fn shape(model: Identity) -> Shape;

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial>;

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial>;

    /// What `counter` needs, if the guest has it running.
    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need>;

    /// Adds `events` to a counter, and says whether that sends a pulse.
    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool;

    /// The causes that hold a level-triggered interrupt up.
    fn asserted(&self, _model: Identity) -> CounterSet {
        CounterSet::EMPTY
    }

    /// Gives every selection that counts the event `source`. Where the tables leave doubt, an
    /// allow list gets fewer and a deny list more.
    fn encodings(
        names: &Names,
        tables: &<Self::Planner as Planner>::Tables,
        model: Identity,
        source: Source,
        kind: Kind,
        found: impl FnMut(Pattern),
    ) -> Result<(), plan_error::Refusal>;

    /// The registers in the order of the snapshot format.
    fn to_words(&self, model: Identity) -> Self::Words;

    /// The reverse of `to_words`. It drops any bit that a guest of `model` could not have set.
    fn from_words(model: Identity, words: &Self::Words) -> Self;

    /// Whether guests of `model` can count on `host`'s counters. On another vendor's they count nothing.
    #[inline(always)]
    fn can_borrow_from(_model: Identity, _host: Identity) -> bool {
        true
    }

    /// Whether `host` can tell a guest's kernel and user mode from its own.
    fn has_guest_mode(host: Identity) -> bool;

    /// Whether a lent counter's interrupt takes the CPU from a guest in `seat` to the host.
    fn interrupts_reach_host(_seat: Seat) -> bool {
        true
    }

    /// Whether the counters of `host` share controls, so that a guest needs all or none.
    #[inline(always)]
    fn is_indivisible(_host: Identity) -> bool {
        false
    }

    /// The counters of `host` that would count just what the guest's `counter` selects.
    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle>;

    /// Preloads the lent counters, and leaves them stopped.
    fn prepare<R: Registers>(
        &self,
        driver: &Self::Driver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault>;

    /// The counters of `loan` that the last `prepare` could not set up, as when firmware refuses an
    /// event.
    #[inline(always)]
    fn declined(_driver: &Self::Driver, _loan: &Loan) -> CounterSet {
        CounterSet::EMPTY
    }

    /// Lets the lent counters run, ending with the write that does so.
    fn start<R: Registers>(
        &self,
        driver: &Self::Driver,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault>;
}

/// A number for each of a guest's counters or registers.
pub trait PerCounter: AsRef<[u64]> + AsMut<[u64]> + Copy + core::fmt::Debug + Send + Sync {
    const ZERO: Self;
}

impl<const N: usize> PerCounter for [u64; N] {
    const ZERO: Self = [0; N];
}

/// How the hardware runs the guest.
#[derive(Clone, Copy, Debug)]
pub enum Seat {
    /// At its own privilege levels, which the hardware tells from the host's.
    GuestMode,
    /// In user mode, while it believes that it is in this one.
    UserMode(Mode),
}

/// A guest's running counter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Need {
    pub selection: EventCode,
    /// The events until it next overflows.
    pub left: u64,
    /// It takes an even counter and the next.
    pub pair: bool,
    /// The hardware's counter ignores writes, and never interrupts.
    pub free_running: bool,
}

/// An event as a filter sees it: without levels, unit masks, thresholds or edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct EventCode {
    pub code: u16,
    /// Bits outside the counter's own control that decide what the code means.
    pub steering: u32,
}

/// The events until bit 31 of a 32-bit `count` next rises.
pub fn until_top_bit(count: u32) -> u64 {
    u64::from((i32::MAX as u32).wrapping_sub(count)) + 1
}
