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
        /// Its plan asks for samples of it.
        has_period: bool,
    },
    Map(Map),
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
    pub hz: Option<u64>,
}

/// Where an image lies, from a `map` or an `exec`.
#[derive(Debug)]
pub struct Map {
    pub task: Option<u32>,
    pub start: u64,
    pub bytes: u64,
    pub name: String,
    pub code: Option<Code>,
    pub since: Option<u64>,
    /// It replaces all of the task's images.
    pub is_program: bool,
}

/// An instruction that was running, and what is known of its callers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trace<'a> {
    pub address: u64,
    pub link: Option<u64>,
    pub frameless_caller: Option<u64>,
    pub returns: &'a [u64],
}

/// The check value of a stretch of running code.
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
    pub data_address: Option<u64>,
    pub time: Option<u64>,
    /// Where the interrupt came, which can be a little after `address`.
    pub interrupted: Trace<'a>,
    pub has_stack: bool,
    /// Where the task left user mode.
    pub user: Option<Trace<'a>>,
    /// The value of `b=`, which is well formed.
    branches: &'a [u8],
}

/// A taken branch.
#[derive(Clone, Copy, Debug)]
pub struct Branch<Address> {
    /// Its source and its target.
    pub ends: [Address; 2],
    pub mispredicted: Option<bool>,
}

impl Sample<'_> {
    /// The last branches, newest first.
    pub fn branches(&self) -> impl Iterator<Item = Branch<u64>> {
        let next = |text| leading_branch(self.address, text);
        std::iter::successors(next(self.branches), move |&(_, rest)| next(rest)).map(|it| it.0)
    }
}

/// Gives `None` for a line that breaks the format. `stack` is storage for a sample's stack.
pub fn parse<'a>(body: &'a [u8], stack: &'a mut Vec<u64>) -> Option<Record<'a>> {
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
            task: fields.optional(b"task=", number)?,
            has_period: fields.optional(b"period=", hex)?.is_some(),
        },
        b"map" => Record::Map(map(None, fields)?),
        b"exec" => Record::Map(map(Some(fields.number()?), fields)?),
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
    Some(Header {
        anchor: fields.optional(b"anchor=", hex)?,
        offset: fields.optional(b"offset=", hex)?,
        code: fields.optional(b"code=", code)?,
        hz: fields.optional(b"hz=", hex)?.filter(|&it| it != 0),
    })
}

/// `program_of` is an `exec`'s task.
fn map(program_of: Option<u32>, mut fields: Fields<'_>) -> Option<Map> {
    Some(Map {
        start: fields.number()?,
        bytes: fields.number()?,
        name: fields.name(),
        task: program_of.or(fields.optional(b"task=", number)?),
        code: fields.optional(b"code=", code)?,
        since: fields.optional(b"since=", hex)?,
        is_program: program_of.is_some(),
    })
}

fn code(text: &[u8]) -> Option<Code> {
    let mut parts = text.split(|&byte| byte == b',');
    Some(Code {
        start: hex(parts.next()?)?,
        bytes: hex(parts.next()?)?,
        check: number(parts.next()?)?,
    })
}

fn sample<'a>(mut fields: Fields<'a>, stack: &'a mut Vec<u64>) -> Option<Sample<'a>> {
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
        data_address: None,
        time: None,
        interrupted: Trace::default(),
        has_stack: false,
        user: None,
        branches: &[],
    };
    let (address, trace) = (sample.address, &mut sample.interrupted);
    // The user's distances count from `u=`, which may come after them.
    let (mut user, mut user_link, mut user_frameless, mut user_returns) =
        (None, None, None, &[][..]);
    stack.clear();
    for field in fields {
        match field {
            [b'l', b'=', link @ ..] => trace.link = Some(relative(address, link)?),
            [b'f', b'=', caller @ ..] => trace.frameless_caller = Some(relative(address, caller)?),
            [b'd', b'=', data @ ..] => sample.data_address = Some(hex(data)?),
            [b's', b'=', distances @ ..] => extend(stack, address, distances)?,
            [b't', b'=', time @ ..] => sample.time = Some(hex(time)?),
            [b'u', b'=', left @ ..] => user = Some(hex(left)?),
            [b'u', b'l', b'=', link @ ..] => user_link = Some(relative(0, link)?),
            [b'u', b'f', b'=', caller @ ..] => user_frameless = Some(relative(0, caller)?),
            [b'u', b's', b'=', distances @ ..] => user_returns = distances,
            [b'b', b'=', list @ ..] => sample.branches = well_formed_branches(list)?,
            _ => {}
        }
    }
    let own = stack.len();
    if let Some(user) = user {
        extend(stack, user, user_returns)?;
    }
    let (own, returns) = stack.split_at(own);
    let (&interrupted, chain) = own.split_first().unwrap_or((&address, &[]));
    (trace.address, trace.returns, sample.has_stack) = (interrupted, chain, !own.is_empty());
    sample.user = user.map(|address| Trace {
        address,
        link: user_link.map(|it| address.wrapping_add(it)),
        frameless_caller: user_frameless.map(|it| address.wrapping_add(it)),
        returns,
    });
    Some(sample)
}

