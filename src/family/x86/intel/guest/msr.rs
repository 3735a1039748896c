//! Which addresses belong to the PMU, and what a guest finds at each.

use super::{counters, version};
use crate::family::x86::guest_msrs::{AMD_MSRS, FAULT, INTEL_MSRS};
use crate::family::x86::intel::driver::registers::{
    self as reg, CAPABILITIES, FIXED_CONTROL, GLOBAL_CONTROL, GLOBAL_STATUS, STATUS_RESET,
};
use crate::family::x86::intel::features::{FIRST_FIXED, Features};
use crate::guest::Mode;
use crate::guest::emulation::Denial;
use crate::hal::{Identity, Register};

/// A register that the guest has, and may reach.
#[derive(Clone, Copy)]
pub enum MsrTarget {
    Select(usize),
    /// A write takes 32 bits, and extends their sign.
    NarrowCount(usize),
    Count(usize),
    Rdpmc(usize),
    Capabilities,
    FixedControl,
    GlobalStatus,
    GlobalControl,
    StatusReset,
}

impl MsrTarget {
    pub fn of(model: Identity, register: Register, mode: Mode) -> Result<Self, Denial> {
        let is_pmus =
            |address| (INTEL_MSRS.iter().chain(&AMD_MSRS)).any(|unit| unit.contains(&address));
        let target = match register {
            Register::Pmc(_) => (counters(model).iter())
                .find(|&counter| reg::rdpmc(counter) == register)
                .filter(|_| mode.is_privileged() || mode.user_access)
                .map(Self::Rdpmc),
            Register::Msr(address) if is_pmus(address) => {
                Self::at(model, address).filter(|_| mode.is_privileged())
            }
            _ => return Err(Denial::NotPmu),
        };
        target.ok_or(FAULT)
    }

    fn at(model: Identity, address: u32) -> Option<Self> {
        let global = match Register::Msr(address) {
            CAPABILITIES => return Some(Self::Capabilities),
            FIXED_CONTROL => Self::FixedControl,
            GLOBAL_STATUS => Self::GlobalStatus,
            GLOBAL_CONTROL => Self::GlobalControl,
            STATUS_RESET => Self::StatusReset,
            _ => return Self::of_counter(model, address),
        };
        (version(model) >= 2).then_some(global)
    }

    fn of_counter(model: Identity, address: u32) -> Option<Self> {
        let from = |base: u32| address.wrapping_sub(base) as usize;
        let has = |counter: usize| counters(model).contains(counter).then_some(counter);
        match address {
            0x186..=0x18f => has(from(0x186)).map(Self::Select),
            0xc1..=0xca => has(from(0xc1)).map(Self::NarrowCount),
            0x4c1..=0x4ca if Features::of(model).full_width_writes() => {
                has(from(0x4c1)).map(Self::Count)
            }
            0x309..=0x30f => has(from(0x309).wrapping_add(FIRST_FIXED)).map(Self::Count),
            _ => None,
        }
    }
}
