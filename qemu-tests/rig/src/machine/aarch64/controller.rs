//! The run's interrupt controller. The library's `InterruptLine` enables the counters' line.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use barepmu::arm::InterruptLine;

use super::{cpu_id, level};
use crate::offers;

const DISTRIBUTOR: usize = 0x0800_0000;
const CPU_INTERFACE: usize = 0x0801_0000;
const REDISTRIBUTORS: usize = 0x080a_0000;
/// Where `boot.s` maps them.
const PI_LOCAL_PERIPHERALS: usize = 0x8000_0000;

const COUNTER: u32 = 23;
const TIMER: u32 = 27;
const SPURIOUS: u32 = 1023;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Controller {
    GicV2,
    GicV3,
    Pi3,
}

pub(super) enum Source {
    Counter,
    Timer,
}

/// The run's words take too long to search in a handler.
static CHOSEN: AtomicU8 = AtomicU8::new(0);

pub(super) fn choose() {
    CHOSEN.store(
        u8::from(offers("gicv3")) + 2 * u8::from(offers("raspi3")),
        Relaxed,
    );
}

pub(super) fn chosen() -> Controller {
    match CHOSEN.load(Relaxed) {
        0 => Controller::GicV2,
        1 => Controller::GicV3,
        _ => Controller::Pi3,
    }
}

fn store(address: usize, value: u32) {
    // SAFETY: this module names only the registers of the run's controller.
    unsafe { (address as *mut u32).write_volatile(value) }
}

fn load(address: usize) -> u32 {
    // SAFETY: as for `store`.
    unsafe { (address as *const u32).read_volatile() }
}

fn redistributor() -> usize {
    REDISTRIBUTORS + 0x2_0000 * cpu_id()
}

/// Where a GIC has the banks of this CPU's private interrupts.
fn private_banks() -> usize {
    match chosen() {
        Controller::GicV3 => redistributor() + 0x1_0000,
        _ => DISTRIBUTOR,
    }
}

/// This CPU's line, which starts out enabled.
pub fn counter_line() -> InterruptLine {
    // SAFETY: the board has its controller there.
    let line = unsafe {
        match chosen() {
            Controller::GicV2 => InterruptLine::gic_v2(DISTRIBUTOR as _, COUNTER),
            Controller::GicV3 => InterruptLine::gic_v3(redistributor() as _, COUNTER),
            Controller::Pi3 => InterruptLine::pi3(PI_LOCAL_PERIPHERALS as _, cpu_id()),
        }
    };
    line.expect("the board's line")
}

/// Lets the timer and the counters interrupt this CPU.
pub(super) fn init() {
    match chosen() {
        Controller::GicV2 => {
            store(DISTRIBUTOR, 1);
            // The priority mask, and the enable.
            store(CPU_INTERFACE + 4, 0xff);
            store(CPU_INTERFACE, 1);
            store(private_banks() + 0x100, 1 << TIMER);
        }
        Controller::GicV3 => {
            assert!(level() < 3, "at EL3 a GICv3 would raise FIQs");
            // Affinity routing and group 1. The redistributor wakes, and puts all in that group.
            store(DISTRIBUTOR, 1 << 4 | 1 << 1);
            store(redistributor() + 0x14, 0);
            store(private_banks() + 0x80, u32::MAX);
            store(private_banks() + 0x100, 1 << TIMER);
            own!("icc_sre", own!("icc_sre") | 1);
            system!("icc_pmr_el1", 0xff);
            system!("icc_igrpen1_el1", 1);
        }
        Controller::Pi3 => store(PI_LOCAL_PERIPHERALS + 0x40, 1 << 3),
    }
    counter_line().enable();
}

/// Acknowledges an interrupt, and ends it at once, since its handler may switch contexts. Both
/// lines are levels, so each stops being pending when the handler lowers it.
pub(super) fn take() -> Option<Source> {
    let intid = match chosen() {
        Controller::GicV2 => {
            let intid = load(CPU_INTERFACE + 0xc);
            store(CPU_INTERFACE + 0x10, intid);
            intid
        }
        Controller::GicV3 => {
            let intid = system!("icc_iar1_el1");
            system!("icc_eoir1_el1", intid);
            intid as u32
        }
        Controller::Pi3 if counter_line().is_pending() => COUNTER,
        Controller::Pi3 => TIMER,
    };
    match intid {
        COUNTER => Some(Source::Counter),
        TIMER => Some(Source::Timer),
        SPURIOUS => None,
        _ => panic!("interrupt {intid}"),
    }
}

pub(crate) fn set_counter_interrupt(raised: bool) {
    assert!(
        chosen() != Controller::Pi3,
        "only a GIC can be made to interrupt"
    );
    store(
        private_banks() + if raised { 0x200 } else { 0x280 },
        1 << COUNTER,
    );
}
