//! What a hypervisor at EL2 does around a virtual PMU: syndromes, id registers and EL0's access.

use bitfield_struct::bitfield;

use super::{GuestMonitor, version};
use crate::family::Family;
use crate::family::arm::driver::registers as reg;
use crate::guest::{Answer, Mode, Untrusted, VirtualPmu};
use crate::hal::Register;

/// ESR_EL2, as it is for a trapped `mrs` or `msr`.
#[bitfield(u32)]
struct Syndrome {
    is_read: bool,
    #[bits(4)]
    crm: u16,
    /// Number 31 reads as zero, and drops what is written to it.
    #[bits(5)]
    general: usize,
    #[bits(4)]
    crn: u16,
    #[bits(3)]
    op1: u16,
    #[bits(3)]
    op2: u16,
    #[bits(2)]
    op0: u16,
    #[bits(4)]
    __: u8,
    #[bits(6)]
    class: u8,
}

const SYSTEM_REGISTER_CLASS: u8 = 0x18;

/// In ID_AA64DFR0_EL1: PMUVer, and then snapshots, statistical profiling, MTPMU and HPMN0.
const VERSION_FIELD: u64 = 0xf << 8;
const HIDDEN_FIELDS: u64 = 0xf << 16 | 0xf << 32 | 0xf << 48 | 0xf << 60;
/// In ID_AA64DFR1_EL1.
const INSTRUCTION_COUNTER_FIELD: u64 = 0xf << 36;

impl<F: Family<Guest = GuestMonitor>> VirtualPmu<F> {
    /// Carries out the `mrs` or `msr` that ESR_EL2 describes, on the guest's x0 to x30. After
    /// [`Answer::Done`], add 4 to ELR_EL2. Any other kind of exit gives [`Answer::NotPmu`].
    ///
    /// MDCR_EL2.TPM, which is bit 6, makes a guest's accesses trap.
    ///
    /// ```
    /// use barepmu::guest::{Answer, Mode, VirtualPmu};
    ///
    /// let (mut pmu, mut x) = (VirtualPmu::new(barepmu::arm::CORTEX_A53), [0; 31]);
    /// // mrs x8, pmcr_el0
    /// assert_eq!(pmu.serve_trap(0x6230_e519, &mut x, Mode::KERNEL), Answer::Done);
    /// assert_eq!(x[8] >> 11 & 31, 6);
    /// ```
    pub fn serve_trap(&mut self, syndrome: u64, registers: &mut [u64; 31], mode: Mode) -> Answer {
        let trap = Syndrome::from_bits(syndrome as u32);
        if trap.class() != SYSTEM_REGISTER_CLASS {
            return Answer::NotPmu;
        }
        let high = trap.op0() << 14 | trap.op1() << 11;
        let register = Register::System(high | trap.crn() << 7 | trap.crm() << 3 | trap.op2());
        let mut zero = 0;
        let general = registers.get_mut(trap.general()).unwrap_or(&mut zero);
        if !trap.is_read() {
            return self.write(register, Untrusted::new(*general), mode);
        }
        match self.read(register, mode) {
            Answer::Value(value) => {
                *general = value;
                Answer::Done
            }
            answer => answer,
        }
    }

    /// Makes the `value` of an id register describe this PMU: its version, no instruction counter
    /// and no statistical profiling. Other registers and fields pass.
    ///
    /// HCR_EL2.TID3 makes those registers trap. The guest picks its event codes by MIDR_EL1, which
    /// stays yours to choose in VPIDR_EL2.
    pub fn id_register(&self, register: Register, value: u64) -> u64 {
        match register {
            reg::DEBUG_FEATURES0 => {
                value & !(VERSION_FIELD | HIDDEN_FIELDS) | version(self.model().identity) << 8
            }
            reg::DEBUG_FEATURES1 => value & !INSTRUCTION_COUNTER_FIELD,
            _ => value,
        }
    }

    /// The guest's PMUSERENR_EL0. Load it into the real one with the guest's other registers, and put the
    /// host's back afterwards: the core checks EL0's accesses against it before it traps them to EL2.
    pub fn user_enable(&self) -> u64 {
        self.registers.user_enable.into()
    }
}
