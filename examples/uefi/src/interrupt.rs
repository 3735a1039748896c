//! Takes the counters' interrupt beside the firmware's own, and leaves all as it was found.
//!
//! The firmware's table of gates may be read-only, so a copy gets the new gate. The interrupt is an
//! ordinary one, since the firmware may have a use for the NMI.

use core::arch::{asm, naked_asm};
use core::fmt;
use core::ptr::{self, NonNull};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use barepmu::amd::{Delivery, LocalApic};
use barepmu::{Error, Hardware, Pmu, Register, Registers};

/// Far above the vectors that firmware gives to its timer and the 8259s.
const VECTOR: u8 = 0xe8;

// Offsets in the APIC's page.
const END_OF_INTERRUPT: u32 = 0xb0;
const SPURIOUS: u32 = 0xf0;
const COMMAND: u32 = 0x300;
const PERFORMANCE_ENTRY: u32 = 0x340;

const MASKED: u32 = 1 << 16;

static mut GATES: [u128; 256] = [0; _];
static mut HANDLER: Option<(Apic, fn())> = None;
static ARRIVALS: AtomicU32 = AtomicU32::new(0);

/// The operand of `lidt` and `sidt`.
#[repr(C, packed)]
struct Table {
    limit: u16,
    gates: *const u128,
}

/// This CPU's local APIC: its page, or none in x2APIC mode.
#[derive(Clone, Copy)]
struct Apic(Option<NonNull<u8>>);

impl Apic {
    const X2APIC: u32 = 0x800;

    fn find() -> Result<Self, &'static str> {
        const BASE: Register = Register::Msr(0x1b);
        const ENABLED: u64 = 1 << 11;
        const EXTENDED: u64 = 1 << 10;
        const SOFTWARE_ENABLED: u32 = 1 << 8;

        // SAFETY: this is ring 0, and every 64-bit CPU has the register.
        let base = unsafe { Hardware::new() }.read(BASE).unwrap_or(0);
        // UEFI maps all memory at its own address.
        let page = NonNull::new(ptr::with_exposed_provenance_mut(base as usize & !0xfff));
        let apic = Self(page.filter(|_| base & EXTENDED == 0));
        let is_there = base & ENABLED != 0 && (base & EXTENDED != 0 || page.is_some());
        match is_there && apic.read(SPURIOUS) & SOFTWARE_ENABLED != 0 {
            true => Ok(apic),
            false => Err("the firmware has left the local APIC off"),
        }
    }

    fn read(self, offset: u32) -> u32 {
        let msr = Register::Msr(Self::X2APIC + offset / 16);
        // SAFETY: `find` has seen the APIC's mode, and every APIC has the registers named here.
        unsafe {
            match self.0 {
                Some(page) => page.add(offset as usize).cast().read_volatile(),
                None => Hardware::new().read(msr).unwrap_or(0) as u32,
            }
        }
    }

    fn write(self, offset: u32, value: u32) {
        let msr = Register::Msr(Self::X2APIC + offset / 16);
        // SAFETY: as for `read`, and the only interrupt that is asked for has a gate.
        unsafe {
            match self.0 {
                Some(page) => page.add(offset as usize).cast().write_volatile(value),
                None => _ = Hardware::new().write(msr, value.into()),
            }
        }
    }
}

/// A gate for the counters' interrupt, until this is dropped.
pub struct Route {
    apic: Apic,
    firmware_table: Table,
    firmware_entry: u32,
}

impl Route {
    /// Installs the gate, and proves it with an interrupt that the CPU sends to itself.
    pub fn install(handler: fn()) -> Result<Self, &'static str> {
        const INTERRUPT_GATE: u128 = 0x8e << 40;
        const TO_SELF: u32 = 0x4_4000;

        let apic = Apic::find()?;
        let firmware_entry = apic.read(PERFORMANCE_ENTRY);
        if firmware_entry & MASKED == 0 {
            return Err("the firmware uses it");
        }
        let mut firmware_table = Table {
            limit: 0,
            gates: ptr::null(),
        };
        // SAFETY: interrupts are masked, the copy keeps each gate of the firmware's but one that it does
        // not use, and the new one leads to `entry` in this code segment.
        critical_section::with(|_| unsafe {
            let (segment, entry): (u16, _);
            asm!("sidt [{}]", "mov {:x}, cs", in(reg) &mut firmware_table, out(reg) segment);
            let gates = (&raw mut GATES).cast::<u128>();
            let bytes = (usize::from(firmware_table.limit) + 1).min(4096);
            ptr::copy_nonoverlapping(firmware_table.gates.cast::<u8>(), gates.cast(), bytes);
            entry = self::entry as *const () as u128;
            let gate = entry & 0xffff | u128::from(segment) << 16 | entry >> 16 << 48;
            gates.add(VECTOR.into()).write(gate | INTERRUPT_GATE);
            HANDLER = Some((apic, handler));
            asm!("lidt [{}]", in(reg) &Table { limit: 4095, gates });
        });
        let route = Self {
            apic,
            firmware_table,
            firmware_entry,
        };
        apic.write(COMMAND, TO_SELF | u32::from(VECTOR));
        linger();
        if ARRIVALS.load(Relaxed) == 0 {
            // The interrupt may yet come, so its gate must stay.
            core::mem::forget(route);
            return Err("a trial interrupt did not arrive");
        }
        Ok(route)
    }

    /// Sends the counters' overflow to the gate.
    pub fn connect(&self, pmu: Pmu) -> Result<(), Error> {
        // SAFETY: the APIC is in that mode, and the vector has its handler.
        let apic = unsafe {
            match self.apic.0 {
                Some(page) => LocalApic::xapic(page),
                None => LocalApic::x2apic(),
            }
        };
        pmu.route_overflow(apic, Delivery::Vector(VECTOR))
    }
}

impl Drop for Route {
    fn drop(&mut self) {
        self.apic.write(PERFORMANCE_ENTRY, self.firmware_entry);
        linger();
        // SAFETY: it is the table that was found, and no interrupt of ours is left to come.
        unsafe { asm!("lidt [{}]", in(reg) &self.firmware_table) };
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = self.apic.0.map_or("x2APIC", |_| "xAPIC");
        write!(f, "vector {VECTOR:#x} of the {mode}")
    }
}

/// Gives an interrupt that is on its way the time to arrive.
fn linger() {
    (0..10_000).for_each(|_| core::hint::spin_loop());
}

/// Saves the registers that a call may change. The target's code uses no vector register.
#[unsafe(naked)]
extern "sysv64" fn entry() {
    naked_asm!(
        ".irp register, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11",
        r"push \register",
        ".endr",
        "cld",
        "call {arrive}",
        ".irp register, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax",
        r"pop \register",
        ".endr",
        "iretq",
        arrive = sym arrive,
    );
}

extern "sysv64" fn arrive() {
    ARRIVALS.fetch_add(1, Relaxed);
    // SAFETY: it was written before the gate was loaded, and never since.
    if let Some((apic, handler)) = unsafe { HANDLER } {
        handler();
        apic.write(END_OF_INTERRUPT, 0);
    }
}
