//! Tells samples apart by task or by CPU.

use foldhash::HashMap;

use super::sink::Hit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Grouping {
    Task,
    Cpu,
}

impl Grouping {
    pub fn word(self) -> &'static str {
        match self {
            Self::Task => "task",
            Self::Cpu => "cpu",
        }
    }
}

/// A CPU, or a task for as long as it keeps its name: a number can be used again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Group {
    pub number: u32,
    pub name: Option<String>,
}

pub struct Groups {
    pub by: Grouping,
    pub all: Vec<Group>,
    places: HashMap<Group, usize>,
    /// The last place of each number, which saves copying a name for each sample.
    last: HashMap<u32, usize>,
}

impl Groups {
    pub fn new(by: Grouping) -> Self {
        Self {
            by,
            all: Vec::new(),
            places: HashMap::default(),
            last: HashMap::default(),
        }
    }

    /// The place of the sample's group in [`Self::all`].
    pub fn place(&mut self, hit: &Hit<'_>) -> usize {
        let (number, name) = match self.by {
            Grouping::Task => (hit.sample.task, hit.task_name.filter(|it| !it.is_empty())),
            Grouping::Cpu => (hit.sample.cpu.into(), None),
        };
        if let Some(&place) = self.last.get(&number)
            && self.all[place].name.as_deref() == name
        {
            return place;
        }
        let name = name.map(str::to_owned);
        let place = *(self.places.entry(Group { number, name })).or_insert_with_key(|group| {
            self.all.push(group.clone());
            self.all.len() - 1
        });
        self.last.insert(number, place);
        place
    }

    /// Its name, or `task 7`.
    pub fn label(&self, place: usize) -> String {
        let Group { number, name } = &self.all[place];
        (name.clone()).unwrap_or_else(|| format!("{} {number}", self.by.word()))
    }
}
