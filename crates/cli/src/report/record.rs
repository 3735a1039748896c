//! Parses the fields of a line whose check value matched. `docs/log-format.md` defines them.

use barepmu::sample::{Privilege, Source};

/// The newest version of the format. Every older one must stay readable.
pub const VERSION: u32 = 1;

/// What one line says.
#[derive(Debug)]
pub enum Record<'a> {
    Boot(Header),
    Event {
        position: u8,
        name: String,
        task: Option<u32>,
    },
    Task {
        task: u32,
        name: String,
    },
    Sample(Sample<'a>),
    Drained {
        samples: u64,
        lost: u64,
        throttled: u64,
    },
    /// A kind of line that a later release added to this version.
    Unknown,
    /// A line in a later version.
    Newer(u32),
}

/// Where a boot's kernel ran.
#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    pub anchor: Option<u64>,
    pub offset: Option<u64>,
    pub code: Option<Code>,
}

/// The check value of a stretch of the running kernel.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    pub start: u64,
    pub bytes: u64,
    pub check: u32,
}

/// A sample, with addresses as the running kernel saw them.
#[derive(Debug)]
pub struct Sample<'a> {
    pub source: Source,
    pub cpu: u16,
    pub task: u32,
    pub privilege: Privilege,
    pub period: u64,
    pub address: u64,
    pub link: Option<u64>,
    pub frameless_caller: Option<u64>,
    pub data_address: Option<u64>,
    /// Nothing, or the interrupted address and then the return addresses.
    pub stack: &'a [u64],
}

/// Gives `None` for a line that breaks the format. `stack` is storage for a sample's stack.
pub fn parse<'a>(body: &[u8], stack: &'a mut Vec<u64>) -> Option<Record<'a>> {
    let mut fields = Fields(body);
    let version = fields.next()?;
    if version != b"1" {
        let version = str::from_utf8(version).ok()?.parse().ok()?;
        return (version > VERSION).then_some(Record::Newer(version));
    }
    Some(match fields.next()? {
        b"s" => Record::Sample(sample(fields, stack)?),
        b"boot" => Record::Boot(header(fields)?),
        b"event" => Record::Event {
            position: fields.number()?,
            name: fields.name(),
            task: match fields.find_map(|field| field.strip_prefix(b"task=")) {
                Some(task) => Some(hex(task)?.try_into().ok()?),
                None => None,
            },
        },
        b"task" => Record::Task {
            task: fields.number()?,
            name: fields.name(),
        },
        b"drained" => Record::Drained {
            samples: fields.number()?,
            lost: fields.number()?,
            throttled: fields.number()?,
        },
        _ => Record::Unknown,
    })
}

fn header(fields: Fields<'_>) -> Option<Header> {
    let mut header = Header::default();
    for field in fields {
        if let Some(anchor) = field.strip_prefix(b"anchor=") {
            header.anchor = Some(hex(anchor)?);
        } else if let Some(offset) = field.strip_prefix(b"offset=") {
            header.offset = Some(hex(offset)?);
        } else if let Some(code) = field.strip_prefix(b"code=") {
            let mut parts = code.split(|&byte| byte == b',').map(hex);
            header.code = Some(Code {
                start: parts.next()??,
                bytes: parts.next()??,
                check: parts.next()??.try_into().ok()?,
            });
        }
    }
    Some(header)
}

fn sample<'a>(mut fields: Fields<'_>, stack: &'a mut Vec<u64>) -> Option<Sample<'a>> {
    let mut sample = Sample {
        source: match fields.next()? {
            b"t" => Source::Timer,
            b"fetch" => Source::Fetch,
            b"op" => Source::Op,
            position => Source::Event(hex(position)?.try_into().ok()?),
        },
        cpu: fields.number()?,
        task: fields.number()?,
        privilege: match fields.next()? {
            b"u" => Privilege::User,
            b"k" => Privilege::Kernel,
            b"h" => Privilege::Hypervisor,
            _ => return None,
        },
        period: fields.number()?,
        address: fields.number()?,
        link: None,
        frameless_caller: None,
        data_address: None,
        stack: &[],
    };
    stack.clear();
    for field in fields {
        match field {
            [b'l', b'=', link @ ..] => sample.link = Some(relative(sample.address, link)?),
            [b'f', b'=', caller @ ..] => {
                sample.frameless_caller = Some(relative(sample.address, caller)?)
            }
            [b'd', b'=', data @ ..] => sample.data_address = Some(hex(data)?),
            [b's', b'=', distances @ ..] => {
                let each = distances.chunk_by(|_, next| !matches!(next, b'+' | b'-'));
                for distance in each {
                    stack.push(relative(sample.address, distance)?);
                }
            }
            _ => {}
        }
    }
    sample.stack = stack;
    Some(sample)
}

fn relative(base: u64, distance: &[u8]) -> Option<u64> {
    match distance {
        [b'+', digits @ ..] => Some(base.wrapping_add(hex(digits)?)),
        [b'-', digits @ ..] => Some(base.wrapping_sub(hex(digits)?)),
        _ => None,
    }
}

/// One to sixteen hexadecimal digits.
pub fn hex(digits: &[u8]) -> Option<u64> {
    if !(1..=16).contains(&digits.len()) {
        return None;
    }
    digits.iter().try_fold(0, |value, &digit| {
        Some(value << 4 | u64::from(char::from(digit).to_digit(16)?))
    })
}

/// What is left of a line, to be split at single spaces.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        hex(self.next()?)?.try_into().ok()
    }

    fn name(&mut self) -> String {
        let escaped = self.next().unwrap_or_default();
        let name = percent_encoding::percent_decode(escaped).decode_utf8_lossy();
        super::spelling::printable(&name)
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        if self.0.is_empty() {
            return None;
        }
        let end = self.0.iter().position(|&byte| byte == b' ');
        let (field, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest.get(1..).unwrap_or_default();
        Some(field)
    }
}
