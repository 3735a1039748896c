//! The order of accesses and barriers, on which the simulator itself does not insist.

use barepmu::Barrier::{Complete, Context};
use barepmu::Register::{Spr, Ticks};
use barepmu_sim::Operation::{self, Barrier, Read, Write};
use barepmu_sim::PowerChip;

use crate::{Cpu, HID0, MMCR0, MMCR1, MMCR2, MMCR3, MMCRA, PMC1, counter_of, plan};

const SYNC: Operation = Barrier(Complete);
const ISYNC: Operation = Barrier(Context);

/// The operations of a start, and those of a stop.
fn start_and_stop(chip: PowerChip, request: &str) -> [Vec<Operation>; 2] {
    let cpu = Cpu::new(chip);
    let pmu = cpu.claim();
    cpu.operations();
    let (start, _) = (pmu.measure(&plan(pmu, request), || cpu.operations())).unwrap();
    [start, cpu.operations()]
}

#[test]
fn a_start_ends_with_the_thaw_and_a_stop_begins_with_the_freeze() {
    let [start, stop] = start_and_stop(PowerChip::POWER10, "r0x1001e");
    let expected = [
        Write(MMCRA, 0x820_0000_0000),
        Write(MMCR1, 0x1e00_0000),
        Write(MMCR2, 0x0200_0000_0000_0000),
        Write(MMCR3, 0),
        Write(PMC1, 0),
        Read(Ticks),
        SYNC,
        Write(MMCR0, 0x0004_0310),
    ];
    assert_eq!(start, expected);
    let expected = [Write(MMCR0, 0x8004_0310), SYNC, ISYNC, Read(PMC1)];
    assert_eq!(stop[..4], expected);
}

#[test]
fn marking_starts_last_and_stops_after_the_freeze() {
    let [start, stop] = start_and_stop(PowerChip::POWER9, "r0x401e0");
    assert_eq!(start[0], Write(MMCRA, 0));
    assert!(start.ends_with(&[SYNC, Write(MMCR0, 0x4_0010), SYNC, Write(MMCRA, 1)]));
    let freeze = [Write(MMCR0, 0x8004_0010), SYNC, ISYNC];
    assert_eq!(stop[..3], freeze);
    assert_eq!(stop[3..7], [Read(MMCRA), Write(MMCRA, 0), SYNC, ISYNC]);
}

#[test]
fn freezing_keeps_the_selectors_in_mmcr0() {
    let [start, stop] = start_and_stop(PowerChip::PPC970, "PM_RUN_CYC,PM_CYC");
    assert_eq!(start.last(), Some(&Write(MMCR0, 0x0000_051f)));
    assert_eq!(stop[0], Write(MMCR0, 0x8000_051f));
}

#[test]
fn hid0_is_read_six_times_after_it_is_written() {
    let cpu = Cpu::new(PowerChip::POWER4.bare_metal());
    cpu.claim();
    let expected = [
        &[SYNC, Write(HID0, 1 << 43)][..],
        &[Read(HID0); 6],
        &[ISYNC],
    ]
    .concat();
    assert!(cpu.operations().windows(9).any(|run| run == expected));
}

#[test]
fn a_reader_makes_one_access_to_its_own_counter() {
    let cpu = Cpu::new(PowerChip::POWER9);
    let pmu = cpu.claim();
    let plan = plan(pmu, "r0x1001e,r0x2001e,r0x3001e,r0x4001e,r0x500fa,r0x600f4");
    pmu.start(&plan).unwrap();
    for (event, spr) in (787..=792).enumerate() {
        assert_eq!(counter_of(&plan, event), event);
        let reader = pmu.reader(event).unwrap();
        cpu.operations();
        reader.read().unwrap();
        assert_eq!(cpu.operations(), [Read(Spr(spr))]);
    }
}
