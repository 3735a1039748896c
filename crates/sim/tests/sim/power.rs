use barepmu::Register::{self, MachineState, Spr};
use barepmu::Registers;
use barepmu_sim::{Level, PowerChip as Chip, PowerSim, Simulator, Work};

use crate::{counts, free, set, write};

const MMCR0: Register = Spr(795);
const MMCR1: Register = Spr(798);
const MMCR2: Register = Spr(785);
const MMCRA: Register = Spr(786);
const PMC1: Register = Spr(787);
const CTRL: Register = Spr(152);
/// PMAE, FCECE, PMC1CE and PMCjCE.
const ARMED: u64 = 0x0600_c000;
const WORK: Work = Work::new(30, 20);

/// A six-counter part, thawed, with cycles on PMC1 and the run latch set.
fn running(chip: Chip) -> PowerSim {
    let sim = free(PowerSim::new(chip));
    set(&sim, [(CTRL, 1), (MMCR1, 0x1e00_0000), (MMCR0, 0)]);
    sim
}

#[test]
fn every_part_counts_cycles_and_instructions() {
    for &chip in Chip::ALL {
        let (mmcr0, mmcr1, instructions) = match chip.pvr() >> 16 {
            0x35 | 0x38 => (0x0700, 0x09 << 22, 3),
            0x39 | 0x3c | 0x44 | 0x45 => (0x0f12, 0, 1),
            0x3a => (0, 0x1e00_0000, 4),
            0x3b => (0, 0x1e12_0000, 1),
            _ => (0, 0x1e02_0000, 1),
        };
        let sim = free(PowerSim::new(chip));
        set(&sim, [(MMCR1, mmcr1)]);
        sim.run(WORK);
        set(&sim, [(CTRL, 1), (MMCR0, mmcr0)]);
        sim.run(WORK);
        assert_eq!(
            (sim.read(PMC1), sim.peek(instructions)),
            (Ok(30), 20),
            "{chip:?}"
        );
        assert_eq!(sim.read(Spr(287)), Ok(chip.pvr().into()));
        assert_eq!(sim.read(Spr(794)).is_ok(), sim.counters() == 8);
    }
}

#[test]
fn freeze_bits_stop_what_they_name() {
    for (mmcr0, mmcr2, level, expected) in [
        (0x8000_0000, 0, Level::Kernel, [0, 0]),
        (0x4000_0000, 0, Level::Kernel, [0, 0]),
        (0x4000_0000, 0, Level::Hypervisor, [30, 30]),
        (0x2000_0000, 0, Level::User, [0, 0]),
        (0x1, 0, Level::Hypervisor, [0, 0]),
        (0x0800_0000, 0, Level::Kernel, [0, 0]),
        (0x1000_0000, 0, Level::Kernel, [30, 30]),
        (0x20, 0, Level::Kernel, [0, 30]),
        (0x10, 0, Level::Kernel, [30, 0]),
        (0, 1 << 63, Level::Kernel, [0, 30]),
        (0, 1 << 63, Level::User, [30, 30]),
        (0, 1 << 17, Level::User, [30, 0]),
        (0, 1 << 57, Level::Hypervisor, [0, 30]),
    ] {
        let sim = running(Chip::POWER9);
        set(&sim, [(MMCR0, mmcr0), (MMCR2, mmcr2)]);
        sim.run_at(level, WORK);
        assert_eq!(
            [sim.peek(0), sim.peek(5)],
            expected,
            "{mmcr0:#x} {mmcr2:#x} {level:?}"
        );
    }
}

#[test]
fn pmc5_and_pmc6_need_the_run_latch_or_c56run() {
    for (chip, expected) in [
        (Chip::POWER7, [30, 0, 0, 0, 0, 0]),
        (Chip::POWER8, [30, 0, 0, 0, 20, 30]),
        (Chip::POWER10, [30, 0, 0, 0, 20, 30]),
    ] {
        let sim = running(chip);
        set(&sim, [(CTRL, 0), (MMCR0, 0x100)]);
        sim.run(WORK);
        assert_eq!(counts(&sim), expected);
    }
}

