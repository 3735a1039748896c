//! Guests of KVM. A kernel cannot survive a fault, so none may happen.

use std::cell::Cell;

use barepmu::amd::{self, Amd, Feature};
use barepmu::{Barrier, Error, Fault, Model, Options, PerCpu, Register, Registers};
use barepmu_sim::{AmdChip, AmdFeature, AmdSim, Simulator, Work};

use crate::{claim, cpu, msr, set_msr, try_claim};

/// Registers on which a fault is fatal, as the real ones are.
struct Fatal(AmdSim);

impl Registers for Fatal {
    type Family = Amd;

    fn read(&self, register: Register) -> Result<u64, Fault> {
        Ok(self.0.read(register).unwrap())
    }

    unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
        // SAFETY: the registers are simulated.
        unsafe { self.0.write(register, value) }.unwrap();
        Ok(())
    }

    fn barrier(&self, _: Barrier) {}
}

/// Claims `chip`, has all of its free counters count together, and gives the model.
fn count_on_all(chip: AmdChip, options: Options<Amd>) -> Result<Model<Amd>, Error> {
    let cpu = PerCpu::with_registers(Fatal(AmdSim::new(chip)));
    // SAFETY: the registers are simulated.
    let pmu = unsafe { barepmu::Pmu::claim_with(&cpu, options) }?;
    let (sim, model) = (&cpu.registers().0, pmu.model());
    sim.set_access_cost(Work::NONE);
    let request = vec!["instructions"; free_counters(model)].join(",");
    let (_, counts) = pmu.measure(&model.plan(&request)?, || sim.run(Work::steps(1000)))?;
    assert!(counts.iter().all(|count| count.value() == Some(1000)));
    pmu.release()?;
    Ok(model)
}

fn free_counters(model: Model<Amd>) -> usize {
    let is_free = |&it: &usize| model.counter(it).is_some() && !model.is_busy(it);
    (0..6).filter(is_free).count()
}

/// Detection, and then every name.
fn every_choice() -> impl Iterator<Item = Options<Amd>> {
    let named = Model::all().map(|model| Options::new().model(model));
    [Options::new()].into_iter().chain(named)
}

