//! The SBI's PMU extension as a guest sees it, by its specification.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use barepmu::Register::{self, Csr, CsrClear, CsrPair, CsrSet, Probed};
use barepmu::guest::{Answer, Exception, Mode, Obstacle, VirtualPmu};
use barepmu::riscv::{P650, Riscv};
use barepmu::{Barrier, Fault, Options, PerCpu, Pmu, Registers, Route};
use barepmu_sim::{RiscvChip, RiscvSim, Simulator, Work};

use crate::rig::{self, Host, Kernel, stalled};

const PMU: usize = 0x50_4d55;
pub const CONFIGURE: usize = 2;
pub const START: usize = 3;
const STOP: usize = 4;
const PAGE: usize = 0x1000;
const ALL: usize = usize::MAX;

pub fn call_with(
    guest: &mut VirtualPmu<Riscv>,
    function: usize,
    arguments: &[usize],
    page: &[AtomicU8; 4096],
) -> (i64, u64) {
    let mut x = [0; 32];
    x[10..][..arguments.len()].copy_from_slice(arguments);
    (x[16], x[17]) = (function, PMU);
    let answer = guest.serve_call(&mut x, |address| (address == PAGE as u64).then_some(page));
    assert_eq!(answer, Answer::Done);
    (x[10] as i64, x[11] as u64)
}

pub fn call(guest: &mut VirtualPmu<Riscv>, function: usize, arguments: &[usize]) -> (i64, u64) {
    call_with(
        guest,
        function,
        arguments,
        &[const { AtomicU8::new(0) }; 4096],
    )
}

/// The hart that a kernel in S-mode sees, over the virtual PMU.
struct Client<'a> {
    host: &'a Host<RiscvSim>,
    guest: RefCell<VirtualPmu<Riscv>>,
    /// The instructions that it runs before each access.
    access_cost: Cell<u64>,
    enabled: Cell<u64>,
    pending: Cell<u64>,
}

impl Client<'_> {
    fn run(&self, steps: u64) {
        let guest = &mut self.guest.borrow_mut();
        self.host.run_guest(guest, steps);
        self.host.run(Work::steps(500));
        if guest.take_interrupt() {
            self.pending.set(1 << 13);
        }
    }
}

impl Registers for Client<'_> {
    type Family = Riscv;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.run(self.access_cost.get());
        let (Csr(csr)
        | CsrPair(csr)
        | Probed {
            csr,
            machine: false,
        }) = register
        else {
            return self
                .host
                .inspect(register)
                .ok()
                .filter(|_| register == Register::Ticks)
                .ok_or(Fault(register));
        };
        match (csr, self.guest.borrow().read(Csr(csr), Mode::KERNEL)) {
            (_, Answer::Value(value)) => Ok(value),
            (0x104, _) => Ok(self.enabled.get()),
            (0x144, _) => Ok(self.pending.get()),
            (0x106, _) => Ok(0),
            (0xc01, _) => Ok(self.host.ticks()),
            _ => Err(Fault(register)),
        }
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        match register {
            CsrSet(0x104) => self.enabled.set(value & 1 << 13),
            CsrClear(0x104) => self.enabled.set(self.enabled.get() & !value),
            CsrClear(0x144) => self.pending.set(self.pending.get() & !value),
            Csr(0x106) | CsrSet(0x106) | CsrClear(0x106) => {}
            _ => return Err(Fault(register)),
        }
        Ok(())
    }

    fn barrier(&self, _: Barrier) {}

    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        self.run(self.access_cost.get());
        let mut x = [0; 32];
        (x[10..].iter_mut().zip(arguments)).for_each(|(register, &it)| *register = it as usize);
        (x[16], x[17]) = (function.into(), extension as usize);
        Ok(match self.guest.borrow_mut().serve_call(&mut x, |_| None) {
            Answer::Done => (x[10] as i64, x[11] as u64),
            // The base extension, of a hart with no ids.
            _ => (0, 0),
        })
    }
}

#[test]
fn the_library_counts_and_samples_through_it_while_the_host_counts_on() {
    for chip in rig::RISCV.iter().filter(|&&it| it != RiscvChip::AX45) {
        let host = rig::riscv(*chip);
        let cpu = PerCpu::with_registers(Client {
            host: &host,
            guest: RefCell::new(host.guest()),
            access_cost: Cell::new(1),
            enabled: Cell::new(0),
            pending: Cell::new(0),
        });
        let pmu = unsafe { Pmu::claim_with(&cpu, Options::new().route(Route::Sbi)) }.unwrap();
        let client = cpu.registers();
        client.access_cost.set(0);
        let plan = pmu.model().plan("cycles,instructions").unwrap();
        pmu.start(&plan.with_period(0, 25_000).unwrap()).unwrap();
        host.start("cycles");
        for _ in 0..3 {
            let run = |sim: &RiscvSim| sim.run_until_interrupt(1 << 20);
            let stay = host.stay(&mut client.guest.borrow_mut(), Mode::KERNEL, run);
            assert_eq!(stay, (25_000, true), "{chip:?}");
            client.run(0);
            assert!(unsafe { cpu.overflow() }.has_fired(0));

            let snapshot = client.guest.replace(host.guest()).save().unwrap();
            client.guest.borrow_mut().load(&snapshot).unwrap();
        }
        let counts = pmu.stop().unwrap();
        assert_eq!(
            [0, 1].map(|it| counts.value(it)),
            [Some(75_000); 2],
            "{chip:?}"
        );
        let before = host.count(0);
        client.run(1000);
        assert_eq!(host.count(0) - before, 1500);
    }
}

