//! Counters that several cores share.

use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use core::{fmt, ptr};

use crate::hal::{CounterSet, SetWord};
use crate::sync::SpinLock;

/// Records which of the counters that a group of cores shares are in use.
///
/// Every core of a node gives the same one to [`Options::node`](crate::Options::node), and every
/// core of a last-level cache the same one to [`Options::cache`](crate::Options::cache).
/// Starting a plan then takes its shared counters under the lock, and stopping gives them back.
///
/// One `Shared` for the whole machine is always safe. It only refuses plans that two nodes or
/// two caches could have run at once.
///
/// ```
/// use barepmu::{Options, Shared};
///
/// static NODE: Shared = Shared::new();
/// static CACHES: [Shared; 2] = [const { Shared::new() }; 2];
///
/// let options: Options = Options::new().node(&NODE).cache(&CACHES[1]);
/// ```
pub struct Shared {
    /// Only the writer of a CPU's state takes it, with interrupts off. A hook does nothing while
    /// it has interrupted a writer, so none can wait for its own CPU here.
    lock: SpinLock<()>,
    /// Changes only under the lock.
    taken: SetWord,
}

impl Shared {
    /// A record in which no counter is in use yet.
    pub const fn new() -> Self {
        Self {
            lock: SpinLock::new(()),
            taken: SetWord::new(),
        }
    }

    /// The counters that are in use at this moment.
    pub(crate) fn taken(&self) -> CounterSet {
        self.taken.get()
    }

    fn change<T>(&self, change: impl FnOnce(&mut CounterSet) -> T) -> T {
        self.lock.with_interrupts_off(|()| {
            let mut taken = self.taken.get();
            let result = change(&mut taken);
            self.taken.set(taken);
            result
        })
    }
}

impl Default for Shared {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Shared")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Shared {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Shared");
    }
}

/// One core's link to a [`Shared`], and the counters that it holds there.
pub struct Membership {
    shared: AtomicPtr<Shared>,
    held: SetWord,
}

impl Membership {
    pub const fn new() -> Self {
        Self {
            shared: AtomicPtr::new(ptr::null_mut()),
            held: SetWord::new(),
        }
    }

    pub fn join(&self, shared: Option<&'static Shared>) {
        let shared = shared.map_or(ptr::null(), ptr::from_ref);
        self.shared.store(shared.cast_mut(), Relaxed);
    }

    #[allow(unsafe_code)]
    fn shared(&self) -> Option<&'static Shared> {
        // SAFETY: `join` stores only null or a `&'static Shared`, on the CPU that reads it here.
        unsafe { self.shared.load(Relaxed).as_ref() }
    }

    /// Calls `look` with the counters that cores hold, which cannot change meanwhile.
    pub fn inspect<T>(&self, look: impl FnOnce(CounterSet) -> T) -> T {
        match self.shared() {
            Some(shared) => shared.change(|taken| look(*taken)),
            None => look(CounterSet::EMPTY),
        }
    }

    /// Takes `wanted` unless another core holds any of it. `None` if there is no [`Shared`].
    pub fn take(&self, wanted: CounterSet) -> Option<bool> {
        Some(self.shared()?.change(|taken| {
            let free = (wanted & (*taken - self.held.get())).is_empty();
            if free {
                *taken = *taken | wanted;
                self.held.set(self.held.get() | wanted);
            }
            free
        }))
    }

    /// Gives back all that this core holds. If that is nothing, the lock is not taken.
    #[inline]
    pub fn give_back(&self) {
        let held = self.held.get();
        if let (false, Some(shared)) = (held.is_empty(), self.shared()) {
            shared.change(|taken| *taken = *taken - held);
            self.held.set(CounterSet::EMPTY);
        }
    }
}
