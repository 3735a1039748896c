//! POWER's emulated monitor.

use std::collections::BTreeSet;

use barepmu::Register::Spr;
use barepmu::guest::{Answer, Exception, Mode, Obstacle, Untrusted, VirtualPmu};
use barepmu::power::{POWER6, POWER7, POWER8, POWER9, POWER10};
use barepmu::{Error, Register};
use barepmu_sim::{Level, PowerChip, Simulator, Work};

use crate::rig::{self, HFSCR, Kernel, stalled};

pub const SIER: Register = Spr(784);
pub const MMCR2: Register = Spr(785);
const MMCRA: Register = Spr(786);
pub const MMCR0: Register = Spr(795);
pub const SIAR: Register = Spr(796);
pub const SDAR: Register = Spr(797);
pub const MMCR1: Register = Spr(798);

pub const FC: u64 = 1 << 31;
const FCS: u64 = 1 << 30;
pub const PMAE: u64 = 1 << 26;
pub const FCECE: u64 = 1 << 25;
pub const PMC1CE: u64 = 1 << 15;
pub const PMAO: u64 = 1 << 7;
pub const FCH: u64 = 1;
/// Cycles on PMC1.
pub const CYCLES: u64 = 0x1e00_0000;
pub const OVERFLOW: u64 = 1 << 31;

pub const fn pmc(number: u16) -> Register {
    Spr(786 + number)
}

const PRIVILEGED: Answer = Answer::Fault(Exception::PrivilegedInstruction);
const ILLEGAL: Answer = Answer::Fault(Exception::IllegalInstruction);
const UNAVAILABLE: Answer = Answer::Fault(Exception::FacilityUnavailable);

#[test]
fn pmcc_rules_user_access() {
    let five = Answer::Value(5);
    // A read of PMC1, one of PMC5 and a write of PMC1.
    let rules = [
        [five, five, ILLEGAL],
        [UNAVAILABLE; 3],
        [five, five, Answer::Done],
        [five, UNAVAILABLE, Answer::Done],
    ];
    for (pmcc, answers) in (0..).zip(rules) {
        let mut guest = VirtualPmu::new(POWER9);
        guest.set(MMCR0, FC | pmcc << 18);
        guest.set(pmc(1), 5);
        guest.set(pmc(5), 5);
        let [first, fifth] = [771, 775].map(|number| guest.read(Spr(number), Mode::USER));
        let write = guest.write(Spr(771), Untrusted::new(1), Mode::USER);
        assert_eq!([first, fifth, write], answers, "PMCC {pmcc}");
        assert_eq!(guest.read(pmc(1), Mode::USER), PRIVILEGED);
        assert_eq!(guest.get(Spr(775)), 5);
    }
}

#[test]
fn user_mode_has_only_its_own_bits_of_the_controls() {
    let mut guest = VirtualPmu::new(POWER10);
    guest.set(MMCR0, FC | FCS | 2 << 18);
    assert_eq!(guest.read(Spr(779), Mode::USER), Answer::Value(FC));
    for number in [779, 769] {
        assert_eq!(
            guest.write(Spr(number), Untrusted::new(!FC), Mode::USER),
            Answer::Done
        );
    }
    assert_eq!(guest.get(MMCR0), FCS | 2 << 18 | PMAE | PMAO);
    assert_eq!(guest.get(MMCR2), 0x4020_1008_0402_0000);
    assert_eq!(
        guest.write(Spr(782), Untrusted::new(0), Mode::USER),
        ILLEGAL
    );

    guest.set(MMCR0, FC | 1 << 9);
    assert_eq!(
        guest.read(Spr(780), Mode::USER),
        UNAVAILABLE,
        "PMCCEXT hides SIAR"
    );
}

#[test]
fn each_model_has_its_own_registers() {
    let read = |model, number| VirtualPmu::new(model).read(Spr(number), Mode::KERNEL);
    let zero = Answer::Value(0);
    assert_eq!([POWER7, POWER8].map(|it| read(it, 785)), [ILLEGAL, zero]);
    assert_eq!([POWER9, POWER10].map(|it| read(it, 754)), [ILLEGAL, zero]);
    assert_eq!(
        [793, 851, 316].map(|it| read(POWER8, it)),
        [ILLEGAL, PRIVILEGED, PRIVILEGED]
    );
    assert_eq!(
        [1, 268, 783, 878, u16::MAX].map(|it| read(POWER8, it)),
        [Answer::NotPmu; 5]
    );

    let mut old = VirtualPmu::new(POWER6);
    assert_eq!(old.read(Spr(779), Mode::USER), Answer::Value(FC));
    assert_eq!(
        old.write(Spr(771), Untrusted::new(1), Mode::KERNEL),
        ILLEGAL
    );
    old.set(pmc(5), 9);
    assert_eq!(old.get(pmc(5)), 0, "it is limited");
}