fn advice(chip: AmdChip, options: Options<Amd>) -> &'static str {
    match count_on_all(chip, options) {
        Err(Error::DeadCounters { advice, .. }) => advice,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_name_picks_the_tables_and_cpuid_the_registers() {
    for &chip in AmdChip::ALL {
        for options in every_choice() {
            count_on_all(chip.under_kvm(), options).unwrap();
            count_on_all(chip, options).unwrap();
        }
    }
    let model = count_on_all(AmdChip::K8_G.under_kvm(), Options::new().model(amd::ZEN4)).unwrap();
    assert_eq!((model.id(), model.counters().count()), ("zen4", 4));
    model.plan("l1d-misses").unwrap();

    let fewer = Options::new().model(amd::ZEN4.without(Feature::Ibs));
    assert!(
        !count_on_all(AmdChip::ZEN4, fewer)
            .unwrap()
            .has(Feature::Ibs)
    );
    assert!(matches!(
        count_on_all(AmdChip::INTEL, fewer),
        Err(Error::UnsupportedCpu { .. })
    ));
}

#[test]
fn a_named_model_needs_no_cpuid_from_the_kernels_accessors() {
    struct NoCpuid(AmdSim, Cell<u32>);

    impl Registers for NoCpuid {
        type Family = Amd;

        fn read(&self, register: Register) -> Result<u64, Fault> {
            if matches!(register, Register::Cpuid { .. }) {
                self.1.set(self.1.get() + 1);
                return Err(Fault(register));
            }
            self.0.read(register)
        }

        unsafe fn write(&self, register: Register, value: u64) -> Result<(), Fault> {
            // SAFETY: the registers are simulated.
            unsafe { self.0.write(register, value) }
        }

        fn barrier(&self, _: Barrier) {}
    }

    let cpu = PerCpu::with_registers(NoCpuid(AmdSim::new(AmdChip::ZEN3), Cell::new(0)));
    // SAFETY: the registers are simulated.
    let pmu = unsafe { barepmu::Pmu::claim_with(&cpu, Options::new().model(amd::ZEN3)) };
    assert_eq!(
        (pmu.unwrap().model(), cpu.registers().1.get()),
        (amd::ZEN3, 1)
    );
}

#[test]
fn a_disabled_pmu_is_dead_and_the_advice_is_for_kvm() {
    for &chip in AmdChip::ALL {
        for options in every_choice() {
            let advice = advice(chip.under_kvm_without_pmu(), options);
            assert!(advice.contains("itself be a VM") && !advice.contains("-enable-kvm"));
        }
    }
    let reserved = (0..4).fold(amd::ZEN3, Model::with_busy);
    let chip = AmdChip::ZEN3.under_kvm_without_pmu();
    assert!(advice(chip, Options::new().model(reserved)).contains("itself be a VM"));
    let emulated = AmdChip::ZEN2.under_hypervisor().dead();
    assert!(advice(emulated, Options::new()).contains("-enable-kvm"));
}

#[test]
fn a_starved_pmu_is_dead_though_it_counts_what_traps() {
    let sim = AmdSim::new(AmdChip::ZEN2.under_starved_kvm(0));
    sim.preset(Register::Msr(0xc001_0200), 0x43_00c0).unwrap();
    sim.run(Work::steps(1000));
    assert_eq!(sim.read(Register::Msr(0xc001_0201)), Ok(1));

    for &chip in AmdChip::ALL {
        assert!(advice(chip.under_starved_kvm(0), Options::new()).contains("none free"));
    }
}

#[test]
fn plans_use_only_as_many_counters_as_the_host_has_free() {
    let four = AmdChip::ZEN2.without(AmdFeature::CoreExtension);
    for (chip, counters) in [(four, 4), (AmdChip::ZEN2, 6), (AmdChip::ZEN4, 6)] {
        for free in 1..=counters {
            let model = count_on_all(chip.under_starved_kvm(free), Options::new()).unwrap();
            assert_eq!(free_counters(model), free);
        }
    }
}

#[test]
fn kvm_drops_the_host_and_guest_bits() {
    let cpu = cpu(AmdChip::ZEN3.under_kvm());
    set_msr(&cpu, 0xc001_0200, 0x300_0003_0076);
    assert_eq!(msr(&cpu, 0xc001_0200), 0x3_0076);
}

#[test]
fn an_intel_signature_is_no_k7_but_counts_under_kvm_on_amd() {
    for signature in [0x1_067a, 0x9_06ea, 0x5_0654] {
        assert_eq!(Model::<Amd>::from_id_register(signature), None);
        let chip = AmdChip::from_signature(signature);
        assert!(try_claim(&cpu(chip), Options::new()).is_err());
        let model = claim(&cpu(chip.under_kvm())).model();
        assert!(model.plan("cycles").is_ok() && model.plan("l1d-misses").is_err());
    }
}

#[test]
fn the_clock_has_a_rate_only_where_cpuid_tells_it() {
    /// Leaves and words that are not listed read as 0.
    struct Cpuid<'a>(&'a [(u32, u8, u64)]);

    impl Registers for Cpuid<'_> {
        type Family = Amd;

        fn read(&self, register: Register) -> Result<u64, Fault> {
            let mut words = self.0.iter();
            let found = words.find(|&&(leaf, word, _)| register == Register::Cpuid { leaf, word });
            Ok(found.map_or(0, |it| it.2))
        }

        unsafe fn write(&self, register: Register, _: u64) -> Result<(), Fault> {
            Err(Fault(register))
        }

        fn barrier(&self, _: Barrier) {}
    }

    let rate = |words: &[_]| {
        let crystal = [(0x15, 0, 2), (0x15, 1, 250), (0x15, 2, 24_000_000)];
        let words = [words, &crystal, &[(0x4000_0010, 0, 2_600_000)]].concat();
        let cpu = PerCpu::with_registers(Cpuid(&words));
        // SAFETY: the registers are simulated.
        unsafe { barepmu::Pmu::ticks(&cpu) }
            .unwrap()
            .ticks_per_second()
    };
    let (leaves, guest) = ((0, 0, 0x16), (1, 2, 1 << 31));
    assert_eq!(rate(&[leaves]), Some(3_000_000_000));
    assert_eq!(rate(&[leaves, (0x15, 2, 0)]), None);
    assert_eq!(rate(&[(0, 0, 0x10)]), None);
    assert_eq!(
        rate(&[guest, (0x4000_0000, 0, 0x4000_0010)]),
        Some(2_600_000_000)
    );
    assert_eq!(rate(&[leaves, guest, (0x4000_0000, 0, 0x4000_0001)]), None);
}
