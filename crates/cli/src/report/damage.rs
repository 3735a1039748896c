//! Works out what kind of line was damaged, since some take names or an offset with them.
//!
//! Other output splits a line into a head, which has the marker, and a tail, which has the check
//! value. The kind is in one of them, or is itself cut in two.

use memchr::memmem;

use super::record::hex;
use super::scan::{self, Piece};

/// A damaged line, with the position, task or address that it was about if that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Boot,
    Event(Option<u8>),
    Task(Option<u32>),
    Exec(Option<u32>),
    Map(Option<u64>),
    /// A sample or the end of a drain, on which no other line depends.
    Harmless,
    Unknown,
}

#[derive(Default)]
pub struct Damage {
    pub lines: u64,
    /// The last line whose tail may yet come.
    open: Option<Loss>,
    /// How many tails may yet come. Two CPUs can split each other's lines.
    awaited: u64,
    /// A line of unknown kind has gone by.
    doubt: bool,
}

impl Damage {
    /// What must be forgotten because of `piece`.
    pub fn add(&mut self, piece: Piece<'_>) -> Loss {
        let head = self.open.take();
        if piece.has_marker {
            self.doubt |= head == Some(Loss::Unknown);
        }
        let head = head.filter(|_| !piece.has_marker);
        let is_awaited = !piece.has_marker && self.awaited != 0;
        self.awaited -= u64::from(is_awaited);
        self.lines += u64::from(!is_awaited);

        let loss = match (head, kind(piece.text)) {
            // One line, so one boot.
            (Some(Loss::Boot), Loss::Boot) => Loss::Harmless,
            (_, loss) => loss,
        };
        if !piece.has_trailer {
            self.open = Some(loss);
            self.awaited += 1;
        } else if loss == Loss::Unknown {
            self.doubt |= !is_awaited || head == Some(Loss::Unknown);
        }
        loss
    }

    /// Whether a line of unknown kind has gone by since the last call.
    pub fn take_doubt(&mut self) -> bool {
        let unfinished = self.open == Some(Loss::Unknown);
        if unfinished {
            self.open = Some(Loss::Harmless);
        }
        std::mem::take(&mut self.doubt) || unfinished
    }
}

fn kind(text: &[u8]) -> Loss {
    let after = |word: &str| Some(&text[memmem::find(text, word.as_bytes())? + word.len()..]);
    let shows = |word| after(word).is_some();
    let event = after("1 event ").or_else(|| fields_of("event", text));
    let task = after("1 task ").or_else(|| fields_of("task", text));
    let exec = after("1 exec ").or_else(|| fields_of("exec", text));
    let map = after("1 map ").or_else(|| fields_of("map", text));
    if shows("1 boot ") || shows("anchor=") {
        Loss::Boot
    } else if event.is_some() {
        Loss::Event(event.and_then(first_number))
    } else if task.is_some() {
        Loss::Task(task.and_then(first_number))
    } else if exec.is_some() || shows("@pmu1 ex") {
        Loss::Exec(exec.and_then(first_number))
    } else if map.is_some() || shows("@pmu1 m") {
        Loss::Map(map.and_then(first_number))
    } else if shows("@pmu1 s ") || shows("drained ") || has_level_and_period(text) {
        Loss::Harmless
    } else if shows("@pmu1 ev") {
        Loss::Event(None)
    } else {
        Loss::Unknown
    }
}

/// The last fields of `tail`, if its check value is that of a line of this `kind` with them.
fn fields_of<'a>(kind: &str, tail: &'a [u8]) -> Option<&'a [u8]> {
    /// An `exec` has up to six fields. The first is a number, which may follow other output.
    const SPACES: usize = 5;
    const DIGITS: usize = 16;

    let (text, check) = scan::split_trailer(tail)?;
    let spaces = memchr::memrchr_iter(b' ', text).take(SPACES);
    let starts = spaces.flat_map(|space| space.saturating_sub(DIGITS)..space);
    starts.map(|start| &text[start..]).find(|fields| {
        crc32fast::hash(&[b"@pmu1 ", kind.as_bytes(), b" ", fields].concat()) == check
    })
}

/// Only a number that a space ends can be whole.
fn first_number<T: TryFrom<u64>>(fields: &[u8]) -> Option<T> {
    hex(&fields[..memchr::memchr(b' ', fields)?])?
        .try_into()
        .ok()
}

fn has_level_and_period(text: &[u8]) -> bool {
    let words: Vec<_> = text.split(|&byte| byte == b' ').collect();
    words.windows(4).any(|it| {
        matches!(it[1], b"u" | b"k" | b"h")
            && [it[0], it[2], it[3]].iter().all(|it| hex(it).is_some())
    })
}
