//! The counts of a plan's events, laid out so that making them costs little.

mod count;
mod iter;
mod print;
mod sum;
mod table;

use core::mem::MaybeUninit;
use core::ops::Deref;

pub(crate) use count::scale;
pub use count::{Count, Quality};
pub use iter::CountsIter;
pub(crate) use sum::{Sum, Total, wrapped_events};
pub(crate) use table::{Decimal, Grouped, NUMBER_WIDTH, PARTLY, WRAPPED, table};

use super::metrics::{Cursor, Metric, Source};

use crate::cpu::{Account, Doubt, PerCpu};
use crate::error::Error;
use crate::family::Family;
use crate::hal::{CounterSet, Driver, DriverOf, Few, MAX_EVENTS, Registers, in_place};
use crate::plan::Plan;
use crate::plan::label::{self, Packed};
use crate::plan::lexicon::{Lexicon, Texts};
use crate::plan::metrics::{Asked, Grade, Reading, Readings};
use crate::plan::remarks::Remarks;
use crate::sync::Borrowed;

/// A 64-bit count for each event of a plan, in the order of the request.
///
/// It prints as a table like `perf stat`'s, with any [metrics](Self::metrics) under it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Counts {
    // Counts come in a `Result`, whose error and tag share memory with them. The entries lie beyond
    // the error and no field has a value to spare for the tag, so that the compiler can write them
    // where the caller wants them. Moving them there would cost more than reading the counters.
    room_for_error: RoomForError,
    /// The plan's [`Texts`].
    names: Option<&'static str>,
    lexicon: Option<&'static Lexicon>,
    asked: Asked,
    /// The number of events. The entries after theirs hold titles.
    events: u8,
    flags: u8,
    remarks: Remarks,
    /// The positions of the events whose counter may have wrapped unseen.
    wrapped: CounterSet,
    ticks: u64,
    /// The step that the kernel seems to have missed, if a period ended and no hook came.
    routing: Option<&'static &'static str>,
    entries: Entries,
}

#[cfg(not(target_arch = "aarch64"))]
type RoomForError = Few<u64, { size_of::<Error>() / 8 - 6 }>;
/// In halves, since the compiler copies even unused room, and here calls `memcpy` for over 32 bytes.
#[cfg(target_arch = "aarch64")]
type RoomForError = [Few<u64, { size_of::<Error>() / 16 - 3 }>; 2];

type Entries = Few<Entry, MAX_EVENTS>;

/// `Counts::ticks` holds the clock's count.
const TICKS: u8 = 1;
/// Some events went uncounted.
const PARTIAL: u8 = 2;
/// `Counts::ticks` is the time from the start to the end.
const ELAPSED: u8 = 4;

/// What the clock has to add to the slots' totals.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    ticks: u64,
    flags: u8,
}

impl Clock {
    /// A sum of stretches of time, which is there only if it stood in for the counters.
    #[inline(always)]
    pub fn standing_in(ticks: Option<u64>) -> Self {
        Self {
            ticks: ticks.unwrap_or(0),
            flags: u8::from(ticks.is_some()) * TICKS,
        }
    }

    /// The time for which `cpu` has counted.
    #[inline(always)]
    pub fn elapsed_on<R: Registers>(
        cpu: &PerCpu<R>,
        plan: &Plan<R::Family>,
        ticks: Option<u64>,
    ) -> Self {
        let flags = ELAPSED | (u8::from(!cpu.counts(plan)) * TICKS);
        Self {
            ticks: ticks.unwrap_or(0),
            flags: if ticks.is_some() { flags } else { 0 },
        }
    }
}

