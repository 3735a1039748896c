//! The registers that make up a guest's monitor, and the rules that hold among them.

use core::ops::{Index, IndexMut};

use crate::family::power::driver::sample::{MmcraPower5, MmcraPower6, Sier};
use crate::family::power::model::Chip;
use crate::family::power::registers::{Ctrl, Mmcr0, PMC_OVERFLOW, Spr, pmc};
use crate::guest::snapshot::{Shape, Words};
use crate::hal::{CounterSet, Identity, Register};

/// A register's place, here and in a snapshot. PMC1 to PMC8 follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SavedSpr {
    Mmcr0,
    Mmcr1,
    Mmcr2,
    Mmcr3,
    Mmcra,
    Mmcrs,
    Siar,
    Sdar,
    Sier,
    Sier2,
    Sier3,
    /// Only its run latch, and only when passed through.
    Ctrl,
    /// POWER8 has no PMC7 and PMC8, so its two supervisor's counters take their places.
    Spmc1 = 18,
    Spmc2,
}

const FIRST_PMC: usize = SavedSpr::Ctrl as usize + 1;

impl SavedSpr {
    /// Those that are read and written as they are.
    pub const PLAIN: [Self; 12] = [
        Self::Mmcr1,
        Self::Mmcr2,
        Self::Mmcr3,
        Self::Mmcra,
        Self::Mmcrs,
        Self::Siar,
        Self::Sdar,
        Self::Sier,
        Self::Sier2,
        Self::Sier3,
        Self::Spmc1,
        Self::Spmc2,
    ];

    pub const fn register(self) -> Register {
        match self {
            Self::Mmcr0 => Spr::Mmcr0,
            Self::Mmcr1 => Spr::Mmcr1,
            Self::Mmcr2 => Spr::Mmcr2,
            Self::Mmcr3 => Spr::Mmcr3,
            Self::Mmcra => Spr::Mmcra,
            Self::Mmcrs => Spr::Mmcrs,
            Self::Siar => Spr::Siar,
            Self::Sdar => Spr::Sdar,
            Self::Sier => Spr::Sier,
            Self::Sier2 => Spr::Sier2,
            Self::Sier3 => Spr::Sier3,
            Self::Ctrl => Spr::CtrlRead,
            Self::Spmc1 => Spr::Spmc1,
            Self::Spmc2 => Spr::Spmc2,
        }
        .register()
    }

    /// The bits that `chip` has of it.
    pub fn bits(self, chip: Chip) -> u64 {
        let present = match self {
            Self::Mmcr0 => return u32::MAX.into(),
            Self::Ctrl => return Ctrl::new().with_run(true).into(),
            Self::Spmc1 | Self::Spmc2 if chip == Chip::Power8 => return u32::MAX.into(),
            Self::Spmc1 | Self::Spmc2 => false,
            Self::Mmcr1 | Self::Mmcra | Self::Siar | Self::Sdar => true,
            Self::Mmcr2 | Self::Sier => chip >= Chip::Power8,
            Self::Mmcrs => chip == Chip::Power8,
            Self::Mmcr3 | Self::Sier2 | Self::Sier3 => chip >= Chip::Power10,
        };
        if present { u64::MAX } else { 0 }
    }
}

/// One guest's registers.
#[derive(Clone, Copy, Debug)]
pub struct GuestSprs(pub(super) Words);

impl Index<SavedSpr> for GuestSprs {
    type Output = u64;

    fn index(&self, spr: SavedSpr) -> &u64 {
        &self.0[spr as usize % (FIRST_PMC + 8)]
    }
}

impl IndexMut<SavedSpr> for GuestSprs {
    fn index_mut(&mut self, spr: SavedSpr) -> &mut u64 {
        &mut self.0[spr as usize % (FIRST_PMC + 8)]
    }
}

/// The chip that a model describes. One that no table knows gets the latest one's registers.
pub fn chip(model: Identity) -> Chip {
    Chip::from_id(model.id).unwrap_or(Chip::Power10)
}

pub fn shape(model: Identity, pass_through: bool) -> Shape {
    Shape {
        family: 1,
        pass_through,
        counters: chip(model).counters().0,
        features: 0,
        name: chip(model).name(),
    }
}

