//! Which SPR numbers belong to the monitor, and who may use them.

use super::sprs::{SavedSpr, counter_at};
use crate::family::power::model::{Chip, PMC56};
use crate::family::power::registers::{Mmcr0, Mmcr2, PMCC_WITHOUT_PMC56, Spr, USER_OFFSET};
use crate::guest::emulation::Denial;
use crate::guest::{Exception, Mode};
use crate::hal::Register;

/// MMCR0\[PMCC\].
const PMCC_READ_ONLY: u8 = 0;
const PMCC_NO_ACCESS: u8 = 1;

#[derive(Clone, Copy)]
pub enum SprTarget {
    Saved(SavedSpr),
    Pmc(usize),
}

/// The register that an access reaches, and which of its bits.
pub fn reach(
    chip: Chip,
    mmcr0: Mmcr0,
    register: Register,
    mode: Mode,
    write: bool,
) -> Result<(SprTarget, u64), Denial> {
    let Register::Spr(number) = register else {
        return Err(Denial::NotPmu);
    };
    if register == Spr::Mmcrc.register() || register == Spr::Mmcrh.register() {
        return Err(Exception::PrivilegedInstruction.into());
    }
    let aliased = SprTarget::at(Register::Spr(number.wrapping_add(USER_OFFSET))).filter(|target| {
        !matches!(
            target,
            SprTarget::Saved(SavedSpr::Mmcrs | SavedSpr::Spmc1 | SavedSpr::Spmc2)
        )
    });
    let target = (SprTarget::at(register).or(aliased)).ok_or(Denial::NotPmu)?;
    if aliased.is_none() && !mode.is_privileged() {
        return Err(Exception::PrivilegedInstruction.into());
    }
    let bits = target.bits(chip);
    let read_only = aliased.is_some() && !(chip >= Chip::Power8 && target.is_user_writable());
    if bits == 0 || write && read_only {
        return Err(Exception::IllegalInstruction.into());
    }
    if mode.is_privileged() || chip < Chip::Power8 {
        return Ok((target, bits));
    }
    let hidden = chip >= Chip::Power10 && mmcr0.pmccext() && !target.is_user_writable();
    let unavailable = match (mmcr0.pmcc(), target) {
        (PMCC_READ_ONLY, _) if write => return Err(Exception::IllegalInstruction.into()),
        (PMCC_READ_ONLY, _) => hidden,
        (PMCC_NO_ACCESS, _) => true,
        (PMCC_WITHOUT_PMC56, SprTarget::Pmc(counter)) => PMC56.contains(counter),
        _ => false,
    };
    match unavailable {
        true => Err(Exception::FacilityUnavailable.into()),
        false => Ok((target, bits & target.user_bits())),
    }
}

impl SprTarget {
    /// The register with this privileged number, on any model.
    fn at(register: Register) -> Option<Self> {
        let mut all = SavedSpr::PLAIN.into_iter().chain([SavedSpr::Mmcr0]);
        let saved = || {
            all.find(|saved| saved.register() == register)
                .map(Self::Saved)
        };
        counter_at(register).map(Self::Pmc).or_else(saved)
    }

    fn bits(self, chip: Chip) -> u64 {
        match self {
            Self::Saved(saved) => saved.bits(chip),
            Self::Pmc(counter) if chip.counters().contains(counter) => u32::MAX.into(),
            Self::Pmc(_) => 0,
        }
    }

    /// Whether PMCC can let user mode write it, from POWER8.
    fn is_user_writable(self) -> bool {
        matches!(
            self,
            Self::Pmc(_) | Self::Saved(SavedSpr::Mmcr0 | SavedSpr::Mmcr2 | SavedSpr::Mmcra)
        )
    }

    /// The bits that user mode sees, from POWER8.
    fn user_bits(self) -> u64 {
        match self {
            Self::Saved(SavedSpr::Mmcr0) => Mmcr0::new()
                .with_fc(true)
                .with_pmae(true)
                .with_pmao(true)
                .into(),
            Self::Saved(SavedSpr::Mmcr2) => Mmcr2::USER_FREEZES,
            _ => u64::MAX,
        }
    }
}
