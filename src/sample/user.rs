//! The user program's side of a sample.

use super::frames::Frames;

/// Reads the word at `address` in a program's memory, or gives `None` if that would fault.
///
/// It runs in the sampling interrupt, perhaps an NMI, and so must neither wait nor page anything
/// in. The address is aligned, but comes from the program: check that the program itself may read
/// it. `context` is only passed on, and can name the address space.
pub type UserReader = fn(context: usize, address: usize) -> Option<usize>;

/// Where a task is in its own program, or where it left it for the kernel.
///
/// The library never touches user memory: a stack is read through the kernel's [`UserReader`].
/// The program's words must be as wide as the kernel's.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct User {
    pub(super) address: u64,
    pub(super) link: u64,
    pub(super) stack: Option<(Frames, UserReader, usize)>,
}

impl User {
    /// A program at `address`: the program counter in the frame that the task's trap saved.
    #[inline(always)]
    pub const fn at(address: u64) -> Self {
        Self {
            address,
            link: 0,
            stack: None,
        }
    }

    /// The program's link register, as for [`Interrupted::link`](super::Interrupted::link).
    #[inline(always)]
    pub const fn link(mut self, link: u64) -> Self {
        self.link = link;
        self
    }

    /// Asks for an x86 program's call stack, from its RBP and RSP (or EBP and ESP).
    #[inline(always)]
    pub const fn frame_pointers(
        mut self,
        frame_pointer: usize,
        stack_pointer: usize,
        read: UserReader,
        context: usize,
    ) -> Self {
        let frames = Frames::frame_pointers(frame_pointer, stack_pointer);
        self.stack = Some((frames, read, context));
        self
    }

    /// Asks for a POWER program's call stack, from its r1.
    #[inline(always)]
    pub const fn back_chain(
        mut self,
        stack_pointer: usize,
        read: UserReader,
        context: usize,
    ) -> Self {
        self.stack = Some((Frames::back_chain(stack_pointer), read, context));
        self
    }

    /// Asks for an AArch64 program's call stack, from its x29.
    #[inline(always)]
    pub const fn frame_records(
        mut self,
        frame_pointer: usize,
        read: UserReader,
        context: usize,
    ) -> Self {
        self.stack = Some((Frames::records(frame_pointer), read, context));
        self
    }

    /// Asks for a RISC-V program's call stack, from its s0.
    #[inline(always)]
    pub const fn riscv_frame_pointers(
        mut self,
        frame_pointer: usize,
        read: UserReader,
        context: usize,
    ) -> Self {
        self.stack = Some((Frames::below(frame_pointer), read, context));
        self
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for User {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "User({=u64:#x})", self.address);
    }
}
