//! The queue between one CPU's interrupt handlers and whoever prints their samples.
//!
//! `head` and `tail` count slots and only grow, wrapping. The owning CPU fills slots and then
//! releases `head`; the one reader acquires it, and releases `tail` when it has done with a
//! sample. Neither waits: a sample that finds the ring full, or that interrupts another on its
//! way in, is counted as lost. Every word is atomic, so misuse garbles samples and no more.

use core::convert::Infallible;
use core::fmt;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::frames::{Frames, Memory};
use super::record::{Header, Sample};
use super::timeline::Timeline;
use crate::hal::Pace;
use crate::sync::{AtomicU32, Flag, Token, Update, Word64, in_order};

pub(super) const SLOT_WORDS: usize = 4;

type RingSlot = [Word64; SLOT_WORDS];

/// Room for one CPU's samples: `SLOTS` slots of 32 bytes, a power of two.
///
/// A sample takes one slot. Its time and its call stacks take another for every four words. A new
/// ring is all zeros, so a `static` one adds nothing to the kernel's image.
///
/// ```compile_fail
/// static RING: barepmu::sample::Ring<1000> = barepmu::sample::Ring::new();
/// ```
// The state comes first, within reach of a load's 16-bit offset.
#[repr(C)]
pub struct Ring<const SLOTS: usize> {
    state: State,
    slots: [RingSlot; SLOTS],
}

struct State {
    head: AtomicUsize,
    tail: AtomicUsize,
    lost: AtomicU32,
    throttled: AtomicU32,
    filling: Flag,
    draining: Token,
    /// An event's pace is in its plan's account, and a sampling unit's with the unit.
    timer_pace: Pace,
    timeline: Timeline,
}

impl<const SLOTS: usize> Ring<SLOTS> {
    /// An empty ring.
    pub const fn new() -> Self {
        const { assert!(SLOTS.is_power_of_two(), "SLOTS must be a power of two") };
        Self {
            state: State {
                head: AtomicUsize::new(0),
                tail: AtomicUsize::new(0),
                lost: AtomicU32::new(0),
                throttled: AtomicU32::new(0),
                filling: Flag::new(),
                draining: Token::new(),
                timer_pace: Pace::new(),
                timeline: Timeline::new(),
            },
            slots: [const { [const { Word64::new() }; SLOT_WORDS] }; SLOTS],
        }
    }

    /// The ring without its capacity in the type, which is how everything else takes it.
    #[inline(always)]
    pub const fn view(&self) -> RingView<'_> {
        RingView {
            state: &self.state,
            slots: &self.slots,
        }
    }
}

impl<const SLOTS: usize> Default for Ring<SLOTS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const SLOTS: usize> fmt::Debug for Ring<SLOTS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

/// A reference to a [`Ring`] of any capacity.
#[derive(Clone, Copy)]
pub struct RingView<'a> {
    state: &'a State,
    slots: &'a [RingSlot],
}

/// What one drain took out of a ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Drained {
    /// The samples handed over.
    pub samples: usize,
    /// The samples dropped since the last drain, nearly always because the ring was full.
    pub lost: u32,
    /// How often since the last drain a period was found too short, and was lengthened or
    /// kept lengthened.
    pub throttled: u32,
}

impl<'a> RingView<'a> {
    /// A ring in memory whose size is known only at run time. It uses as many slots as fit,
    /// rounded down to a power of two. Gives `None` if none fits, or if `memory` is null or not
    /// aligned to 8 bytes.
    ///
    /// # Safety
    ///
    /// The `bytes` bytes at `memory` must be valid for `'a`. They must be zeroed before the
    /// first such call, and from then on be reached only through views of the same size.
    #[allow(unsafe_code)]
    #[inline]
    pub unsafe fn from_raw_parts(memory: *mut u8, bytes: usize) -> Option<Self> {
        const FIRST_SLOT: usize = size_of::<State>().next_multiple_of(8);
        let fitting = bytes.checked_sub(FIRST_SLOT)? / size_of::<RingSlot>();
        let slots = 1 << fitting.checked_ilog2()?;
        if memory.is_null() || !memory.addr().is_multiple_of(8) {
            return None;
        }
        // SAFETY: both parts are aligned and inside the caller's memory. They hold nothing but
        // atomics, for which zero is the empty ring.
        Some(unsafe {
            Self {
                state: &*memory.cast(),
                slots: core::slice::from_raw_parts(memory.add(FIRST_SLOT).cast(), slots),
            }
        })
    }

    /// The number of slots.
    pub const fn capacity(self) -> usize {
        self.slots.len()
    }

    /// The number of slots that wait to be drained.
    pub fn len(self) -> usize {
        let tail = self.state.tail.load(Acquire);
        let head = self.state.head.load(Relaxed);
        head.wrapping_sub(tail).min(self.capacity())
    }

