//! A sample, and how it lies in the ring.
//!
//! The first slot holds the header, the address, the period and the link register. Further
//! slots hold those of these that the sample has, in this order:
//!
//! - the time;
//! - the data address;
//! - the stack: the interrupted address, the frameless caller and the return addresses;
//! - user mode: a [`UserHeader`], the address, the link register, the frameless caller and the
//!   return addresses.

use core::fmt;

use super::Privilege;
use super::ring::{RingView, SLOT_WORDS};
use crate::hal::{Branch, MAX_EVENTS};

/// A sample's first word. It is no bitfield-struct type, because those setters stay calls in
/// the kernel's crate, and here most fields are constants.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub source: Source,
    /// `None` says that there is a [`UserHeader`], which has it: the word has no bit to spare.
    pub privilege: Option<Privilege>,
    pub has_time: bool,
    pub has_data: bool,
    /// The number of words that the stack takes, below 128: 0 if none was asked for.
    pub stack_words: u8,
    pub cpu: u16,
    pub task: u32,
}

// Sources besides events take numbers that no request is long enough to reach.
const FETCH: u8 = 0x1d;
const OP: u8 = 0x1e;
const TIMER: u8 = 0x1f;
const _: () = assert!(MAX_EVENTS <= FETCH as usize);

/// The two lowest bits of either header.
#[inline(always)]
fn pack_level(privilege: Option<Privilege>) -> u64 {
    match privilege {
        Some(Privilege::User) => 0,
        Some(Privilege::Kernel) => 1,
        Some(Privilege::Hypervisor) => 2,
        None => 3,
    }
}

fn unpack_level(word: u64) -> Option<Privilege> {
    let levels = [Privilege::User, Privilege::Kernel, Privilege::Hypervisor];
    levels.get(word as usize & 3).copied()
}

/// The first word of a sample's user part.
#[derive(Clone, Copy)]
pub(super) struct UserHeader {
    pub privilege: Privilege,
    /// The number of words that follow it.
    pub words: u8,
    /// The number of branches that follow those. With branches, there may be no user words.
    pub branches: u8,
}

impl UserHeader {
    #[inline(always)]
    pub fn pack(self) -> u64 {
        u64::from(self.branches) << 10
            | u64::from(self.words) << 2
            | pack_level(Some(self.privilege))
    }

    fn unpack(word: u64) -> Self {
        Self {
            privilege: unpack_level(word).unwrap_or(Privilege::Kernel),
            words: (word >> 2) as u8,
            branches: (word >> 10) as u8,
        }
    }
}

impl Header {
    #[inline(always)]
    pub fn pack(self) -> u64 {
        let source = match self.source {
            Source::Event(position) => position,
            Source::Fetch => FETCH,
            Source::Op => OP,
            Source::Timer => TIMER,
        };
        u64::from(source) << 2
            | pack_level(self.privilege)
            | u64::from(self.has_time) << 7
            | u64::from(self.has_data) << 8
            | u64::from(self.stack_words) << 9
            | u64::from(self.cpu) << 16
            | u64::from(self.task) << 32
    }

    fn unpack(word: u64) -> Self {
        Self {
            source: match (word as u8 >> 2) & TIMER {
                FETCH => Source::Fetch,
                OP => Source::Op,
                TIMER => Source::Timer,
                position => Source::Event(position),
            },
            privilege: unpack_level(word),
            has_time: (word >> 7) & 1 != 0,
            has_data: (word >> 8) & 1 != 0,
            stack_words: (word as u16 >> 9) as u8,
            cpu: (word >> 16) as u16,
            task: (word >> 32) as u32,
        }
    }

    fn data_at(self) -> usize {
        SLOT_WORDS + usize::from(self.has_time)
    }

    fn stack_at(self) -> usize {
        self.data_at() + usize::from(self.has_data)
    }

    fn user_at(self) -> usize {
        self.stack_at() + usize::from(self.stack_words)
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
    header: Header,
}

impl<'a> Sample<'a> {
    pub(super) fn in_slot(ring: RingView<'a>, slot: usize) -> Self {
        let header = Header::unpack(ring.word(slot, 0));
        Self { ring, slot, header }
    }

