//! AMD, from K7 to Zen 6.

mod chip;
mod counting;
mod fields;
mod ibs;
mod kvm;
mod msrs;
mod uncore;

use barepmu::Register;
use barepmu::amd::Amd;

pub use chip::{AmdChip, AmdFeature};
use fields::{APIC_MASKED, CR4_PCE, Select};
use ibs::Ibs;
use msrs::Slot;
pub use uncore::Uncore;
use uncore::{Pair, Units};

use crate::counter::Counter;
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

/// An x86 core. It answers `Msr`, `Pmc`, `Cpuid`, `Control(4)` and `Ticks`.
///
/// An event code for [`occur`](crate::Simulator::occur) is laid out like a select register,
/// of which the event (bits 35:32 and 7:0) and the unit mask (15:8) matter. The event reaches
/// core, northbridge and cache counters that have the same mask, or any mask if its own is 0.
/// In a Zen's data fabric, the further bits of the event and the mask must match too.
pub type AmdSim = Sim<AmdPmu>;

#[derive(Clone)]
pub struct AmdPmu {
    chip: AmdChip,
    core: [Pair; 6],
    /// Whether each counter's threshold test held in the last cycle, for the edge bit.
    condition_held: [bool; 6],
    global_control: u64,
    global_status: u64,
    /// Used unless the chip shares an [`Uncore`].
    own_units: Units,
    ibs: Ibs,
    efer: u64,
    cr4: u64,
    guest: bool,
    performance_entry: u64,
    extended_entries: [u64; 4],
    nmi_delay: u64,
    /// The tick at which each counter's NMI will arrive.
    nmi_due: [Option<u64>; 6],
    nmi: bool,
}

impl AmdSim {
    /// Added to a northbridge counter's number, for `peek`, `poke`, `counted` and `selected`.
    pub const NORTHBRIDGE: usize = 0x100;
    /// Added to a last-level cache counter's number, likewise.
    pub const CACHE: usize = 0x200;

    /// A core just out of reset, in ring 0.
    pub const fn new(chip: AmdChip) -> Self {
        Self::with(AmdPmu::new(chip), Level::Kernel)
    }

    /// Enters or leaves an SVM guest, for the selects' host and guest bits.
    pub fn set_guest(&self, guest: bool) {
        self.cpu().pmu.guest = guest;
    }

    /// Makes each overflow's NMI arrive `cycles` late, whatever is written in between.
    pub fn set_nmi_delay(&self, cycles: u64) {
        self.cpu().pmu.nmi_delay = cycles;
    }

    /// Raises an NMI that has no overflow or sample behind it.
    pub fn send_nmi(&self) {
        self.cpu().pmu.nmi = true;
    }

    /// Sets what IBS samples leave in the data register `msr`, or in the result bits of the
    /// fetch control. Linear addresses come from [`set_address`](crate::Simulator::set_address).
    ///
    /// # Panics
    ///
    /// If `msr` is not one of IBS's.
    #[track_caller]
    pub fn set_ibs_result(&self, msr: u32, value: u64) {
        assert!(
            (ibs::FIRST..=ibs::LAST).contains(&msr),
            "MSR {msr:#x} is not an IBS register"
        );
        self.cpu().pmu.ibs.results[(msr - ibs::FIRST) as usize] = value;
    }
}

impl AmdPmu {
    const ALL_COUNTERS: u64 = 0x3f;

    const fn new(chip: AmdChip) -> Self {
        Self {
            chip,
            core: [Pair::NEW; 6],
            condition_held: [false; 6],
            global_control: Self::ALL_COUNTERS,
            global_status: 0,
            own_units: Units::NEW,
            ibs: Ibs::NEW,
            efer: 0,
            cr4: 0,
            guest: false,
            performance_entry: APIC_MASKED,
            extended_entries: [APIC_MASKED; 4],
            nmi_delay: 0,
            nmi_due: [None; 6],
            nmi: false,
        }
    }

    fn slot(&self, index: usize) -> Option<Slot> {
        match index {
            AmdSim::CACHE.. => self.cache_slot(index - AmdSim::CACHE),
            AmdSim::NORTHBRIDGE.. => self.northbridge_slot(index - AmdSim::NORTHBRIDGE),
            _ => self.core_slot(index),
        }
    }

