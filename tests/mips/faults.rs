//! Whichever access faults, no counter outlasts `release`.

use barepmu::mips::Mips;
use barepmu::{Options, PerCpu, Plan, Pmu};
use barepmu_sim::{Faulty, MipsSim, Simulator, Work};

use crate::{chips, claim, try_claim};

type Chip = Faulty<MipsSim>;

/// Cycles on every counter, the first with a period.
fn busy_plan(pmu: Pmu<Chip>) -> Plan<Mips> {
    let request = "cycles,".repeat(pmu.model().counters().count());
    let plan = pmu.model().plan(&request).unwrap();
    plan.with_period(0, 1000).unwrap()
}

fn is_at_rest(sim: &Chip) -> bool {
    let counted = || Vec::from_iter((0..sim.counters()).map(|it| sim.counted(it)));
    let before = counted();
    sim.run(Work::steps(2000));
    counted() == before && !sim.interrupt_pending()
}

#[test]
fn no_single_fault_leaves_a_counter_running() {
    for chip in chips() {
        for access in 0.. {
            let cpu = PerCpu::with_registers(Faulty::new(MipsSim::new(chip)));
            let sim = cpu.registers();
            sim.fail_nth(access);
            if let Ok(pmu) = try_claim(&cpu, Options::new()) {
                let _ = pmu.measure(&busy_plan(pmu), || sim.run(Work::steps(1500)));
                assert!(is_at_rest(sim), "{chip:?}, access {access}");
                let _ = pmu.start(&busy_plan(pmu));
                // SAFETY: this thread is the CPU.
                unsafe {
                    let _ = cpu.suspend();
                    cpu.resume().or_else(|_| cpu.resume()).unwrap();
                }
                let _ = pmu.release();
            }
            assert!(is_at_rest(sim), "{chip:?}, access {access}");
            if sim.heal() == 0 {
                assert!(access > 20, "{chip:?}");
                break;
            }
        }
    }
}

#[test]
fn release_stops_what_a_stop_could_not_reach() {
    for chip in chips() {
        let cpu = PerCpu::with_registers(Faulty::new(MipsSim::new(chip)));
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start(&busy_plan(pmu)).unwrap();
        sim.fail_from(0);
        let _ = pmu.stop();
        sim.heal();
        sim.run(Work::steps(1000));
        assert!(sim.interrupt_pending(), "{chip:?}");
        pmu.release().unwrap();
        assert!(is_at_rest(sim), "{chip:?}");
    }
}
