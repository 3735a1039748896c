//! Saving and loading. The files in `snapshots/` are version 1, and must never be changed.

use barepmu::amd::{Feature, ZEN3, ZEN4};
use barepmu::guest::{Mode, SnapshotError, VirtualPmu};
use barepmu::mips::{MIPS_74K, RM9000};
use barepmu::power::{POWER9, POWER10, PassThrough};
use barepmu::{Family, Model, Register, Registers};
use barepmu_sim::{AmdChip, PowerChip, Simulator};

use crate::amd::{CONTROL, STATUS, count, select};
use crate::rig::{self, Kernel};
use crate::{mips, pass_through, power};

const AMD: &[u8] = include_bytes!("snapshots/v1-zen4.bin");
const POWER: &[u8] = include_bytes!("snapshots/v1-power10.bin");
const PASSED_THROUGH: &[u8] = include_bytes!("snapshots/v1-power10-pass-through.bin");
const MIPS: &[u8] = include_bytes!("snapshots/v1-74k.bin");
const RM: &[u8] = include_bytes!("snapshots/v1-rm9000.bin");

/// What both POWER files hold.
const SPRS: [(u16, u64); 12] = [
    (795, 0x8200_8080),
    (798, 0x1e02_0000),
    (785, 0x4000_0000_0000_0000),
    (754, 0x30),
    (786, 0x0000_0020_0000_0000),
    (796, 0x0123_4567_89ab_cdec),
    (797, 0x7000),
    (784, 0x0200_0000),
    (752, 2),
    (753, 3),
    (787, 0x8000_0004),
    (792, 66),
];

fn check<F: Family>(model: Model<F>, bytes: &[u8], registers: &[(Register, u64)], pending: bool) {
    let mut guest = VirtualPmu::new(model);
    guest.load(bytes).unwrap();
    for &(register, value) in registers {
        assert_eq!(guest.get(register), value, "{register}");
    }
    assert_eq!(*guest.save().unwrap(), *bytes);
    assert_eq!(guest.take_interrupt(), pending);
}

#[test]
fn version_1_loads_and_saves_the_same() {
    let msrs = [
        (select(0), 0x1_0053_00c7),
        (count(0), 0x1234_5678_9abc),
        (count(5), 1234),
        (CONTROL, 0x3d),
        (STATUS, 1),
    ];
    check(ZEN4, AMD, &msrs, true);
    check(
        POWER10,
        POWER,
        &SPRS.map(|(number, value)| (Register::Spr(number), value)),
        true,
    );
    let cp0 = [
        (mips::control(0), 0x8000_003a),
        (mips::count(0), 0x8000_0001),
        (mips::count(3), 77),
    ];
    check(MIPS_74K, MIPS, &cp0, true);
    check(
        RM9000,
        RM,
        &[
            (mips::RM_CONTROL, 0x0501_0700),
            (mips::RM_COUNTS, 0x22_0000_0011),
        ],
        false,
    );
}

#[test]
fn version_1_of_a_passed_through_monitor_reaches_the_hardware() {
    let host = rig::power(PowerChip::POWER10);
    let mut guest = PassThrough::new(POWER10);
    guest.load(PASSED_THROUGH).unwrap();
    assert_eq!(*guest.save().unwrap(), *PASSED_THROUGH);
    pass_through::stay(&host, &mut guest, 0, |sim| {
        assert!(sim.interrupt_pending());
        for (number, value) in SPRS {
            let forced = if number == 795 { power::FCH } else { 0 };
            assert_eq!(
                sim.read(Register::Spr(number)),
                Ok(value | forced),
                "SPR {number}"
            );
        }
    });
}

#[test]
fn a_stopped_counter_keeps_its_value_and_disturbs_no_other() {
    let host = rig::amd(AmdChip::ZEN3);
    let (mut guest, mut restored) = (host.guest(), host.guest());
    guest.set(Register::Msr(0xc001_020b), 1234);
    host.run_guest(&mut guest, 100);
    restored.load(&guest.save().unwrap()).unwrap();
    host.run_guest(&mut restored, 100);
    let all: Vec<_> = (0xc001_0200..=0xc001_020b)
        .map(|it| restored.get(Register::Msr(it)))
        .collect();
    assert_eq!(all, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1234]);
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused_and_changes_nothing() {
    let mut guest = VirtualPmu::new(ZEN4);
    guest.set(count(1), 9);
    let before = guest.save();
    for length in 0..AMD.len() {
        let refusal = guest.load(&AMD[..length]);
        assert!(matches!(refusal, Err(SnapshotError::Length { found, .. }) if found == length));
    }
    assert!(matches!(
        guest.load(&[AMD, &[0]].concat()),
        Err(SnapshotError::Length { .. })
    ));
    for bit in 0..8 * AMD.len() {
        let mut bytes = AMD.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        match (bit / 8, guest.load(&bytes).unwrap_err()) {
            (0..4, SnapshotError::NotASnapshot)
            | (4..6, SnapshotError::UnknownVersion { .. })
            | (6.., SnapshotError::Damaged) => {}
            wrong => panic!("{wrong:?}"),
        }
    }
    assert_eq!(guest.save(), before);
}

#[test]
fn another_models_snapshot_is_refused() {
    let refusals = [
        VirtualPmu::new(ZEN3).load(AMD),
        VirtualPmu::new(ZEN4.without(Feature::GlobalControl)).load(AMD),
        VirtualPmu::new(ZEN4).load(POWER),
        VirtualPmu::new(POWER9).load(POWER),
        VirtualPmu::new(POWER10).load(PASSED_THROUGH),
        PassThrough::new(POWER10).load(POWER),
        VirtualPmu::new(MIPS_74K.with_counters(2).unwrap()).load(MIPS),
    ];
    assert_eq!(refusals, [Err(SnapshotError::WrongModel); 7]);
}

/// `bytes` with `bits` flipped in one register, and the checksum put right.
fn forged(bytes: &[u8], word: usize, bits: u64) -> Vec<u8> {
    let mut body = bytes[..192].to_vec();
    (body[32 + 8 * word..].iter_mut().zip(bits.to_le_bytes()))
        .for_each(|(byte, bits)| *byte ^= bits);
    let checksum = crc32fast::hash(&body);
    [&body[..], &checksum.to_le_bytes()].concat()
}

#[test]
fn registers_that_no_guest_could_have_are_refused() {
    assert_eq!(VirtualPmu::new(ZEN4).load(&forged(AMD, 1, 1)), Ok(()));
    let refusals = [
        VirtualPmu::new(ZEN4).load(&forged(AMD, 0, 1 << 41)),
        VirtualPmu::new(ZEN4).load(&forged(AMD, 1, 1 << 48)),
        VirtualPmu::new(ZEN4).load(&forged(AMD, 19, 1)),
        VirtualPmu::new(POWER10).load(&forged(POWER, 0, power::PMAO)),
        PassThrough::new(POWER10).load(&forged(PASSED_THROUGH, 18, 1)),
        VirtualPmu::new(MIPS_74K).load(&forged(MIPS, 0, 1 << 14)),
    ];
    assert_eq!(refusals, [Err(SnapshotError::Damaged); 6]);
}

#[test]
fn a_running_guest_is_neither_saved_nor_loaded() {
    let host = rig::amd(AmdChip::ZEN4);
    let mut guest = host.guest();
    host.enter(&mut guest, Mode::KERNEL);
    assert_eq!(guest.save(), Err(SnapshotError::GuestRunning));
    assert_eq!(guest.load(AMD), Err(SnapshotError::GuestRunning));
}
