//! Why a question has no answer, and what to try.

use std::fmt;

use barepmu::{Family, Model, PlanError};
use serde_json::{Value, json};

use crate::output::join;

#[derive(Debug)]
pub struct Refusal {
    kind: &'static str,
    message: String,
    help: Option<String>,
    /// The events at fault, by their positions in the request.
    positions: Vec<usize>,
    /// Requests that each fit, and together have all the events.
    split: Vec<String>,
}

impl Refusal {
    pub fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            help: None,
            positions: Vec::new(),
            split: Vec::new(),
        }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new("invalid", message)
    }

    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        let help = help.into();
        Self { help, ..self }
    }

    pub fn of_request<F: Family>(model: Model<F>, request: &str, error: &PlanError) -> Self {
        let mut refusal = Self::new(error.kind().as_str(), error.to_string())
            .help(barepmu_advice::for_request(model, request, error));
        let positions = [error.event(), error.other_event()];
        refusal.positions.extend(positions.into_iter().flatten());
        if error.splitting_helps() {
            match model.split(request) {
                Ok(split) if barepmu_advice::needs_its_text(model, request) => {
                    let plans = split.len();
                    refusal.help = Some(format!(
                        "`Model::split` makes {plans} plans of it, for a `Rotation` to count"
                    ));
                }
                Ok(split) => (refusal.split).extend(split.plans().map(|it| join(it.events(), ","))),
                Err(_) => refusal.help = Some("events in braces are never split".into()),
            }
        }
        refusal
    }

    pub fn to_json(&self) -> Value {
        json!({
            "error": self.kind,
            "message": self.message,
            "help": self.help,
            "positions": self.positions,
            "split": self.split,
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(help) = &self.help {
            write!(f, "\nhelp: {help}")?;
        }
        if !self.split.is_empty() {
            write!(f, "\nhelp: each of these requests fits:")?;
        }
        self.split.iter().try_for_each(|it| write!(f, "\n  {it}"))
    }
}

impl std::error::Error for Refusal {}
