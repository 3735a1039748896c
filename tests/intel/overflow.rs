//! Periods, long counts, and the APIC's entry.

use std::cell::Cell;
use std::ptr::NonNull;

use barepmu::Register::Msr;
use barepmu::intel::{Delivery, LocalApic};
use barepmu::sample::{Interrupted, Ring, Sampler};
use barepmu::{Options, PerCpu};
use barepmu_sim::{IntelChip, IntelSim, Operation, Recorded, Simulator, Work};

use crate::{claim, claim_with, cpu, exact, plan, work};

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
fn the_hook_unmasks_an_xapic_through_its_page() {
    const ENTRY: usize = 0x340 / 4;
    let (cpu, page) = (cpu(IntelChip::SKYLAKE), [const { Cell::new(0u32) }; 1024]);
    let pmu = claim(&cpu);
    let apic = unsafe { LocalApic::xapic(NonNull::from(&page).cast()) };
    pmu.route_overflow(apic, Delivery::Vector(0xf0)).unwrap();
    pmu.start(&plan(pmu, "cycles").with_period(0, 1000).unwrap())
        .unwrap();
    page[ENTRY].set(page[ENTRY].get() | 1 << 16);
    assert_eq!((work(&cpu, 1000), page[ENTRY].get()), (1, 0xf0));
}

#[test]
fn an_overflow_behind_the_masked_entry_interrupts_again() {
    for chip in [IntelChip::SKYLAKE, IntelChip::ALDERLAKE_ATOM] {
        // The second counter overflows at each point of the first one's hook in turn.
        for second in 1000..1040 {
            let cpu = cpu(chip.with_x2apic());
            let pmu = claim(&cpu);
            pmu.route_overflow(unsafe { LocalApic::x2apic() }, Delivery::Nmi)
                .unwrap();
            let plan = plan(pmu, "cycles,cycles").with_period(0, 1000).unwrap();
            cpu.registers().set_access_cost(Work::steps(1));
            pmu.start(&plan.with_period(1, second).unwrap()).unwrap();
            assert_eq!(work(&cpu, 1500), 2, "{chip:?}, {second}");
        }
    }
}

#[test]
fn an_interrupt_during_a_sleep_or_after_a_release_does_not_leave_the_entry_masked() {
    for sleeps in [true, false] {
        let cpu = cpu(IntelChip::SKYLAKE.with_x2apic());
        let pmu = claim(&cpu);
        pmu.route_overflow(unsafe { LocalApic::x2apic() }, Delivery::Nmi)
            .unwrap();
        let plan = plan(pmu, "cycles").with_period(0, 1000).unwrap();
        pmu.start(&plan).unwrap();
        cpu.registers().run(Work::steps(1000));
        if sleeps {
            unsafe { cpu.suspend() }.unwrap();
            work(&cpu, 0);
            unsafe { cpu.resume() }.unwrap();
        } else {
            pmu.stop().and_then(|_| pmu.release()).unwrap();
            work(&cpu, 0);
            claim(&cpu).start(&plan).unwrap();
        }
        assert!(work(&cpu, 3500) >= 3, "sleeps: {sleeps}");
    }
}

#[test]
fn a_counter_with_narrow_writes_needs_no_hook_within_its_whole_width() {
    let cpu = cpu(IntelChip::NEHALEM);
    let pmu = claim_with(&cpu, Options::new()).unwrap();
    let run = || cpu.registers().run(Work::steps(1 << 35));
    let (_, counts) = (pmu.measure(&plan(pmu, "instructions,instructions"), run)).unwrap();
    assert_eq!(exact(&counts), [1 << 35; 2]);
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
