//! One line of the log: the marker, fields and a check value. `docs/log-format.md` defines it.

use core::fmt::{self, Write};

use heapless::String;

use crate::hal::Crc32;

/// It names the format's version, so that each line can be read without the others.
const MARKER: &str = "@pmu1";

/// A line up to this long reaches the console in one write, and so under one lock.
const BUFFER: usize = 384;

/// Longer names are cut, so that every line has a bound.
const MAX_NAME: usize = 255;

/// A line on its way out. An error is kept until [`end`](Self::end).
pub struct Line<'a, W> {
    out: &'a mut W,
    buffer: String<BUFFER>,
    check: Crc32,
    result: fmt::Result,
}

impl<'a, W: Write> Line<'a, W> {
    /// Writes a line of the given `kind`, with the fields that `fields` adds.
    #[inline(never)]
    pub fn write(out: &'a mut W, kind: &str, fields: impl FnOnce(&mut Self)) -> fmt::Result {
        let mut line = Self {
            out,
            buffer: String::new(),
            check: Crc32::NEW,
            result: Ok(()),
        };
        line.text(MARKER).text(" ").text(kind);
        fields(&mut line);
        line.end()
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        text.bytes().for_each(|byte| self.put(byte));
        self
    }

    /// `prefix`, then `value` in as few digits as it needs.
    pub fn number(&mut self, prefix: &str, value: u64) -> &mut Self {
        let digits = value.checked_ilog2().unwrap_or(0) / 4 + 1;
        self.text(prefix).digits(value, digits)
    }

    /// [`number`](Self::number), if there is one.
    pub fn optional(&mut self, prefix: &str, value: Option<u64>) -> &mut Self {
        match value {
            Some(value) => self.number(prefix, value),
            None => self,
        }
    }

    /// `prefix`, then the signed distance from `base` to `address`. A kernel's addresses are
    /// long and close together, and serial ports are slow.
    pub fn distance(&mut self, prefix: &str, base: u64, address: u64) -> &mut Self {
        let distance = address.wrapping_sub(base).cast_signed();
        let sign = if distance < 0 { "-" } else { "+" };
        self.text(prefix).number(sign, distance.unsigned_abs())
    }

    /// A space, then `name` as one field.
    pub fn name(&mut self, name: impl fmt::Display) -> &mut Self {
        self.text(" ");
        let room = MAX_NAME;
        let result = write!(Escaped { line: self, room }, "{name}");
        self.result = self.result.and(result);
        self
    }

    fn end(&mut self) -> fmt::Result {
        let check = self.check.value();
        self.text(" *").digits(check.into(), 8).text("\n").flush();
        self.result
    }

    fn digits(&mut self, value: u64, digits: u32) -> &mut Self {
        for place in (0..digits).rev() {
            let digit = value.wrapping_shr(place.wrapping_mul(4)) as u8 & 0xf;
            self.put(digit + if digit < 10 { b'0' } else { b'a' - 10 });
        }
        self
    }

    fn put(&mut self, byte: u8) {
        self.check.add(byte);
        let character = char::from(byte & 0x7f);
        while self.buffer.push(character).is_err() {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.result = self.result.and_then(|()| self.out.write_str(&self.buffer));
        self.buffer.clear();
    }
}

/// Writes `%XX` for each byte that a console could change or the reader could take for syntax.
struct Escaped<'l, 'a, W> {
    line: &'l mut Line<'a, W>,
    room: usize,
}

impl<W: Write> Write for Escaped<'_, '_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes().take(self.room) {
            if byte.is_ascii_graphic() && !matches!(byte, b'%' | b'*' | b'@') {
                self.line.put(byte);
            } else {
                self.line.text("%").digits(byte.into(), 2);
            }
        }
        self.room = self.room.saturating_sub(text.len());
        Ok(())
    }
}
