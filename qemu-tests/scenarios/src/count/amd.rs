//! QEMU's x86 CPUs, whose counters are dead; the host's, under KVM; and the simulator's.

use core::fmt::{Display, Write};
use core::hint::black_box;
use core::ptr::NonNull;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use barepmu::amd::{self, Delivery, Ibs, LocalApic, cache_event, northbridge_event};
use barepmu::{Error, Hardware, Options, Pmu, Register, Registers, Shared, Task};
use barepmu_sim::{AmdChip, AmdSim, Simulator};
use rig::machine::APIC_BASE;
use rig::{Interrupted, interrupts, known_loop, println, privileged, scenarios};

use super::ticks_over;
use crate::support::{CYCLES_PER_INSTRUCTION, chips, exact, on_chip, plan, this_cpu, with_pmu};

scenarios![
    model_is_detected: "model",
    claim_reports_dead_counters: "dead",
    ticks_are_instructions: "icount",
    xapic_entry_is_written: "trap",
    hardware_counts_a_known_loop: "kvm counters",
    kvm_without_counters_is_reported: "kvm !counters",
    trapped_kvm_offers_what_cpuid_announces: "trap",
    trapped_kvm_without_counters_is_reported: "trap",
    trapped_known_loop_passes_the_hardware_test: "trap",
    trapped_four_counters: "trap",
    trapped_six_counters: "trap",
    trapped_pair_and_shared_counters: "trap",
    trapped_user_reads_set_cr4: "trap",
    trapped_ibs_samples_by_nmi: "trap",
];

fn claim_error(options: Options) -> Error {
    // SAFETY: the kernel is privileged, or trapped, and the state is this CPU's own.
    chips::probing(|| unsafe { Pmu::claim_with(this_cpu(), options) })
        .expect_err("a claim that fails")
}

fn with_ticks<T>(test: impl FnOnce(Pmu) -> T) -> T {
    // SAFETY: as in `claim_error`.
    let pmu = unsafe { Pmu::ticks(this_cpu()) }.unwrap();
    let result = test(pmu);
    pmu.release().unwrap();
    result
}

#[track_caller]
fn assert_says(error: impl Display, words: &str) {
    let mut text = heapless::String::<256>::new();
    write!(text, "{error}").unwrap();
    assert!(text.contains(words), "{text}");
}

fn model_is_detected() {
    assert_eq!(
        Some(with_ticks(|pmu| pmu.model().id())),
        rig::argument("model")
    );
}

/// The rig panics on any exception, so returning shows that the probe raised none.
fn claim_reports_dead_counters() {
    let error = claim_error(Options::new());
    assert!(matches!(error, Error::DeadCounters { .. }), "{error}");
    assert_says(error, "-enable-kvm -cpu host");
}

/// It holds whether the model is detected or named, and as above nothing faults.
fn kvm_without_counters_is_reported() {
    for options in [Options::new(), Options::new().model(amd::ZEN4.into())] {
        let error = claim_error(options);
        println!("{error}");
        assert!(matches!(error, Error::DeadCounters { .. }));
        assert_says(error, "itself be a VM");
    }
}

fn trapped_kvm_without_counters_is_reported() {
    for chip in [
        AmdChip::ZEN2.under_kvm_without_pmu(),
        AmdChip::ZEN4.under_starved_kvm(0),
    ] {
        rig::trapped(&AmdSim::new(chip), kvm_without_counters_is_reported);
    }
}

fn trapped_kvm_offers_what_cpuid_announces() {
    let named = Options::new().model(amd::ZEN4.into());
    for (options, id) in [(Options::new(), "zen2"), (named, "zen4")] {
        on_chip(AmdChip::ZEN2.under_kvm(), options, |cpu| {
            let model = cpu.pmu.model();
            assert_eq!((model.id(), model.counters().count()), (id, 6));
            count_a_known_loop(cpu.pmu, 1000);
        });
    }
}

fn ticks_are_instructions() {
    let [short, medium, long] = [1, 12_345, 2_000_000].map(|it| ticks_over(it) - 10 * it as u64);
    println!("the loop plus {short} ticks");
    assert_eq!([medium, long], [short; 2]);
}

fn xapic_entry_is_written() {
    let page = NonNull::new(APIC_BASE as *mut u8).unwrap();
    // SAFETY: the rig maps the APIC there, and QEMU never raises this entry.
    let apic = unsafe { LocalApic::xapic(page) };
    for (delivery, entry) in [(Delivery::Nmi, 0x400), (Delivery::Masked, 0x1_0000)] {
        with_ticks(|pmu| pmu.route_overflow(apic, delivery)).unwrap();
        // SAFETY: as above.
        let written = unsafe { page.add(0x340).cast::<u32>().read_volatile() };
        assert_eq!(written, entry);
    }
}

/// The host's interrupts add a few instructions to a guest's count, so the best run is taken.
fn count_a_known_loop(pmu: Pmu, iterations: usize) {
    let plan = plan(pmu, "cycles,instructions");
    let run = |_| {
        let work = || known_loop::<10>(black_box(iterations));
        let [cycles, instructions] = exact(&pmu.measure(&plan, work).unwrap().1);
        assert!(cycles > instructions / 16, "{cycles} cycles");
        instructions
    };
    let (best, length) = ((0..5).map(run).min().unwrap(), 10 * iterations as u64);
    println!(
        "{best} instructions for a loop of {length} on {}",
        pmu.model()
    );
    let overhead = if cfg!(debug_assertions) { 5000 } else { 200 };
    assert!((length..=length + overhead).contains(&best));
}

fn hardware_counts_a_known_loop() {
    with_pmu(Options::new(), |pmu| count_a_known_loop(pmu, 100_000));
}

