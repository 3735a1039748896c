//! AMD's registers as a guest sees them, and what reaches the hardware for them.

use barepmu::Register::{Msr, Pmc};
use barepmu::amd::{Amd, FAM10H_C, FAM11H, FAM15H, Feature, K8_F, ZEN2, ZEN3, ZEN4};
use barepmu::guest::{Answer, Exception, Mode, Obstacle, Policy, Untrusted, VirtualPmu};
use barepmu::{Error, Options, Pmu, Register};
use barepmu_sim::{AmdChip, AmdSim, Level, Operation, Simulator, Work};

use crate::rig::{self, Host, Kernel, stalled};

pub const CYCLES: u64 = 0x43_0076;
pub const INSTRUCTIONS: u64 = 0x43_00c0;
pub const INT: u64 = 1 << 20;
pub const TOP: u64 = 1 << 48;
pub const STATUS: Register = Msr(0xc000_0300);
pub const CONTROL: Register = Msr(0xc000_0301);
const STATUS_CLEAR: Register = Msr(0xc000_0302);
const STATUS_SET: Register = Msr(0xc000_0303);
const MERGE: u64 = 0xf_0040_00ff;
const FAULT: Answer = Answer::Fault(Exception::GeneralProtection);

pub const fn select(counter: u32) -> Register {
    Msr(0xc001_0200 + 2 * counter)
}

pub const fn count(counter: u32) -> Register {
    Msr(0xc001_0201 + 2 * counter)
}

pub const fn legacy_select(counter: u32) -> Register {
    Msr(0xc001_0000 + counter)
}

pub const fn legacy_count(counter: u32) -> Register {
    Msr(0xc001_0004 + counter)
}

#[test]
fn legacy_and_six_counter_addresses_are_aliases() {
    let mut guest = VirtualPmu::new(ZEN3);
    for counter in 0..4 {
        guest.set(legacy_select(counter), 0x100 + u64::from(counter));
        guest.set(count(counter), !u64::from(counter));
    }
    for counter in 0..4 {
        let cut = TOP - 1 - u64::from(counter);
        assert_eq!(guest.get(select(counter)), 0x100 + u64::from(counter));
        assert_eq!(
            [legacy_count(counter), Pmc(counter)].map(|it| guest.get(it)),
            [cut; 2]
        );
    }
}

#[test]
fn what_the_model_lacks_and_all_shared_units_fault() {
    let shared = [
        0xc001_0230,
        0xc001_023b,
        0xc001_0240,
        0xc001_0247,
        0xc001_1030,
        0xc001_103a,
        0xc001_103e,
        0xc001_103f,
    ];
    let absent = [
        (ZEN4, shared.map(Msr).to_vec()),
        (ZEN4, vec![Pmc(6), Pmc(10), Pmc(1 << 30), Pmc(u32::MAX)]),
        (ZEN3, vec![STATUS, CONTROL, STATUS_CLEAR, STATUS_SET]),
        (FAM10H_C, vec![select(0), count(3), Pmc(4)]),
        (ZEN3.without(Feature::SixCounters), vec![select(0), Pmc(5)]),
    ];
    for (model, registers) in absent {
        let mut guest = VirtualPmu::new(model);
        for register in registers {
            assert_eq!(guest.read(register, Mode::KERNEL), FAULT, "{register}");
            assert_eq!(
                guest.write(register, Untrusted::new(0), Mode::KERNEL),
                FAULT
            );
        }
        for register in [
            Msr(0xc001_0008),
            Msr(0xc001_020c),
            Msr(0x10),
            Register::Spr(795),
        ] {
            assert_eq!(guest.read(register, Mode::KERNEL), Answer::NotPmu);
        }
    }
}

#[test]
fn user_mode_has_rdpmc_only_with_pce_and_never_the_msrs() {
    let guest = VirtualPmu::new(ZEN3);
    let with_pce = Mode::USER.with_user_access(true);
    assert_eq!(guest.read(Pmc(5), Mode::USER), FAULT);
    assert_eq!(guest.read(Pmc(5), with_pce), Answer::Value(0));
    assert_eq!(guest.read(count(5), with_pce), FAULT);
}

#[test]
fn reserved_bits_are_dropped_by_family() {
    for (model, kept) in [
        (K8_F, 0xffd7_ffff),
        (FAM11H, 0xf_ffd7_ffff),
        (ZEN4, 0xf_ffd7_ffff),
    ] {
        let mut guest = VirtualPmu::new(model);
        guest.set(legacy_select(0), u64::MAX);
        assert_eq!(guest.get(legacy_select(0)), kept);
    }
}

