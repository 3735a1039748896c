//! Periods, long counts, and the APIC's entry.

use barepmu::PerCpu;
use barepmu::Register::Msr;
use barepmu::intel::{Delivery, LocalApic};
use barepmu::sample::{Interrupted, Ring, Sampler};
use barepmu_sim::{IntelChip, IntelSim, Operation, Recorded, Simulator};

use crate::{claim, cpu, exact, plan, work};

#[test]
fn periods_go_on_though_each_delivery_masks_the_entry() {
    for chip in IntelChip::every_model().chain([IntelChip::CORE_DUO]) {
        for by_the_library in [true, false] {
            let cpu = cpu(chip.with_x2apic());
            let pmu = claim(&cpu);
            match by_the_library {
                true => pmu
                    .route_overflow(unsafe { LocalApic::x2apic() }, Delivery::Nmi)
                    .unwrap(),
                false => cpu.registers().preset(Msr(0x834), 0x400).unwrap(),
            }
            let plan = plan(pmu, "cycles,cycles")
                .with_period(0, 1000)
                .and_then(|it| it.with_period(1, 2500));
            let (ended, counts) = pmu.measure(&plan.unwrap(), || work(&cpu, 30_007)).unwrap();
            assert_eq!((ended, exact(&counts)), (42, vec![30_007; 2]), "{chip:?}");
        }
    }
}

#[test]
fn each_model_unmasks_at_its_own_moment() {
    for (chip, order) in [
        (IntelChip::NEHALEM, "unmask freeze thaw"),
        (IntelChip::ALDERLAKE_ATOM, "freeze unmask thaw"),
        (IntelChip::SKYLAKE, "freeze thaw unmask"),
    ] {
        let cpu = PerCpu::with_registers(Recorded::new(IntelSim::new(chip.with_x2apic())));
        let pmu = claim(&cpu);
        pmu.route_overflow(unsafe { LocalApic::x2apic() }, Delivery::Nmi)
            .unwrap();
        pmu.start(&plan(pmu, "cycles").with_period(0, 1000).unwrap())
            .unwrap();
        cpu.registers().clear();
        assert_eq!(work(&cpu, 1000), 1);
        let steps = cpu
            .registers()
            .drain()
            .filter_map(|operation| match operation {
                Operation::Write(Msr(0x834), _) => Some("unmask"),
                Operation::Write(Msr(0x38f), value) => {
                    Some(if value == 0 { "freeze" } else { "thaw" })
                }
                _ => None,
            });
        assert_eq!(Vec::from_iter(steps).join(" "), order);
    }
}

#[test]
fn long_counts_are_exact_whether_or_not_writes_extend_their_sign() {
    for (chip, steps) in [
        (IntelChip::CORE_DUO, 5 << 32),
        (IntelChip::CORE2, 3 << 40),
        (IntelChip::SKYLAKE, 3 << 48),
    ] {
        let cpu = cpu(chip);
        let pmu = claim(&cpu);
        let (_, counts) = pmu
            .measure(&plan(pmu, "cycles,cycles"), || work(&cpu, steps + 9))
            .unwrap();
        assert_eq!(exact(&counts), [steps + 9; 2]);
    }
}

#[test]
fn broadwell_keeps_jittered_periods_of_precise_instructions_to_multiples_of_64() {
    let (cpu, ring) = (cpu(IntelChip::BROADWELL), Ring::<4>::new());
    let (pmu, sampler) = (claim(&cpu), Sampler::new(ring.view()).throttle_below(0));
    pmu.start(
        &plan(pmu, "INST_RETIRED.PREC_DIST")
            .with_period(0, 6400)
            .unwrap(),
    )
    .unwrap();
    let mut total = 0;
    for _ in 0..50 {
        let ran = cpu.registers().run_until_interrupt(1 << 20);
        assert!(cpu.registers().take_interrupt() && ran % 64 == 0, "{ran}");
        assert!(unsafe { cpu.sample(&sampler, &Interrupted::at(0)) }.is_ours());
        ring.view().drain(|sample| total += sample.period());
    }
    assert_eq!(exact(&pmu.stop().unwrap()), [total]);
}
