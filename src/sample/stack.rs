//! Walks a call stack that may be corrupt.
//!
//! Nothing on the stack is trusted. Each word is checked against the bounds before it is read,
//! and each frame must lie above the last, so a walk can neither fault nor go round in circles.

#![allow(unsafe_code)]

use core::ops::Range;
use core::ptr;

const WORD: usize = size_of::<usize>();

/// Where a POWER function saves LR in its caller's frame, in both 64-bit ELF ABIs.
const LR_SAVE: usize = 2 * WORD;

/// An interrupted call stack, and the memory that may be read to walk it.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    chain: Chain,
    frame: usize,
    low: usize,
    high: usize,
}

#[derive(Clone, Copy, Debug)]
enum Chain {
    FramePointers { stack_pointer: usize },
    BackChain,
}

impl Stack {
    /// A walk ends after this many return addresses.
    pub const MAX_DEPTH: usize = 64;

    /// An x86 stack, from the interrupted RBP and RSP (or EBP and ESP). The kernel must be
    /// built with frame pointers, or the stacks come out short.
    ///
    /// # Safety
    ///
    /// Every address in `bounds` must be readable, without side effects, for as long as the
    /// value is used. The two pointers and the memory's contents may be anything.
    #[inline(always)]
    pub const unsafe fn frame_pointers(
        frame_pointer: usize,
        stack_pointer: usize,
        bounds: Range<usize>,
    ) -> Self {
        Self {
            chain: Chain::FramePointers { stack_pointer },
            frame: frame_pointer,
            low: bounds.start,
            high: bounds.end,
        }
    }

    /// A POWER stack, from the interrupted r1. Give [`Interrupted::link`](super::Interrupted::link)
    /// too, since the chain alone is wrong about a leaf function.
    ///
    /// # Safety
    ///
    /// As for [`frame_pointers`](Self::frame_pointers).
    #[inline(always)]
    pub const unsafe fn back_chain(stack_pointer: usize, bounds: Range<usize>) -> Self {
        Self {
            chain: Chain::BackChain,
            frame: stack_pointer,
            low: bounds.start,
            high: bounds.end,
        }
    }

    /// The return addresses, innermost first.
    #[inline(always)]
    pub(super) fn walk(self) -> impl Iterator<Item = u64> {
        let mut next = Some(self.frame);
        let step = move || {
            let frame = next?;
            next = self.word(frame, 0).filter(|&above| above > frame);
            let address = match self.chain {
                Chain::FramePointers { .. } => self.word(frame, WORD)?,
                // The first slot may be stale or zero, which must not end the walk.
                Chain::BackChain => self.word(next?, LR_SAVE)?,
            };
            Some(address as u64)
        };
        core::iter::from_fn(step).take(Self::MAX_DEPTH)
    }

    /// Where the return address is if the function has not set its frame up yet, or has taken it
    /// down already. The walk then starts from the caller's frame, and misses the caller.
    #[inline(always)]
    pub(super) fn frameless_caller(self) -> Option<u64> {
        let address = match self.chain {
            Chain::BackChain => self.word(self.frame, LR_SAVE)?,
            Chain::FramePointers { stack_pointer } => match self.word(stack_pointer, 0)? {
                // The frame pointer has just been pushed.
                top if top == self.frame => self.word(stack_pointer, WORD)?,
                top => top,
            },
        };
        Some(address as u64)
    }

    #[inline(always)]
    fn word(self, base: usize, offset: usize) -> Option<usize> {
        let address = base.checked_add(offset)?;
        let inside = address >= self.low && address.checked_add(WORD)? <= self.high;
        (inside && address != 0 && address.is_multiple_of(WORD)).then(|| {
            // SAFETY: the word is aligned and within the bounds, which the constructor's caller
            // promised to be readable.
            unsafe { ptr::with_exposed_provenance::<usize>(address).read_volatile() }
        })
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Stack {
    fn format(&self, f: defmt::Formatter<'_>) {
        let [frame, low, high] = [self.frame, self.low, self.high].map(|word| word as u64);
        defmt::write!(
            f,
            "Stack({=u64:#x} in {=u64:#x}..{=u64:#x})",
            frame,
            low,
            high
        );
    }
}
