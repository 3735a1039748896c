//! PMUv3 as a guest sees it, by Arm's manual.

use barepmu::Register;
use barepmu::arm::{Arm, CORTEX_A53, CORTEX_A72, NEOVERSE_N2};
use barepmu::guest::{Answer, Exception, Mode, Obstacle, Untrusted, VirtualPmu};
use barepmu_sim::{ArmChip, ArmSim, Simulator, Work};

use crate::rig::{self, Host, Kernel, stalled};

pub const fn system(op1: u16, crn: u16, crm: u16, op2: u16) -> Register {
    Register::System(3 << 14 | op1 << 11 | crn << 7 | crm << 3 | op2)
}

pub const CURRENT_EL: Register = system(0, 4, 2, 2);
pub const CONTROL: Register = system(3, 9, 12, 0);
pub const ENABLE: Register = system(3, 9, 12, 1);
pub const DISABLE: Register = system(3, 9, 12, 2);
pub const CLEAR_FLAGS: Register = system(3, 9, 12, 3);
const INCREMENT: Register = system(3, 9, 12, 4);
const SELECTOR: Register = system(3, 9, 12, 5);
pub const CYCLES: Register = system(3, 9, 13, 0);
pub const SELECTED_TYPE: Register = system(3, 9, 13, 1);
const SELECTED_COUNT: Register = system(3, 9, 13, 2);
const USER_ENABLE: Register = system(3, 9, 14, 0);
pub const INTERRUPTS: Register = system(0, 9, 14, 1);
pub const NO_INTERRUPTS: Register = system(0, 9, 14, 2);

pub const fn count(counter: u16) -> Register {
    system(3, 14, 8, counter)
}

pub const fn select(counter: u16) -> Register {
    system(3, 14, 12, counter)
}

const UNDEFINED: Answer = Answer::Fault(Exception::IllegalInstruction);

fn run(guest: &mut VirtualPmu<Arm>, types: &[u64]) {
    (0..)
        .zip(types)
        .for_each(|(counter, &it)| guest.set(select(counter), it));
    guest.set(ENABLE, (1 << types.len()) - 1);
    guest.set(CONTROL, 1);
}

#[test]
fn the_selector_reaches_the_same_registers_and_absent_ones_are_undefined() {
    let mut guest = VirtualPmu::new(CORTEX_A53);
    guest.set(SELECTOR, 5);
    guest.set(SELECTED_TYPE, u64::MAX);
    guest.set(SELECTED_COUNT, u64::MAX);
    assert_eq!(
        [select(5), count(5)].map(|it| guest.get(it)),
        [0xc000_03ff, 0xffff_ffff]
    );
    guest.set(SELECTOR, 31);
    guest.set(SELECTED_TYPE, u64::MAX);
    assert_eq!(guest.get(select(31)), 0xc000_0000);
    let (machine, instructions) = (system(0, 9, 14, 6), system(3, 9, 4, 0));
    for absent in [
        SELECTED_COUNT,
        count(6),
        count(31),
        select(30),
        machine,
        instructions,
        INCREMENT,
    ] {
        assert_eq!(guest.read(absent, Mode::KERNEL), UNDEFINED, "{absent}");
    }
    assert_eq!(
        guest.read(system(3, 14, 0, 0), Mode::KERNEL),
        Answer::NotPmu
    );
}

#[test]
fn the_control_zeroes_counts_and_reads_those_bits_as_clear() {
    let mut guest = VirtualPmu::new(NEOVERSE_N2);
    guest.set(count(0), 1 << 40);
    guest.set(CYCLES, 7);
    guest.set(CONTROL, 0x83);
    assert_eq!(
        [CONTROL, count(0), CYCLES].map(|it| guest.get(it)),
        [6 << 11 | 0xc1, 0, 7]
    );
    guest.set(CONTROL, 4);
    assert_eq!(guest.get(CYCLES), 0);
}

#[test]
fn user_mode_gets_what_its_kernel_has_opened() {
    let mut guest = VirtualPmu::new(CORTEX_A53);
    let trap = Answer::Fault(Exception::SystemRegisterTrap);
    let (zero, one) = (Answer::Value(0), Untrusted::new(1));
    for (opened, reads, write) in [
        (0, [trap, trap, trap], trap),
        (4, [zero, trap, trap], trap),
        (8, [trap, zero, trap], trap),
        (1, [zero, zero, zero], Answer::Done),
    ] {
        guest.set(USER_ENABLE, opened);
        assert_eq!(guest.user_enable(), opened);
        assert_eq!(
            [CYCLES, count(0), ENABLE].map(|it| guest.read(it, Mode::USER)),
            reads
        );
        assert_eq!(guest.write(count(1), one, Mode::USER), write);
        assert_eq!(guest.write(USER_ENABLE, one, Mode::USER), UNDEFINED);
        assert_eq!(guest.read(INTERRUPTS, Mode::USER), UNDEFINED);
    }
}

