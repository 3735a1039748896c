//! A simulated host, and the hypervisor's side of entries and exits.

use std::ops::Deref;

use barepmu::guest::{Answer, Mode, Policy, Untrusted, VirtualPmu};
use barepmu::{Family, Fault, Options, PerCpu, Pmu, Register};
use barepmu_sim::{
    AmdChip, AmdSim, ArmChip, ArmSim, Hooked, IntelChip, IntelSim, Level, MipsChip, MipsSim,
    PowerChip, PowerSim, Recorded, RiscvChip, RiscvSim, Simulator, Work,
};

/// A simulated CPU that can run guests.
pub trait World: Simulator {
    /// Whether guests run at their own privilege levels, and not in user mode.
    fn has_guest_mode(&self) -> bool;

    fn switch_world(&self, _to_guest: bool) {}

    /// What the hypervisor tells `guest` of a register that is not the PMU's.
    fn disguise(
        &self,
        _guest: &VirtualPmu<Self::Family>,
        register: Register,
    ) -> Result<u64, Fault> {
        self.inspect(register)
    }
}

impl World for ArmSim {
    fn has_guest_mode(&self) -> bool {
        self.level() == Level::Hypervisor
    }

    fn disguise(&self, guest: &VirtualPmu<Self::Family>, register: Register) -> Result<u64, Fault> {
        match register {
            crate::arm::CURRENT_EL => Ok(1 << 2),
            _ => Ok(guest.id_register(register, self.inspect(register)?)),
        }
    }
}

impl World for IntelSim {
    fn has_guest_mode(&self) -> bool {
        true
    }

    fn disguise(&self, guest: &VirtualPmu<Self::Family>, register: Register) -> Result<u64, Fault> {
        let value = self.inspect(register)?;
        match register {
            Register::Cpuid { leaf, word } | Register::CpuidSubleaf { leaf, word, .. } => {
                Ok(guest.cpuid(leaf, [value as u32; 4])[usize::from(word)].into())
            }
            _ => Ok(value),
        }
    }
}

impl World for RiscvSim {
    fn has_guest_mode(&self) -> bool {
        true
    }

    /// Firmware's client runs in the real S-mode, and a hypervisor's guest in VS-mode.
    fn switch_world(&self, to_guest: bool) {
        let has_firmware = self.inspect(Register::Csr(0x306)) == Ok(u32::MAX.into());
        self.set_guest(to_guest && has_firmware);
    }
}

impl World for AmdSim {
    fn has_guest_mode(&self) -> bool {
        let features = Register::Cpuid {
            leaf: 0x8000_0001,
            word: 2,
        };
        self.inspect(features).unwrap() & 1 << 2 != 0
    }

    fn switch_world(&self, to_guest: bool) {
        self.set_guest(to_guest);
    }
}

impl World for PowerSim {
    fn has_guest_mode(&self) -> bool {
        self.inspect(HFSCR).is_ok()
    }

    fn switch_world(&self, to_guest: bool) {
        self.set_guest(to_guest);
    }
}

impl World for MipsSim {
    fn has_guest_mode(&self) -> bool {
        false
    }
}

pub const EFER: Register = Register::Msr(0xc000_0080);
pub const EFER_SVME: u64 = 1 << 12;
pub const HFSCR: Register = Register::Spr(190);

pub fn amd(chip: AmdChip) -> Host<AmdSim> {
    let sim = AmdSim::new(chip);
    sim.preset(EFER, EFER_SVME).unwrap();
    Host::new(sim)
}

pub fn power(chip: PowerChip) -> Host<PowerSim> {
    Host::new(PowerSim::new(chip.bare_metal()))
}

pub fn mips(chip: MipsChip) -> Host<MipsSim> {
    Host::new(MipsSim::new(chip))
}

pub fn arm(chip: ArmChip) -> Host<ArmSim> {
    Host::new(ArmSim::new(chip.at_el2()))
}

/// One of each version of Intel's counters, and of each way to write them.
pub const INTEL: &[IntelChip] = &[
    IntelChip::CORE_DUO,
    IntelChip::CORE2,
    IntelChip::NEHALEM,
    IntelChip::BROADWELL,
    IntelChip::SKYLAKE,
    IntelChip::SKYLAKE.under_kvm(),
    IntelChip::ICELAKE,
    IntelChip::ALDERLAKE_CORE,
    IntelChip::LUNARLAKE_CORE,
    IntelChip::LUNARLAKE_ATOM,
];

pub fn intel(chip: IntelChip) -> Host<IntelSim> {
    Host::new(IntelSim::new(chip))
}

/// Firmware in M-mode, and hypervisors in HS-mode by both of their routes.
pub const RISCV: &[RiscvChip] = &[
    RiscvChip::P650,
    RiscvChip::BULLET_07.with_delegation(),
    RiscvChip::AX45,
    RiscvChip::P650.under_opensbi(),
    RiscvChip::P650
        .with_delegation()
        .under_firmware_without_pmu(),
];

pub fn riscv(chip: RiscvChip) -> Host<RiscvSim> {
    Host::new(RiscvSim::new(chip))
}

