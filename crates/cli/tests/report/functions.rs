//! A row is one function, under the name that its author gave it, for real tools' symbols.

use std::collections::BTreeSet;

use crate::toolchain::{ELF_V1, POWER, Program, X86, samples, stacks};
use crate::{Report, lines, report_with};

fn everywhere(program: &Program) -> String {
    samples(program.instructions().iter().map(|it| it.address))
}

/// The stacks in order of address, once for each stretch.
fn stretches(script: &Report) -> Vec<String> {
    let mut stacks = stacks(script);
    stacks.dedup();
    stacks
}

/// What the ELF file gives, and then each kind of listing.
fn by_each_reader(program: &Program) -> Vec<Vec<String>> {
    let log = everywhere(program);
    let listings = ["", "-n -S", "-C"].map(|it| {
        [
            program.tool("nm", it),
            program.run("llvm-nm", &format!("{it} kernel")),
        ]
    });
    let listed = listings
        .iter()
        .flatten()
        .map(|it| report_with(&log, it, "--script --nm symbols log"));
    [program.report(&log, "--script")]
        .into_iter()
        .chain(listed)
        .map(|it| stretches(&it))
        .collect()
}

#[test]
fn labels_belong_to_their_function() {
    for found in by_each_reader(&Program::build(X86, "labels.asm")) {
        assert_eq!(found, ["_start", "copy", "copy_twice", "typed"]);
    }
    let program = Program::build(X86, "labels.s -Wa,--keep-locals -e sized");
    let found = by_each_reader(&program);
    assert_eq!(found[0], ["unsized", "private", "sized"]);
    // Without sizes, nothing tells a plain label from a function.
    assert_eq!(found[1], ["unsized", "private", "sized", "inner_label"]);
    assert_eq!(found[3], found[0]);
}

#[test]
fn copies_parts_and_aliases_take_the_functions_name() {
    let program = Program::build(X86, "-O2 clones.c");
    let listing = program.tool("nm", "");
    for made_up in [
        "constant.constprop",
        "by_value.isra",
        "_start.cold",
        "nested.0",
        "irq0",
    ] {
        assert!(listing.contains(made_up), "{listing}");
    }
    let written = [
        "_start",
        "by_value",
        "complain",
        "constant",
        "nested",
        "overridable",
        "unhandled",
    ];
    for found in by_each_reader(&program) {
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(found)), written);
    }
}

#[test]
fn other_compilers_additions_are_dropped_too() {
    // Each level of this type names the one before it twice.
    let doubling = (0..34).map(|it| {
        format!(
            "S_IS{0}_S{0}_E",
            char::from_digit(it, 36).unwrap().to_ascii_uppercase()
        )
    });
    let endless = format!("_Z1f1AIiE{}", doubling.collect::<String>());
    for (symbol, name) in [
        ("read.part.0.cold", "read"),
        ("read.lto_priv.0", "read"),
        ("read.llvm.8123456789", "read"),
        ("_Z4readi.cold", "read(int)"),
        ("read(int) [clone .isra.0] [clone .cold]", "read(int)"),
        ("read(int) (.isra.0.cold)", "read(int)"),
        ("disk::read::h0123456789abcdef", "disk::read"),
        ("_ZN4disk4read17h0123456789abcdefE.llvm.12", "disk::read"),
        ("_RNvCs1234_4disk4read", "disk::read"),
        ("disk.read", "disk.read"),
        ("i", "i"),
        (&endless, &endless),
    ] {
        let listing = format!("00001000 t disk.open\n00001100 t {symbol}\n");
        let report = report_with(samples([0x1100]), listing, "--script --nm symbols log");
        assert_eq!(stacks(&report), [name]);
    }
}

