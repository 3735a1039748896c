//! Reading register values, from arguments or from what a kernel or debugger printed.

use std::collections::BTreeSet;
use std::fmt;

use barepmu::ControlRegister;

use crate::output::join;
use crate::refusal::Refusal;

pub mod arguments;
mod console;
mod cpu;
mod entry;
mod names;
mod number;
#[cfg(test)]
mod properties;
mod query;
mod value;
mod words;

pub use console::Console;
pub use names::Names;
pub use number::hexadecimal;

/// The values of a model's control registers, in the order in which they were first met.
#[derive(Default)]
pub struct Dump {
    taken: Vec<Taken>,
}

struct Taken {
    register: ControlRegister,
    /// Where it was first met.
    place: Place,
    /// The CPUs that are said to have this value.
    cpus: BTreeSet<u16>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// 0 for the command line.
    line: u64,
    cpu: Option<u16>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.cpu) {
            (0, _) => Ok(()),
            (line, None) => write!(f, " (line {line})"),
            (line, Some(cpu)) => write!(f, " (line {line}, CPU {cpu})"),
        }
    }
}

impl Dump {
    fn set(&mut self, register: ControlRegister, place: Place) -> Result<(), Refusal> {
        let (name, value) = (register.name, register.value);
        match self.taken.iter_mut().find(|it| it.register.name == name) {
            None => self.taken.push(Taken {
                register,
                place,
                cpus: place.cpu.into_iter().collect(),
            }),
            Some(known) if known.register.value == value => known.cpus.extend(place.cpu),
            Some(known) => {
                let (first, there) = (known.register.value, known.place);
                let message =
                    format!("{name} is given as both {first:#x}{there} and {value:#x}{place}");
                let help = match there.cpu.zip(place.cpu) {
                    Some((one, other)) if one != other => choose(one),
                    _ => "decode one CPU's registers at a time, and of one moment".to_owned(),
                };
                return Err(Refusal::invalid(message).help(help));
            }
        }
        Ok(())
    }

    /// The registers, unless no one CPU has them all.
    pub fn registers(&self) -> Result<Vec<ControlRegister>, Refusal> {
        let labelled = || self.taken.iter().filter(|it| !it.cpus.is_empty());
        let has_all = |cpu| labelled().all(|it| it.cpus.contains(cpu));
        if let Some(first) = labelled().next()
            && !first.cpus.iter().any(has_all)
        {
            let places = labelled().map(|it| format!("{}{}", it.register.name, it.place));
            let message = format!("the registers are of several CPUs: {}", join(places, ", "));
            return Err(Refusal::invalid(message).help(first.cpus.first().copied().map(choose)));
        }
        Ok(self.taken.iter().map(|it| it.register).collect())
    }
}

fn choose(cpu: u16) -> String {
    format!("decode one CPU's registers at a time, as with `--cpu {cpu}`")
}
