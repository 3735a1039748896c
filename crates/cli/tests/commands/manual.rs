//! The transcripts in the manual are what the commands print.

use crate::run;

#[test]
fn the_transcripts_are_true() {
    // That is `docs/cli.md`, wherever `cargo package` puts it.
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARGO_PKG_README"));
    let manual = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let transcripts: Vec<_> = manual.split("\n$ barepmu ").skip(1).collect();
    assert!(transcripts.len() >= 6);
    for transcript in transcripts {
        let transcript = transcript.split("\n```").next().unwrap();
        let (arguments, shown) = transcript.split_once('\n').unwrap();
        let run = run(arguments);
        assert_eq!((run.stdout + &run.stderr).trim_end(), shown.trim_end());
    }
}
