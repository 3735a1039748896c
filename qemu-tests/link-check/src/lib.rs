//! What it takes to link a kernel that is never booted, only searched for the panic handler.
//!
//! There is no allocator here and no `alloc` in the sysroot, so code that allocates fails the
//! check before it is linked.

#![no_std]

use core::fmt::{Display, Write};
use core::hint::black_box;

use barepmu_critical_section as _;

/// Links functions as if anyone could call them, so that their arguments can be anything.
#[macro_export]
macro_rules! keep {
    ($($function:expr),+ $(,)?) => {$(
        const _: () = {
            #[used]
            static KEPT: $crate::Kept = $crate::Kept($function as *const ());
        };
    )+};
}

/// Links single calls. Each result goes straight to the caller, so that the stack check sees what
/// the call itself takes. Use it where results are large.
#[macro_export]
macro_rules! calls {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $call:expr;)+) => {$(
        fn $name($($argument: $type),*) -> $result {
            $call
        }
        $crate::keep![$name];
    )+};
}

pub struct Kept(pub *const ());

// SAFETY: the pointer is never used.
unsafe impl Sync for Kept {}

/// Takes a result, so that the code which makes it stays.
pub fn sink<T>(value: T) {
    black_box(value);
}

/// Takes each item of an iterator.
pub fn drain(items: impl Iterator) {
    items.for_each(sink);
}

/// A console that can fail.
pub struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        sink(text);
        black_box(Ok(()))
    }
}

/// Links a value's `Display`. The stack check takes this for a call of its own.
#[inline(never)]
pub fn show(value: impl Display) {
    sink(write!(Console, "{value}"));
}

#[unsafe(no_mangle)]
extern "C" fn _start() {}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    /// The symbol that `cargo xtask link-check` looks for.
    #[unsafe(no_mangle)]
    #[inline(never)]
    fn panic_is_reachable() -> ! {
        loop {
            sink(());
        }
    }
    panic_is_reachable()
}
