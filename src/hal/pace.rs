//! Chooses each next period: jitter, so that samples do not lock on to a loop, and a throttle,
//! so that the kernel does more than take interrupts.

use crate::sync::Word32;

/// The throttle looks at the clock once in this many samples. A power of two.
const WINDOW: u32 = 16;

/// No event is so frequent that it needs more, and every family takes it, with jitter.
const MAX_FLOOR: u64 = 1 << 30;

/// What one source of samples remembers. Only its own interrupt touches it.
pub struct Pace {
    dice: Word32,
    /// The low half of the clock, which is all that MIPS has, when this window began.
    window_start: Word32,
    /// The throttle: no period is shorter than this.
    floor: Word32,
}

impl Pace {
    pub const fn new() -> Self {
        Self {
            dice: Word32::new(),
            window_start: Word32::new(),
            floor: Word32::new(),
        }
    }

    /// Lifts the throttle, for a run that starts over.
    #[inline]
    pub fn restart(&self) {
        self.floor.set(0);
    }

    /// Steps a linear congruential generator of full period.
    #[inline(always)]
    pub fn roll(&self) -> Roll {
        // 32,749 is 5 modulo 8, and fits the immediate field of a multiply instruction.
        let dice = self.dice.get().wrapping_mul(32_749).wrapping_add(12_345);
        self.dice.set(dice);
        Roll(dice)
    }

    /// `nominal`, or what the throttle has raised it to.
    #[inline(always)]
    pub fn period(&self, nominal: u64) -> u64 {
        nominal.max(self.floor.get().into())
    }

    /// Ends a window at the time `now`. Doubles the period if samples came less than `spacing`
    /// ticks apart, and halves it again once there is room. Says whether it is throttled.
    #[inline(always)]
    pub fn review(&self, nominal: u64, now: u32, spacing: u32) -> bool {
        let gap = now.wrapping_sub(self.window_start.get()) / WINDOW;
        self.window_start.set(now);
        let period = self.period(nominal);
        let floor = if gap < spacing {
            period.saturating_mul(2).min(MAX_FLOOR)
        } else if gap / 4 >= spacing {
            period / 2
        } else {
            period
        };
        let throttled = floor > nominal;
        self.floor.set(if throttled { floor as u32 } else { 0 });
        throttled
    }
}

/// One step of the generator. Its high bits are random; its low bits go round a short cycle,
/// which saves keeping a count.
#[derive(Clone, Copy)]
pub struct Roll(u32);

impl Roll {
    /// True for exactly one in [`WINDOW`] successive rolls, first for the last of them.
    #[inline(always)]
    pub fn ends_window(self) -> bool {
        self.0.is_multiple_of(WINDOW)
    }

    /// A period within an eighth of `period`, and equal to it on average.
    #[inline(always)]
    pub fn jitter(self, period: u64) -> u64 {
        let reach = period / 8;
        let choices = reach * 2 + 1;
        let choice = choices.wrapping_mul((self.0 >> 16).into()) >> 16;
        (period - reach).wrapping_add(choice)
    }
}
