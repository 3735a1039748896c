//! Which addresses belong to the PMU, and what a guest finds at each.

use super::counters;
use crate::family::x86::amd::counters::{LEGACY, Msrs};
use crate::family::x86::amd::features::Features;
use crate::family::x86::amd::registers::{GLOBAL_CTL, GLOBAL_STATUS, GLOBAL_STATUS_CLR};
use crate::family::x86::guest_msrs::{AMD_MSRS, FAULT};
use crate::guest::Mode;
use crate::guest::emulation::Denial;
use crate::hal::{Identity, Register};

const GLOBAL_STATUS_SET: Register = Register::Msr(0xc000_0303);

/// A register that the guest has, and may reach.
pub enum MsrTarget {
    Select(usize),
    Count(usize),
    Rdpmc(usize),
    GlobalStatus,
    GlobalCtl,
    StatusClear,
    StatusSet,
}

impl MsrTarget {
    pub fn of(model: Identity, register: Register, mode: Mode) -> Result<Self, Denial> {
        let target = match register {
            Register::Pmc(index) => (counters(model).iter())
                .find(|&counter| counter as u32 == index)
                .filter(|_| mode.is_privileged() || mode.user_access)
                .map(Self::Rdpmc),
            Register::Msr(address) if AMD_MSRS.iter().any(|unit| unit.contains(&address)) => {
                Self::at(model, address).filter(|_| mode.is_privileged())
            }
            _ => return Err(Denial::NotPmu),
        };
        target.ok_or(FAULT)
    }

    fn at(model: Identity, address: u32) -> Option<Self> {
        let features = Features::of(model);
        let global = match Register::Msr(address) {
            GLOBAL_STATUS => Self::GlobalStatus,
            GLOBAL_CTL => Self::GlobalCtl,
            GLOBAL_STATUS_CLR => Self::StatusClear,
            GLOBAL_STATUS_SET => Self::StatusSet,
            _ => return Self::of_counter(model, address),
        };
        features.perfmon_v2().then_some(global)
    }

    fn of_counter(model: Identity, address: u32) -> Option<Self> {
        let find = |counter, extended| match Msrs::of(counter, extended) {
            Msrs { select, .. } if select == address => Some(Self::Select(counter)),
            Msrs { count, .. } if count == address => Some(Self::Count(counter)),
            _ => None,
        };
        let extended = Features::of(model).core_ext();
        counters(model).iter().find_map(|counter| {
            let legacy = find(counter, false).filter(|_| LEGACY.contains(counter));
            legacy.or(find(counter, true).filter(|_| extended))
        })
    }
}