    fn pair(&self, slot: Slot) -> Pair {
        match (slot, self.chip.shared) {
            (Slot::Core(index), _) => self.core[index],
            (Slot::Uncore(index), Some(shared)) => shared.0.lock().pairs[index],
            (Slot::Uncore(index), None) => self.own_units.pairs[index],
        }
    }

    fn with_pair<T>(&mut self, slot: Slot, f: impl FnOnce(&mut Pair) -> T) -> T {
        match slot {
            Slot::Core(index) => f(&mut self.core[index]),
            Slot::Uncore(index) => self.with_units(|units| f(&mut units.pairs[index])),
        }
    }

    fn with_units<T>(&mut self, f: impl FnOnce(&mut Units) -> T) -> T {
        match self.chip.shared {
            Some(shared) => f(&mut shared.0.lock()),
            None => f(&mut self.own_units),
        }
    }
}

impl Pmu for AmdPmu {
    type Family = Amd;
    const TICK_MASK: u64 = u64::MAX;

    fn read(&self, register: Register, context: &Context) -> Option<u64> {
        let ring0 = context.level != Level::User;
        match register {
            Register::Cpuid { leaf, word } => self
                .chip
                .cpuid(leaf)
                .get(usize::from(word))
                .map(|&word| word.into()),
            Register::Pmc(index) if ring0 || self.cr4 & CR4_PCE != 0 => self.read_pmc(index),
            Register::Msr(address) if ring0 => self.read_msr(address, context),
            Register::Control(4) if ring0 => Some(self.cr4),
            _ => None,
        }
    }

    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()> {
        match register {
            _ if context.level == Level::User => return None,
            Register::Msr(address) => self.write_msr(address, value)?,
            Register::Control(4) => self.cr4 = value,
            _ => return None,
        }
        Some(())
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        for index in 0..self.counters() {
            if self.is_backed(index) {
                self.count_core(index, activity, context);
            }
        }
        self.deliver_due_nmis(context.ticks);
        match activity {
            Activity::Event { code, count } => {
                let chip = self.chip;
                self.with_units(|units| units.occur(&chip, code, count));
            }
            Activity::Work(work) => {
                if self.ibs.run(&self.chip, work, context) {
                    self.raise_ibs_interrupt();
                }
            }
        }
    }

    fn before_access(&mut self, register: Register, context: &Context) {
        self.count_emulated(register, context);
    }

    fn counters(&self) -> usize {
        self.chip.core_counters()
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        Some(self.with_pair(self.slot(index)?, |pair| f(&mut pair.counter)))
    }

    fn selected(&self, index: usize) -> Option<u64> {
        let select = self.pair(self.slot(index)?).select;
        let code = match index {
            AmdSim::NORTHBRIDGE..AmdSim::CACHE => select.code() | select.fabric_code(&self.chip),
            _ if select.event() == Select::MERGE => return None,
            _ => select.code(),
        };
        (select.into_bits() != 0).then_some(code)
    }

    fn pending(&self) -> bool {
        self.nmi
    }

    fn take_interrupt(&mut self) -> bool {
        core::mem::take(&mut self.nmi)
    }

    /// EFER and CR4 are the kernel's to restore, and other cores keep a shared node powered.
    fn lose_power(&mut self) {
        for index in 0..self.counters() {
            self.set_core_select(index, Select::new());
        }
        self.core
            .iter_mut()
            .chain(&mut self.own_units.pairs)
            .for_each(Pair::reset);
        self.ibs.reset();
        (self.global_control, self.global_status) = (Self::ALL_COUNTERS, 0);
        (self.performance_entry, self.extended_entries) = (APIC_MASKED, [APIC_MASKED; 4]);
        (self.nmi_due, self.nmi) = ([None; 6], false);
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
#[doc(hidden)]
#[macro_export]
macro_rules! amd {
    ($callback:ident! { $arguments:tt }) => {
        $callback! { zen4, $crate::AmdSim::new($crate::AmdChip::ZEN4), $arguments }
        #[cfg(not(miri))]
        $callback! { k8, $crate::AmdSim::new($crate::AmdChip::K8_F), $arguments }
        #[cfg(not(miri))]
        $callback! { zen3, $crate::AmdSim::new($crate::AmdChip::ZEN3), $arguments }
    };
}
