//! The options that choose samples.

use std::str::FromStr;

/// Which samples count.
#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Choosing samples")]
pub struct Filter {
    /// Only this event, or `timer`
    #[arg(long, value_name = "NAME")]
    pub event: Option<String>,
    /// Only this CPU
    #[arg(long, value_name = "NUMBER")]
    pub cpu: Option<u16>,
    /// Only this task, by number or name
    #[arg(long)]
    pub task: Option<String>,
    /// Leave out this task, such as the idle task; may be repeated
    #[arg(long, value_name = "TASK")]
    pub exclude_task: Vec<String>,
    /// Leave out samples in or under this function, such as the idle loop; may be repeated
    #[arg(long, value_name = "FUNCTION")]
    pub exclude: Vec<String>,
    /// Which boot of several: `last` that has samples, `all`, or its number from 1
    #[arg(long, default_value = "last")]
    pub boot: Boots,
    /// Use the symbols even if they do not match the kernel that ran
    #[arg(long)]
    pub force: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Boots {
    #[default]
    Last,
    All,
    Number(usize),
}

impl FromStr for Boots {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.trim().to_lowercase().as_str(), text.trim().parse()) {
            ("last", _) => Ok(Self::Last),
            ("all", _) => Ok(Self::All),
            (_, Ok(number @ 1..)) => Ok(Self::Number(number)),
            _ => Err("expected `last`, `all` or a number from 1"),
        }
    }
}

impl Filter {
    pub fn wants_event(&self, name: &str) -> bool {
        (self.event.as_ref()).is_none_or(|text| is_event(name, text.trim()))
    }

    pub fn wants_cpu(&self, cpu: u16) -> bool {
        self.cpu.is_none_or(|it| it == cpu)
    }

    /// Whether `--task` lets this task pass.
    pub fn wants_task(&self, task: u32, name: Option<&str>) -> bool {
        (self.task.as_ref()).is_none_or(|text| is_task(task, name, text))
    }

    /// Each `--exclude-task` that means this task.
    pub fn exclusions_of(&self, task: u32, name: Option<&str>) -> impl Iterator<Item = &String> {
        (self.exclude_task.iter()).filter(move |text| is_task(task, name, text))
    }
}

fn is_task(task: u32, name: Option<&str>, text: &str) -> bool {
    text.trim().parse() == Ok(task) || name == Some(text.trim())
}

/// Whether `text` is `name`, in any case, with or without its last masks and modifiers.
fn is_event(name: &str, text: &str) -> bool {
    name.split_at_checked(text.len())
        .is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(text) && (rest.is_empty() || rest.starts_with(':'))
        })
}
