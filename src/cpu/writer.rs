//! One writer at a time, with no waiting.
//!
//! A writer's *turn* runs with interrupts off, so only an NMI lands in it. An overflow hook that
//! does so leaves its work for the writer, which does it on the way out. Readers never write: one
//! that a writer has interrupted reads again.

use super::PerCpu;
use crate::error::Error;
use crate::hal::Registers;
use crate::sync::{Flag, Word32, in_order};

pub struct Writer {
    busy: Flag,
    /// An overflow hook has found `busy` set.
    pub(super) deferred: Flag,
    /// Counts the turns, for readers to notice one.
    turns: Word32,
    /// A start or a stop has a register to write outside its turn. See [`super::whole`].
    pub(super) edge: super::whole::Edge,
}

impl Writer {
    pub const fn new() -> Self {
        Self {
            busy: Flag::new(),
            deferred: Flag::new(),
            turns: Word32::new(),
            edge: super::whole::Edge::new(),
        }
    }

    #[inline]
    pub fn is_busy(&self) -> bool {
        self.busy.get()
    }

    #[inline]
    pub fn enter(&self) {
        self.busy.set(true);
        in_order();
    }

    /// Ends a turn, and says whether a hook has left work in the meantime.
    #[inline]
    pub fn leave(&self) -> bool {
        in_order();
        self.turns.set(self.turns.get().wrapping_add(1));
        in_order();
        self.busy.set(false);
        in_order();
        self.deferred.get()
    }

    /// What `read` gives, unless a writer has interrupted it.
    #[inline(always)]
    pub fn undisturbed<T>(&self, read: impl FnOnce() -> Option<T>) -> Option<T> {
        let turns = self.turns.get();
        in_order();
        let result = read()?;
        in_order();
        (self.turns.get() == turns).then_some(result)
    }

    /// Repeats `read` until no writer has interrupted it.
    #[inline(always)]
    pub fn consistent<T>(&self, mut read: impl FnMut() -> T) -> T {
        loop {
            if let Some(result) = self.undisturbed(|| Some(read())) {
                return result;
            }
        }
    }
}

/// [`critical_section::with`], with no call and no frame of its own between it and `work`.
#[inline(always)]
pub fn masked<T>(work: impl FnOnce() -> T) -> T {
    struct Section(critical_section::RestoreState);

    impl Drop for Section {
        #[inline(always)]
        fn drop(&mut self) {
            // SAFETY: it is the state that `acquire` gave, and any inner section has ended.
            unsafe { critical_section::release(self.0) }
        }
    }

    // SAFETY: the guard releases it, also on unwinding.
    let _section = Section(unsafe { critical_section::acquire() });
    work()
}

impl<R: Registers> PerCpu<R> {
    /// Runs `write` as the writer, unless it has interrupted another. Interrupts are off.
    #[inline(always)]
    pub(super) fn in_turn<T>(&self, write: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        if self.writer.is_busy() {
            core::hint::cold_path();
            return Err(Error::Interrupted);
        }
        self.writer.enter();
        let result = write();
        self.end_turn();
        result
    }

    /// [`Self::in_turn`] for a caller that may have interrupts on, and may change the owner.
    #[inline(always)]
    pub(crate) fn control<T>(&self, write: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        // Asked first, since some critical sections would wait for the code that we interrupted.
        if self.writer.is_busy() {
            core::hint::cold_path();
            return Err(Error::Interrupted);
        }
        masked(|| match self.writer.edge.is_open() {
            true => Err(Error::Interrupted),
            false => self.in_turn(write),
        })
    }

    #[inline(always)]
    pub(super) fn end_turn(&self) {
        if self.writer.leave() {
            self.serve_deferred();
        }
    }
}
