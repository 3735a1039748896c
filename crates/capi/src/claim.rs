//! Taking a CPU's counters, and giving them back.

use core::ffi::{c_char, c_int};
use core::ptr;

use barepmu::{Model, PerCpu, Pmu, Route};

use crate::arguments::{optional, settings, text, understood};
use crate::error::{Error, brief, detailed, status};
use crate::status::{BAREPMU_NOT_CLAIMED, BAREPMU_UNKNOWN_MODEL};
use crate::storage::{Kind, Slot, stored};

/// Claim flag: the kernel passes the counter interrupt to `barepmu_overflow`, which keeps long
/// counts exact. Without it they need `barepmu_tick`.
pub const BAREPMU_OVERFLOW_INTERRUPT: u32 = 1;
/// Claim flag: read with `rdmsr`, for hypervisors that do not serve `rdpmc`.
pub const BAREPMU_FORBID_RDPMC: u32 = 2;
/// Claim flag: stop the counters that are found running, as after a kexec, and use them. It is
/// what errors call `Options::take_over`.
pub const BAREPMU_TAKE_OVER: u32 = 8;
/// Claim flag: the RISC-V kernel runs in M-mode, on a hart that also has S-mode. Errors call it
/// `Route::Machine`. A claim may give only one of this flag, `BAREPMU_MACHINE_ONLY`, `BAREPMU_SBI`
/// and `BAREPMU_DELEGATED`.
pub const BAREPMU_MACHINE_MODE: u32 = 16;
/// Claim flag: the RISC-V kernel runs in M-mode, on any hart. The claim does not check the mode, so
/// in S-mode it raises an illegal instruction exception. This is the default on RV32.
pub const BAREPMU_MACHINE_ONLY: u32 = 32;
/// Claim flag: the RISC-V kernel runs in S-mode, and reaches the counters through the firmware's
/// PMU extension. On RV64, a claim that names no route tries this one first.
pub const BAREPMU_SBI: u32 = 64;
/// Claim flag: the RISC-V kernel runs in S-mode, and uses the counters that M-mode has delegated to
/// it, as `barepmu_delegate` does.
pub const BAREPMU_DELEGATED: u32 = 128;
/// Claim flag: never touch Arm's instruction counter, which traps unless firmware has allowed it.
pub const BAREPMU_FORBID_INSTRUCTION_COUNTER: u32 = 256;

/// One CPU's counting state. It must stay where `barepmu_cpu_init` found it.
#[repr(C)]
pub struct Cpu {
    opaque: [u64; 512],
}

impl Kind for Cpu {
    type Value = CpuState;
    const TAG: [u8; 4] = *b"bpCu";
    const STAYS_PUT: bool = true;
}

#[repr(C)]
pub(crate) struct CpuState {
    /// Kept, since making a handle masks interrupts: NMIs must not, and a stop would count it.
    claim: Slot<Claim>,
    pub(crate) hooks: PerCpu,
}

struct Claim;

impl Kind for Claim {
    type Value = Pmu<'static>;
    const TAG: [u8; 4] = *b"bpPm";
}

/// Records which of the counters that a group of AMD cores shares are in use. It must stay where
/// `barepmu_shared_init` found it.
#[repr(C)]
pub struct Shared {
    opaque: [u64; 8],
}

impl Kind for Shared {
    type Value = barepmu::Shared;
    const TAG: [u8; 4] = *b"bpSa";
    const STAYS_PUT: bool = true;
}

/// Choices for `barepmu_claim`. Zero is the default of every field.
#[repr(C)]
pub struct Options {
    /// The claim flags, such as `BAREPMU_OVERFLOW_INTERRUPT`.
    flags: u32,
    /// The id of the model to use, such as "power9", or null to ask the CPU. On x86, CPUID still
    /// picks the registers. Elsewhere the model must have no register which the CPU lacks.
    model: *const c_char,
    /// Give the same one to every core of an AMD node. Only northbridge and data fabric events need
    /// it.
    node: *mut Shared,
    /// Give the same one to all AMD cores that share a last-level cache. Only that cache's events
    /// need it.
    cache: *mut Shared,
    reserved: [usize; 8],
}

impl Default for Options {
    fn default() -> Self {
        Self {
            flags: 0,
            model: ptr::null(),
            node: ptr::null_mut(),
            cache: ptr::null_mut(),
            reserved: [0; 8],
        }
    }
}