#[test]
fn the_high_event_bits_reach_the_hardware() {
    let host = rig::amd(AmdChip::ZEN3);
    let mut guest = host.guest();
    guest.set(select(0), 0x1_0043_00c7);
    assert_eq!(guest.get(select(0)), 0x1_0043_00c7);
    host.stay(&mut guest, Mode::KERNEL, |sim| {
        sim.occur(0x1_0000_00c7, 5);
        sim.occur(0xc7, 100);
    });
    assert_eq!(guest.get(count(0)), 5);
}

#[test]
fn bits_that_real_parts_accept_neither_fault_nor_reach_the_hardware() {
    let host = rig::amd(AmdChip::ZEN3);
    let mut guest = host.guest();
    for (value, counted) in [
        (0x63_0076, 10),
        (0x200_0013_0026, 10),
        (0x200_0043_0076, 20),
    ] {
        guest.set(select(0), value);
        host.enter(&mut guest, Mode::KERNEL);
        host.run(Work::steps(1000));
        host.as_guest(Mode::KERNEL, |sim| sim.run(Work::steps(10)));
        host.run_at(Level::User, Work::steps(1000));
        host.exit(&mut guest);
        assert_eq!(guest.get(count(0)), counted);
    }
    let selects = host
        .record()
        .drain()
        .filter_map(|operation| match operation {
            Operation::Write(register, value) if register == select(0) && value != 0 => Some(value),
            _ => None,
        });
    assert_eq!(selects.collect::<Vec<_>>(), [0x100_0053_0076; 2]);
}

#[test]
fn a_reset_clears_selects_counts_and_the_interrupt() {
    let host = rig::amd(AmdChip::ZEN4);
    let mut guest = host.guest();
    guest.set(select(0), 0x53_0076);
    guest.set(count(0), TOP - 5);
    host.run_guest(&mut guest, 100);
    assert!(guest.interrupt_asserted());
    guest.reset().unwrap();
    host.run_guest(&mut guest, 100);
    assert_eq!(
        [select(0), count(0), STATUS, CONTROL].map(|it| guest.get(it)),
        [0, 0, 0, 0x3f]
    );
    assert!(!guest.take_interrupt());
}

#[test]
fn global_control_gates_and_global_status_records() {
    let host = rig::amd(AmdChip::ZEN4);
    let mut guest = host.guest();
    for counter in [1, 4] {
        guest.set(select(counter), CYCLES);
        guest.set(count(counter), TOP - 10);
    }
    guest.set(CONTROL, !2);
    host.run_guest(&mut guest, 15);
    let seen = [count(1), count(4), CONTROL, STATUS].map(|it| guest.get(it));
    assert_eq!(seen, [TOP - 10, 5, 0x3d, 0x10]);
    assert!(!guest.take_interrupt(), "INT was clear");

    guest.set(STATUS, 0);
    guest.set(STATUS_SET, !0x3e);
    assert_eq!(guest.get(STATUS), 0x11);
    guest.set(STATUS_CLEAR, 0x10);
    assert_eq!(guest.get(STATUS), 0x01);
}

#[test]
fn a_merged_pair_moves_to_a_free_pair_and_has_64_bits() {
    let host = rig::amd(AmdChip::ZEN3);
    host.start("cycles");
    let mut guest = host.guest();
    guest.set(select(1), MERGE);
    guest.set(select(0), 0x53_ff03);
    guest.set(count(0), TOP - 1);
    let flops = |guest: &mut _| host.stay(guest, Mode::KERNEL, |sim| sim.occur(0x03, 3));
    let probed = host.counted(2);
    flops(&mut guest);
    assert_eq!(
        (guest.get(Pmc(0)), guest.take_interrupt()),
        (TOP + 2, false)
    );
    assert_eq!((host.counted(2) - probed, host.count(0)), (3, 0));

    guest.set(count(1), 0xffff);
    guest.set(count(0), TOP - 1);
    flops(&mut guest);
    assert_eq!((guest.get(Pmc(0)), guest.take_interrupt()), (2, true));
}

#[test]
fn merge_alone_never_joins_the_hosts_counter() {
    let host = rig::amd(AmdChip::ZEN3);
    host.start("cycles");
    host.record().clear();
    let mut guest = host.guest();
    guest.set(select(1), MERGE | CYCLES);
    host.run_guest(&mut guest, 10);
    assert_eq!(host.record().drain().count(), 0);
}

