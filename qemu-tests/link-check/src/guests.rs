//! Virtual counters. None of this ever runs, which is why its `unsafe` calls are sound.

use barepmu::guest::{ExitCosts, Mode, Obstacle, Policy, SnapshotError, Untrusted, VirtualPmu};
use barepmu::{Error, Model, PerCpu, PlanError, Register};
use link_check::{calls, drain, keep, show, sink};

keep![access, stalls, migrate, costs];
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
keep![svm, vmx];
#[cfg(target_arch = "aarch64")]
keep![el2];
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
keep![sbi];
#[cfg(target_arch = "powerpc64")]
keep![pass_through];
#[cfg(target_arch = "powerpc64")]
calls! {
    save_passed(guest: &barepmu::power::PassThrough) -> impl Sized + use<> = guest.save();
    load_passed(guest: &mut barepmu::power::PassThrough, bytes: &[u8]) -> Result<(), SnapshotError> =
        guest.load(bytes);
}

fn access(pmu: &mut VirtualPmu, register: Register, value: u64, mode: Mode, open: bool) {
    sink(pmu.read(register, mode.with_user_access(open)));
    sink(pmu.write(register, Untrusted::new(value), mode));
    sink((pmu.take_interrupt(), pmu.interrupt_asserted(), pmu.model()));
}

fn stalls(pmu: &VirtualPmu, obstacle: Obstacle) {
    drain(pmu.stalled());
    show(obstacle);
}

calls! {
    enter(pmu: &mut VirtualPmu, cpu: &PerCpu, policy: &Policy) -> Result<(), Error> =
        // SAFETY: it never runs.
        unsafe { pmu.enter(cpu, policy) };
    enter_user(pmu: &mut VirtualPmu, cpu: &PerCpu, policy: &Policy, mode: Mode) -> Result<(), Error> =
        // SAFETY: it never runs.
        unsafe { pmu.enter_in_user_mode(cpu, policy, mode) };
    hide(pmu: &mut VirtualPmu, count: usize) -> Result<(), Error> = pmu.hide_counters(count);
    exit(pmu: &mut VirtualPmu, cpu: &PerCpu) -> Result<(), Error> =
        // SAFETY: it never runs.
        unsafe { pmu.exit(cpu) };
    make(model: Model) -> VirtualPmu = VirtualPmu::new(model);
    save(pmu: &VirtualPmu) -> impl Sized + use<> = pmu.save();
    policy(counters: usize) -> Policy = Policy::new().host_keeps(counters);
    min_period(policy: Policy, period: u64) -> Policy = policy.min_period(period);
    allow(policy: &mut Policy, model: Model, events: &str) -> Result<(), PlanError> =
        policy.allow(model, events);
    deny(policy: &mut Policy, model: Model, events: &str) -> Result<(), PlanError> =
        policy.deny(model, events);
    load(pmu: &mut VirtualPmu, bytes: &[u8]) -> Result<(), SnapshotError> = pmu.load(bytes);
}

fn migrate(pmu: &mut VirtualPmu, error: SnapshotError) {
    sink(pmu.reset());
    show(error);
}

fn costs(costs: &ExitCosts<5>, cpu: &PerCpu, reason: usize) {
    // SAFETY: it never runs.
    sink(unsafe { costs.enter(cpu) }.exit(reason));
    sink((costs.guest(reason), costs.host(reason), costs.reset()));
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn svm(pmu: &VirtualPmu, leaf: u32, words: [u32; 4], map: &mut [u8; 8192]) {
    sink((pmu.cpuid(leaf, words), pmu.intercept_msrs(map)));
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn vmx(pmu: &mut VirtualPmu, cpu: &PerCpu, policy: &Policy, bitmap: &mut [u8; 4096]) {
    pmu.intercept_vmx_msrs(bitmap);
    // SAFETY: it never runs.
    sink(unsafe { pmu.enter_with_vmx(cpu, policy) });
}

#[cfg(target_arch = "aarch64")]
fn el2(pmu: &mut VirtualPmu, value: u64, registers: &mut [u64; 31], (id, mode): (Register, Mode)) {
    sink(pmu.serve_trap(value, registers, mode));
    sink((pmu.id_register(id, value), pmu.user_enable()));
}

#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
fn sbi(
    pmu: &mut VirtualPmu,
    registers: &mut [usize; 32],
    page: Option<&[core::sync::atomic::AtomicU8; 4096]>,
    (instruction, scounteren, mode, code): (u32, u32, Mode, u16),
) {
    sink(pmu.serve_call(registers, |_| page));
    sink(pmu.serve_read(instruction, registers, mode, scounteren));
    pmu.count_firmware_event(code);
}

#[cfg(target_arch = "powerpc64")]
fn pass_through(
    guest: &mut barepmu::power::PassThrough,
    emulated: &mut VirtualPmu,
    cpu: &PerCpu,
    (address, mode): (u64, Mode),
) {
    // SAFETY: it never runs.
    sink(unsafe { guest.enter(cpu) });
    // SAFETY: it never runs.
    sink(unsafe { core::hint::black_box(&mut *guest).exit(cpu) });
    sink(guest.reset());
    sink(guest.interrupt_asserted());
    sink(barepmu::power::PassThrough::new(guest.model()));
    emulated.set_sample(address, mode);
}
