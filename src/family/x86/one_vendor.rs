//! Claiming for one vendor alone, so that nothing of the other is linked.

#![allow(unsafe_code)]

use core::marker::PhantomData;

use super::amd::X86;
use crate::cpu::PerCpu;
use crate::hal::{Barrier, Fault, Hardware, Register, Registers};

/// The real registers, for a kernel that counts only on the CPUs of `F`: [`Amd`](crate::amd::Amd)
/// or [`Intel`](crate::intel::Intel). On the other vendor's CPUs, a claim fails and
/// [`Pmu::ticks`](crate::Pmu::ticks) works.
///
/// ```
/// use barepmu::{OneVendor, PerCpu, amd::Amd};
///
/// static CPU: PerCpu<OneVendor<Amd>> = PerCpu::for_one_vendor();
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OneVendor<F>(Hardware, PhantomData<F>);

impl<F: X86> PerCpu<OneVendor<F>> {
    /// Like [`new`](PerCpu::new), in a kernel that is to link only the driver and the tables of `F`.
    pub const fn for_one_vendor() -> Self {
        // SAFETY: no register is touched before a claim, whose caller promises the privilege.
        Self::with_registers(OneVendor(unsafe { Hardware::new() }, PhantomData))
    }
}

impl<F: X86> Registers for OneVendor<F> {
    type Family = F;

    const PRIVILEGED: bool = true;

    #[inline(always)]
    fn read(&self, register: Register) -> Result<u64, Fault> {
        self.0.read(register)
    }

    #[inline(always)]
    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: the caller's promise, passed on.
        unsafe { self.0.write(register, value) }
    }

    #[inline(always)]
    fn barrier(&self, barrier: Barrier) {
        self.0.barrier(barrier);
    }
}
