//! Measures how deep the planner's calls go, by painting the stack.

use core::arch::asm;
use core::fmt::Write;
use core::hint::black_box;

use ::rig::println;
use heapless::String;

use crate::{Cases, model};

/// The limit for every public call, in a release build.
const LIMIT: usize = if cfg!(debug_assertions) {
    12 * 1024
} else {
    1536
};
const PAINTED: usize = 16 * 1024;
const PAINT: u32 = 0xa5c3_5a3c;

/// The bytes of stack that `call` writes, besides the room for its result.
#[inline(never)]
fn depth<T>(call: impl FnOnce() -> T) -> usize {
    #[inline(never)]
    fn run<T>(call: impl FnOnce() -> T) -> T {
        call()
    }

    let bottom: *const u32;
    // SAFETY: memory below the stack pointer is free, since nothing interrupts, and the RAM
    // holds little besides the stack.
    unsafe {
        asm!(
            "mov {cursor}, sp",
            "2: str {paint}, [{cursor}, #-4]!",
            "subs {left}, #4",
            "bne 2b",
            cursor = out(reg) bottom,
            paint = in(reg) PAINT,
            left = inout(reg) PAINTED => _,
        );
    }
    black_box(&run(call));
    // SAFETY: these are the words painted above.
    let is_painted = |word: &usize| unsafe { bottom.add(*word).read_volatile() } == PAINT;
    PAINTED - 4 * (0..PAINTED / 4).take_while(is_painted).count()
}

pub fn calls_fit_a_small_stack<C: Cases>() {
    let known = depth(|| {
        black_box(&mut [1u8; 1000]);
    });
    assert!((1000..1200).contains(&known), "1000 bytes seem {known}");

    let plan = |id, request: &str| {
        let model = model::<C>(id);
        depth(|| model.plan(black_box(request)))
    };
    let refuse_split = |id, request: &str| {
        let (model, mut braced) = (model::<C>(id), String::<100>::new());
        write!(braced, "{{{request}}}").unwrap();
        assert!(model.split(braced.as_str()).is_err());
        depth(|| model.split(braced.as_str()))
    };
    let (id, request) = C::SPLIT;
    let model = model::<C>(id);
    let split = model.split(request).unwrap();
    let depths = [
        ("plan", C::PLANS.iter().map(|it| plan(it.0, it.1)).max()),
        ("refuse", C::ERRORS.iter().map(|it| plan(it.0, it.1)).max()),
        ("split", Some(depth(|| model.split(black_box(request))))),
        (
            "refuse to split",
            C::ERRORS.iter().map(|it| refuse_split(it.0, it.1)).max(),
        ),
        ("plan a part", Some(depth(|| split.plan(black_box(1))))),
    ];
    for (call, bytes) in depths {
        println!("{call}: {} bytes", bytes.expect("a case"));
    }
    assert!(depths.iter().all(|&(_, bytes)| bytes <= Some(LIMIT)));
}
