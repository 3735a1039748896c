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
    /// The machine CSRs, on a hart that also has S-mode. In S-mode the claim is an error.
    Machine,
    /// The machine CSRs, on any hart. The mode is not checked, since the check uses `stvec`, so in
    /// S-mode the claim raises an illegal instruction exception.
    MachineOnly,
    /// Calls of the firmware's PMU extension, from S-mode. Only this route has firmware events.
    Sbi,
    /// The CSRs that M-mode has delegated to S-mode. On a hart without Smcdeleg it reads the
    /// counters that M-mode has left running.
    Delegated,
}
