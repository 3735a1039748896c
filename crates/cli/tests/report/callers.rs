//! The caller at every instruction of real compilers' output.
//!
//! Each test works out what the sampler would record at an instruction, had `_start` called
//! `caller` and that the function. Every word that is not defined there points into `stale`.

use std::collections::{BTreeMap, BTreeSet};

use crate::lines;
use crate::toolchain::{ELF_V1, Instruction, POWER, Program, X86, hex, stacks};

/// What a register or a word of the stack points into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Word {
    Caller,
    Start,
    Stale,
    Itself,
}

struct Sample<'a> {
    at: &'a Instruction,
    link: Option<Word>,
    frameless: Word,
    chain: &'static [Word],
}

fn check(program: &Program, flags: &str, samples: &[Sample]) {
    let [caller, start, stale] = ["caller", "_start", "stale"].map(|it| program.address(it) + 4);
    let line = |sample: &Sample| {
        let address = sample.at.address;
        let distance = |word: &Word| {
            let target = match word {
                Word::Caller => caller,
                Word::Start => start,
                Word::Stale => stale,
                Word::Itself => address + 1,
            };
            format!("+{:x}", target.wrapping_sub(address))
        };
        let link = sample
            .link
            .map(|it| format!(" l={}", distance(&it)))
            .unwrap_or_default();
        let chain: String = sample.chain.iter().map(distance).collect();
        let frameless = distance(&sample.frameless);
        lines(&[&format!(
            "1 s t 0 0 k 1 {address:x}{link} f={frameless} s=+0{chain}"
        )])
    };
    let found = stacks(&program.report(&samples.iter().map(line).collect::<String>(), "--script"));
    assert!(found.len() == samples.len() && found.len() > 150, "{flags}");

    let mut wrong = String::new();
    for (sample, found) in samples.iter().zip(found) {
        let Instruction {
            address,
            symbol,
            text,
        } = sample.at;
        let function = symbol.trim_end_matches(".cold");
        // A sample holds the top of the stack only. With no caller in it, none may be made up.
        let recorded = [sample.link, Some(sample.frameless), Some(sample.chain[0])];
        let caller = if recorded.contains(&Some(Word::Caller)) {
            "caller;"
        } else {
            ""
        };
        if found != format!("_start;{caller}{function}") {
            wrong += &format!("{address:x} {symbol}: {text} gives {found}\n");
        }
    }
    assert!(wrong.is_empty(), "{flags}\n{wrong}");
}

fn is_subject(instruction: &&Instruction) -> bool {
    let symbol = &*instruction.symbol;
    !matches!(symbol, "caller" | "stale") && !symbol.starts_with('_')
}

/// From each address on: how the compiler's unwind table finds the frame, and whether RBP is saved.
fn unwind_table(program: &Program, on_entry: &str) -> BTreeMap<u64, (String, bool)> {
    let mut rules = BTreeMap::new();
    let table = program.tool("readelf", "--debug-dump=frames-interp");
    for entry in table.split("\n\n") {
        let Some((_, rest)) = entry.split_once(" pc=") else {
            continue;
        };
        rules.insert(
            hex(rest.split("..").next().unwrap()),
            (on_entry.to_owned(), false),
        );
        let mut rows = rest
            .lines()
            .skip(1)
            .map(|it| it.split_whitespace().collect::<Vec<_>>());
        let column = rows
            .next()
            .and_then(|heading| heading.iter().position(|it| it.ends_with("bp")));
        for row in rows {
            let saved = column.is_some_and(|it| row[it] != "u");
            rules.insert(hex(row[0]), (row[1][1..].to_owned(), saved));
        }
    }
    rules
}

fn check_x86(flags: &str) {
    let common = "-fno-omit-frame-pointer -fasynchronous-unwind-tables -mno-red-zone shapes.c";
    let program = Program::build(X86, &format!("{common} {flags}"));
    let [on_entry, after_push] = if flags.contains("-m32") {
        ["sp+4", "sp+8"]
    } else {
        ["sp+8", "sp+16"]
    };
    let (rules, instructions) = (unwind_table(&program, on_entry), program.instructions());
    let samples = instructions.iter().filter(is_subject).map(|at| {
        let (_, (rule, saved)) = rules.range(..=at.address).next_back().unwrap();
        let on_top = rule == on_entry || (rule == after_push && *saved);
        Sample {
            at,
            link: None,
            frameless: if on_top { Word::Caller } else { Word::Stale },
            chain: if rule.starts_with("bp") {
                &[Word::Caller, Word::Start]
            } else {
                &[Word::Start]
            },
        }
    });
    check(&program, flags, &samples.collect::<Vec<_>>());
}

