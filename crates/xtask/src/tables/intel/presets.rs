//! Each model's presets, as terms of its table, and again as terms of a small one without names.

use std::collections::HashMap;

use anyhow::Result;

use super::FOLDER;
use super::events::{ALWAYS_BARE, Bytes, Table};
use crate::tables::formula;
use crate::tables::pool::{place_in, run_in};
use crate::tables::source::Source;
use crate::tables::tsv::{self, Row};

/// Where a model's terms are. With `fallback`, as many again follow, which use the stand-ins.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub typed_start: usize,
    pub len: usize,
    pub fallback: bool,
}

#[derive(Default)]
pub struct Presets {
    pub spans: HashMap<String, Span>,
    typed_terms: Vec<(String, String)>,
    typed_forms: Vec<Bytes>,
}

impl Presets {
    /// Adds `PRESETS`, for all the `models` of one table.
    pub fn emit(
        &mut self,
        source: &mut Source,
        table: &Table,
        models: &[&str],
        formulas: &[Row],
    ) -> Result<()> {
        let mut all = Vec::new();
        for (place, model) in models.iter().enumerate() {
            let mut terms = formula::terms(formulas, model)?;
            let (len, mut stand_ins) = (terms.len(), terms.clone());
            for row in tsv::having(formulas, "model", model)? {
                let (preset, fallback) = (row.text("preset")?, row.list("fallback")?);
                for term in stand_ins.iter_mut().filter(|term| term.preset == preset) {
                    if let [event] = fallback[..] {
                        term.event = event.into();
                    }
                }
            }
            let fallback = stand_ins != terms;
            terms.extend(stand_ins.into_iter().filter(|_| fallback));
            let (mut named, mut typed) = (Vec::new(), Vec::new());
            for term in &terms {
                let (row, masks, mut form) = table.find(&term.event, place)?;
                named.push(term.row(row, &format!("Named({masks:#x})")));
                form[4] |= ALWAYS_BARE;
                let (typed_term, _) = term.row(place_in(&mut self.typed_forms, form), "NONE");
                typed.push((typed_term, String::new()));
            }
            let span = Span {
                start: run_in(&mut all, named),
                typed_start: run_in(&mut self.typed_terms, typed),
                len,
                fallback,
            };
            self.spans.insert(model.to_string(), span);
        }
        source.rows("PRESETS", "Term", &all);
        Ok(())
    }

    pub fn typed_source(&self) -> Source {
        let about = "The events of all models' presets, without their names.";
        let mut source = formula::file(format!("{FOLDER}/typed.rs"), about, &[]);
        source.rows("PRESETS", "Term", &self.typed_terms);
        let firsts: Vec<_> = (0..=self.typed_forms.len()).collect();
        source.numbers("FIRSTS", "u16", &firsts);
        let forms: Vec<_> = self.typed_forms.iter().map(Vec::from).collect();
        source.bytes("FORMS", &forms);
        source
    }
}
