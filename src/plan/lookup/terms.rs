//! perf's terms: `cpu/event=0xc0,umask=1,name=mine/u`, and `cycles/period=1000/`.

use super::borrowed::Found;
use super::{Notes, Reader, Spelling, letters};
use crate::family::Family;
use crate::hal::CounterSet;
use crate::plan::draft::{Mark, Wanted};
use crate::plan::extra::Extra;
use crate::plan::label::{MAX_TITLE, Packed};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::plan_error::PlanErrorKind::{Invalid, Period, TooMany, UnknownEvent};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::{Planner, Terms};
use crate::plan::{Plan, parser, text, words};

const fn invalid(reason: &'static str) -> Refusal {
    Refusal::new(Invalid, reason)
}

const UNCLOSED: Refusal = invalid("the terms need a second slash after them");
const NO_SUCH_PMU: Refusal = Refusal::new(UnknownEvent, "this model has no such PMU or event");
const NO_SUCH_TERM: Refusal = invalid("this PMU has no such term");
const BAD_VALUE: Refusal = invalid("a term's value is no number, or is too wide for its field");
const BAD_TITLE: Refusal = invalid("`name` takes 1 to 31 printable characters, and no space");
const NO_EVENT: Refusal = invalid("the terms name no event");
const TWO_EVENTS: Refusal = invalid("the terms name two events");
const NO_CODE: Refusal = invalid("this event has no single code that the terms could add to");
const BAD_OFFCORE: Refusal =
    invalid("`offcore_rsp` needs an offcore event's code, and only bits that the model has");
pub const NO_ROOM: Refusal = Refusal::new(TooMany, "the plan has no room for so many long names");

/// perf's terms that have no counterpart.
const REFUSED: [(&str, &str); 3] = [
    (
        "freq",
        "a frequency needs a clock that steers the period; give `period` instead",
    ),
    (
        "call-graph",
        "call stacks are an option of the `Sampler`, and not of an event",
    ),
    (
        "config1 config2 ldlat frontend",
        "a second register cannot be set so; name the event instead",
    ),
];

/// The terms that x86's events also take as modifiers.
const FILTERS: [(&str, Letters); 3] = [
    ("cmask", Letters::C),
    ("edge", Letters::E),
    ("inv", Letters::I),
];

/// The text before the first slash, between the two, and after the second.
#[inline(never)]
fn parts(whole: &str) -> Result<[&str; 3], Refusal> {
    let mut after = whole;
    let [head, inside] = [(); 2].map(|()| words::take(&mut after, b'/').unwrap_or_default());
    let is_closed = whole.bytes().filter(|&byte| byte == b'/').nth(1).is_some();
    is_closed.then_some([head, inside, after]).ok_or(UNCLOSED)
}

/// Steps over a term, and gives its word, and its value if it has one.
#[inline(never)]
fn next_term<'t>(inside: &mut &'t str) -> Option<(&'t str, Option<&'t str>)> {
    let term = core::iter::from_fn(|| words::take(inside, b',')).find(|it| !it.is_empty())?;
    let mut rest = term;
    let word = words::take(&mut rest, b'=')?;
    // No value has a comma, so this only takes the spaces off.
    Some((
        word,
        (word.len() < term.len()).then(|| words::nth(rest, b',', 0)),
    ))
}

/// The value of the last term called `word`.
#[inline(never)]
fn value_of<'t>(whole: &'t str, word: &str) -> Option<&'t str> {
    let (mut inside, mut last) = (words::nth(whole, b'/', 1), None);
    while let Some((own, value)) = next_term(&mut inside) {
        if words::same(own, word) {
            last = Some(value.unwrap_or_default());
        }
    }
    last
}

/// The name that the terms give the event, if they give one.
#[inline(never)]
fn title(whole: &str) -> Result<Option<&str>, Refusal> {
    let is_fit = |it: &&str| {
        (1..=MAX_TITLE).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_graphic())
    };
    let Some(value) = value_of(whole, "name") else {
        return Ok(None);
    };
    let bare = match value.as_bytes() {
        [b'\'', .., b'\''] | [b'"', .., b'"'] => value.get(1..value.len() - 1),
        _ => Some(value),
    };
    bare.filter(is_fit).map(Some).ok_or(BAD_TITLE)
}

