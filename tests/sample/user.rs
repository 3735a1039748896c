//! User programs' stacks, which are read only through the kernel's reader.

use barepmu::sample::{Interrupted, Privilege, Ring, Sampler, Stack, User};

use crate::{Memory, WORD, drained};

/// A stack of `depth` frames at 0x1000, which is no address of the test's. Frame n returns to
/// 0x400 + n, and the next one would fault.
pub fn frames(depth: usize, address: usize) -> Option<usize> {
    assert!(address != 0 && address.is_multiple_of(WORD));
    let word = address.checked_sub(0x1000)? / WORD;
    (word / 2 < depth).then(|| match word % 2 {
        0 => address + 2 * WORD,
        _ => 0x400 + word / 2,
    })
}

#[test]
fn a_system_call_has_both_stacks_and_the_next_sample_is_whole() {
    let (ring, kernel) = (Ring::<16>::new(), Memory::with_frames(&[0x91, 0x92]));
    let sampler = Sampler::new(ring.view());
    let user = User::at(0x77)
        .link(0x88)
        .frame_pointers(0x1000, 0x1000 + WORD, frames, 3);
    sampler.timer_elapsed(&kernel.interrupted(0x90).user(user).time(5));
    sampler.timer(&Interrupted::in_user(User::at(0x66)), 1);
    sampler.timer(&Interrupted::at(0x55), 1);
    let fields = |it: barepmu::sample::Sample| {
        (
            (it.address(), it.privilege(), it.callers().collect()),
            (
                it.user_address(),
                it.user_link(),
                it.user_frameless_caller(),
            ),
            it.user_callers().collect(),
        )
    };
    let expected = [
        (
            (0x90, Privilege::Kernel, vec![0x91, 0x92]),
            (Some(0x77), Some(0x88), Some(0x400)),
            vec![0x400, 0x401, 0x402],
        ),
        (
            (0x66, Privilege::User, vec![]),
            (Some(0x66), None, None),
            vec![],
        ),
        (
            (0x55, Privilege::Kernel, vec![]),
            (None, None, None),
            vec![],
        ),
    ];
    assert_eq!(drained(ring.view(), fields), expected);
}

#[test]
fn a_hostile_stack_ends_the_walk() {
    let depth = |user: User| {
        let ring = Ring::<32>::new();
        Sampler::new(ring.view()).timer(&Interrupted::in_user(user), 1);
        drained(ring.view(), |it| it.user_callers().count())[0]
    };
    let user = User::at(1);
    assert_eq!(
        depth(user.frame_pointers(0x1000, 0, frames, 1000)),
        Stack::MAX_DEPTH
    );
    assert_eq!(
        depth(user.frame_pointers(0x1000, 0, |_, _| Some(0x1000), 0)),
        1
    );
    for frame in [0, 8, 0x1001, usize::MAX - (WORD - 1)] {
        assert_eq!(depth(user.frame_pointers(frame, frame, frames, 9)), 0);
        assert_eq!(depth(user.back_chain(frame, frames, 9)), 0);
    }
}

#[test]
fn a_user_stack_that_does_not_fit_loses_only_its_sample() {
    let ring = Ring::<4>::new();
    let sampler = Sampler::new(ring.view());
    sampler.timer(
        &Interrupted::in_user(User::at(1).frame_pointers(0x1000, 0, frames, 20)),
        1,
    );
    sampler.timer(&Interrupted::at(2), 1);
    let taken = ring.view().drain(|it| assert_eq!(it.address(), 2));
    assert_eq!((taken.samples, taken.lost), (1, 1));
}
