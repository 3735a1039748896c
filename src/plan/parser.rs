//! The syntax of a request, which is the same for every family.

use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::plan_error::{PlanErrorKind, Refusal};
use crate::plan::text::{self, after, after_prefix, cut};

// The steps that every event takes are inlined in the loop that reads a request. That loop is
// generic, so it is compiled in the kernel's crate, where they would otherwise be calls.

/// One event's text.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    /// The name and the attributes.
    pub text: &'a str,
    /// Where in `text` the name ends, or later if there are no attributes.
    name_end: usize,
    /// The attributes after the braces around it.
    pub shared: &'a str,
    /// Whether it is in the same braces as the event before it.
    pub joined: bool,
    /// Whether it has a slash, as in `cpu/event=0xc0/u`.
    pub has_terms: bool,
}

impl<'a> Written<'a> {
    /// The text before the first attribute, and the attributes.
    #[inline]
    pub fn parts(&self) -> (&'a str, &'a str) {
        self.text
            .split_at_checked(self.name_end)
            .unwrap_or((self.text, ""))
    }
}

/// Yields a request's events, and skips empty ones. Stop at the first error.
#[derive(Clone, Debug)]
pub struct Events<'a> {
    rest: &'a str,
    /// What is left of the braces being read.
    braced: &'a str,
    shared: &'a str,
    joined: bool,
}

const BRACES: Refusal = Refusal::new(
    PlanErrorKind::Invalid,
    "braces go in pairs around whole events, and do not nest",
);

impl<'a> Events<'a> {
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self {
            // Editors on Windows start a file with a byte-order mark.
            rest: after_prefix(text, "\u{feff}").unwrap_or(text),
            braced: "",
            shared: "",
            joined: false,
        }
    }

    /// `next` as a call, for a request that has been read once. It keeps the callers' frames small.
    #[inline(never)]
    pub fn next_slowly(&mut self) -> Option<Written<'a>> {
        self.next()?.ok()
    }

    /// Enters the braces whose contents start `inside`.
    fn open(&mut self, inside: &'a str) -> Option<()> {
        let (braced, rest) = cut(inside, |byte| matches!(byte, b'{' | b'}'));
        let (shared, rest) = cut(after(rest, b'}')?, ends_event);
        let shared = shared.trim_ascii();
        *self = Self {
            rest: after_event(rest)?,
            braced,
            shared,
            joined: false,
        };
        (shared.is_empty() || after(shared, b':').is_some()).then_some(())
    }

    #[inline(always)]
    fn advance(&mut self) -> Option<Written<'a>> {
        let inside = !self.braced.is_empty();
        let source = if inside {
            &mut self.braced
        } else {
            &mut self.rest
        };
        let start = source.trim_ascii_start();
        let (name, rest) = cut(start, ends_name);
        let (_, mut rest) = cut(rest, ends_attributes);
        let has_terms = after(rest, b'/').is_some();
        if has_terms {
            rest = after_terms(rest);
        }
        let text = (start.get(..start.len().wrapping_sub(rest.len()))?).trim_ascii_end();
        match after(rest, b'{') {
            Some(inside) if text.is_empty() => self.open(inside)?,
            _ => *source = after_event(rest)?,
        }
        let written = Written {
            text,
            name_end: name.len(),
            shared: if inside { self.shared } else { "" },
            joined: inside && self.joined,
            has_terms,
        };
        self.joined |= inside && !text.is_empty();
        Some(written)
    }
}

impl<'a> Iterator for Events<'a> {
    type Item = Result<Written<'a>, Refusal>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while !(self.rest.is_empty() && self.braced.is_empty()) {
            match self.advance() {
                Some(Written { text: "", .. }) => {}
                written => return Some(written.ok_or(BRACES)),
            }
        }
        None
    }
}

/// What a byte does in a request.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Text,
    StartsAttribute,
    StartsTerms,
    EndsEvent,
}

/// A table, since every byte of a request is tested, and a lookup is quicker than a `match`.
const ROLES: [Role; 256] = {
    let mut roles = [Role::Text; 256];
    // perf writes `EVENT.MASK`.
    roles[b':' as usize] = Role::StartsAttribute;
    roles[b'.' as usize] = Role::StartsAttribute;
    roles[b'/' as usize] = Role::StartsTerms;
    roles[b',' as usize] = Role::EndsEvent;
    roles[b'\n' as usize] = Role::EndsEvent;
    roles[b'{' as usize] = Role::EndsEvent;
    roles[b'}' as usize] = Role::EndsEvent;
    roles
};

fn ends_name(byte: u8) -> bool {
    ROLES[usize::from(byte)] != Role::Text
}

fn ends_attributes(byte: u8) -> bool {
    matches!(
        ROLES[usize::from(byte)],
        Role::StartsTerms | Role::EndsEvent
    )
}

/// Steps from an event's first slash to its end. Commas before the second do not end it.
#[cold]
fn after_terms(rest: &str) -> &str {
    let (_, rest) = cut(rest.get(1..).unwrap_or_default(), |byte| {
        byte != b',' && ends_attributes(byte)
    });
    cut(rest, ends_event).1
}

fn ends_event(byte: u8) -> bool {
    ROLES[usize::from(byte)] == Role::EndsEvent
}

/// Steps over the comma or line break that ends an event. A brace may not stand there.
#[inline]
fn after_event(rest: &str) -> Option<&str> {
    match rest.as_bytes() {
        [b'{' | b'}', ..] => None,
        _ => Some(rest.get(1..).unwrap_or_default()),
    }
}

/// Whether `byte` starts an attribute.
pub fn is_separator(byte: u8) -> bool {
    ROLES[usize::from(byte)] == Role::StartsAttribute
}

/// The code in `r00c0` or `r0x1e`.
pub fn raw_code(name: &str) -> Option<u64> {
    text::hex(after_prefix(name, "r0x").or_else(|| after_prefix(name, "r"))?)
}

/// Whether an attribute can only be a modifier.
#[inline]
pub fn is_modifier(attribute: &str) -> bool {
    attribute.len() == 1 || attribute.bytes().any(|byte| byte == b'=')
}

/// Adds `u`, `c=2` or the like, or several of `joinable` such as `uk`, to `modifiers`.
pub fn modifier(
    attribute: &str,
    allowed: Letters,
    joinable: Letters,
    modifiers: &mut Modifiers,
) -> Result<(), Refusal> {
    let refuse = |reason| Err(Refusal::new(PlanErrorKind::Modifier, reason));
    let (letters, value) = cut(attribute, |byte| byte == b'=');
    let value = after(value, b'=').map(str::trim_ascii);
    let (letters, allowed) = match (letters.trim_ascii().as_bytes(), value) {
        (one @ [_], _) => (one, allowed),
        (several @ [_, ..], None) => (several, allowed & joinable),
        _ => return refuse("there is no such modifier"),
    };
    for &letter in letters {
        let letter = Letters::one(letter);
        let value = match (letter, value) {
            (Letters::NONE, _) => return refuse("there is no such modifier"),
            _ if !allowed.contains(letter) => {
                return refuse("the event does not take this modifier");
            }
            (Letters::C, value) => match value.and_then(text::byte) {
                Some(threshold) => threshold,
                None => return refuse("`c` needs a value from 0 to 255"),
            },
            (_, None | Some("1")) => 1,
            (_, Some("0")) => 0,
            _ => return refuse("the modifier's value must be 0 or 1"),
        };
        if !modifiers.set(letter, value) {
            return refuse("the modifier has two different values");
        }
    }
    Ok(())
}
