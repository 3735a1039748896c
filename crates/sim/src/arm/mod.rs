//! Arm's PMUv3.

mod chip;
mod registers;

use barepmu::Register;
use barepmu::arm::Arm;

pub use self::chip::ArmChip;
use crate::counter::Counter;
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

/// The bits of the two fixed counters, in the enable and flag registers.
const CYCLE: usize = 31;
const INSTRUCTION: usize = 32;

const ENABLE: u64 = 1;
const DIVIDE: u64 = 1 << 3;
const LONG_CYCLES: u64 = 1 << 6;
const LONG_EVENTS: u64 = 1 << 7;

/// An AArch64 core. [`Level::Hypervisor`] is EL2, and [`Level::Kernel`] is EL1, or EL3 on a chip whose
/// kernel is there. Counter 31 is the cycle counter, and 30 the instruction counter if there is one.
/// An event code is Arm's.
pub type ArmSim = Sim<ArmPmu>;

#[derive(Clone)]
pub struct ArmPmu {
    chip: ArmChip,
    counts: [Counter; 33],
    types: [u64; 33],
    control: u64,
    enabled: u64,
    interrupting: u64,
    flags: u64,
    selected: u64,
    user_enable: u64,
    user_counters: u64,
    /// MDCR_EL2 and MDCR_EL3.
    debug: [u64; 2],
}

impl ArmSim {
    /// A core just out of reset. What the architecture leaves unknown there is at its worst.
    pub const fn new(chip: ArmChip) -> Self {
        let level = if chip.level == 2 {
            Level::Hypervisor
        } else {
            Level::Kernel
        };
        Self::with(ArmPmu::new(chip), level)
    }
}

const fn present(chip: &ArmChip) -> u64 {
    ((1 << chip.counters) - 1) | 1 << CYCLE | (chip.instruction_counter as u64) << INSTRUCTION
}

impl ArmPmu {
    const fn new(chip: ArmChip) -> Self {
        let mut counts = [Counter::new(if chip.version >= 6 { 64 } else { 32 }); 33];
        (counts[CYCLE], counts[INSTRUCTION]) = (Counter::new(64), Counter::new(64));
        Self {
            chip,
            counts,
            types: [0x11; 33],
            control: DIVIDE,
            enabled: present(&chip),
            interrupting: present(&chip),
            flags: present(&chip),
            selected: 31,
            user_enable: 0xf,
            user_counters: 0,
            debug: [
                if chip.level == 2 {
                    1 << 17 | 1 << 23 | 1
                } else {
                    0
                },
                if chip.level == 3 {
                    1 << 23 | 1 << 34 | 1 << 35
                } else {
                    1 << 17
                },
            ],
        }
    }

    fn exception_level(&self, level: Level) -> u64 {
        match level {
            Level::User => 0,
            Level::Hypervisor => 2,
            _ if self.chip.level == 3 => 3,
            _ => 1,
        }
    }

    /// The bit of the counter that tests call `index`.
    fn bit_of(&self, index: usize) -> Option<usize> {
        let bit = if index == 30 && self.chip.instruction_counter {
            INSTRUCTION
        } else {
            index
        };
        (index < 32 && present(&self.chip) >> bit & 1 != 0).then_some(bit)
    }

    fn counts_at(&self, bit: usize, level: u64) -> bool {
        let set = |word: u64, bit: u32| word >> bit & 1 != 0;
        let (filter, [el2, el3]) = (self.types[bit], self.debug);
        let admitted = match level {
            0 => set(filter, 30) == set(filter, 28),
            1 => set(filter, 31) == set(filter, 29),
            2 => set(filter, 27),
            _ => set(filter, 31) == set(filter, 26),
        };
        let forbidden = match (level, bit) {
            (2, CYCLE) => set(el2, 23),
            (3, CYCLE) => set(el3, 23) || set(el3, 34),
            (_, CYCLE) => false,
            // The counters from HPMN up obey HPME, which nothing here sets.
            _ if self.chip.level == 2 && bit < CYCLE && bit as u64 >= el2 & 0x1f => true,
            (2, _) => set(el2, 17),
            (3, _) => !set(el3, 17) || set(el3, 35),
            _ => false,
        };
        admitted && !forbidden && (bit == CYCLE || !self.chip.forbidden)
    }

    fn code(&self, bit: usize) -> u64 {
        match bit {
            CYCLE => 0x11,
            INSTRUCTION => 0x08,
            _ => self.types[bit] & 0xffff,
        }
    }

    fn declares(&self, code: u64) -> bool {
        code & !0x403f != 0
            || self.chip.declared[(code >> 5 & 1) as usize] >> (code % 32 + (code >> 14) * 32) & 1
                != 0
    }
}

impl Pmu for ArmPmu {
    type Family = Arm;
    const TICK_MASK: u64 = u64::MAX;

    fn read(&self, register: Register, context: &Context) -> Option<u64> {
        self.read_system(
            registers::fields(register)?,
            self.exception_level(context.level),
        )
    }

    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()> {
        let (fields, level) = (
            registers::fields(register)?,
            self.exception_level(context.level),
        );
        self.read_system(fields, level).filter(|_| level > 0)?;
        self.write_system(fields, value)
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        let mut running = if self.control & ENABLE != 0 {
            self.enabled
        } else {
            0
        };
        while running != 0 {
            let bit = running.trailing_zeros() as usize;
            running &= running - 1;
            let code = self.code(bit);
            if !self.counts_at(bit, self.exception_level(context.level))
                || bit < CYCLE && !self.declares(code)
            {
                continue;
            }
            let is_long = match bit {
                CYCLE => self.control & LONG_CYCLES != 0,
                _ => bit == INSTRUCTION || self.control & LONG_EVENTS != 0,
            };
            let events = match activity {
                Activity::Work(work) if bit == CYCLE && !is_long && self.control & DIVIDE != 0 => {
                    work.cycles / 64
                }
                Activity::Work(work) if code == 0x11 => work.cycles,
                Activity::Work(work) if code == 0x08 => work.instructions,
                Activity::Event {
                    code: occurred,
                    count,
                } if occurred == code => count,
                _ => 0,
            };
            let carries =
                u128::from(self.counts[bit].value as u32) + u128::from(events) > u32::MAX.into();
            if self.counts[bit].add(events) > 0 || carries && !is_long {
                self.flags |= 1 << bit;
            }
        }
    }

    fn counters(&self) -> usize {
        present(&self.chip).count_ones() as usize
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        Some(f(&mut self.counts[self.bit_of(index)?]))
    }

    fn selected(&self, index: usize) -> Option<u64> {
        Some(self.code(self.bit_of(index)?))
    }

    fn pending(&self) -> bool {
        self.control & ENABLE != 0 && self.flags & self.interrupting != 0
    }

    fn lose_power(&mut self) {
        *self = Self {
            counts: self.counts,
            ..Self::new(self.chip)
        };
        self.counts
            .iter_mut()
            .for_each(|count| count.set(0xdead_beef));
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
#[doc(hidden)]
#[macro_export]
macro_rules! arm {
    ($callback:ident! { $arguments:tt }) => {
        $callback! { cortex_a53, $crate::ArmSim::new($crate::ArmChip::CORTEX_A53), $arguments }
        #[cfg(not(miri))]
        $callback! { future_arm, $crate::ArmSim::new($crate::ArmChip::FUTURE.with_counters(6)), $arguments }
    };
}
