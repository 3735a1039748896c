//! Intel's counters as a guest sees them, by its manual.

use barepmu::Register::{self, Msr, Pmc};
use barepmu::guest::{Answer, Exception, Mode, Obstacle, Untrusted, VirtualPmu};
use barepmu::intel::{CORE2, ICELAKE, SKYLAKE};
use barepmu_sim::{IntelChip, Simulator, Work};

use crate::rig::{self, Kernel, stalled};

pub const FIXED_CONTROL: Register = Msr(0x38d);
pub const STATUS: Register = Msr(0x38e);
pub const CONTROL: Register = Msr(0x38f);
const FAULT: Answer = Answer::Fault(Exception::GeneralProtection);

#[test]
fn cpuid_tells_of_version_2_and_no_more_than_the_guest_has() {
    let guest = VirtualPmu::new(ICELAKE);
    assert_eq!(guest.cpuid(0xa, [!0; 4]), [0x0730_0802, 0, 0, 48 << 5 | 3]);
    assert_eq!(guest.cpuid(0, [4, 1, 2, 3]), [0xa, 1, 2, 3]);
    assert_eq!(
        guest.cpuid(1, [1, 2, 0x14, 1 << 21]),
        [1, 2, 0x8000_8000, 0]
    );
    assert_eq!(
        [0x1c, 0x23].map(|leaf| guest.cpuid(leaf, [!0; 4])),
        [[0; 4]; 2]
    );
}

#[test]
fn a_write_to_the_old_address_extends_its_sign() {
    let mut guest = VirtualPmu::new(SKYLAKE);
    guest.set(Msr(0xc1), 0x1234_8000_0000);
    guest.set(Msr(0x4c2), 0x1234_8000_0000);
    assert_eq!(
        [Pmc(0), Msr(0xc2)].map(|it| guest.get(it)),
        [0xffff_8000_0000, 0x1234_8000_0000]
    );
    assert_eq!(guest.get(Msr(0x345)), 1 << 13);
    assert_eq!(VirtualPmu::new(CORE2).read(Msr(0x4c1), Mode::KERNEL), FAULT);
}

#[test]
fn reserved_bits_and_absent_registers_fault_and_change_nothing() {
    let mut guest = VirtualPmu::new(SKYLAKE);
    let before = guest.save();
    for (address, value) in [
        (0x186, 1 << 21),
        (0x186, 1 << 19),
        (0x186, 1 << 32),
        (0x18a, 0),
        (0x4c1, 1 << 48),
        (0x30c, 0),
        (0x38d, 4),
        (0x38e, 0),
        (0x38f, 0x10),
        (0x391, 1),
        (0x1a6, 1),
        (0x3f1, 1),
        (0xc001_0200, 0),
    ] {
        let answer = guest.write(Msr(address), Untrusted::new(value), Mode::KERNEL);
        assert_eq!(answer, FAULT, "{value:#x} to {address:#x}");
    }
    assert_eq!(guest.save(), before);
    assert_eq!(guest.get(CONTROL), 0xf);
    let user = [Mode::USER, Mode::USER.with_user_access(true)];
    assert_eq!(
        user.map(|mode| guest.read(Pmc(1 << 30 | 2), mode)),
        [FAULT, Answer::Value(0)]
    );
    // The CPU's frequency, and shadow stacks, lie between the PMU's registers.
    assert_eq!(
        [0x198, 0x6a2].map(|it| guest.read(Msr(it), Mode::KERNEL)),
        [Answer::NotPmu; 2]
    );
}

