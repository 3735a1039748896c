//! Decodes the few RV32 and RV64 instructions that move the frame, the return address or the pc.

use object::Architecture;

use super::step::Step;
use crate::report::binary::Binary;

const ZERO: u32 = 0;
const RA: u32 = 1;
const SP: u32 = 2;
const S0: u32 = 8;

/// The instruction at `address`, and the address after it.
pub fn at(binary: &Binary, address: u64) -> Option<(Step, u64)> {
    let half = u16::from_le_bytes(binary.bytes(address, 2)?.try_into().ok()?);
    Some(match half & 3 {
        3 => (full(binary, address)?, address.wrapping_add(4)),
        _ => (
            compressed(binary, address, half.into()),
            address.wrapping_add(2),
        ),
    })
}

fn full(binary: &Binary, address: u64) -> Option<Step> {
    let word = binary.instruction(address)?;
    let (rd, rs1, rs2) = (word >> 7 & 31, word >> 15 & 31, word >> 20 & 31);
    let funct3 = word >> 12 & 7;
    let whole_register = if is_rv32(binary) { 2 } else { 3 };
    Some(match word & 0x7f {
        // addi
        0x13 if (funct3, rd, rs1) == (0, S0, SP) => Step::SetUp,
        0x03 if (funct3, rs1) == (whole_register, SP) => load(rd),
        0x23 if (funct3, rs1, rs2) == (whole_register, SP, RA) => Step::SaveLink,
        // jal and jalr
        0x6f | 0x67 if rd == RA => Step::Call,
        0x6f | 0x67 if rd != ZERO => Step::Millicode,
        0x6f => jump(binary, address, offset(word, &JAL), true),
        0x67 if rs1 == RA => Step::Return,
        0x67 => {
            far_target(binary, address).map_or(Step::Lost, |to| Step::Jump { to, always: true })
        }
        0x63 => jump(binary, address, offset(word, &BRANCH), false),
        // ebreak, sret, mret and unimp
        _ if matches!(word, 0x0010_0073 | 0x1020_0073 | 0x3020_0073 | 0xc000_1073) => Step::Lost,
        _ => Step::Other,
    })
}

fn compressed(binary: &Binary, address: u64, half: u32) -> Step {
    let (rd, rs2, links) = (half >> 7 & 31, half >> 2 & 31, half >> 12 & 1 != 0);
    let whole_register = if is_rv32(binary) { 2 } else { 3 };
    match (half & 3, half >> 13) {
        _ if half == 0 => Step::Lost,
        // c.addi4spn, whose registers are numbered from s0
        (0, 0) if rs2 & 7 == 0 => Step::SetUp,
        // c.jal, which on RV64 is c.addiw
        (1, 1) if is_rv32(binary) => Step::Call,
        (1, 5) => jump(binary, address, offset(half, &C_JUMP), true),
        (1, 6 | 7) => jump(binary, address, offset(half, &C_BRANCH), false),
        // c.mv, c.jr, c.ebreak and c.jalr
        (2, 4) => match (links, rd, rs2) {
            (false, S0, SP) => Step::SetUp,
            (_, _, 1..) => Step::Other,
            (false, RA, _) => Step::Return,
            (false, ..) | (true, ZERO, _) => Step::Lost,
            (true, ..) => Step::Call,
        },
        (2, funct3) if funct3 == whole_register => load(rd),
        (2, funct3) if funct3 == whole_register + 4 && rs2 == RA => Step::SaveLink,
        _ => Step::Other,
    }
}

fn is_rv32(binary: &Binary) -> bool {
    binary.architecture == Architecture::Riscv32
}

fn load(rd: u32) -> Step {
    match rd {
        S0 => Step::TakeDown,
        RA => Step::RestoreLink,
        _ => Step::Other,
    }
}

fn jump(binary: &Binary, from: u64, by: i32, always: bool) -> Step {
    let to = target(binary, from, by);
    Step::Jump { to, always }
}

fn target(binary: &Binary, from: u64, by: i32) -> u64 {
    from.wrapping_add_signed(by.into()) & binary.address_mask
}

/// Whether the instruction that ends at `end` is a direct call of `entry`.
pub fn calls(binary: &Binary, end: u64, entry: u64) -> bool {
    let call = |length| {
        let from = end.wrapping_sub(length);
        let bytes = binary
            .bytes(from, length)
            .filter(|_| at(binary, from) == Some((Step::Call, end)))?;
        let word = bytes
            .iter()
            .rfold(0, |word, &byte| word << 8 | u32::from(byte));
        match word & 0x7f {
            0x6f => Some(target(binary, from, offset(word, &JAL))),
            0x67 => far_target(binary, from),
            _ => (word & 3 == 1).then(|| target(binary, from, offset(word, &C_JUMP))),
        }
    };
    matches!(
        binary.architecture,
        Architecture::Riscv32 | Architecture::Riscv64
    ) && [4, 2].into_iter().any(|length| call(length) == Some(entry))
}

/// Where the `jalr` at `address` leads, if the `auipc` that goes with it comes just before.
fn far_target(binary: &Binary, address: u64) -> Option<u64> {
    let (from, jalr) = (address.checked_sub(4)?, binary.instruction(address)?);
    let auipc = binary.instruction(from)?;
    let by = (auipc & !0xfff)
        .cast_signed()
        .wrapping_add(jalr.cast_signed() >> 20);
    (auipc & 0xfff == (jalr >> 15 & 31) << 7 | 0x17).then(|| target(binary, from, by))
}

// The bits of an instruction that hold its offset, from the sign down to bit 1.
const JAL: [u8; 20] = [
    31, 19, 18, 17, 16, 15, 14, 13, 12, 20, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21,
];
const BRANCH: [u8; 12] = [31, 7, 30, 29, 28, 27, 26, 25, 11, 10, 9, 8];
const C_JUMP: [u8; 11] = [12, 8, 10, 9, 6, 7, 2, 11, 5, 4, 3];
const C_BRANCH: [u8; 8] = [12, 6, 5, 2, 11, 10, 4, 3];

fn offset(word: u32, places: &[u8]) -> i32 {
    let bit = |place: u8| (word >> place & 1).cast_signed();
    let digits = places.iter().skip(1);
    digits.fold(-bit(places[0]), |value, &place| value << 1 | bit(place)) << 1
}
