//! Why a driver refuses.

use super::Fault;

/// The part of [`Error`](crate::Error) that a driver can give. That type describes each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DriverError {
    UnsupportedCpu { id: u32, reason: &'static str },
    DeadCounters { advice: &'static str },
    WrongRoute { advice: &'static str },
    MonitorBusy,
    Fault(Fault),
    CounterBusy { event: u8 },
    CannotCount { event: u8, reason: &'static str },
    WrongModel,
}

impl From<Fault> for DriverError {
    #[inline]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
