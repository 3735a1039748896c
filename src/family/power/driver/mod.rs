//! Runs POWER's counters.
//!
//! One bit, MMCR0\[FC\], stops them all. `load` therefore works out both values of MMCR0, and
//! freezing or thawing is one store to it.
//!
//! MMCR0\[FCECE\] stays clear. With it an overflow would stop every counter until the kernel
//! takes the interrupt, and whatever ran with interrupts masked would be missing from the counts.

pub(super) mod controls;
mod pmcs;
pub(super) mod sample;
mod setup;

use self::controls::{read_mmcr0, settle, start_marking, stop_marking};
use super::model::{self, Chip, Features, PMC56};
use super::registers::{Mmcr0, Mmcr2, Mmcra, PMC_OVERFLOW, Spr, word};
use crate::hal::{
    Barrier, CounterSet, Driver, DriverError, Fault, Identity, LoadOptions, Loaded, Port,
    Privilege, Program, ROLLBACK, Range, Registers, Sampled, SetWord, Settings, insist,
};
use crate::sync::{Flag, Word32, Word64};

/// A PMC interrupts as its top bit rises.
pub const RANGE: Range = Range {
    mask: u32::MAX as u64,
    alarm: PMC_OVERFLOW,
    min_period: 1,
    max_period: PMC_OVERFLOW,
    coarse: 0,
};

/// One thread's performance monitor.
pub struct Monitor {
    /// MMCR0 while the loaded counters run. Its upper half is reserved.
    running: Word32,
    /// MMCR0 while they are frozen, which has FC set. It is 0 while nothing is loaded.
    frozen: Word32,
    /// A copy of `frozen` if no counter is armed, and otherwise 0.
    frozen_unarmed: Word32,
    /// Counts the thaws and the interrupts served, after which no earlier alert matters.
    round: Word32,
    /// The number of the round after the last in which an alert was withdrawn.
    withdrawn_before: Word32,
    /// MMCR0 while nothing is loaded.
    idle: Word32,
    /// MMCRA while the loaded counters run, if they mark instructions, and otherwise 0.
    marking: Word64,
    /// Unused PMCs that count all the same, and would raise alerts if left alone.
    strays: SetWord,
    /// User mode may read the loaded counters, and with them SIAR and SDAR.
    user_reads: Flag,

    chip: Word32,
    features: Word32,
    /// The kernel runs in hypervisor state. Asking `features` would cost each start and read a call.
    hypervisor: Flag,
    /// The PMCs that obey writes and freezes.
    obedient: SetWord,
    /// `claim` set the run latch.
    set_run_latch: Flag,
    /// `claim` switched the monitor on in HID0.
    set_hid0: Flag,
    /// The monitor's bit in HFSCR was changed from `found_facility`, for a guest or for user reads.
    set_facility: Flag,
    found_facility: Flag,
}

impl Monitor {
    /// Whether the CPU is `chip` or a later model.
    #[inline(always)]
    fn since(&self, chip: Chip) -> bool {
        self.chip.get() >= chip as u32
    }

    #[inline(always)]
    fn is(&self, chip: Chip) -> bool {
        self.chip.get() == chip as u32
    }

    #[inline(always)]
    fn features(&self) -> Features {
        Features::from_bits(self.features.get())
    }

    #[inline(always)]
    fn is_loaded(&self) -> bool {
        self.frozen.get() != 0
    }

    #[inline(always)]
    fn next_round(&self) -> u32 {
        self.round.get().wrapping_add(1)
    }

    #[inline(always)]
    fn forget_program(&self) {
        self.frozen_unarmed.set(0);
        self.frozen.set(0);
        self.marking.set(0);
        self.strays.set(CounterSet::EMPTY);
    }
}

