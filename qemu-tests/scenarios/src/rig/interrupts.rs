//! Masking, the timer and the counter interrupt.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rig::{Interrupted, interrupts, known_loop, scenarios, timer};

use super::Tally;

scenarios![
    critical_sections_nest: "trap",
    timer_keeps_its_period: "icount",
    masking_holds_the_timer_back: "trap",
    counter_handler_sees_the_state: "trap",
];

pub(super) fn critical_sections_nest() {
    for unmasked in [false, true] {
        if unmasked {
            interrupts::enable();
        }
        critical_section::with(|_| {
            assert!(!interrupts::enabled());
            critical_section::with(|_| assert!(!interrupts::enabled()));
            assert!(!interrupts::enabled());
        });
        assert_eq!(interrupts::enabled(), unmasked);
    }
}

fn timer_keeps_its_period() {
    static TICKS: Tally = Tally::new();
    timer::start(100_000, |_| TICKS.raise());
    interrupts::enable();
    known_loop::<50>(200_000);
    timer::stop();
    // The 20Kc's clock runs twice as fast as the other MIPS CPUs'.
    let expected = if rig::offers("model=20kc") { 200 } else { 100 };
    let ticks = TICKS.take();
    assert!(ticks.abs_diff(expected) <= 3, "{ticks} ticks");
    known_loop::<50>(10_000);
    assert_eq!(TICKS.get(), 0);
}

pub(super) fn masking_holds_the_timer_back() {
    static TICKS: Tally = Tally::new();
    TICKS.take();
    interrupts::enable();
    critical_section::with(|_| {
        timer::start(100_000, |_| {
            assert!(!interrupts::enabled());
            TICKS.raise();
            timer::stop();
        });
        known_loop::<50>(10_000);
        assert_eq!(TICKS.get(), 0);
    });
    known_loop::<3>(1);
    assert_eq!(TICKS.get(), 1);
}

fn counter_handler_sees_the_state() {
    static CALLS: Tally = Tally::new();
    static PC: AtomicUsize = AtomicUsize::new(0);
    static STACK: AtomicUsize = AtomicUsize::new(0);

    fn handler(state: &Interrupted) {
        interrupts::lower_counter();
        assert!(!state.is_user());
        PC.store(state.pc(), Relaxed);
        STACK.store(state.stack_pointer(), Relaxed);
        CALLS.raise();
    }

    #[inline(never)]
    fn victim() {
        interrupts::raise_counter();
        known_loop::<3>(100);
    }

    interrupts::on_counter(handler);
    interrupts::enable();
    victim();
    assert_eq!(CALLS.take(), 1);
    let here = 0_u8;
    assert!(STACK.load(Relaxed).abs_diff((&raw const here).addr()) < 1024);
    assert!(rig::boot_stack().contains(&STACK.load(Relaxed)));
    assert!(rig::code().contains(&PC.load(Relaxed)));
}
