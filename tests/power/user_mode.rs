//! User mode under a kernel in hypervisor state, and what its reads may see.

use barepmu::power::Power;
use barepmu::{Register, Registers, Task};
use barepmu_sim::{Level, PowerChip, Simulator, Work};

use crate::{Cpu, HFSCR, SDAR, SIAR, exact, plan, task};

const CHIPS: [PowerChip; 3] = [PowerChip::POWER8, PowerChip::POWER9, PowerChip::POWER10];

/// What user mode gets from the alias of the privileged SPR `number`.
fn user_reads(cpu: &Cpu, number: u16) -> Option<u64> {
    let (sim, kernel) = (cpu.sim(), cpu.sim().level());
    sim.set_level(Level::User);
    let value = sim.read(Register::Spr(number - 16)).ok();
    sim.set_level(kernel);
    value
}

/// A task that may read its cycles on PMC1, which interrupts after 100.
fn reading_task(cpu: &Cpu) -> &'static Task<Power> {
    let task = task(&plan(cpu.claim(), "r0x1001e").with_period(0, 100).unwrap());
    task.allow_user_reads(true);
    task
}

#[test]
fn levels_without_u_leave_out_the_host_s_user_mode_and_a_guest_s() {
    for chip in CHIPS {
        let cpu = Cpu::new(chip.bare_metal());
        let (pmu, sim) = (cpu.claim(), cpu.sim());
        pmu.start(&plan(pmu, "r0x1001e:h,r0x2001e:u,r0x600f4:kh"))
            .unwrap();
        sim.run(Work::steps(1));
        for (guest, steps) in [(false, 20), (true, 300)] {
            sim.set_guest(guest);
            sim.run_at(Level::User, Work::steps(steps));
        }
        assert_eq!(exact(pmu.stop().unwrap()), [1, 320, 1], "{chip:?}");
    }
}

#[test]
fn user_reads_open_hfscr_for_as_long_as_the_task_runs() {
    for (chip, found) in CHIPS.into_iter().flat_map(|it| [(it, 0xf7), (it, 0xff)]) {
        let cpu = Cpu::new(chip.bare_metal());
        cpu.sim().preset(HFSCR, found).unwrap();
        cpu.switch(Some(reading_task(&cpu)));
        cpu.sim().run(Work::steps(5));
        assert_eq!(user_reads(&cpu, 787), Some((1 << 31) - 95));
        cpu.switch(None);
        assert_eq!((user_reads(&cpu, 787), cpu.register(HFSCR)), (None, found));
    }
}

#[test]
fn user_reads_find_no_address_of_the_kernel_s() {
    for chip in [PowerChip::POWER8, PowerChip::POWER9.bare_metal()] {
        let cpu = Cpu::new(chip);
        let (task, sim) = (reading_task(&cpu), cpu.sim());
        let addresses = || [796, 797].map(|number| user_reads(&cpu, number));
        sim.preset(SIAR, 0xc000_1000).unwrap();
        sim.preset(SDAR, 0xc000_2000).unwrap();
        cpu.switch(Some(task));
        assert_eq!(addresses(), [Some(0); 2]);

        sim.set_address(0xc000_3000, Some(0xc000_4000));
        sim.run(Work::steps(100));
        let _ = cpu.serve();
        assert_eq!(addresses(), [Some(0); 2]);
    }
}
