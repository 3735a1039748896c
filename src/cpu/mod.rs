//! One CPU's counting state, and the hooks that a kernel calls on it.
//!
//! The overflow interrupt can be an NMI, so any of this can be interrupted between any two
//! instructions, and the handler must not wait. Three rules make that work:
//!
//! - There is one writer at a time, marked by `busy`. A hook that finds the mark leaves its
//!   work for the writer, which does it on the way out.
//! - Readers never write. They find each [tally](tally) whole at every step of a writer that
//!   they interrupted, and read again if a writer interrupted them.
//! - Starting ends with the thaw and stopping begins with the freeze, so both lie outside
//!   `busy`. `running` tells a hook that lands there whether to leave the counters frozen.

#![allow(unsafe_code)]

mod claim;
mod error;
mod guest;
mod options;
mod overflow;
mod rotate;
mod session;
mod snapshot;
mod suspend;
mod switch;
mod tally;
mod tick;
mod whole;

use core::cell::Cell;
use core::fmt;
use core::ptr::NonNull;
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};

pub use error::Error;
pub(crate) use guest::Host;
pub use options::Options;
pub use overflow::Overflow;
pub(crate) use overflow::Periods;
pub(crate) use session::first_span;
pub(crate) use snapshot::Snapshot;
pub(crate) use tally::Lookup;

use crate::count::Task;
use crate::family::Sealed;
use crate::hal::{
    Driver, Hardware, Identity, LoadOptions, MAX_CORE_COUNTERS, Port, Program, Registers, SetWord,
};
use crate::plan::Plan;
use crate::sync::{Flag, SpinLock, TryCell, Word32, Word64, in_order};

pub(crate) type DriverOf<R> = <<R as Registers>::Family as Sealed>::Driver;

/// All of one CPU's counting state. Give each CPU its own, for good.
///
/// [`Pmu::claim`](crate::Pmu::claim) brings it to life, and plain counting needs nothing more.
/// The rest is optional hooks, which do nothing before the claim:
///
/// | Hook | Call it from | For |
/// |---|---|---|
/// | [`overflow`](Self::overflow) | the counter interrupt or NMI | long counts, periods |
/// | [`sample`](Self::sample) | the same, in its place | profiles |
/// | [`tick`](Self::tick) | the timer | long counts without the interrupt, rotation |
/// | [`switch`](Self::switch) | the scheduler | counts per task |
/// | [`suspend`](Self::suspend), [`resume`](Self::resume) | power management | counts that survive sleep |
pub struct PerCpu<R: Registers = Hardware> {
    port: Port<R>,
    driver: DriverOf<R>,
    /// Held while a plan of the whole CPU is loaded. A task's plan is loaded under the task's.
    loading: SpinLock<()>,

    busy: Flag,
    /// An overflow hook found `busy` set.
    deferred: Flag,
    /// Counts the writers, for readers to notice one.
    generation: Word32,
    /// The counters are meant to run, whether or not they are frozen just now.
    running: Flag,

    standing: State<Standing>,
    owner: State<Owner>,
    /// The claimed model. Writers own it, and it does not change while `standing` has a claim.
    model: Cell<Identity>,
    /// The kernel passes the overflow interrupt on.
    interrupts: Flag,

    /// The whole CPU's plan.
    plan: TryCell<Plan<R::Family>>,
    /// The task that is switched in, if it counts.
    task: AtomicPtr<Task<R::Family>>,
    /// The rotation, if it is the owner. Writers own it.
    rotating: Cell<Option<rotate::Rotating<R::Family>>>,
    /// The owner's program.
    program: AtomicPtr<Program>,
    fingerprint: Word32,

    /// Numbers the loaded program's run, so that a stale reader is told apart.
    session: Word32,
    /// Odd while totals are being reset, and so different afterwards.
    resets: Word32,
    counting: SetWord,
    armed: SetWord,
    sole: overflow::Sole,
    free_running: SetWord,
    /// The session has lost events to a register access that faulted.
    damaged: Flag,
    tallies: tally::Tallies,
    /// For each periodic counter, the length of the period now under way.
    spans: CoreWords,
    /// While suspended, the events that each counter had left before its interrupt.
    left: CoreWords,
    late: overflow::LateInterrupts,
    lent: guest::LentCounters,
}

// SAFETY: every call that reaches the state is unsafe, or comes from an unsafe call, whose
// caller promises to be on the one CPU that owns it.
unsafe impl<R: Registers + Sync> Sync for PerCpu<R> {}

impl PerCpu {
    /// The state of a CPU whose counters are not yet claimed.
    pub const fn new() -> Self {
        // SAFETY: no register is touched before a claim, whose caller promises the privilege.
        Self::with_registers(unsafe { Hardware::new() })
    }
}

impl Default for PerCpu {
    fn default() -> Self {
        Self::new()
    }
}

