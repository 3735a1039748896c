//! The RISC-V tables: for each catalog, its names, each event's code and counters, and presets.

use std::path::Path;

use anyhow::{Result, ensure};

use super::source::Source;
use super::tsv::{self, Row};
use super::{formula, names};

/// Each table's name in `events.tsv`, and the other models that it serves.
const TABLES: [(&str, &[&str]); 15] = [
    ("riscv", &[]),
    ("sbi", &[]),
    ("qemu-virt", &[]),
    ("u74", &[]),
    ("bullet-07", &[]),
    ("bullet-0d", &[]),
    ("p550", &[]),
    ("p650", &[]),
    ("c906", &[]),
    ("c9xx", &["c920v2"]),
    ("ax45", &[]),
    ("dubhe", &[]),
    ("x60", &[]),
    ("cva6", &[]),
    ("cv32e40p", &[]),
];

const CODE: &str = "crate::family::riscv::codes::Code";

pub fn sources(data: &Path) -> Result<Vec<Source>> {
    let events = tsv::read(&data.join("riscv/events.tsv"))?;
    let presets = tsv::read(&data.join("riscv/presets.tsv"))?;
    let mut sources = Vec::new();
    for (table, others) in TABLES {
        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        for event in &events {
            // Every catalog names the firmware's events, if only to say that they need the SBI.
            if [table, "firmware"].contains(&event.text("table")?) {
                lines.push(event.text("event")?);
                rows.push((code(event)?, event.text("event")?.to_owned()));
            }
        }
        let path = format!("src/family/riscv/tables/{}.rs", table.replace('-', "_"));
        let mut source = formula::file(path, &format!("The events of `{table}`."), &[CODE]);
        source.rows("CODES", "Code", &rows);
        let own = [("PRESETS".to_owned(), &table)];
        let others = (others.iter()).map(|it| (format!("{}_PRESETS", it.to_uppercase()), it));
        for (name, model) in own.into_iter().chain(others) {
            let terms = formula::terms(&presets, model)?;
            formula::emit(&mut source, &name, &terms, &lines)?;
        }
        names::emit(&mut source, &lines)?;
        sources.push(source);
    }
    Ok(sources)
}

fn code(event: &Row) -> Result<String> {
    let (name, counters) = (event.text("event")?, event.text("counters")?);
    let code = event.numbers::<u32>("code")?.first().copied().unwrap_or(0);
    ensure!(
        (code == 0) == (counters == "-"),
        "`{name}` needs both a code and counters, or neither"
    );
    let programmable = match counters {
        "-" => "Code::NONE".to_owned(),
        "any" => format!("Code::any({code:#x})"),
        "fw" => format!("Code::firmware({code:#x})"),
        _ => format!("Code::on({}, {code:#x})", event.number::<u8>("counters")?),
    };
    Ok(match event.numbers::<u8>("fixed")?.first() {
        Some(fixed) => format!("{programmable}.and_fixed({fixed})"),
        None => programmable,
    })
}