#[test]
fn counters_that_the_host_keeps_or_uses_are_not_lent() {
    let mut host = rig::amd(AmdChip::ZEN4);
    host.policy = Policy::new().host_keeps(2);
    let mut guest = host.guest();
    (0..6).for_each(|counter| guest.set(select(counter), CYCLES));
    let counts = |guest: &VirtualPmu<Amd>| [0, 1, 2, 3, 4, 5].map(|it| guest.get(count(it)));
    host.run_guest(&mut guest, 10);
    assert_eq!(counts(&guest), [0, 0, 10, 10, 10, 10]);
    assert_eq!(stalled(&guest), [0, 1].map(|it| (it, Obstacle::NoCounter)));

    host.start("cycles,cycles,cycles");
    guest.set(CONTROL, 0b11_0001);
    host.run_guest(&mut guest, 5);
    host.run(Work::steps(100));
    assert_eq!(counts(&guest), [5, 0, 10, 10, 15, 15]);
    assert_eq!((stalled(&guest), host.count(2)), (vec![], 105));
}

#[test]
fn a_counter_that_firmware_uses_is_not_lent() {
    let sim = AmdSim::new(AmdChip::ZEN3);
    sim.preset(select(0), 0x53_0076).unwrap();
    let host = Host::new(sim);
    let mut guest = host.guest();
    guest.set(select(0), INSTRUCTIONS);
    host.run_guest(&mut guest, 10);
    assert_eq!(
        (guest.get(count(0)), host.inspect(select(0))),
        (10, Ok(0x53_0076))
    );
}

#[test]
fn family_15h_lends_only_counters_that_can_count_the_event() {
    let mut host = rig::amd(AmdChip::FAM15H);
    host.policy = Policy::new().host_keeps(3);
    let mut guest = VirtualPmu::new(FAM15H);
    guest.set(select(0), CYCLES);
    guest.set(select(1), INSTRUCTIONS);
    host.run_guest(&mut guest, 10);
    assert_eq!(
        (stalled(&guest), guest.get(count(1))),
        (vec![(0, Obstacle::NoCounter)], 10)
    );
}

#[test]
fn northbridge_events_do_not_get_through_core_selects() {
    let host = rig::amd(AmdChip::FAM10H_C);
    let mut guest = host.guest();
    guest.set(legacy_select(0), 0x43_07e0);
    guest.set(legacy_select(1), 0x4_0043_f7e1);
    host.run_guest(&mut guest, 10);
    assert_eq!(
        stalled(&guest),
        [0, 1].map(|it| (it, Obstacle::SharedEvent))
    );
    assert_eq!(host.record().drain().count(), 0);
}

#[test]
fn on_another_model_only_the_events_that_all_share_count() {
    let host = rig::amd(AmdChip::ZEN4);
    let mut guest = VirtualPmu::new(ZEN2);
    guest.set(select(0), INSTRUCTIONS);
    guest.set(select(1), 0x43_0040);
    host.run_guest(&mut guest, 10);
    assert_eq!(
        (guest.get(count(0)), stalled(&guest)),
        (10, vec![(1, Obstacle::OtherModel)])
    );
}

#[test]
fn without_working_counters_the_guest_passes_the_probe_of_linux() {
    for ticks in [false, true] {
        let host = Host::unclaimed(AmdSim::new(AmdChip::ZEN3.dead()));
        if ticks {
            unsafe { Pmu::ticks(&host.cpu) }.unwrap();
        }
        let mut guest = VirtualPmu::new(ZEN3);
        assert!((0..6).all(|counter| guest.get(select(counter)) == 0));
        guest.set(count(0), 0xffff);
        guest.set(select(0), CYCLES | INT);
        host.run_guest(&mut guest, 10);
        assert_eq!(
            (guest.get(count(0)), guest.take_interrupt()),
            (0xffff, false)
        );
        assert_eq!(stalled(&guest), [(0, Obstacle::NoCounter)]);
        assert_eq!(host.record().drain().count(), 0);
    }
}

#[test]
fn a_hypervisor_without_a_handler_polls() {
    let host = Host::claiming(AmdSim::new(AmdChip::ZEN3), Options::new());
    let mut guest = host.guest();
    guest.set(select(0), CYCLES | INT);
    guest.set(count(0), TOP - 150);
    let polls = [(); 3].map(|()| (host.run_guest(&mut guest, 100), guest.take_interrupt()));
    assert_eq!(polls, [(false, false), (false, true), (false, false)]);
    assert_eq!(guest.get(count(0)), 150);
}

