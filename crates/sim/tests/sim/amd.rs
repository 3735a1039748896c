use barepmu::Register::{Control, Cpuid, Msr, Pmc};
use barepmu::Registers;
use barepmu_sim::{AmdChip as Chip, AmdFeature, AmdSim, Level, Simulator, Uncore, Work};

use crate::{counts, free, set, write};

const WRAP: u64 = 1 << 48;

fn core(chip: Chip) -> AmdSim {
    free(AmdSim::new(chip))
}

fn cpuid(sim: &AmdSim, leaf: u32, word: u8) -> u64 {
    sim.read(Cpuid { leaf, word }).unwrap()
}

#[test]
fn every_part_counts_and_has_the_registers_that_cpuid_announces() {
    let hidden = Chip::ZEN4
        .without(AmdFeature::CoreExtension)
        .without(AmdFeature::Ibs);
    for &chip in Chip::ALL.iter().chain(&[Chip::FUTURE, hidden]) {
        let sim = core(chip);
        set(
            &sim,
            [(Msr(0xc001_0000), 0x43_0076), (Msr(0xc001_0003), 0x43_00c0)],
        );
        sim.run(Work::new(30, 20));
        assert_eq!(
            (sim.read(Msr(0xc001_0004)), sim.read(Pmc(3))),
            (Ok(30), Ok(20))
        );
        for (bit, msr) in [
            (10, 0xc001_1030),
            (23, 0xc001_020b),
            (24, 0xc001_0247),
            (28, 0xc001_0237),
        ] {
            assert_eq!(
                cpuid(&sim, 0x8000_0001, 2) >> bit & 1 == 1,
                sim.read(Msr(msr)).is_ok(),
                "{chip:?}"
            );
        }
        assert_eq!(
            cpuid(&sim, 0x8000_0022, 0) == 1,
            sim.read(Msr(0xc000_0301)).is_ok()
        );
    }
}

#[test]
fn cpuid_tells_vendor_hypervisor_and_counters() {
    assert_eq!(
        [1, 3, 2].map(|word| cpuid(&core(Chip::K7), 0, word)),
        [0x6874_7541, 0x6974_6e65, 0x444d_4163]
    );
    assert_eq!(cpuid(&core(Chip::INTEL), 0, 1), 0x756e_6547);
    assert!(core(Chip::INTEL).read(Msr(0xc001_0000)).is_err());
    assert_eq!(cpuid(&core(Chip::K8_E.under_hypervisor()), 1, 2), 1 << 31);
    assert_eq!(
        cpuid(
            &core(Chip::ZEN4.with_northbridge_counters(16)),
            0x8000_0022,
            1
        ),
        0x4006
    );
}

#[test]
fn reserved_bits_and_bad_indices_fault() {
    for (chip, bits) in [
        (Chip::K8_G, 0xffd7_ffff),
        (Chip::FAM11H, 0xf_ffd7_ffff),
        (Chip::ZEN2, 0x30f_ffd7_ffff_u64),
    ] {
        for bit in 0..64 {
            assert_eq!(
                write(&core(chip), Msr(0xc001_0000), 1 << bit).is_ok(),
                bits >> bit & 1 == 1
            );
        }
    }
    let sim = core(Chip::FAM16H);
    assert_eq!(
        [3, 4, 6, 13, 14, 16].map(|n| sim.read(Pmc(n)).is_ok()),
        [true, false, true, true, false, false]
    );
    sim.set_level(Level::User);
    assert!(sim.read(Pmc(0)).is_err());
    sim.preset(Control(4), 0x100).unwrap();
    assert!(sim.read(Pmc(0)).is_ok() && sim.read(Msr(0xc001_0004)).is_err());
}

#[test]
fn a_dead_part_reads_zero_and_has_no_rdpmc() {
    let sim = core(Chip::ZEN2.dead());
    set(&sim, [(Msr(0xc001_0201), 5)]);
    assert_eq!(sim.read(Msr(0xc001_0201)), Ok(0));
    assert!(sim.read(Pmc(0)).is_err());
}

#[test]
fn host_and_guest_bits_need_svme() {
    let sim = core(Chip::ZEN3);
    set(
        &sim,
        [
            (Msr(0xc001_0200), 0x200_0043_0076),
            (Msr(0xc001_0202), 0x100_0043_0076),
            (Msr(0xc001_0204), 0x41_0076),
        ],
    );
    sim.run(Work::steps(1));
    set(&sim, [(Msr(0xc000_0080), 0x1000)]);
    sim.run(Work::steps(10));
    sim.set_guest(true);
    sim.run_at(Level::User, Work::steps(100));
    assert_eq!(counts(&sim), [10, 100, 100]);
}

#[test]
fn threshold_invert_and_edge_count_cycles() {
    let sim = core(Chip::K7);
    let selects = [0x0243_00c0, 0x02c3_00c0, 0x0147_00c0, 0x0343_00c0];
    (0xc001_0000..)
        .zip(selects)
        .for_each(|(msr, select)| set(&sim, [(Msr(msr), select)]));
    sim.run(Work::new(10, 13));
    sim.run(Work::new(10, 10));
    assert_eq!(counts(&sim), [3, 17, 1, 0]);
}

