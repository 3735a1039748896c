//! Answering standard input line by line.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;

use crate::refusal::Refusal;

/// The most bytes in a line, without its ending.
pub const MAX_LINE: usize = 1 << 20;

/// Calls `answer` with each line of standard input, and standard output.
///
/// Output is flushed whenever the input runs dry, so a script can ask one question at a time.
/// A line of more than [`MAX_LINE`] bytes is refused, and nothing after it is read.
pub fn answer_each(answer: impl FnMut(&str, &mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    answer_each_of(io::stdin().lock(), &mut out, answer)
}

fn answer_each_of(
    input: impl Read,
    out: &mut dyn Write,
    mut answer: impl FnMut(&str, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    const LONGEST_READ: usize = MAX_LINE + "\r\r\n".len();
    let mut input = BufReader::new(DecodeReaderBytes::new(input));
    let (mut pending, mut number) = (Vec::new(), 0u64);
    loop {
        let mut limited = input.by_ref().take((LONGEST_READ - pending.len()) as u64);
        (limited.read_until(b'\n', &mut pending)).context("cannot read standard input")?;
        if pending.is_empty() {
            return Ok(out.flush()?);
        }
        // Some serial terminals end their lines with a carriage return alone.
        let complete = match pending.len() == LONGEST_READ && !pending.ends_with(b"\n") {
            true => memchr::memrchr(b'\r', &pending).map_or(pending.len(), |at| at + 1),
            false => pending.len(),
        };
        let lines = &pending[..complete];
        let is_endless = complete == LONGEST_READ && memchr::memchr2(b'\r', b'\n', lines).is_none();
        for line in lines.trim_ascii().split(|&it| it == b'\r') {
            number += 1;
            let answered = match is_endless || line.len() > MAX_LINE {
                true => Err(too_long().into()),
                false => {
                    let text = String::from_utf8_lossy(line);
                    answer(text.trim_start_matches('\u{feff}').trim(), out)
                }
            };
            answered.with_context(|| format!("line {number}"))?;
        }
        pending.drain(..complete);
        if input.buffer().is_empty() {
            out.flush()?;
        }
    }
}

fn too_long() -> Refusal {
    let message = format!("the line is longer than the limit of {MAX_LINE} bytes (1 MiB)");
    Refusal::invalid(message).help("standard input must be text, in lines".to_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn lines_of(input: impl Read) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        answer_each_of(input, &mut io::sink(), |line, _| {
            lines.push(line.to_owned());
            Ok(())
        })?;
        Ok(lines)
    }

    #[test]
    fn the_limit_is_exact_with_every_ending() {
        for ending in ["", "\n", "\r\n", "\r\r\n", "\r"] {
            let line = |length| format!("first\n{}{ending}", "x".repeat(length));
            let longest = lines_of(line(MAX_LINE).as_bytes()).unwrap();
            assert_eq!((longest.len(), longest[1].len()), (2, MAX_LINE));
            let refusal = lines_of(line(MAX_LINE + 1).as_bytes()).unwrap_err();
            assert!(format!("{refusal:#}").starts_with("line 2: the line is longer"));
        }
    }

    #[test]
    fn little_is_read_of_a_line_past_the_limit() {
        for byte in [b'x', b' ', 0, 0x80] {
            let mut input = io::repeat(byte).take(1 << 30);
            assert!(lines_of(&mut input).is_err());
            assert!((1 << 30) - input.limit() < MAX_LINE as u64 + (1 << 16));
        }
    }

    #[test]
    fn the_limit_is_not_on_a_file_of_carriage_returns() {
        let line = "x".repeat(1000);
        let lines = lines_of(format!("{line}\r").repeat(2500).as_bytes()).unwrap();
        assert!(lines == vec![line; 2500]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn lines_are_the_same_however_they_were_saved(
            lines in prop::collection::vec("[!-~é]([ -~]{0,20}[!-~])?", 1..8),
            ending in "\n|\r\n|\r\r\n|\r|\n\r| \t\n",
            utf16: bool,
        ) {
            let text = format!("\u{feff}{}", lines.join(&ending));
            let saved = match utf16 {
                true => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                false => text.into_bytes(),
            };
            prop_assert_eq!(lines_of(&saved[..]).unwrap(), lines);
        }

        #[test]
        fn any_bytes_give_lines_without_their_endings(bytes: Vec<u8>) {
            let lines = lines_of(&bytes[..]).unwrap();
            prop_assert!(lines.len() <= bytes.len());
            prop_assert!(!lines.concat().contains(['\r', '\n']));
        }
    }
}