#[test]
fn a_tiny_period_does_not_storm_the_host_even_across_resets() {
    let host = rig::amd(AmdChip::ZEN3);
    let mut guest = host.guest();
    let stays = [(); 3].map(|()| {
        guest.reset().unwrap();
        guest.set(select(0), CYCLES | INT);
        guest.set(count(0), TOP - 3);
        let (ran, _) = host.stay(&mut guest, Mode::KERNEL, |sim| {
            sim.run_until_interrupt(1 << 20)
        });
        assert!(guest.take_interrupt());
        assert_eq!(guest.get(count(0)), ran - 3);
        ran
    });
    assert_eq!(stays, [3, 10_000, 10_000]);
}

#[test]
fn calls_out_of_order_are_refused() {
    let host = rig::amd(AmdChip::ZEN3);
    let (mut guest, mut other) = (host.guest(), host.guest());
    assert_eq!(
        unsafe { guest.exit(&host.cpu) },
        Err(Error::GuestNotRunning)
    );
    host.enter(&mut guest, Mode::KERNEL);
    assert_eq!(
        unsafe { guest.enter(&host.cpu, &host.policy) },
        Err(Error::GuestRunning)
    );
    assert_eq!(
        unsafe { other.enter(&host.cpu, &host.policy) },
        Err(Error::Interrupted)
    );
    assert_eq!(guest.reset(), Err(Error::GuestRunning));
    let plan = host.pmu().model().plan("cycles").unwrap();
    assert_eq!(host.pmu().start(&plan), Err(Error::Interrupted));
    host.exit(&mut guest);
    unsafe { host.cpu.suspend() }.unwrap();
    assert_eq!(
        unsafe { guest.enter(&host.cpu, &host.policy) },
        Err(Error::Suspended)
    );
}

#[test]
fn cpuid_offers_the_core_counters_and_nothing_shared() {
    let filter = |model, leaf, value| VirtualPmu::<Amd>::new(model).cpuid(leaf, [value; 4]);
    let units = 1 << 10 | 1 << 23 | 1 << 24 | 1 << 28;
    assert_eq!(filter(ZEN4, 0x8000_0001, 0), [0, 0, 1 << 23, 0]);
    assert_eq!(filter(FAM10H_C, 0x8000_0001, !0), [!0, !0, !units, !0]);
    assert_eq!(filter(ZEN4, 0x8000_0022, !0), [1, 6, 0, 0]);
    assert_eq!(filter(ZEN3, 0x8000_0022, !0), [0; 4]);
    assert_eq!(filter(ZEN4, 0x8000_001b, !0), [0; 4]);
    assert_eq!(filter(ZEN4, 0x8000_0000, 0x8000_001e)[0], 0x8000_0022);
    assert_eq!(filter(ZEN3, 0x8000_0000, 0x8000_001e)[0], 0x8000_001e);
    assert_eq!(filter(ZEN4, 1, 7), [7; 4]);
}

#[test]
fn the_permission_map_intercepts_just_the_msrs_that_get_an_answer() {
    let guest = VirtualPmu::new(FAM10H_C);
    let mut map = [0; 8192];
    map[0x820] = 0b10;
    guest.intercept_msrs(&mut map);
    assert_eq!(
        [map[0x820], map[0x8c0], map[0x1000], map[0x1082]],
        [0b10, 0xff, 0xff, 0xff]
    );
    map[0x820] = 0;
    for (part, base) in [0, 0xc000_0000, 0xc001_0000, 0x4000_0000]
        .into_iter()
        .enumerate()
    {
        for index in 0..0x2000 {
            let bits = map[part * 0x800 + index / 4] >> (index % 4 * 2) & 3;
            let answered = guest.read(Msr(base + index as u32), Mode::KERNEL) != Answer::NotPmu;
            assert_eq!(bits, if answered { 3 } else { 0 }, "{base:#x} + {index:#x}");
        }
    }
}

#[test]
fn branch_records_are_hidden_and_fault() {
    let guest = VirtualPmu::new(ZEN3);
    assert_eq!(guest.cpuid(0x8000_0008, [!0; 4]), [!0, !0 >> 1, !0, !0]);
    for address in [0xc000_010e, 0xc000_010f, 0xc001_0300, 0xc001_031f] {
        let answer = guest.read(Msr(address), Mode::KERNEL);
        assert!(matches!(answer, Answer::Fault(_)), "{address:#x}");
    }
}
