//! Reading the command line, where every word is a register or its value.

use super::entry::Line;
use super::names::Names;
use super::value::unfit;
use super::words::{Link, Words, as_shown};
use super::{Dump, Place};
use crate::output::quote;
use crate::refusal::Refusal;

pub fn read(names: &Names, text: &str) -> Result<Dump, Refusal> {
    let mut dump = Dump::default();
    let text = as_shown(text);
    let words = &Words::new(&text);
    let mut start = 0;
    loop {
        if words.link(start) == Link::Operator {
            let text = quote(words.gap(start).trim());
            return Err(Refusal::invalid(format!(
                "{text} is neither a register nor a value"
            )));
        }
        if start == words.count() {
            return Ok(dump);
        }
        let mention = names.mention(words, start);
        let (register, at) =
            (mention.and_then(|it| Some((it.register?, it.end)))).ok_or_else(|| {
                let end = mention.map_or(start + 1, |it| it.end);
                no_such_register(names, &words.span(start, end))
            })?;
        if at == words.count() {
            let name = register.name;
            return Err(Refusal::invalid(format!(
                "{name} has no value: write {name}=0x…"
            )));
        }
        if words.link(at) == Link::Operator {
            let text = format!("{}{}", words.gap(at), words.text(at));
            return Err(unfit(register, text.trim_start_matches(['=', ' '])));
        }
        let (register, _, end) = Line { names, words }.value(register, at)?;
        dump.set(register, Place::default())?;
        start = end;
    }
}

fn no_such_register(names: &Names, name: &str) -> Refusal {
    let message = format!("{} has no control register {}", names.model, quote(name));
    let help = barepmu_advice::did_you_mean(name, names.all());
    Refusal::invalid(message).help(help.unwrap_or_else(|| names.choices()))
}
