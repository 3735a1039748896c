//! The board's devices, and the firmware calls that stand in for those that OpenSBI keeps.

use core::arch::asm;

use super::boot::SUPERVISOR_SOFTWARE;
use super::{Mode, cpu_id, mode};

const UART: *mut u8 = 0x1000_0000 as _;
const FINISHER: *mut u32 = 0x10_0000 as _;
const MTIMECMP: *mut [u32; 2] = 0x200_4000 as _;
const MTIME: *const u32 = 0x200_bff8 as _;
const NANOSECONDS_PER_TICK: u32 = 100;

const SBI_TIMER: usize = 0x5449_4d45;
const SBI_HARTS: usize = 0x48_534d;

pub(crate) fn write(bytes: &[u8]) {
    for &byte in bytes {
        // SAFETY: the board's UART is there.
        unsafe { UART.write_volatile(byte) };
    }
}

pub(crate) fn exit(success: bool) -> ! {
    loop {
        // SAFETY: the device that ends QEMU is there.
        unsafe { FINISHER.write_volatile(if success { 0x5555 } else { 0x2_3333 }) };
    }
}

pub(super) fn mtimecmp() -> *mut u32 {
    MTIMECMP.wrapping_add(cpu_id()).cast()
}

/// The clock. No run lasts the seven minutes that its low half does.
pub(super) fn now() -> u32 {
    match mode() {
        Mode::OverSbi => csr!("time") as u32,
        // SAFETY: the board's timer is there, and only firmware closes it.
        _ => unsafe { MTIME.read_volatile() },
    }
}

pub(crate) fn arm_timer(nanoseconds: u32) {
    let deadline = match nanoseconds {
        0 => u64::MAX,
        _ => u64::from(now()) + u64::from(nanoseconds.div_ceil(NANOSECONDS_PER_TICK)),
    };
    let (high, low) = ((deadline >> 32) as u32, deadline as u32);
    if mode() == Mode::OverSbi {
        call_firmware(SBI_TIMER, [deadline as usize, high as usize, 0]);
        return;
    }
    // SAFETY: this hart's comparator is there.
    let set = |index, half| unsafe { mtimecmp().add(index).write_volatile(half) };
    // It is put off first, so that no interrupt comes of half a deadline.
    set(1, u32::MAX);
    if mode() == Mode::WithoutSbi {
        csr!("csrc sip", SUPERVISOR_SOFTWARE);
    }
    set(0, low);
    set(1, high);
}

pub(super) fn start_hart(hart: usize, entry: usize, a1: usize) {
    let error = call_firmware(SBI_HARTS, [hart, entry, a1]);
    assert_eq!(error, 0, "no hart {hart}: the scenario needs \"smp\"");
}

/// Calls the first function of `extension`, and gives its error.
fn call_firmware(extension: usize, arguments: [usize; 3]) -> isize {
    let error;
    // SAFETY: this module's calls touch no memory, and firmware changes only a0 and a1.
    unsafe {
        asm!(
            "ecall",
            inout("a0") arguments[0] => error,
            inout("a1") arguments[1] => _,
            in("a2") arguments[2],
            in("a6") 0,
            in("a7") extension,
            options(nostack),
        );
    }
    error
}
