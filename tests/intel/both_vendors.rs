//! One kernel, written against `Native`, on either vendor's CPU.

use barepmu::amd::{self, Feature, Ibs};
use barepmu::guest::{Mode, Policy, Untrusted, VirtualPmu};
use barepmu::{
    Barrier, Fault, Model, Native, PerCpu, Plan, Pmu, Quality, Region, Register, Registers, Task,
    intel,
};
use barepmu_sim::{AmdChip, AmdSim, IntelChip, IntelSim, Simulator, Work};

use crate::exact;

/// A simulator as the real registers would be.
struct AsNative<S>(S);

impl<S: Simulator> Registers for AsNative<S> {
    type Family = Native;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        // As one that was written before there was Intel, it knows no subleaves.
        match register {
            Register::CpuidSubleaf { .. } => Err(Fault(register)),
            _ => self.0.read(register),
        }
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        unsafe { self.0.write(register, value) }
    }

    fn barrier(&self, _: Barrier) {}
}

fn claim<S: Simulator>(cpu: &PerCpu<AsNative<S>>) -> Pmu<'_, AsNative<S>> {
    let pmu = unsafe { Pmu::claim(cpu) }.unwrap();
    cpu.registers().0.set_access_cost(Work::NONE);
    pmu
}

fn skylake() -> PerCpu<AsNative<IntelSim>> {
    PerCpu::with_registers(AsNative(IntelSim::new(IntelChip::SKYLAKE)))
}

#[test]
fn the_same_code_counts_on_both() {
    fn count<S: Simulator>(sim: S) -> (&'static str, Vec<u64>) {
        let cpu = PerCpu::with_registers(AsNative(sim));
        let pmu = claim(&cpu);
        let plan = pmu.model().plan("cycles,instructions").unwrap();
        let (_, counts) = pmu
            .measure(&plan, || cpu.registers().0.run(Work::new(30, 20)))
            .unwrap();
        (pmu.model().id(), exact(&counts))
    }
    assert_eq!(count(AmdSim::new(AmdChip::ZEN3)), ("zen3", vec![30, 20]));
    assert_eq!(
        count(IntelSim::new(IntelChip::SKYLAKE)),
        ("skylake", vec![30, 20])
    );
    assert_eq!(
        count(IntelSim::new(IntelChip::LUNARLAKE_CORE)),
        ("lunarlake-core", vec![30, 20])
    );
}

#[test]
fn a_plan_for_amd_is_timed_on_intel() {
    let cpu = skylake();
    let (pmu, plan): (_, Plan) = (
        claim(&cpu),
        amd::ZEN3.plan("cycles,instructions").unwrap().into(),
    );
    let (work, region, task) = (
        || cpu.registers().0.run(Work::steps(70)),
        Region::new(),
        Task::new(),
    );
    let inside = || {
        let _inside = unsafe { region.enter(&cpu) };
        work();
    };
    let (_, whole) = pmu.measure(&plan, inside).unwrap();
    task.assign(&plan).unwrap();
    unsafe { cpu.switch(Some(&task)) }.unwrap();
    work();
    unsafe { cpu.switch(None) }.unwrap();
    for counts in [whole, region.counts(&plan).unwrap(), task.counts().unwrap()] {
        assert_eq!(counts.ticks(), Some(70));
        assert!(counts.iter().all(|it| it.quality == Quality::NotCounted));
    }
}

#[test]
fn a_catalog_of_amds_leaves_the_presets_on_intel() {
    let cpu = skylake();
    let (pmu, catalog) = (claim(&cpu), amd::catalogs::zen3());
    let plan = pmu.model().plan_with(catalog, "cycles,instructions");
    let work = || cpu.registers().0.run(Work::new(30, 20));
    assert_eq!(
        exact(&pmu.measure(&plan.unwrap(), work).unwrap().1),
        [30, 20]
    );
    let native = pmu.model().plan_with(catalog, "RETIRED_INSTRUCTIONS");
    assert_eq!(
        native.unwrap_err().kind(),
        barepmu::PlanErrorKind::UnknownEvent
    );
}

#[test]
fn what_only_amd_has_is_missing_on_intel() {
    let cpu = skylake();
    let pmu = claim(&cpu);
    let refusal = pmu.start_ibs(Ibs::ops(10_000));
    assert!(
        matches!(refusal, Err(amd::IbsError::Missing { .. })),
        "{refusal:?}"
    );
    assert!(!pmu.model().has(Feature::Ibs) && !unsafe { cpu.ibs(|_| ()) });
    assert_eq!(
        Ibs::in_plan(&pmu.model().plan("cycles,instructions").unwrap(), 1000).count(),
        0
    );
    assert!(Model::<amd::Amd>::try_from(pmu.model()).is_err());
    assert_eq!(
        Model::<intel::Intel>::try_from(pmu.model()).unwrap().id(),
        "skylake"
    );

    // A guest of AMD's counts nothing here, and no register of AMD's is touched for it.
    let mut guest = VirtualPmu::<Native>::new(amd::K8_E.into());
    let _ = guest.write(
        Register::Msr(0xc001_0000),
        Untrusted::new(0x43_0076),
        Mode::KERNEL,
    );
    unsafe {
        guest
            .enter(&cpu, &Policy::new())
            .and_then(|()| guest.exit(&cpu))
    }
    .unwrap();
}

#[test]
fn released_names_go_on_meaning_amd() {
    assert_eq!(
        (Model::<Native>::FAMILY, Model::<Native>::ID_REGISTER),
        ("amd", "cpuid")
    );
    assert_eq!(
        Model::<Native>::from_id_register(0xa0_0f11).unwrap().id(),
        "zen3"
    );
    assert_eq!(
        Model::<Native>::from_id("Skylake"),
        Some(intel::SKYLAKE.into())
    );
}
