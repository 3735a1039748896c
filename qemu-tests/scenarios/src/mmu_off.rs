//! Early boot on AArch64, where an exclusive or atomic access would hang a real core.
//!
//! QEMU lets them work, so each is first overwritten with an undefined instruction. The rig fails a
//! scenario that runs one.

use core::arch::{asm, naked_asm};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use barepmu::sample::{Ring, Sampler, Source};
use barepmu::{Options, Region, Task};
use rig::{interrupts, known_loop, println, scenarios, timer};

use crate::support::{edge_limit, exact, plan, this_cpu, with_pmu};

scenarios![
    counts: "mmu_off",
    switches_tasks: "mmu_off",
    enters_a_region: "mmu_off",
    profiles_by_overflow: "mmu_off",
    profiles_by_timer: "mmu_off",
];

static RING: Ring<1024> = Ring::new();
const SAMPLER: Sampler = Sampler::new(RING.view());

/// The bits that are not operands, and their value: the exclusive loads and stores with CASP, then
/// CAS, and then SWP with LDADD and its kin.
const ATOMICS: [(u32, u32); 3] = [
    (0x3f80_0000, 0x0800_0000),
    (0x3fa0_7c00, 0x08a0_7c00),
    (0x3f20_0c00, 0x3820_0000),
];

/// One of each kind, which must all have become undefined.
macro_rules! canaries {
    ($($name:ident = $instruction:literal),+) => {[$({
        #[unsafe(naked)]
        extern "C" fn $name(word: &mut u32) {
            naked_asm!(".arch_extension lse", $instruction, "ret")
        }
        $name as extern "C" fn(&mut u32)
    }),+]};
}

fn forbid_atomics() {
    const UDF: u32 = 0;
    static FOUND: AtomicUsize = AtomicUsize::new(0);

    for word in rig::code().step_by(4).map(|address| address as *mut u32) {
        // SAFETY: with the MMU off the code is writable, and none of these is meant to run.
        unsafe {
            let instruction = word.read_volatile();
            if ATOMICS
                .iter()
                .any(|&(mask, bits)| instruction & mask == bits)
            {
                word.write_volatile(UDF);
                FOUND.store(FOUND.load(Relaxed) + 1, Relaxed);
            }
        }
    }
    // SAFETY: it only makes the core fetch anew.
    unsafe { asm!("dsb sy", "ic iallu", "dsb sy", "isb", options(nostack)) };

    let canaries = canaries![
        load = "ldaxr w1, [x0]",
        store = "stxr w1, w2, [x0]",
        compare = "cas w1, w2, [x0]",
        add = "ldadd w1, w2, [x0]"
    ];
    println!("{} instructions are overwritten", FOUND.load(Relaxed));
    assert!(
        FOUND.load(Relaxed) > canaries.len(),
        "the library has some too"
    );
    for canary in canaries {
        assert!(rig::machine::is_undefined(|| canary(&mut 0)));
    }
}

fn counts() {
    forbid_atomics();
    with_pmu(Options::new().overflow_interrupt(), |pmu| {
        let plan = plan(pmu, "cycles,instructions");
        let ((), counts) = pmu.measure(&plan, || known_loop::<5>(1000)).unwrap();
        assert!(
            exact::<2>(&counts)
                .iter()
                .all(|it| (5000..=5000 + edge_limit()).contains(it))
        );

        pmu.start(&plan).unwrap();
        known_loop::<5>(1000);
        // SAFETY: interrupts are masked, and the state is this CPU's own.
        unsafe { this_cpu().tick() };
        assert!(pmu.reader(1).unwrap().read() > Some(5000));
        assert!(exact::<2>(&pmu.stop().unwrap())[1] > 5000);
    });
}

fn switches_tasks() {
    static TASKS: [Task; 2] = [const { Task::new() }; 2];

    forbid_atomics();
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "instructions");
        TASKS.iter().for_each(|task| task.assign(&plan).unwrap());
        for _ in 0..10 {
            for (turn, iterations) in [10_000, 30_000, 50_000].into_iter().enumerate() {
                // SAFETY: interrupts are masked, and the state is this CPU's own.
                unsafe { this_cpu().switch(TASKS.get(turn)) }.unwrap();
                known_loop::<4>(iterations);
            }
        }
        for (task, looped) in TASKS.iter().zip([400_000, 1_200_000]) {
            let [count] = exact(&task.counts().unwrap());
            assert!(
                (looped..looped + 10 * 20 * edge_limit()).contains(&count),
                "{count}"
            );
        }
    });
}

fn enters_a_region() {
    forbid_atomics();
    with_pmu(Options::new(), |pmu| {
        let (plan, region) = (plan(pmu, "instructions"), Region::new());
        pmu.start(&plan).unwrap();
        for _ in 0..3 {
            // SAFETY: the kernel is privileged, and the state is this CPU's own.
            let _inside = unsafe { region.enter(this_cpu()) };
            known_loop::<4>(25_000);
        }
        let [count] = exact(&region.counts(&plan).unwrap());
        assert_eq!(region.entries(), 3);
        assert!(
            (300_000..300_000 + 3 * 20 * edge_limit()).contains(&count),
            "{count}"
        );
    });
}

/// Requires about one sample for each 100,000 of ten million instructions.
fn assert_profiled(source: Source) {
    let taken = RING.view().drain(|it| {
        assert!(it.source() == source && rig::code().contains(&(it.address() as usize)));
    });
    assert!(
        (95..=110).contains(&taken.samples) && taken.lost == 0,
        "{taken:?}"
    );
}

fn profiles_by_overflow() {
    forbid_atomics();
    interrupts::on_counter(|state| {
        // SAFETY: in a handler, on the CPU that owns the state.
        assert!(unsafe { this_cpu().sample(&SAMPLER, &rig::with_stack(state)) }.is_ours());
    });
    with_pmu(Options::new(), |pmu| {
        let plan = plan(pmu, "cycles").with_period(0, 100_000).unwrap();
        interrupts::enable();
        pmu.measure(&plan, || known_loop::<50>(200_000)).unwrap();
    });
    assert_profiled(Source::Event(0));
}

fn profiles_by_timer() {
    forbid_atomics();
    SAMPLER.start_at(SAMPLER.now());
    timer::start(100_000, |state| {
        SAMPLER.timer_elapsed(&rig::with_stack(state))
    });
    interrupts::enable();
    known_loop::<50>(200_000);
    timer::stop();
    assert_profiled(Source::Timer);
}
