//! The second CPU, which waits for work once it has been started.

use core::hint::spin_loop;
use core::ptr;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicPtr};

use crate::context::Context;
use crate::{interrupts, machine, timer};

/// Null while the second CPU is idle.
static WORK: AtomicPtr<&(dyn Fn() + Sync)> = AtomicPtr::new(ptr::null_mut());
static BUSY: AtomicBool = AtomicBool::new(false);

/// Runs `work` on both CPUs at once, and waits for both. The second starts with interrupts
/// masked. Each call must end on the CPU on which it began.
pub fn on_both(work: impl Fn() + Sync) {
    static STARTED: AtomicBool = AtomicBool::new(false);
    static HOME: Context = Context::empty();

    if !STARTED.load(Relaxed) {
        STARTED.store(true, Relaxed);
        machine::start_second_cpu(HOME.stack().end);
    }
    let shared: &(dyn Fn() + Sync) = &work;
    WORK.store(ptr::from_ref(&shared).cast_mut().cast(), Release);
    // Without this wait, short work would be over before the other CPU had woken.
    while !BUSY.load(Acquire) {
        spin_loop();
    }
    BUSY.store(false, Relaxed);
    work();
    while !WORK.load(Acquire).is_null() {
        spin_loop();
    }
}

pub(crate) extern "C" fn serve() -> ! {
    loop {
        // SAFETY: `on_both` keeps the work alive until the pointer is null again.
        if let Some(work) = unsafe { WORK.load(Acquire).as_ref() } {
            BUSY.store(true, Release);
            work();
            interrupts::disable();
            timer::stop();
            WORK.store(ptr::null_mut(), Release);
        }
        spin_loop();
    }
}
