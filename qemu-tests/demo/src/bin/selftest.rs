//! The kernel that `cargo xtask selftest` boots under KVM.

#![no_std]
#![no_main]

use barepmu::{Options, PerCpu, Pmu};
use rig::{Interrupted, interrupts, timer};

static CPU: PerCpu = PerCpu::new();

rig::main!(main);

fn main() {
    let options = rig::cpu::route(Options::new().overflow_interrupt());
    // SAFETY: this is the only CPU, in privileged mode, and nothing else uses its counters.
    let pmu = unsafe { Pmu::claim_with(&CPU, options).or_else(|_| Pmu::ticks(&CPU)) }.unwrap();
    interrupts::on_counter(on_overflow);
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use barepmu::amd::{Delivery, LocalApic};

        let page = core::ptr::NonNull::new(rig::machine::APIC_BASE as *mut u8).unwrap();
        // SAFETY: the rig maps the APIC there, and the NMI has its handler.
        let apic = unsafe { LocalApic::xapic(page) };
        pmu.route_overflow(apic, Delivery::Nmi).unwrap();
    }
    timer::start(4_000_000, on_tick);
    interrupts::enable();
    // The host judges the report.
    let _ = pmu.self_test(&mut rig::Console);
}

fn on_overflow(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    let _ = unsafe { CPU.overflow() };
}

fn on_tick(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    unsafe { CPU.tick() }
}
