//! A model's events by name, and what can be asked about them.

use core::fmt;

use crate::family::{Family, Native};
use crate::plan::label::Subject;
use crate::plan::names::Names;
use crate::plan::planner::{Facts, MaskFacts, Planner, Term};
use crate::plan::remarks::FP_INSTRUCTIONS;
use crate::plan::{Counter, Label, Model, PlannerOf, Preset, parser};

pub type TablesOf<F> = <PlannerOf<F> as Planner>::Tables;

/// The names and codes of the events of one model, or of a few that are alike.
///
/// A kernel that passes one to [`Model::plan_with`] links no other.
#[derive(Clone, Copy)]
pub struct Catalog<F: Family = Native> {
    pub(crate) names: Names,
    pub(crate) tables: TablesOf<F>,
}

impl<F: Family> Catalog<F> {
    pub(crate) fn parts(&self) -> (&Names, &TablesOf<F>) {
        (&self.names, &self.tables)
    }

    /// A model without a catalog has no names and no tables.
    pub(crate) fn parts_or_none(catalog: Option<&Self>) -> (&Names, Option<&TablesOf<F>>) {
        let (names, tables) = catalog.map(Self::parts).unzip();
        (names.unwrap_or(&Names::EMPTY), tables)
    }
}

impl<F: Family> fmt::Debug for Catalog<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalog({} names)", self.names.rows())
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Catalog<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Catalog({=usize} names)", self.names.rows());
    }
}

impl<F: Family> Model<F> {
    /// The model's catalog. Calling this links the catalogs of the whole family.
    pub fn catalog(&self) -> Option<Catalog<F>> {
        let (names, tables) = PlannerOf::<F>::catalog(self.identity)?;
        Some(Catalog { names, tables })
    }

    /// The model's native events.
    pub fn events(&self) -> impl Iterator<Item = EventInfo<F>> + Clone + use<F> {
        let (model, catalog) = (*self, self.catalog());
        let rows = 0..catalog.map_or(0, |catalog| catalog.names.rows());
        rows.filter_map(move |row| EventInfo::new(model, catalog?, row))
    }

    /// The native event with this name, in upper or lower case.
    pub fn event(&self, name: &str) -> Option<EventInfo<F>> {
        let catalog = self.catalog()?;
        let name = name.trim_ascii();
        let event = EventInfo::new(*self, catalog, catalog.names.find(name)?)?;
        (event.name().len() == name.len()).then_some(event)
    }

    /// Whether `name` is one of its native events or presets, or a raw code.
    pub(crate) fn knows(&self, name: &str) -> bool {
        match Preset::from_name(name) {
            Some(preset) => self.presets().any(|own| own == preset),
            None => parser::raw_code(name).is_some() || self.event(name).is_some(),
        }
    }

    /// The native event with this [`index`](EventInfo::index).
    pub fn event_at(&self, index: usize) -> Option<EventInfo<F>> {
        EventInfo::new(*self, self.catalog()?, index)
    }

    /// The presets that the model can count.
    pub fn presets(&self) -> impl Iterator<Item = Preset> + Clone + use<F> {
        let (model, tables) = (*self, PlannerOf::<F>::preset_tables(self.identity));
        Preset::all().filter(move |&preset| tables.is_some_and(|it| model.counts(&it, preset)))
    }

    /// Whether `preset` has a formula, and the CPU has all its terms.
    fn counts(&self, tables: &TablesOf<F>, preset: Preset) -> bool {
        let all = PlannerOf::<F>::presets(tables, self.identity).iter();
        let mut terms = all.filter(|term| term.preset == preset);
        terms.clone().next().is_some()
            && terms.all(|term| PlannerOf::<F>::row_of(tables, self.identity, term).is_ok())
    }

    /// The native events that `preset` adds up. There are none if the model lacks it.
    pub fn formula(&self, preset: Preset) -> impl Iterator<Item = Summand<F>> + Clone + use<F> {
        let model = *self;
        let catalog = self.catalog().filter(|it| self.counts(&it.tables, preset));
        let terms = catalog.map(|it| PlannerOf::<F>::presets(&it.tables, model.identity));
        let terms = terms.unwrap_or_default().iter();
        terms
            .filter(move |term| term.preset == preset)
            .filter_map(move |&term| {
                let row = PlannerOf::<F>::row_of(&catalog?.tables, model.identity, &term).ok()?;
                let event = EventInfo::new(model, catalog?, row)?;
                Some(Summand { event, term })
            })
    }

    /// How the model's count of `preset` differs from what the name promises, in a few words.
    pub fn caveat(&self, preset: Preset) -> Option<&'static str> {
        let differs = preset == Preset::FpOps
            && PlannerOf::<F>::counts_fp_instructions(self.identity)
            && self.presets().any(|own| own == preset);
        differs.then_some(FP_INSTRUCTIONS)
    }

    /// The native event that counts cycles.
    pub fn cycle_event(&self) -> Option<EventInfo<F>> {
        Some(self.formula(Preset::Cycles).next()?.event)
    }

    /// The native event that counts completed instructions.
    pub fn instruction_event(&self) -> Option<EventInfo<F>> {
        Some(self.formula(Preset::Instructions).next()?.event)
    }
}

