//! The self-test, as a stranger's kernel would call it.

use core::fmt::{self, Write};

use barepmu::{Options, Pmu, SelfTest};
use rig::{Interrupted, interrupts, known_loop, offers, scenarios, timer};

use crate::support::{plan, this_cpu, with_pmu};

scenarios![
    passes_with_every_hook: "counters icount",
    passes_with_no_hook: "counters icount trap",
    passes_on_the_host: "counters kvm",
    explains_dead_counters: "dead icount trap",
];

/// The console, and a copy of what it is given.
struct Transcript(heapless::String<4096>);

impl Write for Transcript {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        rig::Console.write_str(text)?;
        self.0.write_str(text)
    }
}

impl Transcript {
    /// What follows the name on a line.
    fn line(&self, name: &str) -> &str {
        let mut lines = self.0.lines().filter_map(|it| it.split_at_checked(20));
        let line = lines.find(|(start, _)| start.trim_end() == name);
        line.unwrap_or_else(|| panic!("no line for {name}")).1
    }

    #[track_caller]
    fn expect_passed(&self, name: &str) {
        assert!(self.line(name).starts_with("passed"), "{name}");
    }
}

#[inline(never)]
fn test(pmu: Pmu) -> (SelfTest, Transcript) {
    let mut transcript = Transcript(heapless::String::new());
    let summary = pmu.self_test(&mut transcript).unwrap();
    assert_eq!(summary.failed, 0);
    (summary, transcript)
}

fn start_timer() {
    fn on_tick(_: &Interrupted) {
        // SAFETY: in a handler, on the CPU that owns the state.
        unsafe { this_cpu().tick() }
    }
    timer::start(1_000_000, on_tick);
    interrupts::enable();
}

fn passes_with_every_hook() {
    fn on_overflow(_: &Interrupted) {
        // SAFETY: in a handler, on the CPU that owns the state.
        assert!(unsafe { this_cpu().overflow() }.is_ours());
    }
    let mut options = Options::new();
    if offers("periods") {
        interrupts::on_counter(on_overflow);
        options = options.overflow_interrupt();
    }
    start_timer();
    let (summary, transcript) = with_pmu(options, test);
    transcript.expect_passed("instructions");
    transcript.expect_passed("cycles");
    if offers("periods") {
        transcript.expect_passed("interrupt");
    }
    // Firmware sets only a counter that has a period.
    if offers("periods") && !offers("sbi") {
        transcript.expect_passed("freezing");
        transcript.expect_passed("overflow flag");
    }
    if offers("filters") || cfg!(target_arch = "aarch64") {
        transcript.expect_passed("user filter");
    }
    assert_eq!(summary.overflow_hook, offers("periods"));
    assert!(summary.tick_hook);
}

/// The rig fails a scenario that takes a counter interrupt with no handler.
fn passes_with_no_hook() {
    interrupts::enable();
    let (summary, transcript) = with_pmu(Options::new(), test);
    transcript.expect_passed("overflow flag");
    assert!(!summary.overflow_hook && !summary.tick_hook);
}

fn passes_on_the_host() {
    with_pmu(Options::new(), test)
        .1
        .expect_passed("instructions");
}

/// Where nothing counts, only the clock can show that the loop has its length.
fn explains_dead_counters() {
    start_timer();
    // SAFETY: the kernel is privileged, and the state is this CPU's own.
    let pmu = unsafe { Pmu::claim(this_cpu()).or_else(|_| Pmu::ticks(this_cpu())) }.unwrap();
    let (summary, transcript) = test(pmu);
    assert!(
        transcript
            .line("counters")
            .contains("the counters do not count")
    );
    assert!(summary.tick_hook);

    interrupts::disable();
    let measured = pmu.measure(&plan(pmu, "cycles"), || known_loop::<10>(100_000));
    let expected = measured.unwrap().1.ticks().unwrap();
    pmu.release().unwrap();
    let ticks = transcript.line("clock").split_whitespace().nth(1);
    let ticks: u64 = ticks.unwrap().parse().unwrap();
    assert!(ticks.abs_diff(expected) < expected / 200, "not {expected}");
}