/// Keeps the scenario above working where it cannot run.
fn trapped_known_loop_passes_the_hardware_test() {
    on_chip(AmdChip::ZEN3, Options::new(), |cpu| {
        count_a_known_loop(cpu.pmu, 1000)
    });
}

/// Gives each of the chip's `N` counters a count of its own, above 32 bits.
fn count_on_all<const N: usize>(chip: AmdChip, request: &str) {
    for options in [Options::new(), Options::new().forbid_rdpmc()] {
        on_chip(chip, options, |cpu| {
            let plan = plan(cpu.pmu, request);
            let counter = |event| plan.placements(event).next().unwrap().counter.number;
            assert_eq!(counter(N - 1), N - 1);
            let amounts: [u64; N] =
                core::array::from_fn(|event| (event as u64 + 1) * 0x1_0000_0001);
            let occur = || {
                for (event, amount) in amounts.into_iter().enumerate() {
                    privileged(|| {
                        cpu.sim
                            .occur(cpu.sim.selected(counter(event)).unwrap(), amount)
                    });
                }
            };
            cpu.pmu.start(&plan).unwrap();
            occur();
            assert_eq!(exact(&cpu.pmu.read().unwrap()), amounts);
            occur();
            assert_eq!(exact(&cpu.pmu.stop().unwrap()), amounts.map(|it| 2 * it));
        });
    }
}

fn trapped_four_counters() {
    count_on_all::<4>(AmdChip::K7, "branches,branch-misses,l1d-misses,l1i-misses");
    count_on_all::<4>(
        AmdChip::FAM10H_C,
        "branches,branch-misses,l1d-misses,r1000000c7",
    );
}

fn trapped_six_counters() {
    let request = "l1i-misses,cache-misses,r00c4,branches,branch-misses,r1000000cf";
    for chip in [AmdChip::FAM15H, AmdChip::ZEN2, AmdChip::ZEN5] {
        count_on_all::<6>(chip, request);
    }
}

fn trapped_pair_and_shared_counters() {
    static SHARED: Shared = Shared::new();
    on_chip(
        AmdChip::ZEN3,
        Options::new().node(&SHARED).cache(&SHARED),
        |cpu| {
            let events = [
                barepmu::Preset::FpOps.into(),
                northbridge_event(7, 0x38),
                cache_event(4, 0xff),
            ];
            let plan = cpu.pmu.model().plan_events(&events).unwrap();
            let work = || {
                for (counter, amount) in
                    [(0, 1 << 40), (AmdSim::NORTHBRIDGE, 5), (AmdSim::CACHE, 8)]
                {
                    privileged(|| cpu.sim.occur(cpu.sim.selected(counter).unwrap(), amount));
                }
            };
            assert_eq!(
                exact(&cpu.pmu.measure(&plan, work).unwrap().1),
                [1 << 40, 5, 8]
            );
        },
    );
}

fn trapped_user_reads_set_cr4() {
    static TASK: Task = Task::new();
    on_chip(AmdChip::ZEN1, Options::new(), |cpu| {
        TASK.assign(&plan(cpu.pmu, "instructions")).unwrap();
        TASK.allow_user_reads(true);
        interrupts::disable();
        for (next, pce) in [(Some(&TASK), 0x100), (None, 0)] {
            // SAFETY: the state is this CPU's, interrupts are masked, and `mov` from CR4 traps.
            unsafe {
                this_cpu().switch(next).unwrap();
                assert_eq!(Hardware::new().read(Register::Control(4)), Ok(pce));
            }
        }
    });
}

const INSTRUCTION: u64 = 0xffff_8000_1234_5678;
const DATA: u64 = 0x7fff_0000_0040;

/// The periods that the samples stand for, added up.
static SAMPLED: AtomicU32 = AtomicU32::new(0);

fn on_ibs(_: &Interrupted) {
    // SAFETY: in a handler, on the CPU that owns the state.
    let ours = unsafe {
        this_cpu().ibs(|sample| {
            assert_eq!(sample.address(), Some(INSTRUCTION));
            if let barepmu::amd::IbsSample::Op(op) = sample {
                assert!(op.memory.load() && op.data_address == Some(DATA));
            }
            SAMPLED.fetch_add(sample.period(), Relaxed);
        })
    };
    assert!(ours);
}

fn trapped_ibs_samples_by_nmi() {
    // The emulated loop reports its instructions in steps that this is a multiple of.
    const PERIOD: u32 = 1600;
    for chip in [AmdChip::FAM10H_C, AmdChip::ZEN2, AmdChip::ZEN4] {
        on_chip(chip.with_x2apic(), Options::new(), |cpu| {
            privileged(|| cpu.sim.set_address(INSTRUCTION, Some(DATA)));
            interrupts::on_counter(on_ibs);
            // SAFETY: the simulated APIC is in that mode, and the NMI has its handler.
            let apic = unsafe { LocalApic::x2apic() };
            assert_eq!(cpu.pmu.route_ibs(apic, Delivery::Nmi), Ok(1));
            let cycles = CYCLES_PER_INSTRUCTION as u32;
            let units = [
                (Ibs::fetches(PERIOD), 1),
                (Ibs::ops(PERIOD), 1),
                (Ibs::cycles(PERIOD), cycles),
            ];
            for (ibs, per_instruction) in units {
                cpu.pmu.start_ibs(ibs).unwrap();
                known_loop::<4>(4000);
                cpu.pmu.stop_ibs().unwrap();
                known_loop::<4>(1000);
                assert_eq!(
                    SAMPLED.swap(0, Relaxed),
                    16_000 * per_instruction,
                    "{ibs:?}"
                );
            }
        });
    }
}
