//! Metrics in a request. Their events come after those that it names, and are shared with them.

use super::{Notes, Reader, Spelling};
use crate::family::Family;
use crate::hal::CounterSet;
use crate::plan::draft::Draft;
use crate::plan::metrics::{Asked, Choice, MetricInfo, Sheet, key};
use crate::plan::modifiers::{Letters, Modifiers};
use crate::plan::plan_error::PlanErrorKind::{
    Invalid, MaskRequired, Revision, UnknownEvent, UnknownMask,
};
use crate::plan::plan_error::Refusal;
use crate::plan::planner::Planner;
use crate::plan::{Catalog, Model, PlannerOf, Preset, Request, label, parser};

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

impl<'t, P: Planner> Reader<'_, '_, 't, P> {
    #[inline(never)]
    fn sheet(&self, smt: bool) -> Sheet {
        let (model, blocks) = (self.draft.model, P::lexicon(self.draft.model).blocks);
        let variant = P::variant(model);
        let block = Sheet::find_block(blocks, P::id(model).unwrap_or("?"), variant, smt);
        Sheet::of(
            blocks,
            Asked::NONE.with_block(block).with_slots(variant.slots),
        )
    }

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
        (self
            .sheet(false)
            .choose(spelling.name)
            .filter(|_| !is_native))
        .ok_or(refusal)?;
        self.notes.metric_items |= CounterSet::only(self.notes.item.into()).0;
        Ok(())
    }

    #[cold]
    #[inline(never)]
    pub(super) fn add_metrics(&mut self, text: &'t str) -> Result<(), Refusal> {
        let mut events = parser::Events::new(text);
        for item in 0..Request::MAX_EVENTS {
            let mut spelling = match events.next_slowly() {
                Some(written) if CounterSet(self.notes.metric_items).contains(item) => {
                    Spelling::of(&written)
                }
                Some(_) => continue,
                None => break,
            };
            self.notes.item = item as u8;
            let (sheet, choice) = self.choose(&mut spelling)?;
            let mut added = CounterSet::EMPTY;
            for metric in choice.metrics.iter() {
                match self.add_metric(&sheet, metric, spelling.modifiers) {
                    Ok(()) => added = added | CounterSet::only(metric),
                    Err(NO_EVENTS | HIDDEN) if choice.is_optional => {}
                    Err(refusal) => {
                        self.blame(spelling.whole, None);
                        return Err(refusal);
                    }
                }
            }
            self.blame(spelling.whole, None);
            self.note_asked(&sheet, added)?;
        }
        self.notes.subject = "";
        Ok(())
    }

    /// Finds the metrics of one item, and leaves their modifiers in `spelling`.
    #[inline(never)]
    fn choose(&mut self, spelling: &mut Spelling<'t>) -> Result<(Sheet, Choice), Refusal> {
        self.strip(spelling)?;
        spelling.modifiers = self.modifiers(spelling, Letters::ALL)?;
        let sheet = self.sheet(Sheet::wants_smt(spelling.name));
        let choice = sheet
            .choose(spelling.name)
            .filter(|it| !it.metrics.is_empty());
        Ok((sheet, choice.ok_or(NO_TOPDOWN)?))
    }

    #[inline(never)]
    fn note_asked(&mut self, sheet: &Sheet, added: CounterSet) -> Result<(), Refusal> {
        let (old, mut new) = (self.notes.asked, sheet.asked);
        if added.is_empty() {
            return Err(NO_EVENTS);
        } else if (added & sheet.shares()).is_empty() {
            new = old;
        } else if old.presets() != 0 && old.block() != new.block() {
            return Err(TWO_BLOCKS);
        } else {
            let known = Preset::all().filter(|&preset| self.draft.preset(preset).is_ok());
            new.set_presets(known.map(|it| it as usize).collect::<CounterSet>().0 as u16);
        }
        self.notes.asked = new.with_metrics(old.metrics() | added.0);
        Ok(())
    }

    /// Adds all the events of one metric, or none.
    #[inline(always)]
    fn add_metric(
        &mut self,
        sheet: &Sheet,
        metric: usize,
        modifiers: Modifiers,
    ) -> Result<(), Refusal> {
        let (mark, mut parts) = (self.draft.mark(), sheet.parts(metric));
        // A part of POWER's cycles needs their whole too, for its share.
        if let Some(whole) = sheet.whole().filter(|_| sheet.shares().contains(metric)) {
            parts = parts | CounterSet::only(whole);
        }
        for part in parts.iter() {
            for operand in sheet.operands(part) {
                if let Err(refusal) = self.add_operand(operand, modifiers) {
                    self.draft.rewind(mark);
                    return Err(match refusal.kind {
                        UnknownEvent | UnknownMask => NO_EVENTS,
                        Revision => HIDDEN,
                        _ => refusal,
                    });
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_operand(&mut self, operand: &'static str, modifiers: Modifiers) -> Result<(), Refusal> {
        let (key, mark) = (key(operand), self.draft.mark());
        if self
            .draft
            .labels()
            .iter()
            .any(|it| label::is_operand(it, key, modifiers))
        {
            return Ok(());
        }
        if usize::from(self.draft.events) == Request::MAX_EVENTS {
            return Err(Refusal::EVENT_LIMIT);
        }
        let mut spelling = Spelling {
            whole: operand,
            name: "",
            lists: [""; 2],
            modifiers,
        };
        spelling.rename(operand);
        self.add_named(&mut spelling)?;
        if self.share_last(key) {
            self.draft.rewind(mark);
        }
        Ok(())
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

    #[inline(never)]
    fn metric(&self, metric: usize, smt: bool) -> Option<MetricInfo> {
        let (catalog, mut notes) = (self.catalog(), Notes::NONE);
        let (names, tables) = Catalog::parts_or_none(catalog.as_ref());
        let mut reader = Reader {
            draft: &mut Draft::<PlannerOf<F>>::new(self.identity, tables, None, &mut []),
            names,
            notes: &mut notes,
        };
        let sheet = reader.sheet(smt);
        let mut info = sheet
            .get(metric)
            .filter(|_| !smt || sheet.shares().contains(metric))?;
        if smt {
            info.set = Some("topdown-smt");
        }
        // On POWER7 and later, `cpi` is a name for the whole block.
        let is_reachable = smt || sheet.choose(info.name)?.metrics == CounterSet::only(metric);
        let added = reader.add_metric(&sheet, metric, Modifiers::default());
        (is_reachable && added.is_ok()).then_some(info)
    }
}
