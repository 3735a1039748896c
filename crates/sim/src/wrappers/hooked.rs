//! Running a test's code between register accesses, as an interrupt would.

use core::cell::Cell;
use core::ptr::NonNull;

use barepmu::{Barrier, Fault, Register, Registers};

use super::Operation;

/// Which side of an access a handler is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The access has yet to happen.
    Before,
    /// It has happened, and its caller has not seen the result.
    After,
}

/// The read or write beside which a handler runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access {
    /// Before it or after it.
    pub moment: Moment,
    /// What it does.
    pub operation: Operation,
}

type Handler<'a> = NonNull<dyn FnMut(Access) + 'a>;

/// Registers that call a handler before and after reads and writes.
///
/// The handler may use these same registers. Its own accesses call no handler, unless it
/// installs another.
///
/// ```
/// use barepmu::{Register, Registers};
/// use barepmu_sim::{Hooked, PowerChip, PowerSim, Simulator, Work};
///
/// let cpu = Hooked::new(PowerSim::new(PowerChip::POWER9));
/// let mut point = 0;
/// while let (_, true) = cpu.at_point(point, || cpu.run(Work::steps(9)), || cpu.read(Register::Ticks)) {
///     point += 1;
/// }
/// assert_eq!(point, 2);
/// ```
pub struct Hooked<R> {
    pub(super) inner: R,
    handler: Cell<Option<Handler<'static>>>,
}

/// Puts a handler back, also when a failed assertion unwinds.
struct Restore<'a>(&'a Cell<Option<Handler<'static>>>, Option<Handler<'static>>);

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}

impl<R> Hooked<R> {
    /// Wraps `inner`, with no handler.
    pub const fn new(inner: R) -> Self {
        Self {
            inner,
            handler: Cell::new(None),
        }
    }

    /// Runs `body`, and `handler` on both sides of each access that it makes.
    pub fn at_every_access<T>(
        &self,
        mut handler: impl FnMut(Access),
        body: impl FnOnce() -> T,
    ) -> T {
        let handler: Handler<'_> = NonNull::from(&mut handler);
        // SAFETY: only the lifetime changes, and `_restore` removes the pointer before it ends.
        let handler = unsafe { core::mem::transmute::<Handler<'_>, Handler<'static>>(handler) };
        let _restore = Restore(&self.handler, self.handler.replace(Some(handler)));
        body()
    }

    /// Runs `body`, and `handler` once in the middle of it: point `2 * n` is before its `n`-th
    /// access, counting from 0, and `2 * n + 1` is after. Also returns whether `body` got that far.
    pub fn at_point<T>(
        &self,
        point: usize,
        handler: impl FnOnce(),
        body: impl FnOnce() -> T,
    ) -> (T, bool) {
        let mut handler = Some(handler);
        let mut points = 0..;
        let once = |_| {
            if let Some(handler) = handler.take_if(|_| points.next() == Some(point)) {
                handler();
            }
        };
        let result = self.at_every_access(once, body);
        (result, handler.is_none())
    }

    fn call(&self, moment: Moment, operation: Operation) {
        let taken = Restore(&self.handler, self.handler.take());
        if let Some(mut handler) = taken.1 {
            // SAFETY: the `at_every_access` that owns the handler is still running on this
            // thread, and the pointer is out of its cell, so this borrow is the only one.
            unsafe { handler.as_mut()(Access { moment, operation }) }
        }
    }

    fn around<T>(&self, operation: Operation, access: impl FnOnce() -> T) -> T {
        self.call(Moment::Before, operation);
        let result = access();
        self.call(Moment::After, operation);
        result
    }
}

impl<R: Registers> Registers for Hooked<R> {
    type Family = R::Family;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.around(Operation::Read(register), || self.inner.read(register))
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: the caller's promise, passed on.
        let write = || unsafe { self.inner.write(register, value) };
        self.around(Operation::Write(register, value), write)
    }

    fn barrier(&self, barrier: Barrier) {
        self.inner.barrier(barrier);
    }
}