/// Whether the plan of `account` has a period that ended, by `totals`, with no hook to serve it.
#[inline(always)]
pub(crate) fn lacks_hook<F: Family>(
    account: &Account<F>,
    plan: &Plan<F>,
    totals: &[impl Total],
) -> bool {
    !plan.program.periodic.is_empty() && {
        core::hint::cold_path();
        account.awaits_hook(&plan.program, |slot| totals.get(slot).map(Total::value))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    sum: Sum,
    label: Packed,
    /// The event had a counter.
    counted: bool,
}

/// Where unaligned loads are slow, as on RISC-V, a copy of over eight bytes is a call of `memcpy`.
#[inline(always)]
fn copied(label: &Packed) -> Packed {
    let mut copy = Packed::default();
    copy[..8].copy_from_slice(&label[..8]);
    copy[8..].copy_from_slice(&label[8..]);
    copy
}

/// It is one call that ends the plan's borrow, since the compiler writes in place only what the
/// last call has made.
#[inline(never)]
fn sum_up<F: Family, T: Total>(
    place: &mut MaybeUninit<Entries>,
    plan: impl Deref<Target = Plan<F>>,
    totals: &[T],
) {
    let entries = place.write(Few::new());
    entries.refill(plan.labels.used(), |_, label| Entry {
        sum: Sum::ZERO,
        label: copied(label),
        counted: false,
    });
    let entries = &mut **entries;
    for (total, slot) in totals.iter().zip(T::uses(&plan.program)) {
        if let Some(entry) = entries.get_mut(usize::from(slot.event)) {
            entry.sum.add(slot.weight, total.value());
            entry.counted = true;
        }
    }
}

impl Counts {
    /// Sums the `totals` of the plan's slots into their events. With no totals, none was counted.
    /// The kernel that counted may have been the `hypervisor`.
    #[inline(always)]
    pub(crate) fn new<F: Family, T: Total>(
        plan: impl Deref<Target = Plan<F>>,
        totals: &[T],
        clock: Clock,
        doubt: Doubt,
        hypervisor: bool,
        lacks_hook: bool,
    ) -> Self {
        Self {
            #[cfg(not(target_arch = "aarch64"))]
            room_for_error: Few::new(),
            #[cfg(target_arch = "aarch64")]
            room_for_error: [Few::new(), Few::new()],
            names: Some(plan.labels.texts.names),
            lexicon: plan.labels.texts.lexicon,
            asked: plan.labels.texts.asked,
            events: plan.labels.len,
            flags: clock.flags | (u8::from(doubt.is_partial()) * PARTIAL),
            wrapped: wrapped_events(T::uses(&plan.program), doubt),
            remarks: Remarks::new(&plan.model, hypervisor),
            ticks: clock.ticks,
            routing: lacks_hook.then_some(&DriverOf::<F>::ROUTING),
            // SAFETY: `sum_up` begins by writing all of it.
            #[allow(unsafe_code)]
            entries: unsafe { in_place(|place| sum_up(place, plan, totals)) },
        }
    }

    /// What `cpu` has saved for its `plan`, which has been stopped.
    #[inline(always)]
    pub(crate) fn of_stopped<R: Registers>(
        cpu: &PerCpu<R>,
        plan: Borrowed<'_, Plan<R::Family>>,
    ) -> Self {
        let (totals, ticks, doubt) = cpu.own_account().totals.at_rest();
        let lacks_hook = lacks_hook(cpu.own_account(), &plan, totals);
        let clock = Clock::elapsed_on(cpu, &plan, ticks);
        Self::new(
            plan,
            totals,
            clock,
            doubt,
            cpu.driver().kernel_is_hypervisor(),
            lacks_hook,
        )
    }

    /// Says that the event at this position was not counted after all.
    pub(crate) fn leave_out(&mut self, event: usize) {
        if let Some(entry) = self.entries.get_mut(event) {
            entry.counted = false;
        }
    }

    pub(super) fn remarks(&self) -> Remarks {
        self.remarks
    }

    fn counted(&self) -> impl Iterator<Item = bool> {
        self.entries.iter().map(|entry| entry.counted)
    }

    fn has_labels_of(&self, other: &Self) -> bool {
        let label = |count: Count| count.label;
        self.iter().map(label).eq(other.iter().map(label))
            && self.texts().has_formulas_of(&other.texts())
    }

    /// The number of events.
    pub fn len(&self) -> usize {
        self.events.into()
    }

    /// Whether there are no events.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The count of the event at this position of the request.
    pub fn get(&self, event: usize) -> Option<Count> {
        let entry = self.entries.get(event).filter(|_| event < self.len())?;
        let title = |place| self.entries.get(place).map(|it: &Entry| &it.label);
        let (partial, wrapped) = (self.flags & PARTIAL != 0, self.wrapped.contains(event));
        Some(Count {
            wrapped: wrapped && !partial,
            label: label::unpack(&self.texts(), &entry.label, title)?,
            raw: self.value(event).unwrap_or(0),
            quality: match entry.counted {
                true => Quality::of(partial || wrapped),
                false => Quality::NotCounted,
            },
        })
    }

    /// The count of the event at this position as a plain number, or `None` if there is no such
    /// event or it was not counted.
    #[inline]
    pub fn value(&self, event: usize) -> Option<u64> {
        let entry = self.entries.get(event)?;
        entry.counted.then(|| entry.sum.value())
    }

    /// The count of the first event called `name`, in any of its spellings.
    pub fn find(&self, name: &str) -> Option<Count> {
        self.get(label::find(name, |event| Some(self.get(event)?.label))?)
    }

    /// Every event's count, in the order of the request.
    pub fn iter(&self) -> impl Iterator<Item = Count> + Clone + '_ {
        self.into_iter()
    }

    /// The metrics that the request has named.
    pub fn metrics(&self) -> impl Iterator<Item = Metric> + Clone + '_ {
        let mut cursor = Cursor::default();
        core::iter::from_fn(move || cursor.next(self, self))
    }

    /// The first of the [metrics](Self::metrics) that `name` spells; see [`Metric::is`].
    pub fn metric(&self, name: &str) -> Option<Metric> {
        self.metrics().find(|metric| metric.is(name))
    }

    /// The clock's ticks, if it [stood in](crate::Pmu::ticks) for the counters.
    pub fn ticks(&self) -> Option<u64> {
        (self.flags & TICKS != 0).then_some(self.ticks)
    }

    /// The clock's ticks from the start of a count of the whole CPU, less any time
    /// [asleep](PerCpu::suspend). A task's elapsed time is in its [`Times`](crate::Times), and the
    /// counts of a region or a [sum](Self::add) have none.
    pub fn elapsed(&self) -> Option<u64> {
        (self.flags & ELAPSED != 0).then_some(self.ticks)
    }

    /// Whether a [period](Plan::with_period) has ended and no overflow hook has ever come, so that
    /// a profile is empty. The printed table then names the step that routes the interrupt.
    pub fn lacks_hook(&self) -> bool {
        self.routing.is_some()
    }

    /// Adds counts of the same events, such as another CPU's. If only one side has counted them,
    /// the sum is partial. It fails with [`Error::DifferentEvents`] if the events are not the same.
    pub fn add(&mut self, other: &Self) -> Result<(), Error> {
        // One that has not run at all has the same events, and adds nothing to them.
        let has_run = |it: &Self| it.counted().any(|counted| counted) || it.ticks().is_some();
        let counted_alike = self.counted().eq(other.counted());
        if !self.has_labels_of(other) || has_run(self) && has_run(other) && !counted_alike {
            return Err(Error::DifferentEvents);
        }
        for (entry, more) in self.entries.iter_mut().zip(&*other.entries) {
            entry.sum.0 = entry.sum.0.wrapping_add(more.sum.0);
            entry.counted |= more.counted;
        }
        self.wrapped = self.wrapped | other.wrapped;
        self.remarks.add(other.remarks);
        self.routing = self.routing.or(other.routing);
        self.ticks = self.ticks.saturating_add(other.ticks);
        self.flags = self.flags & other.flags & TICKS | (self.flags | other.flags) & PARTIAL;
        if !counted_alike {
            self.flags |= PARTIAL;
        }
        Ok(())
    }
}

impl Readings for Counts {
    fn reading(&self, event: usize) -> Option<Reading> {
        let entry = self.entries.get(event).filter(|_| event < self.len())?;
        let grade = match entry.counted {
            false => Grade::MISSING,
            _ if self.flags & PARTIAL != 0 || self.wrapped.contains(event) => Grade::LOWER_BOUND,
            _ => Grade::EXACT,
        };
        Some(Reading::new(&entry.label, entry.sum.value(), grade, 0))
    }
}

impl Source for Counts {
    #[inline(always)]
    fn texts(&self) -> Texts {
        Texts {
            names: self.names.unwrap_or_default(),
            lexicon: self.lexicon,
            asked: self.asked,
        }
    }

    fn placed(&self, event: usize) -> Option<(Count, Packed, u8)> {
        Some((self.get(event)?, self.entries.get(event)?.label, 0))
    }
}

impl PartialEq for Counts {
    fn eq(&self, other: &Self) -> bool {
        self.ticks() == other.ticks() && self.iter().eq(other)
    }
}

impl Eq for Counts {}
