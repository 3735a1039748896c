//! Recognises the instructions that turn interrupts back on, after which a waiting one is taken.

use iced_x86::{Decoder, DecoderOptions, Instruction, Mnemonic};
use object::Architecture;

use super::arm;
use crate::report::binary::Binary;

/// How many instructions may run before the interrupt does: x86's one after `sti`, or a barrier.
const REACH: usize = 2;

/// Whether `address` is where an interrupt that had to wait would be taken.
pub fn follows_unmasking(binary: &Binary, address: u64) -> bool {
    let recent = |unmasks: fn(u32) -> bool| {
        let addresses = (1..=REACH as u64).map(|back| address.wrapping_sub(4 * back));
        addresses
            .filter_map(|it| binary.instruction(it))
            .any(unmasks)
    };
    match binary.architecture {
        Architecture::X86_64 | Architecture::I386 => x86(binary, address).unwrap_or(false),
        // `mtmsr`, `mtmsrd`, `wrtee` and `wrteei`.
        Architecture::PowerPc | Architecture::PowerPc64 => {
            recent(|it| it >> 26 == 31 && matches!(it >> 1 & 0x3ff, 146 | 178 | 131 | 163))
        }
        // `ei`, and `mtc0` to Status.
        Architecture::Mips | Architecture::Mips64 | Architecture::Mips64_N32 => {
            recent(|it| matches!(it & !(0x1f << 16), 0x4160_6020 | 0x4080_6000))
        }
        Architecture::Riscv32 | Architecture::Riscv64 => riscv(binary, address),
        Architecture::Aarch64 => aarch64(binary, address),
        _ => false,
    }
}

fn aarch64(binary: &Binary, address: u64) -> bool {
    const WFI: u32 = 0xd503_207f;
    let back = |words: u64| arm::word(binary, address.wrapping_sub(4 * words));
    // `msr daifclr` with the bit for IRQs, and `msr daif`.
    let unmasks = |it: u32| it & !0xd00 == 0xd503_42ff || it & !31 == 0xd51b_4220;
    // An idle loop waits with interrupts on.
    back(1) != Some(WFI) && (1..=REACH as u64).filter_map(back).any(unmasks)
}

fn riscv(binary: &Binary, address: u64) -> bool {
    const WFI: u32 = 0x1050_0073;
    let back = |bytes| binary.instruction(address.wrapping_sub(bytes));
    // `csrw`, `csrs` and their immediate forms, on `sstatus` or `mstatus`, with some bit to set.
    let unmasks = |it: u32| {
        let (csr, source, operation) = (it >> 20, it >> 15 & 31, it >> 12 & 3);
        it & 0x7f == 0x73 && matches!((csr, operation), (0x100 | 0x300, 1 | 2)) && source != 0
    };
    // An idle loop waits with interrupts on. Any other instruction between may be a compressed one.
    back(4) != Some(WFI) && [4, 6, 8].into_iter().filter_map(back).any(unmasks)
}

fn x86(binary: &Binary, address: u64) -> Option<bool> {
    let bits = if binary.architecture == Architecture::I386 {
        32
    } else {
        64
    };
    let decode = |start: u64, end: u64| {
        let bytes = binary.bytes(start, end - start)?;
        let decoder = Decoder::with_ip(bits, bytes, start, DecoderOptions::NONE);
        Some(decoder.into_iter().collect::<Vec<_>>())
    };
    let is_sti = |it: &Instruction| it.mnemonic() == Mnemonic::Sti;
    let function = binary.function(address)?;
    // Most code has neither opcode, and need not be decoded.
    let near = address.saturating_sub(16).max(function.range.start);
    let opcodes = binary.bytes(near, address - near)?;
    opcodes.iter().find(|it| matches!(it, 0xfb | 0x9d | 0xe8))?;

    Some(match &decode(function.range.start, address)?[..] {
        // An idle loop waits with interrupts on.
        [.., last] if last.mnemonic() == Mnemonic::Hlt => false,
        [.., last]
            if is_sti(last) || matches!(last.mnemonic(), Mnemonic::Popfq | Mnemonic::Popfd) =>
        {
            true
        }
        [.., before, _] if is_sti(before) => true,
        [.., last] if last.is_call_near() => {
            let callee = &binary.function(last.near_branch_target())?.range;
            let returns_unmasking =
                |it: &[Instruction]| is_sti(&it[0]) && it[1].mnemonic() == Mnemonic::Ret;
            decode(callee.start, callee.end)?
                .windows(2)
                .any(returns_unmasking)
        }
        _ => false,
    })
}
