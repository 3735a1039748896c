//! Why the counters could not be claimed or run.

use core::fmt;

use crate::hal::{DriverError, Fault};
use crate::plan::PlanError;

/// Why the counters could not be claimed or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The library has no driver for this CPU.
    #[non_exhaustive]
    UnsupportedCpu {
        /// The value of its id register: the PVR, the CPUID signature or the PRId. It is 0 where
        /// the error is not about one particular CPU.
        id: u32,
        /// What kind of CPU it is, as far as that is known.
        reason: &'static str,
    },
    /// The probe found that the counters are missing or do not count.
    #[non_exhaustive]
    DeadCounters {
        /// The likely cause, and what to do about it.
        advice: &'static str,
    },
    /// Firmware or a watchdog has armed a POWER monitor, whose counters cannot be shared.
    MonitorBusy,
    /// A register access faulted.
    Fault(Fault),
    /// A request could not be planned.
    Plan(PlanError),

    /// Firmware, a watchdog or another core uses a counter that the plan needs.
    #[non_exhaustive]
    CounterBusy {
        /// The position of the event that was planned on it.
        event: u8,
    },
    /// The plan fits the model, but this CPU as it is set up would count an event wrongly.
    #[non_exhaustive]
    CannotCount {
        /// The event's position in the request.
        event: u8,
        /// Why, and what to do about it.
        reason: &'static str,
    },
    /// The interrupt vector belongs to one of the CPU's exceptions.
    #[non_exhaustive]
    ReservedVector {
        /// The vector that was asked for.
        vector: u8,
    },
    /// The plan was made for another model, revision or set of features.
    WrongModel,

    /// This CPU's counters are claimed already.
    AlreadyClaimed,
    /// The counters have been released.
    NotClaimed,
    /// The whole CPU is being counted, which excludes another plan and any task.
    CpuCounting,
    /// A task is being counted, which excludes counting the whole CPU.
    TaskCounting,
    /// No plan has been started, or given to the task.
    NotCounting,
    /// The call interrupted another that uses the same state. Nothing has changed.
    Interrupted,
    /// The counters are suspended.
    Suspended,
    /// The task is on a CPU, and must be switched out first.
    TaskRunning,
    /// The event is counted for several cores at once, so it cannot follow a task.
    #[non_exhaustive]
    SharedEvent {
        /// The event's position in the request.
        event: u8,
    },
    /// The plan has no counter for the event at this position.
    #[non_exhaustive]
    NoSuchEvent {
        /// The position that was asked for.
        event: usize,
    },
    /// Counts of different events cannot be added.
    DifferentEvents,
    /// The rotation is counting, here or on another CPU.
    RotationInUse,
    /// The request splits into more plans than the rotation holds.
    #[non_exhaustive]
    TooManyPlans {
        /// The number of plans that the request splits into.
        needed: usize,
        /// The number of plans that the rotation can hold.
        room: usize,
    },
    /// A benchmark's scratch space cannot hold its runs.
    #[non_exhaustive]
    ScratchTooSmall {
        /// The number of words that the runs need.
        needed: usize,
        /// The number of words in the scratch space.
        room: usize,
    },

    /// The guest has been entered, and must exit first.
    GuestRunning,
    /// The guest has not been entered.
    GuestNotRunning,
    /// The host cannot run a guest at the guest's own privilege levels. From `enter_with_vmx`, it says
    /// that VMX cannot switch this host's counters, so that `enter` must.
    NoGuestMode,
    /// Some of this model's counters cannot be written, and would show a guest the host's counts.
    CannotPassThrough,

    /// A RISC-V kernel cannot reach the counters by the route that it has, or was given by default.
    #[non_exhaustive]
    WrongRoute {
        /// What the probe found, and the route to take.
        advice: &'static str,
    },
    /// The [`TaskPlan`](crate::TaskPlan) holds another of the task's plans.
    RoomInUse,
    /// The CPU cannot record its last branches as it was asked to.
    #[non_exhaustive]
    NoBranchRecords {
        /// What the CPU lacks.
        reason: &'static str,
    },
}

