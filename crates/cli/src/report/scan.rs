//! Finds the log's lines among everything else that a console carries.

use std::io::{self, BufRead, Read};

use anstream::adapter::strip_bytes;
use memchr::{memchr, memmem};

use super::record::hex;

const MARKER: &[u8] = b"@pmu";
const ESCAPE: u8 = 0x1b;

/// A space, a star and eight digits.
const TRAILER: usize = 10;

/// The format promises that no line is longer.
const MAX_LINE: usize = 4096;

/// How much is read at a time of text that has no line feeds.
const PIECE: u64 = 1 << 16;

/// A line that begins or ends like one of ours.
#[derive(Debug, PartialEq, Eq)]
pub enum Found<'a> {
    /// What lies between the marker and a check value that matches: the version comes first.
    Whole(&'a [u8]),
    Damaged(&'a [u8]),
}

/// Calls `found` for each line in turn, in memory that does not depend on the input.
pub fn scan<E: From<io::Error>>(
    mut input: impl BufRead,
    mut found: impl FnMut(Found<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let marker = memmem::Finder::new(MARKER);
    let checksum = crc32fast::Hasher::new();
    let mut text = Vec::new();
    loop {
        let read = input.by_ref().take(PIECE).read_until(b'\n', &mut text)?;
        let complete = if read == 0 || text.ends_with(b"\n") {
            text.len()
        } else {
            before_unfinished_line(&text)
        };
        let line = &text[..complete];

        // A reset in the middle of a line puts the next boot's first line behind it.
        let mut starts = marker.find_iter(line).peekable();
        if starts.peek().is_none() {
            // `grep --color pmu` puts its codes inside the marker.
            let plain = memchr(ESCAPE, line).map(|_| strip_bytes(line).into_vec());
            let line = plain.as_deref().unwrap_or(line);
            match marker.find(line).map(|start| &line[start..]) {
                Some(piece) => {
                    found(verify(piece, &checksum).map_or(Found::Damaged(piece), Found::Whole))?
                }
                None if ends_with_trailer(line) => found(Found::Damaged(line))?,
                None => {}
            }
        }
        while let Some(start) = starts.next() {
            let piece = &line[start..starts.peek().copied().unwrap_or(line.len())];
            if let Some(body) = verify(piece, &checksum) {
                found(Found::Whole(body))?;
                continue;
            }
            // Only now: a stray escape byte before the marker must not swallow the line.
            let plain = strip_bytes(piece).into_vec();
            found(verify(&plain, &checksum).map_or(Found::Damaged(piece), Found::Whole))?;
        }

        if read == 0 {
            return Ok(());
        }
        text.drain(..complete);
    }
}

/// Where to cut `text` so that a line, or a marker, that is still arriving stays in one piece.
fn before_unfinished_line(text: &[u8]) -> usize {
    let tail = text.len().saturating_sub(MAX_LINE);
    memchr::memrchr(MARKER[0], &text[tail..]).map_or(text.len(), |at| tail + at)
}

fn verify<'a>(piece: &'a [u8], checksum: &crc32fast::Hasher) -> Option<&'a [u8]> {
    let (checked, trailer) = piece.split_at(memchr(b'*', piece)?.checked_sub(1)?);
    let mut checksum = checksum.clone();
    checksum.update(checked);
    let matches = check_value(trailer.get(..TRAILER)?)? == u64::from(checksum.finalize());
    checked.strip_prefix(MARKER).filter(|_| matches)
}

fn check_value(trailer: &[u8]) -> Option<u64> {
    hex(trailer.strip_prefix(b" *")?)
}

fn ends_with_trailer(line: &[u8]) -> bool {
    let trailer = line.trim_ascii_end().last_chunk::<TRAILER>();
    trailer.is_some_and(|trailer| check_value(trailer).is_some())
}
