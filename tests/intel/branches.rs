//! The last branch records, in each format.

use barepmu::sample::{Branch, Interrupted, Log, Ring, Sampler, User};
use barepmu::{Error, Levels};
use barepmu_sim::{IntelChip, Level, Simulator};

use crate::{Cpu, claim, cpu, plan};

const KERNEL: u64 = 0xffff_ffff_8000_0000;

fn last(cpu: &Cpu) -> Vec<Branch> {
    let mut branches = Vec::new();
    unsafe { cpu.branches(|branch| branches.push(branch)) }.unwrap();
    branches
}

#[test]
fn every_format_gives_whole_addresses_newest_first() {
    for (chip, depth, tells_outcome, tells_cycles) in [
        (IntelChip::CORE2, 4, false, false),
        (IntelChip::NEHALEM, 16, true, false),
        (IntelChip::BROADWELL, 16, true, false),
        (IntelChip::SKYLAKE, 32, true, true),
        (
            IntelChip::SKYLAKE.with_branch_records(6, 32),
            32,
            true,
            true,
        ),
        (IntelChip::ALDERLAKE_CORE, 32, true, true),
    ] {
        let cpu = cpu(chip);
        assert_eq!(
            claim(&cpu).start_branches(Levels::USER | Levels::KERNEL),
            Ok(depth)
        );
        assert_eq!(last(&cpu), []);
        for taken in 1..=40 {
            cpu.registers().branch(
                KERNEL + taken,
                KERNEL + 2 * taken,
                taken % 3 == 0,
                taken as u16,
            );
            let branches = last(&cpu);
            assert_eq!(branches.len(), depth.min(taken as usize));
            for (branch, number) in branches.iter().zip((1..=taken).rev()) {
                assert_eq!(
                    (branch.from, branch.to),
                    (KERNEL + number, KERNEL + 2 * number),
                    "{chip:?}"
                );
                assert_eq!(
                    branch.mispredicted,
                    tells_outcome.then_some(number % 3 == 0)
                );
                assert_eq!(branch.cycles, tells_cycles.then_some(number as u16));
            }
        }
    }
}

#[test]
fn a_sample_carries_the_branches_before_its_interrupt_and_none_of_the_handlers() {
    for chip in [
        IntelChip::NEHALEM,
        IntelChip::SKYLAKE,
        IntelChip::LUNARLAKE_ATOM,
    ] {
        let (cpu, ring) = (cpu(chip), Ring::<64>::new());
        let (pmu, sim, sampler) = (
            claim(&cpu),
            cpu.registers(),
            Sampler::new(ring.view()).branches(),
        );
        pmu.start_branches(Levels::USER | Levels::KERNEL).unwrap();
        pmu.start(&plan(pmu, "cycles").with_period(0, 100_000).unwrap())
            .unwrap();
        for (from, user) in [(0x110, None), (0x120, Some(0x77))] {
            sim.branch(from, 0x100, true, 9);
            sim.run_until_interrupt(1 << 20);
            assert!(sim.take_interrupt());
            sim.branch(0xdead, 0xbeef, false, 1);
            let interrupted = Interrupted::at(0x100);
            let interrupted =
                user.map_or(interrupted, |address| interrupted.user(User::at(address)));
            assert!(unsafe { cpu.sample(&sampler, &interrupted) }.is_ours());
        }
        let mut text = String::new();
        Log::new(&mut text).drain(ring.view()).unwrap();
        let timed = if chip == IntelChip::NEHALEM { "" } else { ":9" };
        assert!(text.contains(&format!(" 100 b=+10+0m{timed} ")), "{text}");
        assert!(
            text.contains(&format!(" u=77 b=+20+0m{timed}+10+0m{timed} ")),
            "{text}"
        );
    }
}

#[test]
fn levels_are_kept_to_or_refused() {
    for chip in [IntelChip::SKYLAKE, IntelChip::ALDERLAKE_ATOM] {
        let cpu = cpu(chip);
        let (pmu, sim) = (claim(&cpu), cpu.registers());
        pmu.start_branches(Levels::USER).unwrap();
        for (level, from) in [(Level::User, 1), (Level::Kernel, 2)] {
            sim.set_level(level);
            sim.branch(from, 9, false, 0);
        }
        assert_eq!(Vec::from_iter(last(&cpu).iter().map(|it| it.from)), [1]);
        pmu.stop_branches().unwrap();
        assert_eq!(last(&cpu), []);
    }
    for (chip, levels) in [
        (IntelChip::CORE2, Levels::USER),
        (
            IntelChip::SKYLAKE.under_kvm(),
            Levels::USER | Levels::KERNEL,
        ),
    ] {
        assert!(matches!(
            claim(&cpu(chip)).start_branches(levels),
            Err(Error::NoBranchRecords { .. })
        ));
    }
}
