//! Taking samples, from the timer or from counter overflow.

use core::ffi::{c_int, c_void};

use barepmu::sample::{self, RingView};

use crate::arguments::{checked, settings, understood};
use crate::claim::Cpu;
use crate::error::status;
use crate::hooks::report;
use crate::interrupted::{Interrupted, translate};
use crate::status::{BAREPMU_BAD_OPTION, BAREPMU_RING_TOO_SMALL};
use crate::storage::{Kind, Slot, stored};

/// Sampler flag: do not vary the periods. They can then fall in step with a loop.
pub const BAREPMU_FIXED_PERIOD: u32 = 1;
/// Sampler flag: record the address of the data too, where the hardware gives it.
pub const BAREPMU_DATA_ADDRESSES: u32 = 2;
/// Sampler flag: never lengthen a period, however close together its samples come.
pub const BAREPMU_NO_THROTTLE: u32 = 4;
/// Sampler flag: stamp every sample with the time. Without it, only those of
/// `barepmu_sample_timer_elapsed` are stamped.
pub const BAREPMU_TIMESTAMPS: u32 = 16;
/// Sampler flag: record the last branches with each sample of a counter, once
/// `barepmu_start_branches` has started them. Each takes 24 more bytes of the ring.
pub const BAREPMU_BRANCHES: u32 = 32;

/// Gives the ticks of a clock of the kernel's own. It runs in the sampling interrupt.
pub type ClockFn = Option<unsafe extern "C" fn() -> u64>;

/// Where one CPU's samples go, and how they are taken. It must stay where
/// `barepmu_sampler_init` found it.
#[repr(C)]
pub struct Sampler {
    opaque: [u64; 32],
}

impl Kind for Sampler {
    type Value = SamplerState;
    const TAG: [u8; 4] = *b"bpSr";
    const STAYS_PUT: bool = true;
}

pub(crate) struct SamplerState {
    sampler: sample::Sampler<'static>,
    pub(crate) ring: RingView<'static>,
    clock: ClockFn,
    stamps_all: bool,
}

impl SamplerState {
    /// The interrupted state, with the kernel's own time if it has a clock and a stamp is `wanted`.
    ///
    /// # Safety
    ///
    /// As for [`translate`].
    #[inline(always)]
    unsafe fn state(
        &self,
        given: *const Interrupted,
        wanted: bool,
    ) -> Result<sample::Interrupted, c_int> {
        // SAFETY: the caller's promise, and the contract for the clock.
        unsafe {
            let state = translate(given)?;
            Ok(match self.clock.filter(|_| wanted || self.stamps_all) {
                Some(clock) => state.time(clock()),
                None => state,
            })
        }
    }

    fn now(&self) -> u64 {
        // SAFETY: the contract of the call that gave the clock.
        (self.clock).map_or_else(|| self.sampler.now(), |clock| unsafe { clock() })
    }
}

/// Choices for `barepmu_sampler_init`. Zero is the default of every field.
#[repr(C)]
#[derive(Default)]
pub struct SamplerOptions {
    /// The sampler flags, such as `BAREPMU_TIMESTAMPS`.
    flags: u32,
    /// The kernel's own number for the CPU, below 65536.
    cpu: u32,
    /// A period is lengthened if its samples come fewer than this many ticks apart. The default is
    /// about 10 microseconds.
    throttle_below: u32,
    /// Gives the samples' time stamps. The default is the CPU's own clock.
    clock: ClockFn,
    reserved: [usize; 7],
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
    const FLAGS: u32 = BAREPMU_FIXED_PERIOD
        | BAREPMU_DATA_ADDRESSES
        | BAREPMU_NO_THROTTLE
        | BAREPMU_TIMESTAMPS
        | BAREPMU_BRANCHES;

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
        if options.flags & BAREPMU_BRANCHES != 0 {
            sampler = sampler.branches();
        }
        if options.flags & BAREPMU_NO_THROTTLE != 0 {
            sampler = sampler.throttle_below(0);
        } else if options.throttle_below != 0 {
            sampler = sampler.throttle_below(options.throttle_below);
        }
        let stamps_all = options.flags & BAREPMU_TIMESTAMPS != 0;
        if stamps_all {
            sampler = sampler.timestamps();
        }
        slot.put(SamplerState {
            sampler,
            ring,
            clock: options.clock,
            stamps_all,
        });
        Ok(())
    })
}

/// Takes a sample from the timer interrupt or an NMI, stamps it, and weighs it by the time since
/// the previous sample. No time is then lost when timer interrupts merge because they were masked.
/// It needs no claim, and works on any CPU model.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sample_timer_elapsed(
    sampler: *mut Sampler,
    interrupted: *const Interrupted,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let it = stored(sampler)?;
        it.sampler.timer_elapsed(&it.state(interrupted, true)?);
        Ok(())
    })
}

/// Makes the next `barepmu_sample_timer_elapsed` weigh its sample by the time since this call. Call
/// it on the sampler's CPU before sampling starts, and after each pause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sampler_start(sampler: *mut Sampler) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { stored(sampler) }.map(|it| it.sampler.start_at(it.now())))
}

/// Gives the time with which a sample on this CPU would be stamped now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sampler_now(sampler: *mut Sampler, time: *mut u64) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(time)?.write(stored(sampler)?.now());
        Ok(())
    })
}

/// Takes a sample as `barepmu_sample_timer_elapsed` does, but with `period` as its weight. That is
/// the time since the previous sample, in any unit: 1 will do for a steady timer. The sample has no
/// stamp unless the sampler has `BAREPMU_TIMESTAMPS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sample_timer(
    sampler: *mut Sampler,
    interrupted: *const Interrupted,
    period: u64,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let it = stored(sampler)?;
        it.sampler.timer(&it.state(interrupted, false)?, period);
        Ok(())
    })
}

/// Sets `next` to a varying value within an eighth of `period`. A timer that is set to it at each
/// interrupt cannot fall in step with a loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_sampler_jitter(
    sampler: *mut Sampler,
    period: u64,
    next: *mut u64,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        checked(next)?.write(stored(sampler)?.sampler.jitter(period));
        Ok(())
    })
}

/// Hook to call in place of `barepmu_overflow`. It does the same, and also takes a sample for each
/// event whose period ended. With a bad `sampler` or `interrupted` it still serves the interrupt.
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
        match stored(sampler).and_then(|it| Ok((it, it.state(interrupted, false)?))) {
            Ok((it, state)) => report(hooks.sample(&it.sampler, &state), fired),
            Err(status) => {
                let _ = hooks.overflow();
                Err(status)
            }
        }
    })
}
