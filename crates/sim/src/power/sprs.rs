//! Which special-purpose registers exist, and who may reach them.

use core::ops::{Index, IndexMut};

use super::fields::{CTRL_RUN, Freezes, HFSCR_PMU, Mmcr0, Mmcra};
use super::{Generation, PowerPmu};
use crate::Level;
use crate::sim::Pmu;
use crate::work::Context;

const CTRL_READ: u16 = 136;
const CTRL_WRITE: u16 = 152;
const TIME_BASE: u16 = 268;
const PVR: u16 = 287;
const USER_ALIAS_DISTANCE: u16 = 16;

/// The registers that only hold a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spr {
    Mmcr1,
    Mmcr2,
    Mmcr3,
    Mmcra,
    Mmcrc,
    Mmcrh,
    Mmcrs,
    Spmc1,
    Spmc2,
    Siar,
    Sdar,
    Sier,
    Sier2,
    Sier3,
    Ctrl,
    Hid0,
    Hfscr,
}

impl Spr {
    pub const COUNT: usize = Self::Hfscr as usize + 1;
}

impl Index<Spr> for PowerPmu {
    type Output = u64;

    fn index(&self, spr: Spr) -> &u64 {
        &self.plain[spr as usize]
    }
}

impl IndexMut<Spr> for PowerPmu {
    fn index_mut(&mut self, spr: Spr) -> &mut u64 {
        &mut self.plain[spr as usize]
    }
}

#[derive(Clone, Copy)]
enum Target {
    Mmcr0,
    Pmc(usize),
    Plain(Spr),
}

impl PowerPmu {
    pub(super) fn read_spr(&self, number: u16, context: &Context) -> Option<u64> {
        match number {
            CTRL_READ => Some(self[Spr::Ctrl]),
            TIME_BASE => Some(context.ticks),
            PVR if context.level != Level::User => Some(self.chip.pvr().into()),
            _ => {
                let (target, visible) = self.reach(number, context.level, false)?;
                Some(self.value(target) & visible)
            }
        }
    }

    pub(super) fn write_spr(&mut self, number: u16, value: u64, level: Level) -> Option<()> {
        if number == CTRL_WRITE && level != Level::User {
            self[Spr::Ctrl] = value & CTRL_RUN;
            return Some(());
        }
        let (target, visible) = self.reach(number, level, true)?;
        let value = value & visible | self.value(target) & !visible;
        match target {
            Target::Mmcr0 => self.write_mmcr0(Mmcr0::from_bits(value as u32)),
            Target::Pmc(index) if self.chip.is_limited(index) => {}
            Target::Pmc(index) => self.pmcs[index].set(value),
            Target::Plain(Spr::Mmcra) => {
                self.stalled &= !self.mmcra().restart() || Mmcra::from_bits(value).restart();
                self[Spr::Mmcra] = value;
            }
            Target::Plain(spr @ (Spr::Spmc1 | Spr::Spmc2)) => self[spr] = (value as u32).into(),
            Target::Plain(spr) => self[spr] = value,
        }
        Some(())
    }

    fn value(&self, target: Target) -> u64 {
        match target {
            Target::Mmcr0 => self.mmcr0.into_bits().into(),
            Target::Pmc(index) => self.pmcs[index].value,
            Target::Plain(spr) => self[spr],
        }
    }

    /// The register that `number` names at `level`, and the bits of it that are in reach.
    fn reach(&self, number: u16, level: Level, write: bool) -> Option<(Target, u64)> {
        let from_power8 = self.chip.generation >= Generation::Power8;
        let alias = matches!(number, 736..=738 | 768..=782);
        let target = self.decode(if alias {
            number + USER_ALIAS_DISTANCE
        } else {
            number
        })?;
        let hypervisor_only = matches!(
            target,
            Target::Plain(Spr::Mmcrc | Spr::Mmcrh | Spr::Hid0 | Spr::Hfscr)
        );
        // HFSCR governs the hypervisor's own user mode too.
        let available = !from_power8 || self[Spr::Hfscr] & HFSCR_PMU != 0;
        let allowed = match level {
            _ if alias && write && !(from_power8 && target.is_user_writable()) => false,
            Level::Hypervisor => true,
            Level::User if alias && from_power8 => {
                let allowed = available && self.user_may(target, write);
                return allowed.then(|| (target, target.user_bits()));
            }
            Level::User => alias,
            _ => !hypervisor_only && available,
        };
        allowed.then_some((target, u64::MAX))
    }

    /// MMCR0's PMCC field.
    fn user_may(&self, target: Target, write: bool) -> bool {
        let limited = self.chip.generation == Generation::Power10 && self.mmcr0.pmccext();
        match self.mmcr0.pmcc() {
            0 => !write && (!limited || target.is_user_writable()),
            1 => false,
            2 => true,
            _ => !matches!(target, Target::Pmc(4 | 5)),
        }
    }

    fn decode(&self, number: u16) -> Option<Target> {
        use Generation::{Power4, Power8, Power10};
        let (spr, since) = match number {
            787..=794 => {
                let index = usize::from(number - 787);
                return (index < self.counters()).then_some(Target::Pmc(index));
            }
            795 => return Some(Target::Mmcr0),
            786 => (Spr::Mmcra, Power4),
            796 => (Spr::Siar, Power4),
            797 => (Spr::Sdar, Power4),
            798 => (Spr::Mmcr1, Power4),
            1008 => (Spr::Hid0, Power4),
            190 => (Spr::Hfscr, Power8),
            784 => (Spr::Sier, Power8),
            785 => (Spr::Mmcr2, Power8),
            851 => (Spr::Mmcrc, Power8),
            316 if self.chip.generation == Power8 => (Spr::Mmcrh, Power8),
            892 if self.chip.generation == Power8 => (Spr::Spmc1, Power8),
            893 if self.chip.generation == Power8 => (Spr::Spmc2, Power8),
            894 if self.chip.generation == Power8 => (Spr::Mmcrs, Power8),
            752 => (Spr::Sier2, Power10),
            753 => (Spr::Sier3, Power10),
            754 => (Spr::Mmcr3, Power10),
            _ => return None,
        };
        (self.chip.generation >= since).then_some(Target::Plain(spr))
    }
}

impl Target {
    fn is_user_writable(self) -> bool {
        matches!(
            self,
            Self::Mmcr0 | Self::Pmc(_) | Self::Plain(Spr::Mmcr2 | Spr::Mmcra)
        )
    }

    fn user_bits(self) -> u64 {
        match self {
            Self::Mmcr0 => Mmcr0::new()
                .with_fc(true)
                .with_pmae(true)
                .with_pmao(true)
                .into_bits()
                .into(),
            Self::Plain(Spr::Mmcr2) => {
                let user = Freezes::new().with_user(true).into_bits();
                (0..6).map(|index| user << Freezes::position(index)).sum()
            }
            _ => u64::MAX,
        }
    }
}
