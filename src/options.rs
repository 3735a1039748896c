//! What a kernel tells the library when it claims the counters.

use crate::model::Identity;
use crate::{Family, Model, Native};

/// Choices for [`Pmu::claim_with`](crate::Pmu::claim_with).
#[derive(Clone, Copy, Debug)]
pub struct Options<F: Family = Native> {
    pub(crate) model: Option<Model<F>>,
    pub(crate) settings: Settings,
}

/// The options that a driver sees.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The caller named the model, so no id register may be read.
    pub named: bool,
    pub interrupts: bool,
}

impl<F: Family> Options<F> {
    /// The defaults: detect the model, and raise no interrupt unless a plan has a period.
    pub const fn new() -> Self {
        Self {
            model: None,
            settings: Settings {
                named: false,
                interrupts: false,
            },
        }
    }

    /// Takes the CPU to be `model`, with its features. No id register is read; the counters
    /// are still probed.
    pub const fn model(mut self, model: Model<F>) -> Self {
        self.model = Some(model);
        self.settings.named = true;
        self
    }

    /// Keeps long counts exact with the overflow interrupt, which the kernel must pass to
    /// [`PerCpu::overflow`](crate::PerCpu::overflow). Without it they need
    /// [`PerCpu::tick`](crate::PerCpu::tick).
    pub const fn overflow_interrupt(mut self) -> Self {
        self.settings.interrupts = true;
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