#[test]
fn calls_give_the_specifications_errors() {
    let guest = &mut VirtualPmu::new(P650);
    for (function, arguments, reply) in [
        (0, &[][..], (0, 23)),
        (1, &[1], (-3, 0)),
        (1, &[3], (0, 39 << 12 | 0xc03)),
        (1, &[19], (0, 1 << 63 | 63 << 12)),
        (START, &[3, 1, 0], (-3, 0)),
        (CONFIGURE, &[0, ALL, 0, 0x1_ffff], (-2, 0)),
        (CONFIGURE, &[0, ALL, 0, 2 << 16, 1 << 26], (-2, 0)),
        (CONFIGURE, &[0, ALL, 1 << 8, 1], (-3, 0)),
        (CONFIGURE, &[64, ALL, 0, 1], (-3, 0)),
        (CONFIGURE, &[0, ALL, 0, 1], (0, 3)),
        (CONFIGURE, &[0, 0xf, 4, 1], (0, 0)),
        (CONFIGURE, &[0, 0xf, 0, 1], (-2, 0)),
        (START, &[0, 1, 0], (-7, 0)),
        (START, &[3, 1, 2], (-9, 0)),
        (STOP, &[3, 1, 1], (-8, 0)),
        (CONFIGURE, &[3, 1, 0, 6], (0, 3)),
        (CONFIGURE, &[2, 1, 1], (0, 2)),
        (CONFIGURE, &[4, 1, 1], (-3, 0)),
        (5, &[3], (-3, 0)),
        (7, &[PAGE + 8, 0, 0], (-3, 0)),
        (7, &[2 * PAGE, 0, 0], (-5, 0)),
        (8, &[], (-2, 0)),
    ] {
        assert_eq!(
            call(guest, function, arguments),
            reply,
            "{function}: {arguments:x?}"
        );
    }
}

#[test]
fn the_snapshot_page_tells_which_counter_overflowed_and_restarts_it() {
    let host = rig::riscv(RiscvChip::P650);
    let (guest, page) = (&mut host.guest(), [const { AtomicU8::new(9) }; 4096]);
    let word =
        |at: usize| u64::from_le_bytes(std::array::from_fn(|it| page[8 * at + it].load(Relaxed)));
    call_with(guest, 7, &[PAGE, 0, 0], &page);
    call(guest, CONFIGURE, &[3, 1, 6, 1]);
    call(guest, CONFIGURE, &[4, 1, 0, 2]);
    call(guest, START, &[4, 1, 1, -30isize as usize]);
    host.run_guest(guest, 100);
    assert!(guest.take_interrupt());
    assert_eq!(call_with(guest, STOP, &[3, 3, 2], &page), (0, 0));
    assert_eq!([0, 1, 2, 3].map(word), [0b10, 100, 70, 0]);
    page[8].store(5, Relaxed);
    assert_eq!(call_with(guest, START, &[3, 3, 2], &page), (0, 0));
    assert_eq!(
        [0xc03, 0xc04, 0xda0].map(|it| guest.get(Csr(it))),
        [5, 70, 0]
    );
}

#[test]
fn generic_events_become_the_harts_own_codes_and_firmware_events_need_no_counter() {
    let host = rig::riscv(RiscvChip::P650);
    let code = host
        .pmu()
        .model()
        .formula(barepmu::Preset::BranchMisses)
        .next()
        .unwrap()
        .event()
        .code();
    let guest = &mut host.guest();
    assert_eq!(call(guest, CONFIGURE, &[0, ALL, 6, 6]), (0, 3));
    assert_eq!(call(guest, CONFIGURE, &[0, ALL, 6, 15 << 16 | 5]), (0, 19));
    host.stay(guest, Mode::KERNEL, |sim| sim.occur(code, 11));
    [5, 5, 6]
        .into_iter()
        .for_each(|event| guest.count_firmware_event(event));
    assert_eq!((guest.get(Csr(0xc03)), call(guest, 5, &[19])), (11, (0, 2)));
}

