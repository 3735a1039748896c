//! What a kernel tells the library when it claims the counters.

use crate::family::{Family, Native};
use crate::hal::{Identity, Route, Settings, Shared};
use crate::plan::Model;

/// Choices for [`Pmu::claim_with`](crate::Pmu::claim_with).
///
/// Each method returns the changed options, and dropping them is a warning:
///
/// ```compile_fail
/// #![deny(unused_must_use)]
/// let options: barepmu::Options = barepmu::Options::new();
/// options.overflow_interrupt();
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "options do nothing until they are given to `Pmu::claim_with`"]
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
                instruction_counter: true,
                take_over: false,
                route: None,
                node: None,
                cache: None,
            },
        }
    }

    /// Takes the CPU to be `model`, whatever its id register says. The counters are still probed.
    /// On x86 the name picks the events, and registers that CPUID does not announce are left out.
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

    /// Never touches Arm's instruction counter, which traps unless firmware and any hypervisor have
    /// allowed it. Instructions then take an event counter. It changes nothing on other
    /// architectures.
    pub const fn forbid_instruction_counter(mut self) -> Self {
        self.settings.instruction_counter = false;
        self
    }

    /// Stops the counters that are found running, and uses them, as is right after a kexec or a
    /// reset that left them on. Without it they are left to firmware or a watchdog.
    ///
    /// Counters that cores share are taken only if their [`node`](Self::node) or
    /// [`cache`](Self::cache) is given, and never from a core that holds them there.
    pub const fn take_over(mut self) -> Self {
        self.settings.take_over = true;
        self
    }

    /// Says how a RISC-V kernel reaches its counters. It changes nothing on other architectures.
    pub const fn route(mut self, route: Route) -> Self {
        self.settings.route = Some(route);
        self
    }

    /// Gives the record of this node's northbridge or data fabric counters, which all its cores
    /// share. Without one, plans that need those counters are refused.
    pub const fn node(mut self, shared: &'static Shared) -> Self {
        self.settings.node = Some(shared);
        self
    }

    /// Gives the record of the counters in this core's last-level cache, which all cores of that
    /// cache share. Without one, plans that need those counters are refused.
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