impl From<Fault> for Error {
    #[inline]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<PlanError> for Error {
    #[inline]
    fn from(error: PlanError) -> Self {
        Self::Plan(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnsupportedCpu { id, reason } => {
                write!(f, "unsupported CPU {id:#x}: {reason}")
            }
            Self::DeadCounters { advice } => write!(f, "the counters do not count: {advice}"),
            Self::MonitorBusy => f.write_str(
                "firmware or a watchdog uses the counters; if they were only left on, claim with \
                 `Options::take_over`, or set MMCR0[FC] first",
            ),
            Self::Fault(fault) => fault.fmt(f),
            Self::Plan(error) => error.fmt(f),

            Self::CounterBusy { event } => write!(
                f,
                "firmware, a watchdog, another core or a hypervisor's host uses the counter planned \
                 for event {event}; if it was only left on, claim with `Options::take_over`"
            ),
            Self::CannotCount { event, reason } => {
                write!(f, "event {event} cannot be counted: {reason}")
            }
            Self::ReservedVector { vector } => {
                write!(
                    f,
                    "vector {vector} is reserved for exceptions: use 32 or above"
                )
            }
            Self::WrongModel => f.write_str("the plan was made for another CPU model"),

            Self::AlreadyClaimed => f.write_str("this CPU's counters are claimed already"),
            Self::NotClaimed => f.write_str("this CPU's counters are not claimed"),
            Self::CpuCounting => f.write_str("the whole CPU is being counted; stop that first"),
            Self::TaskCounting => f.write_str("a task is being counted; switch it out first"),
            Self::NotCounting => f.write_str("no plan is being counted"),
            Self::Interrupted => f.write_str("the call interrupted another on the same counters"),
            Self::Suspended => f.write_str("the counters are suspended; resume them first"),
            Self::TaskRunning => f.write_str("the task is on a CPU; switch it out first"),
            Self::SharedEvent { event } => write!(
                f,
                "event {event} does not belong to one core's own counters, so it cannot follow a task"
            ),
            Self::NoSuchEvent { event } => write!(f, "the plan has no counter for event {event}"),
            Self::DifferentEvents => f.write_str("counts of different events cannot be added"),
            Self::RotationInUse => f.write_str("the rotation is counting; stop it first"),
            Self::TooManyPlans { needed, room } => {
                write!(
                    f,
                    "the request takes {needed} plans, but the rotation holds {room}"
                )
            }
            Self::ScratchTooSmall { needed, room } => {
                write!(
                    f,
                    "the runs take {needed} words of scratch space, but there are {room}"
                )
            }

            Self::GuestRunning => f.write_str("the guest is running; call `exit` first"),
            Self::GuestNotRunning => f.write_str("the guest has not been entered"),
            Self::NoGuestMode => f.write_str(
                "this CPU has no guest mode, or it is another hypervisor's; use `enter_in_user_mode`, \
                 or `enter` in place of `enter_with_vmx`",
            ),
            Self::CannotPassThrough => f.write_str(
                "PMC5 and PMC6 of this model ignore writes, so a guest would see the host's counts",
            ),

            Self::RoomInUse => f.write_str("that room holds another plan; give each kind of core its own"),
            Self::NoBranchRecords { reason } => write!(f, "no last branch records: {reason}"),
            Self::WrongRoute { advice } => write!(f, "wrong route to the counters: {advice}"),
        }
    }
}

impl core::error::Error for Error {}

impl Error {
    /// The conversion from a driver's error, in a form that a `const fn` can call.
    #[inline]
    pub(crate) const fn of_driver(error: DriverError) -> Self {
        match error {
            DriverError::UnsupportedCpu { id, reason } => Self::UnsupportedCpu { id, reason },
            DriverError::DeadCounters { advice } => Self::DeadCounters { advice },
            DriverError::WrongRoute { advice } => Self::WrongRoute { advice },
            DriverError::MonitorBusy => Self::MonitorBusy,
            DriverError::Fault(fault) => Self::Fault(fault),
            DriverError::CounterBusy { event } => Self::CounterBusy { event },
            DriverError::CannotCount { event, reason } => Self::CannotCount { event, reason },
            DriverError::WrongModel => Self::WrongModel,
        }
    }
}

impl From<DriverError> for Error {
    #[inline]
    fn from(error: DriverError) -> Self {
        Self::of_driver(error)
    }
}
