//! Counters and control registers, as queries describe them.

use crate::hal::Register;

/// One of a model's counters, or a sampling unit that events occupy like one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Counter {
    /// Its number in this library, from 0.
    pub number: usize,
    /// Its name: `1` for POWER's PMC1; `0`, `nb1` or `ibsop` on AMD; `0` or `fixed0` on Intel.
    pub name: &'static str,
    /// The width of its count in bits.
    pub width: u8,
    /// The register that selects its event.
    pub control: Option<Register>,
    /// The register that holds its count.
    pub count: Option<Register>,
    /// The index under which `rdpmc` reads it.
    pub rdpmc: Option<u32>,
    /// Whether it can interrupt when it overflows.
    pub interrupts: bool,
}

/// A control register, and the value that a plan gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ControlRegister {
    /// Its name in the hardware manual.
    pub name: &'static str,
    /// The register's address.
    pub address: Register,
    /// The register's width in bits.
    pub width: u8,
    /// The value that the plan gives the register. The driver adds the bits that start counters and
    /// enable interrupts.
    pub value: u64,
}
