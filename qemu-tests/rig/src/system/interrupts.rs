//! Masking, and the counter interrupt.

use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use crate::{Interrupted, machine, privileged};

/// Runs with interrupts masked, on the stack of the code that it interrupted.
pub type Handler = fn(&Interrupted);

pub(crate) static COUNTER: Slot = Slot::new();

/// Unmasks this CPU's interrupts. Not for use inside a critical section.
pub fn enable() {
    machine::set_interrupts(true);
}

/// Masks this CPU's interrupts.
pub fn disable() {
    machine::set_interrupts(false);
}

/// Whether this CPU's interrupts are unmasked.
pub fn enabled() -> bool {
    machine::interrupts_enabled()
}

/// Sets the handler of the counter interrupt, on every CPU. On x86 that is the NMI.
pub fn on_counter(handler: Handler) {
    COUNTER.set(handler);
}

/// Raises the CPU's real counter interrupt, with no counter behind it. On POWER it repeats
/// until the handler clears `MMCR0[PMAO]`, as [`lower_counter`] does.
pub fn raise_counter() {
    machine::set_counter_interrupt(true);
}

/// Undoes [`raise_counter`].
pub fn lower_counter() {
    privileged(|| machine::set_counter_interrupt(false));
}

/// Holds a handler. It is never empty, so that an interrupt's entry need not check.
pub(crate) struct Slot(AtomicPtr<()>);

impl Slot {
    pub(crate) const fn new() -> Self {
        Self(AtomicPtr::new(unexpected as *mut ()))
    }

    pub(crate) fn set(&self, handler: Handler) {
        self.0.store(handler as *mut (), Relaxed);
    }

    pub(crate) fn clear(&self) {
        self.set(unexpected);
    }

    #[inline(always)]
    pub(crate) fn call(&self, state: &Interrupted) {
        // SAFETY: only handlers are stored.
        let handler = unsafe { core::mem::transmute::<*mut (), Handler>(self.0.load(Relaxed)) };
        handler(state);
    }
}

fn unexpected(state: &Interrupted) {
    panic!("an interrupt with no handler, at {:#x}", state.pc());
}
