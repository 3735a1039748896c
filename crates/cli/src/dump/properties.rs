//! Seeded property tests of the dump reader.

use std::sync::LazyLock;

use barepmu::Model;
use barepmu::{amd::Amd, arm::Arm, intel::Intel, mips::Mips, power::Power, riscv::Riscv};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::console::MAX_WARNINGS;
use super::words::LOOKED_AT;
use super::{Console, Names, arguments};

static NAMES: LazyLock<[Names; 6]> = LazyLock::new(|| {
    [
        Names::of(Model::<Power>::from_id("power10").unwrap()),
        Names::of(Model::<Amd>::from_id("zen3").unwrap()),
        Names::of(Model::<Intel>::from_id("skylake").unwrap()),
        Names::of(Model::<Mips>::from_id("24k").unwrap()),
        Names::of(Model::<Riscv>::from_id("ax45").unwrap()),
        Names::of(Model::<Arm>::from_id("cortex-a53").unwrap()),
    ]
});

/// Text made of the words and marks that the reader gives a meaning to.
const PLAUSIBLE: &str = "((MMCR[01A]|PerfEvtSel[01]|PerfCtl0|mhpmevent3|PMEVTYPER0|S3_3_C14_C12_0|CSR|0x323|gen-PMC0|ctrl|SPR|MSR|CP0|select|795|25|25\\.2\
    |0x31b|0x186|0xc0010200|rdmsr|wrmsr|-p|-aé|p/x|cpu|CPU#1|mon|hi|to|(0x)?[0-9a-f]{1,17}|0{8}|f{16}|\\PC)\
    ( |=|: |:|\n| \\$|[-,.`()\\[>\u{8}\u{1b}]|\u{1b}\\[1m)?){0,24}";

/// Lines of a console that give no register a value.
const NOISE: &[&str] = &[
    "",
    "[795] 1 cpu online",
    "[   25.2] 4 pages",
    " 25:  0  0  IO-APIC",
    "Clearing MMCR0 before kexec",
    "PerfEvtSel0: 3 writes failed",
    "smp: CPU 7 is online",
    "RCX=00000000c0010200 RDX=0000000000000000",
    "rcx 0xc0010200 3221291520",
    "c0010200: 55 89 e5 57",
];

/// `N` is a name, and `V` a value.
const LAYOUTS: &[&str] = &[
    "N=V",
    "N = V",
    "[  795.000001] N: V",
    "Dec 26 09:00:25 lab kernel: N: V SIAR: 0000000000000000",
    "\u{1b}[1;32mN\u{1b}[0m=\u{1b}[33mV\u{1b}[0m",
    "N\tV",
    "{\"N\": \"V\"},",
    "| `N` | V |",
];

type Registers = Vec<(&'static str, u64)>;

/// The registers unless the text is refused, and the remarks.
fn read(names: &Names, text: &str) -> (Option<Registers>, Vec<String>) {
    let mut console = Console::new(names, None);
    let read = text.lines().try_for_each(|line| console.read_line(line));
    let (dump, remarks) = console.finish();
    let registers = read.and_then(|()| dump.registers()).ok();
    let pairs = registers.map(|all| all.iter().map(|it| (it.name, it.value)).collect());
    (pairs, remarks)
}

fn spellings(value: u64) -> [String; 5] {
    let (high, low) = (value >> 32, value as u32);
    [
        format!("{value:#x}"),
        format!("{value:016X}"),
        format!("{high:08x}:{low:08x}"),
        format!("0x{high:08x}_{low:08x}"),
        format!("{value:#x} {value}"),
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn no_text_makes_a_reader_panic(text in prop_oneof![PLAUSIBLE, any::<String>()]) {
        for names in &*NAMES {
            prop_assert!(!read(names, &text).1.concat().contains(char::is_control));
            let refusals = [arguments::read(names, &text).err(), crate::ids::model_of(&text).err()];
            for refusal in refusals.into_iter().flatten() {
                prop_assert!(!refusal.to_string().contains('\x1b'));
            }
        }
    }

    #[test]
    fn what_is_written_among_noise_is_read_back(
        family in 0..3usize,
        rows in vec((any::<u64>(), 0..64u32, select(LAYOUTS), 0..5usize, select(NOISE)), 1..6),
    ) {
        let names = &NAMES[family];
        let (mut text, mut written) = (String::new(), Vec::new());
        for (name, (bits, shift, layout, spelling, noise)) in names.all().zip(rows) {
            let is_narrow = name == "MMCR0" || name.starts_with("PerfCtl");
            let value = bits >> shift.max(32 * u32::from(is_narrow));
            // `MMCR1 0x31e 798` is rightly ignored, as three spellings of one register.
            prop_assume!(!(750..800).contains(&value));
            let line = layout.replace('V', &spellings(value)[spelling]).replace('N', name);
            text += &format!("{noise}\n{line}\n");
            written.push((name, value));
        }
        prop_assert_eq!(read(names, &text).0, Some(written), "{}", text);
    }

    #[test]
    fn a_mark_inside_a_value_never_changes_it_in_silence(
        value: u64,
        at: Index,
        mark in "[ -/:-@G-WY-`{-~\u{fffd}]",
    ) {
        let mut digits = format!("{value:016x}");
        digits.insert_str(1 + at.index(15), &mark);
        let (read, remarks) = read(&NAMES[0], &format!("MMCR1 = {digits}"));
        let is_silent = remarks.iter().all(|it| !it.starts_with("warning"));
        if let Some(read) = read.filter(|_| is_silent) {
            prop_assert_eq!(read, [("MMCR1", value)], "{}", digits);
        }
    }

    #[test]
    fn work_is_linear_and_warnings_are_few(piece in PLAUSIBLE, family in 0..3usize, one_line: bool) {
        let piece = if one_line { piece.replace('\n', " ") } else { piece + "\n" };
        let text = piece.repeat(100);
        LOOKED_AT.set(0);
        let (_, remarks) = read(&NAMES[family], &text);
        prop_assert!(LOOKED_AT.get() <= 100 * text.len(), "{}", LOOKED_AT.get() / text.len());
        prop_assert!(remarks.len() <= MAX_WARNINGS + 2);
    }
}

#[test]
fn a_long_line_costs_no_more_for_each_word_than_a_short_one() {
    for piece in [
        "MMCR0 ",
        "MMCR0=0x1 ",
        "795 ",
        "[1] ",
        "cpu 1 ",
        "SPR 795 (",
        "x",
    ] {
        let [short, long] = [100, 10_000].map(|times| {
            LOOKED_AT.set(0);
            assert!(read(&NAMES[0], &piece.repeat(times)).0.is_some());
            LOOKED_AT.get()
        });
        assert!(short > 0 && long <= 110 * short, "{piece}: {short}, {long}");
    }
}
