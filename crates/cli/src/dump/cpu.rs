//! Which CPU a line of a dump is about.

use super::number::c_integer;
use super::words::{Link, Words};

/// `CPU#3`, `CPU: 3`, `cpu3` or xmon's prompt `3:mon>`, and the index of the word after it.
pub fn label(words: &Words, at: usize) -> Option<(u16, usize)> {
    let text = words.text(at);
    if text == "mon" && words.gap(at) == ":" {
        let cpu = words.number(at.checked_sub(1)?)?.value;
        return Some((cpu.try_into().ok()?, at + 1));
    }
    let (cpu, end) = match text.split_at_checked(3)? {
        (word, _) if !word.eq_ignore_ascii_case("cpu") => return None,
        (_, "") if words.link(at + 2) == Link::Equals => return None,
        (_, "") => (words.text(at + 1), at + 2),
        (_, cpu) => (cpu, at + 1),
    };
    let cpu = cpu.parse().ok().or_else(|| c_integer(cpu))?;
    Some((cpu.try_into().ok()?, end))
}

/// Whether the label from `start` to before `end` heads the lines below it, as QEMU's `CPU#3` and
/// Linux's `CPU: 3 PMU registers` do, and `CPU 3 is online` and `Starting CPU 3` do not.
pub fn is_heading(words: &Words, start: usize, end: usize) -> bool {
    let is_prompt = words.gap(end).starts_with('>');
    let is_alone = end == words.count() && (start == 0 || !words.gap(start).trim().is_empty());
    is_prompt || is_alone || words.is(end, &["pmu", "registers"])
}
