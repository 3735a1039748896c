//! Which system registers belong to the PMU, and what a guest finds at each.

use super::{GuestMonitor, counters, version};
use crate::family::arm::driver::registers::{self as reg, version::V3_4};
use crate::family::arm::features::CYCLE;
use crate::guest::emulation::Denial;
use crate::guest::{Exception, Mode};
use crate::hal::{Identity, Register};

const UNDEFINED: Denial = Denial::Fault(Exception::IllegalInstruction);

/// The registers that hold a bit for each counter. Each has an address that sets bits and one that
/// clears them.
#[derive(Clone, Copy)]
pub enum Bits {
    Enabled,
    Interrupting,
    Overflowed,
}

/// A register that the guest has, and may reach.
#[derive(Clone, Copy)]
pub enum Target {
    Control,
    Set(Bits),
    Clear(Bits),
    Increment,
    Selector,
    Declared(usize),
    Machine,
    UserEnable,
    Count(usize),
    Type(usize),
}

impl GuestMonitor {
    pub(super) fn target(
        &self,
        model: Identity,
        register: Register,
        mode: Mode,
        writes: bool,
    ) -> Result<Target, Denial> {
        let target = self.decode(model, register)?;
        let exists = match target {
            Target::Count(counter) | Target::Type(counter) => counters(model).contains(counter),
            Target::Increment => writes,
            Target::Declared(_) | Target::Machine => !writes,
            _ => true,
        };
        if !exists {
            return Err(UNDEFINED);
        }
        let opened_by = match target {
            _ if mode.is_privileged() => return Ok(target),
            Target::UserEnable if !writes => return Ok(target),
            Target::UserEnable
            | Target::Machine
            | Target::Set(Bits::Interrupting)
            | Target::Clear(Bits::Interrupting) => return Err(UNDEFINED),
            Target::Increment => reg::USER_INCREMENT,
            Target::Count(CYCLE) if !writes => reg::USER_CYCLES,
            Target::Count(_) if !writes => reg::USER_EVENTS,
            Target::Selector => reg::USER_EVENTS,
            _ => 0,
        };
        match u64::from(self.user_enable) & (opened_by | reg::USER_ALL) {
            0 => Err(Exception::SystemRegisterTrap.into()),
            _ => Ok(target),
        }
    }

    fn decode(&self, model: Identity, register: Register) -> Result<Target, Denial> {
        let Register::System(code) = register else {
            return Err(Denial::NotPmu);
        };
        let (number, selected) = (usize::from(code % 32), usize::from(self.selected));
        Ok(match register {
            reg::PMCR => Target::Control,
            reg::PMCNTENSET => Target::Set(Bits::Enabled),
            reg::PMCNTENCLR => Target::Clear(Bits::Enabled),
            reg::PMINTENSET => Target::Set(Bits::Interrupting),
            reg::PMINTENCLR => Target::Clear(Bits::Interrupting),
            reg::PMOVSSET => Target::Set(Bits::Overflowed),
            reg::PMOVSCLR => Target::Clear(Bits::Overflowed),
            reg::PMSWINC => Target::Increment,
            reg::PMSELR => Target::Selector,
            reg::PMUSERENR => Target::UserEnable,
            reg::PMCCNTR => Target::Count(CYCLE),
            reg::PMXEVTYPER => Target::Type(selected),
            reg::PMXEVCNTR if selected != CYCLE => Target::Count(selected),
            reg::PMMIR if version(model) >= V3_4 => Target::Machine,
            _ if reg::PMCEID.contains(&register) => Target::Declared(number % 2),
            _ if register == reg::event_type(number) => Target::Type(number),
            _ if register == reg::event_count(number) && number != CYCLE => Target::Count(number),
            reg::PMXEVCNTR | reg::PMMIR | reg::PMICNTR | reg::PMICFILTR => return Err(UNDEFINED),
            // The rest of CRn 9, CRm 12 to 14, is of later versions, such as PMUACR and PMZR.
            _ if is_in_pmu_block(code) => return Err(UNDEFINED),
            _ => return Err(Denial::NotPmu),
        })
    }
}

fn is_in_pmu_block(code: u16) -> bool {
    let fields = (code >> 14, code >> 11 & 7, code >> 7 & 15, code >> 3 & 15);
    matches!(fields, (3, 0 | 3, 9, 12..=14) | (3, 3, 14, 11))
}
