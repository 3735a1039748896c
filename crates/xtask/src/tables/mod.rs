//! Writes the library's event tables from the facts in `data/`.

use std::fs;

use anyhow::{Context, Result, ensure};

mod amd;
mod arm;
mod formula;
mod glossary;
mod intel;
mod lexicon;
mod mips;
mod names;
mod pool;
mod power;
mod riscv;
mod source;
mod tsv;

/// Writes the tables that have changed, or with `check`, fails if there are any.
pub fn run(check: bool) -> Result<()> {
    let root = crate::project::root();
    let data = root.join("data");
    let mut sources = power::sources(&data)?;
    sources.extend(amd::sources(&data)?);
    sources.extend(intel::sources(&data)?);
    sources.extend(mips::sources(&data)?);
    sources.extend(riscv::sources(&data)?);
    sources.extend(arm::sources(&data)?);
    sources.extend(lexicon::sources(&data)?);
    sources.extend(glossary::sources(&data)?);

    let mut stale = Vec::new();
    for source in sources {
        let path = root.join(source.path());
        if fs::read_to_string(&path).is_ok_and(|old| old.lines().eq(source.text().lines())) {
            continue;
        }
        if !check {
            fs::create_dir_all(path.parent().context("a table has no folder")?)?;
            fs::write(&path, source.text())
                .with_context(|| format!("writing {}", source.path()))?;
            println!("wrote {}", source.path());
        }
        stale.push(source.path().to_owned());
    }
    ensure!(
        !check || stale.is_empty(),
        "stale tables; run `cargo xtask tables`: {}",
        stale.join(", ")
    );
    Ok(())
}
