//! Filling and draining.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use barepmu::sample::{Drained, Interrupted, Privilege, Ring, RingView, Sampler, Source};

use crate::{Memory, drained};

#[test]
fn a_sample_keeps_every_field() {
    let ring = Ring::<4>::new();
    let state = Interrupted::at(u64::MAX).link(7).task(u32::MAX);
    let sampler = Sampler::new(ring.view()).cpu(u16::MAX);
    sampler.timer(&state.privilege(Privilege::Hypervisor), 1 << 60);
    let taken = ring.view().drain(|it| {
        assert_eq!(
            (it.address(), it.link(), it.period()),
            (u64::MAX, Some(7), 1 << 60)
        );
        assert_eq!((it.cpu(), it.task()), (u16::MAX, u32::MAX));
        assert_eq!(
            (it.source(), it.privilege()),
            (Source::Timer, Privilege::Hypervisor)
        );
        assert_eq!((it.data_address(), it.interrupted_address()), (None, None));
    });
    assert_eq!(taken.samples, 1);
}

#[test]
fn a_full_ring_keeps_the_oldest_and_counts_the_rest() {
    let ring = Ring::<4>::new();
    for address in 0..7 {
        Sampler::new(ring.view()).timer(&Interrupted::at(address), 1);
    }
    assert_eq!(ring.view().len(), 4);
    let mut addresses = Vec::new();
    assert_eq!(ring.view().drain(|it| addresses.push(it.address())).lost, 3);
    assert_eq!(addresses, [0, 1, 2, 3]);
    assert_eq!(ring.view().drain(|_| panic!()), Drained::default());
}

#[test]
fn a_stack_that_does_not_fit_is_lost_whole() {
    let ring = Ring::<4>::new();
    let sampler = Sampler::new(ring.view());
    sampler.timer(&Interrupted::at(1), 1);
    sampler.timer(&Memory::with_frames(&[9; 7]).interrupted(2), 1);
    sampler.timer(&Memory::with_frames(&[8; 6]).interrupted(3), 1);
    let mut samples = Vec::new();
    let taken = ring
        .view()
        .drain(|it| samples.push((it.address(), it.callers().collect())));
    assert_eq!(samples, [(1, vec![]), (3, vec![8; 6])]);
    assert_eq!(taken.lost, 1);
}

#[test]
fn a_drain_ends_although_samples_arrive_and_admits_no_second_one() {
    let ring = Ring::<8>::new();
    let sampler = Sampler::new(ring.view());
    sampler.timer(&Interrupted::at(1), 1);
    let taken = ring.view().drain(|_| {
        sampler.timer(&Interrupted::at(2), 1);
        assert_eq!(ring.view().drain(|_| panic!()).samples, 0);
    });
    assert_eq!(taken.samples, 1);
    assert_eq!(drained(ring.view(), |it| it.address()), [2]);
}

#[test]
fn another_cpu_drains_whole_samples_in_order() {
    const SAMPLES: usize = if cfg!(miri) { 200 } else { 200_000 };
    let callers = |number: usize| vec![number; number % 11];
    let (ring, done) = (Ring::<16>::new(), AtomicBool::new(false));
    let (mut seen, mut lost, mut last) = (0, 0, 0);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for number in 1..=SAMPLES {
                let memory = Memory::with_frames(&callers(number));
                Sampler::new(ring.view()).timer(&memory.interrupted(number as u64), 1);
                if number % 256 == 0 {
                    std::thread::yield_now();
                }
            }
            done.store(true, SeqCst);
        });
        let mut finished = false;
        while !finished {
            finished = done.load(SeqCst);
            let taken = ring.view().drain(|it| {
                assert!(std::mem::replace(&mut last, it.address()) < it.address());
                assert!(
                    it.callers()
                        .map(|it| it as usize)
                        .eq(callers(last as usize))
                );
            });
            seen += taken.samples;
            lost += taken.lost as usize;
            std::thread::yield_now();
        }
    });
    assert_eq!(seen + lost, SAMPLES);
}

#[test]
fn a_ring_fits_into_raw_memory() {
    let mut memory = [0u64; 200];
    let (start, bytes) = (memory.as_mut_ptr().cast::<u8>(), size_of_val(&memory));
    // SAFETY: the memory is zeroed, and only one of these calls succeeds.
    let view = |start, bytes| unsafe { RingView::from_raw_parts(start, bytes) };
    assert!(view(std::ptr::null_mut(), bytes).is_none());
    assert!(view(start.wrapping_add(4), bytes - 4).is_none());
    assert!(view(start, 64).is_none());
    let ring = view(start, bytes).unwrap();
    assert_eq!(ring.capacity(), 32);
    (0..40).for_each(|address| Sampler::new(ring).timer(&Interrupted::at(address), 1));
    assert!(drained(ring, |it| it.address()).into_iter().eq(0..32));
}
