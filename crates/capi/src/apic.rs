//! Routing the overflow interrupt through x86's local APIC.

use core::ffi::c_int;
use core::ptr::{self, NonNull};

use barepmu::amd::{Delivery, LocalApic};

use crate::architecture::only_on;
use crate::claim::{Cpu, pmu};
use crate::error::status;
use crate::status::{BAREPMU_BAD_OPTION, BAREPMU_MISALIGNED, BAREPMU_NULL_POINTER};

/// For `barepmu_route_overflow`: give this in place of the local APIC's address if the APIC is in
/// x2APIC mode, where its registers are MSRs.
pub const BAREPMU_X2APIC: usize = 1;
/// For `barepmu_route_overflow`: deliver the interrupt as an NMI, which also reaches code that runs
/// with interrupts off. Its handler sends no EOI.
pub const BAREPMU_DELIVER_NMI: u32 = 1024;
/// For `barepmu_route_overflow`: do not deliver the interrupt at all.
pub const BAREPMU_DELIVER_MASKED: u32 = 65536;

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
        only_on!(x86, (pmu, apic, delivery) => crate::error::brief(pmu.route_overflow(apic, delivery)))
    })
}
