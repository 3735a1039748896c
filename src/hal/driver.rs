//! The half of a family that touches registers.
//!
//! A driver knows addresses, bits and their order. Sums, periods, tasks and the rules on
//! interrupts are the core's, which calls it like this:
//!
//! ```text
//! claim:     identify, claim
//! start:     check, load, write each counter, thaw
//! stop:      freeze, read each counter, unload
//! overflow:  alerted, freeze, overflowed, sampled, read and write those, acknowledge, thaw
//! resume:    restore, load, write each counter, thaw
//! ```
//!
//! An NMI can land between any two accesses. `freeze`, `thaw`, `read`, `alerted` and `quiet`
//! are then called in the middle of any method; the others never run inside one another.
//! A driver therefore keeps its state in the cells of [`crate::sync`].
//!
//! While nothing is loaded, also before `claim`, `freeze`, `thaw` and `unload` touch no register.

use super::{
    Branch, CounterSet, DriverError, Fault, Identity, Port, Program, Range, Register, Registers,
    Route, Shared,
};

/// Where counters [roll back](Driver::rolls_back), they step back by less than this many events.
pub const ROLLBACK: u32 = 256;

/// One CPU's driver.
pub trait Driver: Sync + Sized {
    /// The state before `claim`, all zeros, so that a `PerCpu` takes no room in the image.
    const NEW: Self;
    /// The bits of [`Register::Ticks`](crate::Register::Ticks).
    const TICK_MASK: u64;
    /// An overflow's interrupt can still arrive after the counter has been served or stopped.
    const LATE_INTERRUPTS: bool;
    /// Some of the family's CPUs have `branches` to give.
    const HAS_BRANCHES: bool = false;
    /// What a kernel must do for the overflow interrupt to reach the hook. Messages print it as an
    /// instruction, so it begins with a verb.
    const ROUTING: &'static str;

    /// The clock's rate, where the CPU tells it or its architecture fixes it. It needs no claim.
    fn ticks_per_second<R: Registers>(_port: &Port<R>) -> Option<u64> {
        None
    }

    /// The clock's reading.
    #[inline(always)]
    fn clock<R: Registers>(&self, port: &Port<R>) -> Result<u64, Fault> {
        port.read(Register::Ticks)
    }

    /// Roughly 10 µs in ticks. Samples that come closer together than this are throttled.
    #[inline(always)]
    fn sample_spacing<R: Registers>(&self, _port: &Port<R>) -> u32 {
        4096
    }

    /// Finds a clock to stand in for the counters, and names the CPU as far as it can.
    #[inline(always)]
    fn claim_clock<R: Registers>(
        &self,
        port: &Port<R>,
        _settings: &Settings,
    ) -> Result<Identity, DriverError> {
        Ok(Self::identify(port).unwrap_or(Identity::UNKNOWN))
    }

    /// Reads the id registers, and writes nothing. Where they lie behind the route, it gives a
    /// placeholder for `claim` to replace.
    fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError>;

    /// Sets the PMU up, proves that it counts, and leaves it frozen. Returns `model` with
    /// what the probe learned, such as the counters that are busy.
    fn claim<R: Registers>(
        &self,
        port: &Port<R>,
        model: Identity,
        settings: &Settings,
    ) -> Result<Identity, DriverError>;

    /// Pauses, until `restore`, whatever the driver runs beside the loaded program.
    fn suspend<R: Registers>(&self, _port: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    /// Repeats the set-up of `claim` after the registers have lost their contents.
    fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault>;

    /// Undoes `claim`. Nothing is loaded.
    fn release<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault>;

    /// Whether a plan is for another vendor's CPUs, and so is only to be timed here.
    #[inline(always)]
    fn is_foreign(&self, _planned: Identity) -> bool {
        false
    }

    /// Refuses a program, made for `planned`, that this CPU cannot run. The core has compared
    /// the model ids and the counters already.
    fn check(&self, _planned: Identity, _program: &Program) -> Result<(), DriverError> {
        Ok(())
    }

    /// Writes the control registers and leaves the counters frozen. On an error nothing is
    /// left loaded.
    fn load<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        options: LoadOptions,
    ) -> Result<Loaded, DriverError>;

    /// The counter that `load` has given a slot, for which the planner chose `planned`.
    /// It must have the same [`range`](Self::range), in which periods are checked and saved.
    fn counter_of(&self, _slot: usize, planned: usize) -> usize {
        planned
    }

    /// The width of a counter of the claimed CPU, and the periods that it takes.
    fn range(&self, counter: usize) -> Range;

    /// What a counter holds after a `write` of `value`. That differs only where the hardware takes
    /// fewer bits than it counts, and never within a period of the alarm.
    #[inline(always)]
    fn settable(&self, _counter: usize, value: u64) -> u64 {
        value
    }

    /// Undoes `load`, after `freeze`: no interrupt stays pending and user mode sees nothing.
    fn unload<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault>;

    /// Lets the loaded counters run, ending with the write that does so. It may be repeated.
    fn thaw<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault>;

    /// Stops the loaded counters, beginning with the write that does so. It may be repeated.
    fn freeze<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault>;

