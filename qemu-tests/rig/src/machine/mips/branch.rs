//! Where a branch goes, for an instruction that traps in its delay slot.

/// A MIPS instruction's fields.
#[derive(Clone, Copy)]
pub(super) struct Instruction(pub(super) u32);

impl Instruction {
    /// # Safety
    ///
    /// There must be an instruction at `address`.
    pub(super) unsafe fn at(address: usize) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { (address as *const u32).read() })
    }

    pub(super) fn opcode(self) -> u32 {
        self.0 >> 26
    }

    pub(super) fn rs(self) -> usize {
        (self.0 >> 21 & 31) as usize
    }

    pub(super) fn rt(self) -> usize {
        (self.0 >> 16 & 31) as usize
    }

    pub(super) fn rd(self) -> u8 {
        (self.0 >> 11 & 31) as u8
    }

    pub(super) fn select(self) -> u8 {
        (self.0 & 7) as u8
    }

    /// Where this branch at `pc` continues after its delay slot. The CPU has already linked.
    pub(super) fn destination(self, pc: usize, gpr: &[usize; 32]) -> usize {
        let (rs, rt) = (gpr[self.rs()] as isize, gpr[self.rt()] as isize);
        // Each branch has a "likely" form 16 above it.
        let taken = match self.opcode() {
            // jr, jalr
            0 => return rs as usize,
            // bltz, bgez and their relatives
            1 => (rs >= 0) == (self.rt() & 1 == 1),
            // j, jal
            2 | 3 => return (pc + 4) & !0x0fff_ffff | (self.0 as usize & 0x03ff_ffff) << 2,
            4 | 20 => rs == rt,
            5 | 21 => rs != rt,
            6 | 22 => rs <= 0,
            7 | 23 => rs > 0,
            _ => panic!("cannot emulate the branch {:#010x} at {pc:#x}", self.0),
        };
        let words = if taken { self.0 as i16 as isize } else { 1 };
        (pc + 4).wrapping_add_signed(4 * words)
    }
}
