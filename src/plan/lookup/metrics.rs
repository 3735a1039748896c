//! Metrics in a request. Their events come after those that it names, and are shared with them.

use super::{Notes, Reader, Spelling};
use crate::family::Family;
use crate::hal::{CounterSet, Identity};
use crate::plan::draft::Draft;
use crate::plan::metrics::{Asked, Choice, MetricInfo, Sheet, key};
use crate::plan::modifiers::Modifiers;
use crate::plan::plan_error::PlanErrorKind::{
    Invalid, MaskRequired, Revision, UnknownEvent, UnknownMask,
};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::{Catalog, Model, PlannerOf, Request, label, parser};

const NO_TOPDOWN: Refusal = Refusal::new(
    UnknownEvent,
    "this model lacks the events for it; `stat` has the ratios that it can give",
);
const NO_EVENTS: Refusal = Refusal::new(UnknownEvent, "this model lacks the events of this metric");
const HIDDEN: Refusal = Refusal::new(
    Revision,
    "this CPU, or its hypervisor, does not offer the events of this metric",
);
const TWO_BLOCKS: Refusal = Refusal::new(
    Invalid,
    "`topdown-smt` cannot be mixed with other top-down metrics",
);

#[inline(never)]
fn sheet_of<P: Planner>(model: Identity, smt: bool) -> Sheet {
    let (blocks, variant) = (P::lexicon(model).blocks, P::variant(model));
    let block = Sheet::find_block(blocks, P::id(model).unwrap_or("?"), variant, smt);
    Sheet::of(
        blocks,
        Asked::NONE.with_block(block).with_slots(variant.slots),
    )
}

/// The metrics that one item of a request names.
struct Job<'t> {
    sheet: Sheet,
    choice: Choice,
    /// The item's, and then each operand's in turn, with the item's modifiers.
    spelling: Spelling<'t>,
}