/// One of a model's native events.
#[derive(Clone, Copy)]
pub struct EventInfo<F: Family = Native> {
    pub(crate) model: Model<F>,
    pub(crate) catalog: Catalog<F>,
    pub(crate) row: usize,
}

impl<F: Family> EventInfo<F> {
    pub(crate) fn new(model: Model<F>, catalog: Catalog<F>, row: usize) -> Option<Self> {
        let exists = row < catalog.names.rows()
            && PlannerOf::<F>::exists(&catalog.tables, model.identity, row).is_ok();
        exists.then_some(Self {
            model,
            catalog,
            row,
        })
    }

    fn facts(&self) -> Facts {
        PlannerOf::<F>::facts(&self.catalog.tables, self.model.identity, self.row)
    }

    /// Its name in requests.
    pub fn name(&self) -> &'static str {
        self.catalog.names.line(self.row).name()
    }

    /// Its number for [`Model::event_at`]. The numbers have gaps where models share a catalog,
    /// and can change between versions of the library.
    pub fn index(&self) -> usize {
        self.row
    }

    /// Its code. Where that depends on the counter, see [`code_on`](Self::code_on).
    pub fn code(&self) -> u64 {
        self.facts().code
    }

    /// Its code on the counter with this [`number`](Counter::number), if that can count it.
    pub fn code_on(&self, counter: usize) -> Option<u64> {
        let (tables, model) = (&self.catalog.tables, self.model.identity);
        let is_legal = self.facts().counters.contains(counter);
        is_legal.then(|| PlannerOf::<F>::code_on(tables, model, self.row, counter))?
    }

    /// The oldest model that has this event, among those that share its catalog, as the K8's
    /// revisions do.
    pub fn first_revision(&self) -> Model<F> {
        self.revisions().next().unwrap_or(self.model)
    }

    /// The newest model that has this event, among those that share its catalog.
    pub fn last_revision(&self) -> Model<F> {
        self.revisions().last().unwrap_or(self.model)
    }

    fn revisions(&self) -> impl Iterator<Item = Model<F>> {
        let tables = &self.catalog.tables;
        Model::all().filter(|model: &Model<F>| {
            PlannerOf::<F>::describes(tables, model.identity)
                && PlannerOf::<F>::exists(tables, model.identity, self.row).is_ok()
        })
    }

    /// The counters that can count it.
    pub fn counters(&self) -> impl Iterator<Item = Counter> + Clone + use<F> {
        let model = self.model;
        self.facts()
            .counters
            .iter()
            .filter_map(move |number| model.counter(number))
    }

    /// The unit masks that it has on this model.
    pub fn masks(&self) -> impl Iterator<Item = MaskInfo> + Clone + use<F> {
        let Self {
            model,
            catalog,
            row,
        } = *self;
        let names = catalog.names.line(row).masks().enumerate();
        names.filter_map(move |(mask, name)| {
            let facts = PlannerOf::<F>::mask(&catalog.tables, model.identity, row, mask)?;
            Some(MaskInfo::new(name, facts))
        })
    }
}

impl<F: Family> fmt::Debug for EventInfo<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for EventInfo<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=str}", self.name());
    }
}

/// One of an event's unit masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct MaskInfo {
    /// Its name in requests.
    pub name: &'static str,
    /// The bits that it sets in the unit mask. On Intel, where one event's masks can differ in any
    /// field, it is the whole raw code.
    pub code: u64,
    /// The number of its group. Masks of different groups fill different bits, and always combine.
    pub group: u8,
    /// Whether it is added when no mask of its group is named.
    pub default: bool,
    /// Whether it combines with no other mask of its group.
    pub exclusive: bool,
}

impl MaskInfo {
    fn new(name: &'static str, facts: MaskFacts) -> Self {
        Self {
            name,
            code: facts.code,
            group: facts.group,
            default: facts.default,
            exclusive: facts.exclusive,
        }
    }
}

/// One term of a preset's formula.
#[derive(Clone, Copy, Debug)]
pub struct Summand<F: Family = Native> {
    event: EventInfo<F>,
    term: Term,
}

impl<F: Family> Summand<F> {
    /// The native event.
    pub fn event(&self) -> EventInfo<F> {
        self.event
    }

    /// The event as a request spells it, with its unit masks.
    pub fn label(&self) -> Label {
        let names = self.event.catalog.names;
        Label::plain(
            names.text,
            Subject::Native(names.start(self.event.row), self.term.masks),
        )
    }

    /// The factor of the event's count in the sum.
    pub fn weight(&self) -> i8 {
        self.term.weight
    }
}

#[cfg(feature = "defmt")]
impl<F: Family> defmt::Format for Summand<F> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=i8} * {}", self.weight(), self.label());
    }
}
