//! A sample, and how it lies in the ring.
//!
//! The first slot holds the header, the address, the period and the link register. Further
//! slots hold the data address, if there is one, and then, with a stack, the interrupted
//! address, the frameless caller and the return addresses.

use core::fmt;

use super::Privilege;
use super::ring::{RingView, SLOT_WORDS};

/// A sample's first word. It is no bitfield-struct type, because those setters stay calls in
/// the kernel's crate, and here most fields are constants.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub source: Source,
    pub privilege: Privilege,
    pub has_data: bool,
    /// The number of words that the stack takes, below 128: 0 if none was asked for.
    pub stack_words: u8,
    pub cpu: u16,
    pub task: u32,
}

// Sources besides events take numbers that no request is long enough to reach.
const FETCH: u8 = 0x3d;
const OP: u8 = 0x3e;
const TIMER: u8 = 0x3f;

impl Header {
    #[inline(always)]
    pub fn pack(self) -> u64 {
        let source = match self.source {
            Source::Event(position) => position,
            Source::Fetch => FETCH,
            Source::Op => OP,
            Source::Timer => TIMER,
        };
        let level = match self.privilege {
            Privilege::User => 0,
            Privilege::Kernel => 1,
            Privilege::Hypervisor => 2,
        };
        u64::from(source) << 2
            | level
            | u64::from(self.has_data) << 8
            | u64::from(self.stack_words) << 9
            | u64::from(self.cpu) << 16
            | u64::from(self.task) << 32
    }

    fn unpack(word: u64) -> Self {
        Self {
            source: match word as u8 >> 2 {
                FETCH => Source::Fetch,
                OP => Source::Op,
                TIMER => Source::Timer,
                position => Source::Event(position),
            },
            privilege: match word & 3 {
                0 => Privilege::User,
                1 => Privilege::Kernel,
                _ => Privilege::Hypervisor,
            },
            has_data: (word >> 8) & 1 != 0,
            stack_words: (word as u16 >> 9) as u8,
            cpu: (word >> 16) as u16,
            task: (word >> 32) as u32,
        }
    }

    /// The number of slots that the whole sample takes.
    pub fn slots(self) -> usize {
        let words = usize::from(self.has_data) + usize::from(self.stack_words);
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
        let header = Header::unpack(ring.word(slot, 0));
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
        self.header.has_data.then(|| self.word(SLOT_WORDS))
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
        self.header.cpu
    }

    /// The number given to [`Interrupted::task`](super::Interrupted::task).
    pub fn task(&self) -> u32 {
        self.header.task
    }

    /// What caused the sample.
    pub fn source(&self) -> Source {
        self.header.source
    }

    /// The level at which the instruction ran.
    pub fn privilege(&self) -> Privilege {
        self.header.privilege
    }

    fn stack(&self) -> impl Iterator<Item = u64> + use<'a> {
        let sample = *self;
        let first = SLOT_WORDS + usize::from(self.header.has_data);
        (first..first + usize::from(self.header.stack_words)).map(move |word| sample.word(word))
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
