//! The local APIC's entries for counter overflow and for IBS.

use core::ptr::{self, NonNull};
use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::Relaxed;

use bitfield_struct::bitfield;
use volatile_register::RW;

use crate::error::Error;
use crate::hal::{Fault, Port, Register, Registers};
use crate::sync::{Word32, in_order};

/// The offset of the performance counters' entry in the xAPIC page.
const PERFORMANCE_ENTRY: usize = 0x340;
/// The offset of the first extended entry.
const EXTENDED_ENTRIES: usize = 0x500;
/// Registers are this far apart in the page, and consecutive as x2APIC MSRs.
const STRIDE: usize = 0x10;
const X2APIC_BASE: u32 = 0x800;

/// An entry of the local vector table.
#[bitfield(u32)]
struct Entry {
    vector: u8,
    #[bits(3)]
    message_type: u8,
    #[bits(5)]
    __: u8,
    masked: bool,
    #[bits(15)]
    __: u16,
}

const NMI: u8 = 4;

/// How the local APIC delivers an interrupt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Delivery {
    /// As an NMI, which also reaches code that runs with interrupts off. It takes no EOI.
    Nmi,
    /// As an ordinary interrupt with this vector, from 32 up. The handler must send the EOI.
    Vector(u8),
    /// Not at all.
    Masked,
}

impl Delivery {
    fn entry(self) -> Result<Entry, Error> {
        match self {
            Self::Nmi => Ok(Entry::new().with_message_type(NMI)),
            Self::Vector(vector @ 32..) => Ok(Entry::new().with_vector(vector)),
            Self::Vector(vector) => Err(Error::ReservedVector { vector }),
            Self::Masked => Ok(Entry::new().with_masked(true)),
        }
    }
}

/// The way to the local APIC of whichever CPU uses it.
#[derive(Clone, Copy, Debug)]
pub struct LocalApic {
    /// The xAPIC's page, or `None` in x2APIC mode.
    page: Option<NonNull<u8>>,
}

#[allow(unsafe_code)]
// SAFETY: the page is promised to be mapped on every CPU that uses the value, and each CPU
// reaches only its own APIC through it.
unsafe impl Send for LocalApic {}
#[allow(unsafe_code)]
// SAFETY: as for `Send`.
unsafe impl Sync for LocalApic {}

#[allow(unsafe_code)]
impl LocalApic {
    /// An APIC in xAPIC mode, whose registers are mapped at `page`.
    ///
    /// # Safety
    ///
    /// Wherever and whenever the value is used, `page` must be an uncached mapping of the
    /// APIC's 4 KiB, and the kernel must have a handler for each [`Delivery`] that it asks for.
    /// On Intel, [`route_overflow`](crate::Pmu::route_overflow) keeps the value: while a plan can
    /// interrupt, the overflow hook uses it in whichever address space it lands.
    pub const unsafe fn xapic(page: NonNull<u8>) -> Self {
        Self { page: Some(page) }
    }

    /// An APIC in x2APIC mode, whose registers are MSRs.
    ///
    /// # Safety
    ///
    /// Wherever the value is used, the APIC must be in that mode, and the kernel must have a
    /// handler for each [`Delivery`] that it asks for.
    pub const unsafe fn x2apic() -> Self {
        Self { page: None }
    }

    pub(super) fn route_overflow<R: Registers>(
        self,
        port: &Port<R>,
        delivery: Delivery,
        rearm: Option<&Rearm>,
    ) -> Result<(), Error> {
        let entry = delivery.entry()?;
        rearm.inspect(|rearm| rearm.remember(self, entry));
        Ok(self.write(port, PERFORMANCE_ENTRY, entry)?)
    }

    /// Sets one of the 16 extended entries.
    pub(super) fn route_extended<R: Registers>(
        self,
        port: &Port<R>,
        index: u8,
        delivery: Delivery,
    ) -> Result<(), Error> {
        let offset = EXTENDED_ENTRIES + STRIDE * usize::from(index & 0xf);
        Ok(self.write(port, offset, delivery.entry()?)?)
    }

    fn write<R: Registers>(self, port: &Port<R>, offset: usize, entry: Entry) -> Result<(), Fault> {
        let Some(page) = self.page else {
            let msr = Register::Msr(X2APIC_BASE | (offset / STRIDE) as u32);
            return port.write(msr, entry.into_bits().into());
        };
        // SAFETY: `offset` is that of an aligned register inside the page promised to `xapic`.
        unsafe {
            page.add(offset)
                .cast::<RW<u32>>()
                .as_ref()
                .write(entry.into_bits())
        };
        Ok(())
    }
}

fn is_x2apic<R: Registers>(port: &Port<R>) -> Result<bool, Fault> {
    const APIC_BASE: Register = Register::Msr(0x1b);
    const X2APIC_MODE: u64 = 1 << 10;
    Ok(port.read(APIC_BASE)? & X2APIC_MODE != 0)
}

/// How to unmask the counters' entry, where each delivery masks it.
pub struct Rearm {
    /// What the kernel has routed, which is never 0.
    entry: Word32,
    page: AtomicPtr<u8>,
}

#[cfg_attr(
    not(any(feature = "intel", target_arch = "x86", target_arch = "x86_64")),
    allow(dead_code, reason = "only Intel's driver has one")
)]
impl Rearm {
    pub const fn new() -> Self {
        Self {
            entry: Word32::new(),
            page: AtomicPtr::new(ptr::null_mut()),
        }
    }

    fn remember(&self, apic: LocalApic, entry: Entry) {
        self.entry.set(0);
        in_order();
        self.page
            .store(apic.page.map_or(ptr::null_mut(), NonNull::as_ptr), Relaxed);
        in_order();
        self.entry.set(entry.into_bits());
    }

    /// [`Self::unmask`], where a sleep may have taken the APIC out of the mode in which it was routed.
    #[cold]
    pub fn unmask_if_reachable<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        match is_x2apic(port)? == self.page.load(Relaxed).is_null() {
            true => self.unmask(port),
            false => Ok(()),
        }
    }

    /// An entry that the kernel has written itself can be reached only in x2APIC mode, since nothing
    /// tells where the page is mapped.
    pub fn unmask<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        const VECTOR_AND_TYPE: u32 = 0x7ff;

        let apic = LocalApic {
            page: NonNull::new(self.page.load(Relaxed)),
        };
        if let entry @ 1.. = self.entry.get() {
            return apic.write(port, PERFORMANCE_ENTRY, Entry::from_bits(entry));
        }
        if !is_x2apic(port)? {
            return Ok(());
        }
        let msr = Register::Msr(X2APIC_BASE | (PERFORMANCE_ENTRY / STRIDE) as u32);
        let found = Entry::from_bits(port.read(msr)? as u32);
        // With neither a vector nor a type, it is as reset left it, and was never routed.
        match found.masked() && (found.vector(), found.message_type()) != (0, 0) {
            true => port.write(msr, (found.into_bits() & VECTOR_AND_TYPE).into()),
            false => Ok(()),
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for LocalApic {
    fn format(&self, f: defmt::Formatter<'_>) {
        match self.page {
            Some(page) => defmt::write!(f, "xAPIC at {=u64:#x}", page.addr().get() as u64),
            None => defmt::write!(f, "x2APIC"),
        }
    }
}
