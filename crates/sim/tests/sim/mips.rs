use barepmu::{Register, Registers};
use barepmu_sim::{Level, MipsChip as Chip, MipsSim, Simulator, Work};

use crate::{counts, free, set};

const WIDE_COUNT: Register = Register::Cp0Wide {
    number: 25,
    select: 1,
};

fn cp0(number: u8, select: u8) -> Register {
    Register::Cp0 { number, select }
}

fn cpu(chip: Chip) -> MipsSim {
    free(MipsSim::new(chip))
}

#[test]
fn every_part_counts_cycles_and_instructions() {
    for &chip in Chip::ALL {
        let (control, count, cycles, instructions) = match chip.prid() >> 8 {
            0x0181 | 0x0182 | 0x09 | 0x0e => (cp0(25, 0), cp0(25, 1), 0x2, 0x1e2),
            0x0188 => (cp0(25, 0), cp0(25, 1), 0x2, 0x102),
            0x0401 => (cp0(25, 2), cp0(25, 3), 0x202, 0x2),
            0x27 | 0x34 => (cp0(22, 0), cp0(25, 0), 0x500, 0x501),
            0x54 | 0x55 => (cp0(25, 0), cp0(25, 1), 0x402, 0x442),
            _ => (cp0(25, 0), cp0(25, 1), 0x2, 0x22),
        };
        let sim = cpu(chip);
        for (selector, total) in [(0, 0), (cycles, 30), (instructions, 50)] {
            set(&sim, [(control, selector)]);
            sim.run(Work::new(30, 20));
            assert_eq!(sim.read(count), Ok(total), "{chip:?}");
        }
    }
}

#[test]
fn each_level_has_its_bit_and_erl_stops_all() {
    let sim = cpu(Chip::MIPS_74K);
    set(
        &sim,
        [
            (cp0(25, 0), 1),
            (cp0(25, 2), 2),
            (cp0(25, 4), 4),
            (cp0(25, 6), 8),
        ],
    );
    for (level, steps) in [
        Level::Exception,
        Level::Kernel,
        Level::Supervisor,
        Level::User,
    ]
    .into_iter()
    .zip(1..)
    {
        sim.run_at(level, Work::steps(steps));
    }
    set(&sim, [(cp0(12, 0), 4)]);
    sim.run(Work::steps(100));
    assert_eq!(counts(&sim), [1, 2, 3, 4]);
    sim.set_level(Level::User);
    assert!(sim.read(cp0(25, 1)).is_err());
}

#[test]
fn config1_and_the_m_and_w_bits_tell_the_build() {
    let sim = cpu(Chip::SB1.with_counters(2).with_wide_counters());
    assert_eq!(
        [0, 2, 4].map(|select| sim.read(cp0(25, select)).ok()),
        [Some(0xc000_0000), Some(0x4000_0000), None]
    );
    set(
        &sim,
        [(WIDE_COUNT, (1 << 63) - (1 << 40)), (cp0(25, 0), 0x212)],
    );
    assert_eq!(sim.run_until_interrupt(u64::MAX), 1 << 40);
    assert_eq!(sim.read(cp0(16, 1)), Ok(0x10));
    assert_eq!(cpu(Chip::SB1.with_counters(0)).read(cp0(16, 1)), Ok(0));
    assert!(cpu(Chip::MIPS_24K).read(WIDE_COUNT).is_err());
}

#[test]
fn the_interrupt_is_a_level() {
    let sim = cpu(Chip::MIPS_24K.with_interrupt_line(6));
    set(&sim, [(cp0(25, 0), 0x12)]);
    assert_eq!(sim.run_until_interrupt(1 << 40), 1 << 31);
    assert!(sim.take_interrupt());
    assert_eq!(
        (sim.read(cp0(13, 0)), sim.read(cp0(12, 1))),
        (Ok(0x0400_4000), Ok(0xf800_0000))
    );
    set(&sim, [(cp0(25, 1), 0)]);
    assert_eq!(
        (sim.interrupt_pending(), sim.read(cp0(13, 0))),
        (false, Ok(0))
    );
}

#[test]
fn vr_latches_the_wrap() {
    let sim = cpu(Chip::VR5500);
    set(&sim, [(cp0(25, 1), 0xffff_fff0), (cp0(25, 0), 0x412)]);
    assert_eq!(
        (sim.run_until_interrupt(100), sim.read(cp0(25, 0))),
        (16, Ok(0x432))
    );
    set(&sim, [(cp0(25, 0), 0x412)]);
    assert!(!sim.interrupt_pending());
}

#[test]
fn rm9000_packs_two_counters() {
    let (sim, both) = (
        cpu(Chip::RM9000),
        Register::Cp0Wide {
            number: 25,
            select: 0,
        },
    );
    set(
        &sim,
        [(both, 0x7fff_ffff_0000_0000), (cp0(22, 0), 0x0501_0500)],
    );
    sim.run(Work::new(3, 2));
    assert_eq!(
        [both, cp0(22, 0), cp0(13, 0)].map(|at| sim.read(at).unwrap()),
        [0x8000_0001_0000_0003, 0x8501_0500, 1 << 21]
    );
}

#[test]
fn events_obey_counter_and_thread() {
    let sim = cpu(Chip::MIPS_34K);
    set(
        &sim,
        [
            (cp0(25, 0), 0x522),
            (cp0(25, 2), 0x522),
            (cp0(25, 4), 0x11_0522),
        ],
    );
    sim.occur(0x29, 1);
    sim.occur(0x2_0029, 10);
    sim.set_thread(1, 0);
    sim.occur(0x29, 100);
    assert_eq!(counts(&sim), [101, 111, 100, 0]);
}

#[test]
fn a_dead_part_never_counts() {
    let sim = cpu(Chip::MIPS_24K.dead());
    set(&sim, [(cp0(25, 1), 5), (cp0(25, 0), 0xf)]);
    sim.run(Work::steps((1 << 32) + 9));
    assert_eq!(
        (sim.read(cp0(25, 1)), sim.read(Register::Ticks)),
        (Ok(0), Ok(9))
    );
}
