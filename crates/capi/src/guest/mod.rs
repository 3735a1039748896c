//! A virtual CPU's counters: making them, entering and leaving, and the interrupt.

mod access;
mod machines;
mod policy;
mod snapshot;

use core::ffi::{c_char, c_int};

use barepmu::Model;
use barepmu::guest::{Obstacle, VirtualPmu};

use self::access::mode_of;
use self::policy::{Policy, policy_of};
use crate::arguments::{checked, optional, understood};
use crate::claim::{Cpu, model_named, pmu};
use crate::error::{brief, status};
use crate::status::BAREPMU_OTHER;
use crate::storage::{Kind, Slot, stored, stored_mut};

/// Guest flag: on POWER, hand the real monitor to the guest while it runs. Its accesses then do not
/// trap, its interrupts go straight to it, and no policy applies.
pub const BAREPMU_PASS_THROUGH: u32 = 1;

/// Reason for a stall: the policy's allow or deny list keeps the counter's event out.
pub const BAREPMU_STALL_FILTERED: u32 = 1;
/// Reason for a stall: the counter's event would show the guest what other cores do.
pub const BAREPMU_STALL_SHARED_EVENT: u32 = 2;
/// Reason for a stall: the host is another model, on which the event's code may mean something
/// else.
pub const BAREPMU_STALL_OTHER_MODEL: u32 = 3;
/// Reason for a stall: an erratum forbids the host's CPU to count the event.
pub const BAREPMU_STALL_ERRATUM: u32 = 4;
/// Reason for a stall: the host has no counter to spare that can count the event.
pub const BAREPMU_STALL_NO_COUNTER: u32 = 5;

/// One virtual CPU's counters. Only one call may use it at a time. It may be moved, also to another
/// CPU, while the guest is not entered.
#[repr(C)]
pub struct Guest {
    opaque: [u64; 512],
}

impl Kind for Guest {
    type Value = Monitor;
    const TAG: [u8; 4] = *b"bpGu";
}

#[allow(clippy::large_enum_variant, reason = "it lies in the caller's storage")]
pub(crate) enum Monitor {
    Emulated(VirtualPmu),
    #[cfg(target_arch = "powerpc64")]
    Passed(barepmu::power::PassThrough),
}

/// Evaluates `$body` with either kind of monitor, for the calls that both have.
macro_rules! either {
    ($monitor:expr, $it:ident => $body:expr) => {
        match $monitor {
            $crate::guest::Monitor::Emulated($it) => $body,
            #[cfg(target_arch = "powerpc64")]
            $crate::guest::Monitor::Passed($it) => $body,
        }
    };
}
use either;

/// # Safety
///
/// The contract, for all of `'a`.
#[inline(always)]
unsafe fn emulated<'a>(guest: *mut Guest) -> Result<&'a mut VirtualPmu, c_int> {
    // SAFETY: the caller's promise, passed on.
    match unsafe { stored_mut(guest) }? {
        Monitor::Emulated(pmu) => Ok(pmu),
        #[cfg(target_arch = "powerpc64")]
        Monitor::Passed(_) => Err(crate::status::BAREPMU_PASSED_THROUGH),
    }
}

/// Writes a result.
///
/// # Safety
///
/// The contract.
#[inline(always)]
unsafe fn give<T>(place: *mut T, value: impl FnOnce() -> Result<T, c_int>) -> c_int {
    // SAFETY: the contract. The pointer is checked first, so that a bad one changes nothing.
    status(|| checked(place).and_then(|place| value().map(|it| unsafe { place.write(it) })))
}

/// Prepares `guest` with the counters of a CPU just out of reset. `model` is an id such as "zen3",
/// and `cpu` is then not used. If `model` is null, the guest gets the model that `cpu` has claimed.
/// `flags` is 0 or `BAREPMU_PASS_THROUGH`. `guest` must not be entered, and is uninitialised if the
/// call fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_init(
    guest: *mut Guest,
    cpu: *const Cpu,
    model: *const c_char,
    flags: u32,
) -> c_int {
    // SAFETY: the contract, and each arm writes the monitor.
    status(|| unsafe {
        let slot = Slot::output(guest)?;
        understood(flags & !BAREPMU_PASS_THROUGH, &[])?;
        let model: Model = match optional(model, |id| model_named(id))? {
            Some(model) => model,
            None => pmu(cpu)?.model(),
        };
        slot.try_fill(|place| {
            match flags {
                0 => place.write(Monitor::Emulated(VirtualPmu::new(model))),
                #[cfg(target_arch = "powerpc64")]
                _ => place.write(Monitor::Passed(barepmu::power::PassThrough::new(model))),
                #[cfg(not(target_arch = "powerpc64"))]
                _ => return Err(crate::status::BAREPMU_UNSUPPORTED_CPU),
            };
            Ok(())
        })
    })
}