    /// The number of slots that the whole sample takes.
    pub(super) fn slots(&self) -> usize {
        let user = self.user_header().map_or(0, |it| {
            1 + usize::from(it.words) + usize::from(it.branches) * Branch::WORDS
        });
        (self.header.user_at() + user).div_ceil(SLOT_WORDS)
    }

    /// The instruction's address: the hardware's record if it is valid, else the interrupted one.
    pub fn address(&self) -> u64 {
        self.word(1)
    }

    /// How many events, or how much of the timer's time, the sample stands for.
    pub fn period(&self) -> u64 {
        self.word(2)
    }

    /// The interrupted link register, if the kernel gave it. It is the return address only in some
    /// parts of a function.
    pub fn link(&self) -> Option<u64> {
        Some(self.word(3)).filter(|&link| link != 0)
    }

    /// The address of the data that the instruction touched, if it was asked for and is known.
    pub fn data_address(&self) -> Option<u64> {
        self.header
            .has_data
            .then(|| self.word(self.header.data_at()))
    }

    /// The clock's ticks when it was taken, if it was [stamped](super::Sampler::timestamps).
    pub fn time(&self) -> Option<u64> {
        self.header.has_time.then(|| self.word(SLOT_WORDS))
    }

    /// The address from which the call stack was walked, if the sample has a stack. It can be a
    /// little later than [`address`](Self::address).
    pub fn interrupted_address(&self) -> Option<u64> {
        self.stack().next()
    }

    /// If the sample has a stack, the word that holds the return address while a function has no
    /// frame: the top of the stack on x86, the LR save slot on POWER. At other times it is junk.
    pub fn frameless_caller(&self) -> Option<u64> {
        self.stack().nth(1).filter(|&caller| caller != 0)
    }

    /// The return addresses in the chain of frames, innermost first. In a leaf, a prologue or an
    /// epilogue the first can be stale or missing; `barepmu report` mends that from the code.
    pub fn callers(&self) -> impl Iterator<Item = u64> + use<'a> {
        self.stack().skip(2)
    }

    /// Where the task was in its program, if the kernel [said so](super::Interrupted::user).
    pub fn user_address(&self) -> Option<u64> {
        self.user().next()
    }

    /// The program's [link register](Self::link).
    pub fn user_link(&self) -> Option<u64> {
        self.user().nth(1).filter(|&link| link != 0)
    }

    /// The program's [frameless caller](Self::frameless_caller).
    pub fn user_frameless_caller(&self) -> Option<u64> {
        self.user().nth(2).filter(|&caller| caller != 0)
    }

    /// The program's [return addresses](Self::callers).
    pub fn user_callers(&self) -> impl Iterator<Item = u64> + use<'a> {
        self.user().skip(3)
    }

    /// The branches that led here, newest first, if they were [asked for](super::Sampler::branches).
    pub fn branches(&self) -> impl Iterator<Item = Branch> + use<'a> {
        let (sample, header) = (*self, self.user_header());
        let (words, branches) = header.map_or((0, 0), |it| (it.words, it.branches));
        let first = self.header.user_at() + 1 + usize::from(words);
        (0..usize::from(branches)).map(move |index| {
            Branch::unpack(core::array::from_fn(|word| {
                sample.word(first + index * Branch::WORDS + word)
            }))
        })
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
        let in_user_part = || Some(self.user_header()?.privilege);
        (self.header.privilege.or_else(in_user_part)).unwrap_or(Privilege::Kernel)
    }

    fn user_header(&self) -> Option<UserHeader> {
        let has_one = self.header.privilege.is_none();
        has_one.then(|| UserHeader::unpack(self.word(self.header.user_at())))
    }

    fn stack(&self) -> impl Iterator<Item = u64> + use<'a> {
        self.words(self.header.stack_at(), self.header.stack_words)
    }

    fn user(&self) -> impl Iterator<Item = u64> + use<'a> {
        let words = self.user_header().map_or(0, |it| it.words);
        self.words(self.header.user_at() + 1, words)
    }

    fn words(&self, first: usize, count: u8) -> impl Iterator<Item = u64> + use<'a> {
        let sample = *self;
        (first..first.wrapping_add(count.into())).map(move |word| sample.word(word))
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
