//! The boots and samples that the options choose, and why there may be none.

use anyhow::{Result, bail, ensure};

use super::sampling::no_hook;
use super::some_of;
use crate::output::{join, quote};
use crate::report::binary::Binary;
use crate::report::filter::{Boots, Filter};
use crate::report::summary::{Boot, Summary};

/// The boots in the report.
pub struct Chosen<'a> {
    pub numbered: Vec<(usize, &'a Boot)>,
}

impl<'a> Chosen<'a> {
    pub fn of(summary: &'a Summary, filter: &Filter, kernel: &Binary) -> Result<Self> {
        let boots = &summary.boots;
        if boots.iter().all(|it| it.samples == 0) && summary.damaged != 0 {
            bail!(
                "the log has no samples in `@pmu1` lines that are whole: capture the serial \
                 port to a file, so that no terminal wraps or edits them"
            );
        }
        ensure!(
            !boots.is_empty(),
            "the log has no samples, and no `@pmu1` line at all: have the kernel call `Log::boot` and \
             `Log::drain`, and capture the console (with QEMU, `-serial file:serial.log`)"
        );
        if let Some(boot) = boots.iter().rfind(|it| !it.periodic.is_empty())
            && boots
                .iter()
                .all(|it| it.samples == 0 && it.lost == 0 && it.missing == 0)
        {
            bail!(
                "the log has no samples: {}",
                no_hook(&boot.periodic, kernel)
            );
        }
        ensure!(
            boots.iter().any(|it| it.samples != 0),
            "the log has no samples: check that the handler calls `PerCpu::sample` or \
             `Sampler::timer`, that interrupts are on and the request has a period, and that \
             `Log::drain` runs afterwards on the same ring"
        );
        let numbered = || (1..).zip(boots);
        let chosen: Vec<_> = numbered().filter(|(_, boot)| boot.chosen).collect();
        let sampled = numbered().filter(|(_, boot)| boot.samples != 0);
        let sampled = sampled.map(|(number, _)| number);
        match chosen[..] {
            [] => bail!("that boot has no samples. These have: {}", some_of(sampled)),
            [(number, _)] if filter.boot == Boots::Last && boots.len() > 1 => remark!(
                "note: this is boot {number} of {} in the log; --boot chooses another, or all",
                boots.len()
            ),
            _ => {}
        }
        Ok(Self { numbered: chosen })
    }

    pub fn boots(&self) -> impl Iterator<Item = &'a Boot> {
        self.numbered.iter().map(|&(_, boot)| boot)
    }

    pub fn sum(&self, field: fn(&Boot) -> u64) -> u64 {
        self.boots().map(field).fold(0, u64::saturating_add)
    }

    pub fn require_hits(&self, summary: &Summary, filter: &Filter) -> Result<()> {
        ensure!(
            self.sum(|it| it.hits) != 0,
            "none of the {} samples passes --event, --cpu, --task and --exclude-task. {}",
            self.sum(|it| it.samples),
            choices(summary, filter)
        );
        Ok(())
    }
}

/// What the log has for each option that matches nothing, or else for each that was given.
fn choices(summary: &Summary, filter: &Filter) -> String {
    let tasks = summary.tasks.iter().map(|(task, name)| match name {
        Some(name) => format!("{task} ({name})"),
        None => task.to_string(),
    });
    let options = [
        (
            filter.event.is_some(),
            summary.events.iter().any(|it| filter.wants_event(it)),
            format!("The events are: {}", some_of(&summary.events)),
        ),
        (
            filter.cpu.is_some(),
            summary.cpus.iter().any(|&it| filter.wants_cpu(it)),
            format!("The CPUs are: {}", some_of(&summary.cpus)),
        ),
        (
            filter.task.is_some() || !filter.exclude_task.is_empty(),
            summary.has_task,
            format!("The tasks are: {}", some_of(tasks)),
        ),
    ];
    let each_matches = options.iter().all(|(_, matches, _)| *matches);
    let to_blame =
        (options.iter()).filter(|(given, matches, _)| *given && (each_matches || !matches));
    join(to_blame.map(|(_, _, choices)| choices), ". ")
}

pub fn review_excluded_tasks(summary: &Summary, filter: &Filter) {
    for task in &filter.exclude_task {
        if !summary.excluded_tasks.contains(task) {
            remark!(
                "warning: --exclude-task {}: no sample is of such a task",
                quote(task)
            );
        }
    }
}
