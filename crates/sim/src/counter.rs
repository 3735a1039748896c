//! One counter, and the truth about it.

use bitfield_struct::bitfield;

/// A count register.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    pub value: u64,
    /// Every event that it took, whatever was written to it.
    pub counted: u64,
    bits: u32,
}

impl Counter {
    pub const fn new(bits: u32) -> Self {
        Self {
            value: 0,
            counted: 0,
            bits,
        }
    }

    const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    pub const fn set(&mut self, value: u64) {
        self.value = value & self.mask();
    }

    /// Counts `events`, and returns how often that wrapped the register.
    pub const fn add(&mut self, events: u64) -> u64 {
        let sum = self.value as u128 + events as u128;
        self.set(sum as u64);
        self.counted = self.counted.wrapping_add(events);
        (sum >> self.bits) as u64
    }

    pub const fn top_bit(self) -> bool {
        self.value > self.mask() / 2
    }

    /// The events after which the top bit next goes from 0 to 1.
    pub const fn until_top_bit(self) -> u64 {
        ((self.mask() / 2).wrapping_sub(self.value) & self.mask()).saturating_add(1)
    }
}

/// An event code of POWER or MIPS, where one selector can mean another event on each counter.
#[bitfield(u64)]
pub struct Code {
    pub selector: u16,
    /// The counter's index plus one, or 0 for any.
    #[bits(4)]
    counter: usize,
    #[bits(44)]
    __: u64,
}

impl Code {
    pub const fn on(index: usize, selector: u16) -> Self {
        Self::new().with_counter(index + 1).with_selector(selector)
    }

    /// Whether a counter that has `selected` sees this event.
    pub const fn reaches(self, selected: Self) -> bool {
        self.selector() == selected.selector()
            && (self.counter() == 0 || self.counter() == selected.counter())
    }
}
