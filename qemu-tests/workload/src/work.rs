//! `hot`, `warm` and `cold` take 60, 30 and 10 percent. `hot` and `cold` are leaves. `warm` is
//! not, so its link register is stale while it works. No function makes a tail call.
//! The names are left unmangled so that they fit in the flame graph's narrow boxes.

use core::arch::asm;

/// A macro, so that the time is the function's own. The comment keeps like functions apart.
macro_rules! spin {
    ($name:literal, $turns:expr) => {
        let mut turns: usize = $turns;
        while turns != 0 {
            // SAFETY: it does nothing.
            unsafe {
                asm!(
                    concat!("/* ", $name, " */"),
                    ".rept 64",
                    "nop",
                    ".endr",
                    options(nomem, nostack)
                )
            };
            turns -= 1;
        }
    };
}

/// Something for a function to do after its last call.
macro_rules! linger {
    () => {
        // SAFETY: it does nothing.
        unsafe { asm!("nop", options(nostack)) }
    };
}

#[inline(never)]
pub fn run(mut rounds: usize, scale: usize) {
    while rounds != 0 {
        serve(scale);
        maintain(scale);
        rounds -= 1;
    }
    linger!();
}

#[inline(never)]
#[unsafe(no_mangle)]
fn serve(scale: usize) {
    hot(6 * scale);
    linger!();
}

#[inline(never)]
#[unsafe(no_mangle)]
fn maintain(scale: usize) {
    warm(3 * scale);
    sweep(scale);
    linger!();
}

#[inline(never)]
#[unsafe(no_mangle)]
fn sweep(scale: usize) {
    cold(scale);
    linger!();
}

#[inline(never)]
#[unsafe(no_mangle)]
fn hot(turns: usize) {
    spin!("hot", turns);
}

#[inline(never)]
#[unsafe(no_mangle)]
fn warm(turns: usize) {
    prepare();
    spin!("warm", turns);
}

#[inline(never)]
#[unsafe(no_mangle)]
fn cold(turns: usize) {
    spin!("cold", turns);
}

#[inline(never)]
#[unsafe(no_mangle)]
fn prepare() {
    linger!();
}
