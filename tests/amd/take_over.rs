//! Counters that a reset or a kexec has left running.

use barepmu::amd::{self, Ibs};
use barepmu::{Options, Shared};
use barepmu_sim::{AmdChip, Simulator, Uncore, Work};

use crate::{claim, cpu, msr, set_msr, try_claim};

const CYCLES: u64 = 0x53_0076;

#[test]
fn the_errors_name_the_option_that_takes_every_unit() {
    static SHARED: Shared = Shared::new();
    let selects = (0..6).map(|n| 0xc001_0200 + 2 * n);
    let left_on = Vec::from_iter(selects.chain([0xc001_0230, 0xc001_0240]));
    for chip in [AmdChip::ZEN2, AmdChip::ZEN4] {
        let cpu = cpu(chip);
        set_msr(&cpu, 0xc001_0200, CYCLES);
        set_msr(&cpu, 0xc001_1033, 0x2_1000);
        let pmu = claim(&cpu);
        let nominal = barepmu::Model::from_id(pmu.model().id()).unwrap();
        let plan = nominal.plan("cycles").unwrap();
        let mut errors = vec![
            pmu.start(&plan).unwrap_err().to_string(),
            pmu.start_ibs(Ibs::ops(160)).unwrap_err().to_string(),
        ];
        pmu.release().unwrap();
        left_on.iter().for_each(|&it| set_msr(&cpu, it, CYCLES));
        errors.push(try_claim(&cpu, Options::new()).unwrap_err().to_string());
        for error in errors {
            assert!(error.contains("Options::take_over"), "{error}");
        }

        cpu.registers().set_access_cost(Work::steps(1));
        let options = Options::new().node(&SHARED).cache(&SHARED).take_over();
        let pmu = try_claim(&cpu, options).unwrap();
        assert!((0..18).all(|counter| !pmu.model().is_busy(counter)));
        assert!(left_on.iter().all(|&it| msr(&cpu, it) == 0));
        assert_eq!(msr(&cpu, 0xc001_1033), 0);
        pmu.measure(&plan, || ()).unwrap();
        pmu.start_ibs(Ibs::ops(160)).unwrap();
    }
}

#[test]
fn it_spares_other_cores_and_counters_that_are_named_busy() {
    static UNCORE: Uncore = Uncore::new();
    static CACHE: Shared = Shared::new();
    let cpus = [(); 3].map(|()| cpu(AmdChip::ZEN3.sharing(&UNCORE)));
    let first = try_claim(&cpus[0], Options::new().cache(&CACHE)).unwrap();
    let plan = first.model().plan("UNC_L3_REQUESTS").unwrap();
    first.start(&plan).unwrap();
    let running = msr(&cpus[0], 0xc001_0230);

    set_msr(&cpus[1], 0xc001_0200, CYCLES);
    let options = Options::new().model(amd::ZEN3.with_busy(0)).take_over();
    try_claim(&cpus[1], options.cache(&CACHE)).unwrap();
    try_claim(&cpus[2], options).unwrap();
    assert_eq!(msr(&cpus[0], 0xc001_0230), running);
    assert_eq!(msr(&cpus[1], 0xc001_0200), CYCLES);
}
