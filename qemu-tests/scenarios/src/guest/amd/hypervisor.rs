//! The exit loop of a hypervisor that gives its guest counters, and counts itself.

use core::cell::Cell;

use barepmu::guest::{ExitCosts, Obstacle, Policy, VirtualPmu};
use barepmu::{Model, Options, PerCpu, Plan, Pmu, Region};
use barepmu_sim::Simulator;
use rig::known_loop;
use vm::svm::{self, Exit, Vcpu};

use super::live_sim::LiveSim;
use crate::guest::Stack;
use crate::support::exact;

/// The reasons by which costs are added up.
pub const REASONS: [&str; 5] = ["cpuid", "rdmsr", "wrmsr", "rdpmc", "other"];

fn reason(exit: Exit) -> usize {
    match exit {
        Exit::Cpuid(..) => 0,
        Exit::Rdmsr(_) => 1,
        Exit::Wrmsr(..) => 2,
        Exit::Rdpmc(_) => 3,
        _ => 4,
    }
}

/// The exits for one reason. Instructions are given as `[in guest mode, in host mode]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub exits: u64,
    /// From each entry to such an exit.
    pub stays: [u64; 2],
    pub handling: [u64; 2],
}

/// A machine whose own plan keeps two counters busy.
pub struct Host<'a> {
    cpu: &'a PerCpu<LiveSim>,
    pub model: Model,
    plan: Plan,
    policy: Policy,
    costs: ExitCosts<{ REASONS.len() }>,
    /// The iterations of a loop of 4 that it runs at each exit.
    pub work: usize,
    /// The counter interrupts that the host itself has taken.
    pub nmis: Cell<u64>,
}

/// Runs `test` on a host that has just booted.
pub fn with_host<T>(options: Options, test: impl FnOnce(&mut Host) -> T) -> T {
    svm::enable_svm();
    let cpu = &PerCpu::with_registers(LiveSim::new());
    // SAFETY: the counters are simulated, and this state's alone.
    let pmu = unsafe { Pmu::claim_with(cpu, options) }.unwrap();
    let model = pmu.model();
    let plan = model.plan("instructions:g,instructions:h").unwrap();
    pmu.start(&plan).unwrap();
    let result = test(&mut Host {
        cpu,
        model,
        plan,
        policy: Policy::new(),
        costs: ExitCosts::new(),
        work: 0,
        nmis: Cell::new(0),
    });
    pmu.release().unwrap();
    result
}

impl Host<'_> {
    /// Runs `program` to its end in a new guest.
    pub fn boot(&self, program: impl Fn()) {
        let mut stack = Stack::new();
        let mut vcpu = Vcpu::new(&mut stack, &program);
        let exit = self.run(&mut vcpu, &mut VirtualPmu::new(self.model));
        assert!(matches!(exit, Exit::Finished));
    }

    /// Runs a guest until it pauses or ends.
    #[inline(never)]
    pub fn run(&self, vcpu: &mut Vcpu, pmu: &mut VirtualPmu) -> Exit {
        pmu.intercept_msrs(&mut vcpu.msr_permission_map);
        loop {
            if vcpu.can_take_nmi() && pmu.take_interrupt() {
                vcpu.inject_nmi();
            }
            // SAFETY: there is one CPU, and the state is its own.
            let stay = unsafe { self.costs.enter(self.cpu) };
            svm::with_gif_clear(|| {
                // SAFETY: as above, and no interrupt comes until after the exit.
                unsafe {
                    pmu.enter(self.cpu, &self.policy).unwrap();
                    self.cpu.registers().in_guest(|| vcpu.vmrun());
                    pmu.exit(self.cpu).unwrap();
                }
            });
            self.take_nmi();
            let exit = vcpu.take_exit();
            let _handling = stay.exit(reason(exit));
            // A claim tries all counters together, the two that the host uses included.
            let lacks_a_counter = |(_, obstacle)| obstacle == Obstacle::NoCounter;
            assert!(pmu.stalled().count() <= 2 && pmu.stalled().all(lacks_a_counter));
            known_loop::<4>(self.work);
            match exit {
                Exit::Hypercall(_) | Exit::Finished => return exit,
                _ => vcpu.serve(exit, pmu),
            }
        }
    }

    /// Stands for the NMI handler, which would run as soon as GIF is set.
    fn take_nmi(&self) {
        if self.cpu.registers().now(Simulator::take_interrupt) {
            // SAFETY: the state is this CPU's, and interrupts are masked.
            assert!(unsafe { self.cpu.overflow() }.is_ours());
            self.nmis.update(|nmis| nmis + 1);
        }
    }

    pub fn costs(&self) -> [Cost; REASONS.len()] {
        let sums = |region: &Region| match region.entries() {
            0 => [0; 2],
            _ => exact(&region.counts(&self.plan).unwrap()),
        };
        core::array::from_fn(|reason| Cost {
            exits: self.costs.host(reason).entries(),
            stays: sums(self.costs.guest(reason)),
            handling: sums(self.costs.host(reason)),
        })
    }
}