#[test]
fn every_x86_64_instruction_has_its_caller() {
    for flags in [
        "-O0",
        "-O1",
        "-O2 by_hand.s",
        "-Os",
        "-O3 -fcf-protection",
        "-O2 -mtune=k8",
    ] {
        check_x86(flags);
    }
}

#[test]
fn every_i386_instruction_has_its_caller() {
    for flags in ["-m32 -O0", "-m32 -O2", "-m32 -Os"] {
        check_x86(flags);
    }
}

/// What a POWER function has done so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    has_frame: bool,
    /// The return address is in its slot in the caller's frame.
    saved: bool,
    link: Word,
}

/// Runs every path from each function's entry, as GCC writes them.
fn power_states(code: &[Instruction]) -> BTreeSet<(usize, Progress)> {
    let entry = Progress {
        has_frame: false,
        saved: false,
        link: Word::Caller,
    };
    let begins =
        |&at: &usize| is_subject(&&code[at]) && (at == 0 || code[at - 1].symbol != code[at].symbol);
    let mut paths: Vec<_> = (0..code.len())
        .filter(begins)
        .map(|at| (at, entry))
        .collect();
    let mut states = BTreeSet::new();
    while let Some((at, mut state)) = paths.pop() {
        if !states.insert((at, state)) {
            continue;
        }
        let Instruction { symbol, text, .. } = &code[at];
        let (mnemonic, operands) = text.split_once(' ').unwrap_or((text, ""));
        match mnemonic {
            "stdu" | "stdux" if operands.contains(",r1,") || operands.ends_with("(r1)") => {
                state.has_frame = true
            }
            // Not `mr`, which frees an array of variable length.
            "addi" | "ld" if operands.starts_with("r1,") => state.has_frame = false,
            "std" if operands.starts_with("r0,") => state.saved = true,
            "mtlr" => state.link = Word::Caller,
            "bl" | "bctrl" => (state.link, state.saved) = (Word::Itself, true),
            _ => {}
        }
        let jumps = mnemonic.starts_with('b') && mnemonic != "bl";
        let target = operands.split_once(" <").filter(|_| jumps);
        let target = target.map(|(operands, _)| hex(operands.rsplit(',').next().unwrap()));
        let target = target.map(|target| code.partition_point(|it| it.address < target));
        let dies = mnemonic == "bl" && text.contains("die");
        let goes_on = !(dies || matches!(mnemonic, "b" | "blr" | "bctr"));
        let next = target.into_iter().chain(goes_on.then_some(at + 1));
        let inside = next.filter(|&it| code.get(it).is_some_and(|it| it.symbol == *symbol));
        paths.extend(inside.map(|it| (it, state)));
    }
    states
}

#[test]
fn every_power_instruction_has_its_caller() {
    for (level, abi) in [
        ("-O0", ""),
        ("-O2", ""),
        ("-Os", ""),
        ("-O2", ELF_V1),
        ("-Os", ELF_V1),
    ] {
        let flags = format!("{level} {abi} -fno-jump-tables shapes.c");
        let program = Program::build(POWER, &flags);
        let code = program.instructions();
        let sample = |(at, state): (usize, Progress)| Sample {
            at: &code[at],
            link: Some(state.link),
            frameless: if state.saved && !state.has_frame {
                Word::Caller
            } else {
                Word::Stale
            },
            chain: match (state.has_frame, state.saved) {
                (false, _) => &[Word::Start],
                (true, false) => &[Word::Stale, Word::Start],
                (true, true) => &[Word::Caller, Word::Start],
            },
        };
        let samples: Vec<_> = power_states(&code).into_iter().map(sample).collect();
        check(&program, &flags, &samples);
    }
}
