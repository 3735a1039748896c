//! The second CPU, which waits for work once it has been started.

use core::hint::spin_loop;
use core::ptr;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicPtr};

use super::platform;
use crate::context::Context;
use crate::{interrupts, timer};

/// Null while the second CPU is idle.
static WORK: AtomicPtr<&(dyn Fn() + Sync)> = AtomicPtr::new(ptr::null_mut());
static BUSY: AtomicBool = AtomicBool::new(false);

/// Runs `work` on both CPUs at once, and waits for both. The second starts with interrupts
/// masked. Each call must end on the CPU on which it began.
pub fn on_both_cpus(work: impl Fn() + Sync) {
    unsafe extern "C" {
        fn second_cpu_entry();
    }
    static STARTED: AtomicBool = AtomicBool::new(false);
    static HOME: Context = Context::empty();

    if !STARTED.swap(true, Relaxed) {
        platform::start_cpu(1, second_cpu_entry as *const () as usize, HOME.stack().end);
    }
    let shared: &(dyn Fn() + Sync) = &work;
    WORK.store(ptr::from_ref(&shared).cast_mut().cast(), Release);
    // Without this wait, short work would be over before the other CPU had woken.
    while !BUSY.swap(false, Acquire) {
        spin_loop();
    }
    work();
    while !WORK.load(Acquire).is_null() {
        spin_loop();
    }
}

pub(super) extern "C" fn serve() -> ! {
    loop {
        // SAFETY: `on_both_cpus` keeps the work alive until the pointer is null again.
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
