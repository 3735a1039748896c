//! Whichever access faults, nothing of the driver's outlasts `release`.

use barepmu::Options;
use barepmu_sim::{PowerChip, Simulator, Work};

use crate::{CTRL, Cpu, FC, HFSCR, HID0, MMCR0, MMCRA, PMAE, task};

/// Claims, counts a marked event with a period for the CPU and for a task, sleeps and releases.
/// Every error is ignored but that of `resume`, without which there is no release.
fn use_and_release(cpu: &Cpu) {
    let Ok(pmu) = cpu.try_claim(Options::new()) else {
        return;
    };
    let marked = (pmu.model().plan("r0x401e0")).or(pmu.model().plan("PM_MRK_INST_FIN"));
    let plan = marked.unwrap().with_period(0, 1000).unwrap();
    let _ = pmu.measure(&plan, || ());
    let task = task(&plan);
    task.allow_user_reads(true);
    // SAFETY: this thread is the CPU, and the task is static.
    unsafe {
        let _ = cpu.0.switch(Some(task));
        let _ = cpu.0.suspend();
        cpu.0.resume().or_else(|_| cpu.0.resume()).unwrap();
        let _ = cpu.0.switch(None);
    }
    let _ = pmu.start(&plan);
    let _ = pmu.release();
}

#[track_caller]
fn assert_left_alone(cpu: &Cpu, access: u64) {
    let outside = [CTRL, HID0, HFSCR].map(|it| cpu.sim().inspect(it).unwrap_or(0));
    assert_eq!(outside, [0; 3], "access {access}");
    assert_eq!(cpu.register(MMCR0) & (FC | PMAE), FC, "access {access}");
    assert_eq!(cpu.register(MMCRA) & 9, 0, "access {access}");
    cpu.sim().run(Work::steps(2000));
    assert!(!cpu.sim().interrupt_pending(), "access {access}");
}

#[test]
fn no_single_fault_leaves_anything_set() {
    for &chip in PowerChip::ALL {
        for access in 0.. {
            let cpu = Cpu::new(chip.bare_metal());
            cpu.0.registers().inner().fail_nth(access);
            use_and_release(&cpu);
            let faults = cpu.0.registers().inner().heal();
            assert_left_alone(&cpu, access);
            if faults == 0 {
                assert!(access > 50, "{chip:?}");
                break;
            }
        }
    }
}

#[test]
fn release_stops_what_a_stop_could_not_reach() {
    let cpu = Cpu::new(PowerChip::POWER9.bare_metal());
    let pmu = cpu.claim();
    let task = task(
        &pmu.model()
            .plan("r0x401e0")
            .unwrap()
            .with_period(0, 9)
            .unwrap(),
    );
    task.allow_user_reads(true);
    cpu.switch(Some(task));
    cpu.0.registers().inner().fail_from(0);
    cpu.switch(None);
    cpu.0.registers().inner().heal();
    pmu.release().unwrap();
    assert_left_alone(&cpu, 0);
}
