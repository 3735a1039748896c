//! The event codes of POWER8, POWER9 and Power10.

use bitfield_struct::bitfield;

use crate::family::power::model::{Chip, Features};
use crate::family::power::tables::power9::{BLOCKED_2_1, BLOCKED_2_2};
use crate::hal::CounterSet;

/// The only codes for PMC5 and PMC6: instructions and cycles.
const FIXED: [u64; 2] = [0x500fa, 0x600f4];

/// An event code, as POWER8 and POWER9 have it. [`Power10`] has the fields that differ.
#[bitfield(u64)]
pub struct Code {
    pub selector: u8,
    pub marked: bool,
    /// Power10 only.
    pub radix: bool,
    /// POWER8 has only the upper bit.
    #[bits(2)]
    pub combine: u8,
    #[bits(4)]
    pub unit: u8,
    /// 0 for any of PMC1 to PMC4.
    #[bits(4)]
    pub pmc: u8,
    #[bits(2)]
    pub cache: u8,
    /// POWER8: `cache` is to be used.
    pub cache_valid: bool,
    __: bool,
    #[bits(2)]
    pub sample_mode: u8,
    #[bits(3)]
    pub sample_eligibility: u8,
    #[bits(3)]
    pub threshold_select: u8,
    pub threshold_control: u8,
    #[bits(10)]
    pub threshold_compare: u16,
    /// POWER9 only.
    #[bits(2)]
    pub sdar_mode: u8,
    #[bits(12)]
    __: u16,
}

#[bitfield(u64)]
pub struct Power10 {
    #[bits(22)]
    __: u32,
    #[bits(2)]
    pub sdar_mode: u8,
    __: u16,
    #[bits(5)]
    pub l2l3: u8,
    #[bits(15)]
    pub source: u16,
    #[bits(4)]
    __: u8,
}

impl Code {
    pub fn power10(self) -> Power10 {
        Power10::from_bits(self.0)
    }

    /// The counters that can count it.
    pub fn counters(self) -> CounterSet {
        match usize::from(self.pmc()).checked_sub(1) {
            Some(counter) => CounterSet::only(counter),
            None => CounterSet::span(0, 4),
        }
    }

    /// Whether it is for PMC5 or PMC6, which no register steers.
    pub fn is_fixed(self) -> bool {
        self.pmc() > 4
    }

    pub fn is_l2(self) -> bool {
        (6..=9).contains(&self.unit())
    }

    /// Whether it is one of POWER8's two events that match fabric responses, and keep what they
    /// match in the threshold control field.
    pub fn is_fabric(self, chip: Chip) -> bool {
        let event = (self.pmc(), self.unit(), self.selector() & !1);
        chip == Chip::Power8 && matches!(event, (3, 0, 0x56) | (4, 0xf, 0x52))
    }

    /// Both sample fields, as the manuals number them.
    pub fn sample(self) -> u8 {
        self.sample_eligibility() << 2 | self.sample_mode()
    }

    /// Whether it uses MMCRA's threshold counter.
    pub fn uses_threshold(self, chip: Chip) -> bool {
        match chip {
            Chip::Power8 => !self.is_fabric(chip),
            _ => self.threshold_select() != 0,
        }
    }

    /// The revisions that must not count it.
    pub fn blocked_on(self, chip: Chip) -> Features {
        let is_in = |list: &[u32]| {
            chip == Chip::Power9
                && list
                    .binary_search_by_key(&self.0, |&code| code.into())
                    .is_ok()
        };
        Features::new()
            .with_blocks_2_1(is_in(&BLOCKED_2_1))
            .with_blocks_2_2(is_in(&BLOCKED_2_2))
    }

    /// Says what is wrong with it, if `chip` cannot count it.
    pub fn check(self, chip: Chip) -> Result<(), &'static str> {
        let fields = match chip {
            Chip::Power8 => 0x0003_ffff_ffff_f9ff,
            Chip::Power9 => 0x000f_ffff_ffff_fdff,
            _ => 0x0fff_ffff_ffff_ffff_u64,
        };
        if self.0 & !fields != 0 {
            return Err("the code has bits outside this model's fields");
        }
        if self.is_fixed() && !FIXED.contains(&self.0) {
            return Err("past PMC4 there are only the codes 0x500fa and 0x600f4");
        }
        if chip == Chip::Power8 && self.is_l2() && (self.cache() != 0 || self.cache_valid()) {
            return Err("the code needs MMCRC, which the whole core shares");
        }
        if chip != Chip::Power10
            && self.uses_threshold(chip)
            && !Self::is_normalised(self.threshold_compare())
        {
            return Err("the code's threshold is not normalised");
        }
        if Self::is_reserved_control(chip, self.threshold_control()) {
            return Err("the code's threshold start or stop event is reserved");
        }
        // Like Linux, the planner takes any sampling mode on POWER8.
        if chip != Chip::Power8
            && Self::is_reserved_sample(chip, self.sample_mode(), self.sample_eligibility())
        {
            return Err("the code's sampling mode is reserved");
        }
        Ok(())
    }

    /// Up to POWER9 a threshold is a floating-point number, whose mantissa must be normalised.
    pub fn is_normalised(threshold: u16) -> bool {
        threshold < 0x80 || threshold & 0x60 != 0
    }

    /// Whether either of the events that start and stop the threshold counter is reserved.
    pub fn is_reserved_control(chip: Chip, control: u8) -> bool {
        chip != Chip::Power8 && (control & 0xf == 0xf || control >> 4 == 0xf)
    }

    pub fn is_reserved_sample(chip: Chip, mode: u8, eligibility: u8) -> bool {
        match (chip, eligibility << 2 | mode) {
            _ if mode == 3 => true,
            (Chip::Power8, _) => false,
            (Chip::Power9, 0xc) | (Chip::Power10, 0x10) => true,
            (_, sample) => matches!(sample, 0x5 | 0x9 | 0xd | 0x19 | 0x1a | 0x1d | 0x1e),
        }
    }
}
