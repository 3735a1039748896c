//! Linux under SVM, on a virtual PMU over the simulator.
//!
//! QEMU's x86 counts nothing, so the simulator sees only the work that `init.c` asks for with a
//! hypercall. Every count therefore has one right value.

mod boot;

use barepmu::amd::X86;
use barepmu::guest::{Policy, VirtualPmu};
use barepmu::{Options, PerCpu, Pmu, Register};
use barepmu_sim::{AmdChip, AmdSim, IntelChip, IntelSim, Level, Simulator, Work};
use rig::machine::APIC_BASE;
use rig::println;
use vm::svm::{self, EFER, Exit, Vcpu};

/// The instructions of one round of work in user mode. Each takes two cycles.
const USER: u64 = 100;
/// The branches among them.
const BRANCHES: u64 = 20;
/// Their floating-point operations, and a Zen's code for those.
const OPERATIONS: u64 = 1600;
const OPERATIONS_CODE: u64 = 0xff03;
/// The instructions that follow them in the kernel.
const KERNEL: u64 = 25;

/// The performance entry of the real APIC, which Linux programs.
const PERFORMANCE_ENTRY: *mut u32 = (APIC_BASE + 0x340) as _;
const MASKED: u32 = 1 << 16;
const AS_NMI: u32 = 0x400;

/// What differs between the vendors' hardware.
struct Vendor<S> {
    /// The code of the event for retired branches.
    branches: u64,
    /// Whether the counters' interrupt masks the APIC's entry for it.
    masks_entry: bool,
    set_guest: fn(&S, bool),
}

pub fn main() {
    svm::enable_svm();
    let [signature, ..] = svm::cpuid(1);
    let [_, vendor, ..] = svm::cpuid(0);
    if vendor.to_le_bytes() == *b"Genu" {
        let mut sims = IntelChip::MODELS.iter().map(|&chip| IntelSim::new(chip));
        let leaf = Register::Cpuid { leaf: 1, word: 0 };
        let is_qemus = |sim: &IntelSim| sim.inspect(leaf).unwrap() as u32 >> 4 == signature >> 4;
        let vendor = Vendor {
            branches: 0xc4,
            masks_entry: true,
            set_guest: |_, _| {},
        };
        host(sims.find(is_qemus).expect("a simulated chip"), &vendor);
    } else {
        let sim = AmdSim::new(AmdChip::from_signature(signature));
        sim.preset(EFER, svm::read(EFER)).unwrap();
        let vendor = Vendor {
            branches: 0xc2,
            masks_entry: false,
            set_guest: AmdSim::set_guest,
        };
        host(sim, &vendor);
    }
}

/// Runs Linux while the host's own plan counts every instruction.
fn host<S: Simulator<Family: X86>>(sim: S, vendor: &Vendor<S>) {
    let cpu = &PerCpu::with_registers(sim);
    // SAFETY: the counters are simulated, and this state's alone.
    let pmu = unsafe { Pmu::claim_with(cpu, Options::new().overflow_interrupt()) }.unwrap();
    // The claim's probe needed accesses to take time.
    cpu.registers().set_access_cost(Work::NONE);
    let plan = pmu.model().plan("instructions").unwrap();
    let mut guest = VirtualPmu::new(pmu.model());
    // The older models refuse, and then one of the guest's counters can stand still.
    _ = guest.hide_counters(1);
    let (nmis, counts) = pmu.measure(&plan, || run(cpu, &mut guest, vendor)).unwrap();
    let instructions = counts.get(0).unwrap().raw;
    println!("\n@ host.instructions {instructions}\n@ host.nmis {nmis}");
}

/// Runs Linux until its init is done, and gives the number of NMIs that it was sent.
fn run<S: Simulator<Family: X86>>(
    cpu: &PerCpu<S>,
    pmu: &mut VirtualPmu<S::Family>,
    vendor: &Vendor<S>,
) -> u64 {
    let (entry, parameters) = boot::load();
    // SAFETY: the map of memory that Linux is given leaves the host's out.
    let mut vcpu = unsafe { Vcpu::booting(entry, parameters) };
    pmu.intercept_msrs(&mut vcpu.msr_permission_map);
    let (sim, policy, mut nmis) = (cpu.registers(), Policy::new(), 0);
    // The devices' interrupts are Linux's, so they wait whenever the host runs.
    svm::hold_interrupts();
    loop {
        if vcpu.can_take_nmi() && pmu.take_interrupt() && passes_apic(vendor.masks_entry) {
            vcpu.inject_nmi();
            nmis += 1;
        }
        // SAFETY: there is one CPU, the state is its own, and no interrupt comes to the host.
        unsafe { pmu.enter(cpu, &policy) }.unwrap();
        (vendor.set_guest)(sim, true);
        vcpu.vmrun();
        let exit = vcpu.take_exit();
        if let Exit::Hypercall(rounds) = exit {
            // The work stands for the guest's own, so it belongs to the stay.
            vcpu.answer(work(sim, rounds, vendor.branches));
        }
        (vendor.set_guest)(sim, false);
        // SAFETY: as above.
        unsafe { pmu.exit(cpu) }.unwrap();
        if sim.take_interrupt() {
            // SAFETY: as above. This stands for the host's NMI handler.
            assert!(unsafe { cpu.overflow() }.is_ours());
        }
        match exit {
            Exit::Finished => return nmis,
            _ => vcpu.serve(exit, pmu),
        }
    }
}

/// Does `rounds` of work, but stops for an interrupt. It gives the number that are left.
fn work(sim: &impl Simulator, mut rounds: u64, branches: u64) -> u64 {
    while rounds != 0 && !sim.interrupt_pending() {
        sim.set_level(Level::User);
        sim.run(Work::new(2 * USER, USER));
        sim.occur(branches, BRANCHES);
        sim.occur(OPERATIONS_CODE, OPERATIONS);
        sim.set_level(Level::Kernel);
        sim.run(Work::new(2 * KERNEL, KERNEL));
        rounds -= 1;
    }
    rounds
}

/// Whether the APIC would deliver the counters' interrupt. One that finds it masked is lost.
fn passes_apic(masks_entry: bool) -> bool {
    // SAFETY: the APIC is mapped there.
    let entry = unsafe { PERFORMANCE_ENTRY.read_volatile() };
    if masks_entry {
        // SAFETY: as above.
        unsafe { PERFORMANCE_ENTRY.write_volatile(entry | MASKED) };
    }
    entry == AS_NMI
}
