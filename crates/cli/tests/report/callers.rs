//! The caller at every instruction of real compilers' output.
//!
//! Each test works out what the sampler would record at an instruction, had `_start` called
//! `caller` and that the function. Every word that is not defined there points into `stale`.

use std::collections::{BTreeMap, BTreeSet};

use crate::lines;
use crate::toolchain::{ARM, ELF_V1, Instruction, POWER, Program, RISCV, RV32, X86, hex, stacks};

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
    frameless: Option<Word>,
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
        let frameless = sample
            .frameless
            .map(|it| format!(" f={}", distance(&it)))
            .unwrap_or_default();
        lines(&[&format!(
            "1 s t 0 0 k 1 {address:x}{link}{frameless} s=+0{chain}"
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
        let recorded = [sample.link, sample.frameless, Some(sample.chain[0])];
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
            frameless: Some(if on_top { Word::Caller } else { Word::Stale }),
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

/// What a POWER, RISC-V or AArch64 function has done so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    has_frame: bool,
    /// The return address is in its slot, which on POWER is in the caller's frame.
    saved: bool,
    link: Word,
}

/// Runs every path from each function's entry. `execute` gives the addresses that an instruction
/// can jump to, and whether the next one can follow it.
fn states(
    code: &[Instruction],
    execute: impl Fn(&Instruction, &mut Progress) -> (Vec<u64>, bool),
) -> BTreeSet<(usize, Progress)> {
    let entry = |at: usize| Progress {
        // A shared epilogue is entered with its function's frame.
        has_frame: code[at].symbol.starts_with("OUTLINED"),
        saved: false,
        link: Word::Caller,
    };
    let begins =
        |&at: &usize| is_subject(&&code[at]) && (at == 0 || code[at - 1].symbol != code[at].symbol);
    let mut paths: Vec<_> = (0..code.len())
        .filter(begins)
        .map(|at| (at, entry(at)))
        .collect();
    let mut states = BTreeSet::new();
    while let Some((at, mut state)) = paths.pop() {
        if !states.insert((at, state)) {
            continue;
        }
        let (targets, goes_on) = execute(&code[at], &mut state);
        let targets = targets
            .into_iter()
            .map(|target| code.partition_point(|it| it.address < target));
        let next = targets.chain(goes_on.then_some(at + 1));
        let inside = next.filter(|&it| code.get(it).is_some_and(|it| it.symbol == code[at].symbol));
        paths.extend(inside.map(|it| (it, state)));
    }
    states
}

/// The address that objdump prints after a jump's other operands.
fn target(operands: &str) -> Option<u64> {
    let (operands, _) = operands.split_once(" <")?;
    Some(hex(operands.rsplit([',', '#']).next().unwrap()))
}

/// As GCC writes them.
fn execute_power(Instruction { text, .. }: &Instruction, state: &mut Progress) -> (Vec<u64>, bool) {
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
    let dies = mnemonic == "bl" && text.contains("die");
    let goes_on = !(dies || matches!(mnemonic, "b" | "blr" | "bctr"));
    (
        Vec::from_iter(jumps.then(|| target(operands)).flatten()),
        goes_on,
    )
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
            frameless: Some(if state.saved && !state.has_frame {
                Word::Caller
            } else {
                Word::Stale
            }),
            chain: match (state.has_frame, state.saved) {
                (false, _) => &[Word::Start],
                (true, false) => &[Word::Stale, Word::Start],
                (true, true) => &[Word::Caller, Word::Start],
            },
        };
        let samples: Vec<_> = states(&code, execute_power)
            .into_iter()
            .map(sample)
            .collect();
        check(&program, &flags, &samples);
    }
}

/// `cases` are the places that the jump table may lead to.
fn execute_riscv(at: &Instruction, state: &mut Progress, cases: &[u64]) -> (Vec<u64>, bool) {
    let (mnemonic, operands) = at.text.split_once(' ').unwrap_or((&at.text, ""));
    let calls = matches!(mnemonic, "jal" | "jalr");
    match mnemonic {
        "add" | "addi" if operands.starts_with("s0,sp,") => state.has_frame = true,
        "ld" | "lw" if operands.starts_with("s0,") => state.has_frame = false,
        "sd" | "sw" if operands.starts_with("ra,") => state.saved = true,
        "ld" | "lw" if operands.starts_with("ra,") => state.link = Word::Caller,
        "auipc" if operands.starts_with("ra,") => state.link = Word::Itself,
        _ if calls => state.link = Word::Itself,
        _ => {}
    }
    let targets = match mnemonic {
        "jr" if at.symbol == "jump_table" && !operands.contains('<') => cases.to_vec(),
        _ if mnemonic == "j" || mnemonic.starts_with('b') => Vec::from_iter(target(operands)),
        _ => Vec::new(),
    };
    let dies = calls && operands.contains("die");
    (targets, !(dies || matches!(mnemonic, "j" | "jr" | "ret")))
}

