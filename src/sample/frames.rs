//! Follows a chain of stack frames, in memory that the caller reads.
//!
//! Nothing on a stack is trusted. Only aligned words other than the one at 0 are asked for, and
//! each frame must lie above the last, so a walk cannot go round in circles.

use crate::asm::without_signature;

pub const WORD: usize = size_of::<usize>();
pub const MAX_DEPTH: usize = 64;

/// Where a POWER function saves LR in its caller's frame, in both 64-bit ELF ABIs.
const LR_SAVE: usize = 2 * WORD;

/// No RISC-V frame is taken to be larger, so that code above a stack is not mistaken for one.
const MAX_FRAME: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Frames {
    layout: Layout,
    pub first: usize,
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    FramePointers {
        stack_pointer: usize,
    },
    BackChain,
    /// RISC-V's s0 holds the caller's stack pointer, with the return address and the last s0 below.
    Below,
    /// AArch64's records are x86's, but a return address may be signed, and starts out in x30.
    Records,
}

/// Gives the word at an address, or `None` if it may not be read.
pub trait Memory: Fn(usize) -> Option<usize> + Copy {
    #[inline(always)]
    fn word(self, base: usize, offset: usize) -> Option<usize> {
        let address = base.checked_add(offset)?;
        (address != 0 && address.is_multiple_of(WORD)).then(|| self(address))?
    }

    #[inline(always)]
    fn word_below(self, base: usize, words: usize) -> Option<usize> {
        self.word(base.checked_sub(words * WORD)?, 0)
    }
}

impl<T: Fn(usize) -> Option<usize> + Copy> Memory for T {}

impl Frames {
    #[inline(always)]
    pub const fn frame_pointers(frame_pointer: usize, stack_pointer: usize) -> Self {
        Self {
            layout: Layout::FramePointers { stack_pointer },
            first: frame_pointer,
        }
    }

    #[inline(always)]
    pub const fn back_chain(stack_pointer: usize) -> Self {
        Self {
            layout: Layout::BackChain,
            first: stack_pointer,
        }
    }

    #[inline(always)]
    pub const fn below(frame_pointer: usize) -> Self {
        Self {
            layout: Layout::Below,
            first: frame_pointer,
        }
    }

    #[inline(always)]
    pub const fn records(frame_pointer: usize) -> Self {
        Self {
            layout: Layout::Records,
            first: frame_pointer,
        }
    }

    /// The first frame that has a return address. One of GCC's RISC-V leaves saves only s0, and puts it
    /// where the return address would be.
    #[inline(always)]
    fn first_whole(self, memory: impl Memory) -> usize {
        if matches!(self.layout, Layout::Below)
            && let Some(saved) = memory.word_below(self.first, 1)
            && saved.wrapping_sub(self.first) <= MAX_FRAME
            && memory.word_below(saved, 1).is_some()
        {
            return saved;
        }
        self.first
    }

    /// The return addresses, innermost first.
    #[inline(always)]
    pub fn walk(self, memory: impl Memory) -> impl Iterator<Item = u64> {
        let mut next = Some(self.first_whole(memory));
        let step = move || {
            let frame = next?;
            let above = match self.layout {
                Layout::Below => memory.word_below(frame, 2),
                _ => memory.word(frame, 0),
            };
            next = above.filter(|&above| above > frame);
            let address = match self.layout {
                Layout::FramePointers { .. } => memory.word(frame, WORD)?,
                Layout::Records => without_signature(memory.word(frame, WORD)? as u64) as usize,
                // The first slot may be stale or zero, which must not end the walk.
                Layout::BackChain => memory.word(next?, LR_SAVE)?,
                Layout::Below => memory.word_below(frame, 1)?,
            };
            Some(address as u64)
        };
        core::iter::from_fn(step).take(MAX_DEPTH)
    }

    /// Where the return address is if the function has not set its frame up yet, or has taken it
    /// down already. The walk then starts from the caller's frame, and misses the caller.
    #[inline(always)]
    pub fn frameless_caller(self, memory: impl Memory) -> Option<u64> {
        let address = match self.layout {
            Layout::BackChain => memory.word(self.first, LR_SAVE)?,
            Layout::FramePointers { stack_pointer } => match memory.word(stack_pointer, 0)? {
                // The frame pointer has just been pushed.
                top if top == self.first => memory.word(stack_pointer, WORD)?,
                top => top,
            },
            // It is still in the link register.
            Layout::Below | Layout::Records => return None,
        };
        Some(address as u64)
    }
}