#[test]
fn an_alert_follows_the_hardwares_rules_and_shows_no_real_address() {
    let host = rig::power(PowerChip::POWER9);
    let mut guest = host.guest();
    guest.set(MMCR1, CYCLES);
    guest.set(pmc(1), OVERFLOW - 50);
    guest.set(MMCR0, PMAE | PMC1CE | FCECE);
    host.set_address(0xc000_1234, Some(0xc000_5678));
    // A real alert would force no exit, and might go to the guest's own vector.
    assert!(!host.run_guest(&mut guest, 50));
    assert_eq!(guest.get(MMCR0), FC | PMAO | PMC1CE | FCECE);
    assert_eq!([SIAR, SDAR, SIER].map(|it| guest.get(it)), [0; 3]);
    assert_eq!(
        [guest.take_interrupt(), guest.take_interrupt()],
        [true, false]
    );
    guest.set_sample(0x4000, Mode::USER);
    assert_eq!([SIAR, SIER].map(|it| guest.get(it)), [0x4000, 1 << 25]);

    assert!(!host.run_guest(&mut guest, 50));
    assert_eq!(
        (guest.get(pmc(1)), guest.interrupt_asserted()),
        (OVERFLOW, true)
    );
    guest.set(MMCR0, PMC1CE);
    assert!(!guest.interrupt_asserted());
    guest.set(MMCR0, PMAE | PMC1CE);
    assert!(guest.take_interrupt(), "PMC1 is still in overflow");
}

#[test]
fn freezes_by_level_hold_in_either_seat() {
    for guest_mode in [true, false] {
        let mut host = rig::power(PowerChip::POWER9);
        host.guest_mode = guest_mode;
        let mut guest = host.guest();
        guest.set(MMCR1, 0x1e1e_1e00);
        guest.set(MMCR2, 1 << 63 | 1 << 53);
        guest.set(MMCR0, 0);
        for (mode, steps) in [(Mode::USER, 1), (Mode::KERNEL, 20)] {
            host.enter(&mut guest, mode);
            host.run(Work::steps(300));
            host.as_guest(mode, |sim| sim.run(Work::steps(steps)));
            host.exit(&mut guest);
        }
        assert_eq!(
            [1, 2, 3, 4, 6].map(|it| guest.get(pmc(it))),
            [1, 20, 21, 0, 21]
        );
    }
}

#[test]
fn the_guest_is_shut_out_of_the_real_monitor() {
    let host = rig::power(PowerChip::POWER9);
    host.preset(HFSCR, 0xff).unwrap();
    let mut guest = host.guest();
    guest.set(MMCR0, 2 << 18);
    host.enter(&mut guest, Mode::KERNEL);
    assert_eq!(host.inspect(HFSCR), Ok(0xf7));
    for level in [Level::Kernel, Level::User] {
        host.set_level(level);
        assert!(barepmu::Registers::read(&*host, Spr(771)).is_err());
    }
}

#[test]
fn cache_events_and_other_models_stand_still() {
    let host = rig::power(PowerChip::POWER9);
    let mut guest = host.guest();
    guest.set(MMCR1, 0x6000_0000_8000_0000);
    guest.set(MMCR0, 1 << 4);
    host.run_guest(&mut guest, 10);
    assert_eq!(stalled(&guest), [(0, Obstacle::SharedEvent)]);

    let mut older = VirtualPmu::new(POWER8);
    older.set(MMCR1, CYCLES);
    older.set(MMCR0, 1 << 4);
    host.run_guest(&mut older, 10);
    assert_eq!(
        (stalled(&older), older.get(pmc(1))),
        (vec![(0, Obstacle::OtherModel)], 0)
    );
}

#[test]
fn a_rollback_is_not_taken_for_a_wrap() {
    let host = rig::power(PowerChip::POWER7);
    let mut guest = host.guest();
    guest.set(MMCR1, CYCLES);
    guest.set(pmc(1), 1000);
    guest.set(MMCR0, PMAE | PMC1CE);
    host.stay(&mut guest, Mode::KERNEL, |sim| sim.roll_back(0, 100));
    assert_eq!((guest.get(pmc(1)), guest.take_interrupt()), (1000, false));
    assert_eq!(
        unsafe { guest.enter(&host.cpu, &host.policy) },
        Err(Error::NoGuestMode)
    );
}

