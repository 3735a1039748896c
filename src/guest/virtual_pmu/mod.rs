//! One virtual CPU's emulated PMU.

mod entry;

use super::emulation::{Emulation, Loan, PerCounter};
use super::{Answer, Mode, Obstacle, Snapshot, SnapshotError, Untrusted};
use crate::error::Error;
use crate::family::{Family, Native};
use crate::hal::{CounterSet, Identity, Register};
use crate::plan::Model;

/// A guest's counters are numbered below this, as in a `CounterSet`.
const NUMBERS: usize = u32::BITS as usize;

/// One virtual CPU's emulated PMU: plain data of a fixed size, which may move between CPUs
/// while the guest is not running.
///
/// ```
/// use barepmu::guest::{Answer, Mode, Untrusted, VirtualPmu};
/// use barepmu::{Register::Msr, amd::ZEN3};
///
/// let mut pmu = VirtualPmu::new(ZEN3);
/// let written = pmu.write(Msr(0xc001_0004), Untrusted::new(1234), Mode::KERNEL);
/// assert_eq!(written, Answer::Done);
/// // The six-counter address of the same counter.
/// assert_eq!(pmu.read(Msr(0xc001_0201), Mode::KERNEL), Answer::Value(1234));
/// assert_eq!(pmu.read(Msr(0xc000_0080), Mode::KERNEL), Answer::NotPmu);
/// ```
#[derive(Clone, Debug)]
pub struct VirtualPmu<F: Family = Native> {
    model: Model<F>,
    pub(crate) registers: F::Guest,
    /// An interrupt has arisen that the hypervisor has not been told of.
    pending: bool,
    running: bool,
    /// The host's counters are held for this stay, though the guest may want none of them.
    holds_host: bool,
    loan: Option<Loan>,
    /// For each counter, the events that must pass before it interrupts the host again. Nothing
    /// that the guest does shortens this, not even a reset.
    quiet: <F::Guest as Emulation>::PerCounter,
    obstacles: [Option<Obstacle>; NUMBERS],
}

impl<F: Family> VirtualPmu<F> {
    /// A PMU with the core counters of `model`, as they are after a reset.
    pub const fn new(model: Model<F>) -> Self {
        Self {
            model,
            registers: F::Guest::RESET,
            pending: false,
            running: false,
            holds_host: false,
            loan: None,
            quiet: PerCounter::ZERO,
            obstacles: [None; NUMBERS],
        }
    }

    /// Takes the last `count` programmable counters away from the guest, and [resets](Self::reset)
    /// the rest. Call it before the guest boots, with the number of counters that the host will use.
    ///
    /// A guest such as Linux then takes turns with its events on the counters that it can have.
    /// Otherwise it would start them all, and some would [stand still](Self::stalled). An event that
    /// only certain counters can count may stand still even so. An AMD guest learns of the change
    /// only if it knows PerfMonV2, as Linux does from 5.19.
    ///
    /// Repeated calls add up. A snapshot loads only into a PMU with the same counters.
    ///
    /// ```
    /// let mut pmu = barepmu::guest::VirtualPmu::new(barepmu::amd::ZEN4);
    /// pmu.hide_counters(2)?;
    /// assert_eq!(pmu.cpuid(0x8000_0022, [0; 4])[1], 4);
    /// # Ok::<(), barepmu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The guest is running. [`Error::UnsupportedCpu`] says that there are not so many counters, or
    /// that the model's kernels need more than would be left: two on x86, four on Nehalem and
    /// Westmere, and all on POWER, on MIPS, on the C906 and on AMD before Zen 4.
    pub fn hide_counters(&mut self, count: usize) -> Result<(), Error> {
        let model = self.model.identity;
        let optional = F::Guest::optional_counters(model);
        let Some(kept) = optional.len().checked_sub(count) else {
            let reason = "a guest of this model needs more counters than would be left";
            return Err(Error::UnsupportedCpu { id: 0, reason });
        };
        self.reset()?;
        let hidden: CounterSet = optional.iter().skip(kept).collect();
        if !hidden.is_empty() {
            let counters = F::Guest::counters(model) - hidden;
            self.model = Model::from_identity(Identity { counters, ..model });
        }
        Ok(())
    }