#[test]
fn a_function_is_excluded_without_its_parameters() {
    let program = Program::build(X86, "-O2 overloads.cpp");
    let log = everywhere(&program);
    let all = stretches(&program.report(&log, "--script"));
    for (text, expected) in [
        ("over", &["over(int)", "over(void (*)(int))"][..]),
        ("over(int)", &["over(int)"]),
        ("_Z4overi", &["over(int)"]),
        ("generic", &["void generic<long>(long)"]),
        ("generic<long>", &["void generic<long>(long)"]),
        ("tagged", &["tagged[abi:v2]()"]),
        ("Queue::size", &["disk::Queue::size() const"]),
        ("operator()", &["disk::Queue::operator()(int)"]),
        ("Queue", &[]),
        ("const", &[]),
    ] {
        let left = stretches(&program.report(&log, &format!("--script --exclude {text}")));
        let excluded: Vec<_> = all.iter().filter(|it| !left.contains(it)).collect();
        assert_eq!(excluded, expected, "{text}");
    }

    let listing =
        "00001000 T a::idle::<u8>\n00001100 T <a::Cpu<T> as b::Run>::halt\n00001200 T work\n";
    let options = "--folded --nm symbols log --exclude idle --exclude halt";
    assert_eq!(
        report_with(samples([0x1000, 0x1100, 0x1200]), listing, options).out(),
        "work 1\n"
    );
}

#[test]
fn discarded_functions_leave_no_trace() {
    for flags in ["-gdwarf-4", "-gdwarf-5", "-g -fuse-ld=gold"] {
        // Line for line, a kernel at 0 must read like one that is far from it.
        let [low, just_above, high] = ["0", "0x40", "0x400000"].map(|text| {
            let link = format!("-ffunction-sections -Wl,--gc-sections,-Ttext={text}");
            let program = Program::build(X86, &format!("-O1 {flags} {link} discarded.c"));
            let log = everywhere(&program);
            let found = stretches(&program.report(&log, "--script"));
            assert_eq!(
                found,
                ["hot", "warm;live_helper", "warm", "_start"],
                "{flags} {text}"
            );
            let folded = program.report(&log, "--folded --lines").out;
            folded.replace(program.folder().to_str().unwrap(), "")
        });
        assert!(high.contains("hot (/discarded.c:13)"), "{high}");
        assert_eq!([&low, &just_above], [&high, &high], "{flags}");
    }
}

#[test]
fn an_elf_v1_listing_is_right_or_refused() {
    for flags in [
        "shapes.c",
        "shapes.c -Dstale=barepmu_log_anchor",
        "shapes.c -Dleaf=text_poke -Dcompares=Lookup -Dstale=text -Dcaller=L",
        "discarded.c",
    ] {
        let program = Program::build(POWER, &format!("-O2 {ELF_V1} {flags}"));
        let log = everywhere(&program);
        let listed = |options| {
            report_with(
                &log,
                program.tool("nm", options),
                "--script --nm symbols log",
            )
        };
        let symbols: Vec<_> = program
            .instructions()
            .into_iter()
            .map(|it| it.symbol)
            .collect();
        assert_eq!(stacks(&program.report(&log, "--script")), symbols);
        assert_eq!(stacks(&listed("--synthetic")), symbols);
        listed("").fails_with("nm --synthetic");

        let with_boot_code = program.tool("nm", "-S") + "0000000010000000 T boot\n";
        report_with(&log, with_boot_code, "--nm symbols log").fails_with("nm --synthetic");
    }
}

#[test]
fn an_elf_v1_log_records_the_anchors_descriptor() {
    let listing = "0000000000001000 t .barepmu_log_anchor\n0000000000001100 T .hot\n\
                   0000000000002008 d barepmu_log_anchor\n0000000000002020 D hot\n";
    let log = lines(&["1 boot anchor=2008"]) + &samples([0x1100]);
    assert_eq!(
        report_with(log, listing, "--folded --nm symbols log").out(),
        "hot 1\n"
    );
}

#[test]
fn the_load_address_is_not_that_of_per_cpu_data() {
    let program = Program::build(X86, "-O2 -mcmodel=kernel -T per_cpu.ld discarded.c");
    let log = samples([program.address("hot") - 0xffff_ffff_8100_0000 + 0x20_0000]);
    assert_eq!(
        program.report(&log, "--folded --load-address 200000").out(),
        "hot 1\n"
    );
    program
        .report(&log, "--load-address 900000")
        .fails_with("0xffffffff81000000; --link-address");
}
