//! The calls that only x86 serves: routing the overflow interrupt, and Intel's last branch records.

use core::ffi::c_int;
use core::ptr::{self, NonNull};

use barepmu::amd::{Delivery, LocalApic};
use barepmu::{Levels, sample};

use crate::arguments::{checked, optional};
use crate::claim::{Cpu, pmu};
use crate::error::{Error, detailed, status};
use crate::status::{BAREPMU_BAD_OPTION, BAREPMU_MISALIGNED, BAREPMU_NULL_POINTER};
use crate::storage::stored;

/// In the place of the local APIC's address: it is in x2APIC mode, and its registers are MSRs.
pub const BAREPMU_X2APIC: usize = 1;
/// Delivery as an NMI, which also reaches code that runs with interrupts off. It takes no EOI.
pub const BAREPMU_DELIVER_NMI: u32 = 1024;
/// No delivery at all.
pub const BAREPMU_DELIVER_MASKED: u32 = 65536;

/// For `barepmu_start_branches`: record the branches of user mode.
pub const BAREPMU_USER_BRANCHES: u32 = 1;
/// For `barepmu_start_branches`: record the branches of kernel mode.
pub const BAREPMU_KERNEL_BRANCHES: u32 = 2;
/// Branch flag: it was predicted. Where the CPU does not tell, neither this nor the next is set.
pub const BAREPMU_PREDICTED: u32 = 1;
/// Branch flag: it was mispredicted.
pub const BAREPMU_MISPREDICTED: u32 = 2;
/// Branch flag: the CPU has told its `cycles`.
pub const BAREPMU_HAS_CYCLES: u32 = 4;

/// One taken branch, from Intel's last branch records.
#[repr(C)]
pub struct Branch {
    /// The address of the branch.
    from: u64,
    /// Its target.
    to: u64,
    /// The branch flags, such as `BAREPMU_MISPREDICTED`.
    flags: u32,
    /// The cycles since the branch before it. They stop at 65535.
    cycles: u32,
    reserved: [u64; 1],
}

impl From<sample::Branch> for Branch {
    fn from(branch: sample::Branch) -> Self {
        let prediction = match branch.mispredicted {
            Some(true) => BAREPMU_MISPREDICTED,
            Some(false) => BAREPMU_PREDICTED,
            None => 0,
        };
        Self {
            from: branch.from,
            to: branch.to,
            flags: prediction | branch.cycles.map_or(0, |_| BAREPMU_HAS_CYCLES),
            cycles: branch.cycles.map_or(0, u32::from),
            reserved: [0],
        }
    }
}

/// The result of `$call`. Other machines lack it, and have no use for its `$argument`s.
macro_rules! on_x86 {
    ($call:expr, $($argument:ident),+) => {
        cfg_select! {
            any(target_arch = "x86", target_arch = "x86_64") => {
                $call.map_err(crate::error::Failure::from)
            }
            _ => {{
                let _ = ($(&$argument,)+);
                Err(crate::error::Failure::from(crate::status::BAREPMU_UNSUPPORTED_CPU))
            }}
        }
    };
}

/// # Safety
///
/// That of `barepmu_route_overflow`.
unsafe fn local_apic(address: usize) -> Result<LocalApic, c_int> {
    const PAGE: usize = 4096;

    let page = NonNull::new(ptr::with_exposed_provenance_mut(address));
    // SAFETY: the caller's promise.
    unsafe {
        match page.ok_or(BAREPMU_NULL_POINTER)? {
            _ if address == BAREPMU_X2APIC => Ok(LocalApic::x2apic()),
            page if address.is_multiple_of(PAGE) => Ok(LocalApic::xapic(page)),
            _ => Err(BAREPMU_MISALIGNED),
        }
    }
}

/// Sets the entry for counter overflow in this x86 CPU's local APIC. Intel's APIC masks the entry at
/// each delivery, and `barepmu_overflow` and `barepmu_sample` then set it again. Call it after the
/// claim, and again after a sleep that resets the APIC.
///
/// `apic` is `BAREPMU_X2APIC`, or the address at which the xAPIC's page stays mapped, uncached,
/// wherever those hooks run. `delivery` is `BAREPMU_DELIVER_NMI`, `BAREPMU_DELIVER_MASKED`, or a
/// vector from 32 to 255 whose handler sends the EOI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_route_overflow(
    cpu: *mut Cpu,
    apic: usize,
    delivery: u32,
) -> c_int {
    // SAFETY: the contract, and the promise above.
    status(|| unsafe {
        let (pmu, apic) = (pmu(cpu)?, local_apic(apic)?);
        let delivery = match delivery {
            BAREPMU_DELIVER_NMI => Delivery::Nmi,
            BAREPMU_DELIVER_MASKED => Delivery::Masked,
            vector @ 32..=255 => Delivery::Vector(vector as u8),
            _ => return Err(BAREPMU_BAD_OPTION),
        };
        on_x86!(pmu.route_overflow(apic, delivery), pmu, apic, delivery).map_err(|it| it.status())
    })
}

/// Starts Intel's last branch records, whichever task runs. `levels` is `BAREPMU_USER_BRANCHES`,
/// `BAREPMU_KERNEL_BRANCHES` or both. `depth` gets the number that the CPU keeps, from 4 to 32. A
/// sampler with `BAREPMU_BRANCHES` puts them in its samples. `depth` and `error` are optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_start_branches(
    cpu: *mut Cpu,
    levels: u32,
    depth: *mut usize,
    error: *mut Error,
) -> c_int {
    const BOTH: u32 = BAREPMU_USER_BRANCHES | BAREPMU_KERNEL_BRANCHES;

    // SAFETY: the contract.
    unsafe {
        detailed(error, || {
            let (pmu, depth) = (pmu(cpu)?, optional(depth, checked)?);
            let levels = match levels {
                BAREPMU_USER_BRANCHES => Levels::USER,
                BAREPMU_KERNEL_BRANCHES => Levels::KERNEL,
                BOTH => Levels::USER | Levels::KERNEL,
                _ => return Err(BAREPMU_BAD_OPTION.into()),
            };
            let kept = on_x86!(pmu.start_branches(levels), pmu, levels)?;
            if let Some(depth) = depth {
                depth.write(kept);
            }
            Ok(())
        })
    }
}

/// Stops the last branch records, as `barepmu_release` does too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_stop_branches(cpu: *mut Cpu) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let pmu = pmu(cpu)?;
        on_x86!(pmu.stop_branches(), pmu).map_err(|it| it.status())
    })
}

/// Copies the last branches, newest first, as a panic handler might. Call it with interrupts off.
/// `branches` has room for `capacity`, and `count` gets the number copied: 0 while the records are
/// off. Recording pauses meanwhile, so the newest are those that led into this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_read_branches(
    cpu: *mut Cpu,
    branches: *mut Branch,
    capacity: usize,
    count: *mut usize,
) -> c_int {
    // SAFETY: the contract, and nothing is written past `capacity`.
    status(|| unsafe {
        let (hooks, branches, count) = (&stored(cpu)?.hooks, checked(branches)?, checked(count)?);
        let mut copied = 0;
        let copy = |branch: sample::Branch| {
            if copied < capacity {
                branches.add(copied).write(branch.into());
                copied += 1;
            }
        };
        let result = on_x86!(hooks.branches(copy), hooks, copy);
        count.write(copied);
        result.map_err(|it| it.status())
    })
}
