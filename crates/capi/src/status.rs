//! The numbers that calls return.

use core::ffi::{CStr, c_char, c_int};

use barepmu::{Error, PlanErrorKind};

pub const BAREPMU_OK: c_int = 0;
pub const BAREPMU_NULL_POINTER: c_int = -1;
pub const BAREPMU_MISALIGNED: c_int = -2;
pub const BAREPMU_UNINITIALISED: c_int = -3;
pub const BAREPMU_BAD_OPTION: c_int = -4;
pub const BAREPMU_UNKNOWN_MODEL: c_int = -5;
pub const BAREPMU_RING_TOO_SMALL: c_int = -6;
pub const BAREPMU_WRITE_FAILED: c_int = -7;
pub const BAREPMU_NOT_OURS: c_int = -8;
pub const BAREPMU_NOT_COUNTED: c_int = -9;
pub const BAREPMU_OTHER: c_int = -10;
pub const BAREPMU_NAME_TOO_LONG: c_int = -11;

pub const BAREPMU_UNSUPPORTED_CPU: c_int = -20;
pub const BAREPMU_DEAD_COUNTERS: c_int = -21;
pub const BAREPMU_COUNTER_BUSY: c_int = -22;
pub const BAREPMU_FAULT: c_int = -23;
pub const BAREPMU_CANNOT_COUNT: c_int = -24;
pub const BAREPMU_WRONG_MODEL: c_int = -25;
pub const BAREPMU_WRONG_ROUTE: c_int = -26;
pub const BAREPMU_NO_BRANCH_RECORDS: c_int = -27;

pub const BAREPMU_ALREADY_CLAIMED: c_int = -40;
pub const BAREPMU_NOT_CLAIMED: c_int = -41;
pub const BAREPMU_CPU_COUNTING: c_int = -42;
pub const BAREPMU_TASK_COUNTING: c_int = -43;
pub const BAREPMU_NOT_COUNTING: c_int = -44;
pub const BAREPMU_INTERRUPTED: c_int = -45;
pub const BAREPMU_SUSPENDED: c_int = -46;
pub const BAREPMU_TASK_RUNNING: c_int = -47;
pub const BAREPMU_SHARED_EVENT: c_int = -48;
pub const BAREPMU_NO_SUCH_EVENT: c_int = -49;
pub const BAREPMU_DIFFERENT_EVENTS: c_int = -50;
pub const BAREPMU_ROOM_IN_USE: c_int = -51;
pub const BAREPMU_ROTATION_IN_USE: c_int = -52;
pub const BAREPMU_TOO_MANY_PLANS: c_int = -53;
pub const BAREPMU_SCRATCH_TOO_SMALL: c_int = -54;
pub const BAREPMU_NO_SUCH_METRIC: c_int = -55;

pub const BAREPMU_INVALID_REQUEST: c_int = -70;
pub const BAREPMU_UNKNOWN_EVENT: c_int = -71;
pub const BAREPMU_UNKNOWN_MASK: c_int = -72;
pub const BAREPMU_WRONG_REVISION: c_int = -73;
pub const BAREPMU_BAD_MODIFIER: c_int = -74;
pub const BAREPMU_MASK_COMBINATION: c_int = -75;
pub const BAREPMU_MASK_REQUIRED: c_int = -76;
pub const BAREPMU_TOO_MANY_EVENTS: c_int = -77;
pub const BAREPMU_BAD_PRIVILEGE: c_int = -78;
pub const BAREPMU_CONFLICT: c_int = -79;
pub const BAREPMU_BAD_PERIOD: c_int = -80;

pub const BAREPMU_GUEST_RUNNING: c_int = -60;
pub const BAREPMU_GUEST_NOT_RUNNING: c_int = -61;
pub const BAREPMU_NO_GUEST_MODE: c_int = -62;
pub const BAREPMU_BAD_SNAPSHOT: c_int = -63;
pub const BAREPMU_NEWER_SNAPSHOT: c_int = -64;
pub const BAREPMU_BUFFER_TOO_SMALL: c_int = -65;
pub const BAREPMU_PASSED_THROUGH: c_int = -66;

pub const BAREPMU_INJECT_GENERAL_PROTECTION: c_int = -100;
pub const BAREPMU_INJECT_PRIVILEGED: c_int = -101;
pub const BAREPMU_INJECT_ILLEGAL: c_int = -102;
pub const BAREPMU_INJECT_FACILITY_UNAVAILABLE: c_int = -103;
pub const BAREPMU_INJECT_COPROCESSOR_UNUSABLE: c_int = -104;
pub const BAREPMU_INJECT_SYSTEM_REGISTER_TRAP: c_int = -105;

