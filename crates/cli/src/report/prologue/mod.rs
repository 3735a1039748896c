//! All that depends on the architecture. Chiefly, it
//! reads a function's code to learn whether its stack frame exists at a given instruction.
//!
//! Kernels are mostly built without unwind tables, and compilers leave epilogues out of them.

mod arm;
mod flow;
mod masks;
mod platform;
mod power;
mod riscv;
mod step;
mod x86;

use object::Architecture;

pub use masks::follows_unmasking;
pub use platform::{objdumps, routing, step_back};
pub use riscv::calls;

use super::binary::Binary;
use super::symbols::Function;

/// How many instructions are followed from a sample, at most.
const LOOK_AHEAD: usize = 4096;

/// Where a function's return address is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReturnAddress {
    /// First in the chain.
    Chain,
    /// In the link register. The function has no frame, so the chain misses its caller.
    Link,
    /// On the stack. The function has no frame, so the chain misses its caller.
    Frameless,
    /// Under other words on the stack. The function has no frame, so its caller is not known.
    Buried,
    /// This is the first instruction: in the link register if the CPU has one, else on the stack.
    Entry,
    /// The function has a frame, but its slot in the chain is stale until it first makes a call.
    /// Up to then the link is right; from then on the link points into the function itself.
    LinkUntilCall,
    /// In the link register. The function has a frame, but has yet to fill its slot in the chain.
    LinkOverStale,
    /// The function has no frame, so the chain misses its caller. The link is right unless the
    /// function has made a call, which leaves it pointing into the function itself.
    LinkUnlessCalled,
    /// The code is not at hand, or is not understood.
    Unknown,
}

pub fn return_address(binary: &Binary, function: &Function, address: u64) -> ReturnAddress {
    match binary.architecture {
        Architecture::PowerPc64 => power::return_address(binary, function, address),
        Architecture::X86_64 | Architecture::I386 => x86::return_address(binary, function, address),
        Architecture::Riscv32 | Architecture::Riscv64 | Architecture::Aarch64 => {
            flow::return_address(binary, function, address)
        }
        _ if address == function.range.start => Some(ReturnAddress::Entry),
        _ => None,
    }
    .unwrap_or(ReturnAddress::Unknown)
}

/// Whether the function would need a frame pointer to be in the chain, and never sets one.
pub fn lacks_frame_pointer(binary: &Binary, function: &Function) -> bool {
    match binary.architecture {
        Architecture::X86_64 | Architecture::I386 => x86::lacks_frame_pointer(binary, function),
        Architecture::Riscv32 | Architecture::Riscv64 | Architecture::Aarch64 => {
            flow::lacks_frame_pointer(binary, function)
        }
        _ => false,
    }
}