#[test]
fn the_guests_filters_apply_to_its_own_modes() {
    for &chip in rig::RISCV {
        let host = rig::riscv(chip);
        let guest = &mut host.guest();
        let [kernel, user] =
            [1 << 5, 1 << 6].map(|inhibit| call(guest, CONFIGURE, &[0, ALL, 6 | inhibit, 1]).1);
        for (mode, steps) in [(Mode::KERNEL, 100), (Mode::USER, 20)] {
            host.enter(guest, mode);
            host.run(Work::steps(5000));
            host.as_guest(mode, |sim| sim.run(Work::steps(steps)));
            host.exit(guest);
        }
        assert_eq!(
            [kernel, user].map(|it| guest.get(Csr(0xc00 + it as u16))),
            [100, 20],
            "{chip:?}"
        );
    }
}

#[test]
fn a_guests_overflow_does_not_take_the_hosts_away() {
    for &chip in rig::RISCV {
        let host = rig::riscv(chip);
        let plan = host.pmu().model().plan("cycles").unwrap();
        host.pmu().start(&plan.with_period(0, 90).unwrap()).unwrap();
        let guest = &mut host.guest();
        let counter = call(guest, CONFIGURE, &[0, ALL, 0, 2]).1 as usize;
        call(guest, START, &[counter, 1, 1, -50isize as usize]);
        host.enter(guest, Mode::KERNEL);
        host.as_guest(Mode::KERNEL, |sim| sim.run(Work::steps(100)));
        host.exit(guest);
        assert!(guest.take_interrupt() && host.take_interrupt(), "{chip:?}");
        assert!(unsafe { host.cpu.overflow() }.has_fired(0), "{chip:?}");
    }
}

#[test]
fn a_counter_that_the_host_cannot_set_up_stalls_and_disturbs_nothing() {
    for chip in [
        RiscvChip::P650.without_overflow().under_opensbi(),
        RiscvChip::P650.under_kvm(),
    ] {
        let host = rig::riscv(chip);
        host.start("cycles");
        let guest = &mut host.guest();
        assert_eq!(call(guest, CONFIGURE, &[3, 1, 6 | 1 << 6, 1]), (0, 3));
        host.run_guest(guest, 100);
        host.run(Work::steps(11));
        assert_eq!(stalled(guest), [(3, Obstacle::NoCounter)], "{chip:?}");
        assert_eq!((guest.get(Csr(0xc03)), host.count(0)), (0, 111), "{chip:?}");
    }
}

#[test]
fn guests_that_take_turns_do_not_hold_each_others_counters() {
    let host = rig::riscv(RiscvChip::P650.under_kvm());
    let mut guests = [[1, 2], [2, 1]].map(|events| {
        let mut guest = host.guest();
        events
            .into_iter()
            .for_each(|event| _ = call(&mut guest, CONFIGURE, &[3, 3, 6, event]));
        guest
    });
    for turn in 0..4 {
        let guest = &mut guests[turn % 2];
        host.run_guest(guest, 10);
        assert_eq!(stalled(guest), []);
    }
}

#[test]
fn a_denied_event_cannot_hide_in_a_mask_of_several() {
    let mut host = rig::riscv(RiscvChip::P650);
    host.policy.deny(P650, "instructions").unwrap();
    let guest = &mut host.guest();
    for code in [0x165, 0x265, 0x365] {
        call(guest, CONFIGURE, &[0, ALL, 6, 2 << 16, code]);
    }
    host.run_guest(guest, 8);
    assert_eq!(guest.get(Csr(0xc03)), 8);
    assert_eq!(
        stalled(guest),
        [(4, Obstacle::Filtered), (5, Obstacle::Filtered)]
    );
}

#[test]
fn trapped_instructions_read_counters_and_never_write_them() {
    let guest = &mut VirtualPmu::new(P650);
    call(guest, CONFIGURE, &[0, 1, 0, 1]);
    call(guest, START, &[0, 1, 1, 1234]);
    let (mut x, illegal) = ([0; 32], Answer::Fault(Exception::IllegalInstruction));
    for (instruction, mode, scounteren, answer) in [
        (0xc000_2573, Mode::KERNEL, 0, Answer::Done), // rdcycle a0
        (0xc000_2073, Mode::USER, 1, Answer::Done),   // rdcycle zero
        (0xc000_25f3, Mode::USER, 4, illegal),
        (0xc005_1073, Mode::KERNEL, 0, illegal), // csrw cycle, a0
        (0xc070_25f3, Mode::KERNEL, 0, illegal), // csrr a1, hpmcounter7
        (0xc010_25f3, Mode::KERNEL, 0, Answer::NotPmu), // rdtime a1
        (0x1050_0073, Mode::KERNEL, 0, Answer::NotPmu), // wfi
    ] {
        assert_eq!(
            guest.serve_read(instruction, &mut x, mode, scounteren),
            answer,
            "{instruction:#x}"
        );
    }
    assert_eq!([x[0], x[10], x[11]], [0, 1234, 0]);
}
