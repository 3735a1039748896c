//! The CSR instructions of trapped code, which believes that it runs in M-mode.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use barepmu::Register;

use super::platform;
use super::traps::{BELIEVED_MIE, Interrupted, MIE};
use crate::Emulator;

const RV32: bool = cfg!(target_arch = "riscv32");

const SSTATUS: u16 = 0x100;
const MSTATUS: u16 = 0x300;
const MSTATUS_HIGH: u16 = 0x310;
const MARCHID: u16 = 0xf12;
const TIME: u16 = 0xc01;
const TIME_HIGH: u16 = 0xc81;

/// `tvec`, `scratch`, `epc`, `cause` and `tval`, as trapped code has set them: M-mode's and S-mode's.
const TRAP_CSRS: [u16; 10] = [
    0x305, 0x340, 0x341, 0x342, 0x343, 0x105, 0x140, 0x141, 0x142, 0x143,
];
static TRAP_STATE: [AtomicUsize; 10] = [const { AtomicUsize::new(0) }; 10];
static MTVEC: &AtomicUsize = &TRAP_STATE[0];
static MEPC: &AtomicUsize = &TRAP_STATE[2];

#[derive(Clone, Copy)]
enum Change {
    None,
    Write(usize),
    Set(usize),
    Clear(usize),
}

impl Change {
    fn apply(self, old: usize) -> usize {
        match self {
            Self::None => old,
            Self::Write(value) => value,
            Self::Set(bits) => old | bits,
            Self::Clear(bits) => old & !bits,
        }
    }
}

pub(super) fn emulate(state: &mut Interrupted, pmu: &Emulator) {
    const SYSTEM: usize = 0x73;
    const MRET: usize = 0x3020_0073;

    // SAFETY: the hart has just fetched this instruction.
    let instruction = unsafe { (state.pc as *const u32).read_unaligned() } as usize;
    if instruction == MRET {
        state.pc = MEPC.load(Relaxed);
        return;
    }
    let field = |low: u32, bits: u32| instruction >> low & ((1 << bits) - 1);
    let (csr, source, is_immediate) = (field(20, 12) as u16, field(15, 5), field(14, 1) != 0);
    let operand = if is_immediate {
        source
    } else {
        state.gpr[source]
    };
    let change = match (field(0, 7), field(12, 2), source) {
        (SYSTEM, 1, _) => Change::Write(operand),
        (SYSTEM, 2 | 3, 0) => Change::None,
        (SYSTEM, 2, _) => Change::Set(operand),
        (SYSTEM, 3, _) => Change::Clear(operand),
        _ => panic!("cannot emulate {instruction:#010x} at {:#x}", state.pc),
    };
    match access(state, pmu, csr, change) {
        Some(old) => {
            state.gpr[field(7, 5)] = old;
            state.pc += 4;
        }
        None => {
            MEPC.store(state.pc, Relaxed);
            state.pc = MTVEC.load(Relaxed);
        }
    }
}

/// Gives the CSR's old value, or `None` if it is missing and the trapped code catches that.
fn access(state: &mut Interrupted, pmu: &Emulator, csr: u16, change: Change) -> Option<usize> {
    if let Some(index) = TRAP_CSRS.iter().position(|&it| it == csr) {
        let old = TRAP_STATE[index].load(Relaxed);
        TRAP_STATE[index].store(change.apply(old), Relaxed);
        return Some(old);
    }
    // The simulator's registers have 64 bits in either width.
    let (whole, shift) = match csr {
        0xb80..=0xb9f => (csr - 0x80, 32),
        0x720..=0x73f => (csr - 0x400, 32),
        _ => (csr, 0),
    };
    let visible = |value: u64| match csr {
        MARCHID if RV32 => (value >> 63 << 31 | value) as usize,
        _ => (value >> shift) as usize,
    };
    let write = |register, value: usize| {
        pmu.write(register, value as u64);
        0
    };
    Some(match (csr, change) {
        (MSTATUS, _) => {
            let old = if state.believes_unmasked() { MIE } else { 0 };
            let unmask = change.apply(old) & MIE != 0;
            state.status = state.status & !BELIEVED_MIE | if unmask { BELIEVED_MIE } else { 0 };
            old
        }
        // The clock is the real one, as on the machines where reading it does not trap.
        (TIME, _) => platform::now() as usize,
        (SSTATUS | MSTATUS_HIGH | TIME_HIGH, _) => 0,
        (_, Change::None) if MTVEC.load(Relaxed) != 0 => {
            let csr = whole;
            visible(pmu.try_read(Register::Probed { csr, machine: true }).ok()?)
        }
        (_, Change::None) => visible(pmu.read(Register::Csr(whole))),
        (_, Change::Write(value)) => {
            let (register, ours) = (Register::Csr(whole), (usize::MAX as u64) << shift);
            let has_halves = RV32 && matches!(whole, 0x321..=0x33f | 0xb00..=0xb1f);
            let others = if has_halves {
                pmu.read(register) & !ours
            } else {
                0
            };
            pmu.write(register, others | (value as u64) << shift);
            0
        }
        (_, Change::Set(bits)) => write(Register::CsrSet(csr), bits),
        (_, Change::Clear(bits)) => write(Register::CsrClear(csr), bits),
    })
}
