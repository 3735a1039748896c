//! Every public value and error is `defmt::Format`. Compiling with the feature is that test.

use barepmu::amd::*;
use barepmu::arm::{Arm, InterruptLine as ArmLine};
use barepmu::guest::*;
use barepmu::intel::{GlobalControls, Intel};
use barepmu::mips::*;
use barepmu::power::*;
use barepmu::riscv::Riscv;
use barepmu::sample::*;
use barepmu::*;

macro_rules! values {
    ($($name:ident $(<$($argument:tt),+>)?),+ $(,)?) => {
        const VALUES: &[&str] = &[$(stringify!($name)),+];

        $(const _: () = is_value::<$name $(<$($argument),+>)?>();)+
    };
}

#[cfg(feature = "defmt")]
const fn is_value<T: defmt::Format>() {}

#[cfg(not(feature = "defmt"))]
const fn is_value<T>() {}

values! {
    Barrier, Benchmark<'static>, Catalog, ControlRegister, Count, Counter, Counts, Description,
    Error, Event, EventInfo, Fault, Hardware, Label, Levels, MaskInfo, Model, Native, Options,
    Overflow, Placement, Plan, PlanError, PlanErrorKind, Preset, Quality, Register,
    CounterState, Decoded, Field, Selection<'static>,
    Request<'static>, Shared, Split<'static>, Spread, Summand, Alias, Metric, MetricInfo, Ratio, Cost, Net, Times, SelfTest,

    Amd, DataSource, Delivery, Feature, FetchData, FetchSample, Ibs, IbsError, IbsSample,
    LocalApic, MemoryData, OpData, OpSample, PageSize,

    Arm, ArmLine,

    InterruptLine, Mips,

    GlobalControls, Intel, Riscv, Route,

    Group, Power,

    Answer, Exception, Mode, Obstacle, Policy, Snapshot, SnapshotError, Untrusted,

    Branch, Drained, Image, Interrupted, Privilege, RingView<'static>, Sample<'static>, Sampler<'static>,
    Mapping<'static>, Source, Stack, User,
}

/// Traits, handles, and the storage of running counts, which are logged through what they give.
const OTHERS: &str = "Family Registers Ppc64 X86 \
    Counting CountsIter ExitCosts GuestRun Lexicon Log OneVendor PassThrough PerCpu PlanParts Pmu Reader Region RegionGuard Ring \
    Rotation SpinLock Task TaskPlan UserReader VirtualPmu";

#[test]
fn every_public_type_is_listed() {
    let modules = [
        include_str!("../src/lib.rs"),
        include_str!("../src/family/x86/amd/mod.rs"),
        include_str!("../src/family/arm/mod.rs"),
        include_str!("../src/family/riscv/mod.rs"),
        include_str!("../src/family/x86/intel/mod.rs"),
        include_str!("../src/guest/mod.rs"),
        include_str!("../src/family/mips/mod.rs"),
        include_str!("../src/family/power/mod.rs"),
        include_str!("../src/sample/mod.rs"),
    ];
    let types: Vec<&str> = modules
        .iter()
        .flat_map(|module| module.split("\npub use ").skip(1))
        .filter_map(|rest| rest.split(';').next())
        .flat_map(|export| export.split([':', ',', '{', '}']))
        .map(str::trim)
        .filter(|name| name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase))
        .collect();
    assert!(types.contains(&"Counts") && types.contains(&"OpSample"));

    let is_listed = |name| VALUES.contains(&name) || OTHERS.split(' ').any(|other| other == name);
    let missing: Vec<_> = types.into_iter().filter(|name| !is_listed(name)).collect();
    assert!(missing.is_empty(), "add {missing:?} to a list in this file");
}