/// The instructions that no path of `code` reaches but through its jump table.
fn cases(
    code: &[Instruction],
    execute: impl Fn(&Instruction, &mut Progress, &[u64]) -> (Vec<u64>, bool),
) -> Vec<u64> {
    let mut cases = Vec::new();
    loop {
        let reached = states(code, |at, state| execute(at, state, &cases));
        let is_case =
            |&at: &usize| code[at].symbol == "jump_table" && reached.iter().all(|it| it.0 != at);
        match (0..code.len()).find(is_case) {
            Some(at) => cases.push(code[at].address),
            None => return cases,
        }
    }
}

#[test]
fn every_riscv_instruction_has_its_caller() {
    for flags in [
        "-O0 shapes.c",
        "-O2 shapes.c",
        "-Os -march=rv64g -mcmodel=medany -mno-relax shapes.c",
        &format!("-O1 {RV32} shapes.c"),
        &format!("-O2 {RV32} shapes.c"),
        "shapes_rustc.s",
    ] {
        let program = Program::build(RISCV, &format!("-fno-omit-frame-pointer {flags}"));
        let code = program.instructions();
        let cases = cases(&code, execute_riscv);
        let states = states(&code, |at, state| execute_riscv(at, state, &cases));
        let sample = |&(at, state): &(usize, Progress)| {
            let saves = |it: &(usize, Progress)| it.1.saved && code[it.0].symbol == code[at].symbol;
            Sample {
                at: &code[at],
                link: Some(state.link),
                frameless: None,
                chain: match (state.has_frame, state.saved) {
                    (true, true) => &[Word::Caller, Word::Start],
                    (true, false) if states.iter().any(saves) => &[Word::Stale, Word::Start],
                    // The walk steps over the frame of a leaf that has saved only s0.
                    _ => &[Word::Start],
                },
            }
        };
        check(
            &program,
            flags,
            &states.iter().map(sample).collect::<Vec<_>>(),
        );
    }
}

/// GCC may set s0 up before it saves `ra`. If the slot was last a leaf's, the walk steps over it.
#[test]
fn a_riscv_frame_without_its_return_address_costs_no_other_caller() {
    for flags in ["", "-mno-relax", "-march=rv32i"] {
        let program = Program::build(RISCV, &format!("{RV32} {flags} late_save.s"));
        let code = program.instructions();
        let [at, link, above] = ["sw ra", "li a0,1", "li a0,2"].map(|text| {
            code.iter()
                .find(|it| it.text.starts_with(text))
                .unwrap()
                .address
        });
        let (link, above) = (link - at, above - at);
        for chain in [format!("+{above:x}"), format!("+{link:x}+{above:x}")] {
            let log = lines(&[&format!("1 s t 0 0 k 1 {at:x} l=+{link:x} s=+0{chain}")]);
            assert_eq!(
                stacks(&program.report(&log, "--script")),
                ["_start;caller;late"],
                "{flags} {chain}"
            );
        }
    }
}

/// `cases` are the places that the jump table may lead to.
fn execute_arm(at: &Instruction, state: &mut Progress, cases: &[u64]) -> (Vec<u64>, bool) {
    let (mnemonic, operands) = at.text.split_once(' ').unwrap_or((&at.text, ""));
    let (calls, loads) = (mnemonic.starts_with("bl"), mnemonic.starts_with("ld"));
    if operands.starts_with("x29, sp") || loads && operands.starts_with("x29,") {
        state.has_frame = !loads;
    }
    if loads && operands.contains("x30, [") {
        state.link = Word::Caller;
    } else if calls {
        state.link = Word::Itself;
    }
    let targets = match mnemonic {
        "br" if at.symbol == "jump_table" => cases.to_vec(),
        "b" | "cbz" | "cbnz" | "tbz" | "tbnz" => Vec::from_iter(target(operands)),
        _ if mnemonic.starts_with("b.") => Vec::from_iter(target(operands)),
        _ => Vec::new(),
    };
    let ends = matches!(mnemonic, "b" | "br") || mnemonic.starts_with("ret");
    (targets, !(ends || calls && operands.contains("die")))
}

#[test]
fn every_aarch64_instruction_has_its_caller() {
    for flags in [
        "-O0 shapes.c",
        "-O1 -mbig-endian shapes.c",
        "-O2 shapes.c by_hand_arm.s",
        "-Os -mno-omit-leaf-frame-pointer -fstack-clash-protection shapes.c",
        "-O2 -mbranch-protection=standard shapes.c",
        "-O3 -march=armv8.3-a -mbranch-protection=pac-ret+leaf shapes.c",
        "shapes_rustc_arm.s",
    ] {
        let program = Program::build(ARM, &format!("-fno-omit-frame-pointer {flags}"));
        let code = program.instructions();
        let cases = cases(&code, execute_arm);
        let states = states(&code, |at, state| execute_arm(at, state, &cases));
        let sample = |&(at, state): &(usize, Progress)| Sample {
            at: &code[at],
            link: Some(state.link),
            frameless: None,
            chain: match state.has_frame {
                true => &[Word::Caller, Word::Start],
                false => &[Word::Start],
            },
        };
        let samples: Vec<_> = states.iter().map(sample).collect();
        check(&program, flags, &samples);
    }
}
