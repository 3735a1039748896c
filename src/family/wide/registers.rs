//! The registers. No real CPU has them, so they borrow the address space of MSRs.

use bitfield_struct::bitfield;

use crate::hal::Register;

pub const ID: Register = Register::Msr(0);
pub const CONTROL: Register = Register::Msr(1);
/// Bit n is set when counter n wraps, and cleared when its count is written.
pub const WRAPPED: Register = Register::Msr(2);

pub const fn select(counter: usize) -> Register {
    Register::Msr(0x100 | counter as u32)
}

pub const fn count(counter: usize) -> Register {
    Register::Msr(0x200 | counter as u32)
}

/// Each half has a bit for each counter.
#[bitfield(u64)]
pub struct Control {
    pub running: u32,
    pub interrupting: u32,
}

#[bitfield(u64)]
pub struct Select {
    pub event: u8,
    pub user: bool,
    pub kernel: bool,
    /// The planner's counter, under which the simulator keeps the true count for the tests.
    #[bits(5)]
    pub planned: usize,
    #[bits(49)]
    __: u64,
}
