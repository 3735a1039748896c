//! Seeded property tests of the readers of logs and listings.

use object::{Architecture, Endianness};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::binary::Binary;
use super::filter::{Boots, Filter};
use super::folded::{Folded, Form};
use super::images::Images;
use super::names::Names;
use super::profile::Tally;
use super::replay::replay;
use super::scan::{Found, scan};
use super::spelling::{is_called, source_name};
use super::symbols::Function;
use super::{flame_graph, nm, table};

const LOG: &str = include_str!("../../tests/report/fixtures/v1.log");

/// Lines that are nearly right, and have a good check value.
const PLAUSIBLE: &str = "1 (boot( (anchor|offset)=N| code=N,N,N){0,3}|event N .{0,5}( task=N)?|task N .{0,5}\
    |(map|exec N) N N [ab]( (task|since)=N| code=N,N,N){0,2}\
    |drained N N N|s (t|op|N) [01] N [ukh] N N( u?[lfs]=([+-]N){1,4}| [dtu]=N){0,4})";
const NUMBER: &str = "(0|1|4|[0-9a-f]{1,2}|f{16}|f{8}|80{15})";

/// Lines of a listing that are right or nearly so.
const LISTED: &str = "(0x)?N( N)? [TtWwDdBAUi?] (\\.|\\.L|_Z|_R|_ZN1|\\$)?(f|g|main|barepmu_log_anchor)?(\\.(loop|cold|0)){0,2}\
    ( \\[clone \\.cold\\]|\t.{0,3})?|.{0,12}";

/// Reads `log` and writes its outputs, for a kernel whose code is `code`.
fn read(log: &[u8], code: Vec<u8>, architecture: Architecture) {
    let function = |start| Function {
        range: start..start + 0x40,
        symbol: format!("f{start}"),
    };
    let kernel = Binary {
        name: String::new(),
        path: Default::default(),
        linkage: Default::default(),
        architecture,
        endianness: Endianness::Big,
        address_mask: u64::MAX,
        functions: [0, 0x40, 0xc0].map(function).into(),
        anchor: Some(4),
        base: 0,
        segments: vec![(0, code)],
        debug_info: None,
        contested: Default::default(),
    };
    let filter = Filter {
        boot: Boots::All,
        force: true,
        ..Filter::default()
    };
    let mut images = Images::new(kernel, &Default::default(), true).unwrap();
    let mut tally = Tally::by(Some(super::groups::Grouping::Task));
    let Ok(summary) = replay(log, &mut images, None, &filter, &mut tally) else {
        return;
    };
    let (mut names, bar) = (
        Names::new(Default::default(), &[]),
        indicatif::ProgressBar::hidden(),
    );
    let mut samples = 0;
    for profile in tally.profiles(&summary.events, &images, &mut names, &bar) {
        let view = table::View {
            lines: true,
            top: 9,
            by_group: true,
            callers: None,
        };
        table::write(&mut std::io::sink(), &profile, view).unwrap();
        let folded = Folded::new(&profile, Form::graph(true, true).as_text(false));
        flame_graph::draw(std::io::sink(), &folded, String::new(), "samples").unwrap();
        samples += folded.stacks.iter().map(|it| it.1[1] as u64).sum::<u64>();
    }
    assert_eq!(
        samples,
        summary.boots.iter().map(|it| it.samples).sum::<u64>()
    );
}

fn whole_lines(log: &[u8]) -> Vec<Vec<u8>> {
    let mut lines = Vec::new();
    let keep = |found: Found<'_>| {
        if let Found::Whole(body) = found {
            lines.push(body.to_vec());
        }
        std::io::Result::Ok(())
    };
    scan(log, keep).unwrap();
    lines
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_make_the_reader_panic(
        pieces in prop::collection::vec((any::<Vec<u8>>(), "(@pmu1? ?)?(s |boot )?\\*?\n?"), 0..8),
    ) {
        let log: Vec<_> = pieces.into_iter().flat_map(|(bytes, text)| [text.into_bytes(), bytes].concat()).collect();
        read(&log, Vec::new(), Architecture::Unknown);
    }

    #[test]
    fn no_checked_line_makes_it_panic(
        bodies in prop::collection::vec(prop::string::string_regex(&PLAUSIBLE.replace('N', NUMBER)).unwrap(), 0..24),
        code in prop::collection::vec(any::<u8>(), 0..0x110),
        architecture in prop::sample::select(&[Architecture::PowerPc64, Architecture::X86_64, Architecture::I386, Architecture::Mips, Architecture::Riscv32, Architecture::Riscv64, Architecture::Aarch64]),
    ) {
        let line = |body| {
            let text = format!("@pmu{body}");
            format!("{text} *{:08x}\n", crc32fast::hash(text.as_bytes()))
        };
        read(bodies.iter().map(line).collect::<String>().as_bytes(), code, architecture);
    }

    #[test]
    fn any_listing_gives_functions_in_order_or_is_refused(
        lines in prop::collection::vec(prop::string::string_regex(&LISTED.replacen('N', NUMBER, 2)).unwrap(), 0..24),
    ) {
        match nm::parse("listing", &lines.join("\n")) {
            Ok(kernel) => {
                let functions = &kernel.functions;
                prop_assert!(functions.windows(2).all(|it| it[0].range.end <= it[1].range.start));
                for function in functions {
                    let frames = kernel.frames(function.range.end - 1);
                    prop_assert_eq!(&frames[0].name, &source_name(&function.symbol));
                }
            }
            Err(error) => prop_assert!(error.to_string().starts_with("listing lists ")),
        }
    }

    #[test]
    fn a_listing_reads_the_same_in_any_order_and_with_any_line_ends(
        symbols in prop::collection::vec((0..32u64, "[TtWR] (f|g|_f|f\\.a|g\\.a|\\.a)"), 1..16),
        end in "\r\n|\r|\n\n| \n ",
    ) {
        let mut lines: Vec<_> = symbols.iter().map(|(at, rest)| format!("{at:08x} {rest}")).collect();
        let read = |text: String| nm::parse("", &text).ok().map(|it| format!("{:?}", it.functions));
        let clean = read(lines.join("\n"));
        lines.reverse();
        prop_assert_eq!(read(lines.join(&end)), clean);
    }

    #[test]
    fn every_name_is_printable_and_matches_itself(symbol in "(_Z|_ZN|_R)?([<>()\\[\\]:. a-c1-3EIS_]|.){0,24}") {
        let name = source_name(&symbol);
        prop_assert!(!name.contains(char::is_control) && is_called(&name, &name));
        let longer = format!("x{name}");
        prop_assert!(!is_called(&name, &longer));
    }

    #[test]
    fn damage_never_makes_a_line_that_was_not_written(
        edits in prop::collection::vec((0..LOG.len() - 40, 0..4usize, prop::collection::vec(any::<u8>(), 0..3)), 1..8),
    ) {
        let (written, mut log) = (whole_lines(LOG.as_bytes()), LOG.as_bytes().to_vec());
        for (at, removed, added) in &edits {
            log.splice(*at..at + removed, added.iter().copied());
        }
        let read = whole_lines(&log);
        prop_assert!(read.iter().all(|line| written.contains(line)));
        prop_assert!(read.len() + 2 * edits.len() >= written.len());
    }
}
