//! What a kernel tells the library when it claims the counters.

use crate::family::{Family, Native};
use crate::hal::{Identity, Settings, Shared};
use crate::plan::Model;

/// Choices for [`Pmu::claim_with`](crate::Pmu::claim_with).
#[derive(Clone, Copy, Debug)]
pub struct Options<F: Family = Native> {
    pub(crate) model: Option<Model<F>>,
    pub(crate) settings: Settings,
}

impl<F: Family> Options<F> {
    /// The defaults: detect the model, and raise no interrupt unless a plan has a period.
    pub const fn new() -> Self {
        Self {
            model: None,
            settings: Settings {
                interrupts: false,
                rdpmc: true,
                node: None,
                cache: None,
            },
        }
    }

    /// Takes the CPU to be `model`, with its features. No id register is read; the counters
    /// are still probed.
    pub const fn model(mut self, model: Model<F>) -> Self {
        self.model = Some(model);
        self
    }

    /// Keeps long counts exact with the overflow interrupt, which the kernel must pass to
    /// [`PerCpu::overflow`](crate::PerCpu::overflow). Without it they need
    /// [`PerCpu::tick`](crate::PerCpu::tick).
    pub const fn overflow_interrupt(mut self) -> Self {
        self.settings.interrupts = true;
        self
    }

    /// Reads counters with `rdmsr`, for hypervisors that do not serve `rdpmc`. It changes
    /// nothing on other architectures.
    pub const fn forbid_rdpmc(mut self) -> Self {
        self.settings.rdpmc = false;
        self
    }

    /// The record that this core's node keeps of its northbridge or data fabric counters.
    /// Without one, plans that need them are refused.
    pub const fn node(mut self, shared: &'static Shared) -> Self {
        self.settings.node = Some(shared);
        self
    }

    /// The same for the counters of this core's last-level cache.
    pub const fn cache(mut self, shared: &'static Shared) -> Self {
        self.settings.cache = Some(shared);
        self
    }

    pub(crate) fn identity(&self) -> Option<Identity> {
        self.model.map(|model| model.identity)
    }
}

impl<F: Family> Default for Options<F> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Options<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Options {{ model: {}, settings: {} }}",
            self.model,
            self.settings
        );
    }
}
