//! Guests under SVM. Their `cpuid`, `rdmsr`, `wrmsr` and `rdpmc` exit to a virtual PMU, which
//! borrows the counters of a simulated host.

mod hypervisor;
mod live_sim;

use core::arch::{asm, naked_asm};
use core::cell::Cell;
use core::hint::black_box;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use barepmu::amd::Feature;
use barepmu::guest::VirtualPmu;
use barepmu::{Options, Register::Msr, Register::Pmc};
use rig::{Interrupted, interrupts, known_loop, machine, println, scenarios, timer};
use vm::svm::{self, EFER, Exit, Vcpu, cpuid, pause, read};

use super::Stack;
use crate::support::{cycles_and, exact, plan, this_cpu, with_pmu};
use hypervisor::{Cost, REASONS, with_host};

scenarios![
    claim_finds_the_virtual_pmu: "svm icount",
    linux_boot_check_passes: "svm icount",
    bad_accesses_fault: "svm icount",
    counts_are_exact: "svm icount",
    overflows_arrive_as_nmis: "svm icount",
    counting_goes_on_after_a_snapshot: "svm icount",
    exit_costs_are_told_apart: "svm icount",
];

const LEGACY_SELECT: u32 = 0xc001_0000;
const LEGACY_COUNT: u32 = 0xc001_0004;
const CORE_SELECT: u32 = 0xc001_0200;

fn write(msr: u32, value: u64) {
    // SAFETY: the callers name registers of the PMU, which they have not claimed.
    unsafe { svm::write(Msr(msr), value) }
}

/// QEMU's own CPUID announces neither six counters nor the global registers.
fn claim_finds_the_virtual_pmu() {
    with_host(Options::new(), |host| {
        host.boot(|| {
            let model = with_pmu(Options::new(), |pmu| pmu.model());
            assert_eq!(Some(model.id()), rig::argument("model"));
            for feature in [Feature::SixCounters, Feature::GlobalControl] {
                assert_eq!(model.has(feature), host.model.has(feature), "{feature:?}");
            }
            assert!(host.model.has(Feature::Ibs) && !model.has(Feature::Ibs));
        });
        let exits = host.costs().map(|cost| cost.exits);
        println!("exits for {REASONS:?}: {exits:?}");
        assert!(!exits.contains(&0));
    });
}

/// Linux takes the PMU if no selector is enabled and a counter keeps what is written to it.
fn linux_boot_check_passes() {
    const PERF_CTR_EXT_CORE: u32 = 1 << 23;
    with_host(Options::new(), |host| {
        host.boot(|| {
            let [_, _, features, _] = cpuid(0x8000_0001);
            let (counters, select, count, stride) = match features & PERF_CTR_EXT_CORE {
                0 => (4, LEGACY_SELECT, LEGACY_COUNT, 1),
                _ => (6, CORE_SELECT, CORE_SELECT + 1, 2),
            };
            assert_eq!(counters == 6, host.model.has(Feature::SixCounters));
            // The host's own plan is running, and must not show.
            for counter in 0..counters {
                assert_eq!(read(Msr(select + stride * counter)), 0);
            }
            for counter in 0..counters {
                let count = count + stride * counter;
                let value = read(Msr(count)) ^ 0xffff ^ u64::from(counter) << 40;
                write(count, value);
                assert_eq!([Msr(count), Pmc(counter)].map(read), [value; 2]);
            }
            assert_eq!(read(Msr(LEGACY_COUNT + 3)), 0x300_0000_ffff);
        });
    });
}

/// Leaves the error code in r8, and skips an instruction of two bytes.
#[unsafe(naked)]
unsafe extern "C" fn on_general_protection() {
    naked_asm!("pop r8", "add qword ptr [rsp], 2", "iretq");
}

/// Runs an instruction with `index` in ECX and 0 in EDX:EAX. Gives the error code of its #GP.
macro_rules! fault_of {
    ($instruction:literal, $index:expr) => {{
        let mut error = u64::MAX;
        // SAFETY: it reaches only the PMU, and `on_general_protection` is installed.
        unsafe {
            asm!(
                $instruction,
                in("ecx") $index, inout("eax") 0 => _, inout("edx") 0 => _, inout("r8") error,
            );
        }
        (error != u64::MAX).then_some(error)
    }};
}

/// QEMU itself lets all of these MSRs through, so each fault shows an intercept.
fn bad_accesses_fault() {
    const CACHE_SELECT: u32 = 0xc001_0230;
    const NORTHBRIDGE_SELECT: u32 = 0xc001_0240;
    const IBS_OP_CTL: u32 = 0xc001_1033;
    const GLOBAL_CTL: u32 = 0xc000_0301;
    // SAFETY: the handler returns from a #GP, and only `fault_of` raises one.
    unsafe { machine::set_vector(13, on_general_protection as *const () as usize) };
    with_host(Options::new(), |host| {
        host.boot(|| {
            for (msr, present) in [
                (LEGACY_SELECT, true),
                (CORE_SELECT, host.model.has(Feature::SixCounters)),
                (GLOBAL_CTL, host.model.has(Feature::GlobalControl)),
                (CACHE_SELECT, false),
                (NORTHBRIDGE_SELECT, false),
                (IBS_OP_CTL, false),
            ] {
                let faults = [fault_of!("rdmsr", msr), fault_of!("wrmsr", msr)];
                assert_eq!(faults, [(!present).then_some(0); 2], "MSR {msr:#x}");
            }
            assert_eq!(fault_of!("rdpmc", 3), None);
            assert_eq!(fault_of!("rdpmc", 6), Some(0));
            // Other MSRs make no exit.
            read(EFER);
        });
        assert_eq!(host.costs().map(|cost| cost.exits), [0, 6, 6, 2, 1]);
    });
    machine::reset_vectors();
}

