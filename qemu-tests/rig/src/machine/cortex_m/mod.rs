//! The Cortex-M3 of QEMU's `mps2-an385`, which reports through semihosting.

use cortex_m as _;
use cortex_m_rt::{ExceptionFrame, entry, exception};
use cortex_m_semihosting::{debug, hio};

#[entry]
fn reset() -> ! {
    crate::start()
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#x}", frame.pc())
}

pub(crate) fn write(bytes: &[u8]) {
    if hio::hstdout()
        .and_then(|mut out| out.write_all(bytes))
        .is_err()
    {
        exit(false);
    }
}

pub(crate) fn exit(success: bool) -> ! {
    loop {
        debug::exit(if success { Ok(()) } else { Err(()) });
    }
}

/// Nothing here ever drops its privilege.
pub(crate) fn privileged<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// Nothing here starts a timer or takes an interrupt.
pub(crate) fn quiesce() {}
