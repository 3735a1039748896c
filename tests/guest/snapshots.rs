//! Saving and loading. The files in `snapshots/` must never be changed.

use barepmu::amd::{Feature, ZEN3, ZEN4};
use barepmu::arm::{CORTEX_A710, NEOVERSE_N2};
use barepmu::guest::{Mode, SnapshotError, VirtualPmu};
use barepmu::intel::ICELAKE;
use barepmu::mips::{MIPS_74K, RM9000};
use barepmu::power::{POWER9, POWER10, PassThrough};
use barepmu::riscv::P650;
use barepmu::{Family, Model, Register, Registers};
use barepmu_sim::{AmdChip, PowerChip, Simulator};

use crate::amd::{CONTROL, STATUS, count, select};
use crate::rig::{self, Kernel};
use crate::{arm, intel, mips, pass_through, power, riscv};

const AMD: &[u8] = include_bytes!("snapshots/v1-zen4.bin");
const POWER: &[u8] = include_bytes!("snapshots/v1-power10.bin");
const PASSED_THROUGH: &[u8] = include_bytes!("snapshots/v1-power10-pass-through.bin");
const MIPS: &[u8] = include_bytes!("snapshots/v1-74k.bin");
const RM: &[u8] = include_bytes!("snapshots/v1-rm9000.bin");
const ARM: &[u8] = include_bytes!("snapshots/v2-neoverse-n2.bin");
const INTEL: &[u8] = include_bytes!("snapshots/v2-icelake.bin");
const RISCV: &[u8] = include_bytes!("snapshots/v2-p650.bin");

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
    #[cfg(target_arch = "x86_64")]
    check::<barepmu::Native>(ZEN4.into(), AMD, &msrs, true);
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
fn version_2_loads_and_saves_the_same() {
    let registers = [
        (arm::select(0), 0x8000_0008),
        (arm::count(0), 0x1234_5678_9abc_def0),
        (arm::count(5), 77),
        (arm::select(31), 0x4000_0000),
        (arm::CYCLES, 1234),
        (arm::ENABLE, 0x8000_0001),
        (arm::INTERRUPTS, 1),
        (arm::CLEAR_FLAGS, 0x21),
        (arm::CONTROL, 0x30c1),
    ];
    check(NEOVERSE_N2, ARM, &registers, true);
    let registers = [
        (Register::Msr(0x18d), 0x53_00c4),
        (Register::Pmc(7), 0x1234_5678_9abc),
        (Register::Msr(0x30b), 99),
        (intel::FIXED_CONTROL, 0xb03),
        (intel::CONTROL, 0x5_0000_0080),
        (intel::STATUS, 0x80),
    ];
    check(ICELAKE, INTEL, &registers, true);
    #[cfg(target_arch = "x86_64")]
    check::<barepmu::Native>(ICELAKE.into(), INTEL, &registers, true);
    let registers = [(0xc00, 1 << 63), (0xc03, 0x12_3456_7890), (0xda0, 8)];
    check(
        P650,
        RISCV,
        &registers.map(|(csr, value)| (Register::Csr(csr), value)),
        false,
    );

    let guest = &mut VirtualPmu::new(P650);
    guest.load(RISCV).unwrap();
    guest.count_firmware_event(5);
    assert_eq!(riscv::call(guest, 5, &[19]), (0, 4));
    assert_eq!(riscv::call(guest, riscv::START, &[3, 1, 0]), (-7, 0));
}

#[test]
fn version_2_is_refused_if_it_is_cut_forged_or_another_models() {
    let mut guest = VirtualPmu::new(NEOVERSE_N2);
    for length in 0..ARM.len() {
        let refusal = guest.load(&ARM[..length]);
        assert!(matches!(
            refusal,
            Err(SnapshotError::Length { expected: 428, .. })
        ));
    }
    let refusals = [
        guest.load(AMD),
        guest.load(RISCV),
        VirtualPmu::new(CORTEX_A710).load(ARM),
        VirtualPmu::new(ZEN4).load(INTEL),
    ];
    assert_eq!(refusals, [Err(SnapshotError::WrongModel); 4]);
    // The longer header takes one word.
    let refusals = [
        guest.load(&forged(ARM, 1, 1 << 27)),
        guest.load(&forged(ARM, 1 + 47, 1)),
        VirtualPmu::new(ICELAKE).load(&forged(INTEL, 1 + 7, 1 << 21)),
        VirtualPmu::new(P650).load(&forged(RISCV, 1 + 4, 1 << 30)),
        VirtualPmu::new(P650).load(&forged(RISCV, 1 + 44, 4)),
    ];
    assert_eq!(refusals, [Err(SnapshotError::Damaged); 5]);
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
    let mut body = bytes[..bytes.len() - 4].to_vec();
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
