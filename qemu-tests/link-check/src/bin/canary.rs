//! Code that can panic, to show that the check finds it and names it.

#![no_std]
#![no_main]

link_check::keep![culprit];

fn culprit(counts: &[u64], event: usize) -> u64 {
    counts[event]
}
