//! MIPS's register 25 as a guest sees it.

use barepmu::guest::{Answer, Exception, Mode, Obstacle, Untrusted, VirtualPmu};
use barepmu::mips::{MIPS_24K, MIPS_34K, MIPS_74K, R10000, RM7000, RM9000};
use barepmu::{Error, Register};
use barepmu_sim::{MipsChip, Simulator, Work};

use crate::rig::{self, Kernel, stalled};

pub const RM_CONTROL: Register = Register::Cp0 {
    number: 22,
    select: 0,
};
pub const RM_COUNTS: Register = Register::Cp0Wide {
    number: 25,
    select: 0,
};
pub const IE: u64 = 1 << 4;
pub const KERNEL: u64 = 1 << 1;
const MORE: u64 = 1 << 31;

pub const fn control(counter: u8) -> Register {
    Register::Cp0 {
        number: 25,
        select: 2 * counter,
    }
}

pub const fn count(counter: u8) -> Register {
    Register::Cp0 {
        number: 25,
        select: 2 * counter + 1,
    }
}

#[test]
fn read_only_and_reserved_bits_ignore_writes() {
    let cases = [
        (MIPS_24K, control(0), MORE | 0x7ff),
        (MIPS_24K, control(1), 0x7ff),
        (MIPS_74K, control(2), MORE | 0xfff),
        (MIPS_74K.with_counters(3).unwrap(), control(2), 0xfff),
        (MIPS_34K, control(3), 0x3fff_0fff),
        (R10000, control(0), 0x1ff),
        (RM7000, RM_CONTROL, 0x71f),
        (RM9000, RM_CONTROL, 0x079f_079f),
    ];
    for (model, register, ones) in cases {
        let mut guest = VirtualPmu::new(model);
        guest.set(register, u64::MAX);
        assert_eq!(guest.get(register), ones, "{model:?}");
        guest.set(register, 0);
        assert_eq!(guest.get(register), ones & MORE);
    }
}

#[test]
fn other_modes_need_cu0_and_missing_counters_fault() {
    let mut guest = VirtualPmu::new(MIPS_24K);
    let unusable = Answer::Fault(Exception::CoprocessorUnusable);
    for mode in [Mode::USER, Mode::SUPERVISOR] {
        assert_eq!(guest.write(count(0), Untrusted::new(1), mode), unusable);
        assert_eq!(
            guest.read(count(0), mode.with_user_access(true)),
            Answer::Value(0)
        );
    }
    let reserved = Answer::Fault(Exception::IllegalInstruction);
    assert_eq!(guest.read(control(2), Mode::EXCEPTION), reserved);
    assert_eq!(guest.read(RM_CONTROL, Mode::KERNEL), Answer::NotPmu);
}

#[test]
fn each_mode_bit_follows_the_guests_own_mode() {
    let host = rig::mips(MipsChip::MIPS_74K);
    let mut guest = host.guest();
    (0..4).for_each(|counter| guest.set(control(counter), 1 << counter));
    let modes = [
        Mode::EXCEPTION,
        Mode::KERNEL,
        Mode::SUPERVISOR,
        Mode::USER,
        Mode::ERROR,
    ];
    for (mode, steps) in modes.into_iter().zip(1..) {
        host.enter(&mut guest, mode);
        host.run(Work::steps(1000));
        host.as_guest(mode, |sim| sim.run(Work::steps(steps)));
        host.exit(&mut guest);
    }
    assert_eq!(
        [0, 1, 2, 3].map(|counter| guest.get(count(counter))),
        [1, 2, 3, 4]
    );
    assert_eq!(
        unsafe { guest.enter(&host.cpu, &host.policy) },
        Err(Error::NoGuestMode)
    );
}

#[test]
fn the_interrupt_is_a_level_that_each_counter_raises_once() {
    let mut guest = VirtualPmu::new(MIPS_24K);
    for counter in 0..2 {
        guest.set(count(counter), 1 << 31);
        assert!(!guest.take_interrupt());
        guest.set(control(counter), IE);
        assert_eq!(
            [guest.take_interrupt(), guest.take_interrupt()],
            [true, false]
        );
    }
    guest.set(count(0), 0);
    assert!(guest.interrupt_asserted());
    guest.set(control(1), 0);
    assert!(!guest.interrupt_asserted());
}

#[test]
fn a_counter_moves_only_to_one_on_which_its_code_means_the_same() {
    for (chip, obstacles) in [
        (MipsChip::MIPS_74K, vec![]),
        (MipsChip::MIPS_24K, vec![(0, Obstacle::NoCounter)]),
    ] {
        let host = rig::mips(chip);
        host.start("cycles");
        let mut guest = host.guest();
        guest.set(control(0), KERNEL | 5 << 5);
        host.stay(&mut guest, Mode::KERNEL, |sim| sim.occur(3 << 16 | 5, 9));
        assert_eq!(
            guest.get(count(0)),
            if obstacles.is_empty() { 9 } else { 0 }
        );
        assert_eq!(stalled(&guest), obstacles);
    }
}

#[test]
fn the_rm9000s_counts_move_together() {
    let host = rig::mips(MipsChip::RM9000);
    let mut guest = host.guest();
    guest.set(RM_COUNTS, 0x7fff_fffe_0000_0010);
    guest.set(RM_CONTROL, 0x0500_0500);
    host.run_guest(&mut guest, 3);
    assert_eq!(
        [RM_COUNTS, RM_CONTROL].map(|it| guest.get(it)),
        [0x8000_0001_0000_0013, 0x8500_0500]
    );
    assert!(guest.take_interrupt());
}

#[test]
fn a_34ks_guest_cannot_watch_the_other_vpe() {
    let host = rig::mips(MipsChip::MIPS_34K.with_two_vpes());
    let mut guest = host.guest();
    guest.set(control(0), KERNEL | 1 << 5 | 1 << 20 | 1 << 16);
    host.stay(&mut guest, Mode::KERNEL, |sim| {
        sim.run(Work::steps(7));
        sim.set_thread(1, 1);
        sim.run(Work::steps(1000));
    });
    assert_eq!(guest.get(count(0)), 7);
}
