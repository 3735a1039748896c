//! How a kernel reaches its counters, where the architecture has several ways.

/// How a RISC-V kernel reaches its counters, for [`Options::route`](crate::Options::route).
///
/// Only M-mode owns the counters, and no register tells the mode. Without a route, an RV64 kernel is
/// taken to run in S-mode, and uses the SBI if the firmware has its PMU extension and otherwise
/// delegation. An RV32 kernel gets [`MachineOnly`](Self::MachineOnly), unless its start-up has called
/// `PerCpu::delegate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Route {
    /// The kernel runs in M-mode and uses the machine CSRs, on a hart that also has S-mode. If it
    /// runs in S-mode after all, the claim returns an error.
    Machine,
    /// The kernel runs in M-mode and uses the machine CSRs, on any hart. The mode is not checked,
    /// since the check uses `stvec`, so in S-mode the claim raises an illegal instruction
    /// exception.
    MachineOnly,
    /// The kernel runs in S-mode and calls the firmware's PMU extension. Only this route has
    /// firmware events.
    Sbi,
    /// The kernel runs in S-mode and uses the CSRs that M-mode has delegated to it. On a hart
    /// without Smcdeleg it reads the counters that M-mode has left running.
    Delegated,
}
