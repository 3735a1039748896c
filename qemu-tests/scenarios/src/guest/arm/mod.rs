//! A hypervisor at EL2 that traps every access to the PMU, over QEMU's counters.

use core::arch::global_asm;
use core::cell::Cell;
use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use barepmu::guest::{Answer, Mode, Policy, VirtualPmu};
use barepmu::{Options, PerCpu, Pmu};
use rig::{known_loop, scenarios};
use vm::arm::{Exit, VIRTUAL_IRQ, Vcpu, trap_pmu};

use super::Stack;
use crate::support::{exact, plan, this_cpu, with_pmu};

scenarios![
    each_sees_its_own_loop: "hv counters icount !raspi3",
    each_period_interrupts_the_guest_across_snapshots: "hv counters periods icount",
];

global_asm!(include_str!("vectors.s"), interrupt = sym guest_interrupt);

unsafe extern "C" {
    fn guest_vectors();
}

static GUEST_CPU: PerCpu = PerCpu::new();
/// The guest's MMU is off, so it may only load and store.
static SAMPLES: AtomicU32 = AtomicU32::new(0);

extern "C" fn guest_interrupt() {
    // SAFETY: this is the guest's handler, with its interrupts masked.
    let fired = unsafe { GUEST_CPU.overflow() }.has_fired(0);
    SAMPLES.store(SAMPLES.load(Relaxed) + u32::from(fired), Relaxed);
}

/// All that a hypervisor does to give a guest a PMU. It calls `after` at each exit, and counts them.
fn host(vcpu: &mut Vcpu, pmu: &mut VirtualPmu, mut after: impl FnMut(&mut VirtualPmu)) -> u64 {
    let policy = Policy::new();
    for exits in 1.. {
        // SAFETY: the state is the host's on this CPU, whose interrupts stay masked.
        let exit = unsafe {
            pmu.enter(this_cpu(), &policy).unwrap();
            let exit = vcpu.run(u64::from(pmu.interrupt_asserted()) * VIRTUAL_IRQ);
            pmu.exit(this_cpu()).unwrap();
            exit
        };
        match exit {
            // It was a lent counter's, and the exit has taken it away.
            Exit::Interrupt => {}
            Exit::Trap(syndrome) => {
                let answer = pmu.serve_trap(syndrome, &mut vcpu.registers, Mode::KERNEL);
                assert_eq!(answer, Answer::Done, "{syndrome:#x} at {:#x}", vcpu.pc);
                vcpu.pc += 4;
            }
            Exit::Finished => return exits,
        }
        after(pmu);
    }
    unreachable!()
}

/// Runs `program` in a guest while the host counts its own instructions. Gives what the program
/// returns, the host's count and the number of exits.
fn with_guest(
    program: impl Fn(Pmu) -> [u64; 2],
    after: impl FnMut(&mut VirtualPmu),
) -> ([u64; 2], u64, u64) {
    let (result, mut stack) = (Cell::new([0; 2]), Stack::new());
    let kernel: &dyn Fn() = &|| {
        // SAFETY: a guest is privileged, and the state is its own.
        let pmu = unsafe { Pmu::claim(&GUEST_CPU) }.unwrap();
        result.set(program(pmu));
        pmu.release().unwrap();
    };
    with_pmu(Options::new().overflow_interrupt(), |pmu| {
        // SAFETY: the table's one handler saves what it changes.
        let mut vcpu = unsafe { Vcpu::new(&mut stack, &kernel, guest_vectors) };
        let mut guest = VirtualPmu::new(pmu.model());
        trap_pmu(true);
        let work = || host(&mut vcpu, &mut guest, after);
        let (exits, counts) = pmu.measure(&plan(pmu, "instructions:h"), work).unwrap();
        trap_pmu(false);
        (result.get(), exact::<1>(&counts)[0], exits)
    })
}

/// What the guest and the host count beyond their loops. The host runs its own at each exit.
#[inline(never)]
fn beyond_the_loops(iterations: [usize; 2]) -> ([u64; 2], u64) {
    let [guests, hosts] = black_box(iterations);
    let program = |pmu: Pmu| {
        let work = || known_loop::<5>(guests);
        exact(
            &pmu.measure(&plan(pmu, "cycles,instructions"), work)
                .unwrap()
                .1,
        )
    };
    let (guest, host, exits) = with_guest(program, |_| known_loop::<5>(hosts));
    (
        guest.map(|count| count - 5 * guests as u64),
        host - 5 * hosts as u64 * (exits - 1),
    )
}

fn each_sees_its_own_loop() {
    let [first, second, third] = [[1000, 10], [200_000, 10], [1000, 5000]].map(beyond_the_loops);
    assert_eq!([second, third], [first; 2]);
    assert!(
        first.0.iter().all(|&it| it <= crate::support::edge_limit()),
        "{first:?}"
    );
}

fn each_period_interrupts_the_guest_across_snapshots() {
    const PERIOD: u64 = 50_000;
    SAMPLES.store(0, Relaxed);
    let program = |pmu: Pmu| {
        let plan = plan(pmu, "cycles,instructions")
            .with_period(0, PERIOD)
            .unwrap();
        exact(&pmu.measure(&plan, || known_loop::<5>(205_000)).unwrap().1)
    };
    let migrate = |pmu: &mut VirtualPmu| {
        let snapshot = core::mem::replace(pmu, VirtualPmu::new(pmu.model())).save();
        pmu.load(&snapshot.unwrap()).unwrap();
    };
    let ([cycles, instructions], ..) = with_guest(program, migrate);
    assert_eq!(cycles, instructions);
    assert!(cycles >= 1_025_000, "{cycles}");
    assert_eq!(u64::from(SAMPLES.load(Relaxed)), cycles / PERIOD);
}
