//! The registers that the hardware gets for an emulated monitor. Each is built anew at an entry.

use super::sprs::{GuestSprs, SavedSpr, chip};
use crate::family::power::model::{Chip, PMC56};
use crate::family::power::planner::Code;
use crate::family::power::registers::{
    Freeze, Mmcr0, Mmcr0Selectors, Mmcr1, Mmcr1Selectors, Mmcr2, Mmcra, MmcraPower4, MmcraPower8,
    PMC_OVERFLOW,
};
use crate::guest::emulation::{Loan, Seat};
use crate::hal::CounterSet;

const PMC8: usize = 7;

/// Power10's threshold, which has no place in its event codes and a bit more than POWER9's.
const POWER10_THRESHOLD: u64 = 0x7ff << 45;

impl GuestSprs {
    /// The registers, other than MMCR0, under which the hardware counts only what was lent.
    pub(super) fn for_hardware(&self, loan: &Loan) -> Self {
        let (chip, lent) = (chip(loan.host), loan.taken());
        let (mut hardware, armed) = (*self, !loan.armed().is_empty());
        hardware[SavedSpr::Mmcrs] = 0;
        let mut mmcr2 = Mmcr2::new();
        for counter in chip.counters().iter() {
            let (runs, own) = (lent.contains(counter), self.freezes(chip, counter));
            let freeze = match loan.seat {
                _ if !runs => Freeze::new().with_user(true).with_supervisor(true),
                Seat::GuestMode => own,
                Seat::UserMode(_) => Freeze::new().with_waiting(own.waiting()),
            };
            mmcr2 = mmcr2.with_freeze(counter, freeze);
            if !runs {
                let (mmcr1, off) = (hardware[SavedSpr::Mmcr1], chip.selector_off());
                hardware[SavedSpr::Mmcr1] = match chip.has_eight_pmcs() {
                    true => Mmcr1Selectors::from(mmcr1)
                        .with_selector(counter, off)
                        .into(),
                    false => Mmcr1::from(mmcr1).with_selector(counter, off).into(),
                };
            }
            // One bit arms all PMCs but the first, and up to POWER7 one bit freezes both fixed
            // ones. Those that are not lent must be far from an alert.
            if armed {
                let moves = chip.is_fixed(counter);
                let value = self.pmc(counter) & !PMC_OVERFLOW as u32;
                hardware.set_pmc(counter, if moves { 0 } else { value });
            }
        }
        for lent in &loan.counters {
            hardware.set_pmc(lent.host(), lent.start as u32);
        }
        hardware[SavedSpr::Mmcr2] = mmcr2.with_host_user_freezes().into();
        hardware[SavedSpr::Mmcra] = self.hardware_mmcra(loan).into();
        hardware
    }

    /// Every bit is chosen here, so that the time base, triggers and user access stay off. The
    /// guest's freezes by state are in MMCR2, where they can spare PMC5 and PMC6.
    pub(super) fn hardware_mmcr0(&self, loan: &Loan) -> Mmcr0 {
        let (chip, guest, lent) = (chip(loan.host), self.mmcr0(), loan.taken());
        let armed = loan.armed();
        let governs_pmc56 = chip.ungoverned(guest).is_empty();
        let mmcr0 = Mmcr0::new()
            .with_fc(lent.is_empty())
            .with_fch(true)
            .with_fcs(matches!(loan.seat, Seat::UserMode(_)))
            .with_pmae(!armed.is_empty())
            .with_pmc1ce(armed.contains(0))
            .with_pmcjce(!(armed - CounterSet::only(0)).is_empty())
            .with_pmcc((chip >= Chip::Power8).into())
            .with_pmccext(chip >= Chip::Power10)
            .with_c56run(chip >= Chip::Power8 && governs_pmc56 && guest.c56run());
        if !chip.has_eight_pmcs() {
            return mmcr0
                .with_fcwait(guest.fcwait())
                .with_fc56((lent & PMC56).is_empty());
        }
        let selectors = (0..2).fold(Mmcr0Selectors::from(mmcr0.into_bits()), |mmcr0, counter| {
            let selector = lent
                .contains(counter)
                .then(|| self.code(chip, counter).selector());
            mmcr0.with_selector(counter, selector.unwrap_or(chip.selector_off()))
        });
        selectors.into_bits().into()
    }

    pub(super) fn hardware_mmcra(&self, loan: &Loan) -> Mmcra {
        let (chip, lent) = (chip(loan.host), loan.taken());
        let mmcra = match lent.is_empty() {
            true => Mmcra::new(),
            false => without_reserved(chip, self[SavedSpr::Mmcra].into()),
        };
        match chip {
            Chip::Power4 => {
                let odd = lent.contains(PMC8) && self.code(chip, PMC8).selector() % 2 == 1;
                MmcraPower4::from(mmcra.into_bits())
                    .with_pmc8_selector(odd)
                    .into_bits()
                    .into()
            }
            Chip::Power10 => mmcra.with_bhrb_disable(true),
            _ => mmcra,
        }
    }
}

/// `guest` with only the fields that qualify events, and of those only the ones whose value the
/// chip defines. Events that need a dropped field stand still.
fn without_reserved(chip: Chip, guest: Mmcra) -> Mmcra {
    // Up to POWER7, all that is known are the bits that IBM's groups set.
    let in_groups = match chip {
        Chip::Power4 => 0x722000,
        Chip::Ppc970 | Chip::Ppc970Mp => 0x2000,
        Chip::Power5 | Chip::Power5Plus | Chip::Power5PlusPlus | Chip::Power6 | Chip::Power7 => 0x0,
        Chip::Power8 | Chip::Power9 | Chip::Power10 => {
            let sdar_mode = Mmcra::new().with_sdar_mode(guest.sdar_mode()).into_bits();
            return (sdar_mode | marking(chip, guest) | threshold(chip, guest)).into();
        }
    };
    Mmcra::from(guest.into_bits() & in_groups).with_marking(guest.marking())
}

fn marking(chip: Chip, guest: Mmcra) -> u64 {
    let (mode, eligibility) = (guest.sample_mode(), guest.sample_eligibility());
    if Code::is_reserved_sample(chip, mode, eligibility) {
        return 0;
    }
    Mmcra::new()
        .with_marking(guest.marking())
        .with_sample_mode(mode)
        .with_sample_eligibility(eligibility)
        .into()
}

fn threshold(chip: Chip, guest: Mmcra) -> u64 {
    let (compare, in_place) = match chip {
        Chip::Power8 => {
            let compare = MmcraPower8::from(guest.into_bits()).threshold_compare();
            (
                compare,
                MmcraPower8::new().with_threshold_compare(compare).into(),
            )
        }
        Chip::Power9 => {
            let compare = guest.threshold_compare();
            (compare, Mmcra::new().with_threshold_compare(compare).into())
        }
        _ => (0, guest.into_bits() & POWER10_THRESHOLD),
    };
    if Code::is_reserved_control(chip, guest.threshold_control()) || !Code::is_normalised(compare) {
        return 0;
    }
    Mmcra::from(in_place)
        .with_threshold_select(guest.threshold_select())
        .with_threshold_control(guest.threshold_control())
        .into()
}
