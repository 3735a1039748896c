//! What an instruction of RISC-V or AArch64 does to the frame, the return address or the pc.

use object::Architecture;

use super::{arm, riscv};
use crate::report::binary::Binary;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Points the frame pointer into the stack.
    SetUp,
    /// Loads the frame pointer from the stack, perhaps together with the link.
    TakeDown,
    SaveLink,
    RestoreLink,
    Call,
    /// A call that links in RISC-V's t0 and so keeps `ra`, as to the routines that save registers.
    Millicode,
    Return,
    Jump {
        to: u64,
        always: bool,
    },
    /// A jump through a register, a return from a trap, or an instruction that is meant to trap.
    Lost,
    Other,
}

/// The instruction at `address`, and the address after it.
pub fn at(binary: &Binary, address: u64) -> Option<(Step, u64)> {
    match binary.architecture {
        Architecture::Aarch64 => Some((arm::at(binary, address)?, address.wrapping_add(4))),
        _ => riscv::at(binary, address),
    }
}