impl Driver for Monitor {
    const NEW: Self = Self {
        running: Word32::new(),
        frozen: Word32::new(),
        frozen_unarmed: Word32::new(),
        round: Word32::new(),
        withdrawn_before: Word32::new(),
        idle: Word32::new(),
        marking: Word64::new(),
        strays: SetWord::new(),
        user_reads: Flag::new(),
        chip: Word32::new(),
        features: Word32::new(),
        hypervisor: Flag::new(),
        obedient: SetWord::new(),
        set_run_latch: Flag::new(),
        set_hid0: Flag::new(),
        set_facility: Flag::new(),
        found_facility: Flag::new(),
    };
    const TICK_MASK: u64 = u64::MAX;
    const LATE_INTERRUPTS: bool = false;
    const ROUTING: &'static str = "install vector 0xf00 and set MSR[EE]";

    /// Before POWER6 the time base follows the board, and only the device tree has its rate.
    fn ticks_per_second<R: Registers>(port: &Port<R>) -> Option<u64> {
        let chip = Chip::from_id(Self::identify(port).ok()?.id)?;
        (chip >= Chip::Power6).then_some(512_000_000)
    }

    #[inline]
    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
        model::detect(port.read(Spr::Pvr.register())? as u32)
    }

    #[inline]
    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError> {
        self.take(port, model, settings)
    }

    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.restore_facility(port).and(self.set_up(port))
    }

    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.tear_down(port)
    }

    #[inline(always)]
    fn check(&self, _: Identity, program: &Program) -> Result<(), DriverError> {
        let blocked = program.words[word::BLOCKED_ON] & u64::from(self.features.get()) != 0;
        if blocked {
            return Err(DriverError::WrongModel);
        }
        Ok(())
    }

    #[inline(always)]
    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError> {
        let words = &program.words;
        let (mut mmcr0, mut mmcr2) = (words[word::MMCR0], words[word::MMCR2]);
        if self.hypervisor.get() {
            mmcr0 &= !words[word::MMCR0_HYPERVISOR];
            mmcr2 &= !words[word::MMCR2_HYPERVISOR];
            mmcr2 = Mmcr2::from_bits(mmcr2).with_host_user_freezes().into();
        }
        let mmcra = Mmcra::from_bits(words[word::MMCRA]);
        self.write_controls(port, words[word::MMCR1], mmcra, mmcr2, words[word::MMCR3])?;

        let mut frozen = Mmcr0::from_bits(mmcr0 | u64::from(self.idle.get()));
        if options.user_reads {
            frozen = frozen.with_pmcc(0);
        }
        let obedient = self.obedient.get();
        // `CounterSet::when` would add two instructions to each start.
        let armed = match options.interrupts {
            true => program.counting & obedient,
            false => CounterSet::EMPTY,
        };
        let mut running = frozen.with_fc(false).into_bits();
        if !armed.is_empty() {
            running |= self.arm(port, armed, frozen.fc56())?.into_bits();
        } else {
            self.frozen_unarmed.set(frozen.into_bits() as u32);
        }
        if options.user_reads {
            (self.open_to_user(port)).inspect_err(|_| self.forget_program())?;
        }
        self.running.set(running as u32);
        self.frozen.set(frozen.into_bits() as u32);
        if mmcra.marking() {
            self.marking.set(mmcra.into());
        }
        Ok(Loaded {
            armed,
            free_running: program.counting - obedient,
        })
    }

    #[inline(always)]
    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if !self.is_loaded() {
            return Ok(());
        }
        let idle = self.make_idle(port);
        match self.user_reads.get() {
            true => idle.and(self.close_to_user(port)),
            false => idle,
        }
    }

    #[inline(always)]
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if !self.is_loaded() {
            core::hint::cold_path();
            return Ok(());
        }
        self.round.set(self.next_round());
        let (running, marking) = (self.running.get(), self.marking.get());
        if marking != 0 {
            return start_marking(port, running, marking);
        }
        port.barrier(Barrier::Complete);
        port.write(Spr::Mmcr0.register(), running.into())?;
        Ok(())
    }

    #[inline(always)]
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        let mut frozen = self.frozen_unarmed.get();
        if frozen == 0 {
            core::hint::cold_path();
            frozen = self.frozen.get();
            if frozen == 0 {
                return Ok(());
            }
            // The freeze withdraws a pending alert, which is all that shows of a PMC that has
            // gone on to wrap.
            let next_round = self.next_round();
            if self.alerted(port, CounterSet::EMPTY) != Ok(false) {
                self.withdrawn_before.set(next_round);
            }
        }
        let stopped = insist(|| port.write(Spr::Mmcr0.register(), frozen.into()));
        settle(port);
        match self.marking.get() {
            0 => stopped,
            _ => stopped.and(stop_marking(port)),
        }
    }

    #[inline(always)]
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault> {
        pmcs::read(port, counter)
    }

    #[inline(always)]
    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault> {
        pmcs::write(port, counter, value)
    }

    /// From POWER6 on the time base runs at 512 MHz, and before that at an eighth of the clock. A
    /// 970's comes from its board, and can be as slow as 14.3 MHz.
    #[inline]
    fn cycles_per_tick(&self) -> u32 {
        match self.is(Chip::Ppc970) || self.is(Chip::Ppc970Mp) {
            true => 192,
            false => 10,
        }
    }

    #[inline(always)]
    fn range(&self, _: usize) -> Range {
        RANGE
    }

    #[inline(always)]
    fn rolls_back(&self) -> bool {
        self.is(Chip::Power7)
    }

    #[inline(always)]
    fn alerted<R: Registers>(&self, port: &Port<R>, _: CounterSet) -> Result<bool, Fault> {
        Ok(read_mmcr0(port)?.pmao())
    }

    #[inline]
    fn sticky_alert<R: Registers>(&self, port: &Port<R>) -> Option<bool> {
        if self.withdrawn_before.get() != self.next_round() && !read_mmcr0(port).ok()?.pmao() {
            return Some(false);
        }
        let strays = self.strays.get().iter();
        let mut strays = strays.map(|counter| self.read(port, counter));
        strays
            .all(|it| it.is_ok_and(|value| value & PMC_OVERFLOW == 0))
            .then_some(true)
    }

    #[inline(always)]
    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault> {
        let overflowed = self.negative(port, 0)? & armed;
        if overflowed.is_empty() && self.features().early_interrupt() {
            core::hint::cold_path();
            return Ok(self.negative(port, ROLLBACK.into())? & armed);
        }
        Ok(overflowed)
    }

    #[inline(always)]
    fn acknowledge<R: Registers>(&self, port: &Port<R>, _: CounterSet) -> Result<(), Fault> {
        self.round.set(self.next_round());
        if self.user_reads.get() {
            core::hint::cold_path();
            sample::forget(port)?;
        }
        let strays = self.strays.get();
        if strays.is_empty() {
            return Ok(());
        }
        pmcs::zero(port, strays & PMC56)
    }

    #[inline(always)]
    fn quiet<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.withdrawn_before.set(self.next_round());
        let silent = read_mmcr0(port)?
            .with_pmao(false)
            .with_pmae(false)
            .with_pmc1ce(false)
            .with_pmcjce(false);
        port.write(Spr::Mmcr0.register(), silent.into())?;
        settle(port);
        Ok(())
    }

    #[inline(always)]
    fn sampled<R: Registers>(&self, port: &Port<R>) -> Result<Sampled, Fault> {
        self.sample(port)
    }

    #[inline(always)]
    fn corrected(&self, sampled: Sampled, interrupted: (u64, Privilege)) -> Sampled {
        let privilege = self.believed_level(sampled, interrupted);
        Sampled {
            privilege,
            ..sampled
        }
    }

    #[inline(always)]
    fn kernel_is_hypervisor(&self) -> bool {
        self.hypervisor.get()
    }

    fn stop_lent<R: Registers>(
        &self,
        port: &Port<R>,
        _: Identity,
        _: CounterSet,
    ) -> Result<(), Fault> {
        insist(|| super::guest::swap::freeze(port).map(drop))
    }
}
