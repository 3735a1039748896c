//! Each hart's way from reset to the mode of its run.

use core::arch::{asm, global_asm};
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::{Relaxed, Release};

use barepmu::riscv::Route;
use barepmu::{Options, PerCpu, SpinLock};

use super::traps::{self, MPP, MPP_SUPERVISOR};
use super::{Mode, OVERFLOW, cpu_id, mode, platform};
use crate::system::second_cpu;
use crate::{argument, cpu, offers};

/// What `relay_timer` raises.
pub(super) const SUPERVISOR_SOFTWARE: usize = 1 << 1;
const SUPERVISOR_TIMER: usize = 1 << 5;
const MACHINE_TIMER: usize = 1 << 7;

type States = &'static [PerCpu; cpu::MAX];
type StartUp = fn(States);

/// Firmware lets either hart boot.
static FIRST_HART: AtomicUsize = AtomicUsize::new(0);
static SECOND_STACK: AtomicUsize = AtomicUsize::new(0);
/// What the first hart gave to `start_up`, and that function. It is not called by name, so that a
/// kernel which is weighed without the library links none of it.
static START_UP: SpinLock<Option<(States, StartUp)>> = SpinLock::new(None);

global_asm!(
    include_str!("entry.s"),
    word = const size_of::<usize>(),
    machine = const Mode::Machine as usize,
    over_sbi = const Mode::OverSbi as usize,
    boot = sym boot,
    second_hart = sym second_hart,
    second_stack = sym SECOND_STACK,
    dispatch = sym traps::dispatch,
);

unsafe extern "C" {
    fn second_hart_entry();
    fn machine_trap();
    fn supervisor_trap();
    fn relay_timer();
}

extern "C" fn boot(hart: usize) -> ! {
    FIRST_HART.store(hart, Relaxed);
    init();
    crate::start()
}

extern "C" fn second_hart() -> ! {
    init();
    if let Some((states, start_up)) = START_UP.with(|it| *it) {
        start_up(states);
    }
    second_cpu::serve()
}

pub(crate) fn start_second_cpu(stack_top: usize) {
    if mode() == Mode::OverSbi {
        let entry = second_hart_entry as *const () as usize;
        platform::start_hart(FIRST_HART.load(Relaxed) ^ 1, entry, stack_top);
    } else {
        SECOND_STACK.store(stack_top, Release);
    }
}

fn init() {
    let vector = match mode() {
        Mode::Machine => {
            // All of memory is open to the modes below.
            csr!("csrw pmpaddr0", usize::MAX);
            csr!("csrw pmpcfg0", 0x1f);
            csr!("csrw mie", MACHINE_TIMER | 1 << OVERFLOW);
            machine_trap
        }
        _ => {
            csr!(
                "csrw sie",
                SUPERVISOR_SOFTWARE | SUPERVISOR_TIMER | 1 << OVERFLOW
            );
            supervisor_trap
        }
    };
    // SAFETY: each entry is written for its mode.
    unsafe { traps::set_vector(vector) };
    platform::arm_timer(0);
}

/// In a run that offers `no_sbi`, goes down to S-mode as xv6 does, and with `delegate` hands the
/// counters down first. `states` has one entry for each hart. A second hart follows by itself.
pub fn start_up(states: States) {
    START_UP.with(|it| *it = Some((states, start_up)));
    if !offers("no_sbi") {
        return;
    }
    csr!("csrw medeleg", 0xffff);
    csr!("csrw mideleg", SUPERVISOR_SOFTWARE);
    csr!("csrw mie", MACHINE_TIMER);
    if offers("delegate") {
        let state = &states[cpu_id()];
        // SAFETY: the hart is in M-mode, and the state is its own.
        let delegated = unsafe {
            argument("standing").map_or_else(|| state.delegate(), |it| state.delegate_with(it))
        };
        delegated.expect("delegation");
    } else if offers("read_only") {
        csr!("csrw mcounteren", usize::MAX);
    }
    csr!("csrw mscratch", platform::mtimecmp().addr());
    csr!("csrw mtvec", relay_timer as *const () as usize);
    csr!("csrc mstatus", MPP);
    csr!("csrs mstatus", MPP_SUPERVISOR);
    // SAFETY: the code goes on at the next instruction, with the same memory.
    unsafe {
        asm!(
            "la t0, 2f",
            "csrw mepc, t0",
            "li gp, {}",
            "mret",
            "2:",
            const Mode::WithoutSbi as usize,
            out("t0") _,
            options(nostack),
        );
    }
    init();
}

/// Names the run's route in `options`, unless the library takes it by default.
pub fn route(options: Options) -> Options {
    match mode() {
        Mode::Machine if cfg!(target_arch = "riscv64") => options.route(Route::Machine),
        Mode::OverSbi if offers("delegated") => options.route(Route::Delegated),
        Mode::OverSbi if cfg!(target_arch = "riscv32") => options.route(Route::Sbi),
        Mode::WithoutSbi if cfg!(target_arch = "riscv32") && !offers("delegate") => {
            options.route(Route::Delegated)
        }
        _ => options,
    }
}
