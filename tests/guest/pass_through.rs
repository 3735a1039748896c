//! POWER's monitor, handed to guests.

use barepmu::guest::Mode;
use barepmu::power::{POWER8, POWER9, PassThrough, Power};
use barepmu::{Error, Register, Registers};
use barepmu_sim::{Level, PowerChip, PowerSim, Simulator, Work};

use crate::power::*;
use crate::rig::{self, HFSCR, Host};

pub fn guest(host: &Host<PowerSim>) -> PassThrough<Power> {
    PassThrough::new(host.pmu().model())
}

/// Runs `body` as the guest's kernel, with `overhead` instructions of the hypervisor's on both sides.
pub fn stay<T>(
    host: &Host<PowerSim>,
    guest: &mut PassThrough<Power>,
    overhead: u64,
    body: impl FnOnce(&PowerSim) -> T,
) -> T {
    unsafe { guest.enter(&host.cpu) }.unwrap();
    host.run(Work::steps(overhead));
    host.set_level(Level::Kernel);
    let result = body(host);
    host.set_level(Level::Hypervisor);
    host.run(Work::steps(overhead));
    unsafe { guest.exit(&host.cpu) }.unwrap();
    result
}

pub fn program(sim: &PowerSim, writes: &[(Register, u64)]) {
    for &(register, value) in writes {
        unsafe { sim.write(register, value) }.unwrap();
    }
}

fn near_overflow(left: u64) -> [(Register, u64); 3] {
    [
        (MMCR1, CYCLES),
        (pmc(1), OVERFLOW - left),
        (MMCR0, PMAE | PMC1CE | FCECE),
    ]
}

const CHIPS: [PowerChip; 5] = [
    PowerChip::POWER7,
    PowerChip::POWER8E,
    PowerChip::POWER8,
    PowerChip::POWER9,
    PowerChip::POWER10,
];

#[test]
fn two_guests_and_the_host_each_count_their_own() {
    for host in CHIPS.map(rig::power) {
        host.start("cycles");
        let mut guests = [guest(&host), guest(&host)];
        for guest in &mut guests {
            stay(&host, guest, 0, |sim| {
                program(sim, &[(MMCR1, CYCLES), (MMCR0, FCH)])
            });
        }
        for _ in 0..10 {
            for (guest, steps) in guests.iter_mut().zip([100, 7000]) {
                stay(&host, guest, 55, |sim| sim.run(Work::steps(steps)));
                host.run(Work::steps(3));
            }
        }
        let read = |guest| stay(&host, guest, 0, |sim| sim.read(pmc(1)).unwrap());
        assert_eq!(guests.each_mut().map(read), [1000, 70_000]);
        assert_eq!(host.count(0), 60);
    }
}

#[test]
fn a_new_guest_finds_nothing_of_the_hosts_or_of_anothers() {
    let host = rig::power(PowerChip::POWER10);
    let registers = (784..=792)
        .chain(796..=798)
        .chain(752..=754)
        .map(Register::Spr);
    let dirt: Vec<_> = registers
        .clone()
        .map(|register| (register, 0x1110))
        .collect();
    stay(&host, &mut guest(&host), 0, |sim| program(sim, &dirt));
    host.start("cycles,instructions");
    host.run(Work::steps(1000));
    stay(&host, &mut guest(&host), 0, |sim| {
        registers.for_each(|register| assert_eq!(sim.read(register), Ok(0), "{register}"));
    });
}

#[test]
fn a_guests_pending_alert_waits_for_it_and_never_reaches_the_host() {
    for host in CHIPS.map(rig::power) {
        let mut alerted = guest(&host);
        stay(&host, &mut alerted, 0, |sim| {
            program(sim, &near_overflow(10));
            sim.set_address(0x4000, Some(0x8000));
            sim.run(Work::steps(25));
            sim.set_address(0xc000_0000, None);
        });
        assert!(alerted.interrupt_asserted() && !host.interrupt_pending());
        assert!(!stay(&host, &mut guest(&host), 0, |sim| sim.interrupt_pending()));
        stay(&host, &mut alerted, 0, |sim| {
            assert!(sim.interrupt_pending(), "{:?}", host.pmu().model());
            let seen = [pmc(1), SIAR, SDAR].map(|it| sim.read(it).unwrap());
            assert_eq!(seen, [OVERFLOW, 0x4000, 0x8000]);
        });
    }
}