/// The counter whose privileged register this is.
pub fn counter_at(register: Register) -> Option<usize> {
    let Register::Spr(number) = register else {
        return None;
    };
    let counter = usize::from(number.wrapping_sub(Spr::Pmc1 as u16));
    (pmc(counter) == register).then_some(counter)
}

impl GuestSprs {
    /// Frozen, with the run latch set.
    pub(super) const FROZEN: Self = {
        let mut words = [0; _];
        words[SavedSpr::Mmcr0 as usize] = Mmcr0::new().with_fc(true).into_bits();
        words[SavedSpr::Ctrl as usize] = Ctrl::new().with_run(true).into_bits();
        Self(words)
    };

    /// `words`, without what `chip` does not have.
    pub(super) fn cut_to(chip: Chip, words: &Words) -> Self {
        let (given, mut kept) = (Self(*words), Self(Words::default()));
        for spr in SavedSpr::PLAIN
            .into_iter()
            .chain([SavedSpr::Mmcr0, SavedSpr::Ctrl])
        {
            kept[spr] = given[spr] & spr.bits(chip);
        }
        for counter in chip.counters().iter() {
            kept.set_pmc(counter, given.pmc(counter));
        }
        kept
    }

    pub(super) fn mmcr0(&self) -> Mmcr0 {
        self[SavedSpr::Mmcr0].into()
    }

    pub(super) fn pmc(&self, counter: usize) -> u32 {
        self.0[FIRST_PMC + counter % 8] as u32
    }

    pub(super) fn set_pmc(&mut self, counter: usize, value: u32) {
        self.0[FIRST_PMC + counter % 8] = value.into();
    }

    /// The PMCs whose overflow would be an alert just now.
    pub(super) fn armed(&self, chip: Chip) -> CounterSet {
        let mmcr0 = self.mmcr0();
        let enabled =
            CounterSet::only(0).when(mmcr0.pmc1ce()) | CounterSet::span(1, 7).when(mmcr0.pmcjce());
        (enabled & (chip.counters() - chip.ungoverned(mmcr0))).when(mmcr0.pmae())
    }

    /// Does what the hardware does on an alert. No address is known.
    pub(super) fn alert(&mut self) {
        let mmcr0 = self.mmcr0();
        let frozen = mmcr0.fc() || mmcr0.fcece();
        self[SavedSpr::Mmcr0] = mmcr0
            .with_pmao(true)
            .with_pmae(false)
            .with_fc(frozen)
            .into();
        self.forget_sample();
    }

    /// Raises the alert that an armed PMC in overflow calls for.
    pub(super) fn alert_if_due(&mut self, chip: Chip) {
        let in_overflow = |counter| u64::from(self.pmc(counter)) >= PMC_OVERFLOW;
        if self.armed(chip).iter().any(in_overflow) {
            self.alert();
        }
    }

    pub(super) fn forget_sample(&mut self) {
        for spr in [
            SavedSpr::Siar,
            SavedSpr::Sdar,
            SavedSpr::Sier,
            SavedSpr::Sier2,
            SavedSpr::Sier3,
        ] {
            self[spr] = 0;
        }
    }

    /// Whether the sample was taken in the hypervisor, on the models that record it.
    pub(super) fn sampled_hypervisor(&self, chip: Chip) -> Option<bool> {
        Some(match chip {
            _ if chip >= Chip::Power8 => Sier::from_bits(self[SavedSpr::Sier]).hv(),
            _ if chip >= Chip::Power6 => MmcraPower6::from_bits(self[SavedSpr::Mmcra]).hv(),
            _ if chip >= Chip::Power5 => MmcraPower5::from_bits(self[SavedSpr::Mmcra]).hv(),
            _ => return None,
        })
    }

    /// Records a sample of the guest's kernel, or of its `user` mode.
    pub(super) fn set_sample(&mut self, chip: Chip, address: u64, user: bool) {
        let mmcra = self[SavedSpr::Mmcra];
        self[SavedSpr::Siar] = address;
        if chip >= Chip::Power8 {
            self[SavedSpr::Sier] = Sier::new().with_pr(user).into();
        } else if chip >= Chip::Power6 {
            self[SavedSpr::Mmcra] = MmcraPower6::from(mmcra).with_pr(user).with_hv(false).into();
        } else if chip >= Chip::Power5 {
            self[SavedSpr::Mmcra] = MmcraPower5::from(mmcra).with_pr(user).with_hv(false).into();
        }
    }
}
