//! Runs barepmu's self-test as a UEFI application, which has ring 0 and a console on any PC.

#![no_std]
#![no_main]

mod firmware;
mod interrupt;

use core::arch::x86_64::__cpuid;
use core::fmt::{self, Write};
use core::panic::PanicInfo;

use barepmu::{Options, PerCpu, Pmu};
use barepmu_critical_section as _;
use r_efi::efi;

use crate::firmware::{Console, Firmware};
use crate::interrupt::Route;

/// Firmware runs applications and their events on one CPU.
static CPU: PerCpu = PerCpu::new();

#[unsafe(no_mangle)]
extern "efiapi" fn efi_main(image: efi::Handle, system: *mut efi::SystemTable) -> efi::Status {
    // SAFETY: they are what the firmware has passed, and its boot services are never ended.
    let firmware = unsafe { Firmware::new(image, system) };
    let mut console = Console::new(firmware);
    let timer = firmware.start_timer(on_tick);
    // The console never fails.
    let _ = test(&mut console);
    drop(timer);

    let _ = match firmware.save(console.text()) {
        Ok(()) => writeln!(
            console,
            "This is saved in barepmu.txt. Please send it to us."
        ),
        Err(_) => writeln!(
            console,
            "This could not be saved. Please send us a photograph."
        ),
    };
    let _ = writeln!(console, "Press a key to switch off.");
    firmware.wait_for_key();
    firmware.switch_off();
    efi::Status::SUCCESS
}

fn test(console: &mut Console) -> fmt::Result {
    describe_cpu(console)?;
    let route = Route::install(on_overflow);
    let options = match &route {
        Ok(route) => {
            writeln!(console, "The overflow interrupt is routed to {route}.\n")?;
            Options::new().overflow_interrupt()
        }
        Err(reason) => {
            writeln!(console, "The overflow interrupt is not routed: {reason}.\n")?;
            Options::new()
        }
    };
    // SAFETY: this is ring 0, on the one CPU that uses `CPU`.
    let claimed = unsafe { Pmu::claim_with(&CPU, options).or_else(|_| Pmu::ticks(&CPU)) };
    let routed = claimed.and_then(|pmu| match &route {
        Ok(route) => route.connect(pmu).map(|()| pmu),
        Err(_) => Ok(pmu),
    });
    let ended = match routed {
        Ok(pmu) => pmu.self_test(console).map(|_| pmu.release())?,
        Err(error) => Err(error),
    };
    ended.or_else(|error| writeln!(console, "error: {error}"))
}

/// Prints what the library's model leaves out, and what tells a part that it does not know.
fn describe_cpu(console: &mut Console) -> fmt::Result {
    const BRAND: [u32; 3] = [0x8000_0002, 0x8000_0003, 0x8000_0004];
    const HYPERVISOR: u32 = 1 << 31;

    // Every 64-bit CPU has these leaves.
    let leaves = BRAND.map(__cpuid);
    let words = leaves.map(|it| [it.eax, it.ebx, it.ecx, it.edx].map(u32::to_le_bytes));
    let brand = str::from_utf8(words.as_flattened().as_flattened()).unwrap_or_default();
    let (brand, leaf) = (brand.trim_matches(['\0', ' ']), __cpuid(1));
    let place = if leaf.ecx & HYPERVISOR == 0 {
        ""
    } else {
        ", in a virtual machine"
    };
    writeln!(console, "{brand}, CPUID {:#x}{place}", leaf.eax)
}

/// An event's function runs with interrupts on.
extern "efiapi" fn on_tick(_: efi::Event, _: *mut core::ffi::c_void) {
    // SAFETY: this is the CPU that owns the state, and the section masks interrupts.
    critical_section::with(|_| unsafe { CPU.tick() });
}

fn on_overflow() {
    // SAFETY: this is the CPU that owns the state, in an interrupt gate.
    let _ = unsafe { CPU.overflow() };
}

/// The library never panics, and nothing here should.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
