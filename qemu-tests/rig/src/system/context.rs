//! Threads of execution, for scenarios that bring their own scheduler.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicUsize, Ordering::Release};

use super::interrupts;
use crate::machine;

const STACK_WORDS: usize = 64 * 1024 / size_of::<usize>();

/// The body of a context, which is given an argument.
pub type Entry = fn(usize) -> !;

/// A stack, and the place at which its code was suspended. Keep it in a `static`.
#[repr(C, align(16))]
pub struct Context {
    /// Zero while the context runs. It comes first, for the machines' `switch_stacks`.
    stack_pointer: AtomicUsize,
    entry: UnsafeCell<Option<(Entry, usize)>>,
    stack: UnsafeCell<Stack>,
}

#[repr(align(16))]
struct Stack([usize; STACK_WORDS]);

// SAFETY: the callers of `prepare` and `switch` give a context to one CPU at a time.
unsafe impl Sync for Context {}

impl Context {
    /// A context to [`prepare`](Self::prepare), or to save running code in with [`switch`].
    pub const fn empty() -> Self {
        Self {
            stack_pointer: AtomicUsize::new(0),
            entry: UnsafeCell::new(None),
            stack: UnsafeCell::new(Stack([0; STACK_WORDS])),
        }
    }

    /// Makes the next switch to this context call `entry(argument)`, with interrupts unmasked.
    ///
    /// # Safety
    ///
    /// The context must not be running, and whatever was suspended in it is abandoned.
    pub unsafe fn prepare(&'static self, entry: Entry, argument: usize) {
        // SAFETY: nothing runs on the context, so nothing else refers to its cells.
        let (slot, Stack(stack)) = unsafe { (&mut *self.entry.get(), &mut *self.stack.get()) };
        *slot = Some((entry, argument));
        // Zeros above the first frame end a stack walk.
        let frame = &mut stack[STACK_WORDS - 32..];
        frame.fill(0);
        frame[machine::SWITCH_RETURN_SLOT] = first_return as *const () as usize;
        self.stack_pointer.store(frame.as_ptr() as usize, Release);
    }

    /// The addresses of the context's own stack.
    pub fn stack(&self) -> core::ops::Range<usize> {
        let start = self.stack.get() as usize;
        start..start + size_of::<Stack>()
    }
}

/// Suspends the caller in `from` and resumes `to`. It returns when some CPU switches back.
///
/// Called in the timer's handler, it preempts. If another CPU is still on its way out of `to`,
/// it waits, so a scheduler may queue a context just before it switches away from it.
///
/// # Safety
///
/// Interrupts must be masked. `from` must hold nothing suspended. `to` must be prepared or
/// suspended, or about to be, and no other CPU may resume it too.
pub unsafe fn switch(from: &'static Context, to: &'static Context) {
    // SAFETY: the caller's promises.
    unsafe { switch_stacks(from.stack_pointer.as_ptr(), to.stack_pointer.as_ptr()) }
}

unsafe extern "C" {
    fn switch_stacks(from: *mut usize, to: *mut usize);
    /// Passes the `to` of `switch_stacks` on to `context_start`.
    fn first_return();
}

#[unsafe(no_mangle)]
extern "C" fn context_start(context: *const Context) -> ! {
    // SAFETY: contexts are static, and only `prepare` writes the cell, while none runs.
    let (entry, argument) = unsafe { *(*context).entry.get() }.expect("a prepared context");
    interrupts::enable();
    entry(argument)
}
