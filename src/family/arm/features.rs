//! What sets cores of one model apart. A claim replaces the model's usual features with what the
//! core's registers say.

use bitfield_struct::bitfield;

use crate::hal::{CounterSet, Identity, Range, Undeclared};

/// The event counters that the library uses. A core may have a thirty-first, and no plan could fill it.
pub const EVENT_COUNTERS: CounterSet = CounterSet::span(0, 30);
/// The number of PMICNTR. Its bit in the enable and flag registers is 32.
pub const INSTRUCTION: usize = 30;
/// The number of PMCCNTR, which is also its bit.
pub const CYCLE: usize = 31;

pub const SW_INCR: u16 = 0x00;
pub const INST_RETIRED: u16 = 0x08;
pub const CPU_CYCLES: u16 = 0x11;
/// On an odd counter, it counts the 32-bit wraps of the one below.
pub const CHAIN: u16 = 0x1e;

/// The meaning of [`Identity::features`] in this family.
#[bitfield(u32)]
pub struct Features {
    /// The event counters overflow at 64 bits, and not at 32.
    pub long: bool,
    /// An event's code has 16 bits, and not the 10 of PMUv3.0.
    pub wide_codes: bool,
    /// The kernel runs at EL2, so the default levels include `h`.
    pub hypervisor: bool,
    /// PMMIR's SLOTS: the operations that the core can issue in a cycle, or 0 if it does not tell.
    pub slots: u8,
    #[bits(21)]
    __: u32,
}

impl Features {
    pub const fn of(model: Identity) -> Self {
        Self::from_bits(model.features)
    }

    /// The values that `counter` takes. It interrupts as it wraps.
    #[inline(always)]
    pub const fn range(self, counter: usize) -> Range {
        range_of(match counter >= INSTRUCTION || self.long() {
            true => u64::MAX,
            false => u32::MAX as u64,
        })
    }
}

/// The values of a counter with the bits of `mask`.
#[inline(always)]
pub const fn range_of(mask: u64) -> Range {
    Range {
        mask,
        alarm: 0,
        min_period: 1,
        max_period: (mask >> 1) & (u64::MAX >> 2),
        coarse: 0,
    }
}

/// Whether the architecture gives the code its meaning, on every core that declares it.
#[inline(always)]
pub const fn is_common(code: u16) -> bool {
    code & !0x403f == 0
}

/// Whether PMCEID0 and PMCEID1 have a bit for `code`, and it is clear.
pub fn is_undeclared(undeclared: &Undeclared, code: u16) -> bool {
    // The words are for codes from 0, 0x20, 0x4000 and 0x4020.
    let word = usize::from(code >> 14 << 1 | code >> 5 & 1);
    is_common(code)
        && undeclared
            .get(word)
            .is_some_and(|bits| bits >> (code % 32) & 1 != 0)
}