#[test]
fn an_event_that_the_revision_blocks_stands_still() {
    for (pvr, obstacles) in [
        (0x4e_1202, vec![(0, Obstacle::Erratum)]),
        (0x4e_1203, vec![]),
    ] {
        let host = rig::power(PowerChip::from_pvr(pvr).unwrap());
        let mut guest = host.guest();
        // The event 0x1c058.
        guest.set(MMCR1, 0xc000_0000_5800_0000);
        guest.set(MMCR0, 0);
        host.run_guest(&mut guest, 10);
        assert_eq!(stalled(&guest), obstacles);
    }
}

/// MMCRA as the hardware has it while a guest that wrote `value` counts.
fn hardware_mmcra(chip: PowerChip, value: u64) -> u64 {
    let host = rig::power(chip);
    let mut guest = host.guest();
    guest.set(MMCR1, CYCLES);
    guest.set(MMCRA, value);
    guest.set(MMCR0, 0);
    let seen = host.stay(&mut guest, Mode::KERNEL, |sim| sim.inspect(MMCRA));
    seen.0.unwrap()
}

#[test]
fn reserved_bits_and_values_of_mmcra_stay_out_of_the_hardware() {
    for (chip, written, kept) in [
        (PowerChip::PPC970, u64::MAX, 0x2001),
        (PowerChip::POWER7, u64::MAX, 1),
        (PowerChip::POWER8, u64::MAX, 0xfff_0007_ff00),
        (PowerChip::POWER9, u64::MAX, 0xc00_0000_0000),
        (PowerChip::POWER10, u64::MAX, 0xc20_0000_0000),
        // A sampling mode, a threshold's stop event, and a threshold that is not normalised.
        (PowerChip::POWER9, 0x1_1231, 0x1_1200),
        (PowerChip::POWER9, 0x1_1f11, 0x11),
        (PowerChip::POWER9, 0x80 << 45 | 0x1_1211, 0x11),
    ] {
        assert_eq!(hardware_mmcra(chip, written), kept, "{chip:?} {written:#x}");
    }
}

#[test]
fn the_mmcra_of_every_event_reaches_the_hardware() {
    for &chip in PowerChip::ALL {
        let model = barepmu::Model::from_pvr(chip.pvr()).unwrap();
        let plans = model.events().filter_map(|it| model.plan(it.name()).ok());
        let values: BTreeSet<_> = plans
            .map(|it| it.registers().nth(2).unwrap().value)
            .collect();
        for value in values {
            // POWER4's copy of a bit of PMC8's selector follows that selector.
            let copy = u64::from(model.id() == "power4") << 17;
            assert_eq!(hardware_mmcra(chip, value), value & !copy, "{model}");
        }
    }
}

#[test]
fn c56run_works_from_power8() {
    for chip in [PowerChip::POWER8, PowerChip::POWER9, PowerChip::POWER10] {
        let host = rig::power(chip);
        let mut guest = host.guest();
        guest.set(MMCR0, 1 << 8);
        host.stay(&mut guest, Mode::KERNEL, |sim| {
            sim.preset(Spr(152), 0).unwrap();
            sim.run(Work::new(30, 20));
        });
        assert_eq!([5, 6].map(|it| guest.get(pmc(it))), [20, 30], "{chip:?}");
    }
}

#[test]
fn under_pmcc_3_pmc5_and_pmc6_neither_freeze_nor_alert() {
    const FC56: u64 = 1 << 4;
    const PMCJCE: u64 = 1 << 14;
    for (guest_mode, frozen) in [(true, FC), (true, FCS | FC56), (false, FCS | FC56)] {
        let mut host = rig::power(PowerChip::POWER9);
        host.guest_mode = guest_mode;
        let mut guest = host.guest();
        guest.set(MMCR1, CYCLES);
        guest.set(MMCR2, 0x1ff << 10);
        guest.set(pmc(6), OVERFLOW - 4);
        guest.set(MMCR0, frozen | 3 << 18 | PMAE | PMCJCE);
        host.run_guest(&mut guest, 10);
        assert_eq!(
            [1, 5, 6].map(|it| guest.get(pmc(it))),
            [0, 10, OVERFLOW + 6]
        );
        assert!(!guest.take_interrupt());
    }
}
