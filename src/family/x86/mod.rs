//! The vendors of x86, and what they share.

pub mod amd;
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
pub mod intel;

mod advice;
mod apic;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub mod both;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod both_driver;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod both_guest;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod both_planner;
mod branch_calls;
mod cpuid;
mod guest_msrs;
mod intercepts;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub mod one_vendor;
mod resolved;
mod user_reads;
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
mod vmx;

use self::amd::ibs::IbsUnits;
use self::apic::Rearm;
use crate::error::Error;
use crate::hal::{Branch, Driver, Fault, Identity, Port, Registers};
use crate::plan::Levels;
use crate::plan::planner::bits;

/// Intel's model ids begin here, above AMD's, so that one kernel can hold either.
const FIRST_INTEL_ID: u8 = 64;

#[inline(always)]
const fn is_intel(model: Identity) -> bool {
    model.id >= FIRST_INTEL_ID && model.id != Identity::UNKNOWN.id
}

/// What the calls that all of x86 has need of a driver.
pub trait X86Driver: Driver {
    fn ibs(&self) -> Option<&IbsUnits> {
        None
    }

    /// Where to note the APIC's entry, if delivery masks it.
    fn rearm(&self) -> Option<&Rearm> {
        None
    }

    fn start_branches<R: Registers>(
        &self,
        _port: &Port<R>,
        _levels: Levels,
    ) -> Result<usize, Error> {
        Err(Error::NoBranchRecords {
            reason: "only Intel's are supported",
        })
    }

    fn stop_branches<R: Registers>(&self, _port: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    /// [`Driver::branches`], outside an overflow.
    fn paused_branches<R: Registers>(
        &self,
        _port: &Port<R>,
        _each: impl FnMut(Branch),
    ) -> Result<(), Fault> {
        Ok(())
    }
}

#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
impl amd::X86 for intel::Intel {}

/// perf's names for the filters that both vendors' selects have.
const FILTER_TERMS: &[(&str, u64)] = &[
    ("edge", bits(18, 18)),
    ("inv", bits(23, 23)),
    ("cmask", bits(31, 24)),
];
