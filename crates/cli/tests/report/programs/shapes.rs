//! What `shapes.c` is to GCC. `shapes_rustc.s` and `shapes_rustc_arm.s` are this file's code, so
//! that the tests need no `core` for RISC-V or AArch64:
//!
//! rustc --target riscv64gc-unknown-none-elf --crate-type lib -O -C force-frame-pointers --emit asm
//!
//! The second has the target `aarch64-unknown-none-softfloat` and `-Z branch-protection=bti,pac-ret`.

#![no_std]

use core::hint::black_box;

macro_rules! functions {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty $body:block)*) => {$(
        #[unsafe(no_mangle)]
        #[inline(never)]
        pub extern "C" fn $name($($argument: $kind),*) -> $result $body
    )*};
}

functions! {
    leaf(a: usize) -> usize { black_box(a) * 3 }
    die() -> ! { loop { black_box(0); } }
    work_after_the_call(a: usize) -> usize { leaf(a) * 5 + 1 }
    quick_exit(a: usize) -> usize { if a < 2 { a } else { leaf(a) + leaf(a + 1) } }
    tail_call(a: usize) -> usize { leaf(leaf(a) + 1) }
    indirect_tail_call(hook: extern "C" fn(usize) -> usize) -> usize { hook(leaf(1) + 1) }
    idles() -> ! { leaf(0); loop { black_box(1); } }
    large_frame(a: usize) -> usize { black_box(&mut core::mem::MaybeUninit::<[u8; 70_000]>::uninit()); leaf(a) + 1 }
    jump_table(a: usize) -> usize {
        match a {
            0 => black_box(9),
            1 => leaf(a) + 1,
            2 => leaf(7) * leaf(8),
            3 => leaf(5),
            4 => 2,
            5 => die(),
            _ => 0,
        }
    }
    stale() -> usize { black_box(1) }
    caller() -> usize { black_box(2) }
    _start() -> usize { black_box(3) }
}
