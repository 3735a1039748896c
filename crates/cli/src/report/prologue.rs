//! Reads a function's code to learn whether its stack frame exists at a given instruction.
//!
//! Kernels are mostly built without unwind tables, and compilers leave epilogues out of them.

use std::collections::HashSet;
use std::ops::Range;

use object::Architecture;

use super::kernel::{Function, Kernel};

/// Where a function's return address is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReturnAddress {
    /// First in the chain.
    Chain,
    /// In the link register. The function has no frame, so the chain misses its caller.
    Link,
    /// On the stack. The function has no frame, so the chain misses its caller.
    Frameless,
    /// The function never sets a frame pointer. If it is a small leaf, it is on top of the stack.
    NoFramePointer,
    /// This is the first instruction: in the link register if the CPU has one, else on the stack.
    Entry,
    /// The function has a frame, but its slot in the chain is stale until it first makes a call.
    /// Up to then the link is right; from then on the link points into the function itself.
    LinkUntilCall,
    /// The code is not at hand, or is not understood.
    Unknown,
}

pub fn return_address(kernel: &Kernel, function: &Function, address: u64) -> ReturnAddress {
    match kernel.architecture {
        Architecture::PowerPc64 => power(kernel, function, address),
        Architecture::X86_64 | Architecture::I386 => x86(kernel, function, address),
        _ if address == function.range.start => Some(ReturnAddress::Entry),
        _ => None,
    }
    .unwrap_or(ReturnAddress::Unknown)
}

fn x86(kernel: &Kernel, function: &Function, address: u64) -> Option<ReturnAddress> {
    /// `mov rbp, rsp` in its two encodings, without the prefix of 64-bit code.
    const SET_UP: [&[u8]; 2] = [&[0x89, 0xe5], &[0x8b, 0xec]];
    const POP_BP: u8 = 0x5d;
    const LEAVE: u8 = 0xc9;
    const RET: u8 = 0xc3;
    const JUMP: u8 = 0xe9;
    const SHORT_JUMP: u8 = 0xeb;

    let Range { start, end } = function.range;
    let code = kernel.bytes(start, end - start)?;
    let Some(set_up) = code.windows(2).position(|it| SET_UP.contains(&it)) else {
        return Some(ReturnAddress::NoFramePointer);
    };
    let (done, next) = code.split_at_checked(usize::try_from(address - start).ok()?)?;
    let taken_down = matches!(
        (done, next),
        (_, [RET, ..]) | ([.., POP_BP | LEAVE], [JUMP | SHORT_JUMP, ..])
    );
    Some(if done.len() <= set_up || taken_down {
        ReturnAddress::Frameless
    } else {
        ReturnAddress::Chain
    })
}

/// Follows the code onwards from `address` until some path shows whether there is a frame: it
/// calls or pops one, or else it pushes one or returns. All paths agree, and this holds also
/// where the compiler has moved the prologue off a function's quick exit.
fn power(kernel: &Kernel, function: &Function, address: u64) -> Option<ReturnAddress> {
    let mut seen = HashSet::new();
    let mut paths = vec![(address, ReturnAddress::Link)];
    while let Some((at, frameless)) = paths.pop() {
        if !function.range.contains(&at) || !seen.insert(at) {
            continue;
        }
        match Power::decode(kernel.instruction(at)?) {
            Power::Call | Power::PopFrame => return Some(ReturnAddress::LinkUntilCall),
            Power::PushFrame | Power::Return => return Some(frameless),
            // An epilogue may pop the frame first, while the link register is still stale.
            Power::RestoreLink => paths.push((at.wrapping_add(4), ReturnAddress::Frameless)),
            Power::Jump { by, always } => {
                let target = at.wrapping_add_signed(by.into());
                if !function.range.contains(&target) {
                    return Some(frameless);
                }
                paths.push((target, frameless));
                paths.extend((!always).then_some((at.wrapping_add(4), frameless)));
            }
            Power::ComputedJump => {}
            Power::Other => paths.push((at.wrapping_add(4), frameless)),
        }
    }
    // A loop with no way out, such as an idle loop: see whether a frame was pushed before it.
    let mut earlier = (function.range.start..address).step_by(4);
    let pushes = |at| kernel.instruction(at).map(Power::decode) == Some(Power::PushFrame);
    Some(if earlier.any(pushes) {
        ReturnAddress::LinkUntilCall
    } else {
        ReturnAddress::Link
    })
}

#[derive(PartialEq, Eq)]
enum Power {
    PushFrame,
    PopFrame,
    RestoreLink,
    Call,
    Return,
    Jump { by: i32, always: bool },
    ComputedJump,
    Other,
}

impl Power {
    fn decode(word: u32) -> Self {
        const SP: u32 = 1;
        let (opcode, rt, ra) = (word >> 26, (word >> 21) & 31, (word >> 16) & 31);
        let (extended, links) = ((word >> 1) & 0x3ff, word & 1 != 0);
        match (opcode, extended) {
            // b, bc, bclr and bcctr
            (18 | 16, _) | (19, 16 | 528) if links => Self::Call,
            (18, _) => Self::Jump {
                by: (((word & !3) << 6).cast_signed()) >> 6,
                always: true,
            },
            (16, _) => Self::Jump {
                by: ((word & !3) as i16).into(),
                always: rt & 0b10100 == 0b10100,
            },
            (19, 16) => Self::Return,
            (19, 528) => Self::ComputedJump,
            // mtlr
            (31, 467) if (word >> 11) & 0x3ff == 8 << 5 => Self::RestoreLink,
            // stdu and stdux
            (62, _) if word & 3 == 1 && ra == SP => Self::PushFrame,
            (31, 181) if ra == SP => Self::PushFrame,
            // addi, ld and mr
            (14 | 58, _) if rt == SP => Self::PopFrame,
            (31, 444) if ra == SP && rt != SP => Self::PopFrame,
            _ => Self::Other,
        }
    }
}
