//! Turns an interrupt into a sample.

use super::record::Header;
use super::{Interrupted, RingView, Source};
use crate::cpu::{Overflow, PerCpu, Periods};
use crate::hal::{Driver, DriverOf, Pace, Registers, Sampled};

/// Where one CPU's samples go, and how they are taken.
///
/// It holds only choices; the state is in the ring and with the plan. Make it a `const`, or build it in the
/// handler, and the choices cost nothing at run time.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Sampler<'a> {
    ring: RingView<'a>,
    cpu: u16,
    jitter: bool,
    data_addresses: bool,
    spacing: Option<u32>,
}

impl<'a> Sampler<'a> {
    /// Samples for CPU 0, with jitter and throttling. Each CPU needs a ring of its own.
    #[inline(always)]
    pub const fn new(ring: RingView<'a>) -> Self {
        Self {
            ring,
            cpu: 0,
            jitter: true,
            data_addresses: false,
            spacing: None,
        }
    }

    /// The kernel's own number for this CPU.
    #[inline(always)]
    pub const fn cpu(mut self, cpu: u16) -> Self {
        self.cpu = cpu;
        self
    }

    /// Turns jitter off. A fixed period can fall in step with a loop and see only part of it.
    #[inline(always)]
    pub const fn fixed_period(mut self) -> Self {
        self.jitter = false;
        self
    }

    /// Records the address of the data that the instruction touched, where the hardware gives it.
    #[inline(always)]
    pub const fn data_addresses(mut self) -> Self {
        self.data_addresses = true;
        self
    }

    /// Throttles an event whose samples come less than `ticks` apart on average, by the time
    /// base, the time-stamp counter or Count. The default is about 10 µs; 0 never throttles.
    #[inline(always)]
    pub const fn throttle_below(mut self, ticks: u32) -> Self {
        self.spacing = Some(ticks);
        self
    }

    /// Takes a sample from the kernel's timer interrupt, or from an NMI. It touches no register,
    /// so it works on any CPU and without [`Pmu::claim`](crate::Pmu::claim).
    ///
    /// `period` is the time since the last one, in any unit: 1 will do for a steady timer.
    #[inline(always)]
    pub fn timer(&self, interrupted: &Interrupted, period: u64) {
        self.record(Source::Timer, period, Sampled::default(), interrupted);
    }

    /// A value within an eighth of `period`, for a timer that is set afresh at each interrupt.
    #[inline(always)]
    #[must_use]
    pub fn jitter(&self, period: u64) -> u64 {
        if self.jitter {
            // The very longest periods can wrap.
            let jittered = self.ring.timer_pace().roll().jitter(period);
            jittered.max(period - period / 8)
        } else {
            period
        }
    }

    /// The next period, for which the kernel asked for `nominal`.
    #[inline(always)]
    pub(crate) fn paced<R: Registers>(&self, cpu: &PerCpu<R>, pace: &Pace, nominal: u64) -> u64 {
        let roll = pace.roll();
        let spacing = self
            .spacing
            .unwrap_or(DriverOf::<R::Family>::SAMPLE_SPACING);
        if roll.ends_window()
            && let Ok(now) = cpu.clock()
            && pace.review(nominal, now as u32, spacing)
        {
            self.ring.note_throttled();
        }
        let period = pace.period(nominal);
        if self.jitter {
            roll.jitter(period)
        } else {
            period
        }
    }

    /// Puts a sample in the ring. What the hardware has `sampled` wins over the interrupted state.
    #[inline(always)]
    pub(crate) fn record(
        &self,
        source: Source,
        period: u64,
        sampled: Sampled,
        interrupted: &Interrupted,
    ) {
        self.ring.push(
            #[inline(always)]
            |extra| {
                let mut header = Header {
                    source,
                    privilege: sampled.privilege.unwrap_or(interrupted.privilege),
                    has_data: false,
                    stack_words: 0,
                    cpu: self.cpu,
                    task: interrupted.task,
                };

                if self.data_addresses
                    && let Some(data_address) = sampled.data_address
                {
                    extra.push(data_address)?;
                    header.has_data = true;
                }
                if let Some(stack) = interrupted.stack {
                    extra.push(interrupted.address)?;
                    extra.push(stack.frameless_caller().unwrap_or(0))?;
                    header.stack_words = 2;
                    for caller in stack.walk() {
                        extra.push(caller)?;
                        header.stack_words = header.stack_words.wrapping_add(1);
                    }
                }
                let address = sampled.address.unwrap_or(interrupted.address);
                Some((header, [address, period, interrupted.link]))
            },
        );
    }
}

impl<R: Registers> PerCpu<R> {
    /// Does all that [`overflow`](Self::overflow) does, and takes a sample for each event whose
    /// [period](crate::Plan::with_period) ended. Call it in that hook's place.
    ///
    /// # Safety
    ///
    /// Call it on the CPU that owns this state, with interrupts off.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub unsafe fn sample(&self, sampler: &Sampler<'_>, interrupted: &Interrupted) -> Overflow {
        self.overflow_with(&Sampling {
            sampler,
            interrupted,
        })
    }
}

/// Takes a sample at the end of each period, and paces the next.
struct Sampling<'a> {
    sampler: &'a Sampler<'a>,
    interrupted: &'a Interrupted,
}

impl<R: Registers> Periods<R> for Sampling<'_> {
    #[inline(always)]
    fn next(&self, cpu: &PerCpu<R>, pace: &Pace, planned: u64) -> Option<u64> {
        Some(self.sampler.paced(cpu, pace, planned))
    }

    #[inline(always)]
    fn ended(&self, cpu: &PerCpu<R>, event: u8, elapsed: u64) {
        let interrupted = (self.interrupted.address, self.interrupted.privilege);
        (self.sampler).record(
            Source::Event(event),
            elapsed,
            cpu.driver().corrected(cpu.sampled(), interrupted),
            self.interrupted,
        );
    }
}
