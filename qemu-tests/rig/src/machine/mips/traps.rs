//! Exceptions, and the emulation of coprocessor 0.

use barepmu::Register;

use super::branch::Instruction;
use super::{CAUSE_COUNTER, COUNT, STATUS, STATUS_IE, read_cp0, sign_extended};
use crate::system::trap;
use crate::{Emulator, interrupts, timer};

const STATUS_EXL: usize = 1 << 1;
const STATUS_USER: usize = 1 << 4;
const CAUSE_DELAY_SLOT: usize = 1 << 31;

unsafe extern "C" {
    pub(crate) safe fn drop_privilege(unmasked: bool);
    pub(crate) safe fn regain_privilege() -> bool;
    fn trap_entry();
}

/// The state of the code that an interrupt stopped.
#[repr(C)]
pub struct Interrupted {
    gpr: [usize; 32],
    hi_lo: [usize; 2],
    pc: usize,
    status: usize,
    cause: usize,
}

impl Interrupted {
    pub fn pc(&self) -> usize {
        self.pc
    }

    pub fn stack_pointer(&self) -> usize {
        self.gpr[29]
    }

    pub fn frame_pointer(&self) -> usize {
        self.gpr[30]
    }

    pub fn link_register(&self) -> Option<usize> {
        Some(self.gpr[31])
    }

    pub fn is_user(&self) -> bool {
        self.status & STATUS_USER != 0
    }

    pub(crate) fn believes_unmasked(&self) -> bool {
        self.status as u32 & STATUS_IE != 0
    }
}

pub(super) fn init() {
    let entry = trap_entry as *const () as u32;
    // lui $26; ori $26; jr $26; nop. A plain jump cannot leave kseg0.
    let jump = [
        0x3c1a_0000 | entry >> 16,
        0x375a_0000 | entry & 0xffff,
        0x0340_0008,
        0,
    ];
    for vector in [0x8000_0000, 0x8000_0080, 0x8000_0180] {
        // SAFETY: the vectors lie below the image, in memory that nothing else uses.
        unsafe { (sign_extended(vector) as *mut [u32; 4]).write_volatile(jump) };
    }
}

pub(super) extern "C" fn dispatch(state: &mut Interrupted) {
    const INTERRUPT: usize = 0;
    const COPROCESSOR_UNUSABLE: usize = 11;

    match state.cause >> 2 & 31 {
        INTERRUPT if state.cause as u32 & CAUSE_COUNTER != 0 => interrupts::COUNTER.call(state),
        INTERRUPT => timer::expired(state),
        COPROCESSOR_UNUSABLE if state.is_user() => trap::serve(state, emulate),
        code => {
            trap::abandon();
            panic!("exception {code} at {:#x}", state.pc);
        }
    }
}

fn emulate(state: &mut Interrupted, pmu: &Emulator) {
    const MFC0: (u32, usize) = (16, 0);
    const DMFC0: (u32, usize) = (16, 1);
    const CFC0: (u32, usize) = (16, 2);
    const MTC0: (u32, usize) = (16, 4);
    const DMTC0: (u32, usize) = (16, 5);
    const CTC0: (u32, usize) = (16, 6);

    // The branch is judged first: the instruction in its slot may overwrite what it tested.
    let (address, next) = if state.cause & CAUSE_DELAY_SLOT != 0 {
        // SAFETY: the CPU has just fetched the branch.
        let branch = unsafe { Instruction::at(state.pc) };
        (state.pc + 4, branch.destination(state.pc, &state.gpr))
    } else {
        (state.pc, state.pc + 4)
    };
    // SAFETY: the CPU has just fetched it.
    let instruction = unsafe { Instruction::at(address) };
    let (number, select) = (instruction.rd(), instruction.select());
    let (narrow, wide) = (
        Register::Cp0 { number, select },
        Register::Cp0Wide { number, select },
    );
    let gpr = &mut state.gpr[instruction.rt()];
    match ((instruction.opcode(), instruction.rs()), number, select) {
        (MFC0, STATUS, 0) => *gpr = state.status & !(STATUS_USER | STATUS_EXL),
        (MTC0, STATUS, 0) => {
            let ie = STATUS_IE as usize;
            state.status = state.status & !ie | *gpr & ie;
        }
        // The clock is the real one, as on the machines where reading it does not trap.
        (MFC0, COUNT, 0) => *gpr = sign_extended(read_cp0::<COUNT>()),
        (MFC0, ..) => *gpr = sign_extended(pmu.read(narrow) as u32),
        (MTC0, ..) => pmu.write(narrow, (*gpr as u32).into()),
        (CFC0, ..) => *gpr = sign_extended(pmu.read(Register::Cp0Control(number)) as u32),
        (CTC0, ..) => pmu.write(Register::Cp0Control(number), (*gpr as u32).into()),
        (DMFC0, ..) => *gpr = pmu.read(wide) as usize,
        (DMTC0, ..) => pmu.write(wide, *gpr as u64),
        _ => panic!("cannot emulate {:#010x} at {address:#x}", instruction.0),
    }
    state.pc = next;
}
