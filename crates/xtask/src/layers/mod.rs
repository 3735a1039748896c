//! Checks that the library's folders import one way, and that only `src/sync/` updates atomics.

mod rules;
mod scan;
#[cfg(test)]
mod tests;

use std::fs;

use anyhow::{Context, Result, ensure};

use self::rules::Layout;
use crate::project::{self, announce};

/// A file of the library.
struct Source {
    /// From the top of the checkout, with `/` between its parts.
    path: String,
    text: String,
}

pub fn run() -> Result<()> {
    let mut sources = Vec::new();
    read_folder("asm", &mut sources)?;
    read_folder("src", &mut sources)?;
    sources.sort_by(|a, b| a.path.cmp(&b.path));
    let faults = faults(&sources)?;
    ensure!(
        faults.is_empty(),
        "the library breaks the rules of its layout (see docs/testing.md):\n{}",
        faults.join("\n")
    );
    announce(
        "Checked",
        format_args!("the imports of {} files", sources.len()),
    );
    Ok(())
}

fn read_folder(folder: &str, sources: &mut Vec<Source>) -> Result<()> {
    let entries = fs::read_dir(project::root().join(folder));
    for entry in entries.with_context(|| format!("cannot read {folder}/"))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            read_folder(&path, sources)?;
        } else if path.ends_with(".rs") {
            let text = fs::read_to_string(entry.path())?;
            sources.push(Source { path, text });
        }
    }
    Ok(())
}

/// One line for each breach of the rules.
fn faults(sources: &[Source]) -> Result<Vec<String>> {
    let layout = Layout::of(sources.iter().map(|source| source.path.as_str()));
    let mut files = Vec::new();
    for Source { path, text } in sources {
        let module = rules::module_of(path);
        let findings = scan::file(text, &module).with_context(|| path.clone())?;
        files.push((path, module, findings));
    }
    let test_modules: Vec<_> = files.iter().flat_map(|it| &it.2.test_modules).collect();

    let mut faults = Vec::new();
    for (path, module, findings) in &files {
        if let Some(fault) = rules::misplaced(path) {
            faults.push(format!("{path}: {fault}"));
            continue;
        }
        if test_modules.iter().any(|test| module.starts_with(test)) {
            continue;
        }
        for (line, import) in &findings.imports {
            if let Some(fault) = layout.forbids(module, import) {
                let import: String = import.iter().flat_map(|it| ["::", it]).collect();
                faults.push(format!("{path}:{line}: `crate{import}` {fault}"));
            }
        }
        if !path.starts_with(rules::ATOMICS) {
            for (line, call) in &findings.atomic_updates {
                let home = rules::ATOMICS;
                faults.push(format!(
                    "{path}:{line}: `{call}` updates an atomic outside {home}"
                ));
            }
        }
    }
    Ok(faults)
}