    /// The model that it was made with. Once counters are [hidden](Self::hide_counters), it lists
    /// only those that the guest has, so do not make the host's plans from it.
    pub const fn model(&self) -> Model<F> {
        self.model
    }

    /// Answers a trapped read, with the counts as of the last [`exit`](Self::exit).
    pub fn read(&self, register: Register, mode: Mode) -> Answer {
        let value = self.registers.read(self.model.identity, register, mode);
        value.map_or_else(Answer::from, Answer::Value)
    }

    /// Answers a trapped write. It takes effect on the hardware at the next entry.
    pub fn write(&mut self, register: Register, value: Untrusted, mode: Mode) -> Answer {
        let model = self.model.identity;
        let written = self.watching(|registers| registers.write(model, register, value, mode));
        written.map_or_else(Answer::from, |()| Answer::Done)
    }

    /// Whether to inject the guest's counter interrupt now. It is true once for each overflow,
    /// since the call clears the interrupt.
    ///
    /// Ask before each entry: on Arm, POWER and MIPS a write can raise the interrupt too.
    pub fn take_interrupt(&mut self) -> bool {
        core::mem::take(&mut self.pending)
    }

    /// Whether the guest's interrupt line is up, as it is on Arm, POWER and MIPS until the guest
    /// removes the cause. On x86 and RISC-V the interrupt is a pulse, and shows here until it is taken.
    pub fn interrupt_asserted(&self) -> bool {
        self.pending || !self.registers.asserted(self.model.identity).is_empty()
    }

    /// The counters that the guest had running at the last entry and that got no host counter.
    /// They keep their values, and the guest cannot tell why. At most 16 counters run at once.
    pub fn stalled(&self) -> impl Iterator<Item = (usize, Obstacle)> + use<F> {
        let obstacles = self.obstacles.into_iter().enumerate();
        obstacles.filter_map(|(counter, obstacle)| Some((counter, obstacle?)))
    }

    /// Puts the registers back as at power-on, and withdraws the interrupt.
    ///
    /// # Errors
    ///
    /// The guest is running.
    pub fn reset(&mut self) -> Result<(), Error> {
        if self.running {
            return Err(Error::GuestRunning);
        }
        self.replace(F::Guest::RESET, false);
        Ok(())
    }

    /// Saves the registers, and any interrupt that is yet to be taken.
    ///
    /// # Errors
    ///
    /// The guest is running.
    pub fn save(&self) -> Result<Snapshot, SnapshotError> {
        if self.running {
            return Err(SnapshotError::GuestRunning);
        }
        let (shape, words) = (
            F::Guest::shape(self.model.identity),
            self.registers.to_words(self.model.identity),
        );
        Ok(Snapshot::new(&shape, &words, self.pending))
    }

    /// Takes on the state that [`save`](Self::save) gave, on this host or another.
    ///
    /// # Errors
    ///
    /// The bytes are damaged, cut or another model's, or the guest is running.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SnapshotError> {
        if self.running {
            return Err(SnapshotError::GuestRunning);
        }
        let model = self.model.identity;
        let (words, pending) = Snapshot::parse(&F::Guest::shape(model), bytes)?;
        let registers = F::Guest::from_words(model, &words);
        let causeless = F::Guest::LEVEL_TRIGGERED && registers.asserted(model).is_empty();
        if registers.to_words(model).as_ref() != words.as_ref() || pending && causeless {
            return Err(SnapshotError::Damaged);
        }
        self.replace(registers, pending);
        Ok(())
    }

    fn replace(&mut self, registers: F::Guest, pending: bool) {
        self.registers = registers;
        self.pending = pending;
        self.obstacles = [None; NUMBERS];
    }

    /// Changes the registers, and notes what that does to a level-triggered interrupt.
    fn watching<T>(&mut self, change: impl FnOnce(&mut F::Guest) -> T) -> T {
        let before = self.registers.asserted(self.model.identity);
        let result = change(&mut self.registers);
        if F::Guest::LEVEL_TRIGGERED {
            let after = self.registers.asserted(self.model.identity);
            self.pending = !after.is_empty() && self.pending || !(after - before).is_empty();
        }
        result
    }
}