/// What `status` means, as static text without a newline. It is never null.
#[unsafe(no_mangle)]
pub extern "C" fn barepmu_strerror(status: c_int) -> *const c_char {
    meaning(status).as_ptr()
}

pub(crate) fn meaning(status: c_int) -> &'static CStr {
    match status {
        BAREPMU_OK => c"success",
        BAREPMU_NULL_POINTER => c"a pointer is null",
        BAREPMU_MISALIGNED => c"a pointer is misaligned",
        BAREPMU_UNINITIALISED => c"the storage was not initialised or filled, or has been moved",
        BAREPMU_BAD_OPTION => {
            c"a flag, level, vector or CPU number is out of range, or a reserved field is not zero"
        }
        BAREPMU_UNKNOWN_MODEL => c"no model of this architecture has that id",
        BAREPMU_RING_TOO_SMALL => c"the memory is too small for a ring",
        BAREPMU_WRITE_FAILED => c"the write callback failed",
        BAREPMU_NOT_OURS => c"the interrupt or the guest's access is not for the counters",
        BAREPMU_NOT_COUNTED => c"there is no such count",
        BAREPMU_OTHER => c"the call failed for a reason that has no number",
        BAREPMU_NAME_TOO_LONG => c"the name does not fit the memory",
        BAREPMU_UNSUPPORTED_CPU => c"the CPU is not supported",
        BAREPMU_DEAD_COUNTERS => c"the counters do not count",
        BAREPMU_COUNTER_BUSY => c"firmware, a watchdog or another core uses the counters",
        BAREPMU_FAULT => c"a register access faulted",
        BAREPMU_CANNOT_COUNT => c"this CPU, as it is set up, would count an event wrongly",
        BAREPMU_WRONG_MODEL => c"the plan or the snapshot was made for another CPU model",
        BAREPMU_WRONG_ROUTE => c"the kernel cannot reach the counters by this route",
        BAREPMU_NO_BRANCH_RECORDS => c"the CPU cannot record its last branches as it was asked to",
        BAREPMU_ALREADY_CLAIMED => c"this CPU's counters are claimed already",
        BAREPMU_NOT_CLAIMED => c"this CPU's counters are not claimed",
        BAREPMU_CPU_COUNTING => c"the whole CPU is being counted",
        BAREPMU_TASK_COUNTING => c"a task is being counted",
        BAREPMU_NOT_COUNTING => c"no plan is being counted",
        BAREPMU_INTERRUPTED => c"the call interrupted another on the same counters",
        BAREPMU_SUSPENDED => c"the counters are suspended",
        BAREPMU_TASK_RUNNING => c"the task is on a CPU",
        BAREPMU_SHARED_EVENT => c"an event that cores share cannot follow a task",
        BAREPMU_NO_SUCH_EVENT => c"there is no event at that position, or it has no counter",
        BAREPMU_DIFFERENT_EVENTS => c"counts of different events cannot be added",
        BAREPMU_ROOM_IN_USE => c"the room holds another of the task's plans",
        BAREPMU_ROTATION_IN_USE => c"the rotation is counting",
        BAREPMU_TOO_MANY_PLANS => c"the request takes more plans than a rotation holds",
        BAREPMU_SCRATCH_TOO_SMALL => c"the scratch is too small for the runs",
        BAREPMU_NO_SUCH_METRIC => c"the request has no metric of that name or number",
        BAREPMU_INVALID_REQUEST => c"the request is malformed, too long or not UTF-8",
        BAREPMU_UNKNOWN_EVENT => c"the model has no such event",
        BAREPMU_UNKNOWN_MASK => c"the event has no such unit mask",
        BAREPMU_WRONG_REVISION => c"this revision of the CPU lacks the event or mask",
        BAREPMU_BAD_MODIFIER => c"a modifier is unknown, not allowed or has a bad value",
        BAREPMU_MASK_COMBINATION => c"the unit masks do not combine",
        BAREPMU_MASK_REQUIRED => c"the event needs a unit mask",
        BAREPMU_TOO_MANY_EVENTS => c"there are more events than counters",
        BAREPMU_BAD_PRIVILEGE => c"the hardware cannot filter by those privilege levels",
        BAREPMU_CONFLICT => c"the counters cannot hold the events together",
        BAREPMU_BAD_PERIOD => c"the event cannot have that period",
        BAREPMU_GUEST_RUNNING => c"the guest has been entered",
        BAREPMU_GUEST_NOT_RUNNING => c"the guest has not been entered",
        BAREPMU_NO_GUEST_MODE => c"the counters cannot tell a guest from its host in this way",
        BAREPMU_BAD_SNAPSHOT => c"the bytes are not a whole and sound snapshot",
        BAREPMU_NEWER_SNAPSHOT => c"the snapshot is of a later version",
        BAREPMU_BUFFER_TOO_SMALL => c"the memory is too small for the snapshot",
        BAREPMU_PASSED_THROUGH => c"the guest has the real monitor, and not an emulated one",
        BAREPMU_INJECT_GENERAL_PROTECTION => c"the guest is due a general protection fault",
        BAREPMU_INJECT_PRIVILEGED => c"the guest is due an exception for a privileged instruction",
        BAREPMU_INJECT_ILLEGAL => {
            c"the guest is due an exception for an illegal or undefined instruction"
        }
        BAREPMU_INJECT_FACILITY_UNAVAILABLE => c"the guest is due a facility unavailable interrupt",
        BAREPMU_INJECT_COPROCESSOR_UNUSABLE => c"the guest is due a Coprocessor Unusable exception",
        BAREPMU_INJECT_SYSTEM_REGISTER_TRAP => c"the guest's EL1 is due the same trap",
        _ => c"unknown status",
    }
}

