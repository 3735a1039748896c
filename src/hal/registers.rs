//! The one way in which a driver touches hardware.

use core::fmt;

use crate::asm::{Barrier, Register, known};
use crate::family::Family;

/// Access to one CPU's registers.
///
/// [`Hardware`](crate::Hardware) issues the real instructions. Implement this trait to catch
/// faults in your own exception handler, or to run against a simulator.
///
/// Methods are called from interrupt handlers, also in the middle of one another.
pub trait Registers {
    /// The family whose registers these are.
    type Family: Family;

    /// Whether the accesses are real, privileged instructions. Safe code can make a `PerCpu` that
    /// holds such registers, so `PerCpu::registers` refuses to hand them out.
    #[doc(hidden)]
    const PRIVILEGED: bool = false;

    /// Reads `register`, zero-extended.
    fn read(&self, register: Register) -> Result<u64, Fault>;

    /// Writes every bit of `register`, reserved ones included.
    ///
    /// # Safety
    ///
    /// The write must not break what the kernel relies on: these address spaces also hold
    /// the registers that control memory and interrupts.
    #[allow(unsafe_code)]
    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault>;

    /// Waits for earlier accesses to take effect.
    fn barrier(&self, barrier: Barrier);

    /// Calls RISC-V's firmware, and gives its error code and its value. The last of `arguments` has
    /// 64 bits, which on RV32 take two registers. By default there is no firmware.
    ///
    /// # Safety
    ///
    /// The call must not break what the kernel relies on: firmware also stops harts and writes memory.
    #[allow(unsafe_code, unused_variables)]
    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        Err(Fault(Register::Sbi {
            extension,
            function,
        }))
    }

    /// Called on either side of each store to a running total, so that the simulator can
    /// interrupt there as it does at an access.
    #[doc(hidden)]
    #[inline(always)]
    fn between_stores(&self) {}

    /// The cycles in one tick, where that is not the model's own figure, as in the simulator.
    #[doc(hidden)]
    #[inline(always)]
    fn cycles_per_tick(&self) -> Option<u32> {
        None
    }

    /// Runs the self-test's loop for this many instructions, of which one in 16 is a branch. A
    /// simulated CPU counts them instead.
    #[doc(hidden)]
    #[inline(always)]
    fn run_loop(&self, instructions: u32) {
        known::spin(instructions / known::TURN);
    }

    /// Runs this many of the self-test's instructions in a function that is called again and again.
    #[doc(hidden)]
    #[inline(always)]
    fn run_calls(&self, instructions: u32) {
        let mut left = instructions / known::STRAIGHT;
        // Without optimisation, an iterator would add more instructions than the check allows.
        while left != 0 {
            known::straight();
            left -= 1;
        }
    }
}

#[allow(unsafe_code)]
impl<R: Registers> Registers for &R {
    type Family = R::Family;

    #[inline(always)]
    fn read(&self, register: Register) -> Result<u64, Fault> {
        R::read(self, register)
    }

    #[inline(always)]
    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: the caller's promise, passed on.
        unsafe { R::write(self, register, value) }
    }

    #[inline(always)]
    fn barrier(&self, barrier: Barrier) {
        R::barrier(self, barrier);
    }

    #[inline(always)]
    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        // SAFETY: the caller's promise, passed on.
        unsafe { R::sbi(self, extension, function, arguments) }
    }

    #[inline(always)]
    fn between_stores(&self) {
        R::between_stores(self);
    }

    #[inline(always)]
    fn cycles_per_tick(&self) -> Option<u32> {
        R::cycles_per_tick(self)
    }

    #[inline(always)]
    fn run_loop(&self, instructions: u32) {
        R::run_loop(self, instructions);
    }

    #[inline(always)]
    fn run_calls(&self, instructions: u32) {
        R::run_calls(self, instructions);
    }
}

/// An access that the CPU refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fault(pub Register);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "access to {} faulted", self.0)
    }
}

impl core::error::Error for Fault {}

/// Registers whose counters the kernel has handed to the library, so that drivers are safe code.
pub struct Port<R>(R);

#[allow(unsafe_code)]
impl<R> Port<R> {
    /// # Safety
    ///
    /// Until the kernel has given up this CPU's counters, nothing may be written through
    /// the port. After that, only the registers that control and hold them.
    pub(crate) const unsafe fn new(registers: R) -> Self {
        Self(registers)
    }

    pub(crate) const fn registers(&self) -> &R {
        &self.0
    }
}

#[allow(unsafe_code)]
impl<R: Registers> Port<R> {
    #[inline(always)]
    pub(crate) fn read(&self, register: Register) -> Result<u64, Fault> {
        self.0.read(register)
    }

    #[inline(always)]
    pub(crate) fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: promised to `Port::new`.
        unsafe { self.0.write(register, value) }
    }

    #[inline(always)]
    pub(crate) fn barrier(&self, barrier: Barrier) {
        self.0.barrier(barrier);
    }

    #[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
    #[inline(always)]
    pub(crate) fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        // SAFETY: promised to `Port::new`.
        unsafe { self.0.sbi(extension, function, arguments) }
    }

    #[inline(always)]
    pub(crate) fn between_stores(&self) {
        self.0.between_stores();
    }

    #[inline(always)]
    pub(crate) fn cycles_per_tick(&self) -> Option<u32> {
        self.0.cycles_per_tick()
    }
}