#[test]
fn a_syndrome_names_its_registers() {
    let (mut guest, mut x) = (VirtualPmu::new(CORTEX_A53), [99; 31]);
    // msr pmccntr_el0, x2; mrs x30, pmccntr_el0; msr pmccntr_el0, xzr; mrs xzr, pmcr_el0
    x[2] = 1234;
    for syndrome in [0x6230_e45a, 0x6230_e7db, 0x6230_e7fa, 0x6230_e7f9] {
        assert_eq!(
            guest.serve_trap(syndrome, &mut x, Mode::KERNEL),
            Answer::Done
        );
    }
    assert_eq!((x[30], guest.get(CYCLES), x[0]), (1234, 0, 99));
    // The same fields in an `hvc`.
    assert_eq!(
        guest.serve_trap(0x5a30_e45a, &mut x, Mode::KERNEL),
        Answer::NotPmu
    );
}

#[test]
fn filters_part_the_guests_levels_and_never_take_in_the_hypervisor() {
    let host = rig::arm(ArmChip::CORTEX_A76);
    let mut guest = host.guest();
    run(
        &mut guest,
        &[0x8000_0011, 0x4000_0011, 0x0800_0011, 0xc800_0011],
    );
    for (mode, steps) in [(Mode::KERNEL, 100), (Mode::USER, 20)] {
        host.enter(&mut guest, mode);
        host.run(Work::steps(5000));
        host.as_guest(mode, |sim| sim.run(Work::steps(steps)));
        host.exit(&mut guest);
    }
    assert_eq!(
        [0, 1, 2, 3].map(|it| guest.get(count(it))),
        [20, 100, 120, 0]
    );
}

#[test]
fn a_chain_counts_the_wraps_below_it_and_software_increments_need_no_counter() {
    let host = rig::arm(ArmChip::CORTEX_A53);
    let mut guest = host.guest();
    run(&mut guest, &[0x11, 0x1e, 0x00, 0x1e]);
    guest.set(count(0), 0xffff_fff0);
    guest.set(count(2), 0xffff_ffff);
    guest.set(INTERRUPTS, 4);
    host.run_guest(&mut guest, 0x20);
    assert!(!guest.interrupt_asserted());
    guest.set(INCREMENT, 0xf);
    assert_eq!([0, 1, 2, 3].map(|it| guest.get(count(it))), [0x10, 1, 0, 1]);
    assert_eq!((guest.get(CLEAR_FLAGS), guest.take_interrupt()), (5, true));
    // The line is a level, which the global enable gates.
    guest.set(CONTROL, 0);
    assert!(!guest.interrupt_asserted());
    guest.set(CONTROL, 1);
    assert!(guest.take_interrupt());
}

#[test]
fn long_counters_flag_at_32_bits_unless_the_guest_asks() {
    let host = rig::arm(ArmChip::NEOVERSE_N2);
    for (control, flags) in [(1, 1), (0x81, 0)] {
        let mut guest = host.guest();
        run(&mut guest, &[0x11]);
        guest.set(CONTROL, control);
        guest.set(count(0), 0xffff_ffff);
        host.run_guest(&mut guest, 3);
        assert_eq!(
            [count(0), CLEAR_FLAGS].map(|it| guest.get(it)),
            [0x1_0000_0002, flags]
        );
    }
}

#[test]
fn another_core_counts_only_common_events_and_a_host_at_el1_has_no_guest_mode() {
    let host = rig::arm(ArmChip::CORTEX_A53);
    let mut guest = VirtualPmu::new(CORTEX_A72);
    run(&mut guest, &[0x08, 0x42]);
    host.run_guest(&mut guest, 50);
    assert_eq!(
        (guest.get(count(0)), stalled(&guest)),
        (50, vec![(1, Obstacle::OtherModel)])
    );

    let host = Host::new(ArmSim::new(ArmChip::CORTEX_A53));
    assert_eq!(
        unsafe { guest.enter(&host.cpu, &host.policy) },
        Err(barepmu::Error::NoGuestMode)
    );
    host.run_guest(&mut guest, 7);
    assert_eq!(guest.get(count(0)), 57);
}
