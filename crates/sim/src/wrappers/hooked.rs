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

/// It is given `None` beside a store to a running total, where there is no access.
type Handler<'a> = NonNull<dyn FnMut(Option<Access>) + 'a>;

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
        self.with_handler(|access| access.into_iter().for_each(&mut handler), body)
    }

    fn with_handler<T>(
        &self,
        mut handler: impl FnMut(Option<Access>),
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
        self.at_nth(|access| access.is_some(), point, handler, body)
    }

    /// As [`at_point`](Self::at_point), with a point on each side of every store to a running
    /// total too. Those belong to the library's internals, so their numbers may change.
    #[doc(hidden)]
    pub fn at_point_or_store<T>(
        &self,
        point: usize,
        handler: impl FnOnce(),
        body: impl FnOnce() -> T,
    ) -> (T, bool) {
        self.at_nth(|_| true, point, handler, body)
    }

    fn at_nth<T>(
        &self,
        is_point: fn(Option<Access>) -> bool,
        point: usize,
        handler: impl FnOnce(),
        body: impl FnOnce() -> T,
    ) -> (T, bool) {
        let mut handler = Some(handler);
        let mut points = 0..;
        let once = |access| {
            if is_point(access)
                && let Some(handler) = handler.take_if(|_| points.next() == Some(point))
            {
                handler();
            }
        };
        let result = self.with_handler(once, body);
        (result, handler.is_none())
    }

    fn call(&self, access: Option<Access>) {
        let taken = Restore(&self.handler, self.handler.take());
        if let Some(mut handler) = taken.1 {
            // SAFETY: the `with_handler` that owns the handler is still running on this
            // thread, and the pointer is out of its cell, so this borrow is the only one.
            unsafe { handler.as_mut()(access) }
        }
    }

    fn around<T>(&self, operation: Operation, access: impl FnOnce() -> T) -> T {
        let call = |moment| self.call(Some(Access { moment, operation }));
        call(Moment::Before);
        let result = access();
        call(Moment::After);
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

    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        // SAFETY: the caller's promise, passed on.
        let call = || unsafe { self.inner.sbi(extension, function, arguments) };
        self.around(
            Operation::Sbi {
                extension,
                function,
            },
            call,
        )
    }

    fn between_stores(&self) {
        self.call(None);
        self.inner.between_stores();
    }

    fn cycles_per_tick(&self) -> Option<u32> {
        self.inner.cycles_per_tick()
    }
}
