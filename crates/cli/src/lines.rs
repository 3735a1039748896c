//! Answering standard input line by line.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;

/// Calls `answer` with each line of standard input, and standard output.
///
/// Output is flushed whenever the input runs dry, so a script can ask one question at a time.
pub fn answer_each(mut answer: impl FnMut(&str, &mut dyn Write) -> Result<()>) -> Result<()> {
    let mut input = BufReader::new(DecodeReaderBytes::new(io::stdin().lock()));
    let mut out = BufWriter::new(io::stdout().lock());
    let mut line = Vec::new();
    for number in 1u64.. {
        line.clear();
        if input
            .read_until(b'\n', &mut line)
            .context("cannot read standard input")?
            == 0
        {
            break;
        }
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim();
        // Some serial terminals end their lines with a carriage return alone.
        for text in text.split('\r') {
            answer(text.trim(), &mut out).with_context(|| format!("line {number}"))?;
        }
        if input.buffer().is_empty() {
            out.flush()?;
        }
    }
    Ok(out.flush()?)
}
