//! Filters, tasks, sleep and user mode, by each route.

use barepmu::Register::Csr;
use barepmu::{Error, Registers, Task};
use barepmu_sim::{Level, RiscvChip, Simulator, Work};

use crate::{Cpu, claim, cpu, exact, plan, routes, work};

fn in_each_mode(cpu: &Cpu) {
    for (level, steps) in [
        (Level::User, 1),
        (Level::Kernel, 20),
        (Level::Hypervisor, 300),
    ] {
        cpu.registers().run_at(level, Work::steps(steps));
    }
}

#[test]
fn filters_part_the_modes() {
    let andes = [RiscvChip::AX45, RiscvChip::AX45.under_opensbi()].map(cpu);
    for cpu in routes(RiscvChip::P650).iter().chain(&andes) {
        let pmu = claim(cpu);
        let plan = plan(pmu, "cycles:u,cycles:k,instructions:u:k");
        let ((), counts) = pmu.measure(&plan, || in_each_mode(cpu)).unwrap();
        assert_eq!(exact(&counts), [1, 20, 21]);
    }
}

#[test]
fn only_a_kernel_in_machine_mode_counts_that_by_default() {
    for (cpu, expected) in routes(RiscvChip::P650).iter().zip([321, 21, 21]) {
        let pmu = claim(cpu);
        for plan in [
            plan(pmu, "r165"),
            barepmu::riscv::P650.plan("r165").unwrap(),
        ] {
            let ((), counts) = pmu.measure(&plan, || in_each_mode(cpu)).unwrap();
            assert_eq!(exact(&counts), [expected]);
        }
        assert_eq!(pmu.model().plan("r165:m").is_ok(), expected == 321);
    }
}

#[test]
fn a_count_that_misses_a_kernel_in_machine_mode_says_so() {
    let cpu = cpu(RiscvChip::P650);
    let pmu = claim(&cpu);
    let table = |request| {
        pmu.measure(&plan(pmu, request), || ())
            .unwrap()
            .1
            .to_string()
    };
    assert!(table("cycles:k").contains("misses the kernel"));
    assert!(!table("cycles:m").contains("misses the kernel"));
}

#[test]
fn tasks_with_different_plans_keep_their_own_counts() {
    let other_firmware = [
        RiscvChip::QEMU_VIRT.under_rustsbi(),
        RiscvChip::QEMU_VIRT.under_kvm(),
    ]
    .map(cpu);
    for cpu in routes(RiscvChip::QEMU_VIRT).iter().chain(&other_firmware) {
        let (pmu, tasks) = (claim(cpu), [Task::new(), Task::new()]);
        tasks[0]
            .assign(&plan(pmu, "cycles,ITLB_READ_MISS,DTLB_READ_MISS"))
            .unwrap();
        tasks[1]
            .assign(&plan(pmu, "DTLB_READ_MISS,instructions"))
            .unwrap();
        for turn in 0..30 {
            unsafe { cpu.switch(tasks.get(turn % 3)) }.unwrap();
            cpu.registers().run(Work::new(100, 70));
            cpu.registers().occur(0x1_0019, turn as u64 % 3 + 1);
            cpu.registers().occur(0x1_0021, 5);
        }
        assert_eq!(exact(&tasks[0].counts().unwrap()), [1000, 50, 10]);
        assert_eq!(exact(&tasks[1].counts().unwrap()), [20, 700]);
    }
}

#[test]
fn a_hart_without_mcountinhibit_takes_differences() {
    let chip = RiscvChip::U74.without_inhibit();
    for cpu in [cpu(chip), cpu(chip.under_opensbi())] {
        let pmu = claim(&cpu);
        let work = || {
            cpu.registers().run(Work::new(50, 40));
            cpu.registers().occur(0x200, 7);
        };
        for _ in 0..2 {
            work();
            let ((), counts) = pmu
                .measure(&plan(pmu, "cycles,instructions,r200"), work)
                .unwrap();
            assert_eq!(exact(&counts), [50, 40, 7]);
        }
        assert_eq!(cpu.registers().exceptions(), 0);
    }
}

#[test]
fn counts_and_periods_survive_a_sleep_that_loses_the_events() {
    for (route, cpu) in routes(RiscvChip::P650).iter().enumerate() {
        let pmu = claim(cpu);
        pmu.start(
            &plan(pmu, "cycles,instructions")
                .with_period(0, 1000)
                .unwrap(),
        )
        .unwrap();
        assert_eq!(work(cpu, 1500), 1);
        unsafe { cpu.suspend() }.unwrap();
        cpu.registers().lose_power();
        if route == 2 {
            cpu.registers().set_level(Level::Hypervisor);
            unsafe { cpu.delegate() }.unwrap();
            cpu.registers().set_level(Level::Kernel);
        }
        unsafe { cpu.resume() }.unwrap();
        assert_eq!(work(cpu, 1500), 2);
        assert_eq!(exact(&pmu.stop().unwrap()), [3000, 3000]);
    }
}

#[test]
fn user_mode_reads_its_own_counter_and_only_while_it_runs() {
    let from_user = |cpu: &Cpu| {
        let (sim, level) = (cpu.registers(), cpu.registers().level());
        sim.set_level(Level::User);
        let read = sim.read(Csr(0xc02)).ok();
        sim.set_level(level);
        read
    };
    for cpu in routes(RiscvChip::P650) {
        let (pmu, task, other) = (claim(&cpu), Task::new(), Task::new());
        task.allow_user_reads(true);
        task.assign(&plan(pmu, "instructions")).unwrap();
        other.assign(&plan(pmu, "instructions")).unwrap();
        unsafe { cpu.switch(Some(&task)) }.unwrap();
        let before = from_user(&cpu).unwrap();
        work(&cpu, 30);
        unsafe { cpu.switch(Some(&other)) }.unwrap();
        assert_eq!(from_user(&cpu), None);
        work(&cpu, 500);
        unsafe { cpu.switch(Some(&task)) }.unwrap();
        assert_eq!(from_user(&cpu).unwrap().wrapping_sub(before), 30);
        unsafe { cpu.switch(None) }.unwrap();
    }
    let (cpu, task) = (crate::started(RiscvChip::P650), Task::new());
    task.allow_user_reads(true);
    task.assign(&plan(claim(&cpu), "instructions")).unwrap();
    assert!(matches!(
        unsafe { cpu.switch(Some(&task)) },
        Err(Error::CannotCount { .. })
    ));
}