    /// A counter's value. The core ignores bits outside its range.
    fn read<R: Registers>(&self, port: &Port<R>, counter: usize) -> Result<u64, Fault>;

    /// Sets a frozen counter, and forgets an overflow that it may have had.
    fn write<R: Registers>(&self, port: &Port<R>, counter: usize, value: u64) -> Result<(), Fault>;

    /// Whether counters can step back by less than [`ROLLBACK`], as speculation is undone.
    fn rolls_back(&self) -> bool {
        false
    }

    /// The most cycles that the claimed model's fastest parts run in one tick of the clock.
    fn cycles_per_tick(&self) -> u32;

    /// Whether an armed counter has overflowed since the last `thaw`, where the hardware remembers
    /// that even after the counter has gone on to wrap.
    fn sticky_alert<R: Registers>(&self, _port: &Port<R>) -> Option<bool> {
        None
    }

    /// The first thing in the overflow hook, whoever the interrupt is for, and also before `claim`.
    #[inline(always)]
    fn enter_hook<R: Registers>(&self, _port: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    /// The last thing in the overflow hook. If the hook has `served` the counters, it has called
    /// `acknowledge` and `thaw`. This says whether a counter has overflowed at a time when its
    /// interrupt may have been dropped.
    #[inline(always)]
    fn leave_hook<R: Registers>(&self, _port: &Port<R>, _served: bool) -> Result<bool, Fault> {
        Ok(false)
    }

    /// Whether the PMU asks for an interrupt. It writes nothing. `armed` may be empty.
    fn alerted<R: Registers>(&self, port: &Port<R>, armed: CounterSet) -> Result<bool, Fault>;

    /// Which of the frozen counters `armed` have overflowed.
    fn overflowed<R: Registers>(
        &self,
        port: &Port<R>,
        armed: CounterSet,
    ) -> Result<CounterSet, Fault>;

    /// Ends an interrupt, once the counters `served` have been written and before `thaw`.
    fn acknowledge<R: Registers>(&self, _port: &Port<R>, _served: CounterSet) -> Result<(), Fault> {
        Ok(())
    }

    /// Takes a level-triggered interrupt away until the next `thaw`, and changes no count.
    /// The call that it interrupted will serve the overflow.
    fn quiet<R: Registers>(&self, _port: &Port<R>) -> Result<(), Fault> {
        Ok(())
    }

    /// Stops the counters that a guest of `host` has been `lent` and withdraws their interrupt,
    /// beginning with the write that stops them. It may be repeated.
    fn stop_lent<R: Registers>(
        &self,
        _port: &Port<R>,
        _host: Identity,
        _lent: CounterSet,
    ) -> Result<(), Fault> {
        Ok(())
    }

    /// What the hardware recorded about the instruction that caused an overflow.
    fn sampled<R: Registers>(&self, _port: &Port<R>) -> Result<Sampled, Fault> {
        Ok(Sampled::default())
    }

    /// The branches that led to the overflow that is being served, newest first. There are at most 32.
    #[inline(always)]
    fn branches<R: Registers>(
        &self,
        _port: &Port<R>,
        _each: impl FnMut(Branch),
    ) -> Result<(), Fault> {
        Ok(())
    }

    /// Corrects the level in `sampled`, given the address and level of the interrupted code.
    #[inline(always)]
    fn corrected(&self, sampled: Sampled, _interrupted: (u64, Privilege)) -> Sampled {
        sampled
    }

    /// Whether the kernel that claimed the counters runs at the top level, `h` or `m`, and not at `k`.
    #[inline(always)]
    fn kernel_is_hypervisor(&self) -> bool {
        false
    }
}

/// The options that a driver sees.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Settings {
    pub interrupts: bool,
    pub rdpmc: bool,
    pub instruction_counter: bool,
    /// Counters that are found running are stopped and used.
    pub take_over: bool,
    pub route: Option<Route>,
    pub node: Option<&'static Shared>,
    pub cache: Option<&'static Shared>,
}

/// How a program is to run.
#[derive(Clone, Copy, Debug)]
pub struct LoadOptions {
    /// Every counter that is able to interrupt does so as it overflows. This is set whenever the
    /// program has periods.
    pub interrupts: bool,
    /// User mode may read the counters.
    pub user_reads: bool,
}

impl LoadOptions {
    /// The program only counts, as it does in a probe or the self-test.
    pub const PLAIN: Self = Self {
        interrupts: false,
        user_reads: false,
    };
}

/// What the core must know about the counters that a driver has loaded.
#[derive(Clone, Copy, Debug)]
pub struct Loaded {
    /// The counting counters that will interrupt.
    pub armed: CounterSet,
    /// The counters that ignore writes and freezes, of which the core takes differences.
    pub free_running: CounterSet,
}

/// What the hardware knows about a sample. The interrupted state stands in for the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sampled {
    pub address: Option<u64>,
    pub data_address: Option<u64>,
    pub privilege: Option<Privilege>,
}

/// The privilege level at which a sample was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Privilege {
    /// User mode.
    User,
    /// The kernel.
    Kernel,
    /// The hypervisor.
    Hypervisor,
}
