//! What is printed beside a count that misses its kernel, or counts other than its name says.

use barepmu::power::{POWER8, POWER9, POWER10, Power};
use barepmu::{Preset, Region, Rotation};
use barepmu_sim::{PowerChip, Simulator, Work};

use crate::{Cpu, plan, task};

fn printed(chip: PowerChip, request: &str) -> String {
    let cpu = Cpu::new(chip);
    let pmu = cpu.claim();
    let work = || cpu.sim().run(Work::steps(7));
    pmu.measure(&plan(pmu, request), work)
        .unwrap()
        .1
        .to_string()
}

#[test]
fn levels_that_miss_the_kernel_name_the_one_to_add() {
    for chip in [PowerChip::PPC970, PowerChip::POWER9] {
        for (chip, level, missing, reaching) in [
            (
                chip.bare_metal(),
                ":h",
                ["k", "uk"],
                ["", ":u", ":h", ":kh"],
            ),
            (chip, ":k", ["H", "uh"], ["", ":u", ":k", ":kh"]),
        ] {
            for levels in missing {
                let text = printed(chip, &format!("cycles:{levels}"));
                let remark = format!("  (misses the kernel: add {level})");
                assert!(text.ends_with(&remark), "{text}");
                let mended = printed(chip, &format!("cycles:{levels}{level}"));
                assert!(mended.trim().starts_with("7  cycles") && !mended.contains('('));
            }
            for levels in reaching {
                let text = printed(chip, &format!("cycles{levels}"));
                assert!(!text.contains('('), "{text}");
            }
        }
    }
}

#[test]
fn every_kind_of_count_says_so_even_of_a_plan_made_elsewhere() {
    for (chip, remarks) in [(PowerChip::POWER9.bare_metal(), 1), (PowerChip::POWER9, 0)] {
        let cpu = Cpu::new(chip);
        let pmu = cpu.claim();
        let request = "cycles:k,instructions";
        let plan = POWER9.plan(request).unwrap();
        let mut texts = Vec::new();

        let region = Region::new();
        pmu.start(&plan).unwrap();
        // SAFETY: this thread is the CPU.
        drop(unsafe { region.enter(&cpu.0) });
        texts.push(region.counts(&plan).unwrap().to_string());
        texts.push(pmu.read().unwrap().to_string());
        texts.push(pmu.stop().unwrap().to_string());

        let [parent, child] = [task(&plan), task(&plan)];
        let mut sum = parent.counts().unwrap();
        assert!(!sum.to_string().contains('('));
        cpu.switch(Some(child));
        cpu.switch(None);
        parent.absorb(child).unwrap();
        sum.add(&child.counts().unwrap()).unwrap();
        texts.extend([sum, parent.counts().unwrap()].map(|it| it.to_string()));

        let rotation = Box::leak(Box::new(Rotation::<2, Power>::new()));
        rotation.assign(&POWER9.split(request).unwrap()).unwrap();
        pmu.start_rotation(rotation).unwrap();
        pmu.stop_rotation().unwrap();
        texts.push(rotation.to_string());
        pmu.rerun(rotation, || ()).unwrap();
        texts.push(rotation.to_string());
        texts.push(
            pmu.benchmark(&plan, 1, &mut [0; 4], || ())
                .unwrap()
                .to_string(),
        );

        for text in texts {
            let remarked = text.lines().filter(|line| line.contains("add :h"));
            assert!(remarked.clone().all(|line| line.contains("cycles:k")));
            assert_eq!(remarked.count(), remarks, "{text}");
        }
    }
}

#[test]
fn fp_ops_says_where_it_counts_instructions() {
    for (chip, model, instructions) in [
        (PowerChip::POWER8, POWER8, false),
        (PowerChip::POWER9, POWER9, true),
        (PowerChip::POWER10, POWER10, true),
    ] {
        let text = printed(chip, "PAPI_FP_OPS");
        let event = model.formula(Preset::FpOps).next().unwrap().event();
        let said = [
            text.ends_with("(counts instructions, not operations)"),
            model.caveat(Preset::FpOps).is_some(),
            event.description().to_string().contains("instructions"),
        ];
        assert_eq!(said, [instructions; 3], "{model}");
    }
}
