//! `barepmu metrics`: a model's metrics and their formulas.

use anyhow::Result;
use barepmu::{Family, MetricInfo, Model};
use serde_json::{Value, json};

use crate::model::with_model;
use crate::output::{Format, remark};
use crate::query::Query;

/// List the metrics that a request can name, with their formulas
#[derive(clap::Args)]
#[command(after_help = "Examples:
  barepmu metrics zen4
  barepmu metrics --json skylake
  barepmu encode zen4 topdown")]
pub struct Args {
    #[command(flatten)]
    query: Query,
}

pub fn run(args: &Args) -> Result<()> {
    with_model!(args.query.model, model => list(model, args.query.format))
}

fn list<F: Family>(model: Model<F>, format: Format) -> Result<()> {
    let json = || model.metrics().map(|it| to_json(model, &it)).collect();
    format.print(json, |out| {
        writeln!(out, "METRIC\tSET\tFORMULA")?;
        model.metrics().try_for_each(|it| {
            writeln!(
                out,
                "{}\t{}\t{}",
                it.name,
                it.set.unwrap_or("-"),
                formula(model, &it)
            )
        })
    })?;
    if !format.json && !model.metrics().any(|it| it.set == Some("topdown")) {
        remark(format_args!(
            "{} has no top-down, as far as its name tells",
            model.id()
        ));
    }
    Ok(())
}

/// The unit of a percentage says what it is a part of, as `of all slots` does.
pub fn is_percentage(metric: &MetricInfo) -> bool {
    metric.unit.starts_with("of ")
}

/// The formula, with `rest` written out.
pub fn formula<F: Family>(model: Model<F>, metric: &MetricInfo) -> String {
    if metric.formula != "rest" {
        return metric.formula.to_owned();
    }
    let others = model
        .metrics()
        .filter(|it| it.set == metric.set && it != metric);
    // A percentage is the rest of one. Otherwise the set's first metric is the whole.
    let one = is_percentage(metric).then_some("1");
    Vec::from_iter(one.into_iter().chain(others.map(|it| it.name))).join(" - ")
}

pub fn to_json<F: Family>(model: Model<F>, metric: &MetricInfo) -> Value {
    json!({
        "metric": metric.name,
        "set": metric.set,
        "formula": formula(model, metric),
        "unit": metric.unit,
    })
}