#[test]
fn an_nmi_comes_once_and_late_through_the_apic() {
    let sim = core(Chip::ZEN2.with_x2apic());
    set(
        &sim,
        [(Msr(0xc001_0201), WRAP - 1), (Msr(0xc001_0200), 0x53_0076)],
    );
    assert_eq!(sim.run_until_interrupt(100), 100);
    set(&sim, [(Msr(0x834), 0x400), (Msr(0xc001_0201), WRAP - 10)]);
    sim.set_nmi_delay(5);
    assert_eq!(sim.run_until_interrupt(12), 12);
    set(&sim, [(Msr(0xc001_0200), 0)]);
    assert_eq!(sim.run_until_interrupt(100), 3);
    assert!(sim.take_interrupt() && !sim.take_interrupt());
    assert_eq!((sim.peek(0), sim.counted(0)), (2, 112));
}

#[test]
fn global_registers_gate_and_report() {
    let sim = core(Chip::ZEN4);
    set(
        &sim,
        [
            (Msr(0xc000_0301), 0x1f),
            (Msr(0xc001_020b), WRAP - 1),
            (Msr(0xc001_020a), 0x53_0076),
        ],
    );
    sim.run(Work::steps(3));
    set(&sim, [(Msr(0xc000_0301), 0x20)]);
    sim.run(Work::steps(3));
    assert_eq!(
        (sim.read(Pmc(5)), sim.read(Msr(0xc000_0300))),
        (Ok(2), Ok(0x20))
    );
    set(&sim, [(Msr(0xc000_0302), 0x20), (Msr(0xc000_0303), 1)]);
    assert_eq!(sim.read(Msr(0xc000_0300)), Ok(1));
    sim.lose_power();
    assert_eq!(
        (sim.read(Msr(0xc000_0301)), sim.interrupt_pending()),
        (Ok(0x3f), false)
    );
}

#[test]
fn a_merged_pair_overflows_at_64_bits() {
    for (high, interrupts, value) in [(0xffff, true, 4), (0, false, WRAP + 4)] {
        let sim = core(Chip::ZEN2);
        set(
            &sim,
            [(Msr(0xc001_0201), WRAP - 1), (Msr(0xc001_0203), high)],
        );
        set(
            &sim,
            [
                (Msr(0xc001_0202), 0xf_0040_00ff),
                (Msr(0xc001_0200), 0x53_ff03),
            ],
        );
        sim.occur(0x03, 5);
        assert_eq!(
            (sim.interrupt_pending(), sim.read(Pmc(0))),
            (interrupts, Ok(value))
        );
    }
}

#[test]
fn cores_share_a_node() {
    static NODE: Uncore = Uncore::new();
    let [a, b] = [(); 2].map(|()| core(Chip::ZEN3.sharing(&NODE)));
    set(
        &a,
        [
            (Msr(0xc001_0242), 0x40_0104),
            (Msr(0xc001_0230), 0x0300_c000_0040_0104),
            (Msr(0xc001_0232), 0x40_0104),
        ],
    );
    b.occur(0x0104, 7);
    b.occur(0x0204, 1);
    assert_eq!(
        [7, 10, 11].map(|index| a.read(Pmc(index)).unwrap()),
        [7, 7, 0]
    );
    assert_eq!(b.counted(AmdSim::NORTHBRIDGE + 1), 7);

    let [a, b] = [(); 2].map(|()| core(Chip::FAM10H_C.sharing(&NODE)));
    set(&a, [(Msr(0xc001_0000), 0x43_00e0)]);
    set(&b, [(Msr(0xc001_0001), 0x43_00e0)]);
    assert_eq!(NODE.clashes(), 0);
    set(&b, [(Msr(0xc001_0000), 0x43_00e1)]);
    assert_eq!(NODE.clashes(), 1);
}

#[test]
fn ibs_op_samples_and_pauses() {
    let sim = core(Chip::ZEN3);
    sim.set_address(0x1000, Some(0x2000));
    sim.set_ibs_result(0xc001_1037, 0x80);
    set(&sim, [(Msr(0xc001_1033), 0x12_0001)]);
    assert_eq!(sim.run_until_interrupt(u64::MAX), 0x10_0010);
    assert!(sim.take_interrupt());
    let read = |msr| sim.read(Msr(msr)).unwrap();
    assert_eq!(
        [0xc001_1033, 0xc001_1034, 0xc001_1037, 0xc001_1038].map(read),
        [0x16_0001, 0x1000, 0x2_0081, 0x2000]
    );
    assert_eq!(sim.run_until_interrupt(1 << 30), 1 << 30);
}

#[test]
fn ibs_has_its_quirks() {
    for (chip, rearmed) in [(Chip::ZEN2, 1), (Chip::ZEN3, 0x100)] {
        let sim = core(chip);
        for period in [0x100, rearmed] {
            set(&sim, [(Msr(0xc001_1030), 1 << 48 | 0x10)]);
            assert_eq!(sim.run_until_interrupt(0x1000), period);
            assert!(sim.take_interrupt());
        }
    }
    let sim = core(Chip::FAM10H_C);
    set(
        &sim,
        [0x2_0010, 0x2_0000, 0].map(|control| (Msr(0xc001_1033), control)),
    );
    assert!(!sim.interrupt_pending());
    set(
        &sim,
        [0x2_0010, 0].map(|control| (Msr(0xc001_1033), control)),
    );
    assert!(sim.interrupt_pending());
    assert!(write(&sim, Msr(0xc001_1033), 0x10_0000).is_err());
}