#[test]
fn pmcc_3_takes_pmc5_and_pmc6_out_of_the_monitor() {
    let sim = running(Chip::POWER9);
    sim.poke(5, 0x7fff_ffff);
    set(&sim, [(MMCR2, u64::MAX), (MMCR0, 0xc00c_0010 | ARMED)]);
    sim.run(WORK);
    assert_eq!(counts(&sim), [0, 0, 0, 0, 20, 0x7fff_ffff + 30]);
    assert!(!sim.interrupt_pending());
}

#[test]
fn power9_stands_still_after_losing_power_until_it_is_restarted() {
    let sim = running(Chip::POWER9);
    sim.lose_power();
    set(&sim, [(MMCR1, 0x1e00_0000), (MMCR0, 0)]);
    for (mmcra, cycles) in [(0, 0), (8, 0), (0, 30)] {
        set(&sim, [(MMCRA, mmcra)]);
        sim.run(WORK);
        assert_eq!(sim.peek(0), cycles);
    }
}

#[test]
fn each_kind_of_user_mode_has_its_own_freeze_bit() {
    for (guest, frozen_by, spared_by) in [(true, 1 << 62, 1 << 61), (false, 1 << 61, 1 << 62)] {
        let sim = running(Chip::POWER9.bare_metal());
        sim.set_guest(guest);
        for (mmcr2, cycles) in [(frozen_by, 0), (spared_by, 30)] {
            set(&sim, [(MMCR2, mmcr2)]);
            sim.run_at(Level::User, WORK);
            assert_eq!(sim.peek(0), cycles);
        }
    }
}

#[test]
fn limited_pmcs_ignore_writes_and_freezes_and_never_interrupt() {
    for chip in [Chip::POWER5_PLUS_PLUS, Chip::POWER6] {
        let sim = running(chip);
        sim.poke(5, 0x7fff_ffff);
        set(&sim, [(Spr(791), 99), (MMCR0, 0x8000_0010 | ARMED)]);
        sim.run(WORK);
        assert_eq!(counts(&sim), [0, 0, 0, 0, 20, 0x8000_001d]);
        assert!(!sim.interrupt_pending());
    }
}

#[test]
fn eight_counter_parts_need_hid0_and_the_copy_of_pmc8s_bit() {
    let sim = free(PowerSim::new(Chip::POWER4.bare_metal()));
    set(&sim, [(MMCR1, 0x07 << 2), (MMCR0, 0x0700)]);
    sim.run(WORK);
    set(&sim, [(Spr(1008), 1 << 43)]);
    sim.run(WORK);
    set(&sim, [(MMCRA, 1 << 17)]);
    sim.run(WORK);
    assert_eq!([sim.peek(0), sim.peek(7)], [60, 30]);
}

#[test]
fn an_event_reaches_the_pmcs_that_select_it() {
    let sim = running(Chip::POWER9);
    // Selector 0x54 on PMC1 to PMC3; unit 0xe on PMC2 and PMC3.
    set(&sim, [(MMCR1, 0x0ee0_0000_5454_5400)]);
    sim.occur(0x3e154, 7);
    sim.occur(0xe054, 1);
    assert_eq!(counts(&sim), [0, 1, 8, 0]);
    assert_eq!([sim.selected(2), sim.selected(3)], [Some(0x3e054), None]);
}

#[test]
fn overflow_freezes_on_the_exact_event() {
    let sim = running(Chip::POWER9);
    sim.set_address(0x1234, None);
    set(&sim, [(PMC1, 0x7fff_fc18), (MMCR0, ARMED)]);
    sim.run_at(Level::User, Work::new(4000, 2000));
    assert_eq!(counts(&sim), [0x8000_0000, 0, 0, 0, 500, 1000]);
    assert_eq!(
        [MMCR0, Spr(796), Spr(784)].map(|spr| sim.read(spr).unwrap()),
        [0x8200_c080, 0x1234, 1 << 25]
    );
    assert!(sim.take_interrupt() && sim.take_interrupt());
    set(&sim, [(PMC1, 0), (MMCR0, ARMED)]);
    assert!(!sim.interrupt_pending());
    assert_eq!(sim.run_until_interrupt(u64::MAX), 0x8000_0000 - 1000);
}

