//! Turns an interrupt into a sample.

use super::record::{Header, UserHeader};
use super::ring::Extra;
use super::{Interrupted, RingView, Source, User};
use crate::asm::without_signature;
use crate::cpu::{Overflow, PerCpu, Periods};
use crate::hal::{Driver, DriverOf, Fault, Hardware, Pace, Register, Registers, Sampled};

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
    branches: bool,
    timestamps: bool,
    spacing: Option<u32>,
}

impl<'a> Sampler<'a> {
    /// A sampler that puts its samples in `ring`, for CPU 0, with jitter and throttling. Each CPU
    /// needs a ring of its own.
    #[inline(always)]
    pub const fn new(ring: RingView<'a>) -> Self {
        Self {
            ring,
            cpu: 0,
            jitter: true,
            data_addresses: false,
            branches: false,
            timestamps: false,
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

    /// Records the last branches with each sample of a counter, on an Intel CPU where
    /// `Pmu::start_branches` has started them. Each takes three more words of the ring.
    #[inline(always)]
    pub const fn branches(mut self) -> Self {
        self.branches = true;
        self
    }

    /// Stamps each sample with the CPU's [clock](crate::Register::Ticks), for a real timeline. A
    /// stamp takes one more word of the ring.
    #[inline(always)]
    pub const fn timestamps(mut self) -> Self {
        self.timestamps = true;
        self
    }

    /// Throttles an event whose samples come less than `ticks` apart on average, by the CPU's
    /// [clock](crate::Register::Ticks). The default is about 10 µs; 0 never throttles.
    #[inline(always)]
    pub const fn throttle_below(mut self, ticks: u32) -> Self {
        self.spacing = Some(ticks);
        self
    }

    /// Takes a sample from the kernel's timer interrupt, or from an NMI, and weighs it by the time
    /// since the last. Ticks that merge while interrupts are masked then lose no time.
    ///
    /// It reads only the clock, so it works on any CPU and without
    /// [`Pmu::claim`](crate::Pmu::claim). The sample is [stamped](Self::timestamps). The first
    /// sample has no weight, unless [`start_at`](Self::start_at) came before it.
    #[inline(always)]
    pub fn timer_elapsed(&self, interrupted: &Interrupted) {
        let time = interrupted.time.or_else(|| self.native_time());
        // On a target with no clock, the timer is taken to be steady.
        let period = time.map_or(1, |time| self.ring.timeline().lap(time));
        self.record(
            Source::Timer,
            period,
            Sampled::default(),
            interrupted,
            time,
            NO_BRANCHES,
        );
    }

    /// [`timer_elapsed`](Self::timer_elapsed) with a weight of the kernel's own. It touches no
    /// register, unless the sampler asks for [`timestamps`](Self::timestamps).
    ///
    /// `period` is the time since the last sample, in any unit: 1 will do for a steady timer.
    #[inline(always)]
    pub fn timer(&self, interrupted: &Interrupted, period: u64) {
        let time = self.stamp(interrupted, || self.native_time());
        self.record(
            Source::Timer,
            period,
            Sampled::default(),
            interrupted,
            time,
            NO_BRANCHES,
        );
    }

    /// The time with which a sample on this CPU would be stamped now. A kernel that gives
    /// [its own](Interrupted::time) reads its own clock in place of this.
    #[inline]
    #[must_use]
    pub fn now(&self) -> u64 {
        self.native_time().unwrap_or(0)
    }

    /// Has the next [`timer_elapsed`](Self::timer_elapsed) count from `time`, which is usually
    /// [`now`](Self::now). Call it on the sampler's CPU before sampling starts, and after each pause.
    #[inline]
    pub fn start_at(&self, time: u64) {
        self.ring.timeline().lap(time);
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
        if roll.ends_window()
            && let Ok(now) = cpu.clock()
            && let spacing = self
                .spacing
                .unwrap_or(cpu.driver().sample_spacing(cpu.port()))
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

    #[inline(always)]
    fn native_time(&self) -> Option<u64> {
        // SAFETY: every CPU has the clock, and reading it changes nothing. Where the mode forbids it,
        // the read traps, which touches no memory either.
        #[allow(unsafe_code)]
        let hardware = unsafe { Hardware::new() };
        self.time_by::<Hardware>(|| hardware.read(Register::Ticks))
    }

    #[inline(always)]
    fn time_by<R: Registers>(&self, clock: impl FnOnce() -> Result<u64, Fault>) -> Option<u64> {
        (self.ring.timeline()).time(DriverOf::<R::Family>::TICK_MASK, || clock().ok())
    }

    /// The time that the kernel has given, or else the `clock`'s if stamps were asked for.
    #[inline(always)]
    fn stamp(&self, interrupted: &Interrupted, clock: impl FnOnce() -> Option<u64>) -> Option<u64> {
        interrupted.time.or_else(|| self.timestamps.then(clock)?)
    }

    /// Puts a sample of the counters of `cpu` in the ring.
    #[inline(always)]
    pub(crate) fn record_on<R: Registers>(
        &self,
        cpu: &PerCpu<R>,
        source: Source,
        period: u64,
        sampled: Sampled,
        interrupted: &Interrupted,
    ) {
        let time = self.stamp(interrupted, || self.time_by::<R>(|| cpu.clock()));
        let wanted = DriverOf::<R::Family>::HAS_BRANCHES && self.branches;
        let branches = wanted.then_some(|extra: &mut Extra<'_>| push_branches(extra, cpu));
        self.record(source, period, sampled, interrupted, time, branches);
    }

    /// What the hardware has `sampled` wins over the interrupted state.
    #[inline(always)]
    fn record(
        &self,
        source: Source,
        period: u64,
        sampled: Sampled,
        interrupted: &Interrupted,
        time: Option<u64>,
        branches: Option<impl FnOnce(&mut Extra<'_>) -> Option<u8>>,
    ) {
        self.ring.push(
            #[inline(always)]
            |extra| {
                let privilege = sampled.privilege.unwrap_or(interrupted.privilege);
                let mut header = Header {
                    source,
                    privilege: Some(privilege),
                    has_time: time.is_some(),
                    has_data: false,
                    stack_words: 0,
                    cpu: self.cpu,
                    task: interrupted.task,
                };
                if let Some(time) = time {
                    extra.push(time)?;
                }
                if self.data_addresses
                    && let Some(data_address) = sampled.data_address
                {
                    extra.push(data_address)?;
                    header.has_data = true;
                }
                if let Some(stack) = interrupted.stack {
                    extra.push(interrupted.address)?;
                    let words = extra.push_frames(stack.frames, |address| stack.word(address))?;
                    header.stack_words = words.wrapping_add(1);
                }
                if interrupted.user.is_some() || branches.is_some() {
                    let place = extra.reserve()?;
                    let words = (interrupted.user.as_ref())
                        .map_or(Some(0), |user| push_user(extra, user))?;
                    let branches = branches.map_or(Some(0), |push| push(extra))?;
                    place.set(
                        UserHeader {
                            privilege,
                            words,
                            branches,
                        }
                        .pack(),
                    );
                    header.privilege = None;
                }
                let address = sampled.address.unwrap_or(interrupted.address);
                Some((
                    header,
                    [address, period, without_signature(interrupted.link)],
                ))
            },
        );
    }
}

#[inline(always)]
fn push_user(extra: &mut Extra<'_>, user: &User) -> Option<u8> {
    extra.push(user.address)?;
    extra.push(without_signature(user.link))?;
    let mut words = 2u8;
    if let Some((frames, read, context)) = user.stack {
        words = words.wrapping_add(extra.push_frames(frames, |address| read(context, address))?);
    }
    Some(words)
}

/// A fault ends the list.
#[inline(always)]
fn push_branches<R: Registers>(extra: &mut Extra<'_>, cpu: &PerCpu<R>) -> Option<u8> {
    let mut pushed = Some(0u8);
    let _ = cpu.driver().branches(cpu.port(), |branch| {
        let fits = branch
            .pack()
            .into_iter()
            .try_for_each(|word| extra.push(word));
        pushed = fits.and(pushed).map(|count| count.wrapping_add(1));
    });
    pushed
}

/// For a sample that has no CPU's state to ask.
const NO_BRANCHES: Option<fn(&mut Extra<'_>) -> Option<u8>> = None;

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
        (self.sampler).record_on(
            cpu,
            Source::Event(event),
            elapsed,
            cpu.driver().corrected(cpu.sampled(), interrupted),
            self.interrupted,
        );
    }
}
