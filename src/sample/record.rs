//! A sample, and how it lies in the ring.
//!
//! The first slot holds the header, the address, the period and the link register. Further
//! slots hold the data address, if there is one, and then, with a stack, the interrupted
//! address, the frameless caller and the return addresses.

use core::fmt;

use bitfield_struct::bitfield;

use super::Privilege;
use super::ring::{RingView, SLOT_WORDS};

#[bitfield(u64)]
pub(super) struct Header {
    /// An event's position, or one of the three numbers that no request is long enough to reach.
    #[bits(5)]
    pub source: u8,
    #[bits(2)]
    pub level: u8,
    pub has_data: bool,
    /// The number of words that the stack takes: 0 if none was asked for.
    pub stack_words: u8,
    pub cpu: u16,
    pub task: u32,
}

const FETCH: u8 = 0x1d;
const OP: u8 = 0x1e;
const TIMER: u8 = 0x1f;

impl Header {
    #[inline(always)]
    pub fn of(source: Source, privilege: Privilege) -> Self {
        let source = match source {
            Source::Timer => TIMER,
            Source::Fetch => FETCH,
            Source::Op => OP,
            Source::Event(position) => position & TIMER,
        };
        let level = match privilege {
            Privilege::Kernel => 0,
            Privilege::User => 1,
            Privilege::Hypervisor => 2,
        };
        let header = Self::new().with_source_checked(source);
        (header.and_then(|header| header.with_level_checked(level))).unwrap_or(Self::new())
    }

    /// The number of slots that the whole sample takes.
    pub fn slots(self) -> usize {
        let words = usize::from(self.has_data()) + usize::from(self.stack_words());
        1 + words.div_ceil(SLOT_WORDS)
    }
}

/// What caused a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Source {
    /// The kernel's timer.
    Timer,
    /// The event at this position in the running plan's request.
    Event(u8),
    /// An instruction fetch that the hardware tagged, as IBS does.
    Fetch,
    /// An op that the hardware tagged, as IBS does.
    Op,
}

/// One sample, still in its ring. [`RingView::drain`] lends these out.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    ring: RingView<'a>,
    slot: usize,
    pub(super) header: Header,
}

impl<'a> Sample<'a> {
    pub(super) fn in_slot(ring: RingView<'a>, slot: usize) -> Self {
        let header = Header::from_bits(ring.word(slot, 0));
        Self { ring, slot, header }
    }

    /// The instruction's address: the hardware's record if it is valid, else the interrupted one.
    pub fn address(&self) -> u64 {
        self.word(1)
    }

    /// How many events, or how much of the timer's time, the sample stands for.
    pub fn period(&self) -> u64 {
        self.word(2)
    }

    /// The link register. It is the return address only in some parts of a function.
    pub fn link(&self) -> Option<u64> {
        Some(self.word(3)).filter(|&link| link != 0)
    }

    /// The address of the data that the instruction touched, if it was asked for and is known.
    pub fn data_address(&self) -> Option<u64> {
        self.header.has_data().then(|| self.word(SLOT_WORDS))
    }

    /// With a stack, the address from which it was walked. It can be a little later than
    /// [`address`](Self::address).
    pub fn interrupted_address(&self) -> Option<u64> {
        self.stack().next()
    }

    /// With a stack, the word that holds the return address while a function has no frame: the
    /// top of the stack on x86, the LR save slot on POWER. At other times it is junk.
    pub fn frameless_caller(&self) -> Option<u64> {
        self.stack().nth(1).filter(|&caller| caller != 0)
    }

    /// The return addresses in the chain of frames, innermost first. In a leaf, a prologue or an
    /// epilogue the first can be stale or missing; `barepmu report` mends that from the code.
    pub fn callers(&self) -> impl Iterator<Item = u64> + use<'a> {
        self.stack().skip(2)
    }

    /// The number given to [`Sampler::cpu`](super::Sampler::cpu).
    pub fn cpu(&self) -> u16 {
        self.header.cpu()
    }

    /// The number given to [`Interrupted::task`](super::Interrupted::task).
    pub fn task(&self) -> u32 {
        self.header.task()
    }

    /// What caused the sample.
    pub fn source(&self) -> Source {
        match self.header.source() {
            TIMER => Source::Timer,
            FETCH => Source::Fetch,
            OP => Source::Op,
            position => Source::Event(position),
        }
    }

    /// The level at which the instruction ran.
    pub fn privilege(&self) -> Privilege {
        match self.header.level() {
            0 => Privilege::Kernel,
            1 => Privilege::User,
            _ => Privilege::Hypervisor,
        }
    }

    fn stack(&self) -> impl Iterator<Item = u64> + use<'a> {
        let sample = *self;
        let first = SLOT_WORDS + usize::from(self.header.has_data());
        (first..first + usize::from(self.header.stack_words())).map(move |word| sample.word(word))
    }

    fn word(&self, index: usize) -> u64 {
        self.ring.word(self.slot, index)
    }
}

impl fmt::Debug for Sample<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sample")
            .field("source", &self.source())
            .field("address", &format_args!("{:#x}", self.address()))
            .field("period", &self.period())
            .field("cpu", &self.cpu())
            .field("task", &self.task())
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Sample<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Sample {{ source: {}, address: {=u64:#x}, period: {=u64}, cpu: {=u16}, task: {=u32} }}",
            self.source(),
            self.address(),
            self.period(),
            self.cpu(),
            self.task(),
        );
    }
}
