//! Seeded property tests of the log reader.

use object::{Architecture, Endianness};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::kernel::{Function, Kernel};
use super::names::Names;
use super::profile::Tally;
use super::replay::{Boots, Filter, replay};
use super::scan::{Found, scan};
use super::{folded, table};

const LOG: &str = include_str!("../../tests/report/fixtures/v1.log");

/// Lines that are nearly right, and have a good check value.
const PLAUSIBLE: &str = "1 (boot( (anchor|offset)=N| code=N,N,N){0,3}|event N .{0,5}( task=N)?|task N .{0,5}\
    |drained N N N|s (t|op|N) [01] N [ukh] N N( [lfs]=([+-]N){1,4}| d=N){0,3})";
const NUMBER: &str = "(0|1|4|[0-9a-f]{1,2}|f{16}|f{8}|80{15})";

/// Reads `log` and writes its outputs, for a kernel whose code is `code`.
fn read(log: &[u8], code: Vec<u8>, architecture: Architecture) {
    let function = |start| Function {
        range: start..start + 0x40,
        symbol: format!("f{start}"),
    };
    let kernel = Kernel {
        name: String::new(),
        architecture,
        endianness: Endianness::Big,
        address_mask: u64::MAX,
        functions: [0, 0x40, 0xc0].map(function).into(),
        anchor: Some(4),
        base: 0,
        segments: vec![(0, code)],
        debug_info: None,
    };
    let filter = Filter {
        boot: Boots::All,
        force: true,
        ..Filter::default()
    };
    let mut tally = Tally::default();
    let Ok(summary) = replay(log, &kernel, None, &filter, &mut tally) else {
        return;
    };
    let (mut names, bar) = (
        Names::new(&kernel, true, &[]),
        indicatif::ProgressBar::hidden(),
    );
    let mut samples = 0;
    for profile in tally.profiles(&summary.events, &mut names, &bar) {
        table::write(&mut std::io::sink(), &profile, true, 9).unwrap();
        let count = |line: &String| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap();
        samples += folded::fold(&profile, true, false)
            .iter()
            .map(count)
            .sum::<u64>();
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
        architecture in prop::sample::select(&[Architecture::PowerPc64, Architecture::X86_64, Architecture::Mips]),
    ) {
        let line = |body| {
            let text = format!("@pmu{body}");
            format!("{text} *{:08x}\n", crc32fast::hash(text.as_bytes()))
        };
        read(bodies.iter().map(line).collect::<String>().as_bytes(), code, architecture);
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
