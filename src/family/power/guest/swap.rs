//! Moving a guest's registers into the hardware and out again. The host's are suspended.

use super::sprs::{GuestSprs, SavedSpr};
use crate::family::power::driver::controls::settle;
use crate::family::power::model::Chip;
use crate::family::power::registers::{MMCRS_FREEZE, Mmcr0, Mmcra, PMC_OVERFLOW, Spr, pmc};
use crate::hal::{Barrier, Fault, Port, Registers};

const FROZEN: Mmcr0 = Mmcr0::new().with_fc(true);
const PMC6: usize = 5;

/// Writes all but MMCR0 to the frozen monitor, so that nothing of its last user's is left.
pub fn load<R: Registers>(port: &Port<R>, chip: Chip, sprs: &GuestSprs) -> Result<(), Fault> {
    for spr in SavedSpr::PLAIN
        .into_iter()
        .filter(|spr| spr.bits(chip) != 0)
    {
        let value = match spr {
            SavedSpr::Mmcra => Mmcra::from_bits(sprs[spr]).with_marking(false).into(),
            _ => sprs[spr],
        };
        port.write(spr.register(), value)?;
    }
    (chip.counters().iter())
        .try_for_each(|counter| port.write(pmc(counter), sprs.pmc(counter).into()))
}

/// Writes MMCR0, and then lets instructions be marked.
#[inline(always)]
pub fn thaw<R: Registers>(port: &Port<R>, mmcr0: Mmcr0, mmcra: Mmcra) -> Result<(), Fault> {
    port.barrier(Barrier::Complete);
    port.write(Spr::Mmcr0.register(), mmcr0.into())?;
    if mmcra.marking() {
        port.barrier(Barrier::Complete);
        port.write(Spr::Mmcra.register(), mmcra.into())?;
    }
    Ok(())
}

/// Stops the counters and withdraws any alert. Gives MMCRA as it was, and ends its marking.
#[inline(always)]
pub fn freeze<R: Registers>(port: &Port<R>) -> Result<Mmcra, Fault> {
    port.write(Spr::Mmcr0.register(), FROZEN.into())?;
    settle(port);
    let mmcra = Mmcra::from_bits(port.read(Spr::Mmcra.register())?);
    if mmcra.marking() {
        port.write(Spr::Mmcra.register(), mmcra.with_marking(false).into())?;
        settle(port);
    }
    Ok(mmcra)
}

/// Freezes the monitor and reads all of it.
#[inline(always)]
pub fn save<R: Registers>(port: &Port<R>, chip: Chip) -> Result<GuestSprs, Fault> {
    // The freeze overwrites PMAO, so it is read first.
    let mmcr0 = port.read(Spr::Mmcr0.register());
    let mmcra = freeze(port)?;
    let mut sprs = GuestSprs::FROZEN;
    sprs[SavedSpr::Mmcr0] = mmcr0? & SavedSpr::Mmcr0.bits(chip);
    for spr in SavedSpr::PLAIN.into_iter().chain([SavedSpr::Ctrl]) {
        sprs[spr] = match spr.bits(chip) {
            0 => 0,
            _ if spr == SavedSpr::Mmcra => mmcra.into(),
            bits => port.read(spr.register())? & bits,
        };
        // MMCR0 does not govern SPMC1 and SPMC2, which are read later.
        if spr == SavedSpr::Mmcrs && chip == Chip::Power8 {
            port.write(spr.register(), MMCRS_FREEZE)?;
        }
    }
    for counter in chip.counters().iter() {
        sprs.set_pmc(counter, port.read(pmc(counter))? as u32);
    }
    Ok(sprs)
}

/// Makes a POWER8E, which ignores an alert that is merely written, raise a real one.
/// It spoils the other registers, so it comes before `load`.
#[cold]
pub fn provoke_alert<R: Registers>(port: &Port<R>, chip: Chip) -> Result<(), Fault> {
    let mut scratch = GuestSprs::FROZEN;
    scratch.set_pmc(PMC6, PMC_OVERFLOW as u32 - 2);
    load(port, chip, &scratch)?;
    let alerted = Mmcr0::new().with_pmao(true);
    for mmcr0 in [
        alerted.with_pmae(true).with_pmcjce(true),
        alerted.with_fc(true),
    ] {
        port.write(Spr::Mmcr0.register(), mmcr0.into())?;
    }
    settle(port);
    Ok(())
}