impl Job<'_> {
    const NONE: Self = Self {
        sheet: Sheet::NONE,
        choice: Choice {
            metrics: CounterSet::EMPTY,
            is_optional: false,
        },
        spelling: Spelling {
            whole: "",
            name: "",
            lists: [""; 2],
            modifiers: Modifiers::NONE,
        },
    };
}

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    /// Notes an item that was no event, if it is a metric, and otherwise hands its `refusal` back.
    #[cold]
    #[inline(never)]
    pub(super) fn note_metric(
        &mut self,
        spelling: &Spelling<'t>,
        refusal: Refusal,
    ) -> Result<(), Refusal> {
        // Intel has an event `TOPDOWN`, which needs a mask. In capitals and with attributes, it is that.
        let is_native = match refusal.kind {
            MaskRequired => {
                !spelling.lists[0].is_empty()
                    && !spelling.name.bytes().any(|it| it.is_ascii_lowercase())
            }
            kind => kind != UnknownEvent && self.names.find(spelling.name).is_some(),
        };
        (sheet_of::<P>(self.draft.model, false)
            .choose(spelling.name)
            .filter(|_| !is_native))
        .ok_or(refusal)?;
        self.notes.metric_items |= CounterSet::only(self.notes.item.into()).0;
        Ok(())
    }

    #[cold]
    #[inline(never)]
    pub(super) fn add_metrics(&mut self, text: &'t str) -> Result<(), Refusal> {
        let (mut items, mut job) = (parser::Events::new(text), Job::NONE);
        self.notes.item = u8::MAX;
        while self.next_job(&mut items, &mut job)? {
            self.read_modifiers(&mut job.spelling)?;
            self.do_job(&mut job)?;
            self.note_asked(&job)?;
        }
        Ok(())
    }

    /// Reads on to the next item that is a metric or a set, if there is one.
    #[inline(never)]
    fn next_job(
        &mut self,
        items: &mut parser::Events<'t>,
        job: &mut Job<'t>,
    ) -> Result<bool, Refusal> {
        while let Some(written) = items.next_slowly() {
            self.notes.item = self.notes.item.wrapping_add(1);
            if CounterSet(self.notes.metric_items).contains(self.notes.item.into()) {
                job.spelling = Spelling::of(&written);
                self.blame(written.text, None);
                self.strip(&mut job.spelling)?;
                job.sheet = sheet_of::<P>(self.draft.model, Sheet::wants_smt(job.spelling.name));
                let choice = job.sheet.choose(job.spelling.name);
                job.choice = choice
                    .filter(|it| !it.metrics.is_empty())
                    .ok_or(NO_TOPDOWN)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn note_asked(&mut self, job: &Job<'t>) -> Result<(), Refusal> {
        let (old, mut new, added) = (self.notes.asked, job.sheet.asked, job.choice.metrics);
        if added.is_empty() {
            return Err(NO_EVENTS);
        } else if (added & job.sheet.shares()).is_empty() {
            new = old;
        } else if old.has_shares() && old.block() != new.block() {
            return Err(TWO_BLOCKS);
        } else {
            let terms = self
                .draft
                .counting()
                .map(|it| P::presets(it, self.draft.model));
            let known = terms
                .unwrap_or_default()
                .iter()
                .map(|it| it.preset as usize);
            new.set_presets(known.collect::<CounterSet>().0 as u16);
        }
        self.notes.asked = new.with_metrics(old.metrics() | added.0);
        Ok(())
    }

    /// Adds all the events of each metric, or none. It takes the optional ones that the model lacks
    /// out of `job`.
    #[inline(always)]
    fn do_job(&mut self, job: &mut Job<'t>) -> Result<(), Refusal> {
        let subject = self.notes.subject;
        for metric in job.choice.metrics.iter() {
            let (mark, mut next) = (self.draft.mark(), 0);
            while let Some(key) = self.next_operand(job, metric, &mut next) {
                let before = self.draft.mark();
                let added = match usize::from(self.draft.events) {
                    Request::MAX_EVENTS.. => Err(Refusal::EVENT_LIMIT),
                    _ => self.add_named(&mut job.spelling),
                };
                self.blame(subject, None);
                match added.map_err(|refusal| (refusal.kind, refusal)) {
                    Ok(()) if self.share_last(key) => self.draft.rewind(before),
                    Ok(()) => {}
                    Err((UnknownEvent | UnknownMask | Revision, _)) if job.choice.is_optional => {
                        self.draft.rewind(mark);
                        job.choice.metrics = job.choice.metrics - CounterSet::only(metric);
                        break;
                    }
                    Err((UnknownEvent | UnknownMask, _)) => return Err(NO_EVENTS),
                    Err((Revision, _)) => return Err(HIDDEN),
                    Err((_, refusal)) => return Err(refusal),
                }
            }
        }
        Ok(())
    }

    /// Spells the next event that `metric` needs and the draft lacks, and gives its key.
    #[inline(never)]
    fn next_operand(&mut self, job: &mut Job<'t>, metric: usize, next: &mut usize) -> Option<u16> {
        let (sheet, mut parts) = (&job.sheet, job.sheet.parts(metric));
        // A part of POWER's cycles needs their whole too, for its share.
        if let Some(whole) = sheet.whole().filter(|_| sheet.shares().contains(metric)) {
            parts = parts | CounterSet::only(whole);
        }
        for operand in parts
            .iter()
            .flat_map(|part| sheet.operands(part))
            .skip(*next)
        {
            let key = key(operand);
            *next = next.wrapping_add(1);
            if !self
                .draft
                .labels()
                .iter()
                .any(|it| label::is_operand(it, key, job.spelling.modifiers))
            {
                job.spelling.lists[1] = "";
                job.spelling.rename(operand);
                return Some(key);
            }
        }
        None
    }

    /// Marks the event that has just been added as an operand, or says that it has marked an equal one.
    #[inline(never)]
    fn share_last(&mut self, key: u16) -> bool {
        let events = usize::from(self.draft.events);
        let Some((last, earlier)) =
            (self.draft.labels().get_mut(..events)).and_then(<[_]>::split_last_mut)
        else {
            return false;
        };
        let mut earlier = earlier.iter_mut().enumerate();
        let twin = earlier.find(|(event, it)| *it == last && self.notes.title_room(*event) == 0);
        let is_shared = twin.is_some();
        label::mark_operand(twin.map_or(last, |(_, it)| it), key);
        is_shared
    }
}

impl<F: Family> Model<F> {
    /// The metrics that a request can name on this model, with their formulas.
    pub fn metrics(&self) -> impl Iterator<Item = MetricInfo> + Clone + use<F> {
        let model = *self;
        // The numbers from 32 on stand for the block of `topdown-smt`.
        (0..64).filter_map(move |number| model.metric(number % 32, number >= 32))
    }

    #[inline(always)]
    fn metric(&self, metric: usize, smt: bool) -> Option<MetricInfo> {
        let sheet = sheet_of::<PlannerOf<F>>(self.identity, smt);
        self.describe(&sheet, metric, smt)
            .filter(|_| self.has_events(&sheet, metric))
    }

    #[inline(never)]
    fn describe(&self, sheet: &Sheet, metric: usize, smt: bool) -> Option<MetricInfo> {
        let mut info = sheet
            .get(metric)
            .filter(|_| !smt || sheet.shares().contains(metric))?;
        if smt {
            info.set = Some("topdown-smt");
        }
        // On POWER7 and later, `cpi` is a name for the whole block.
        (smt || sheet.choose(info.name)?.metrics == CounterSet::only(metric)).then_some(info)
    }

    #[inline(never)]
    fn has_events(&self, sheet: &Sheet, metric: usize) -> bool {
        let catalog = self.catalog();
        let (names, tables) = Catalog::parts_or_none(catalog.as_ref());
        let draft = &mut Draft::<PlannerOf<F>>::new(self.identity, tables, None, &mut []);
        let mut job = Job {
            sheet: *sheet,
            ..Job::NONE
        };
        job.choice.metrics = CounterSet::only(metric);
        let notes = &mut { Notes::NONE };
        Reader {
            draft,
            names,
            notes,
        }
        .do_job(&mut job)
        .is_ok()
    }
}
