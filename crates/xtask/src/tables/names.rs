//! Packs a list of names as the library's `Names`.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::source::Source;

#[path = "../../../../src/plan/names/hash.rs"]
mod hash;

/// Adds `pub const fn names() -> Names`, with a row for each of `lines`: `NAME` or `NAME:MASK:MASK`.
pub fn emit(source: &mut Source, lines: &[impl AsRef<str>]) -> Result<()> {
    for line in lines.iter().map(AsRef::as_ref) {
        ensure!(
            line.matches(':').count() <= 32,
            "`{line}` has more than 32 masks"
        );
    }
    emit_index(source, lines)
}

/// The same for names whose masks never combine, and so may be any number.
pub fn emit_index(source: &mut Source, lines: &[impl AsRef<str>]) -> Result<()> {
    // At least a third of the slots stay empty, so that searches are short and end.
    let mut slots = vec![0; (lines.len() * 3 / 2 + 1).next_power_of_two()];
    let (mut text, mut starts, mut seen) = (String::new(), Vec::new(), HashSet::new());
    for (line, row) in lines.iter().map(AsRef::as_ref).zip(1u16..) {
        let name = line.split_once(':').map_or(line, |(name, _)| name);
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_+-:.".contains(&byte);
        ensure!(
            line.bytes().all(is_plain),
            "a request could not spell `{line}`"
        );
        ensure!(
            seen.insert(name.to_ascii_uppercase()),
            "`{name}` is there twice"
        );
        starts.push(u16::try_from(text.len()).context("the names pass 64 KiB")?);
        text += &format!("{line}\n");
        let mut slot = hash::first_slot(name, slots.len());
        while slots[slot] != 0 {
            slot = (slot + 1) % slots.len();
        }
        slots[slot] = row;
    }
    source.item(
        "#[inline]\npub const fn names() -> crate::plan::names::Names {\n    \
         crate::plan::names::Names { text: text(), starts: &STARTS, slots: &SLOTS }\n}",
    );
    source.text_function("text", &text);
    source.numbers("STARTS", "u16", &starts);
    source.numbers("SLOTS", "u16", &slots);
    Ok(())
}
