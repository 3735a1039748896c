//! What a kernel is told when either vendor's counters cannot be had.

use super::cpuid;
use crate::hal::{DriverError, Port, Registers};

pub const ROUTING: &str = "unmask the local APIC's entry 0x340, as `Pmu::route_overflow` does";

const EMULATED: &str = "QEMU emulates none on x86: run it with `-enable-kvm -cpu host`; \
    other hypervisors need their virtual PMU turned on";

pub const KVM_HAS_NONE: &str = "KVM gives this guest none: its host may itself be a VM without \
    counters, or a hybrid Intel part; if not, turn on `kvm.enable_pmu` there, and `pmu=on` in QEMU's `-cpu`";

pub const KVM_IS_STARVED: &str = "KVM's host has none free: stop what uses them there, such as perf \
    or the NMI watchdog; the host may also itself be a VM without counters";

pub const ALL_BUSY: DriverError = DriverError::DeadCounters {
    advice: "firmware or a watchdog uses every one of them; if they were only left on, by a \
        reset or a kexec, claim with `Options::take_over`",
};

/// The error for counters that do not count, whose advice depends on the hypervisor.
pub fn dead<R: Registers>(port: &Port<R>, under_kvm: &'static str) -> DriverError {
    DriverError::DeadCounters {
        advice: if cpuid::is_kvm(port) {
            under_kvm
        } else {
            EMULATED
        },
    }
}
