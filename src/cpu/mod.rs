//! One CPU's counting state, and the hooks that a kernel calls on it.
//!
//! The counters have one [owner](state) at a time: the whole CPU, a task or one plan of a
//! rotation. Each owner keeps its plan and counts in an [`Account`]. A [session](session) loads
//! an account onto the counters and saves it again, and in between the [tallies](tally) extend
//! the counters to 64 bits.
//!
//! The overflow interrupt can be an NMI, so any of this can be interrupted between any two
//! instructions, and the handler must not wait. One [writer](writer) changes the state at a time,
//! and readers find it whole at every step.

#![allow(unsafe_code)]

mod account;
mod claim;
mod doubt;
mod guest;
mod inspection;
mod late;
mod overflow;
mod reading;
mod rotation;
mod scheduling;
mod session;
mod sleep;
mod state;
mod stopwatch;
mod tally;
mod timesheet;
mod whole;
mod writer;

use core::cell::Cell;
use core::fmt;
use core::ptr::NonNull;

pub(crate) use account::{Account, Totals};
pub(crate) use doubt::Doubt;
pub(crate) use guest::Host;
pub use overflow::Overflow;
pub(crate) use overflow::Periods;
pub(crate) use reading::{Lookup, Reading};
pub(crate) use rotation::Rota;
pub(crate) use timesheet::Timesheet;
pub(crate) use whole::Ticket;

use crate::hal::{Driver, DriverOf, Fault, Hardware, Identity, Port, Registers, SetWord};
use crate::sync::Flag;

/// All of one CPU's counting state. Give each CPU one of its own, and never move it to another CPU.
///
/// [`Pmu::claim`](crate::Pmu::claim) sets it up, and plain counting needs nothing more. Its methods
/// are optional hooks, which do nothing before the claim:
///
/// | Hook | Call it from | For |
/// |---|---|---|
/// | [`overflow`](Self::overflow) | the counter interrupt or NMI | long counts, periods |
/// | [`sample`](Self::sample) | the same, in its place | profiles |
/// | [`tick`](Self::tick) | the timer | long counts without the interrupt, rotation |
/// | [`switch`](Self::switch) | the scheduler | counts and time per task |
/// | [`kernel_entry`](Self::kernel_entry), [`kernel_exit`](Self::kernel_exit) | trap entry and exit | user and system time |
/// | [`suspend`](Self::suspend), [`resume`](Self::resume) | power management | counts that survive sleep |
pub struct PerCpu<R: Registers = Hardware> {
    port: Port<R>,
    driver: DriverOf<R::Family>,
    writer: writer::Writer,
    state: state::StateWord,

    /// What the claim found. It does not change until the release.
    model: Cell<Identity>,
    /// The kernel passes the overflow interrupt on.
    interrupts: Flag,

    /// The owner's account, while there is an owner. Only the writer follows it.
    account: Cell<Option<NonNull<Account<R::Family>>>>,
    /// The accounts that take turns with it, if it is a rotation's.
    rota: Cell<Option<Rota<'static, R::Family>>>,
    /// The account for counting the whole CPU.
    own_account: Account<R::Family>,

    tallies: tally::Tallies,
    /// The loaded counters that will interrupt. It is empty whenever the registers are not ours.
    armed: SetWord,
    /// The loaded counters that ignore writes.
    free_running: SetWord,
    /// The session has lost events, for example because a register access faulted.
    damaged: Flag,
    wraps: doubt::Wraps,
    late: late::LateInterrupts,
    lent: guest::LentCounters,
    stopwatch: stopwatch::Stopwatch,
    refusal: inspection::LastRefusal,
}

// SAFETY: every call that reaches the state is unsafe, or comes from an unsafe call, whose
// caller promises to be on the one CPU that owns it.
unsafe impl<R: Registers + Sync> Sync for PerCpu<R> {}

// SAFETY: what `account` and the stopwatch point to can be shared between CPUs.
unsafe impl<R: Registers + Send> Send for PerCpu<R> {}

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
            driver: DriverOf::<R::Family>::NEW,
            writer: writer::Writer::new(),
            state: state::StateWord::new(),
            model: Cell::new(Identity::ZEROED),
            interrupts: Flag::new(),
            account: Cell::new(None),
            rota: Cell::new(None),
            own_account: Account::new(),
            tallies: tally::Tallies::new(),
            armed: SetWord::new(),
            free_running: SetWord::new(),
            damaged: Flag::new(),
            wraps: doubt::Wraps::new(),
            late: late::LateInterrupts::new(),
            lent: guest::LentCounters::new(),
            stopwatch: stopwatch::Stopwatch::new(),
            refusal: inspection::LastRefusal::new(),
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

    pub(crate) const fn driver(&self) -> &DriverOf<R::Family> {
        &self.driver
    }

    /// The owner's account. For the writer only, which must not keep it past its turn.
    fn account(&self) -> Option<&Account<R::Family>> {
        // SAFETY: it is our own, a static rotation's, or that of a task that `switch` was promised
        // stays alive until it is switched out.
        self.account
            .get()
            .map(|account| unsafe { account.as_ref() })
    }

    /// Remembers a fault that has nobody to be returned to, so that the counts say so.
    fn or_damaged<T>(&self, result: Result<T, Fault>) -> Option<T> {
        result.inspect_err(|_| self.damaged.set(true)).ok()
    }
}

impl<R: Registers> fmt::Debug for PerCpu<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PerCpu").finish_non_exhaustive()
    }
}