/// Runs a generic test on a host of every simulated part whose guests write registers. RISC-V's make calls.
#[macro_export]
macro_rules! on_every_chip {
    ($test:ident) => {{
        use barepmu_sim::{AmdChip, ArmChip, MipsChip, PowerChip};
        use $crate::rig;
        (AmdChip::ALL.iter()).for_each(|&chip| $test(rig::amd(chip)));
        (ArmChip::ALL.iter()).for_each(|&chip| $test(rig::arm(chip)));
        (rig::INTEL.iter()).for_each(|&chip| $test(rig::intel(chip)));
        (PowerChip::ALL.iter()).for_each(|&chip| $test(rig::power(chip)));
        (MipsChip::ALL.iter()).for_each(|&chip| $test(rig::mips(chip)));
    }};
}

pub type Wrapped<S> = Hooked<Recorded<S>>;

pub struct Host<S: World> {
    pub cpu: Box<PerCpu<Wrapped<S>>>,
    pub policy: Policy<S::Family>,
    pub guest_mode: bool,
}

impl<S: World> Deref for Host<S> {
    type Target = S;

    fn deref(&self) -> &S {
        self.record().inner()
    }
}

impl<S: World> Host<S> {
    /// Passes the overflow interrupt on.
    pub fn new(sim: S) -> Self {
        Self::claiming(sim, Options::new().overflow_interrupt())
    }

    /// After the claim, register accesses take no time, so that totals are the work's alone.
    pub fn claiming(sim: S, options: Options<S::Family>) -> Self {
        let host = Self::unclaimed(sim);
        unsafe { Pmu::claim_with(&host.cpu, options) }.unwrap();
        host.set_access_cost(Work::NONE);
        host.record().clear();
        host
    }

    pub fn unclaimed(sim: S) -> Self {
        Self {
            guest_mode: sim.has_guest_mode(),
            cpu: Box::new(PerCpu::with_registers(Hooked::new(Recorded::new(sim)))),
            policy: Policy::new(),
        }
    }

    pub fn record(&self) -> &Recorded<S> {
        self.cpu.registers().inner()
    }

    pub fn pmu(&self) -> Pmu<'_, Wrapped<S>> {
        unsafe { Pmu::of(&self.cpu) }.unwrap()
    }

    pub fn start(&self, request: &str) {
        let pmu = self.pmu();
        pmu.start(&pmu.model().plan(request).unwrap()).unwrap();
    }

    pub fn count(&self, event: usize) -> u64 {
        self.pmu().read().unwrap().value(event).unwrap()
    }

    pub fn guest(&self) -> VirtualPmu<S::Family> {
        VirtualPmu::new(self.pmu().model())
    }

    pub fn enter(&self, guest: &mut VirtualPmu<S::Family>, mode: Mode) {
        match self.guest_mode {
            true => unsafe { guest.enter(&self.cpu, &self.policy) },
            false => unsafe { guest.enter_in_user_mode(&self.cpu, &self.policy, mode) },
        }
        .unwrap();
    }

    pub fn exit(&self, guest: &mut VirtualPmu<S::Family>) {
        unsafe { guest.exit(&self.cpu) }.unwrap();
    }

    /// Runs `body` where the hardware has the guest that believes itself in `mode`.
    pub fn as_guest<T>(&self, mode: Mode, body: impl FnOnce(&S) -> T) -> T {
        let own = self.level();
        self.set_level(match self.guest_mode && mode == Mode::KERNEL {
            true => Level::Kernel,
            false => Level::User,
        });
        self.switch_world(true);
        let result = body(self);
        self.switch_world(false);
        self.set_level(own);
        result
    }

    /// One entry, `body` and the exit. Also says whether the host was interrupted, which SVM
    /// shows after the exit and the others before.
    pub fn stay<T>(
        &self,
        guest: &mut VirtualPmu<S::Family>,
        mode: Mode,
        body: impl FnOnce(&S) -> T,
    ) -> (T, bool) {
        self.enter(guest, mode);
        let result = self.as_guest(mode, body);
        let interrupted = self.interrupt_pending();
        self.exit(guest);
        self.serve();
        (result, interrupted)
    }

    /// Runs `steps` instructions of the guest's kernel without an exit.
    pub fn run_guest(&self, guest: &mut VirtualPmu<S::Family>, steps: u64) -> bool {
        self.stay(guest, Mode::KERNEL, |sim| sim.run(Work::steps(steps)))
            .1
    }

    /// The host's interrupt handler.
    pub fn serve(&self) {
        if self.take_interrupt() {
            assert!(
                unsafe { self.cpu.overflow() }.is_ours(),
                "an interrupt was disowned"
            );
            assert!(!self.interrupt_pending(), "the interrupt does not go away");
        }
    }
}

/// The accesses of a guest's kernel, which must succeed.
pub trait Kernel {
    fn get(&self, register: Register) -> u64;
    fn set(&mut self, register: Register, value: u64);
}

impl<F: Family> Kernel for VirtualPmu<F> {
    #[track_caller]
    fn get(&self, register: Register) -> u64 {
        match self.read(register, Mode::KERNEL) {
            Answer::Value(value) => value,
            answer => panic!("reading {register} gave {answer:?}"),
        }
    }

    #[track_caller]
    fn set(&mut self, register: Register, value: u64) {
        let answer = self.write(register, Untrusted::new(value), Mode::KERNEL);
        assert_eq!(answer, Answer::Done, "writing {register}");
    }
}

pub fn stalled<F: Family>(guest: &VirtualPmu<F>) -> Vec<(usize, barepmu::guest::Obstacle)> {
    guest.stalled().collect()
}
