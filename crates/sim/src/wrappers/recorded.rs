//! Keeping a record of what reached the hardware.

use barepmu::{Barrier, Fault, Register, Registers};
use heapless::Deque;
use spin::mutex::SpinMutex;

use super::Operation;

/// Registers that keep up to `N` writes, barriers and firmware calls, in order, until they are drained.
/// An access is recorded even if it faults.
pub struct Recorded<R, const N: usize = 1024> {
    pub(super) inner: R,
    reads: bool,
    record: SpinMutex<Record<N>>,
}

struct Record<const N: usize> {
    operations: Deque<Operation, N>,
    lost: u64,
}

impl<R> Recorded<R> {
    /// Wraps `inner`, with room for 1,024 operations.
    pub const fn new(inner: R) -> Self {
        Self::with_capacity(inner)
    }
}

impl<R, const N: usize> Recorded<R, N> {
    /// Wraps `inner`, with room for `N` operations.
    pub const fn with_capacity(inner: R) -> Self {
        let record = SpinMutex::new(Record {
            operations: Deque::new(),
            lost: 0,
        });
        Self {
            inner,
            reads: false,
            record,
        }
    }

    /// Records reads as well.
    #[must_use]
    pub const fn with_reads(mut self) -> Self {
        self.reads = true;
        self
    }

    /// Takes the operations out one by one, oldest first.
    ///
    /// # Panics
    ///
    /// If some did not fit, so that no check passes on half a record.
    #[track_caller]
    pub fn drain(&self) -> impl Iterator<Item = Operation> {
        let lost = self.record.lock().lost;
        assert!(
            lost == 0,
            "{lost} operations did not fit in a record of {N}: drain it more often"
        );
        core::iter::from_fn(|| self.record.lock().operations.pop_front())
    }

    /// Forgets everything so far, including that the record was full.
    pub fn clear(&self) {
        let mut record = self.record.lock();
        record.operations.clear();
        record.lost = 0;
    }

    fn note(&self, operation: Operation) {
        let mut record = self.record.lock();
        if record.operations.push_back(operation).is_err() {
            record.lost += 1;
        }
    }
}

impl<R: Registers, const N: usize> Registers for Recorded<R, N> {
    type Family = R::Family;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        if self.reads {
            self.note(Operation::Read(register));
        }
        self.inner.read(register)
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        self.note(Operation::Write(register, value));
        // SAFETY: the caller's promise, passed on.
        unsafe { self.inner.write(register, value) }
    }

    fn barrier(&self, barrier: Barrier) {
        self.note(Operation::Barrier(barrier));
        self.inner.barrier(barrier);
    }

    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        self.note(Operation::Sbi {
            extension,
            function,
        });
        // SAFETY: the caller's promise, passed on.
        unsafe { self.inner.sbi(extension, function, arguments) }
    }

    fn between_stores(&self) {
        self.inner.between_stores();
    }

    fn cycles_per_tick(&self) -> Option<u32> {
        self.inner.cycles_per_tick()
    }
}
