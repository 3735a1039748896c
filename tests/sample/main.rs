//! The kernel's side of the profiler. The host's side is tested in `crates/cli`.

mod hooks;
mod log;
mod ring;
mod stack;
mod time;
mod user;

use barepmu::sample::{Interrupted, RingView, Sample, Stack};

/// What `field` gives for each waiting sample.
fn drained<T>(ring: RingView, field: impl Fn(Sample) -> T) -> Vec<T> {
    let mut values = Vec::new();
    ring.drain(|sample| values.push(field(sample)));
    values
}

const WORD: usize = size_of::<usize>();

/// Memory that stands in for a stack.
struct Memory(Vec<usize>);

impl Memory {
    /// An x86 stack whose frames hold `callers`.
    fn with_frames(callers: &[usize]) -> Self {
        let mut memory = Self(vec![0; 2 * callers.len()]);
        for (frame, &caller) in callers.iter().enumerate() {
            memory.0[2 * frame] = memory.address(2 * frame + 2);
            memory.0[2 * frame + 1] = caller;
        }
        memory
    }

    fn address(&self, word: usize) -> usize {
        self.0.as_ptr().expose_provenance() + word * WORD
    }

    fn frame_pointers(&self, frame: usize, top: usize) -> Stack {
        // SAFETY: the bounds are the vector's, and tests keep it alive.
        unsafe { Stack::frame_pointers(frame, top, self.address(0)..self.address(self.0.len())) }
    }

    fn back_chain(&self, top: usize) -> Stack {
        // SAFETY: as above.
        unsafe { Stack::back_chain(top, self.address(0)..self.address(self.0.len())) }
    }

    /// Interrupted at `address`, in the innermost frame of [`Self::with_frames`].
    fn interrupted(&self, address: u64) -> Interrupted {
        Interrupted::at(address).stack(self.frame_pointers(self.address(0), 0))
    }
}
