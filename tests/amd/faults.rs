//! Accesses that fault, handles that outlive their claim, and forged plans.

use barepmu::amd::{self, Amd, Delivery, Ibs, IbsError, LocalApic, cache_event, northbridge_event};
use barepmu::{Error, Options, PerCpu, Plan, Pmu, Preset, Register, Shared, Task};
use barepmu_sim::{AmdChip, AmdSim, Faulty, Simulator, Work};

use crate::{claim, cpu, try_claim, writes};

type Cpu = PerCpu<Faulty<AmdSim>>;

fn faulty(chip: AmdChip) -> Cpu {
    PerCpu::with_registers(Faulty::new(AmdSim::new(chip)))
}

/// The registers that are not as reset left them.
fn left_set(cpu: &Cpu) -> Vec<Register> {
    let selects = [0xc001_0200, 0xc001_0230, 0xc001_0240]
        .into_iter()
        .flat_map(|base| (0..6).map(move |n| base + 2 * n));
    let zeroes = selects.chain([0xc001_1030, 0xc001_1033]).map(Register::Msr);
    let expected = zeroes.chain([Register::Control(4)]).map(|it| (it, 0));
    let expected = expected.chain([(Register::Msr(0xc000_0301), 0x3f)]);
    let differs = |&(it, value): &_| {
        cpu.registers()
            .inspect(it)
            .is_ok_and(|found| found != value)
    };
    expected.filter(differs).map(|(it, _)| it).collect()
}

/// Uses every unit, whatever fails.
fn use_everything(cpu: &Cpu, pmu: Pmu<Faulty<AmdSim>>, task: &Task<Amd>) {
    let model = pmu.model();
    let _ = [Ibs::fetches(160), Ibs::ops(160)].map(|ibs| pmu.start_ibs(ibs));
    task.assign(&model.plan("cycles,fp-ops").unwrap()).unwrap();
    task.allow_user_reads(true);
    // SAFETY: the CPU is simulated, and the task outlives its turn.
    let _ = unsafe { [cpu.switch(Some(task)), cpu.switch(None)] };
    let shared = [
        Preset::FpOps.into(),
        northbridge_event(7, 1),
        cache_event(4, 1),
    ];
    if let Ok(plan) = model.plan_events(&shared) {
        let _ = pmu.measure(&plan, || ());
        let _ = pmu.start(&plan);
    }
}

#[test]
fn release_leaves_nothing_set_whichever_access_faults() {
    for (chip, lasting) in [AmdChip::ZEN2, AmdChip::ZEN4]
        .map(|it| [(it, false), (it, true)])
        .concat()
    {
        for access in 0.. {
            let (cpu, task) = (faulty(chip), Task::new());
            let shared: &Shared = Box::leak(Box::default());
            if !lasting {
                cpu.registers().fail_nth(access);
            }
            let mut faults = 0;
            if let Ok(pmu) = try_claim(&cpu, Options::new().node(shared).cache(shared)) {
                if lasting {
                    cpu.registers().fail_from(access);
                }
                use_everything(&cpu, pmu, &task);
                if lasting {
                    faults = cpu.registers().heal();
                }
                let _ = pmu.release();
            }
            faults += cpu.registers().heal();
            assert_eq!(left_set(&cpu), [], "access {access}");
            assert_eq!(amd::ZEN2.beside(shared), amd::ZEN2, "access {access}");
            if faults == 0 {
                assert!(access > 50);
                break;
            }
        }
    }
}

#[test]
fn the_plan_after_a_stop_that_faulted_counts_as_any_other() {
    for chip in [AmdChip::ZEN2, AmdChip::ZEN4] {
        for access in 0.. {
            let cpu = faulty(chip);
            let (pmu, sim) = (claim(&cpu), cpu.registers());
            sim.set_access_cost(Work::steps(1));
            let plan = pmu.model().plan("cycles,instructions").unwrap();
            let overhead = || pmu.measure(&plan, || ()).unwrap().1.value(0);
            let usual = overhead();
            let _ = pmu.measure(&plan, || sim.fail_from(access));
            if sim.heal() == 0 {
                assert!(access > 3);
                break;
            }
            assert_eq!(overhead(), usual, "access {access}");
        }
    }
}

#[test]
fn ibs_periods_add_up_whichever_access_of_the_hook_faults() {
    for chip in [AmdChip::FAM15H, AmdChip::ZEN2] {
        for access in 0.. {
            let cpu = faulty(chip);
            let (pmu, sim) = (claim(&cpu), cpu.registers());
            pmu.start_ibs(Ibs::fetches(160)).unwrap();
            pmu.start_ibs(Ibs::ops(160)).unwrap();
            let (mut sampled, mut faults) = (0, 0);
            sim.fail_nth(access);
            for _ in 0..2 {
                sim.run(Work::steps(160));
                // SAFETY: the CPU is simulated.
                assert!(unsafe { cpu.ibs(|sample| sampled += sample.period()) });
                faults += sim.heal();
            }
            assert_eq!(sampled, 4 * 160, "access {access}");
            if faults == 0 {
                break;
            }
        }
    }
}

#[test]
fn a_copy_of_a_released_handle_writes_nothing() {
    let cpu = cpu(AmdChip::ZEN3.with_x2apic());
    let pmu = claim(&cpu);
    pmu.release().unwrap();
    writes(&cpu);
    // SAFETY: the APIC is simulated in that mode.
    let apic = unsafe { LocalApic::x2apic() };
    let refused = IbsError::Other(Error::NotClaimed);
    assert_eq!(
        pmu.route_overflow(apic, Delivery::Nmi),
        Err(Error::NotClaimed)
    );
    assert_eq!(pmu.route_ibs(apic, Delivery::Nmi), Err(refused));
    assert_eq!(pmu.start_ibs(Ibs::ops(160)), Err(refused));
    assert_eq!(pmu.stop_ibs(), Err(Error::NotClaimed));
    assert_eq!(writes(&cpu), []);
}

#[test]
fn a_forged_plan_writes_nothing() {
    static SHARED: Shared = Shared::new();
    let cpu = cpu(AmdChip::ZEN3);
    let pmu = try_claim(&cpu, Options::new().node(&SHARED)).unwrap();
    let plan = pmu.model().plan("cycles").unwrap();
    let honest = plan.to_parts(&mut String::new()).unwrap();
    let on = |counter: u8| {
        let mut parts = honest;
        parts.uses[0].0 = counter;
        parts.counters[2..].fill(1 << counter);
        parts
    };
    // An IBS unit, and a shared counter that is not taken as one.
    let mut forgeries = vec![on(16), on(17), on(6), honest, honest, honest, honest];
    forgeries[3].uses[0].0 = 3;
    (forgeries[4].uses[1].0, forgeries[4].slots[0]) = (7, 0b10);
    forgeries[5].words[0] |= 1 << 63;
    forgeries[6].words[0] |= crate::ENABLE;
    writes(&cpu);
    for parts in forgeries {
        let started = Plan::<Amd>::from_parts(parts, "cycles").map(|plan| pmu.start(&plan));
        assert!(
            matches!(started, None | Some(Err(Error::WrongModel))),
            "{parts:?}"
        );
        assert_eq!(writes(&cpu), []);
    }
    pmu.start(&Plan::from_parts(honest, "cycles").unwrap())
        .unwrap();
}
