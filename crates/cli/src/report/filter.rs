//! The options that choose samples.

use std::str::FromStr;

/// Which samples count.
#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Choosing samples")]
pub struct Filter {
    /// Keep only the samples of this event. The timer's samples are called `timer`
    #[arg(long, value_name = "NAME")]
    pub event: Option<String>,
    /// Keep only the samples from this CPU
    #[arg(long, value_name = "NUMBER")]
    pub cpu: Option<u16>,
    /// Keep only the samples of the task with this number or name
    #[arg(long)]
    pub task: Option<String>,
    /// Leave out the samples of this task, such as the idle task; may be repeated
    #[arg(long, value_name = "TASK")]
    pub exclude_task: Vec<String>,
    /// Leave out the samples in this function and in all that it calls, such as the idle loop; may
    /// be repeated
    #[arg(long, value_name = "FUNCTION")]
    pub exclude: Vec<String>,
    /// If the log has several boots, use this one: a number from 1, `last` for the last that has
    /// samples, or `all`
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
