//! The calls for last branch records, on the neutral types.

use super::X86Driver;
use super::amd::X86;
use crate::count::Pmu;
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::hal::{Branch, Registers};
use crate::plan::Levels;

impl<R: Registers<Family: X86>> Pmu<'_, R> {
    /// Starts Intel's last branch records, and gives how many the CPU keeps: from 4 to 32. They hold
    /// the taken branches of every kind, at `levels`, whichever task runs.
    ///
    /// [`Sampler::branches`](crate::sample::Sampler::branches) puts them in each sample, and
    /// [`PerCpu::branches`] reads them at any time.
    ///
    /// # Errors
    ///
    /// The CPU has no such records, as is true of AMD's and of most virtual CPUs, or it cannot
    /// limit them to `levels`.
    pub fn start_branches(&self, levels: Levels) -> Result<usize, Error> {
        let cpu = self.cpu();
        cpu.control(|| {
            cpu.require_counters()?;
            cpu.driver().start_branches(cpu.port(), levels)
        })
    }

    /// Stops the last branch records, as a release does too.
    pub fn stop_branches(&self) -> Result<(), Error> {
        let cpu = self.cpu();
        cpu.control(|| {
            cpu.require_counters()?;
            Ok(cpu.driver().stop_branches(cpu.port())?)
        })
    }
}

impl<R: Registers<Family: X86>> PerCpu<R> {
    /// Calls `each` with the last branches, newest first, as a panic handler might. Recording pauses
    /// meanwhile. While the records are off it does nothing.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub unsafe fn branches(&self, each: impl FnMut(Branch)) -> Result<(), Error> {
        self.require_counters()?;
        Ok(self.driver().paused_branches(self.port(), each)?)
    }
}