impl Options {
    /// # Safety
    ///
    /// The contract.
    unsafe fn translate(&self) -> Result<barepmu::Options, c_int> {
        const FLAGS: u32 = BAREPMU_OVERFLOW_INTERRUPT
            | BAREPMU_FORBID_RDPMC
            | BAREPMU_TAKE_OVER
            | BAREPMU_FORBID_INSTRUCTION_COUNTER;

        let (route, unknown) = match self.flags & !FLAGS {
            BAREPMU_MACHINE_MODE => (Some(Route::Machine), 0),
            BAREPMU_MACHINE_ONLY => (Some(Route::MachineOnly), 0),
            BAREPMU_SBI => (Some(Route::Sbi), 0),
            BAREPMU_DELEGATED => (Some(Route::Delegated), 0),
            others => (None, others),
        };
        understood(unknown, &self.reserved)?;
        // SAFETY: the contract, and a `Shared` stays where it is.
        let (model, node, cache) = unsafe {
            (
                optional(self.model, |id| model_named(id))?,
                optional(self.node, |node| stored(node))?,
                optional(self.cache, |cache| stored(cache))?,
            )
        };
        let mut options = barepmu::Options::new();
        options = route.map_or(options, |route| options.route(route));
        if self.flags & BAREPMU_OVERFLOW_INTERRUPT != 0 {
            options = options.overflow_interrupt();
        }
        if self.flags & BAREPMU_FORBID_RDPMC != 0 {
            options = options.forbid_rdpmc();
        }
        if self.flags & BAREPMU_FORBID_INSTRUCTION_COUNTER != 0 {
            options = options.forbid_instruction_counter();
        }
        if self.flags & BAREPMU_TAKE_OVER != 0 {
            options = options.take_over();
        }
        options = model.map_or(options, |model| options.model(model));
        options = node.map_or(options, |node| options.node(node));
        Ok(cache.map_or(options, |cache| options.cache(cache)))
    }
}

/// # Safety
///
/// The contract.
pub(crate) unsafe fn model_named(id: *const c_char) -> Result<Model, c_int> {
    const LONGEST_ID: usize = 64;

    // SAFETY: the caller's promise, passed on.
    let id = str::from_utf8(unsafe { text(id, LONGEST_ID) }?);
    id.ok()
        .and_then(Model::from_id)
        .ok_or(BAREPMU_UNKNOWN_MODEL)
}

/// The handle of a CPU that is claimed.
///
/// # Safety
///
/// The contract.
#[inline(always)]
pub(crate) unsafe fn pmu<'a>(cpu: *const Cpu) -> Result<&'a Pmu<'static>, c_int> {
    // SAFETY: the caller's promise, passed on.
    let claim = unsafe { stored(cpu) }?.claim.get();
    claim.map_err(|_| BAREPMU_NOT_CLAIMED)
}

/// Prepares `cpu`, which must not be claimed. Any CPU may call it, and no register is touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_cpu_init(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::at(cpu)?.try_fill(|place| {
            // A constant goes straight to its place. The state is too large for the stack.
            place.write(
                const {
                    CpuState {
                        claim: Slot::new(),
                        hooks: PerCpu::new(),
                    }
                },
            );
            Ok(())
        })
    })
}

/// Prepares `shared`, before any core claims with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_shared_init(shared: *mut Shared) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Slot::at(shared).map(|slot| slot.put(barepmu::Shared::new())) })
}

/// Identifies this CPU, checks that its counters really count, and takes them. No other code may
/// write them afterwards. `options` and `error` are optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_claim(
    cpu: *mut Cpu,
    options: *const Options,
    error: *mut Error,
) -> c_int {
    // SAFETY: the contract. A claim succeeds only while there is no handle.
    unsafe {
        detailed(error, || {
            let cpu = stored(cpu)?;
            let options = settings(options)?.translate()?;
            cpu.claim.put(Pmu::claim_with(&cpu.hooks, options)?);
            Ok(())
        })
    }
}

/// Stands in for `barepmu_claim` where that fails. The other calls then measure the clock's ticks,
/// and report every event as not counted. On RISC-V it keeps to the route of the claim that failed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_claim_ticks(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract. A claim succeeds only while there is no handle.
    status(|| unsafe {
        let cpu = stored(cpu)?;
        cpu.claim.put(brief(Pmu::ticks(&cpu.hooks))?);
        Ok(())
    })
}

/// Stops counting and gives the counters back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_release(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        brief(pmu(cpu)?.release())?;
        stored(cpu).map(|cpu| cpu.claim.clear())
    })
}
