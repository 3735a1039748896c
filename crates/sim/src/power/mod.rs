//! IBM POWER, from POWER4 and the 970 to Power11.

mod alert;
mod chip;
mod counting;
mod fields;
mod sprs;

use barepmu::Register;
use barepmu::power::Power;

use chip::Generation;
pub use chip::PowerChip;
use fields::{HFSCR_PMU, HID0_COUNTERS, MachineState, Mmcr0, Mmcra};
use sprs::Spr;

use crate::counter::{Code, Counter};
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

/// A POWER CPU. It answers `Spr`, `MachineState` and `Ticks`.
///
/// An event code for [`occur`](crate::Simulator::occur) has the PMC's number in bits 19:16, or
/// 0 for any, and the selector in 7:0. From POWER8 it also has the unit and combine bits, so
/// the event tables' codes serve as they are.
pub type PowerSim = Sim<PowerPmu>;

#[derive(Clone)]
pub struct PowerPmu {
    chip: PowerChip,
    pmcs: [Counter; 8],
    mmcr0: Mmcr0,
    /// The registers whose reads and writes have no side effect.
    plain: [u64; Spr::COUNT],
    machine_state: MachineState,
    /// Follows PMAO, except on POWER8E.
    interrupt: bool,
    slot: u8,
    /// User mode is a guest's.
    guest: bool,
    /// POWER9's monitor has not come back from a loss of power.
    stalled: bool,
    /// The level that the next sample records in place of the true one.
    misreported: Option<Level>,
}

impl PowerSim {
    /// A CPU just out of reset: frozen, and with the run latch clear.
    pub const fn new(chip: PowerChip) -> Self {
        let level = if chip.bare_metal {
            Level::Hypervisor
        } else {
            Level::Kernel
        };
        Self::with(PowerPmu::new(chip), level)
    }

    /// Takes back `events` that `counter` counted on speculation, as POWER7 does.
    ///
    /// # Panics
    ///
    /// On other parts, and for a counter that it lacks.
    #[track_caller]
    pub fn roll_back(&self, counter: usize, events: u8) {
        let pmu = &mut self.cpu().pmu;
        assert!(
            pmu.chip.generation == Generation::Power7,
            "only POWER7 rolls counts back"
        );
        pmu.pmcs[..6][counter].add(u64::from(events).wrapping_neg());
    }

    /// Raises an alert with no PMC in overflow, as when POWER7 has rolled the overflow back.
    /// Returns `false`, and does nothing, while MMCR0's PMAE is clear.
    pub fn interrupt_early(&self) -> bool {
        let cpu = &mut *self.cpu();
        let enabled = cpu.pmu.mmcr0.pmae();
        if enabled {
            cpu.pmu.alert(&cpu.context);
        }
        enabled
    }

    /// Sets the slot, 1 to 7, that marked instructions have in their dispatch group. The POWER5
    /// family reports the group's address and the slot.
    pub fn set_slot(&self, slot: u8) {
        self.cpu().pmu.slot = slot.clamp(1, 7);
    }

    /// Says whether user mode on bare metal is a guest's, with MSR\[HV\] clear. It starts as the
    /// hypervisor's own.
    pub fn set_guest(&self, guest: bool) {
        self.cpu().pmu.guest = guest;
    }

    /// Makes the next sample record `level` in place of the true one, although its address stays
    /// true. Power10 does this at times, and any part can when the sample is close to an interrupt.
    pub fn misreport_level(&self, level: Level) {
        self.cpu().pmu.misreported = Some(level);
    }
}

impl PowerPmu {
    const fn new(chip: PowerChip) -> Self {
        let mut plain = [0; Spr::COUNT];
        if !chip.bare_metal {
            plain[Spr::Hid0 as usize] = HID0_COUNTERS;
            plain[Spr::Hfscr as usize] = HFSCR_PMU;
        }
        Self {
            chip,
            pmcs: [Counter::new(32); 8],
            mmcr0: Mmcr0::new().with_fc(true),
            plain,
            machine_state: MachineState::new().with_sf(true),
            interrupt: false,
            slot: 1,
            guest: false,
            stalled: false,
            misreported: None,
        }
    }

    fn mmcra(&self) -> Mmcra {
        self[Spr::Mmcra].into()
    }

    /// Whether a PMC ignores the freeze bits and never alerts. PMCC can take PMC5 and PMC6 out
    /// of the monitor.
    fn runs_free(&self, index: usize) -> bool {
        let taken_out = self.chip.generation >= Generation::Power8 && self.mmcr0.pmcc() == 3;
        self.chip.is_limited(index) || taken_out && index >= 4
    }

    fn machine_state(&self, level: Level) -> MachineState {
        let user = level == Level::User;
        let hypervisor =
            level == Level::Hypervisor || (user && self.chip.bare_metal && !self.guest);
        self.machine_state.with_pr(user).with_hv(hypervisor)
    }
}

impl Pmu for PowerPmu {
    type Family = Power;
    const TICK_MASK: u64 = u64::MAX;

    fn read(&self, register: Register, context: &Context) -> Option<u64> {
        match register {
            Register::Spr(number) => self.read_spr(number, context),
            Register::MachineState if context.level != Level::User => {
                Some(self.machine_state(context.level).into())
            }
            _ => None,
        }
    }

    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()> {
        match register {
            Register::Spr(number) => self.write_spr(number, value, context.level)?,
            Register::MachineState if context.level != Level::User => {
                self.machine_state = value.into();
            }
            _ => return None,
        }
        self.alert_on_level(context);
        Some(())
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        self.alert_on_level(context);
        let events = core::array::from_fn(|index| self.events(index, activity, context.level));
        self.add(events, context);
    }

    fn counters(&self) -> usize {
        if self.chip.has_eight_pmcs() { 8 } else { 6 }
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        (index < self.counters()).then(|| f(&mut self.pmcs[index]))
    }

    fn selected(&self, index: usize) -> Option<u64> {
        Some(Code::on(index, self.selector(index)?).into())
    }

    fn pending(&self) -> bool {
        self.interrupt
    }

    fn lose_power(&mut self) {
        self.pmcs.iter_mut().for_each(|pmc| pmc.set(0));
        *self = Self {
            pmcs: self.pmcs,
            machine_state: self.machine_state,
            stalled: self.chip.generation == Generation::Power9,
            ..Self::new(self.chip)
        };
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
#[doc(hidden)]
#[macro_export]
macro_rules! power {
    ($callback:ident! { $arguments:tt }) => {
        $callback! { power9, $crate::PowerSim::new($crate::PowerChip::POWER9), $arguments }
        #[cfg(not(miri))]
        $callback! { ppc970, $crate::PowerSim::new($crate::PowerChip::PPC970), $arguments }
        #[cfg(not(miri))]
        $callback! { power7, $crate::PowerSim::new($crate::PowerChip::POWER7), $arguments }
        #[cfg(not(miri))]
        $callback! { power8e, $crate::PowerSim::new($crate::PowerChip::POWER8E), $arguments }
    };
}