/// Takes the last `count` programmable counters away from the guest, and resets the rest. Call it
/// before the guest boots, with the number of counters that the host will use. The guest then
/// starts no more counters than it can be lent. `BAREPMU_UNSUPPORTED_CPU` says that the model's
/// kernels need more counters than would be left: two on x86, four on Nehalem and Westmere, and all
/// on POWER, on MIPS, on the C906 and on AMD before Zen 4. An AMD guest learns of the change only if
/// it knows PerfMonV2, as Linux does from 5.19.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_hide_counters(guest: *mut Guest, count: usize) -> c_int {
    // SAFETY: the contract.
    status(|| brief(unsafe { emulated(guest) }?.hide_counters(count)))
}

/// Puts the guest's registers back as at power-on. It must not be entered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_reset(guest: *mut Guest) -> c_int {
    // SAFETY: the contract.
    status(|| brief(either!(unsafe { stored_mut(guest) }?, it => it.reset())))
}

/// Starts the guest's counters. Call it last before the entry, and keep interrupts off until
/// `barepmu_guest_exit`. If `cpu` has no working counters, the guest's stand still. `policy` is
/// optional.
///
/// If it fails, do not call `barepmu_guest_exit`. The guest may still run, uncounted, provided that
/// its accesses to the counters trap. A guest with `BAREPMU_PASS_THROUGH` needs a `cpu` that has
/// claimed its counters, and after a failure must not be given access to them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_enter(
    guest: *mut Guest,
    cpu: *mut Cpu,
    policy: *const Policy,
) -> c_int {
    // SAFETY: the contract, and the promise above.
    status(|| unsafe {
        let (hooks, policy) = (&stored(cpu)?.hooks, policy_of(policy)?);
        brief(match stored_mut(guest)? {
            Monitor::Emulated(it) => it.enter(hooks, policy),
            #[cfg(target_arch = "powerpc64")]
            Monitor::Passed(it) => it.enter(hooks),
        })
    })
}

/// Does what `barepmu_guest_enter` does, for a guest whose kernel also runs in the hardware's user
/// mode, as on MIPS. `mode` is the one that the guest believes it is in, such as
/// `BAREPMU_GUEST_KERNEL`. The guest must exit whenever that changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_enter_in_user_mode(
    guest: *mut Guest,
    cpu: *mut Cpu,
    policy: *const Policy,
    mode: u32,
) -> c_int {
    // SAFETY: as for `barepmu_guest_enter`.
    status(|| unsafe {
        brief(emulated(guest)?.enter_in_user_mode(
            &stored(cpu)?.hooks,
            policy_of(policy)?,
            mode_of(mode)?,
        ))
    })
}

/// Stops the guest's counters, and adds up what they have counted. Call it first after the exit, with
/// the `cpu` that was entered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_exit(guest: *mut Guest, cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract, and the promise above.
    status(|| unsafe {
        let hooks = &stored(cpu)?.hooks;
        brief(either!(stored_mut(guest)?, it => it.exit(hooks)))
    })
}

/// Sets `due` to 1 if the guest's counter interrupt is to be injected now, and otherwise to 0. It
/// reports each overflow only once. Call it before each entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_take_interrupt(guest: *mut Guest, due: *mut u32) -> c_int {
    // SAFETY: the contract.
    unsafe { give(due, || Ok(emulated(guest)?.take_interrupt().into())) }
}

/// Sets `asserted` to 1 while the guest's interrupt line is up, and otherwise to 0. On Arm, POWER
/// and MIPS the line stays up until the guest removes the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_interrupt_asserted(
    guest: *const Guest,
    asserted: *mut u32,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        give(asserted, || {
            Ok(either!(stored(guest)?, it => it.interrupt_asserted()).into())
        })
    }
}

/// Tells why the guest's `counter` stood still during the last entry, by setting `reason` to a
/// number such as `BAREPMU_STALL_FILTERED`. It is 0 if the counter ran, or if the guest had not
/// started it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_guest_stalled(
    guest: *mut Guest,
    counter: usize,
    reason: *mut u32,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        give(reason, || {
            let found = emulated(guest)?.stalled().find(|it| it.0 == counter);
            Ok(match found.map(|it| it.1) {
                None => 0,
                Some(Obstacle::Filtered) => BAREPMU_STALL_FILTERED,
                Some(Obstacle::SharedEvent) => BAREPMU_STALL_SHARED_EVENT,
                Some(Obstacle::OtherModel) => BAREPMU_STALL_OTHER_MODEL,
                Some(Obstacle::Erratum) => BAREPMU_STALL_ERRATUM,
                Some(Obstacle::NoCounter) => BAREPMU_STALL_NO_COUNTER,
                Some(_) => return Err(BAREPMU_OTHER),
            })
        })
    }
}
