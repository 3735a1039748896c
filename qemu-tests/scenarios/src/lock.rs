//! The lock, alone and between two CPUs that really run at once.

use core::hint::black_box;

use barepmu::SpinLock;
use rig::scenarios;

scenarios![is_taken_and_given_back: "trap"];
#[cfg(two_cpus)]
scenarios![two_cpus_lose_no_increment: "smp"];

/// `cargo xtask qemu` looks for the lock's instructions in this function.
#[unsafe(no_mangle)]
#[inline(never)]
fn raise_under_lock(number: &SpinLock<u64>) {
    number.with(|number| *number = black_box(*number) + 1);
}

fn is_taken_and_given_back() {
    let number = SpinLock::new(0);
    (0..3).for_each(|_| raise_under_lock(&number));
    assert_eq!(number.with(|number| *number), 3);
}

#[cfg(two_cpus)]
fn two_cpus_lose_no_increment() {
    use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

    let (number, arrived) = (SpinLock::new(0), AtomicU32::new(0));
    rig::cpu::on_both(|| {
        arrived.fetch_add(1, Relaxed);
        while arrived.load(Relaxed) < 2 {}
        for _ in 0..1_000_000 {
            raise_under_lock(&number);
        }
    });
    assert_eq!(number.with(|number| *number), 2_000_000);
}
