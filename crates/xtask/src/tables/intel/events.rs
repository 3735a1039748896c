//! One table's events: a line of names for each, and five bytes for each of its forms.

use anyhow::{Context, Result, bail, ensure};

use crate::tables::names;
use crate::tables::pool::place_in;
use crate::tables::source::Source;
use crate::tables::tsv::Row;

/// The layout is that of the library's `Form`.
pub type Bytes = [u8; 5];
const BARE: u8 = 1 << 4;
const HAS_EXTRA: u8 = 1 << 5;
/// The form is the whole event, on every model.
pub const ALWAYS_BARE: u8 = BARE | 0xf;

/// An event with one of its masks, or with none.
struct Form<'a> {
    mask: Option<&'a str>,
    bytes: Bytes,
}

pub struct Table<'a> {
    events: Vec<(&'a str, Vec<Form<'a>>)>,
}

impl<'a> Table<'a> {
    /// `values` is the pool of the extra MSRs' values, which all tables share.
    pub fn new(rows: &[&'a Row], models: &[&str], values: &mut Vec<u64>) -> Result<Self> {
        ensure!(models.len() <= 4, "{models:?} are too many for one table");
        let mut events = std::collections::BTreeMap::<_, Vec<_>>::new();
        for row in rows {
            let form = form(row, models, values)?;
            events.entry(row.text("event")?).or_default().push(form);
        }
        let mut events: Vec<_> = events.into_iter().collect();
        for (_, forms) in &mut events {
            // A mask's place in the line is then its place among the forms.
            forms.sort_by_key(|form| form.mask.is_none());
        }
        // A label with an extra MSR's value has only 12 bits for the start of its line.
        events.sort_by_key(|(_, forms)| !forms.iter().any(|it| it.bytes[4] & HAS_EXTRA != 0));
        Ok(Self { events })
    }

    pub fn emit(&self, source: &mut Source) -> Result<()> {
        let (mut lines, mut bytes, mut firsts) = (Vec::<String>::new(), Vec::new(), vec![0]);
        for (name, forms) in &self.events {
            let start: usize = lines.iter().map(|line| line.len() + 1).sum();
            let has_extra = forms.iter().any(|it| it.bytes[4] & HAS_EXTRA != 0);
            ensure!(!has_extra || start < 1 << 12, "`{name}` starts too late");
            let masks = forms.iter().filter_map(|form| form.mask);
            lines.push(masks.fold(name.to_string(), |line, mask| line + ":" + mask));
            bytes.push(forms.iter().flat_map(|form| form.bytes).collect());
            firsts.push(firsts[firsts.len() - 1] + forms.len());
        }
        names::emit(source, &lines)?;
        source.numbers("FIRSTS", "u16", &firsts);
        source.bytes("FORMS", &bytes);
        Ok(())
    }

    /// The row, the bit among the masks and the form of `EVENT.MASK`, on the table's nth `model`.
    pub fn find(&self, written: &str, model: usize) -> Result<(usize, u32, Bytes)> {
        let (name, mask) = written.split_once('.').unzip();
        let name = name.unwrap_or(written);
        let found = self.events.iter().enumerate().find_map(|(row, event)| {
            let is_it = |it: &Form| it.mask == mask && it.bytes[4] >> model & 1 != 0;
            let place = event.1.iter().position(|it| event.0 == name && is_it(it))?;
            Some((
                row,
                u32::from(mask.is_some()) << place,
                event.1[place].bytes,
            ))
        });
        found.with_context(|| format!("`{written}` is unknown"))
    }
}

fn form<'a>(row: &'a Row, models: &[&str], values: &mut Vec<u64>) -> Result<Form<'a>> {
    let mask = Some(row.text("umask")?).filter(|&mask| mask != "-");
    if let Some(mask) = mask {
        // The parser takes these for levels, and for the first of several attributes.
        let first = mask.split('.').next().unwrap_or(mask);
        let is_levels = first.bytes().all(|letter| b"UK".contains(&letter));
        let is_clear = !is_levels && (first.len() > 1 || first == mask);
        ensure!(is_clear, "a request could not spell `{mask}`");
    }
    let mut flags = if mask.is_none() { BARE } else { 0 };
    let only = row.list("only")?;
    ensure!(
        only.iter().all(|it| models.contains(it)),
        "{only:?} are not all of {models:?}"
    );
    for (bit, model) in models.iter().enumerate() {
        flags |= u8::from(only.is_empty() || only.contains(model)) << bit;
    }
    let [low, mut high] = row.number::<u16>("mask")?.to_le_bytes();
    if let [value] = row.numbers("extra")?[..] {
        ensure!(high == 0, "{mask:?} has both a wide mask and an extra MSR");
        high = place_in(values, value)
            .try_into()
            .context("too many extra values")?;
        flags |= HAS_EXTRA;
    }
    let mut modifiers = 0;
    for modifier in row.list("modifiers")? {
        modifiers |= match (modifier, modifier.strip_prefix("c=").map(str::parse)) {
            (_, Some(Ok(threshold @ 0..32))) => threshold,
            ("e", _) => 1 << 5,
            ("i", _) => 1 << 6,
            ("t", _) => 1 << 7,
            _ => bail!("`{modifier}` cannot be packed"),
        };
    }
    let bytes = [row.number("code")?, low, high, modifiers, flags];
    Ok(Form { mask, bytes })
}
