//! A guest that is told of fewer counters than its model has.

use barepmu::Register::Msr;
use barepmu::guest::{Answer, Mode, SnapshotError, VirtualPmu};
use barepmu::{Error, Family, Model};
use barepmu_sim::{AmdChip, ArmChip, IntelChip};

use crate::rig::{self, Kernel, stalled};
use crate::{arm, intel, riscv};

#[test]
fn on_arm_every_counter_that_is_left_counts_beside_the_hosts() {
    let host = rig::arm(ArmChip::CORTEX_A53);
    host.start("cycles,instructions");
    let mut guest = host.guest();
    guest.hide_counters(2).unwrap();
    assert_eq!(guest.get(arm::CONTROL) >> 11 & 31, 4);
    assert!(matches!(
        guest.read(arm::count(4), Mode::KERNEL),
        Answer::Fault(_)
    ));
    (0..4).for_each(|counter| guest.set(arm::select(counter), 8));
    guest.set(arm::ENABLE, u64::MAX);
    guest.set(arm::CONTROL, 1);
    host.run_guest(&mut guest, 1000);
    assert_eq!(stalled(&guest), []);
    assert_eq!([0, 1, 2, 3].map(|it| guest.get(arm::count(it))), [1000; 4]);
    assert_eq!(guest.get(arm::CYCLES), 1000);
}

#[test]
fn on_intel_every_counter_that_is_left_counts_beside_the_hosts() {
    let host = rig::intel(IntelChip::SKYLAKE);
    host.start("instructions");
    let mut guest = host.guest();
    guest.hide_counters(1).unwrap();
    assert_eq!(guest.cpuid(0xa, [0; 4])[0] >> 8 & 0xff, 3);
    assert!(matches!(
        guest.read(Msr(0x189), Mode::KERNEL),
        Answer::Fault(_)
    ));
    (0x186..0x189).for_each(|select| guest.set(Msr(select), 0x43_00c0));
    guest.set(intel::FIXED_CONTROL, 0x333);
    guest.set(intel::CONTROL, 7 << 32 | 7);
    host.run_guest(&mut guest, 1000);
    assert_eq!(stalled(&guest), []);
    let counts = [0xc1, 0xc2, 0xc3, 0x309, 0x30a, 0x30b];
    assert_eq!(counts.map(|it| guest.get(Msr(it))), [1000; 6]);
}

#[test]
fn on_zen_4_every_counter_that_is_left_counts_beside_the_hosts() {
    let host = rig::amd(AmdChip::ZEN4);
    host.start("cycles,instructions");
    let mut guest = host.guest();
    guest.hide_counters(2).unwrap();
    assert!(matches!(
        guest.read(Msr(0xc001_0208), Mode::KERNEL),
        Answer::Fault(_)
    ));
    let selects = [0, 2, 4, 6].map(|it| 0xc001_0200 + it);
    selects.iter().for_each(|&it| guest.set(Msr(it), 0x43_00c0));
    host.run_guest(&mut guest, 1000);
    assert_eq!(selects.map(|it| guest.get(Msr(it + 1))), [1000; 4]);
}

#[test]
fn on_riscv_the_sbi_tells_of_no_hidden_counter() {
    const INFORMATION: usize = 1;
    let mut guest = rig::riscv(rig::RISCV[0]).guest();
    let mut told = |count| {
        guest.hide_counters(count).unwrap();
        let exists = |&counter: &usize| riscv::call(&mut guest, INFORMATION, &[counter]).0 == 0;
        (3..19).filter(exists).collect::<Vec<_>>()
    };
    let all = told(0);
    assert_eq!(told(1), all[..all.len() - 1]);
}

#[test]
fn a_snapshot_needs_the_same_counters() {
    let mut guest = VirtualPmu::new(barepmu::intel::SKYLAKE);
    let mut whole = guest.clone();
    guest.hide_counters(1).unwrap();
    let snapshot = guest.save().unwrap();
    assert_eq!(whole.load(&snapshot), Err(SnapshotError::WrongModel));
    assert_eq!(VirtualPmu::new(guest.model()).load(&snapshot), Ok(()));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    fn refuses<F: Family>(model: Model<F>, count: usize) -> bool {
        let mut guest = VirtualPmu::new(model);
        let before = guest.save();
        let error = guest.hide_counters(count).err();
        error.is_some_and(|it| {
            it.to_string().contains("needs more counters") && guest.save() == before
        })
    }
    use barepmu::{amd, intel};
    assert!(refuses(amd::ZEN3, 1) && refuses(barepmu::power::POWER9, 1));
    assert!(!refuses(amd::ZEN4, 4) && refuses(amd::ZEN4, 5) && refuses(amd::ZEN4, usize::MAX));
    assert!(refuses(barepmu::riscv::C906, 1));
    assert!(!refuses(intel::SKYLAKE, 2) && refuses(intel::SKYLAKE, 3));
    assert!(refuses(intel::CORE2, 1) && refuses(intel::NEHALEM, 1) && refuses(intel::WESTMERE, 1));
    assert_eq!(
        VirtualPmu::new(barepmu::power::POWER9).hide_counters(0),
        Ok(())
    );

    let host = rig::amd(AmdChip::ZEN4);
    let mut guest = host.guest();
    host.enter(&mut guest, Mode::KERNEL);
    assert_eq!(guest.hide_counters(1), Err(Error::GuestRunning));
    host.exit(&mut guest);
}