impl<R: Registers> PerCpu<R> {
    /// Like [`new`](PerCpu::new), over a simulator or the kernel's own accessors.
    pub const fn with_registers(registers: R) -> Self {
        Self {
            // SAFETY: only a driver writes, after a claim, and only to the counters' registers.
            port: unsafe { Port::new(registers) },
            driver: DriverOf::<R>::NEW,
            loading: SpinLock::new(()),
            busy: Flag::new(),
            deferred: Flag::new(),
            generation: Word32::new(),
            running: Flag::new(),
            standing: State::new(),
            owner: State::new(),
            model: Cell::new(Identity::ZEROED),
            interrupts: Flag::new(),
            plan: TryCell::new(),
            task: AtomicPtr::new(core::ptr::null_mut()),
            program: AtomicPtr::new(core::ptr::null_mut()),
            rotating: Cell::new(None),
            fingerprint: Word32::new(),
            session: Word32::new(),
            resets: Word32::new(),
            counting: SetWord::new(),
            armed: SetWord::new(),
            sole: overflow::Sole::new(),
            free_running: SetWord::new(),
            damaged: Flag::new(),
            tallies: tally::Tallies::new(),
            spans: CoreWords::new(),
            left: CoreWords::new(),
            late: overflow::LateInterrupts::new(),
            lent: guest::LentCounters::new(),
        }
    }

    /// The registers that were given to [`with_registers`](Self::with_registers).
    ///
    /// It does not compile for [`Hardware`], which safe code must not reach:
    ///
    /// ```compile_fail,E0080
    /// barepmu::PerCpu::new().registers();
    /// ```
    pub const fn registers(&self) -> &R {
        const { assert!(!R::PRIVILEGED, "use `Hardware::new` for the real registers") }
        self.port.registers()
    }

    pub(crate) const fn port(&self) -> &Port<R> {
        &self.port
    }

    pub(crate) const fn driver(&self) -> &DriverOf<R> {
        &self.driver
    }

    /// Runs `write` as the one writer, with interrupts off, unless it has interrupted another.
    #[inline(always)]
    pub(crate) fn exclusive<T>(
        &self,
        write: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.busy.get() {
            return Err(Error::Interrupted);
        }
        self.enter();
        let result = write();
        self.leave();
        result
    }

    #[inline(always)]
    fn enter(&self) {
        self.busy.set(true);
        in_order();
    }

    #[inline(always)]
    fn leave(&self) {
        if self.step_out() {
            // Repeated here, since a loop inside would keep more registers on a hook's stack.
            while self.catch_up() {}
        }
    }

    /// Ends a writer's turn, and says whether a hook left work in the meantime.
    #[inline(always)]
    fn step_out(&self) -> bool {
        in_order();
        self.generation.set(self.generation.get().wrapping_add(1));
        in_order();
        self.busy.set(false);
        in_order();
        self.deferred.get()
    }

    /// The loaded program. For the writer only, which must not keep it past its turn.
    #[inline(always)]
    fn program(&self) -> Option<&Program> {
        // SAFETY: it points into `plan`, a static rotation, or a task that `switch` was promised
        // stays alive. None is replaced while loaded, and only a writer unloads.
        NonNull::new(self.program.load(Relaxed)).map(|program| unsafe { program.as_ref() })
    }

    #[inline(always)]
    fn mode(&self, program: &Program, user_reads: bool) -> LoadOptions {
        LoadOptions {
            interrupts: self.needs_interrupts(program),
            user_reads,
        }
    }

    #[inline(always)]
    fn needs_interrupts(&self, program: &Program) -> bool {
        self.interrupts.get() || !program.periodic.is_empty()
    }
}

impl<R: Registers> fmt::Debug for PerCpu<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PerCpu").finish_non_exhaustive()
    }
}

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline(always)]
fn rarely() {}

/// What the library may do with the CPU's registers.
#[derive(Clone, Copy)]
enum Standing {
    Unclaimed,
    /// Read the clock, and nothing else.
    TicksOnly,
    Claimed,
    /// Claimed, but powered down or lent to a guest.
    Suspended,
}

/// Whose program is loaded.
#[derive(Clone, Copy)]
enum Owner {
    Nobody,
    Cpu,
    Task,
    Rotation,
}

/// One of an enum's variants, at first the first, in a form that handlers may read.
struct State<T>(Word32, core::marker::PhantomData<T>);

macro_rules! state {
    ($($enum:ty),*) => {$(
        impl State<$enum> {
            #[inline(always)]
            fn is(&self, state: $enum) -> bool {
                self.0.get() == state as u32
            }

            #[inline(always)]
            fn set(&self, state: $enum) {
                in_order();
                self.0.set(state as u32);
                in_order();
            }
        }
    )*};
}

state!(Standing, Owner);

impl<T> State<T> {
    const fn new() -> Self {
        Self(Word32::new(), core::marker::PhantomData)
    }
}

/// A number for each core counter. Other counters have none, and read as 0.
pub(crate) struct CoreWords([Word64; MAX_CORE_COUNTERS]);

impl CoreWords {
    pub(crate) const fn new() -> Self {
        Self([const { Word64::new() }; MAX_CORE_COUNTERS])
    }

    #[inline(always)]
    pub(crate) fn get(&self, counter: usize) -> u64 {
        self.0.get(counter).map_or(0, Word64::get)
    }

    #[inline(always)]
    pub(crate) fn set(&self, counter: usize, value: u64) {
        if let Some(word) = self.0.get(counter) {
            word.set(value);
        }
    }
}
