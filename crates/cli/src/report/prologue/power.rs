//! Whether a POWER function has pushed its frame, and whether the link register is still good.

use foldhash::HashSet;

use super::{LOOK_AHEAD, ReturnAddress};
use crate::report::binary::Binary;
use crate::report::symbols::Function;

/// Follows the code onwards from `address`, through tail calls too, until some path shows whether
/// there is a frame: it calls or pops one, or else it pushes one or returns. All paths agree, and
/// this holds also where the compiler has moved the prologue off a function's quick exit.
pub fn return_address(binary: &Binary, function: &Function, address: u64) -> Option<ReturnAddress> {
    binary.instruction(address)?;
    let earlier = || before(binary, address);
    let frameless = match earlier().find(|it| *it != Power::Other) {
        Some(Power::SaveRegisters) => ReturnAddress::Frameless,
        _ => ReturnAddress::Link,
    };

    let mut seen = HashSet::default();
    let mut paths = vec![(address, frameless)];
    while let Some((at, frameless)) = paths.pop().filter(|_| seen.len() < LOOK_AHEAD) {
        let Some(instruction) = Power::at(binary, at).filter(|_| seen.insert(at)) else {
            continue;
        };
        let next = at.wrapping_add(4);
        // The routines that restore registers run into one another. Other functions just end.
        let next = (next != function.range.end || is_routine(binary, at, "_rest")).then_some(next);
        match instruction {
            Power::Call | Power::PopFrame => return Some(ReturnAddress::LinkUntilCall),
            // A function has one prologue. After it, `alloca` makes the frame larger.
            Power::PushFrame if before(binary, at).any(|it| it == Power::PushFrame) => {
                return Some(ReturnAddress::LinkUntilCall);
            }
            Power::PushFrame | Power::Return => return Some(frameless),
            // An epilogue may pop the frame first, while the link register is still stale.
            Power::RestoreLink => paths.extend(next.map(|it| (it, ReturnAddress::Frameless))),
            Power::Jump { by, always } => {
                paths.push((at.wrapping_add_signed(by.into()), frameless));
                paths.extend(next.filter(|_| !always).map(|it| (it, frameless)));
            }
            Power::ComputedJump => {}
            Power::SaveRegisters | Power::Other => paths.extend(next.map(|it| (it, frameless))),
        }
    }
    // A jump through a register, or a loop with no way out: see whether a frame came before it.
    let is_straight = |it: &Power| {
        !matches!(
            it,
            Power::Jump { always: true, .. } | Power::Return | Power::ComputedJump
        )
    };
    let popped = earlier()
        .take_while(is_straight)
        .any(|it| it == Power::PopFrame);
    Some(if !popped && earlier().any(|it| it == Power::PushFrame) {
        ReturnAddress::LinkUntilCall
    } else {
        frameless
    })
}

/// The function's instructions before `address`, the nearest first.
fn before(binary: &Binary, address: u64) -> impl Iterator<Item = Power> {
    let start = binary
        .function(address)
        .map_or(address, |it| it.range.start);
    (1..=(address - start) / 4).map_while(move |back| Power::at(binary, address - 4 * back))
}

/// Whether `address` is in one of the ABI's routines that save or restore registers, which code
/// that is optimised for size uses in its prologues and epilogues.
fn is_routine(binary: &Binary, address: u64, verb: &str) -> bool {
    let rest = binary
        .function(address)
        .and_then(|it| it.symbol.strip_prefix(verb));
    rest.is_some_and(|it| {
        ["gpr0_", "gpr1_", "fpr_"]
            .iter()
            .any(|kind| it.starts_with(kind))
    })
}

#[derive(PartialEq, Eq)]
enum Power {
    PushFrame,
    PopFrame,
    RestoreLink,
    Call,
    /// A call from the prologue, which stores the link register too.
    SaveRegisters,
    Return,
    Jump {
        by: i32,
        always: bool,
    },
    ComputedJump,
    Other,
}

impl Power {
    fn at(binary: &Binary, address: u64) -> Option<Self> {
        const LINK: u32 = 1;
        let word = binary.instruction(address)?;
        Some(match (Self::decode(word), Self::decode(word & !LINK)) {
            (Self::Call, Self::Jump { by, .. })
                if is_routine(binary, address.wrapping_add_signed(by.into()), "_save") =>
            {
                Self::SaveRegisters
            }
            (instruction, _) => instruction,
        })
    }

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
