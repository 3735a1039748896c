//! Each family's aliases and top-down formulas, packed as the library's `Lexicon` reads them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::source::Source;
use super::tsv::{self, Row};
use super::{amd, formula, names};

const POWER: &str =
    "power4 ppc970 ppc970mp power5 power5+ power5++ power6 power7 power8 power9 power10";
const MIPS: &str = "5kc 20kc 24k 25kf 34k 74k r10000 r12000 rm7000 rm9000 sb1 vr5432 vr5500";
const RISCV: &str = "riscv sbi qemu-virt u74 bullet-07 bullet-0d p550 p650 c906 c9xx c920v2 ax45 \
    dubhe x60 cva6 cv32e40p";

/// Stands for an alias without a mask.
const BARE: usize = 0xff;

/// Rewrites an event of a model's formula as a bare name or a raw code, which is all that the
/// library reads there.
type Simplify<'a> = &'a dyn Fn(&str, &str) -> Result<String>;

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let listed = |file: &str, column: &str| -> Result<String> {
        let rows = tsv::read(&data.join(file))?;
        let cells = rows.iter().map(|row| row.list(column));
        Ok(cells.collect::<Result<Vec<_>>>()?.concat().join(" "))
    };
    let as_it_is: Simplify = &|_, event| Ok(event.to_owned());
    let codes = amd::RawCodes::read(data)?;
    let as_raw_code: Simplify = &|model, event| codes.of(model, event);
    let families = [
        ("power", POWER.to_owned(), as_it_is),
        ("mips", MIPS.to_owned(), as_it_is),
        ("riscv", RISCV.to_owned(), as_it_is),
        ("arm", listed("arm/models.tsv", "model")?, as_it_is),
        (
            "x86/amd",
            listed("amd/catalogs.tsv", "models")?,
            as_raw_code,
        ),
        ("x86/intel", listed("intel/models.tsv", "model")?, as_it_is),
    ];
    let mut sources = Vec::new();
    for (folder, models, simplify) in families {
        let file = format!("{}.tsv", folder.trim_start_matches("x86/"));
        let mut source = Source::new(
            format!("src/family/{folder}/tables/lexicon.rs"),
            "The names that perf and PAPI have for this family's events, and its top-down formulas.",
            &[],
        );
        let rows = tsv::read(&data.join("aliases").join(&file))?;
        let models: Vec<_> = models.split(' ').collect();
        aliases(&mut source, &rows, &models, simplify)?;
        let path = data.join("topdown").join(&file);
        let rows = path.exists().then(|| tsv::read(&path)).transpose()?;
        source.text_function("blocks", &blocks(&rows.unwrap_or_default())?);
        sources.push(source);
    }
    Ok(sources)
}

/// The formula of each mask of one name, by the model's place in its family.
type Meanings<'a> = BTreeMap<Option<&'a str>, BTreeMap<usize, String>>;

fn aliases(source: &mut Source, rows: &[Row], models: &[&str], simplify: Simplify) -> Result<()> {
    let mut events: BTreeMap<&str, Meanings> = BTreeMap::new();
    for row in rows {
        let whole = row.text("name")?;
        let (name, mask) = whole.split_once('.').unzip();
        let meanings = events.entry(name.unwrap_or(whole)).or_default();
        for model in row.list("models")? {
            let place = models.iter().position(|&known| known == model);
            let place = place.with_context(|| format!("`{model}` is no model"))?;
            let formula = packed(row.text("formula")?, |event| simplify(model, event))?;
            let old = meanings.entry(mask).or_default().insert(place, formula);
            ensure!(old.is_none(), "{model} has `{whole}` twice");
        }
    }

    let (mut lines, mut firsts, mut records) = (Vec::new(), vec![0], Vec::new());
    let mut formulas = String::new();
    for (name, meanings) in &events {
        let masks: Vec<_> = meanings.keys().flatten().copied().collect();
        lines.push([&[*name], &*masks].concat().join(":"));
        for (mask, by_model) in meanings {
            let mask = masks.iter().position(|it| Some(*it) == *mask);
            let by_model: Vec<_> = by_model.iter().collect();
            for run in by_model.chunk_by(|left, right| left.0 + 1 == *right.0 && left.1 == right.1)
            {
                let line = format!("{}\n", run[0].1);
                let start = formulas.find(&line).unwrap_or_else(|| {
                    formulas += &line;
                    formulas.len() - line.len()
                });
                let [low, high] = u16::try_from(start)?.to_le_bytes();
                let [mask, first, last] = [mask.unwrap_or(BARE), *run[0].0, *run[run.len() - 1].0];
                records.push(vec![mask as u8, first as u8, last as u8, low, high]);
            }
        }
        firsts.push(u16::try_from(records.len())?);
    }
    names::emit_index(source, &lines)?;
    source.numbers("FIRSTS", "u16", &firsts);
    source.bytes("MEANINGS", &records);
    source.text_function("formulas", &formulas);
    Ok(())
}

/// `2*A,-1*B` for `2 * A - B`.
fn packed(formula: &str, simplify: impl Fn(&str) -> Result<String>) -> Result<String> {
    let terms = formula::sum(formula)?.into_iter().map(|(weight, event)| {
        let event = simplify(&event)?.replace("r0x", "r");
        Ok(match weight {
            1 => event,
            -1 | 2.. => format!("{weight}*{event}"),
            _ => bail!("the library reads no weight of {weight}"),
        })
    });
    Ok(terms.collect::<Result<Vec<_>>>()?.join(","))
}

/// A heading such as `[smt haswell skylake]` for each set of models, and a line for each metric.
fn blocks(rows: &[Row]) -> Result<String> {
    let (mut text, mut last) = (String::new(), String::new());
    for row in rows {
        let words = [row.list("variant")?, row.list("models")?].concat();
        let heading = format!("[{}]\n", words.join(" "));
        if heading != last {
            text += &heading;
            last = heading;
        }
        text += &format!("{}={}\n", row.text("metric")?, row.text("formula")?);
    }
    ensure!(text.len() < 1 << 14, "a plan cannot point so far");
    Ok(text)
}