/// Spreads `value` over the bits of `field`, from the lowest up.
#[inline(never)]
fn deposit(mut value: u64, mut field: u64) -> Option<u64> {
    let mut bits = 0;
    while field != 0 {
        let lowest = field & field.wrapping_neg();
        bits |= lowest * (value & 1);
        (value, field) = (value >> 1, field - lowest);
    }
    (value == 0).then_some(bits)
}

/// What the terms of one event amount to.
#[derive(Default)]
struct Code {
    bits: u64,
    /// A term has given some of them, if only zeros.
    has_bits: bool,
    /// Those of the bits that are also modifiers, and those modifiers.
    filter_bits: u64,
    filters: Modifiers,
    offcore: Option<Extra>,
    /// The event is in the [`Spelling`], and `bits` only add to it.
    is_named: bool,
}

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    #[inline(always)]
    pub(super) fn add_terms(&mut self, spelling: &mut Spelling<'t>) -> Result<(), Refusal> {
        let (mark, mut code) = (self.draft.mark(), Code::default());
        self.read_terms(spelling, &mut code)?;
        read_letters::<P>(spelling)?;
        if code.is_named {
            self.add_named(spelling)?;
        }
        if code.is_named
            && (code.bits == 0 && code.offcore.is_none() || self.draft.counting().is_none())
        {
            return Ok(());
        }
        let found = Found::One(self.find_code(spelling, &code, mark)?);
        self.read_modifiers(spelling)?;
        self.add_found(&found, spelling.modifiers)
    }

    #[inline(never)]
    fn read_terms(&mut self, spelling: &mut Spelling<'t>, code: &mut Code) -> Result<(), Refusal> {
        let model = self.draft.model;
        self.blame(spelling.whole, None);
        let [head, mut inside, _] = parts(spelling.whole)?;
        let own = P::pmu(model, head);
        spelling.rename(if own.is_some() { "" } else { head });
        if own.is_none() && !self.is_known(spelling.name, spelling.lists[0]) {
            return Err(NO_SUCH_PMU);
        }
        let pmu = own.or(P::pmu(model, "cpu")).ok_or(NO_SUCH_PMU)?;
        while let Some((word, value)) = next_term(&mut inside) {
            if !read_term(&pmu, word, value, code)? {
                if !spelling.name.is_empty() {
                    return Err(TWO_EVENTS);
                }
                spelling.rename(word);
            }
        }
        if let Some(events) = pmu.events.filter(|_| spelling.name.is_empty()) {
            let field = pmu.fields[0].first().map_or(0, |it| it.1);
            if code.bits & !field != 0 {
                return Err(BAD_VALUE);
            }
            spelling.rename(events[usize::from(core::mem::take(&mut code.bits) != 0)]);
        }
        if code.bits & pmu.base != 0 {
            return Err(BAD_VALUE);
        }
        code.is_named = !spelling.name.is_empty();
        if !code.is_named && !code.has_bits {
            return Err(NO_EVENT);
        }
        if code.is_named || code.offcore.is_some() {
            (code.bits, spelling.modifiers) = (code.bits & !code.filter_bits, code.filters);
        } else {
            (code.bits, spelling.name) = (code.bits | pmu.base, spelling.whole);
        }

        let room = title(spelling.whole)?.map_or(0, |it| it.len().div_ceil(size_of::<Packed>()));
        self.notes.titles |= (room as u64).unbounded_shl(2 * u32::from(self.draft.events));
        self.notes.has_terms = true;
        Ok(())
    }

    /// The event of a code. One that has just been added by name is taken back, and joins the code.
    #[inline(never)]
    fn find_code(
        &mut self,
        plain: &mut Spelling<'t>,
        code: &Code,
        mark: Mark,
    ) -> Result<Wanted, Refusal> {
        let (model, mut bits) = (self.draft.model, code.bits);
        if code.is_named {
            let last = self.draft.events.wrapping_sub(1);
            let mut own = self.draft.unplaced.iter().filter(|it| it.position == last);
            let term = own
                .next()
                .filter(|it| it.weight == 1 && own.next().is_none());
            bits |= term
                .and_then(|it| P::raw_code(model, &it.event))
                .ok_or(NO_CODE)?;
            // Its attributes have been read, and its masks are in the code.
            plain.lists = [""; 2];
            plain.modifiers = self.draft.last_modifiers;
            self.draft.rewind(mark);
        }
        Ok(match (code.offcore, self.draft.counting()) {
            (Some(value), Some(tables)) => {
                let takes = |&row: &usize| value.get() & !P::extra_bits(tables, model, row) == 0;
                let row = (0..self.names.rows()).find(takes);
                let row = row
                    .filter(|_| P::is_offcore(model, bits))
                    .ok_or(BAD_OFFCORE)?;
                let start = self.names.start(row);
                Wanted::Valued { row, start, value }
            }
            _ => Wanted::Raw(bits),
        })
    }
}

