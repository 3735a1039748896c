//! Decodes the few A64 instructions that move the frame record, the return address or the pc.
//!
//! Those that sign or authenticate x30 are not among them: samples hold stripped addresses.

use super::step::Step;
use crate::report::binary::Binary;

const FP: u32 = 29;
const LR: u32 = 30;
const SP: u32 = 31;

/// Instructions are little-endian even where data is not.
pub fn word(binary: &Binary, address: u64) -> Option<u32> {
    Some(u32::from_le_bytes(
        binary.bytes(address, 4)?.try_into().ok()?,
    ))
}

pub fn at(binary: &Binary, address: u64) -> Option<Step> {
    let word = word(binary, address)?;
    let (rt, rn, rt2) = (word & 31, word >> 5 & 31, word >> 10 & 31);
    let is = |mask: u32, value: u32| word & mask == value;
    let jump = |low: u32, bits: u32, always| {
        let words = (word << (32 - low - bits)).cast_signed() >> (32 - bits);
        let to = address.wrapping_add_signed(4 * i64::from(words));
        Step::Jump { to, always }
    };
    Some(match () {
        // add with an immediate, which is also `mov x29, sp`
        () if is(0xff80_0000, 0x9100_0000) && (rt, rn) == (FP, SP) => Step::SetUp,
        // ldp and stp, and then ldr and str with each kind of immediate offset
        () if is(0xfe00_0000, 0xa800_0000) && rn == SP => transfer(word, [rt, rt2]),
        () if (is(0xff80_0000, 0xf900_0000) || is(0xffa0_0000, 0xf800_0000)) && rn == SP => {
            transfer(word, [rt, rt])
        }
        // bl and b
        () if is(0xfc00_0000, 0x9400_0000) => Step::Call,
        () if is(0xfc00_0000, 0x1400_0000) => jump(0, 26, true),
        // b.cond, cbz and cbnz, and then tbz and tbnz
        () if is(0xff00_0000, 0x5400_0000) || is(0x7e00_0000, 0x3400_0000) => jump(5, 19, false),
        () if is(0x7e00_0000, 0x3600_0000) => jump(5, 14, false),
        // br, blr, ret and eret, each with or without authentication
        () if is(0xfe00_0000, 0xd600_0000) => match word >> 21 & 7 {
            0 if rn == LR => Step::Return,
            1 => Step::Call,
            2 => Step::Return,
            _ => Step::Lost,
        },
        // brk and udf
        () if is(0xffe0_001f, 0xd420_0000) || is(0xffff_0000, 0) => Step::Lost,
        () => Step::Other,
    })
}

/// A load or store of whole registers on the stack.
fn transfer(word: u32, registers: [u32; 2]) -> Step {
    let loads = word >> 22 & 1 != 0;
    match (loads, registers.contains(&FP), registers.contains(&LR)) {
        (true, true, _) => Step::TakeDown,
        (true, _, true) => Step::RestoreLink,
        (false, _, true) => Step::SaveLink,
        _ => Step::Other,
    }
}
