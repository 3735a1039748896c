//! Follows a chain of stack frames, in memory that the caller reads.
//!
//! Nothing on a stack is trusted. Only aligned words other than the one at 0 are asked for, and
//! each frame must lie above the last, so a walk cannot go round in circles.

pub const WORD: usize = size_of::<usize>();
pub const MAX_DEPTH: usize = 64;

/// Where a POWER function saves LR in its caller's frame, in both 64-bit ELF ABIs.
const LR_SAVE: usize = 2 * WORD;

#[derive(Clone, Copy, Debug)]
pub struct Frames {
    chain: Chain,
    pub first: usize,
}

#[derive(Clone, Copy, Debug)]
enum Chain {
    FramePointers { stack_pointer: usize },
    BackChain,
}

/// Gives the word at an address, or `None` if it may not be read.
pub trait Memory: Fn(usize) -> Option<usize> + Copy {
    #[inline(always)]
    fn word(self, base: usize, offset: usize) -> Option<usize> {
        let address = base.checked_add(offset)?;
        (address != 0 && address.is_multiple_of(WORD)).then(|| self(address))?
    }
}

impl<T: Fn(usize) -> Option<usize> + Copy> Memory for T {}

impl Frames {
    #[inline(always)]
    pub const fn frame_pointers(frame_pointer: usize, stack_pointer: usize) -> Self {
        Self {
            chain: Chain::FramePointers { stack_pointer },
            first: frame_pointer,
        }
    }

    #[inline(always)]
    pub const fn back_chain(stack_pointer: usize) -> Self {
        Self {
            chain: Chain::BackChain,
            first: stack_pointer,
        }
    }

    /// The return addresses, innermost first.
    #[inline(always)]
    pub fn walk(self, memory: impl Memory) -> impl Iterator<Item = u64> {
        let mut next = Some(self.first);
        let step = move || {
            let frame = next?;
            next = memory.word(frame, 0).filter(|&above| above > frame);
            let address = match self.chain {
                Chain::FramePointers { .. } => memory.word(frame, WORD)?,
                // The first slot may be stale or zero, which must not end the walk.
                Chain::BackChain => memory.word(next?, LR_SAVE)?,
            };
            Some(address as u64)
        };
        core::iter::from_fn(step).take(MAX_DEPTH)
    }

    /// Where the return address is if the function has not set its frame up yet, or has taken it
    /// down already. The walk then starts from the caller's frame, and misses the caller.
    #[inline(always)]
    pub fn frameless_caller(self, memory: impl Memory) -> Option<u64> {
        let address = match self.chain {
            Chain::BackChain => memory.word(self.first, LR_SAVE)?,
            Chain::FramePointers { stack_pointer } => match memory.word(stack_pointer, 0)? {
                // The frame pointer has just been pushed.
                top if top == self.first => memory.word(stack_pointer, WORD)?,
                top => top,
            },
        };
        Some(address as u64)
    }
}
