//! Keeps the library's values in the caller's opaque storage, behind a tag that says so.

use core::cell::UnsafeCell;
use core::ffi::c_int;
use core::mem::MaybeUninit;
use core::ptr;
use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicUsize, compiler_fence};

use crate::arguments::checked;
use crate::status::BAREPMU_UNINITIALISED;

/// A type of storage, and what it holds.
pub(crate) trait Kind: Sized {
    type Value;
    /// The last byte is no multiple of 4, so that no address turns the tag into zero.
    const TAG: [u8; 4];
    /// The tag depends on the address, so that a copy counts as uninitialised.
    const STAYS_PUT: bool = false;
}

#[repr(C)]
pub(crate) struct Slot<K: Kind> {
    tag: AtomicUsize,
    value: UnsafeCell<MaybeUninit<K::Value>>,
}

impl<K: Kind> Slot<K> {
    pub(crate) const fn new() -> Self {
        Self {
            tag: AtomicUsize::new(0),
            value: UnsafeCell::new(MaybeUninit::uninit()),
        }
    }

    /// The slot in `storage`, whatever it holds.
    ///
    /// # Safety
    ///
    /// The contract, for all of `'a`.
    #[inline(always)]
    pub(crate) unsafe fn at<'a>(storage: *const K) -> Result<&'a Self, c_int> {
        const {
            assert!(
                size_of::<Self>() <= size_of::<K>(),
                "it has outgrown its storage"
            );
            assert!(align_of::<Self>() <= align_of::<K>());
        }
        // SAFETY: the slot fits, and any bytes make one.
        Ok(unsafe { checked(storage)?.cast().as_ref() })
    }

    /// The slot in `storage`, emptied so that a call which fails leaves no stale result.
    ///
    /// # Safety
    ///
    /// As for [`at`](Self::at).
    #[inline(always)]
    pub(crate) unsafe fn output<'a>(storage: *mut K) -> Result<&'a Self, c_int> {
        // SAFETY: the caller's promise, passed on.
        unsafe { Self::at(storage) }.inspect(|slot| slot.clear())
    }

    #[inline(always)]
    fn tag(&self) -> usize {
        let place = if K::STAYS_PUT {
            ptr::from_ref(self).addr()
        } else {
            0
        };
        u32::from_be_bytes(K::TAG) as usize ^ place
    }

    #[inline(always)]
    pub(crate) fn get(&self) -> Result<&K::Value, c_int> {
        if self.tag.load(Relaxed) != self.tag() {
            return Err(BAREPMU_UNINITIALISED);
        }
        // SAFETY: the tag is set only after the value.
        Ok(unsafe { (*self.value.get()).assume_init_ref() })
    }

    #[inline(always)]
    pub(crate) fn clear(&self) {
        self.tag.store(0, Relaxed);
    }

    /// Has `write` make the value in place. A handler that interrupts finds the slot empty.
    ///
    /// # Safety
    ///
    /// No reference to the old value is alive, and `write` initialises its argument or fails.
    #[inline(always)]
    pub(crate) unsafe fn try_fill<E>(
        &self,
        write: impl FnOnce(&mut MaybeUninit<K::Value>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.clear();
        compiler_fence(SeqCst);
        // SAFETY: the caller's promise, and `get` gives no new reference while the tag is clear.
        write(unsafe { &mut *self.value.get() })?;
        self.publish();
        Ok(())
    }

    /// # Safety
    ///
    /// No reference to the old value is alive.
    #[inline(always)]
    pub(crate) unsafe fn put(&self, value: K::Value) {
        self.clear();
        compiler_fence(SeqCst);
        // SAFETY: as in `try_fill`.
        unsafe { self.value.get().cast::<K::Value>().write(value) };
        self.publish();
    }

    /// Drops the value where it is, and empties the slot.
    ///
    /// # Safety
    ///
    /// No reference to the value is alive.
    #[inline(always)]
    pub(crate) unsafe fn drop_value(&self) -> Result<(), c_int> {
        self.get()?;
        self.clear();
        // SAFETY: the tag said that there is a value, and no longer does.
        unsafe { (*self.value.get()).assume_init_drop() };
        Ok(())
    }

    #[inline(always)]
    fn publish(&self) {
        compiler_fence(SeqCst);
        self.tag.store(self.tag(), Relaxed);
    }
}

/// The value in `storage`.
///
/// # Safety
///
/// The contract, for all of `'a`.
#[inline(always)]
pub(crate) unsafe fn stored<'a, K: Kind + 'a>(storage: *const K) -> Result<&'a K::Value, c_int> {
    // SAFETY: the caller's promise, passed on.
    unsafe { Slot::at(storage) }?.get()
}

/// The same, to be changed.
///
/// # Safety
///
/// The contract, for all of `'a`: no other call is using the storage.
#[inline(always)]
pub(crate) unsafe fn stored_mut<'a, K: Kind + 'a>(
    storage: *mut K,
) -> Result<&'a mut K::Value, c_int> {
    // SAFETY: the caller's promise, and `get` has found a value.
    unsafe {
        let slot = Slot::at(storage)?;
        slot.get()?;
        Ok((*slot.value.get()).assume_init_mut())
    }
}
