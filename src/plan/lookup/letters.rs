//! Modifiers, and what to say of those of perf's that no plan can honour.

use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::plan_error::PlanErrorKind::{Invalid, Modifier};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::{parser, text, words};

const BAD_LEVEL: Refusal = Refusal::new(Invalid, "only privilege levels may follow an event");
const NO_HOST: Refusal = Refusal::new(
    Modifier,
    "perf's `H` is not supported here; `h` counts the hypervisor's level",
);
const NOT_TAKEN: Refusal = Refusal::new(Modifier, "the event does not take this modifier");

const HOST_AND_GUEST: Letters = Letters::of("hg");

/// The letters that may be joined, as in `:uH`.
pub const fn joinable<P: Planner>() -> Letters {
    P::LEVELS.union(HOST_AND_GUEST.when(P::JOINS_HOST_AND_GUEST))
}

pub fn spells(attribute: &str, letters: Letters) -> bool {
    let is_among = |letter| !(Letters::one(letter) & letters).is_empty();
    !attribute.is_empty() && attribute.bytes().all(is_among)
}

/// Why perf's modifier `letter` is refused where it is, and the nearest thing that there is.
#[inline(never)]
fn reason(letter: u8) -> Option<&'static str> {
    Some(match letter.to_ascii_lowercase() {
        b'p' => {
            "leave the `p` out and allow for skid, or on AMD use IBS: precise sampling is like \
            Intel's PEBS, which is not supported"
        }
        b'h' | b'g' => {
            "the event does not take this modifier, since its counter cannot tell a hypervisor \
            or a guest apart; count guests with a `VirtualPmu`"
        }
        b'i' => {
            "the event does not take this modifier: to perf it leaves idle time out, which only \
            the kernel knows of; count a `Task` instead"
        }
        b'd' | b'e' | b'w' => {
            "the event does not take this modifier: to perf it says how counters are shared, and \
            a plan owns them; leave it out, and keep events together with braces"
        }
        b's' | b'b' | b'r' => {
            "the event does not take this modifier: to perf it asks for a service of Linux's; \
            leave it out, and read the counts where they are needed"
        }
        _ => return None,
    })
}

fn is_perfs(attribute: &str) -> bool {
    let is_known = |letter: u8| reason(letter).is_some() || b"ukUK".contains(&letter);
    !attribute.is_empty() && attribute.bytes().all(is_known)
}

/// Whether `attribute` is joined letters. A word such as `USER` can be made of perf's too, and so can a
/// misspelt mask such as `DP`, so few may be other than levels.
#[inline(never)]
pub fn are_joined<P: Planner>(attribute: &str) -> bool {
    let among = |letters: &[u8]| {
        let lower = attribute.bytes().map(|letter| letter.to_ascii_lowercase());
        lower.filter(|letter| letters.contains(letter)).count()
    };
    let others = || attribute.len().wrapping_sub(among(b"ukhgp"));
    match spells(attribute, P::LEVELS | HOST_AND_GUEST) {
        true => spells(attribute, joinable::<P>()),
        false => {
            words::same(attribute, "precise")
                || is_perfs(attribute) && others() <= among(b"uk").min(1)
        }
    }
}

/// Adds the letters after perf's second slash, which have only perf's meanings, and RISC-V's `m`.
#[inline(always)]
pub fn add_perfs<P: Planner>(written: &str, modifiers: &mut Modifiers) -> Result<(), Refusal> {
    let allowed = match P::LEVELS_ONLY {
        true => P::LEVELS,
        false => (P::LEVELS & Letters::of("ukm")) | HOST_AND_GUEST,
    };
    // To perf a capital `H` is the host, which on Arm is not the level `h`.
    if !P::LEVELS_ONLY && P::LEVELS.contains(Letters::H) && written.bytes().any(|it| it == b'H') {
        return Err(NO_HOST);
    }
    (0..written.len())
        .try_for_each(|at| add::<P>(written.get(at..=at).unwrap_or("?"), allowed, modifiers))
}

/// Adds `u`, `c=2`, `uk` or the like to the `modifiers` of an event that takes `allowed`.
#[inline(never)]
pub fn add<P: Planner>(
    attribute: &str,
    allowed: Letters,
    modifiers: &mut Modifiers,
) -> Result<(), Refusal> {
    let added = match P::LEVELS_ONLY && !spells(attribute, P::LEVELS) {
        true => Err(BAD_LEVEL),
        false => parser::modifier(attribute, allowed, joinable::<P>(), modifiers),
    };
    let Err(refusal) = added else { return Ok(()) };
    let taken = match attribute.len() {
        1 => allowed,
        _ => allowed & joinable::<P>(),
    };
    Err(explain(refusal, attribute, taken))
}

/// Gives `refusal` the reason for the first of perf's letters in `attribute` that is not `taken`.
#[cold]
#[inline(never)]
fn explain(refusal: Refusal, attribute: &str, taken: Letters) -> Refusal {
    let is_refused = |&letter: &u8| (Letters::one(letter) & taken).is_empty();
    let letter = match words::same(text::cut(attribute, |byte| byte == b'=').0, "precise") {
        true => Some(b'p'),
        // An event that takes no modifier at all has a simpler reason.
        false => (attribute.bytes().find(is_refused))
            .filter(|_| is_perfs(attribute) && !taken.is_empty()),
    };
    letter
        .and_then(reason)
        .map_or(refusal, |reason| Refusal::new(refusal.kind, reason))
}

/// Refuses the `modifiers` that perf's terms have given, unless they are `allowed`.
pub fn require(allowed: Letters, modifiers: Modifiers) -> Result<(), Refusal> {
    match modifiers.named.without(allowed) {
        Letters::NONE => Ok(()),
        Letters::H | Letters::G => Err(explain(NOT_TAKEN, "h", allowed)),
        _ => Err(NOT_TAKEN),
    }
}
