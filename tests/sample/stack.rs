//! Walking stacks, sound and corrupt.

use barepmu::sample::{Interrupted, Ring, Sampler, Stack};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Memory, WORD, drained};

/// The frameless caller, and the chain.
fn walk(stack: Stack) -> (Option<u64>, Vec<u64>) {
    let ring = Ring::<32>::new();
    Sampler::new(ring.view()).timer(&Interrupted::at(1).stack(stack), 1);
    drained(ring.view(), |it| {
        (it.frameless_caller(), it.callers().collect())
    })
    .remove(0)
}

#[test]
fn frame_pointers_lead_to_each_return_address() {
    let memory = Memory::with_frames(&[11, 22, 33]);
    let at = |frame, top| walk(memory.frame_pointers(memory.address(frame), memory.address(top)));
    assert_eq!(at(0, 0).1, [11, 22, 33]);
    // At the first instruction, and after `push rbp`.
    assert_eq!(at(2, 1), (Some(11), vec![22, 33]));
    assert_eq!(at(2, 0), (Some(11), vec![22, 33]));
}

#[test]
fn riscv_frames_lie_below_their_pointers_and_a_leaf_of_gcc_is_skipped() {
    let mut memory = Memory(vec![0; 12]);
    // The leaf's frame ends at word 2, its caller's at 6, and the outermost with the stack.
    (memory.0[1], memory.0[4]) = (memory.address(6), memory.address(12));
    (memory.0[5], memory.0[11]) = (22, 33);
    let bounds = memory.address(0)..memory.address(12);
    // SAFETY: the bounds lie in the vector.
    let stack = |s0| unsafe { Stack::riscv_frame_pointers(s0, bounds.clone()) };
    let at = |word| walk(stack(memory.address(word)));
    assert_eq!(at(6), (None, vec![22, 33]));
    assert_eq!(at(2), (None, vec![22, 33]));
    assert_eq!(at(12), (None, vec![33]));
    assert_eq!(at(0), (None, vec![]));
}

#[test]
fn the_back_chain_goes_on_past_an_empty_slot() {
    let mut memory = Memory(vec![0; 12]);
    (memory.0[0], memory.0[4]) = (memory.address(4), memory.address(8));
    (memory.0[2], memory.0[10]) = (11, 33);
    assert_eq!(
        walk(memory.back_chain(memory.address(0))),
        (Some(11), vec![0, 33])
    );
}

#[test]
fn a_cycle_and_a_deep_stack_end() {
    let mut memory = Memory::with_frames(&[5; 100]);
    let depth = |memory: &Memory| walk(memory.frame_pointers(memory.address(0), 0)).1.len();
    assert_eq!(depth(&memory), Stack::MAX_DEPTH);
    memory.0[4] = memory.address(0);
    assert_eq!(depth(&memory), 3);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if cfg!(miri) { 4 } else { 512 },
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Links point inside the bounds, across their ends, at odd addresses and at unmapped ones.
    #[test]
    fn nothing_outside_the_bounds_is_read(
        links in prop::collection::vec(prop::option::weighted(0.9, 0..80usize), 26),
        wild in prop::sample::select(vec![0, 8, usize::MAX - 15, usize::MAX - 7, usize::MAX]),
    ) {
        const GUARD: usize = 0x6a6d_6a6d;
        let mut memory = Memory(vec![GUARD; 40]);
        let start = memory.address(0);
        let links: Vec<_> = links.iter().map(|it| it.map_or(wild, |it| start + it * WORD / 2)).collect();
        memory.0[8..32].copy_from_slice(&links[2..]);
        let bounds = memory.address(8)..memory.address(32) + WORD - 1;
        // SAFETY: the bounds lie in the vector.
        let stacks = unsafe {
            [Stack::frame_pointers(links[0], links[1], bounds.clone()), Stack::back_chain(links[0], bounds.clone()),
             Stack::riscv_frame_pointers(links[0], bounds)]
        };
        for (frameless, chain) in stacks.map(walk) {
            prop_assert!(frameless.iter().chain(&chain).all(|&word| links.contains(&(word as usize))));
        }
    }
}
