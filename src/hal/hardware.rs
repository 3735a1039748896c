//! The real registers.

#![allow(unsafe_code)]

use crate::asm;
use crate::family::Native;
use crate::hal::{Barrier, Fault, Register, Registers};

/// The registers of the CPU that runs the code.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Hardware(());

impl Hardware {
    /// Gives direct access to the registers, for a kernel whose own [`Registers`] wrap the real
    /// instructions.
    ///
    /// # Safety
    ///
    /// It may be used only in privileged mode, or where its traps are emulated, and only for
    /// registers that the CPU has. Reading the clock is sound in any mode, though it may trap.
    pub const unsafe fn new() -> Self {
        Self(())
    }
}

impl Registers for Hardware {
    type Family = Native;

    const PRIVILEGED: bool = true;

    #[inline(always)]
    fn read(&self, register: Register) -> Result<u64, Fault> {
        // SAFETY: promised to `Hardware::new`.
        unsafe { asm::read(register) }.ok_or(Fault(register))
    }

    #[inline(always)]
    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: promised to `Hardware::new`, and by the caller.
        unsafe { asm::write(register, value) }.ok_or(Fault(register))
    }

    #[inline(always)]
    fn barrier(&self, barrier: Barrier) {
        asm::barrier(barrier);
    }

    #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
    #[inline(always)]
    unsafe fn sbi(
        &self,
        extension: u32,
        function: u8,
        arguments: &[u64],
    ) -> Result<(i64, u64), Fault> {
        // SAFETY: promised to `Hardware::new`, and by the caller.
        let returned = unsafe { asm::sbi(extension, function, arguments) };
        returned.ok_or(Fault(Register::Sbi {
            extension,
            function,
        }))
    }
}