#[test]
fn both_bitmaps_trap_every_register_that_the_guest_is_answered_for() {
    let guest = VirtualPmu::new(SKYLAKE);
    let (mut vmx, mut svm) = ([0; 4096], [0; 8192]);
    guest.intercept_vmx_msrs(&mut vmx);
    guest.intercept_msrs(&mut svm);
    for (part, base) in [0, 0xc000_0000].into_iter().enumerate() {
        for index in 0..0x2000 {
            let is_ours = guest.read(Msr(base + index as u32), Mode::KERNEL) != Answer::NotPmu;
            let [read, write] =
                [0, 2048].map(|at| vmx[at + 1024 * part + index / 8] >> (index % 8) & 1);
            let is_debug_control = (part, index) == (0, 0x1d9);
            let both = svm[2048 * part + index / 4] >> (index % 4 * 2) & 3;
            assert_eq!(
                [read == 1, write == 1, both == 3],
                [
                    is_ours || is_debug_control,
                    is_ours || is_debug_control,
                    is_ours
                ],
                "{index:#x}"
            );
        }
    }
}

#[test]
fn vmx_keeps_the_way_in_and_out_from_the_guest_and_the_host_counts_on() {
    let host = rig::intel(IntelChip::SKYLAKE);
    host.start("cycles");
    let mut guest = host.guest();
    guest.set(FIXED_CONTROL, 0x3b);
    guest.set(Msr(0x309), (1 << 48) - 60);
    guest.set(CONTROL, 3 << 32);
    let controls = unsafe { guest.enter_with_vmx(&host.cpu, &host.policy) }.unwrap();
    host.run(Work::steps(500));
    host.preset(CONTROL, controls.guest).unwrap();
    host.run(Work::new(200, 100));
    host.preset(CONTROL, controls.host).unwrap();
    host.run(Work::steps(500));
    host.exit(&mut guest);
    host.serve();
    assert_eq!(
        [Msr(0x309), Msr(0x30a), STATUS].map(|it| guest.get(it)),
        [40, 200, 1 << 32]
    );
    assert_eq!((guest.take_interrupt(), host.count(0)), (true, 1200));

    let old = rig::intel(IntelChip::CORE_DUO);
    let entered = unsafe { old.guest().enter_with_vmx(&old.cpu, &old.policy) };
    assert_eq!(entered, Err(barepmu::Error::NoGuestMode));
}

#[test]
fn an_idle_host_is_interrupted_by_every_overflow() {
    let host = rig::intel(IntelChip::SKYLAKE.with_x2apic());
    host.preset(Msr(0x834), 0x400).unwrap();
    let mut guest = host.guest();
    guest.set(Msr(0x186), 0x53_003c);
    for _ in 0..3 {
        guest.set(Msr(0xc1), -20_000i64 as u64);
        let stay = host.stay(&mut guest, Mode::KERNEL, |sim| {
            sim.run_until_interrupt(1 << 20)
        });
        assert_eq!((stay, guest.take_interrupt()), ((20_000, true), true));
    }
}

#[test]
fn events_that_would_show_or_spoil_others_counts_stand_still() {
    let host = rig::intel(IntelChip::MODELS[11]);
    assert_eq!(host.pmu().model().id(), "haswell");
    for (model, second) in [
        (host.pmu().model(), Obstacle::SharedEvent),
        (SKYLAKE, Obstacle::OtherModel),
    ] {
        let mut guest = VirtualPmu::new(model);
        (0x186..)
            .zip([0x00c0, 0x01b7, 0x01d1])
            .for_each(|(at, it)| guest.set(Msr(at), 0x43_0000 | it));
        host.run_guest(&mut guest, 9);
        let third = if model == SKYLAKE {
            second
        } else {
            Obstacle::Erratum
        };
        assert_eq!(
            (guest.get(Pmc(0)), stalled(&guest)),
            (9, vec![(1, second), (2, third)])
        );
    }
}

#[test]
fn nehalem_is_not_trusted_to_load_the_global_control() {
    let host = rig::intel(IntelChip::NEHALEM);
    let mut guest = host.guest();
    let entered = unsafe { guest.enter_with_vmx(&host.cpu, &host.policy) };
    assert_eq!(entered, Err(barepmu::Error::NoGuestMode));
    guest.set(Msr(0x186), 0x43_00c0);
    host.run_guest(&mut guest, 100);
    assert_eq!(guest.get(Pmc(0)), 100);
}
