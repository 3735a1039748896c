//! Detection, the probe, and what the driver sets up around the monitor.

use barepmu::{Error, Model, Options, Register, power};
use barepmu_sim::{Operation, PowerChip, Simulator, Work};

use crate::{CTRL, Cpu, FC, HID0, MMCR0, PMAE, every_chip, exact, plan};

const PVR: Register = Register::Spr(287);

#[test]
fn each_part_is_detected() {
    for (chip, id) in [
        (PowerChip::POWER4_PLUS, "power4"),
        (PowerChip::PPC970GX, "ppc970"),
        (PowerChip::PPC970MP, "ppc970mp"),
        (PowerChip::POWER5, "power5"),
        (PowerChip::from_pvr(0x003b_02ff).unwrap(), "power5+"),
        (PowerChip::POWER5_PLUS_PLUS, "power5++"),
        (PowerChip::POWER6, "power6"),
        (PowerChip::POWER7_PLUS, "power7"),
        (PowerChip::POWER8E, "power8"),
        (PowerChip::POWER9, "power9"),
        (PowerChip::POWER11, "power10"),
    ] {
        let model = Cpu::new(chip).claim().model();
        assert_eq!((model.id(), model.revision()), (id, chip.pvr() as u16));
        assert_eq!(Model::from_pvr(chip.pvr()), Ok(model));
    }
}

#[test]
fn other_parts_are_refused_by_their_pvr() {
    for pvr in [0x0070_0501, 0x0f00_0005, 0x014e_0200, 0] {
        let error = Model::from_pvr(pvr).unwrap_err();
        assert!(matches!(error, Error::UnsupportedCpu { id, .. } if id == pvr));
    }
}

#[test]
fn a_named_model_is_probed_but_not_identified() {
    let cpu = Cpu::new(PowerChip::POWER10);
    let pmu = cpu.claim_with(Options::new().model(power::POWER9));
    assert_eq!(pmu.model(), power::POWER9);
    let operations = cpu.operations();
    assert!(!operations.contains(&Operation::Read(PVR)));
    assert!(operations.contains(&Operation::Read(Register::Spr(792))));
}

#[test]
fn counters_that_stand_still_are_an_error() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let before = [CTRL, HID0].map(|register| cpu.register(register));
        cpu.sim().set_access_cost(Work::NONE);
        let error = cpu.try_claim(Options::new()).unwrap_err();
        assert!(error.to_string().contains("H_PERFMON"), "{chip:?}: {error}");
        assert_eq!([CTRL, HID0].map(|it| cpu.register(it)), before);
        assert_ne!(cpu.register(MMCR0) & FC, 0);
    }
}

#[test]
fn a_monitor_that_firmware_has_armed_is_never_written() {
    let cpu = Cpu::new(PowerChip::POWER9);
    cpu.sim().preset(MMCR0, PMAE | 0x8000).unwrap();
    let error = cpu.try_claim(Options::new()).unwrap_err();
    assert_eq!(error, Error::MonitorBusy);
    let is_read = |operation: &Operation| matches!(operation, Operation::Read(_));
    assert!(cpu.operations().iter().all(is_read));

    cpu.sim().preset(MMCR0, FC | PMAE).unwrap();
    cpu.claim();

    let left_on = Cpu::new(PowerChip::POWER9);
    left_on.sim().preset(MMCR0, PMAE | 0x8000).unwrap();
    left_on.try_claim(Options::new().take_over()).unwrap();
    assert_eq!(left_on.sim().inspect(MMCR0).unwrap() & (FC | PMAE), FC);
}

#[test]
fn a_fault_at_any_access_of_the_claim_is_reported() {
    for chip in [PowerChip::PPC970, PowerChip::POWER8] {
        for access in 0.. {
            let cpu = Cpu::new(chip.bare_metal());
            cpu.0.registers().inner().fail_nth(access);
            let claimed = cpu.try_claim(Options::new());
            if cpu.0.registers().inner().heal() == 0 {
                assert!(claimed.is_ok() && access > 10);
                break;
            }
            assert!(matches!(claimed, Err(Error::Fault(_))), "access {access}");
            cpu.claim();
        }
    }
}

#[test]
fn release_puts_the_run_latch_and_hid0_back() {
    for (latch, hid0) in [(0, 0x11), (1, 1 << 43)] {
        let cpu = Cpu::new(PowerChip::PPC970.bare_metal());
        cpu.sim().preset(Register::Spr(152), latch).unwrap();
        cpu.sim().preset(HID0, hid0).unwrap();
        let state = || [CTRL, HID0].map(|register| cpu.register(register));
        let pmu = cpu.claim();
        assert_eq!(state(), [1, hid0 | 1 << 43]);
        pmu.release().unwrap();
        assert_eq!(state(), [latch, hid0]);
    }
}

#[test]
fn the_other_control_registers_are_cleared_by_whoever_may() {
    const MMCRC: u16 = 851;
    const MMCRH: u16 = 316;
    const MMCRS: u16 = 894;
    for (chip, cleared) in [
        (PowerChip::POWER8, &[MMCRS][..]),
        (PowerChip::POWER8.bare_metal(), &[MMCRC, MMCRH, MMCRS]),
        (PowerChip::POWER9, &[]),
        (PowerChip::POWER9.bare_metal(), &[MMCRC]),
    ] {
        let cpu = Cpu::new(chip);
        cpu.claim();
        let operations = cpu.operations();
        let is_cleared = |&spr: &u16| operations.contains(&Operation::Write(Register::Spr(spr), 0));
        let found: Vec<_> = [MMCRC, MMCRH, MMCRS]
            .into_iter()
            .filter(is_cleared)
            .collect();
        assert_eq!(found, cleared, "{chip:?}");
    }
}

#[test]
fn counts_survive_the_loss_of_the_registers() {
    for chip in every_chip() {
        let cpu = Cpu::new(chip);
        let pmu = cpu.claim();
        pmu.start(&plan(pmu, "PM_RUN_CYC")).unwrap();
        cpu.sim().run(Work::steps(40));
        // SAFETY: this thread is the CPU.
        unsafe { cpu.0.suspend() }.unwrap();
        cpu.sim().lose_power();
        // SAFETY: as above.
        unsafe { cpu.0.resume() }.unwrap();
        cpu.sim().run(Work::steps(2));
        assert_eq!(exact(pmu.stop().unwrap()), [42], "{chip:?}");
    }
}

#[test]
fn a_plan_for_any_power9_is_refused_where_its_event_is_blocked() {
    let blocked = power::POWER9.plan("PM_DTLB_MISS_2M").unwrap();
    let harmless = power::POWER9.plan("cycles").unwrap();
    for (pvr, verdict) in [
        (0x004e_1202, Err(Error::WrongModel)),
        (0x004e_1201, Ok(())),
        (0x004e_1203, Ok(())),
        (0x004e_2202, Ok(())),
    ] {
        let cpu = Cpu::new(PowerChip::from_pvr(pvr).unwrap());
        let pmu = cpu.claim();
        assert!(pmu.measure(&harmless, || ()).is_ok());
        assert_eq!(pmu.start(&blocked), verdict, "{pvr:#x}");
    }
}