fn extend(stack: &mut Vec<u64>, base: u64, mut distances: &[u8]) -> Option<()> {
    while !distances.is_empty() {
        let address;
        (address, distances) = leading_distance(base, distances)?;
        stack.push(address);
    }
    Some(())
}

fn well_formed_branches(list: &[u8]) -> Option<&[u8]> {
    let mut rest = list;
    while !rest.is_empty() {
        (_, rest) = leading_branch(0, rest)?;
    }
    Some(list)
}

fn leading_branch(base: u64, text: &[u8]) -> Option<(Branch<u64>, &[u8])> {
    let (from, rest) = leading_distance(base, text)?;
    let (to, rest) = leading_distance(base, rest)?;
    let (mispredicted, rest) = match rest {
        [mark @ (b'm' | b'p'), rest @ ..] => (Some(*mark == b'm'), rest),
        _ => (None, rest),
    };
    let rest = match rest {
        [b':', cycles @ ..] => leading_hex(cycles)?.1,
        _ => rest,
    };
    let ends = [from, to];
    Some((Branch { ends, mispredicted }, rest))
}

fn number<T: TryFrom<u64>>(digits: &[u8]) -> Option<T> {
    hex(digits)?.try_into().ok()
}

fn relative(base: u64, distance: &[u8]) -> Option<u64> {
    leading_distance(base, distance).and_then(whole)
}

#[inline]
fn leading_distance(base: u64, text: &[u8]) -> Option<(u64, &[u8])> {
    let (sign, digits) = text.split_first()?;
    let (distance, rest) = leading_hex(digits)?;
    match sign {
        b'+' => Some((base.wrapping_add(distance), rest)),
        b'-' => Some((base.wrapping_sub(distance), rest)),
        _ => None,
    }
}

/// One to sixteen hexadecimal digits.
pub fn hex(digits: &[u8]) -> Option<u64> {
    leading_hex(digits).and_then(whole)
}

fn whole((number, rest): (u64, &[u8])) -> Option<u64> {
    rest.is_empty().then_some(number)
}

/// The number at the start of `text`, and what follows it. Most of a report's time goes here.
#[inline]
fn leading_hex(text: &[u8]) -> Option<(u64, &[u8])> {
    static VALUES: [u8; 256] = {
        let (mut values, mut digit) = ([u8::MAX; 256], 0);
        while digit < 16 {
            let byte = b"0123456789abcdef"[digit];
            values[byte as usize] = digit as u8;
            values[byte.to_ascii_uppercase() as usize] = digit as u8;
            digit += 1;
        }
        values
    };
    let (mut number, mut rest) = (0, text);
    while let [byte, tail @ ..] = rest
        && let digit @ 0..16 = VALUES[usize::from(*byte)]
    {
        (number, rest) = (number << 4 | u64::from(digit), tail);
    }
    (1..=16)
        .contains(&(text.len() - rest.len()))
        .then_some((number, rest))
}

/// What is left of a line, to be split at single spaces.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let (number, rest) = leading_hex(self.0)?;
        self.0 = if rest.is_empty() {
            rest
        } else {
            rest.strip_prefix(b" ")?
        };
        number.try_into().ok()
    }

    /// `None` if the field is there and `parse` refuses it.
    fn optional<T>(&self, key: &[u8], parse: fn(&[u8]) -> Option<T>) -> Option<Option<T>> {
        match Fields(self.0).find_map(|field| field.strip_prefix(key)) {
            Some(value) => parse(value).map(Some),
            None => Some(None),
        }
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
        let end = memchr::memchr(b' ', self.0);
        let (field, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest.get(1..).unwrap_or_default();
        Some(field)
    }
}
