//! Intel's last branch records.

use core::ffi::c_int;

use barepmu::{Levels, sample};

use crate::architecture::only_on;
use crate::arguments::{checked, optional};
use crate::claim::{Cpu, pmu};
use crate::error::{Error, Failure, detailed, status};
use crate::status::BAREPMU_BAD_OPTION;
use crate::storage::stored;

/// For `barepmu_start_branches`: record the branches of user mode.
pub const BAREPMU_USER_BRANCHES: u32 = 1;
/// For `barepmu_start_branches`: record the branches of kernel mode.
pub const BAREPMU_KERNEL_BRANCHES: u32 = 2;
/// Branch flag: the CPU predicted the branch correctly. On a CPU that does not record predictions,
/// neither this flag nor `BAREPMU_MISPREDICTED` is set.
pub const BAREPMU_PREDICTED: u32 = 1;
/// Branch flag: the CPU mispredicted the branch.
pub const BAREPMU_MISPREDICTED: u32 = 2;
/// Branch flag: the CPU recorded the branch's `cycles`. Without it that field is 0.
pub const BAREPMU_HAS_CYCLES: u32 = 4;

/// One taken branch, from Intel's last branch records.
#[repr(C)]
pub struct Branch {
    /// The address of the branch.
    from: u64,
    /// The address to which it jumped.
    to: u64,
    /// The branch flags, such as `BAREPMU_MISPREDICTED`.
    flags: u32,
    /// The cycles that passed since the branch before it, up to a limit of 65535.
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
            let kept =
                only_on!(x86, (pmu, levels) => pmu.start_branches(levels).map_err(Failure::from))?;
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
        only_on!(x86, (pmu) => crate::error::brief(pmu.stop_branches()))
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
        let result = only_on!(x86, (hooks, copy) => hooks.branches(copy));
        count.write(copied);
        result.map_err(|it| Failure::from(it).status())
    })
}
