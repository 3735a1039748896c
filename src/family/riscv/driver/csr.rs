//! The numbers of the CSRs, and the bits that the driver uses.

use crate::hal::{CounterSet, Fault, Port, Register, Registers};

pub const SIE: u16 = 0x104;
pub const SCOUNTEREN: u16 = 0x106;
pub const SCOUNTINHIBIT: u16 = 0x120;
pub const SIP: u16 = 0x144;
pub const SISELECT: u16 = 0x150;
/// The count that `siselect` names.
pub const SIREG: u16 = 0x151;
/// Its event.
pub const SIREG2: u16 = 0x152;
pub const SCOUNTOVF: u16 = 0xda0;

pub const MSTATUS: u16 = 0x300;
pub const MIDELEG: u16 = 0x303;
pub const MCOUNTEREN: u16 = 0x306;
pub const MENVCFG: u16 = 0x30a;
pub const MSTATEEN0: u16 = 0x30c;
pub const MCOUNTINHIBIT: u16 = 0x320;
pub const MIP: u16 = 0x344;
/// `mvendorid`, `marchid` and `mimpid`.
pub const IDS: [u16; 3] = [0xf11, 0xf12, 0xf13];
pub const TIME: u16 = 0xc01;

pub const THEAD_ENABLE: u16 = 0x7ca;
pub const THEAD_STATUS: u16 = 0x7cb;
pub const ANDES_ENABLE: u16 = 0x7cf;
pub const ANDES_MASK_M: u16 = 0x7d1;
pub const ANDES_MASK_S: u16 = 0x7d2;
pub const ANDES_MASK_U: u16 = 0x7d3;
pub const ANDES_STATUS: u16 = 0x7d4;
pub const ANDES_SLIE: u16 = 0x9c4;
pub const ANDES_SLIP: u16 = 0x9c5;
pub const ANDES_CONFIG: u16 = 0xfc2;

/// In `mstatus`.
pub const MACHINE_INTERRUPTS: u64 = 1 << 3;
/// In `menvcfg`, CDE delegates the counters. In `mstateen0`, CSRIND lets S-mode use `siselect`.
pub const DELEGATION: u64 = 1 << 60;
/// In an event register: the counter has wrapped, and will not interrupt until this is cleared.
pub const OVERFLOWED: u64 = 1 << 63;
/// In Andes's `mmsc_cfg`: the hart has the overflow interrupt and the masks.
pub const ANDES_MONITOR: u64 = 1 << 15;

/// The CSRs of RV32 have halves, and so do the firmware's results.
pub const RV32: bool = cfg!(target_arch = "riscv32");

/// `mcycle`, `minstret` or `mhpmcounter`.
#[inline(always)]
pub const fn count(counter: usize) -> u16 {
    0xb00 | (counter % 32) as u16
}

/// The read-only copy of a count, for the modes below M.
#[inline(always)]
pub const fn shadow(counter: usize) -> u16 {
    0xc00 | (counter % 32) as u16
}

/// `mhpmevent`, or Smcntrpmf's `mcyclecfg` and `minstretcfg`. The first of those stands where the
/// clock's would, because number 0 is `mcountinhibit`.
#[inline(always)]
pub const fn event(counter: usize) -> u16 {
    0x320 | (counter % 32) as u16 | (counter == 0) as u16
}

/// The value of `siselect` for a delegated counter.
#[inline(always)]
pub const fn indirect(counter: usize) -> u64 {
    0x40 | counter as u64
}

/// Sets the bits of `counters` in `csr`, or clears them.
#[inline(always)]
pub fn put<R: Registers>(
    port: &Port<R>,
    csr: u16,
    counters: CounterSet,
    on: bool,
) -> Result<(), Fault> {
    match on {
        true => port.write(Register::CsrSet(csr), counters.0.into()),
        false => port.write(Register::CsrClear(csr), counters.0.into()),
    }
}

/// The value of a CSR, if the hart has it and the kernel's mode may read it.
pub fn probe<R: Registers>(port: &Port<R>, csr: u16, machine: bool) -> Option<u64> {
    port.read(Register::Probed { csr, machine }).ok()
}
