//! The arguments that begin every question about one model.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use crate::ids;
use crate::model::AnyModel;
use crate::output::{Format, quote};
use crate::refusal::Refusal;

#[derive(clap::Args)]
pub struct Query {
    #[command(flatten)]
    pub format: Format,
    /// The CPU model: an id from `barepmu models`, such as power9, zen3, skylake, 24k, u74 or
    /// cortex-a53, or the value of an id register as `barepmu detect` takes it, such as
    /// pvr=0x004e1202
    #[arg(value_parser = ModelParser, hide_possible_values = true)]
    pub model: AnyModel,
}

fn model_named(text: &str) -> Result<AnyModel, Refusal> {
    let found = match text.contains('=') {
        true => ids::model_of(text)?,
        false => AnyModel::all().find(|model| model.id().eq_ignore_ascii_case(text)),
    };
    found.ok_or_else(|| {
        Refusal::invalid(format!("there is no model {}", quote(text)))
            .help(barepmu_advice::for_model(text))
    })
}

/// Unlike a plain function, it tells the shells' completions which ids there are.
#[derive(Clone)]
struct ModelParser;

impl TypedValueParser for ModelParser {
    type Value = AnyModel;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<AnyModel, clap::Error> {
        model_named(value.to_string_lossy().trim())
            .map_err(|refusal| command.clone().error(ErrorKind::InvalidValue, refusal))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(AnyModel::all().map(|it| it.id().into())))
    }
}
