use barepmu::Register::{Msr, Pmc, Ticks};
use barepmu::{Barrier, Fault, Registers};
use barepmu_sim::{AmdChip, AmdSim, Faulty, Hooked, Moment, Operation, Recorded, Simulator, Work};

use crate::{free, set, write};

fn zen() -> AmdSim {
    AmdSim::new(AmdChip::ZEN2)
}

#[test]
fn an_access_takes_one_step_before_it_acts() {
    let sim = zen();
    set(&sim, [(Msr(0xc001_0000), 0x43_00c0), (Msr(0xc001_0000), 0)]);
    assert_eq!(
        (sim.counted(0), sim.read(Ticks), sim.inspect(Ticks)),
        (1, Ok(3), Ok(3))
    );
}

#[test]
fn a_handler_runs_at_each_point_in_turn() {
    let outcomes = [0, 1, 2, 3, 4].map(|point| {
        let cpu = Hooked::new(free(zen()));
        cpu.at_point(
            point,
            || cpu.run(Work::steps(1)),
            || [(); 2].map(|()| cpu.read(Ticks).unwrap()),
        )
    });
    assert_eq!(
        outcomes,
        [
            ([1, 1], true),
            ([0, 1], true),
            ([0, 1], true),
            ([0, 0], true),
            ([0, 0], false)
        ]
    );
}

#[test]
fn a_handler_can_use_the_registers_and_ends_with_its_body() {
    let cpu = Hooked::new(free(zen()));
    let mut seen = Vec::new();
    cpu.at_every_access(
        |access| seen.push((access.moment, cpu.read(Pmc(0)).unwrap())),
        || set(&cpu, [(Msr(0xc001_0004), 7)]),
    );
    set(&cpu, [(Msr(0xc001_0004), 8)]);
    assert_eq!(seen, [(Moment::Before, 0), (Moment::After, 7)]);
}

#[test]
fn faults_follow_their_rule_and_have_no_effect() {
    let cpu = Faulty::new(zen());
    let passes = || [0, 1, 2].map(|index| cpu.read(Pmc(index)).is_ok());
    cpu.fail_nth(1);
    assert_eq!(passes(), [true, false, true]);
    cpu.fail_from(1);
    assert_eq!(passes(), [true, false, false]);
    cpu.fail_register(Msr(0xc001_0004));
    assert_eq!(
        write(&cpu, Msr(0xc001_0004), 7),
        Err(Fault(Msr(0xc001_0004)))
    );
    assert_eq!((cpu.heal(), cpu.read(Msr(0xc001_0004))), (4, Ok(0)));
}

#[test]
fn the_record_keeps_order_and_drains() {
    let cpu = Recorded::<_, 2>::with_capacity(zen());
    for value in 0..3 {
        set(&cpu, [(Msr(0xc001_0004), value)]);
        assert_eq!(cpu.read(Pmc(0)), Ok(value));
        cpu.barrier(Barrier::Context);
        assert!(cpu.drain().eq([
            Operation::Write(Msr(0xc001_0004), value),
            Operation::Barrier(Barrier::Context)
        ]));
    }
}

#[test]
#[should_panic = "1 operations did not fit"]
fn a_record_with_gaps_is_refused() {
    let cpu = Recorded::<_, 1>::with_capacity(zen()).with_reads();
    assert_eq!([(); 2].map(|()| cpu.read(Ticks)), [Ok(1), Ok(2)]);
    cpu.drain().for_each(drop);
}