/// What a guest counts beyond a loop, which an exit cuts in two.
fn excess(iterations: usize, host_work: usize) -> [u64; 2] {
    let counted = Cell::new([0; 2]);
    let work = || {
        known_loop::<5>(black_box(iterations));
        cpuid(0);
        known_loop::<5>(black_box(iterations));
    };
    with_host(Options::new(), |host| {
        host.work = host_work;
        host.boot(|| {
            with_pmu(Options::new(), |pmu| {
                let plan = plan(pmu, "cycles,instructions");
                counted.set(exact(&pmu.measure(&plan, work).unwrap().1));
            });
        });
    });
    let length = cycles_and(10 * iterations as u64);
    [0, 1].map(|event| counted.get()[event] - length[event])
}

fn counts_are_exact() {
    let short = excess(1, 0);
    println!("the loop plus {short:?}");
    assert!(short[1] < if cfg!(debug_assertions) { 20_000 } else { 500 });
    assert_eq!(excess(1_000_000, 0), short, "with a longer loop");
    assert_eq!(excess(12_345, 5000), short, "with a busier host");
}

const PERIOD: u64 = 1_000_000;

/// The periods that have ended in the guest.
static FIRED: AtomicU64 = AtomicU64::new(0);

fn on_nmi(_: &Interrupted) {
    // SAFETY: in a handler of the guest, which owns the state.
    let overflow = unsafe { this_cpu().overflow() };
    assert!(overflow.is_ours() && overflow.fired().eq([1]));
    FIRED.fetch_add(1, Relaxed);
}

/// A guest that runs `work` with a period on its instructions, and gives their number.
fn count_with_a_period(work: impl FnOnce()) -> u64 {
    FIRED.store(0, Relaxed);
    interrupts::on_counter(on_nmi);
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "cycles,instructions");
        let plan = plan.with_period(1, PERIOD).unwrap();
        let [_, instructions] = exact(&pmu.measure(&plan, work).unwrap().1);
        assert_eq!(FIRED.load(Relaxed), instructions / PERIOD);
        instructions
    })
}

/// The guest's loop makes no exit of its own, so the host's timer bounds the skid.
fn overflows_arrive_as_nmis() {
    let polling = Options::new();
    for (options, host_nmis) in [(polling, 0), (polling.overflow_interrupt(), 10)] {
        with_host(options, |host| {
            timer::start(PERIOD as u32 / 4, |_| ());
            host.boot(|| _ = count_with_a_period(|| known_loop::<50>(210_000)));
            timer::stop();
            assert_eq!([FIRED.load(Relaxed), host.nmis.get()], [10, host_nmis]);
        });
    }
}

fn counting_goes_on_after_a_snapshot() {
    const PAUSES: u64 = 7;
    /// Every second pause comes with an overflow that the guest has yet to take.
    const STRETCH: u64 = PERIOD / 2;

    /// Runs the guest on a new host after each pause, with the PMU that `carry` makes of its last.
    fn count(carry: fn(VirtualPmu) -> VirtualPmu) -> u64 {
        let counted = Cell::new(0);
        let program = || {
            counted.set(count_with_a_period(|| {
                for _ in 0..PAUSES {
                    known_loop::<50>(STRETCH as usize / 50);
                    pause();
                }
            }));
        };
        let mut pmu = with_host(Options::new(), |host| VirtualPmu::new(host.model));
        let mut stack = Stack::new();
        let mut vcpu = Vcpu::new(&mut stack, &program);
        let mut pending = 0;
        while let Exit::Hypercall(_) =
            with_host(Options::new(), |host| host.run(&mut vcpu, &mut pmu))
        {
            pmu = carry(pmu);
            pending += u64::from(pmu.interrupt_asserted());
        }
        assert_eq!([pending, FIRED.load(Relaxed)], [PAUSES / 2; 2]);
        counted.get()
    }

    let restored = count(|old| {
        let mut fresh = VirtualPmu::new(old.model());
        fresh.load(&old.save().unwrap()).unwrap();
        fresh
    });
    println!("{restored} instructions across {PAUSES} snapshots");
    assert_eq!(restored / STRETCH, PAUSES);
    assert_eq!(restored, count(|same| same));
}

/// The costs of a guest that runs a loop of 4 before each `cpuid`.
fn costs(guest_work: usize, host_work: usize) -> [Cost; REASONS.len()] {
    with_host(Options::new(), |host| {
        host.work = host_work;
        host.boot(|| {
            for _ in 0..3 {
                known_loop::<4>(black_box(guest_work));
                cpuid(0);
            }
            (0..5).for_each(|_| _ = read(Msr(LEGACY_COUNT)));
            (0..7).for_each(|value| write(LEGACY_COUNT, value));
            (0..2).for_each(|counter| _ = read(Pmc(counter)));
        });
        host.costs()
    })
}

fn exit_costs_are_told_apart() {
    let light = costs(1, 1);
    assert_eq!(light.map(|cost| cost.exits), [3, 5, 7, 2, 1]);
    for (name, cost) in REASONS.iter().zip(light) {
        let [guest, switching] = cost.stays.map(|sum| sum / cost.exits);
        let handling = cost.handling[1] / cost.exits;
        println!("{name}: {guest} in the guest, {switching} to switch and {handling} to handle");
        assert!(guest > 0 && switching > 0 && handling > 0 && cost.handling[0] == 0);
    }

    let mut expected = light;
    expected[0].stays[0] += 3 * 4 * 10_000;
    assert_eq!(costs(10_001, 1), expected, "with a busier guest");
    for cost in &mut expected {
        cost.handling[1] += cost.exits * 4 * 500;
    }
    assert_eq!(costs(10_001, 501), expected, "with a busier host too");
}