#[test]
fn an_alert_at_any_point_of_the_exit_is_kept_without_the_hypervisors_address() {
    for host in CHIPS.map(rig::power) {
        host.set_address(0xc000_0000, Some(0xc000_8000));
        // Before the read of MMCR0, after it, and before the write that freezes.
        for point in 0..3 {
            let mut guest = guest(&host);
            unsafe { guest.enter(&host.cpu) }.unwrap();
            program(&host, &near_overflow(1));
            let exit = || unsafe { guest.exit(&host.cpu) }.unwrap();
            host.cpu
                .registers()
                .at_point(point, || host.run(Work::steps(1)), exit);
            assert!(!host.interrupt_pending());
            stay(&host, &mut guest, 0, |sim| {
                assert!(sim.interrupt_pending(), "point {point}");
                assert_eq!([SIAR, SDAR].map(|it| sim.read(it)), [Ok(0); 2]);
            });
        }
    }
}

#[test]
fn the_hosts_pending_alert_outlasts_a_guest() {
    let host = rig::power(PowerChip::POWER9);
    let plan = host.pmu().model().plan("cycles").unwrap();
    host.pmu()
        .start(&plan.with_period(0, 100).unwrap())
        .unwrap();
    host.run(Work::steps(105));
    assert!(!stay(&host, &mut guest(&host), 0, |sim| sim.interrupt_pending()));
    host.run(Work::steps(1));
    assert!(host.interrupt_pending() && unsafe { host.cpu.overflow() }.has_fired(0));
    assert_eq!(host.count(0), 106);
}

#[test]
fn a_guest_that_clears_the_run_latch_stops_only_its_own_counters() {
    let host = rig::power(PowerChip::POWER9);
    host.start("PM_RUN_CYC");
    let mut idle = guest(&host);
    stay(&host, &mut idle, 0, |sim| {
        program(sim, &[(Register::Spr(152), 0)])
    });
    host.run(Work::steps(10));
    assert_eq!(host.count(0), 10);
    assert_eq!(
        stay(&host, &mut idle, 0, |sim| sim.read(Register::Spr(136))),
        Ok(0)
    );
}

#[test]
fn emulated_and_passed_through_guests_take_turns() {
    let host = rig::power(PowerChip::POWER9);
    for _ in 0..2 {
        let trapped = host.stay(&mut host.guest(), Mode::KERNEL, |sim| {
            sim.read(MMCR0).is_err()
        });
        assert!(trapped.0 && stay(&host, &mut guest(&host), 0, |sim| sim.read(MMCR0).is_ok()));
    }
}

#[test]
fn an_exit_leaves_hfscr_as_the_entry_found_it() {
    let host = rig::power(PowerChip::POWER9);
    for found in [0xf7, 0xff] {
        host.preset(HFSCR, found).unwrap();
        stay(&host, &mut guest(&host), 0, |_| ());
        assert_eq!(host.inspect(HFSCR), Ok(found));
        host.run_guest(&mut host.guest(), 1);
        assert_eq!(host.inspect(HFSCR), Ok(found));
    }
}

#[test]
fn hosts_that_cannot_isolate_a_guest_refuse() {
    let enter = |host: Host<_>, model| unsafe { PassThrough::new(model).enter(&host.cpu) };
    let sim = || PowerSim::new(PowerChip::POWER9);
    let power6 = rig::power(PowerChip::POWER6);
    let model = power6.pmu().model();
    assert_eq!(enter(power6, model), Err(Error::CannotPassThrough));
    assert_eq!(
        enter(rig::power(PowerChip::POWER9), POWER8),
        Err(Error::WrongModel)
    );
    assert_eq!(enter(Host::new(sim()), POWER9), Err(Error::NoGuestMode));
    assert_eq!(
        enter(Host::unclaimed(sim()), POWER9),
        Err(Error::NotClaimed)
    );
}

#[test]
fn power8_s_supervisor_counters_are_swapped_frozen_and_saved() {
    let host = rig::power(PowerChip::POWER8);
    let own = [(892, 11), (893, 22), (894, 0x1234)].map(|(spr, value)| (Register::Spr(spr), value));
    let read = |guest: &mut _| stay(&host, guest, 0, |sim| own.map(|it| sim.read(it.0).unwrap()));
    let (mut first, mut second) = (guest(&host), guest(&host));
    stay(&host, &mut first, 0, |sim| program(sim, &own));
    assert_eq!(host.inspect(Register::Spr(894)), Ok(1 << 31));
    assert_eq!(read(&mut second), [0; 3]);
    second.load(&first.save().unwrap()).unwrap();
    assert_eq!([&mut first, &mut second].map(read), [[11, 22, 0x1234]; 2]);
}

#[test]
fn an_exit_leaves_no_address_where_user_mode_cannot_be_shut_out() {
    let host = rig::power(PowerChip::POWER7);
    stay(&host, &mut guest(&host), 0, |sim| {
        program(sim, &[(SIAR, 0x4000), (SDAR, 0x8000)])
    });
    assert_eq!([SIAR, SDAR].map(|it| host.inspect(it)), [Ok(0); 2]);
}