/// Takes in one term. Says false if it is none, and so can only be an event's name.
#[inline(never)]
fn read_term(
    pmu: &Terms,
    word: &str,
    value: Option<&str>,
    code: &mut Code,
) -> Result<bool, Refusal> {
    let is = |own: &str| words::same(own, word);
    let number = value.map_or(Some(1), text::number).ok_or(BAD_VALUE);
    let field = pmu.fields.iter().copied().flatten().find(|it| is(it.0));
    if let Some((_, reason)) = REFUSED.iter().find(|it| words::has(it.0, word)) {
        return Err(invalid(reason));
    }
    match field {
        // The second register has no place in a raw code.
        Some((_, 0)) => code.offcore = Some(Extra::new(number?).ok_or(BAD_OFFCORE)?),
        Some(&(_, field)) => {
            let bits = deposit(number?, field).ok_or(BAD_VALUE)?;
            code.bits |= bits;
            if let Some(&(_, letter)) = FILTERS.iter().find(|it| is(it.0) && bits != 0)
                && code.filters.set(letter, number? as u8)
            {
                code.filter_bits |= bits;
            }
        }
        None if is("config") => code.bits |= number?,
        None if is("period") => return number.map(|_| true),
        None if is("name") => return Ok(true),
        None if value.is_some() => return Err(NO_SUCH_TERM),
        None => match parser::raw_code(word) {
            Some(bits) => code.bits |= bits,
            None => return Ok(false),
        },
    }
    code.has_bits = true;
    Ok(true)
}

/// Reads what follows the second slash: perf's letters, and then any modifiers of ours after colons.
#[inline(never)]
fn read_letters<P: Planner>(spelling: &mut Spelling<'_>) -> Result<(), Refusal> {
    let [_, _, mut after] = parts(spelling.whole)?;
    let perfs = words::take(&mut after, b':').unwrap_or_default();
    letters::add_perfs::<P>(perfs, &mut spelling.modifiers)?;
    while let Some(attribute) = words::take(&mut after, b':') {
        letters::add::<P>(attribute, Letters::ALL, &mut spelling.modifiers)?;
    }
    Ok(())
}

/// Gives titles, and if `periods` then those too, to a `plan` that has these `events` of a request.
#[cold]
#[inline(never)]
pub fn apply_terms<'t, F: Family>(
    plan: &mut Plan<F>,
    text: &'t str,
    notes: &mut Notes<'t>,
    events: CounterSet,
    periods: bool,
) -> Result<(), Refusal> {
    // A period can move an event, which then needs its label, so the titles come second.
    for titles in [false, true]
        .into_iter()
        .filter(|&titles| titles || periods)
    {
        let metrics = CounterSet(notes.metric_items);
        let mut items = parser::Events::new(text);
        let items = core::iter::from_fn(|| items.next_slowly()).enumerate();
        for (event, (item, written)) in items.filter(|it| !metrics.contains(it.0)).enumerate() {
            if !written.has_terms || !events.contains(event) {
                continue;
            }
            (notes.item, notes.subject, notes.attribute) = (item as u8, written.text, None);
            let position = (events & CounterSet::span(0, event)).len();
            if titles {
                if let Some(title) = title(written.text)? {
                    plan.labels.entitle(position, title).ok_or(NO_ROOM)?;
                }
            } else if let Some(period) = value_of(written.text, "period")
                && !plan.model.identity.ticks_only
            {
                (plan.set_period(position, text::number(period).unwrap_or(1)))
                    .map_err(|reason| Refusal::new(Period, reason))?;
            }
        }
    }
    Ok(())
}
