//! Holds measured figures to those that `docs/performance.md` records.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::{AARCH64, Figure, RV64};

pub const PAGE: &str = "docs/performance.md";

/// The page records these too, but a time depends on the host and on its load.
const TIMES: [&str; 2] = ["encode", "schedule"];

/// Fails if a figure is more than a tenth above its row, or if a figure or a row stands alone.
pub fn compare(page: &str, figures: &[Figure]) -> Result<()> {
    let mut rows = rows(page)?;
    let mut faults = String::new();
    for Figure { key, ours, .. } in figures {
        match rows.remove(key.as_str()) {
            None => faults += &format!("\n`{key}` is {ours}, and has no row"),
            Some(recorded) if ours * 10 > recorded * 11 => {
                faults += &format!("\n`{key}` is {ours}, more than a tenth above {recorded}");
            }
            Some(_) => {}
        }
    }
    for key in rows.keys().filter(|key| !TIMES.contains(&key.as_str())) {
        faults += &format!("\n`{key}` has a row, and is not among the figures that are checked");
    }
    ensure!(faults.is_empty(), "the figures and {PAGE} differ:{faults}");
    Ok(())
}

/// Reads the rows of the form ``| `key` | work | figure | … |``. A column with a heading such as
/// `` `rv64_sbi` `` has the figures of `rv64_sbi_key`.
fn rows(page: &str) -> Result<BTreeMap<String, u64>> {
    let mut rows = BTreeMap::new();
    let mut headings = Vec::new();
    for line in page.lines() {
        let Some(line) = line.trim().strip_prefix('|') else {
            headings.clear();
            continue;
        };
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        if headings.is_empty() {
            headings.extend(
                cells
                    .iter()
                    .map(|it| key(it).filter(|&it| it.starts_with(RV64) || it == AARCH64)),
            );
        }
        let Some(row) = key(cells[0]) else {
            continue;
        };
        let routes = headings.iter().enumerate();
        let routes = routes.filter_map(|(column, &it)| Some((column, format!("{}_{row}", it?))));
        for (column, key) in routes.chain([(2, row.to_owned())]) {
            let figure = cells.get(column).and_then(|it| number(it));
            let figure =
                figure.with_context(|| format!("{PAGE}: the cell of `{key}` is no figure"))?;
            ensure!(!rows.contains_key(&key), "{PAGE}: `{key}` has two rows");
            rows.insert(key, figure);
        }
    }
    Ok(rows)
}

/// Keys are in lower case, which tells them from the names of types.
fn key(cell: &str) -> Option<&str> {
    let key = cell.strip_prefix('`')?.strip_suffix('`')?;
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    key.chars().all(is_plain).then_some(key)
}

/// A unit may follow the number.
fn number(cell: &str) -> Option<u64> {
    let word = cell.split_whitespace().next()?;
    word.replace(',', "").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "\
        | Key | Work | barepmu | Linux |\n\
        |---|---|--:|--:|\n\
        | `measure` | a whole `measure` | 1,000 instructions | 9,538 |\n\
        | `encode` | one event | 161 ns | |\n\
        | `PerCpu` | 1,232 |\n";

    fn fault(page: &str, figures: &[(&str, u64)]) -> String {
        let figures = figures.iter().map(|&(key, ours)| Figure::new(key, ours));
        let verdict = compare(page, &figures.collect::<Vec<_>>());
        verdict.err().map(|it| it.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_figure_may_grow_by_a_tenth_and_no_more() {
        assert_eq!(fault(TABLE, &[("measure", 1100)]), "");
        assert!(fault(TABLE, &[("measure", 1101)]).contains("a tenth above 1000"));
    }

    #[test]
    fn figures_and_rows_must_pair_up() {
        let fault = fault(TABLE, &[("read", 24)]);
        assert!(fault.contains("`read` is 24, and has no row"));
        assert!(fault.contains("`measure` has a row"));
    }

    #[test]
    fn a_route_has_a_column() {
        let page = "| Key | Work | POWER9 | `rv64_sbi` |\n| `read` | a read | 24 | 20 |";
        assert_eq!(fault(page, &[("read", 24), ("rv64_sbi_read", 22)]), "");
        assert!(fault(page, &[("read", 24), ("rv64_sbi_read", 23)]).contains("a tenth above 20"));
    }

    #[test]
    fn a_key_has_one_row_with_a_number() {
        assert!(fault(&TABLE.repeat(2), &[]).contains("two rows"));
        assert!(fault("| `read` | a read | few |", &[]).contains("no figure"));
    }
}