pub(crate) fn status_of(error: &Error) -> c_int {
    match error {
        Error::UnsupportedCpu { .. } => BAREPMU_UNSUPPORTED_CPU,
        Error::DeadCounters { .. } => BAREPMU_DEAD_COUNTERS,
        Error::MonitorBusy | Error::CounterBusy { .. } => BAREPMU_COUNTER_BUSY,
        Error::Fault(_) => BAREPMU_FAULT,
        Error::CannotCount { .. } => BAREPMU_CANNOT_COUNT,
        Error::WrongRoute { .. } => BAREPMU_WRONG_ROUTE,
        Error::NoBranchRecords { .. } => BAREPMU_NO_BRANCH_RECORDS,
        Error::WrongModel => BAREPMU_WRONG_MODEL,
        Error::AlreadyClaimed => BAREPMU_ALREADY_CLAIMED,
        Error::NotClaimed => BAREPMU_NOT_CLAIMED,
        Error::CpuCounting => BAREPMU_CPU_COUNTING,
        Error::TaskCounting => BAREPMU_TASK_COUNTING,
        Error::NotCounting => BAREPMU_NOT_COUNTING,
        Error::Interrupted => BAREPMU_INTERRUPTED,
        Error::Suspended => BAREPMU_SUSPENDED,
        Error::TaskRunning => BAREPMU_TASK_RUNNING,
        Error::SharedEvent { .. } => BAREPMU_SHARED_EVENT,
        Error::NoSuchEvent { .. } => BAREPMU_NO_SUCH_EVENT,
        Error::RoomInUse => BAREPMU_ROOM_IN_USE,
        Error::DifferentEvents => BAREPMU_DIFFERENT_EVENTS,
        Error::RotationInUse => BAREPMU_ROTATION_IN_USE,
        Error::TooManyPlans { .. } => BAREPMU_TOO_MANY_PLANS,
        Error::ScratchTooSmall { .. } => BAREPMU_SCRATCH_TOO_SMALL,
        Error::GuestRunning => BAREPMU_GUEST_RUNNING,
        Error::GuestNotRunning => BAREPMU_GUEST_NOT_RUNNING,
        Error::NoGuestMode => BAREPMU_NO_GUEST_MODE,
        Error::Plan(error) => match error.kind() {
            PlanErrorKind::Invalid => BAREPMU_INVALID_REQUEST,
            PlanErrorKind::UnknownEvent => BAREPMU_UNKNOWN_EVENT,
            PlanErrorKind::UnknownMask => BAREPMU_UNKNOWN_MASK,
            PlanErrorKind::Revision => BAREPMU_WRONG_REVISION,
            PlanErrorKind::Modifier => BAREPMU_BAD_MODIFIER,
            PlanErrorKind::MaskCombination => BAREPMU_MASK_COMBINATION,
            PlanErrorKind::MaskRequired => BAREPMU_MASK_REQUIRED,
            PlanErrorKind::TooMany => BAREPMU_TOO_MANY_EVENTS,
            PlanErrorKind::Privilege => BAREPMU_BAD_PRIVILEGE,
            PlanErrorKind::Conflict => BAREPMU_CONFLICT,
            PlanErrorKind::Period => BAREPMU_BAD_PERIOD,
            _ => BAREPMU_OTHER,
        },
        _ => BAREPMU_OTHER,
    }
}
