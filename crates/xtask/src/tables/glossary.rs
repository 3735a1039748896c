//! Each family's glossary, from which the library expands names into descriptions.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};

use super::source::Source;
use super::tsv;

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    [
        ("power", "power"),
        ("amd", "x86/amd"),
        ("intel", "x86/intel"),
        ("mips", "mips"),
        ("riscv", "riscv"),
        ("arm", "arm"),
    ]
    .into_iter()
    .map(|(family, folder)| source(data, family, folder))
    .collect()
}

fn source(data: &Path, family: &str, folder: &str) -> Result<Source> {
    let mut meanings = BTreeMap::new();
    // A family's own meaning replaces the common one.
    for file in ["common", family] {
        for row in tsv::read(&data.join(format!("glossary/{file}.tsv")))? {
            let (part, meaning) = (row.text("part")?, row.text("meaning")?);
            ensure!(
                !meaning.contains(['"', '\\', ':']),
                "{part}: `{meaning}` cannot be packed"
            );
            meanings.insert(part.to_owned(), meaning.to_owned());
        }
    }
    let text: String = meanings
        .iter()
        .map(|(part, meaning)| format!("{part}:{meaning}\n"))
        .collect();
    let path = format!("src/family/{folder}/tables/glossary.rs");
    let mut source = Source::new(path, "What the parts of names mean.", &[]);
    source.text_function("text", &text);
    Ok(source)
}
