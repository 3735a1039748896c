//! Repeated measurement.

use barepmu::{Error, PerCpu, Pmu, Spread};
use barepmu_sim::{Operation, PowerChip, PowerSim, Simulator, Work};

use crate::rig::{Keeping, Rig};

on_every_family!(the_overhead_is_measured_and_subtracted, ticks_stand_in);

fn figures(spread: Option<Spread>) -> [u64; 3] {
    let spread = spread.unwrap();
    [spread.min, spread.median, spread.max]
}

fn the_overhead_is_measured_and_subtracted<S: Simulator>(sim: impl Fn() -> S) {
    let rig = Rig::new(sim(), Keeping::Tick);
    rig.set_access_cost(Work::steps(3));
    let (plan, mut scratch) = (rig.plan("cycles,instructions"), [0; 12]);
    let mut lengths = [50, 10, 9000, 30, 20].into_iter();
    let work = || rig.run(lengths.next().map(|it| Work::new(2 * it, it)).unwrap());
    let result = rig.pmu().benchmark(&plan, 5, &mut scratch, work).unwrap();
    assert_eq!(figures(result.get(0)), [20, 60, 18_000]);
    assert_eq!(figures(result.get(1)), [10, 30, 9000]);
    assert!(result.get(0).unwrap().overhead > 0);
    assert_eq!((result.get(2), result.ticks()), (None, None));
    let text = result.to_string().to_lowercase();
    let row: Vec<_> = text.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(
        [row[0], row[1], row[2], row[4]],
        ["20", "60", "18,000", "cycles"]
    );

    let refusal = rig.pmu().benchmark(&plan, 6, &mut scratch, || ()).err();
    assert!(matches!(
        refusal,
        Some(Error::ScratchTooSmall {
            needed: 14,
            room: 12,
            ..
        })
    ));
    assert_eq!(
        rig.pmu()
            .benchmark(&plan, 0, &mut scratch, || ())
            .unwrap()
            .get(0),
        None
    );
}

fn ticks_stand_in<S: Simulator>(sim: impl Fn() -> S) {
    let (cpu, mut scratch) = (PerCpu::with_registers(sim()), [0; 4]);
    let pmu = unsafe { Pmu::ticks(&cpu) }.unwrap();
    let plan = pmu.model().plan("cycles,branches").unwrap();
    let work = || cpu.registers().run(Work::steps(70));
    let result = pmu.benchmark(&plan, 3, &mut scratch, work).unwrap();
    assert_eq!((figures(result.ticks()), result.get(0)), ([70; 3], None));
}

#[test]
fn an_overhead_larger_than_the_region_gives_zero() {
    let rig = Rig::new(PowerSim::new(PowerChip::POWER9), Keeping::Tick);
    let (plan, mut scratch) = (rig.plan("cycles"), [0; 2]);
    let mut overheads = [7890, 6140, 3670, 2660].into_iter().cycle();
    let in_work = std::cell::Cell::new(false);
    // Each empty run pays the next overhead just before the write that freezes it.
    let mut thawed = false;
    let slow_library = |access: barepmu_sim::Access| {
        if let Operation::Write(barepmu::Register::Spr(795), mmcr0) = access.operation {
            let freezes = mmcr0 & 1 << 31 != 0;
            if std::mem::replace(&mut thawed, !freezes) && freezes && !in_work.get() {
                rig.run(Work::steps(overheads.next().unwrap()));
            }
        }
    };
    let work = || {
        in_work.set(true);
        rig.run(Work::steps(2600));
    };
    let result = rig.at_every_access(slow_library, || {
        rig.pmu().benchmark(&plan, 1, &mut scratch, work)
    });
    let spread = result.unwrap().get(0).unwrap();
    assert_eq!((spread.overhead, spread.min, spread.max), (2660, 0, 0));
}
