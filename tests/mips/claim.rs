//! Detection, the probe, and counters that others use.

use barepmu::mips::{self, InterruptLine};
use barepmu::{Error, Model, Options, PerCpu, PlanErrorKind, Pmu};
use barepmu_sim::{MipsChip, MipsSim, Operation, Recorded, Simulator, Work};

use crate::{chips, claim, cp0, cpu, try_claim};

fn is_dead<T>(result: Result<T, Error>) -> bool {
    result.is_err_and(|error| {
        matches!(error, Error::DeadCounters { .. }) && error.to_string().contains("QEMU")
    })
}

#[test]
fn finds_every_model_and_its_counters() {
    let found: Vec<String> = (MipsChip::ALL.iter())
        .map(|&chip| claim(&cpu(chip)).model())
        .map(|model| format!("{}/{}", model.id(), model.counters().count()))
        .collect();
    assert_eq!(
        found.join(" "),
        "5kc/2 20kc/1 24k/2 25kf/2 34k/4 74k/4 r10000/2 r12000/4 rm7000/1 rm9000/2 sb1/4 \
         vr5432/2 vr5500/2"
    );
}

#[test]
fn only_the_company_and_processor_choose_the_model() {
    let model = Model::from_prid(0xa501_96c7).unwrap();
    assert_eq!((model.id(), model.revision()), ("24k", 0xc7));
    let unknown = Model::from_prid(0x0002_9300).unwrap_err();
    assert!(unknown.to_string().contains("0x29300"), "{unknown}");
}

#[test]
fn the_m_bits_win_over_the_table() {
    for count in 1..=4 {
        let model = claim(&cpu(MipsChip::MIPS_74K.with_counters(count))).model();
        assert_eq!(Some(model), mips::MIPS_74K.with_counters(count));
    }
    assert_eq!(mips::MIPS_74K.with_counters(0), None);

    let cpu = cpu(MipsChip::MIPS_74K.with_counters(2));
    let three = mips::MIPS_74K.plan("cycles,cycles,cycles").unwrap();
    assert_eq!(claim(&cpu).start(&three), Err(Error::WrongModel));
}

#[test]
fn dead_counters_are_an_error() {
    for chip in chips() {
        assert!(
            is_dead(try_claim(&cpu(chip.dead()), Options::new())),
            "{chip:?}"
        );
    }
}

#[test]
fn counters_that_hold_a_value_but_stand_still_are_dead() {
    for chip in chips() {
        let cpu = cpu(chip);
        let error_level = 1 << 2;
        cpu.registers().preset(cp0(12, 0), error_level).unwrap();
        assert!(is_dead(try_claim(&cpu, Options::new())), "{chip:?}");
    }
}

#[test]
fn a_core_without_counters_still_gives_ticks() {
    let cpu = cpu(MipsChip::MIPS_24K.with_counters(0));
    assert!(is_dead(try_claim(&cpu, Options::new())));

    // SAFETY: the registers are simulated.
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    let plan = pmu.model().plan("ITLB_MISSES").unwrap();
    let sim = cpu.registers();
    sim.run(Work::steps(u64::from(u32::MAX) - 100));
    let ((), counts) = pmu.measure(&plan, || sim.run(Work::steps(500))).unwrap();
    assert_eq!((counts.ticks(), counts.value(0)), (Some(500), None));
}

#[test]
fn a_named_model_reads_no_id_register() {
    let cpu = PerCpu::with_registers(Recorded::new(MipsSim::new(MipsChip::MIPS_74K)).with_reads());
    let model = mips::MIPS_74K.with_counters(2).unwrap();
    let pmu = try_claim(&cpu, Options::new().model(model)).unwrap();
    assert_eq!(pmu.model(), model);
    let ids = [cp0(15, 0), cp0(16, 1)].map(Operation::Read);
    assert!(cpu.registers().drain().all(|access| !ids.contains(&access)));
}

#[test]
fn a_watchdogs_counter_is_busy_and_never_written() {
    let cpu = PerCpu::with_registers(Recorded::new(MipsSim::new(MipsChip::MIPS_24K)));
    let sim = cpu.registers();
    sim.preset(cp0(25, 0), 0x1a).unwrap();
    let pmu = claim(&cpu);
    assert!(pmu.model().is_busy(0) && !pmu.model().is_busy(1));

    let even_only = pmu.model().plan("ITLB_ACCESSES").unwrap_err();
    assert_eq!(even_only.kind(), PlanErrorKind::Conflict);
    let unaware = pmu.start(&mips::MIPS_24K.plan("cycles").unwrap());
    assert!(matches!(unaware, Err(Error::CounterBusy { event: 0, .. })));

    let plan = pmu.model().plan("cycles").unwrap();
    let ((), counts) = pmu.measure(&plan, || sim.run(Work::steps(9))).unwrap();
    assert_eq!(counts.value(0), Some(9));
    pmu.release().unwrap();
    let theirs = [cp0(25, 0), cp0(25, 1)];
    assert!(!sim.drain().any(|access| {
        matches!(access, Operation::Write(register, _) if theirs.contains(&register))
    }));

    sim.set_access_cost(Work::steps(1));
    let pmu = try_claim(&cpu, Options::new().take_over()).unwrap();
    assert!(!pmu.model().is_busy(0));
    assert_eq!(sim.inspect(cp0(25, 0)).unwrap() & 0x1f, 0);
}

#[test]
fn mode_bits_left_by_reset_are_no_owner() {
    let cpu = cpu(MipsChip::MIPS_24K);
    cpu.registers().preset(cp0(25, 0), 0x7ef).unwrap();
    assert!(!claim(&cpu).model().is_busy(0));
    assert_eq!(cpu.registers().inspect(cp0(25, 0)), Ok(1 << 31));
}

#[test]
fn one_owner_makes_both_rm9000_counters_busy() {
    let cpu = cpu(MipsChip::RM9000);
    cpu.registers().preset(cp0(22, 0), 0x0700_0000).unwrap();
    let model = claim(&cpu).model();
    assert!(model.is_busy(0) && model.is_busy(1));
    assert_eq!(cpu.registers().inspect(cp0(22, 0)), Ok(0x0700_0000));
}

#[test]
fn tells_the_interrupt_line() {
    let ip = |number, shared_with_timer| InterruptLine::Ip {
        number,
        shared_with_timer,
    };
    for (chip, line) in [
        (MipsChip::MIPS_24K, ip(7, true)),
        (MipsChip::MIPS_74K.with_interrupt_line(6), ip(6, false)),
        (
            MipsChip::MIPS_34K.with_interrupt_line(0),
            InterruptLine::External,
        ),
        (
            MipsChip::MIPS_24K.with_external_controller(),
            InterruptLine::External,
        ),
        (MipsChip::MIPS_5KC, ip(7, true)),
        (MipsChip::VR5500, ip(7, true)),
        (MipsChip::RM9000, InterruptLine::Ip13),
    ] {
        assert_eq!(InterruptLine::read(&MipsSim::new(chip)), Ok(line));
    }
}
