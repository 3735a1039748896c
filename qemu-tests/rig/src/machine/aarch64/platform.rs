//! The console, the timer and the way out.

use core::arch::asm;

use super::controller::{Controller, chosen};

pub(crate) fn write(bytes: &[u8]) {
    let uart = match chosen() {
        Controller::Pi3 => 0x3f20_1000 as *mut u32,
        _ => 0x0900_0000 as *mut u32,
    };
    for &byte in bytes {
        // SAFETY: the board's UART is there.
        unsafe { uart.write_volatile(byte.into()) };
    }
}

pub(crate) fn exit(success: bool) -> ! {
    const SYS_EXIT: usize = 0x18;
    const APPLICATION_EXIT: u64 = 0x2_0026;

    let block = [APPLICATION_EXIT, if success { 0 } else { 2 }];
    // SAFETY: this semihosting call ends QEMU.
    unsafe { asm!("hlt #0xf000", in("x0") SYS_EXIT, in("x1") &block, options(noreturn)) }
}

/// Sets the virtual timer.
pub(crate) fn arm_timer(nanoseconds: u32) {
    let ticks = (nanoseconds as usize * system!("cntfrq_el0")).div_ceil(1_000_000_000);
    system!("cntv_ctl_el0", 0);
    system!("cntv_tval_el0", ticks);
    system!("cntv_ctl_el0", usize::from(nanoseconds != 0));
}