    /// Whether no sample waits.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Hands each waiting sample to `each`, oldest first, and frees its slots.
    ///
    /// Any CPU may call this, while samples arrive; those are left for the next call, so it
    /// always ends. If another drain is under way, this one takes nothing.
    pub fn drain(self, mut each: impl FnMut(Sample<'_>)) -> Drained {
        let Ok(drained) = self.try_drain(|sample| {
            each(sample);
            Ok::<(), Infallible>(())
        });
        drained
    }

    /// On an error, the sample that caused it and the tallies stay in the ring.
    pub(super) fn try_drain<E>(
        self,
        mut each: impl FnMut(Sample<'_>) -> Result<(), E>,
    ) -> Result<Drained, E> {
        let state = self.state;
        let Some(_draining) = state.draining.try_hold() else {
            return Ok(Drained::default());
        };

        let mut tail = state.tail.load(Relaxed);
        let mut waiting = state.head.load(Acquire).wrapping_sub(tail);
        let mut samples = 0usize;
        while (1..=self.capacity()).contains(&waiting) {
            let sample = Sample::in_slot(self, tail);
            each(sample)?;
            let slots = sample.slots().min(waiting);
            waiting -= slots;
            tail = tail.wrapping_add(slots);
            state.tail.store(tail, Release);
            samples = samples.wrapping_add(1);
        }
        Ok(Drained {
            samples,
            lost: state.lost.take(Relaxed),
            throttled: state.throttled.take(Relaxed),
        })
    }

    /// Keeps tallies that could not be told for the next drain.
    pub(super) fn put_back(self, drained: Drained) {
        self.state.lost.add(drained.lost, Relaxed);
        self.state.throttled.add(drained.throttled, Relaxed);
    }

    /// Adds the sample that `fill` writes, or counts it as lost. `fill` gives the first slot.
    #[inline(always)]
    pub(super) fn push(self, fill: impl FnOnce(&mut Extra<'_>) -> Option<(Header, [u64; 3])>) {
        let state = self.state;
        if state.filling.get() {
            state.lost.add(1, Relaxed);
            return;
        }
        // An NMI before this store has left again by the time `head` is read.
        state.filling.set(true);
        in_order();
        if self.try_push(fill).is_none() {
            state.lost.add(1, Relaxed);
        }
        in_order();
        state.filling.set(false);
    }

    #[inline(always)]
    fn try_push(
        self,
        fill: impl FnOnce(&mut Extra<'_>) -> Option<(Header, [u64; 3])>,
    ) -> Option<()> {
        let head = self.state.head.load(Relaxed);
        let used = head.wrapping_sub(self.state.tail.load(Acquire));
        if used >= self.capacity() {
            return None;
        }
        let mut extra = Extra {
            ring: self,
            head,
            free_slots: self.capacity() - used,
            words: SLOT_WORDS,
        };
        let (header, [address, period, link]) = fill(&mut extra)?;
        let first = self.slot(head)?;
        first[0].set(header.pack());
        first[1].set(address);
        first[2].set(period);
        first[3].set(link);
        let slots = extra.words.div_ceil(SLOT_WORDS);
        self.state.head.store(head.wrapping_add(slots), Release);
        Some(())
    }

    #[inline(always)]
    pub(super) fn timer_pace(self) -> &'a Pace {
        &self.state.timer_pace
    }

    #[inline(always)]
    pub(super) fn timeline(self) -> &'a Timeline {
        &self.state.timeline
    }

    #[inline(always)]
    pub(super) fn note_throttled(self) {
        self.state.throttled.add(1, Relaxed);
    }

    /// Word `index` of the sample that starts at `slot`.
    pub(super) fn word(self, slot: usize, index: usize) -> u64 {
        self.cell(slot, index).map_or(0, Word64::get)
    }

    #[inline(always)]
    fn cell(self, slot: usize, index: usize) -> Option<&'a Word64> {
        self.slot(slot.wrapping_add(index / SLOT_WORDS))?
            .get(index % SLOT_WORDS)
    }

    #[inline(always)]
    fn slot(self, slot: usize) -> Option<&'a RingSlot> {
        self.slots.get(slot & self.capacity().wrapping_sub(1))
    }
}

impl fmt::Debug for RingView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Ring({} of {} slots)", self.len(), self.capacity())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for RingView<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Ring({} of {} slots)", self.len(), self.capacity());
    }
}

/// The words after a new sample's first slot. They go straight into the ring, so that a deep
/// call stack takes none of the handler's own.
pub(super) struct Extra<'a> {
    ring: RingView<'a>,
    head: usize,
    free_slots: usize,
    words: usize,
}

impl<'a> Extra<'a> {
    /// Gives `None` if the ring is full.
    #[inline(always)]
    pub fn push(&mut self, word: u64) -> Option<()> {
        self.reserve().map(|cell| cell.set(word))
    }

    /// Pushes a stack's frameless caller and return addresses, and gives the number of words.
    #[inline(always)]
    pub fn push_frames(&mut self, frames: Frames, memory: impl Memory) -> Option<u8> {
        self.push(frames.frameless_caller(memory).unwrap_or(0))?;
        let mut words = 1u8;
        for caller in frames.walk(memory) {
            self.push(caller)?;
            words = words.wrapping_add(1);
        }
        Some(words)
    }

    /// The next word, to be set later.
    #[inline(always)]
    pub fn reserve(&mut self) -> Option<&'a Word64> {
        if self.words / SLOT_WORDS >= self.free_slots {
            return None;
        }
        let cell = self.ring.cell(self.head, self.words);
        self.words = self.words.wrapping_add(1);
        cell
    }
}
