//! Runs code unprivileged, so that its real register instructions fault into an emulated PMU.
//!
//! The code believes that it is the kernel: it can mask interrupts, print, set the timer and
//! switch contexts. Its handlers run unprivileged too, between two of its instructions.
//!
//! All of it happens on one stack. A trap pushes its frame below the trapped code's, and calls
//! a handler by dropping privilege again from there. Privileged code in between always has
//! interrupts masked, and there is one CPU, so the statics here need no lock.

use core::ptr;
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

use barepmu::{Barrier, Fault, Register, Registers};

use super::{interrupts, timer};
use crate::{Interrupted, machine, offers};

static EMULATOR: AtomicPtr<Emulator<'static>> = AtomicPtr::new(ptr::null_mut());
static UNPRIVILEGED: AtomicBool = AtomicBool::new(false);
static TIMER_PENDING: AtomicBool = AtomicBool::new(false);
/// An NMI blocks the next until its handler returns.
static IN_NMI: AtomicBool = AtomicBool::new(false);

/// Runs `body` with its register accesses served by `registers`. An access that they refuse
/// fails the scenario. [`Emulator`] adds interrupts and events.
pub fn trapped<T>(registers: &impl Registers, body: impl FnOnce() -> T) -> T {
    Emulator::new(registers).run(body)
}

/// An emulated PMU.
#[derive(Clone, Copy)]
pub struct Emulator<'a> {
    registers: &'a dyn Access,
    interrupt: &'a dyn Fn() -> bool,
    retire: &'a dyn Fn(u64),
}

impl<'a> Emulator<'a> {
    /// A PMU that sees no events and never interrupts.
    pub fn new(registers: &'a impl Registers) -> Self {
        Self {
            registers,
            interrupt: &|| false,
            retire: &|_| (),
        }
    }

    /// Asks `interrupt` after each trap, whenever the counter interrupt could be taken, and
    /// runs its handler if the answer is yes. For an edge, such as an NMI, say yes only once.
    pub fn interrupting(self, interrupt: &'a dyn Fn() -> bool) -> Self {
        Self { interrupt, ..self }
    }

    /// Tells `retire` of the instructions of [`known_loop`](crate::known_loop), as they run.
    pub fn counting(self, retire: &'a dyn Fn(u64)) -> Self {
        Self { retire, ..self }
    }

    /// Runs `body` unprivileged. Inside it, touch the PMU directly only in [`privileged`].
    pub fn run<T>(self, body: impl FnOnce() -> T) -> T {
        assert!(!offers("smp"), "trapping needs a run with one CPU");
        assert!(EMULATOR.load(Relaxed).is_null(), "already trapped");
        let unmasked = interrupts::enabled();
        interrupts::disable();
        machine::prepare_user_mode();
        EMULATOR.store(ptr::from_ref(&self).cast_mut().cast(), Relaxed);
        TIMER_PENDING.store(false, Relaxed);
        drop_privilege(unmasked);
        let result = body();
        let unmasked = regain_privilege();
        EMULATOR.store(ptr::null_mut(), Relaxed);
        machine::set_interrupts(unmasked);
        result
    }

    pub(crate) fn try_read(&self, register: Register) -> Result<u64, Fault> {
        self.registers.read(register)
    }

    pub(crate) fn read(&self, register: Register) -> u64 {
        self.try_read(register)
            .unwrap_or_else(|fault| panic!("trapped read: {fault}"))
    }

    pub(crate) fn write(&self, register: Register, value: u64) {
        if let Err(fault) = self.registers.write(register, value) {
            panic!("trapped write of {value:#x}: {fault}");
        }
    }
}

/// Runs `body` on the real CPU. Called from trapped code, it runs with interrupts masked, and
/// those that are pending afterwards are taken. Called from elsewhere, it just runs.
#[inline]
pub fn privileged<T>(body: impl FnOnce() -> T) -> T {
    if !is_unprivileged() {
        return body();
    }
    let unmasked = regain_privilege();
    let result = body();
    drop_privilege(unmasked);
    machine::trap_and_continue();
    result
}

#[inline(always)]
pub(crate) fn is_unprivileged() -> bool {
    UNPRIVILEGED.load(Relaxed)
}

/// Notes that a fault has ended the unprivileged code for good, so that a panic can print.
pub(crate) fn abandon() {
    UNPRIVILEGED.store(false, Relaxed);
}

pub(crate) fn retire(instructions: u64) {
    privileged(|| with_emulator(|emulator| (emulator.retire)(instructions)));
}

/// Serves a trap from unprivileged code: lets the machine `emulate` the instruction, and then
/// takes the interrupts that are due.
pub(crate) fn serve(state: &mut Interrupted, emulate: impl FnOnce(&mut Interrupted, &Emulator)) {
    UNPRIVILEGED.store(false, Relaxed);
    with_emulator(|emulator| {
        emulate(state, emulator);
        take_interrupts(state, emulator);
    });
    UNPRIVILEGED.store(true, Relaxed);
}

pub(crate) fn timer_expired(state: &mut Interrupted) {
    TIMER_PENDING.store(true, Relaxed);
    serve(state, |_, _| ());
}

fn take_interrupts(state: &Interrupted, emulator: &Emulator) {
    let call = |handler: &interrupts::Slot| {
        drop_privilege(false);
        handler.call(state);
        regain_privilege();
    };
    loop {
        let unmasked = state.believes_unmasked();
        let counter_unmasked = if machine::COUNTER_INTERRUPT_IS_NMI {
            !IN_NMI.load(Relaxed)
        } else {
            unmasked
        };
        if counter_unmasked && (emulator.interrupt)() {
            IN_NMI.store(true, Relaxed);
            call(&interrupts::COUNTER);
            IN_NMI.store(false, Relaxed);
        } else if unmasked && TIMER_PENDING.load(Relaxed) {
            TIMER_PENDING.store(false, Relaxed);
            if timer::is_running() {
                call(&timer::HANDLER);
            }
        } else {
            return;
        }
    }
}

fn with_emulator(body: impl FnOnce(&Emulator)) {
    // SAFETY: `Emulator::run` takes the pointer back before the emulator goes.
    let emulator = unsafe { EMULATOR.load(Relaxed).as_ref() };
    body(emulator.expect("user mode outside `trapped`"));
}

fn drop_privilege(unmasked: bool) {
    UNPRIVILEGED.store(true, Relaxed);
    machine::drop_privilege(unmasked);
}

/// Says whether the unprivileged code had interrupts unmasked.
fn regain_privilege() -> bool {
    let unmasked = machine::regain_privilege();
    UNPRIVILEGED.store(false, Relaxed);
    unmasked
}

/// [`Registers`] without their family, so that one trap handler serves them all.
trait Access {
    fn read(&self, register: Register) -> Result<u64, Fault>;
    fn write(&self, register: Register, value: u64) -> Result<(), Fault>;
}

impl<R: Registers> Access for R {
    fn read(&self, register: Register) -> Result<u64, Fault> {
        Registers::read(self, register)
    }

    fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: the trapped instruction was an `unsafe` write, whose author answers for it.
        let result = unsafe { Registers::write(self, register, value) };
        // Barrier instructions do not trap, but the trap itself has their effect.
        self.barrier(Barrier::Complete);
        self.barrier(Barrier::Context);
        result
    }
}
