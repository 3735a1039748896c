//! Finds the log's lines among everything else that a console carries.

use std::io::{self, BufRead, Read};

use anstream::adapter::strip_bytes;
use memchr::{memchr, memmem};

use super::record::hex;

const MARKER: &[u8] = b"@pmu";
const ESCAPE: u8 = 0x1b;

/// A space, a star and eight digits.
const TRAILER: usize = 10;

/// The format promises that no line is longer. One that is counts as damaged.
const MAX_LINE: usize = 4096;

/// How much is read at a time of text that has no line feeds.
const PIECE: u64 = 1 << 16;

/// A line that begins or ends like one of ours.
#[derive(Debug, PartialEq, Eq)]
pub enum Found<'a> {
    /// What lies between the marker and a check value that matches: the version comes first.
    Whole(&'a [u8]),
    Damaged(Piece<'a>),
}

/// What is left of a line: its beginning, its end, or both with a fault between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    pub text: &'a [u8],
    pub has_marker: bool,
    pub has_trailer: bool,
}

/// Calls `found` for each line in turn, in memory that does not depend on the input.
pub fn scan<E: From<io::Error>>(
    mut input: impl BufRead,
    mut found: impl FnMut(Found<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let scanner = Scanner {
        marker: memmem::Finder::new(MARKER),
        checksum: crc32fast::Hasher::new(),
    };
    let mut text = Vec::new();
    loop {
        let read = input.by_ref().take(PIECE).read_until(b'\n', &mut text)?;
        let complete = if read == 0 || text.ends_with(b"\n") {
            text.len()
        } else {
            before_unfinished_line(&text)
        };
        let mut start = 0;
        for end in memchr::memchr_iter(b'\r', &text[..complete]).chain([complete]) {
            scanner.line(None, &text[start..end], &mut found)?;
            start = end;
        }
        if read == 0 {
            return Ok(());
        }
        text.drain(..complete);
    }
}

struct Scanner {
    marker: memmem::Finder<'static>,
    checksum: crc32fast::Hasher,
}

impl Scanner {
    /// Cuts `line` before each marker: a reset puts the next boot's first line behind a part of another.
    /// `before` is the byte in front of `line`.
    fn line<E>(
        &self,
        before: Option<u8>,
        line: &[u8],
        found: &mut impl FnMut(Found<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut start = 0;
        let markers = self.marker.find_iter(line).filter(|&at| at != 0);
        for end in markers.chain([line.len()]) {
            let (before, text) = (line[..start].last().copied().or(before), &line[start..end]);
            start = end;
            if let Some(body) = verify(text, &self.checksum) {
                found(Found::Whole(body))?;
            } else if memchr(ESCAPE, text).is_some() {
                // Only now: a stray escape byte before the marker must not swallow the line. And
                // `grep --color pmu` puts its codes inside the marker, so look for that again.
                let mut plain = strip_bytes(text).into_vec();
                plain.retain(|&byte| byte != ESCAPE);
                self.line(before, &plain, found)?;
            } else {
                let has_trailer = split_trailer(text).is_some();
                let has_marker = begins_a_line(before, text);
                if has_marker || has_trailer {
                    found(Found::Damaged(Piece {
                        text,
                        has_marker,
                        has_trailer,
                    }))?;
                }
            }
        }
        Ok(())
    }
}

/// Tells the start of a line from a prompt or an address, such as `root@pmu-lab` or `[me@pmu1 ~]`.
fn begins_a_line(before: Option<u8>, text: &[u8]) -> bool {
    const KINDS: [&str; 7] = [
        " s ", " boot", " event", " task", " map", " exec", " drained",
    ];

    let Some([b'0'..=b'9', rest @ ..]) = text.strip_prefix(MARKER) else {
        return false;
    };
    let follows_a_name = before.is_some_and(|it| it.is_ascii_alphanumeric());
    KINDS.iter().any(|kind| rest.starts_with(kind.as_bytes()))
        || (!follows_a_name && rest.first().is_none_or(u8::is_ascii_whitespace))
}

/// Where to cut `text` so that a line, or a marker, that is still arriving stays in one piece.
fn before_unfinished_line(text: &[u8]) -> usize {
    let tail = text.len().saturating_sub(MAX_LINE);
    memchr::memrchr(MARKER[0], &text[tail..]).map_or(text.len(), |at| tail + at)
}

fn verify<'a>(piece: &'a [u8], checksum: &crc32fast::Hasher) -> Option<&'a [u8]> {
    let (checked, trailer) = piece.split_at(memchr(b'*', piece)?.checked_sub(1)?);
    if checked.len() + TRAILER > MAX_LINE {
        return None;
    }
    let mut checksum = checksum.clone();
    checksum.update(checked);
    let matches = check_value(trailer.get(..TRAILER)?)? == u64::from(checksum.finalize());
    checked.strip_prefix(MARKER).filter(|_| matches)
}

fn check_value(trailer: &[u8]) -> Option<u64> {
    hex(trailer.strip_prefix(b" *")?)
}

/// What comes before the check value that ends `line`, and that value.
pub fn split_trailer(line: &[u8]) -> Option<(&[u8], u32)> {
    let (text, trailer) = line.trim_ascii_end().split_last_chunk::<TRAILER>()?;
    Some((text, check_value(trailer)?.try_into().ok()?))
}
