//! Taking samples, from the timer or from counter overflow.

use core::ffi::{c_int, c_void};

use barepmu::sample::{self, Privilege, RingView, Stack};

use crate::arguments::{checked, settings, understood};
use crate::claim::Cpu;
use crate::error::status;
use crate::hooks::report;
use crate::status::{BAREPMU_BAD_OPTION, BAREPMU_RING_TOO_SMALL};
use crate::storage::{Kind, Slot, stored};

/// Sampler flag: do not vary the periods. They can then fall in step with a loop.
pub const BAREPMU_FIXED_PERIOD: u32 = 1;
/// Sampler flag: record the address of the data too, where the hardware gives it.
pub const BAREPMU_DATA_ADDRESSES: u32 = 2;
/// Sampler flag: never lengthen a period, however close together its samples come.
pub const BAREPMU_NO_THROTTLE: u32 = 4;

pub const BAREPMU_LEVEL_KERNEL: u32 = 0;
pub const BAREPMU_LEVEL_USER: u32 = 1;
pub const BAREPMU_LEVEL_HYPERVISOR: u32 = 2;

/// Where one CPU's samples go, and how they are taken. It must stay where
/// `barepmu_sampler_init` found it.
#[repr(C)]
pub struct Sampler {
    opaque: [u64; 32],
}

impl Kind for Sampler {
    type Value = (sample::Sampler<'static>, RingView<'static>);
    const TAG: [u8; 4] = *b"bpSr";
    const STAYS_PUT: bool = true;
}

/// Choices for `barepmu_sampler_init`. Zero is the default of every field.
#[repr(C)]
#[derive(Default)]
pub struct SamplerOptions {
    /// `BAREPMU_FIXED_PERIOD`, `BAREPMU_DATA_ADDRESSES` and `BAREPMU_NO_THROTTLE`.
    flags: u32,
    /// The kernel's own number for the CPU, below 65536.
    cpu: u32,
    /// Throttles samples that come fewer ticks apart than this, in place of about 10 microseconds.
    throttle_below: u32,
    reserved: [usize; 8],
}

/// The state of the interrupted code. Only `address` is needed: leave the rest zero if unknown.
#[repr(C)]
pub struct Interrupted {
    /// RIP, SRR0 or EPC.
    address: u64,
    /// LR on POWER, and ra on MIPS.
    link: u64,
    /// The kernel's own number for the running task.
    task: u32,
    /// One of `BAREPMU_LEVEL_...`.
    level: u32,
    /// RBP or EBP, on x86.
    frame_pointer: usize,
    /// RSP or ESP on x86, and r1 on POWER.
    stack_pointer: usize,
    /// With `stack_high`, asks for a call stack on x86 and POWER. All between the two must be
    /// readable, and nothing else is read.
    stack_low: usize,
    stack_high: usize,
    reserved: [usize; 4],
}

/// # Safety
///
/// The contract, and the stack's bounds are readable while the result lives.
#[inline(always)]
unsafe fn translate(interrupted: *const Interrupted) -> Result<sample::Interrupted, c_int> {
    // SAFETY: the contract, and the pointer has been checked.
    let given = unsafe { checked(interrupted)?.as_ref() };
    understood(0, &given.reserved)?;
    let state = sample::Interrupted::at(given.address)
        .link(given.link)
        .task(given.task)
        .privilege(match given.level {
            BAREPMU_LEVEL_KERNEL => Privilege::Kernel,
            BAREPMU_LEVEL_USER => Privilege::User,
            BAREPMU_LEVEL_HYPERVISOR => Privilege::Hypervisor,
            _ => return Err(BAREPMU_BAD_OPTION),
        });
    let bounds = given.stack_low..given.stack_high;
    // SAFETY: the caller's promise, passed on.
    Ok(unsafe {
        if bounds.is_empty() {
            state
        } else if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
            state.stack(Stack::frame_pointers(
                given.frame_pointer,
                given.stack_pointer,
                bounds,
            ))
        } else if cfg!(target_arch = "powerpc64") {
            state.stack(Stack::back_chain(given.stack_pointer, bounds))
        } else {
            state
        }
    })
}

/// Prepares a sampler for one CPU, with a ring in the `bytes` bytes at `memory`. They are aligned
/// as a `barepmu_u64` is, and belong to the sampler from now on. `options` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sampler_init(
    sampler: *mut Sampler,
    memory: *mut c_void,
    bytes: usize,
    options: *const SamplerOptions,
) -> c_int {
    const FLAGS: u32 = BAREPMU_FIXED_PERIOD | BAREPMU_DATA_ADDRESSES | BAREPMU_NO_THROTTLE;

    // SAFETY: the contract, and the promise above. The memory is zeroed before it is a ring.
    status(|| unsafe {
        let (slot, options) = (Slot::output(sampler)?, settings(options)?);
        understood(options.flags & !FLAGS, &options.reserved)?;
        let cpu = u16::try_from(options.cpu).map_err(|_| BAREPMU_BAD_OPTION)?;

        // A ring is aligned to 8 bytes, and i686 aligns a `u64` to 4.
        let memory = checked(memory.cast::<u64>())?.cast::<u8>();
        let padding = memory.addr().get() % 8;
        let bytes = bytes.checked_sub(padding).ok_or(BAREPMU_RING_TOO_SMALL)?;
        let memory = memory.add(padding).as_ptr();
        memory.write_bytes(0, bytes);
        let ring = RingView::from_raw_parts(memory, bytes).ok_or(BAREPMU_RING_TOO_SMALL)?;

        let mut sampler = sample::Sampler::new(ring).cpu(cpu);
        if options.flags & BAREPMU_FIXED_PERIOD != 0 {
            sampler = sampler.fixed_period();
        }
        if options.flags & BAREPMU_DATA_ADDRESSES != 0 {
            sampler = sampler.data_addresses();
        }
        if options.flags & BAREPMU_NO_THROTTLE != 0 {
            sampler = sampler.throttle_below(0);
        } else if options.throttle_below != 0 {
            sampler = sampler.throttle_below(options.throttle_below);
        }
        slot.put((sampler, ring));
        Ok(())
    })
}

/// Takes a sample from the timer interrupt or an NMI. It needs no claim, and works on any CPU
/// model. `period` is the time since the last, in any unit: 1 will do for a steady timer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sample_timer(
    sampler: *mut Sampler,
    interrupted: *const Interrupted,
    period: u64,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let (sampler, _) = stored(sampler)?;
        sampler.timer(&translate(interrupted)?, period);
        Ok(())
    })
}

/// Gives a value within an eighth of `period`, for a timer that is set afresh at each interrupt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sampler_jitter(
    sampler: *mut Sampler,
    period: u64,
    next: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let (next, (sampler, _)) = (checked(next)?, stored(sampler)?);
        next.write(sampler.jitter(period));
        Ok(())
    })
}

/// Hook in the place of `barepmu_overflow`, which also takes a sample for each event whose period
/// ended. With a bad `sampler` or `interrupted` it still serves the interrupt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sample(
    cpu: *mut Cpu,
    sampler: *mut Sampler,
    interrupted: *const Interrupted,
    fired: *mut u32,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let hooks = &stored(cpu)?.hooks;
        match (stored(sampler), translate(interrupted)) {
            (Ok((sampler, _)), Ok(state)) => report(hooks.sample(sampler, &state), fired),
            (Err(status), _) | (_, Err(status)) => {
                let _ = hooks.overflow();
                Err(status)
            }
        }
    })
}
