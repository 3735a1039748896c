//! What sets harts of one model apart. A claim replaces the model's usual features with what its
//! probe finds.

use bitfield_struct::bitfield;

use crate::hal::{CounterSet, Identity, Range, low};

/// The counter of cycles.
pub const CYCLE: usize = 0;
/// The counter of retired instructions. Number 1 is the clock.
pub const INSTRET: usize = 2;
/// The counters of cycles and of instructions, which every hart has.
pub const FIXED: CounterSet = CounterSet(1 << CYCLE | 1 << INSTRET);
/// The programmable counters that the library uses. The architecture goes on to 31, and no model does.
pub const PROGRAMMABLE: CounterSet = CounterSet::span(3, 16);
/// The number of `fw0`. Firmware picks the real index as each is loaded.
pub const FIRST_FIRMWARE: usize = 19;
/// The numbers that are left for counters that firmware keeps in memory.
pub const FIRMWARE: CounterSet = CounterSet::span(FIRST_FIRMWARE, 32 - FIRST_FIRMWARE);

/// How a counter that wraps raises an interrupt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    None,
    /// The standard's, which leaves counters 0 and 2 out.
    Sscofpmf,
    THead,
    Andes,
}

impl Scheme {
    const fn into_bits(self) -> u8 {
        self as u8
    }

    const fn from_bits(bits: u8) -> Self {
        match bits {
            1 => Self::Sscofpmf,
            2 => Self::THead,
            3 => Self::Andes,
            _ => Self::None,
        }
    }

    /// The counters that can interrupt, if the hart has them.
    pub const fn interrupting(self) -> CounterSet {
        match self {
            Self::None => CounterSet::EMPTY,
            Self::Sscofpmf => PROGRAMMABLE,
            Self::THead | Self::Andes => CounterSet(FIXED.0 | PROGRAMMABLE.0),
        }
    }
}

/// The meaning of [`Identity::features`] in this family.
#[bitfield(u32)]
pub struct Features {
    #[bits(2)]
    pub scheme: Scheme,
    /// The programmable counters can leave privilege modes out.
    pub filters: bool,
    /// Counters 0 and 2 can leave privilege modes out too: by Smcntrpmf, or by Andes's masks.
    pub fixed_filters: bool,
    /// The kernel runs in M-mode, so the default levels include `m`.
    pub machine: bool,
    /// The kernel runs below M-mode, which a counter that filters is then not allowed to count.
    pub below_machine: bool,
    /// An event counts on one programmable counter only, and a second reads 0, as under QEMU.
    pub single_use: bool,
    /// The bits that the narrowest programmable counter lacks of 64.
    #[bits(6, into = low::u8::<6>)]
    pub missing_bits: u8,
    /// The hart has no `time`, so counter 0 is the clock, and can be neither frozen nor written.
    pub cycle_is_clock: bool,
    #[bits(18)]
    __: u32,
}

impl Features {
    pub const fn of(model: Identity) -> Self {
        Self::from_bits(model.features)
    }

    /// The counters that can leave privilege modes out, if the hart has them.
    pub const fn filtering(self) -> CounterSet {
        let programmable = if self.filters() { PROGRAMMABLE.0 } else { 0 };
        CounterSet(programmable | if self.fixed_filters() { FIXED.0 } else { 0 })
    }

    /// The counters that can take a period, if the hart has them.
    pub const fn interrupting(self) -> CounterSet {
        CounterSet(self.scheme().interrupting().0 & !((self.cycle_is_clock() as u32) << CYCLE))
    }

    /// The values that `counter` takes. All but the programmable ones have 64 bits.
    #[inline(always)]
    pub const fn range(self, counter: usize) -> Range {
        range_of(match PROGRAMMABLE.contains(counter) {
            true => u64::MAX >> self.missing_bits(),
            false => u64::MAX,
        })
    }
}

/// The values of a counter with the bits of `mask`, which interrupts as it wraps.
#[inline(always)]
pub const fn range_of(mask: u64) -> Range {
    Range {
        mask,
        alarm: 0,
        // QEMU's RV32 loses a period of 1, and it is late with one of over 2^62.
        min_period: 2,
        max_period: mask >> 2,
        coarse: 0,
    }
}
