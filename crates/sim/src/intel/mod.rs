//! Intel's architectural performance monitoring, versions 1 to 6, and KVM's.

mod branches;
mod chip;
mod extras;
mod msrs;

use barepmu::Register;
use barepmu::intel::Intel;

pub use self::chip::IntelChip;
use crate::counter::Counter;
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

/// The number by which tests know fixed counter 0.
const FIXED: usize = 16;
const COUNTERS: usize = FIXED + 7;

const USER: u64 = 1 << 16;
const KERNEL: u64 = 1 << 17;
const INTERRUPT: u64 = 1 << 20;
const ENABLE: u64 = 1 << 22;
const MASKED: u64 = 1 << 16;

/// The events of the fixed counters, as mask and code.
const FIXED_EVENTS: [u64; 7] = [0x00c0, 0x003c, 0x0300, 0x0400, 0x0500, 0x0600, 0x0700];

/// One of Intel's cores. The general counters are numbered from 0, and fixed counter n is number
/// 16 + n. An event's code has its unit mask in bits 15:8 and its event select in bits 7:0.
pub type IntelSim = Sim<IntelPmu>;

#[derive(Clone)]
pub struct IntelPmu {
    chip: IntelChip,
    counts: [Counter; COUNTERS],
    selects: [u64; FIXED],
    fixed_control: u64,
    global_control: u64,
    status: u64,
    extra: [u64; 8],
    cr4: u64,
    /// The x2APIC's entry for the counters.
    apic_entry: u64,
    nmi: bool,
    records: branches::Records,
}

impl IntelSim {
    /// A core just out of reset, in ring 0.
    pub const fn new(chip: IntelChip) -> Self {
        Self::with(IntelPmu::new(chip), Level::Kernel)
    }
}

/// A counter's bit in the global registers.
const fn bit(counter: usize) -> u64 {
    1 << if counter < FIXED {
        counter
    } else {
        counter + 16
    }
}

impl IntelPmu {
    const fn new(chip: IntelChip) -> Self {
        Self {
            chip,
            counts: [Counter::new(chip.width); COUNTERS],
            selects: [0; FIXED],
            fixed_control: 0,
            global_control: (1 << chip.general) - 1,
            status: 0,
            extra: [0; _],
            cr4: 0,
            apic_entry: MASKED,
            nmi: false,
            records: branches::Records::NEW,
        }
    }

    /// The bits of the counters that exist.
    fn present(&self) -> u64 {
        ((1 << self.chip.general) - 1) | u64::from(self.chip.fixed) << 32
    }

    fn has(&self, counter: usize) -> bool {
        counter < COUNTERS && self.present() & bit(counter) != 0
    }

    /// A counter's select, or what its fixed control field amounts to.
    fn select(&self, counter: usize) -> u64 {
        let Some(number) = counter.checked_sub(FIXED) else {
            return self.selects[counter];
        };
        let field = self.fixed_control >> (4 * number);
        let flags = [(1, KERNEL | ENABLE), (2, USER | ENABLE), (8, INTERRUPT)];
        let set = flags.iter().filter(|(bit, _)| field & bit != 0);
        set.fold(FIXED_EVENTS[number], |select, (_, flags)| select | flags)
    }

    fn is_backed(&self, counter: usize) -> bool {
        let starved = self
            .chip
            .kvm
            .is_some_and(|free| free == 0 || (free as usize..FIXED).contains(&counter));
        let taken_by_tsx = self.chip.tsx_counter && counter == 3;
        !starved && !taken_by_tsx
    }
}

impl Pmu for IntelPmu {
    type Family = Intel;
    const TICK_MASK: u64 = u64::MAX;

    fn read(&self, register: Register, context: &Context) -> Option<u64> {
        let word = |leaf, subleaf, word| {
            Some((*self.chip.cpuid(leaf, subleaf).get(usize::from(word))?).into())
        };
        match register {
            Register::Cpuid { leaf, word: index } => word(leaf, 0, index),
            Register::CpuidSubleaf {
                leaf,
                subleaf,
                word: index,
            } => word(leaf, subleaf, index),
            Register::Pmc(index) if context.level != Level::User || self.cr4 & 1 << 8 != 0 => {
                let counter = match index {
                    0..16 => index as usize,
                    _ => FIXED + index.checked_sub(1 << 30)? as usize,
                };
                self.has(counter).then(|| self.counts[counter].value)
            }
            _ if context.level == Level::User => None,
            Register::Control(4) => Some(self.cr4),
            Register::Msr(address) => self.read_msr(address).or(self.read_record(address)),
            _ => None,
        }
    }

    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()> {
        match register {
            _ if context.level == Level::User => None,
            Register::Control(4) => {
                self.cr4 = value;
                Some(())
            }
            Register::Msr(address) => self
                .write_msr(address, value)
                .or_else(|| self.write_record(address, value)),
            _ => None,
        }
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        let level = if context.level == Level::User {
            USER
        } else {
            KERNEL
        };
        let mut running = self.present()
            & if self.chip.version < 2 {
                u64::MAX
            } else {
                self.global_control
            };
        while running != 0 {
            let position = running.trailing_zeros() as usize;
            running &= running - 1;
            let counter = if position < 32 {
                position
            } else {
                position - 16
            };
            let select = self.select(counter);
            if select & (ENABLE | level) != ENABLE | level || !self.is_backed(counter) {
                continue;
            }
            let events = match (activity, select & 0xffff) {
                (Activity::Work(work), 0x003c | 0x013c | 0x0300) => work.cycles,
                (Activity::Work(work), 0x00c0 | 0x01c0) => work.instructions,
                (Activity::Event { code, count }, selected) if code == selected => count,
                _ => 0,
            };
            if self.counts[counter].add(events) == 0 {
                continue;
            }
            self.status |= bit(counter);
            // An xAPIC's page is not modelled, so there the entry is taken to be always open.
            if select & INTERRUPT != 0 && !(self.chip.x2apic && self.apic_entry & MASKED != 0) {
                self.nmi = true;
                self.freeze_records();
                self.apic_entry |= MASKED;
            }
        }
    }

    fn counters(&self) -> usize {
        self.present().count_ones() as usize
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        self.has(index).then(|| f(&mut self.counts[index]))
    }

    fn selected(&self, index: usize) -> Option<u64> {
        let select = self.has(index).then(|| self.select(index))?;
        (select & (USER | KERNEL) != 0).then_some(select & 0xffff)
    }

    fn pending(&self) -> bool {
        self.nmi
    }

    fn take_interrupt(&mut self) -> bool {
        core::mem::take(&mut self.nmi)
    }

    fn lose_power(&mut self) {
        *self = Self {
            counts: self.counts,
            cr4: self.cr4,
            ..Self::new(self.chip)
        };
        self.counts.iter_mut().for_each(|count| count.set(0));
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
#[doc(hidden)]
#[macro_export]
macro_rules! intel {
    ($callback:ident! { $arguments:tt }) => {
        $callback! { core2, $crate::IntelSim::new($crate::IntelChip::CORE2), $arguments }
        #[cfg(not(miri))]
        $callback! { skylake_under_kvm, $crate::IntelSim::new($crate::IntelChip::SKYLAKE.under_kvm()), $arguments }
    };
}
