//! The models up to POWER7, which count their events only in fixed groups.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{file, read};
use crate::tables::formula::{self, Term};
use crate::tables::names;
use crate::tables::source::Source;
use crate::tables::tsv::Row;

/// POWER5++ has the tables of POWER5+.
const MODELS: [&str; 7] = [
    "power4", "ppc970", "ppc970mp", "power5", "power5+", "power6", "power7",
];

pub fn sources(data: &Path, presets: &[Row]) -> Result<Vec<Source>> {
    let mut models = Vec::new();
    for id in MODELS {
        let (events, groups) = (read(data, id, "events")?, read(data, id, "groups")?);
        models.push(Grouped { id, events, groups });
    }
    let pools = Pools::of(&models)?;
    let mut sources = vec![pools.source()?];
    for model in &models {
        sources.push(model.source(&pools, &formula::terms(presets, model.id)?)?);
    }
    Ok(sources)
}

/// The names that the models up to POWER7 share, sorted.
struct Pools<'a> {
    events: Vec<&'a str>,
    groups: Vec<&'a str>,
}

impl<'a> Pools<'a> {
    fn of(models: &'a [Grouped]) -> Result<Self> {
        let names = |rows: fn(&Grouped) -> &Vec<Row>| -> Result<Vec<&'a str>> {
            let names = models.iter().flat_map(rows).map(|row| row.text("name"));
            Ok(names
                .collect::<Result<BTreeSet<_>>>()?
                .into_iter()
                .collect())
        };
        Ok(Self {
            events: names(|model| &model.events)?,
            groups: names(|model| &model.groups)?,
        })
    }

    fn source(&self) -> Result<Source> {
        let about = "The names of the events and groups of all models up to POWER7.";
        let mut source = Source::new("src/family/power/tables/pool.rs", about, &[]);
        names::emit(&mut source, &self.events)?;
        source.text_function("group_names", &(self.groups.join("\n") + "\n"));
        Ok(source)
    }

    /// Where a group's name starts in the text.
    fn group_start(&self, name: &str) -> usize {
        let before = self.groups.iter().take_while(|&&other| other != name);
        before.map(|other| other.len() + 1).sum()
    }
}

struct Grouped {
    id: &'static str,
    events: Vec<Row>,
    groups: Vec<Row>,
}

/// A group, with the set of PMCs on which it has each of its events.
struct Group<'a> {
    row: &'a Row,
    pmcs: BTreeMap<&'a str, u8>,
}

impl Group<'_> {
    /// Whether every request that fits `other` fits this group.
    fn covers(&self, other: &Self) -> bool {
        let has = |(event, pmcs): (&&str, &u8)| {
            self.pmcs.get(event).is_some_and(|own| own & pmcs == *pmcs)
        };
        other.pmcs.iter().all(has)
    }
}

impl Grouped {
    fn source(&self, pools: &Pools, terms: &[Term]) -> Result<Source> {
        let about = format!("The events and groups of {}.", self.id);
        let mut source = file(self.id, &about, &["super::{EventRow, GroupRow, Member}"]);
        formula::emit(&mut source, "PRESETS", terms, &pools.events)?;
        self.emit(&mut source, "", pools, &self.groups_of(|_| true)?, |_| true)?;

        // The lowest group that fits is taken, so presets never reach one that an earlier covers.
        let in_preset = |name: &str| terms.iter().any(|term| term.event == name);
        let mut reached: Vec<Group> = Vec::new();
        for group in self.groups_of(in_preset)? {
            if !reached.iter().any(|earlier| earlier.covers(&group)) {
                reached.push(group);
            }
        }
        self.emit(&mut source, "PRESET_", pools, &reached, in_preset)?;
        Ok(source)
    }

    fn groups_of(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<Group<'_>>> {
        let known = self.events.iter().map(|event| event.text("name"));
        let known = known.collect::<Result<BTreeSet<_>>>()?;
        let mut groups = Vec::new();
        for row in &self.groups {
            let mut pmcs = BTreeMap::new();
            let events = (1..=8).map_while(|pmc| row.list(&format!("pmc{pmc}")).ok());
            for (counter, event) in events.enumerate() {
                for event in event.into_iter().filter(|&event| wanted(event)) {
                    ensure!(
                        known.contains(event),
                        "{}: a group has the unknown {event}",
                        self.id
                    );
                    *pmcs.entry(event).or_default() |= 1 << counter;
                }
            }
            groups.push(Group { row, pmcs });
        }
        Ok(groups)
    }

    fn emit(
        &self,
        source: &mut Source,
        prefix: &str,
        pools: &Pools,
        groups: &[Group],
        wanted: impl Fn(&str) -> bool,
    ) -> Result<()> {
        ensure!(groups.len() <= 256, "{} has too many groups", self.id);
        let by_name = self
            .events
            .iter()
            .map(|event| Ok((event.text("name")?, event)));
        let by_name = by_name.collect::<Result<BTreeMap<_, _>>>()?;
        let (mut events, mut members, mut total) = (Vec::new(), String::new(), 0);
        for (name, event) in by_name.into_iter().filter(|(name, _)| wanted(name)) {
            let row = pools
                .events
                .binary_search(&name)
                .ok()
                .context("a name is not in the pool")?;
            let counters = event.numbers::<u8>("counters")?;
            let counters = counters.iter().fold(0u8, |set, pmc| set | 1 << (pmc - 1));
            let (code, marked) = (event.number::<u32>("code")?, event.text("marked")? == "1");
            let fields = format!("{row}, {code:#x}, {counters:#04x}, {marked}, {total}");
            events.push((format!("EventRow::of({fields})"), name.to_owned()));

            let own = groups.iter().enumerate();
            let own = own.filter_map(|(index, group)| {
                Some(format!(" [{index}, {:#04x}],", group.pmcs.get(name)?))
            });
            let own: Vec<_> = own.collect();
            total += own.len();
            members.extend(
                own.chunks(8)
                    .map(|line| format!("   {} // {name}\n", line.concat())),
            );
        }
        source.rows(&format!("{prefix}EVENTS"), "EventRow", &events);
        source.item(format!(
            "pub static {prefix}MEMBERS: [Member; {total}] = [\n{members}];"
        ));

        let mut rows = Vec::new();
        for Group { row, .. } in groups {
            let (number, name) = (row.number::<u8>("group")?, row.text("name")?);
            let registers = [row.text("MMCR0")?, row.text("MMCR1")?, row.text("MMCRA")?].join(", ");
            let fields = format!("{number}, {}, {registers}", pools.group_start(name));
            rows.push((format!("GroupRow::of({fields})"), name.to_owned()));
        }
        source.rows(&format!("{prefix}GROUPS"), "GroupRow", &rows);
        Ok(())
    }
}
