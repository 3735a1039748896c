//! Adding up what the running counters count inside a piece of code.

#![allow(unsafe_code)]

use core::fmt;
use core::marker::PhantomData;
use core::sync::atomic::Ordering::Relaxed;

use super::Counts;
use super::counts::{Clock, Total};
use crate::cpu::{Doubt, PerCpu, Reading};
use crate::error::Error;
use crate::family::Family;
use crate::hal::{Driver, Hardware, MAX_SLOTS, Registers};
use crate::plan::Plan;
use crate::sync::{Accumulator, AtomicU32, Flag, Update};

/// What the running counters count between its entries and exits, summed over all CPUs.
///
/// A region takes no lock and reprograms nothing, so it works inside an allocator, an
/// interrupt handler or a hypervisor's exit handler. Regions nest; the outer one includes the
/// inner. An entry while nothing is being counted is ignored.
///
/// A region counts only under the plan that was running when it was first entered. It misses an
/// entry under another plan, and an entry during which the counters were stopped, reset, rotated or
/// switched to another task; its counts then say that they are partial. Events on counters that
/// cores share are not counted. [`net`](Self::net) takes the region's own reads out of its counts.
///
/// ```no_run
/// use core::alloc::{GlobalAlloc, Layout};
/// use barepmu::{PerCpu, Region};
///
/// static CPU: PerCpu = PerCpu::new();
/// static ALLOCATING: Region = Region::new();
///
/// struct Counted<A>(A);
///
/// unsafe impl<A: GlobalAlloc> GlobalAlloc for Counted<A> {
///     unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
///         let _inside = unsafe { ALLOCATING.enter(&CPU) };
///         unsafe { self.0.alloc(layout) }
///     }
///
///     unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
///         unsafe { self.0.dealloc(block, layout) }
///     }
/// }
/// ```
pub struct Region {
    /// The fingerprint of the plan that it keeps to, or 0 before the first entry.
    plan: AtomicU32,
    entries: Accumulator,
    partial: Flag,
    wrapped: Flag,
    /// It was first entered by a kernel in hypervisor state.
    hypervisor: Flag,
    /// One for each slot. Where there are none, the first is the clock's.
    totals: [Accumulator; MAX_SLOTS],
}

impl Region {
    /// A region that has not been entered.
    pub const fn new() -> Self {
        Self {
            plan: AtomicU32::new(0),
            entries: Accumulator::new(),
            partial: Flag::new(),
            wrapped: Flag::new(),
            hypervisor: Flag::new(),
            totals: [const { Accumulator::new() }; MAX_SLOTS],
        }
    }

    /// Enters the region until the guard is dropped.
    ///
    /// # Safety
    ///
    /// Call it, and drop the guard, on the CPU that owns `cpu`, in privileged mode.
    #[inline(always)]
    pub unsafe fn enter<'a, R: Registers>(&'a self, cpu: &'a PerCpu<R>) -> RegionGuard<'a, R> {
        RegionGuard {
            region: self,
            cpu,
            entry: cpu.read(),
            on_one_cpu: PhantomData,
        }
    }

    /// The number of entries that were counted.
    pub fn entries(&self) -> u64 {
        self.entries.get()
    }

    /// The sums so far, named after the events of `plan`.
    ///
    /// # Errors
    ///
    /// The region was entered under another plan.
    pub fn counts<F: Family>(&self, plan: &Plan<F>) -> Result<Counts, Error> {
        Ok(self.label(plan, self.sums(plan)?))
    }

    /// The sums in use: one for each slot, the clock's alone, or none before the first entry.
    pub(super) fn sums<F: Family>(&self, plan: &Plan<F>) -> Result<&[Accumulator], Error> {
        let used = match self.plan.load(Relaxed) {
            0 => 0,
            Reading::CLOCK_ALONE => 1,
            seen if seen == Reading::fingerprint(&plan.program) => plan.program.slots().len(),
            _ => return Err(Error::DifferentEvents),
        };
        Ok(self.totals.get(..used).unwrap_or_default())
    }

