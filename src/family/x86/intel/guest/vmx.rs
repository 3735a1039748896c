//! What a hypervisor sets up around a virtual PMU on Intel: CPUID, VMX's bitmap and its global controls.

#![allow(unsafe_code)]

use core::ops::RangeInclusive;

use super::msr::PMU_MSRS;
use super::{count_bits, counters, version};
use crate::cpu::PerCpu;
use crate::error::Error;
use crate::family::x86::amd::X86;
use crate::family::x86::amd::guest::msr as amd;
use crate::family::x86::intel::driver::registers::{GLOBAL_CONTROL, bits};
use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use crate::family::x86::is_intel;
use crate::guest::emulation::Seat;
use crate::guest::{Policy, VirtualPmu};
use crate::hal::{Identity, Registers};

const MONITOR_LEAF: u32 = 0xa;
const BRANCH_RECORDS_LEAF: u32 = 0x1c;
const EXTENDED_MONITOR_LEAF: u32 = 0x23;
/// The architectural events that leaf 0xa tells of.
const EVENTS: u32 = 7;

/// In ECX of leaf 1: the two features of the debug store, the capabilities MSR, and "this is a guest".
const DEBUG_STORE_FEATURES: u32 = 1 << 2 | 1 << 4;
const CAPABILITIES: u32 = 1 << 15;
const VIRTUALIZED: u32 = 1 << 31;
/// In its EDX.
const DEBUG_STORE: u32 = 1 << 21;

const DEBUG_CONTROL: RangeInclusive<u32> = 0x1d9..=0x1d9;

/// The first MSR of each 1 KiB part of the bitmap. Those for reads come before those for writes.
const BITMAP_BASES: [u32; 4] = [0, 0xc000_0000, 0, 0xc000_0000];

/// [`VirtualPmu::cpuid`] for one of Intel's models.
pub fn cpuid(model: Identity, leaf: u32, [eax, ebx, ecx, edx]: [u32; 4]) -> [u32; 4] {
    let width = |counter| count_bits(model, counter).count_ones();
    match leaf {
        0 => [eax.max(MONITOR_LEAF), ebx, ecx, edx],
        1 => [
            eax,
            ebx,
            ecx & !DEBUG_STORE_FEATURES | CAPABILITIES | VIRTUALIZED,
            edx & !DEBUG_STORE,
        ],
        MONITOR_LEAF => {
            let [general, fixed] =
                [GENERAL, FIXED].map(|kind| (counters(model) & kind).len() as u32);
            let facts = u32::from(version(model)) | general << 8 | width(0) << 16 | EVENTS << 24;
            let absent = u32::from(Features::of(model).absent()) % (1 << EVENTS);
            let fixed_width = if fixed == 0 { 0 } else { width(FIRST_FIXED) };
            [facts, absent, 0, fixed | fixed_width << 5]
        }
        BRANCH_RECORDS_LEAF | EXTENDED_MONITOR_LEAF => [0; 4],
        _ => [eax, ebx, ecx, edx],
    }
}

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
        for (base, part) in BITMAP_BASES
            .into_iter()
            .zip(bitmap.as_chunks_mut::<1024>().0)
        {
            for address in PMU_MSRS
                .iter()
                .chain(&amd::PMU_MSRS)
                .chain([&DEBUG_CONTROL])
                .cloned()
                .flatten()
            {
                let index = address.wrapping_sub(base) as usize;
                if let Some(byte) = part.get_mut(index / 8) {
                    *byte |= 1 << (index % 8);
                }
            }
        }
    }

    /// [`enter`](Self::enter), but the guest's counters are left for VMX to start and stop. Put the
    /// result in the VMCS, and they count nothing of the way in or out. The host's run throughout.
    ///
    /// # Errors
    ///
    /// As for `enter`. [`Error::NoGuestMode`] says that `cpu` has not claimed Intel's counters of
    /// version 2 or later. Leave the two controls off then, and use `enter`.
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
        if !is_intel(host) || host.ticks_only || Features::of(host).version() < 2 {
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
