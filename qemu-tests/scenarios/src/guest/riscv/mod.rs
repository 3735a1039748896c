//! Firmware in M-mode, and a hypervisor over OpenSBI, that serve the SBI's PMU from QEMU's counters.
//!
//! The guest makes the calls itself, because the rig's critical section is for the host's mode.

mod vcpu;

use core::arch::asm;
use core::cell::Cell;
use core::hint::black_box;

use barepmu::Options;
use barepmu::guest::{Answer, Mode, Policy, VirtualPmu};
use rig::{known_loop, scenarios};

use super::Stack;
use crate::support::{plan, this_cpu, with_pmu};
use vcpu::{Exit, Vcpu};

scenarios![
    the_guest_sees_its_own_loop: "counters filters icount !no_sbi",
    an_overflow_ends_the_stay_on_time: "counters filters periods icount !no_sbi",
];

const CONFIGURE: usize = 2;
const START: usize = 3;
const STOP: usize = 4;
const INSTRUCTIONS: usize = 2;

/// Calls the PMU extension for counter 3 alone.
#[inline(always)]
fn call(function: usize, flags: usize, argument: usize) {
    let error: isize;
    // SAFETY: the host changes only a0 and a1.
    unsafe {
        asm!(
            "ecall",
            inout("a0") 3isize => error, inout("a1") 1 => _, in("a2") flags, in("a3") argument, in("a4") 0,
            in("a6") function, in("a7") 0x50_4d55,
        );
    }
    assert_eq!(error, 0);
}

/// What a guest counts from `start` over a loop, and the count at each interrupt that it is due. The
/// host counts cycles meanwhile, and runs a loop at each exit.
#[inline(never)]
fn with_guest(start: usize, iterations: [usize; 2], mut interrupted: impl FnMut(Answer)) -> usize {
    let ([guests, hosts], counted, mut stack) = (black_box(iterations), Cell::new(0), Stack::new());
    let kernel: &dyn Fn() = &|| {
        call(CONFIGURE, 0, INSTRUCTIONS);
        call(START, 1, start);
        known_loop::<5>(guests);
        call(STOP, 0, 0);
        let count: usize;
        // SAFETY: it only reads.
        unsafe { asm!("csrr {}, hpmcounter3", out(reg) count) };
        counted.set(count.wrapping_sub(start));
    };
    with_pmu(Options::new().overflow_interrupt(), |pmu| {
        let (mut vcpu, mut guest) = (Vcpu::new(&mut stack, &kernel), VirtualPmu::new(pmu.model()));
        let policy = Policy::new();
        pmu.start(&plan(pmu, "cycles")).unwrap();
        loop {
            // SAFETY: the state is the host's on this hart, whose interrupts stay masked.
            let exit = unsafe {
                guest.enter(this_cpu(), &policy).unwrap();
                let exit = vcpu.run();
                guest.exit(this_cpu()).unwrap();
                exit
            };
            if guest.take_interrupt() {
                interrupted(guest.read(barepmu::Register::Csr(0xc03), Mode::KERNEL));
            }
            known_loop::<5>(hosts);
            let answer = match exit {
                // It was a lent counter's, and the exit has taken it away.
                Exit::Interrupt => continue,
                Exit::Call => guest.serve_call(&mut vcpu.registers, |_| None),
                Exit::Instruction(it) => guest.serve_read(it, &mut vcpu.registers, Mode::KERNEL, 0),
                Exit::Finished => break,
            };
            assert_eq!(answer, Answer::Done, "at {:#x}", vcpu.pc);
            vcpu.pc += 4;
        }
        let cycles = pmu.stop().unwrap().value(0).unwrap();
        assert!(cycles as usize > 5 * (guests + 5 * hosts), "{cycles}");
    });
    counted.get()
}

fn the_guest_sees_its_own_loop() {
    let [first, second, third] = [[1000, 10], [200_000, 10], [1000, 5000]]
        .map(|loops| with_guest(0, loops, |_| panic!("an interrupt")) - 5 * loops[0]);
    assert_eq!([second, third], [first; 2]);
    assert!(first < 100 || cfg!(debug_assertions), "{first}");
}

fn an_overflow_ends_the_stay_on_time() {
    let mut interrupts = 0;
    let count = with_guest(50_000usize.wrapping_neg(), [100_000, 10], |count| {
        assert!(matches!(count, Answer::Value(..100)), "{count:?}");
        interrupts += 1;
    });
    assert_eq!(interrupts, 1);
    assert!(
        count.abs_diff(500_000) < 100 || cfg!(debug_assertions),
        "{count}"
    );
}