#[test]
fn power8_alerts_only_as_bit_31_rises() {
    for (chip, steps) in [(Chip::POWER8, 0x8000_0010), (Chip::POWER9, 0)] {
        let sim = running(chip);
        set(&sim, [(PMC1, 0xffff_fff0), (MMCR0, ARMED | 0x10)]);
        assert_eq!(sim.run_until_interrupt(1 << 40), steps);
    }
}

#[test]
fn power8e_needs_the_workaround_to_restore_an_alert() {
    for (chip, interrupts) in [(Chip::POWER8, true), (Chip::POWER8E, false)] {
        let sim = running(chip);
        set(&sim, [(MMCR0, 0x8000_0080)]);
        assert_eq!(sim.interrupt_pending(), interrupts);
        set(
            &sim,
            [
                (Spr(792), 0x7fff_fffe),
                (MMCR0, 0x0400_4080),
                (MMCR0, 0x8000_0080),
            ],
        );
        assert!(sim.interrupt_pending());
    }
}

#[test]
fn power7_rolls_back_and_interrupts_early() {
    let sim = running(Chip::POWER7);
    sim.run(Work::steps(1000));
    sim.roll_back(0, 100);
    assert_eq!((sim.peek(0), sim.counted(0)), (900, 900));
    assert!(!sim.interrupt_early());
    set(&sim, [(MMCR0, ARMED)]);
    assert!(sim.interrupt_early() && sim.interrupt_pending());
}

#[test]
fn marked_samples_carry_each_parts_state_bits() {
    for (chip, state, bits, siar) in [
        (Chip::POWER5, MMCRA, 1 << 31 | 1 << 27 | 3 << 24 | 1, 0xff8),
        (Chip::POWER7, MMCRA, 1 << 43 | 1 << 41 | 1, 0x1000),
        (Chip::POWER7_PLUS, MMCRA, 1 << 41 | 3 << 27 | 1, 0x1000),
        (Chip::POWER10, Spr(784), 1 << 25 | 3 << 21, 0x1000),
        (
            Chip::from_pvr(0x0080_0100).unwrap(),
            Spr(784),
            1 << 25 | 1 << 21,
            0x1000,
        ),
    ] {
        let sim = running(chip);
        sim.set_address(0x1000, Some(0x2000));
        sim.set_slot(3);
        set(&sim, [(MMCRA, 1), (PMC1, 0x7fff_ffff), (MMCR0, ARMED)]);
        sim.run_at(Level::User, WORK);
        assert_eq!(
            [state, Spr(796), Spr(797)].map(|spr| sim.read(spr).unwrap()),
            [bits, siar, 0x2000]
        );
    }
}

#[test]
fn privilege_decides_what_faults() {
    let sim = running(Chip::POWER9);
    assert!(sim.read(Spr(851)).is_err() && sim.read(Spr(754)).is_err());
    for (pmcc, reads, writes) in [(0, true, false), (1, false, false), (2, true, true)] {
        sim.preset(MMCR0, pmcc << 18).unwrap();
        sim.set_level(Level::User);
        assert!(sim.read(PMC1).is_err());
        assert_eq!(
            (sim.read(Spr(771)).is_ok(), write(&sim, Spr(771), 1).is_ok()),
            (reads, writes)
        );
    }
    let host = PowerSim::new(Chip::POWER9.bare_metal());
    assert_eq!(host.read(MachineState), Ok(0x9000_0000_0000_0000));
    host.set_level(Level::Kernel);
    assert!(host.read(PMC1).is_err());
    host.preset(Spr(190), 8).unwrap();
    assert_eq!(host.read(PMC1), Ok(0));
}

#[test]
fn the_truth_outlives_wraps_and_power_loss() {
    let sim = running(Chip::POWER9);
    sim.run(Work::steps((1 << 32) + 5));
    assert_eq!(sim.peek(0), 5);
    sim.lose_power();
    assert_eq!(
        [PMC1, MMCR0, MMCR1, Spr(136)].map(|spr| sim.read(spr).unwrap()),
        [0, 0x8000_0000, 0, 0]
    );
    assert_eq!(sim.counted(0), (1 << 32) + 5);
}
