//! How far a counter counts, and where it interrupts.

/// The values that one counter takes.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The bits of a count. A driver may make a wider counter look this wide.
    pub mask: u64,
    /// The value at which it interrupts: 0 if it does so as it wraps.
    pub alarm: u64,
    /// The shortest period that the hardware takes.
    pub min_period: u64,
    /// The longest period, which is at most half of the counter's values.
    pub max_period: u64,
    /// The low bits that must be clear in the number of events left, which is rounded up.
    pub coarse: u64,
}

impl Range {
    /// The value from which the counter interrupts after `left` more events.
    #[inline]
    pub fn value_with(self, left: u64) -> u64 {
        self.alarm.wrapping_sub(left) & self.mask & !self.coarse
    }

    /// The events that a counter at `value` has left before it next reaches its alarm.
    #[inline]
    pub fn left_at(self, value: u64) -> u64 {
        self.alarm.wrapping_sub(value) & self.mask
    }

    /// The events that a counter at `value` has counted since it last reached its alarm.
    #[inline]
    pub fn overrun_at(self, value: u64) -> u64 {
        value.wrapping_sub(self.alarm) & self.mask
    }

    /// Whether a counter at `value` is so far past its alarm that the interrupt has been held off
    /// for longer than a tick may be.
    #[inline]
    pub fn is_overdue(self, value: u64) -> bool {
        self.overrun_at(value) > self.mask / 32 && self.has_run_out(self.left_at(value))
    }

    /// Whether `left` is none, or more than any period: the counter has reached its alarm.
    #[inline]
    pub fn has_run_out(self, left: u64) -> bool {
        left.wrapping_sub(1) > self.mask / 2
    }
}
