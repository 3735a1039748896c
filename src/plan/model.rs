//! Which CPU a plan is for.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use crate::family::{Family, Native};
use crate::hal::{CounterSet, Identity, Program, Shared};
use crate::plan::decode::MAX_CONTROL_REGISTERS;
use crate::plan::planner::Planner;
use crate::plan::{ControlRegister, Counter, PlannerOf};

/// A CPU model: its id, revision, features and counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model<F: Family = Native> {
    pub(crate) identity: Identity,
    family: PhantomData<F>,
}

impl<F: Family> Model<F> {
    pub(crate) const fn from_identity(identity: Identity) -> Self {
        Self {
            identity,
            family: PhantomData,
        }
    }

    /// The family's name: `power`, `amd`, `intel`, `mips`, `riscv` or `arm`.
    pub const FAMILY: &'static str = PlannerOf::<F>::NAME;

    /// The register that [`from_id_register`](Self::from_id_register) takes the value of: `pvr`,
    /// `cpuid` (AMD's EAX of leaf 1), `intel` (the same of Intel's), `prid`, `marchid` or `midr`.
    /// One register cannot tell most RISC-V models apart, so use `from_hart_ids` for them. For the
    /// cores of Intel's hybrid parts, use `from_signature`.
    pub const ID_REGISTER: &'static str = PlannerOf::<F>::ID_REGISTER;

    /// Every model of the family, with its usual features.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..u8::MAX)
            .map_while(PlannerOf::<F>::model)
            .map(Self::from_identity)
    }

    /// The model with this [`id`](Self::id), in upper or lower case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|model| model.id().eq_ignore_ascii_case(id.trim_ascii()))
    }

    /// The model of a CPU whose id register holds `value`, with its usual features.
    pub fn from_id_register(value: u32) -> Option<Self> {
        PlannerOf::<F>::detect(value).map(Self::from_identity)
    }

    /// The short name, such as `power9`, `zen3` or `24k`.
    pub fn id(&self) -> &'static str {
        PlannerOf::<F>::id(self.identity).unwrap_or("unknown")
    }

    /// The name for people, which `Display` prints too.
    pub fn name(&self) -> &'static str {
        PlannerOf::<F>::display_name(self.identity).unwrap_or("unknown CPU")
    }

    /// The revision bits of the id register. It is 0 for a model that was chosen by name.
    /// On Arm it holds the variant too: r1p2 is 0x12.
    pub const fn revision(&self) -> u16 {
        self.identity.revision
    }

    /// The model's counters, busy ones included.
    pub fn counters(&self) -> impl Iterator<Item = Counter> + Clone + use<F> {
        let model = *self;
        self.identity
            .counters
            .iter()
            .filter_map(move |number| model.counter(number))
    }

    /// The counter with this [`number`](Counter::number).
    pub fn counter(&self, number: usize) -> Option<Counter> {
        let exists = self.identity.counters.contains(number);
        exists.then(|| PlannerOf::<F>::counter(self.identity, number))?
    }

    /// The control registers that plans can set, each with the value 0.
    pub fn control_registers(&self) -> impl Iterator<Item = ControlRegister> + Clone + use<F> {
        let model = *self;
        (0..MAX_CONTROL_REGISTERS).filter_map(move |word| model.control_at(word))
    }

    /// The control register behind `Program::words[word]`.
    pub(crate) fn control_at(&self, word: usize) -> Option<ControlRegister> {
        let program = Program {
            occupied: self.identity.counters,
            counting: self.identity.counters,
            ..Program::EMPTY
        };
        PlannerOf::<F>::register(self.identity, &program, word)
    }

    /// The same model, whose plans leave the counter with this [`number`](Counter::number) to
    /// firmware or a watchdog.
    #[must_use]
    pub const fn with_busy(mut self, number: usize) -> Self {
        self.identity.busy.0 |= CounterSet::only(number).0 & self.identity.counters.0;
        self
    }

    /// This model, planning around the counters that `shared` has in use at this moment.
    #[must_use]
    pub fn beside(mut self, shared: &Shared) -> Self {
        let taken = shared.taken();
        self.identity.busy = self.identity.busy | (taken & self.identity.counters);
        self
    }

    /// Whether plans leave this counter alone.
    pub const fn is_busy(&self, number: usize) -> bool {
        self.identity.busy.contains(number)
    }
}

// A derive would ask for `F: Hash`, which `Family` does not promise.
impl<F: Family> Hash for Model<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl<F: Family> fmt::Display for Model<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Model<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=str}", self.id());
    }
}
