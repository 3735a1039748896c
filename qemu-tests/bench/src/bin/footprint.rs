//! The same small kernel with each of the four ways to plan, and with none, to be weighed.

#![no_std]
#![no_main]

use core::fmt::{Display, Formatter};
use core::hint::black_box;

use barepmu::power::{self, Power};
use barepmu::{Description, Event, EventInfo, PerCpu, Preset};
use barepmu_macros::plan;
use rig::println;

rig::main!(main);

// Not the package's library's. That plans too, and on POWER one function shared with it brings in
// all that its object's table of contents names.
#[cfg(not(feature = "amd"))]
static CPU: PerCpu = PerCpu::new();
#[cfg(feature = "amd")]
static CPU: PerCpu<Registers> = PerCpu::for_one_vendor();

#[cfg(not(feature = "amd"))]
type Registers = barepmu::Hardware;
#[cfg(feature = "amd")]
type Registers = barepmu::OneVendor<barepmu::amd::Amd>;

type Pmu = barepmu::Pmu<'static, Registers>;
type Plan = barepmu::Plan<<Registers as barepmu::Registers>::Family>;

#[cfg(target_arch = "powerpc64")]
use barepmu::power::catalogs::power9 as catalog;
#[cfg(target_arch = "powerpc64")]
static PLAN: Plan = plan!(power9, "cycles,instructions");

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use barepmu::amd::catalogs::zen3 as catalog;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
static PLAN: Plan = plan!(zen3, "cycles,instructions");

#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
use barepmu::mips::catalogs::mips_5kc as catalog;
#[cfg(any(target_arch = "mips", target_arch = "mips64"))]
static PLAN: Plan = plan!(5kc, "cycles,instructions");

#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
use barepmu::riscv::catalogs::u74 as catalog;
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
static PLAN: Plan = plan!(u74, "cycles,instructions");

#[cfg(target_arch = "aarch64")]
use barepmu::arm::catalogs::cortex_a53 as catalog;
#[cfg(target_arch = "aarch64")]
static PLAN: Plan = plan!(cortex - a53, "cycles,instructions");

const TEXT: &str = "cycles,instructions";
const TYPED: &[Event] = &[
    Event::preset(Preset::Cycles),
    Event::preset(Preset::Instructions),
];

fn main() {
    let cycles = if cfg!(feature = "macro") {
        count(claim(), &PLAN)
    } else if cfg!(feature = "typed") {
        plan_and_count(|pmu| pmu.model().plan_events(TYPED).ok())
    } else if cfg!(feature = "catalog") {
        plan_and_count(|pmu| pmu.model().plan_with(catalog(), TEXT).ok())
    } else if cfg!(feature = "family") {
        plan_and_count(|pmu| pmu.model().plan(TEXT).ok())
    } else {
        work();
        black_box(None)
    };
    if cfg!(feature = "tables") {
        link_grouped_tables();
    }
    println!("cycles {}", cycles.unwrap_or(0));
}

fn claim() -> Option<Pmu> {
    // SAFETY: the kernel is privileged, and has one CPU.
    unsafe { Pmu::claim(&CPU) }.ok()
}

fn plan_and_count(plan: impl FnOnce(Pmu) -> Option<Plan>) -> Option<u64> {
    let pmu = claim();
    count(pmu, &plan(pmu?)?)
}

fn count(pmu: Option<Pmu>, plan: &Plan) -> Option<u64> {
    let ((), counts) = pmu?.measure(plan, work).ok()?;
    counts.value(0)
}

#[inline(never)]
fn work() {
    rig::known_loop::<10>(1000);
}

/// The names, groups and descriptions from POWER4 and the 970 to POWER7.
fn link_grouped_tables() {
    use power::catalogs::{power4, power5, power5_plus, power6, power7, ppc970, ppc970mp};

    black_box([
        power4,
        ppc970,
        ppc970mp,
        power5,
        power5_plus,
        power6,
        power7,
    ]);
    black_box(EventInfo::<Power>::description as fn(&_) -> _);
    black_box(<Description as Display>::fmt as fn(&_, &mut Formatter) -> _);
    black_box(power::Group::name as fn(&_) -> _);
}