    pub(super) fn has_clock_alone(&self) -> bool {
        self.plan.load(Relaxed) == Reading::CLOCK_ALONE
    }

    /// Counts made of `sums`, which stand for the region's own.
    #[inline(always)]
    pub(super) fn label<F: Family>(&self, plan: &Plan<F>, sums: &[impl Total]) -> Counts {
        let program = &plan.program;
        let (totals, ticks) = match self.has_clock_alone() {
            true => (&[][..], sums.first().map(Total::value)),
            false => (sums, None),
        };
        let mut doubt = Doubt::new(self.partial.get(), 0);
        if self.wrapped.get() {
            doubt = doubt | Doubt::WRAPPED;
        }
        let clock = Clock::standing_in(ticks);
        let mut counts = Counts::new(plan, totals, clock, doubt, self.hypervisor.get(), false);
        for slot in (program.shared.iter()).filter_map(|slot| program.uses.get(slot)) {
            counts.leave_out(slot.event.into());
        }
        counts
    }

    /// Forgets the sums, the entries and the plan. An entry that ends at the same moment on
    /// another CPU may be kept in part.
    pub fn reset(&self) {
        self.totals.iter().for_each(Accumulator::clear);
        self.entries.clear();
        self.partial.set(false);
        self.wrapped.set(false);
        self.plan.store(0, Relaxed);
    }

    #[inline]
    fn add(&self, driver: &impl Driver, entry: &Reading, exit: &Reading) {
        if entry.plan == 0 {
            return;
        }
        if !entry.runs_on_to(exit) || !self.keeps_to(driver, entry.plan) {
            self.partial.set(true);
            return;
        }
        if exit.doubt != Doubt::NONE {
            core::hint::cold_path();
            self.wrapped.set(true);
            // A total that has lost a wrap inside the region has gone down.
            if (entry.totals.iter().zip(&*exit.totals)).any(|(before, after)| after < before) {
                return;
            }
        }
        if entry.plan == Reading::CLOCK_ALONE {
            self.totals[0].add(exit.ticks.wrapping_sub(entry.ticks));
        }
        for ((sum, before), after) in self.totals.iter().zip(&*entry.totals).zip(&*exit.totals) {
            sum.add(after.wrapping_sub(*before));
        }
        self.entries.add(1);
    }

    #[inline]
    fn keeps_to(&self, driver: &impl Driver, plan: u32) -> bool {
        self.plan.load(Relaxed) == plan || {
            self.hypervisor.set(driver.kernel_is_hypervisor());
            (self.plan.replace_if(0, plan, Relaxed)).map_or_else(|first| first == plan, |_| true)
        }
    }
}

impl Default for Region {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Region")
            .field("entries", &self.entries())
            .finish_non_exhaustive()
    }
}

/// Leaves its [`Region`] when dropped.
#[must_use = "the region ends when this is dropped"]
pub struct RegionGuard<'a, R: Registers = Hardware> {
    region: &'a Region,
    cpu: &'a PerCpu<R>,
    entry: Reading,
    on_one_cpu: PhantomData<*const ()>,
}

impl<'a, R: Registers> RegionGuard<'a, R> {
    /// Gives what has been counted so far to `past`, and goes on in `next` with no gap.
    #[doc(hidden)]
    #[inline]
    pub fn hand_over(&mut self, past: &Region, next: &'a Region) {
        let now = self.cpu.read();
        past.add(self.cpu.driver(), &self.entry, &now);
        (self.region, self.entry) = (next, now);
    }
}

impl<R: Registers> Drop for RegionGuard<'_, R> {
    #[inline(always)]
    fn drop(&mut self) {
        self.region
            .add(self.cpu.driver(), &self.entry, &self.cpu.read());
    }
}

impl<R: Registers> fmt::Debug for RegionGuard<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RegionGuard").finish_non_exhaustive()
    }
}
