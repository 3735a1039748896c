//! What a VMX hypervisor sets up around a virtual PMU: the MSR bitmap and the global controls.

#![allow(unsafe_code)]

use core::ops::RangeInclusive;

use super::amd::X86;
use super::guest_msrs::{AMD_MSRS, INTEL_MSRS};
use super::intel::driver::registers::{GLOBAL_CONTROL, bits};
use super::intel::features::Features;
use super::intel::model::quirks;
use super::intercepts::intercept;
use super::is_intel;
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::guest::emulation::Seat;
use crate::guest::{Policy, VirtualPmu};
use crate::hal::Registers;

const DEBUG_CONTROL: RangeInclusive<u32> = 0x1d9..=0x1d9;

/// The first MSR of each 1 KiB part of the bitmap. Those for reads come before those for writes.
const BITMAP_BASES: [u32; 4] = [0, 0xc000_0000, 0, 0xc000_0000];

/// The values of IA32_PERF_GLOBAL_CTRL for one stay in a guest under VMX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct GlobalControls {
    /// For VMCS field 0x2808, which VM-entry control 13 loads.
    pub guest: u64,
    /// For VMCS field 0x2c04, which VM-exit control 12 loads.
    pub host: u64,
}

impl<F: X86> VirtualPmu<F> {
    /// Sets the read and write bits of every PMU register in VMX's MSR bitmap, and leaves its other
    /// bits alone. That includes the units which the guest is not offered.
    ///
    /// It traps IA32_DEBUGCTL too, which is yours to serve. Keep only its bits 1 and 2, for debuggers:
    /// the others start branch records or freeze the host's counters.
    ///
    /// Set RDPMC exiting as well, which is primary control 11.
    pub fn intercept_vmx_msrs(&self, bitmap: &mut [u8; 4096]) {
        let units = INTEL_MSRS.iter().chain(&AMD_MSRS).chain([&DEBUG_CONTROL]);
        intercept(bitmap.as_chunks_mut::<1024>().0, &BITMAP_BASES, units);
    }

    /// [`enter`](Self::enter), but the guest's counters are left for VMX to start and stop. Put the
    /// result in the VMCS, and they count nothing of the entry or the exit. The host's counters run
    /// throughout.
    ///
    /// # Errors
    ///
    /// As for `enter`. [`Error::NoGuestMode`] says that `cpu` has not claimed Intel's counters of
    /// version 2 or later, or is a Nehalem or Westmere, whose VMX fails to load the register. In that
    /// case, leave off the VM-entry and VM-exit controls that load it, and use `enter`.
    ///
    /// # Safety
    ///
    /// As for `enter`.
    pub unsafe fn enter_with_vmx<R: Registers<Family = F>>(
        &mut self,
        cpu: &PerCpu<R>,
        policy: &Policy<F>,
    ) -> Result<GlobalControls, Error> {
        let host = cpu.identity();
        let has_control = is_intel(host) && !host.ticks_only && Features::of(host).version() >= 2;
        // The parts that need priming are also those on which VMX fails to load the register.
        if !has_control || quirks(host.id).primes {
            return Err(Error::NoGuestMode);
        }
        let mut lent = 0;
        // SAFETY: the caller's promise, passed on.
        unsafe {
            self.take_seat(cpu, policy, Seat::GuestMode, |registers, cpu, loan| {
                lent = bits(loan.taken());
                Self::prepare(registers, cpu, loan)
            })
        }?;
        // No hook changes the register during a stay, so it is read once that has begun.
        let host = cpu.port().read(GLOBAL_CONTROL);
        // SAFETY: as above.
        let host = host.inspect_err(|_| _ = unsafe { self.exit(cpu) })?;
        Ok(GlobalControls {
            guest: host | lent,
            host,
        })
    }
}
