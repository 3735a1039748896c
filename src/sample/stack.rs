//! A kernel's stack, which may be corrupt. Each word is checked against the bounds before it is read.

#![allow(unsafe_code)]

use core::ops::Range;
use core::ptr;

use super::frames::{Frames, MAX_DEPTH, WORD};

/// An interrupted call stack, and the memory that may be read to walk it.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    pub(super) frames: Frames,
    low: usize,
    high: usize,
}

impl Stack {
    /// A walk ends after this many return addresses.
    pub const MAX_DEPTH: usize = MAX_DEPTH;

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
            frames: Frames::frame_pointers(frame_pointer, stack_pointer),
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
            frames: Frames::back_chain(stack_pointer),
            low: bounds.start,
            high: bounds.end,
        }
    }

    /// A RISC-V stack, from the interrupted s0. The kernel must be built with frame pointers. Give
    /// [`Interrupted::link`](super::Interrupted::link) too, since only `ra` knows the caller in a
    /// prologue or in one of GCC's leaves.
    ///
    /// # Safety
    ///
    /// As for [`frame_pointers`](Self::frame_pointers).
    #[inline(always)]
    pub const unsafe fn riscv_frame_pointers(frame_pointer: usize, bounds: Range<usize>) -> Self {
        Self {
            frames: Frames::below(frame_pointer),
            low: bounds.start,
            high: bounds.end,
        }
    }

    /// An AArch64 stack, from the interrupted x29. The kernel must be built with frame pointers, and
    /// may sign its return addresses. Give [`Interrupted::link`](super::Interrupted::link) too, since
    /// only x30 knows the caller in a leaf, a prologue or an epilogue.
    ///
    /// # Safety
    ///
    /// As for [`frame_pointers`](Self::frame_pointers).
    #[inline(always)]
    pub const unsafe fn frame_records(frame_pointer: usize, bounds: Range<usize>) -> Self {
        Self {
            frames: Frames::records(frame_pointer),
            low: bounds.start,
            high: bounds.end,
        }
    }

    /// The word at an `address` that [`Frames`] has found aligned, if it is within the bounds.
    #[inline(always)]
    pub(super) fn word(self, address: usize) -> Option<usize> {
        let inside = address >= self.low && address.checked_add(WORD)? <= self.high;
        inside.then(|| {
            // SAFETY: the word is aligned and within the bounds, which the constructor's caller
            // promised to be readable.
            unsafe { ptr::with_exposed_provenance::<usize>(address).read_volatile() }
        })
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Stack {
    fn format(&self, f: defmt::Formatter<'_>) {
        let [frame, low, high] = [self.frames.first, self.low, self.high].map(|word| word as u64);
        defmt::write!(
            f,
            "Stack({=u64:#x} in {=u64:#x}..{=u64:#x})",
            frame,
            low,
            high
        );
    }
}
