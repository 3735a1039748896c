//! The system instructions of trapped code, which believes that it runs at EL1.

use barepmu::Register;

use super::MASKED;
use super::traps::Interrupted;
use crate::Emulator;

const SCTLR_EL1: u16 = 0xc080;
const CURRENT_EL: u16 = 0xc212;
const DAIF: u16 = 0xda11;

pub(super) fn emulate(state: &mut Interrupted, pmu: &Emulator) {
    // SAFETY: the core has just fetched this instruction.
    let instruction = unsafe { (state.pc as *const u32).read() };
    let (encoding, operand) = ((instruction >> 5) as u16, instruction as usize % 32);
    // Register 31 is zero here, and not the stack pointer.
    let operand = state.gpr[..31].get_mut(operand);
    let masks = (instruction as usize >> 8 & 0xf) << 6;
    match (instruction >> 20, instruction & !0xf00) {
        (_, 0xd503_40df) => state.status |= masks & MASKED,
        (_, 0xd503_40ff) => state.status &= !(masks & MASKED),
        (0xd53, _) => {
            let value = match encoding {
                SCTLR_EL1 => system!("sctlr_el1"),
                CURRENT_EL => system!("currentel"),
                DAIF => state.status & MASKED,
                _ => pmu.read(Register::System(encoding)) as usize,
            };
            if let Some(operand) = operand {
                *operand = value;
            }
        }
        (0xd51, _) => pmu.write(
            Register::System(encoding),
            operand.map_or(0, |it| *it as u64),
        ),
        _ => panic!("cannot emulate {instruction:#010x} at {:#x}", state.pc),
    }
    state.pc += 4;
}
