//! Says what is wrong with a profile, or doubtful about it, and what to do.

use anyhow::{Result, bail, ensure};

use super::kernel::Kernel;
use super::names::Names;
use super::profile::Profile;
use super::replay::{Boot, Boots, Filter, Summary};
use crate::output::quote;

const SAME_BUILD: &str = "give the file from the very build that was booted. If that kernel was \
    relocated, record its offset with `Image::load_offset` or give --load-address";

/// Prints warnings about the log, and fails if it gives no report.
pub fn review(summary: &Summary, kernel: &Kernel, filter: &Filter) -> Result<()> {
    let file = &kernel.name;
    if summary.damaged != 0 {
        remark!("warning: damaged lines left out: {}", summary.damaged);
    }
    let chosen = chosen_boots(summary, filter)?;
    for &(number, boot) in &chosen {
        review_placement(number, boot, kernel, filter, &chosen)?;
    }

    let sum = |field: fn(&Boot) -> u64| {
        let each = chosen.iter().map(|(_, boot)| field(boot));
        each.fold(0, u64::saturating_add)
    };
    let (hits, outside) = (sum(|it| it.hits), sum(|it| it.outside));
    ensure!(
        hits != 0,
        "none of the {} samples passes --event, --cpu, --task and --exclude-task. The events are: {}",
        sum(|it| it.samples),
        summary.events.join(", ")
    );
    ensure!(
        outside < hits || filter.force,
        "no sample lies in {file}'s code: {SAME_BUILD}"
    );
    if outside > hits / 4 {
        remark!(
            "warning: {outside} of {hits} samples lie outside {file}'s code. Mark those from user \
             mode with `Interrupted::privilege`; otherwise {SAME_BUILD}"
        );
    }

    for task in &filter.exclude_task {
        if !summary.excluded_tasks.contains(task) {
            remark!(
                "warning: --exclude-task {}: no sample is of such a task",
                quote(task)
            );
        }
    }
    let missing = sum(|it| it.missing);
    if missing != 0 {
        remark!("warning: samples that the kernel printed but the log lacks: {missing}");
    }
    if missing.max(summary.damaged) > sum(|it| it.samples).max(100) / 100 {
        remark!(
            "warning: the shares may be skewed, as deep stacks make long lines, which are damaged \
             most often. Capture the serial port to a file, so that no terminal wraps them"
        );
    }
    if let lost @ 1.. = sum(|it| it.lost) {
        remark!(
            "warning: samples lost in the kernel: {lost}. Use a larger ring or a longer period, or \
             drain more often"
        );
    }
    if sum(|it| it.throttled) != 0 {
        remark!(
            "warning: sampling was throttled, because a period was too short. The table allows for \
             that; for folded stacks and flame graphs add --periods"
        );
    }
    if sum(|it| it.with_broken_stack) > sum(|it| it.with_stack) / 2 {
        remark!(
            "warning: most stacks lack callers. Build with frame pointers (`-C \
             force-frame-pointers=yes`, or `-fno-omit-frame-pointer` for C), and check the bounds \
             given to `Stack`"
        );
    }
    if sum(|it| it.timer) != 0 {
        remark!(
            "note: a timer cannot see code that runs with interrupts off, unless it is delivered \
             as an NMI. That time goes to the place where they come back on"
        );
    }
    Ok(())
}

/// The boots in the report, with their numbers.
fn chosen_boots<'a>(summary: &'a Summary, filter: &Filter) -> Result<Vec<(usize, &'a Boot)>> {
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
    ensure!(
        boots.iter().any(|it| it.samples != 0),
        "the log has no samples: check that the handler calls `PerCpu::sample` or \
         `Sampler::timer`, that interrupts are on and the request has a period, and that \
         `Log::drain` runs afterwards on the same ring"
    );
    let numbered = || (1..).zip(boots);
    let chosen: Vec<_> = numbered().filter(|(_, boot)| boot.chosen).collect();
    let sampled = numbered().filter(|(_, boot)| boot.samples != 0);
    let sampled: Vec<_> = sampled.map(|(number, _)| number.to_string()).collect();
    match chosen[..] {
        [] => bail!(
            "that boot has no samples. These have: {}",
            sampled.join(", ")
        ),
        [(number, _)] if filter.boot == Boots::Last && boots.len() > 1 => remark!(
            "note: this is boot {number} of {} in the log; --boot chooses another, or all",
            boots.len()
        ),
        _ => {}
    }
    Ok(chosen)
}

fn review_placement(
    number: usize,
    boot: &Boot,
    kernel: &Kernel,
    filter: &Filter,
    chosen: &[(usize, &Boot)],
) -> Result<()> {
    let file = &kernel.name;
    if let Some(reason) = &boot.placement.mismatch {
        let problem = format!("{file} does not match the kernel of boot {number}: {reason}");
        if filter.force {
            remark!("warning: {problem}");
        } else if chosen.iter().any(|(_, it)| it.placement.mismatch.is_none()) {
            remark!("warning: {problem}. That boot is left out");
        } else {
            bail!("{problem}. Please {SAME_BUILD}. --force goes on regardless");
        }
    } else if boot.header.is_none() {
        remark!(
            "warning: boot {number} has no whole line from `Log::boot`, so its load offset is \
             unknown and {file} cannot be checked against it"
        );
    } else if kernel.anchor.is_none() {
        remark!(
            "warning: {file} lacks the symbols of barepmu's log, so it may not match the kernel \
             that ran"
        );
    } else if boot.placement.inferred {
        remark!(
            "note: taking boot {number} to have been relocated by {:#x}",
            boot.placement.offset
        );
    }
    Ok(())
}

/// For the outputs that are about callers.
pub fn review_stacks(summary: &Summary) {
    let mut chosen = summary.boots.iter().filter(|boot| boot.chosen);
    if chosen.all(|boot| boot.with_stack == 0) {
        remark!("note: the samples have no call stacks; `Interrupted::stack` asks for them");
    }
}

/// A name that is mistyped would leave idle time in without a word.
pub fn review_exclusions(names: &Names<'_>) {
    for name in names.unmatched() {
        remark!(
            "warning: --exclude {}: no sample is in such a function",
            quote(name)
        );
    }
}

/// Points out an idle loop that takes a good part of the profile.
pub fn review_idle(profile: &Profile) {
    const IDLE: [&str; 6] = ["idle", "cpu_idle", "idle_loop", "halt", "hlt", "hlt_loop"];
    for name in IDLE {
        let stacks = profile.stacks.iter();
        let idle = stacks.filter(|(stack, _)| stack[0].iter().any(|it| it.is_called(name)));
        if idle.map(|(_, weight)| weight.samples).sum::<u64>() > profile.total.samples / 10 {
            return remark!("note: `--exclude {name}` leaves idle time out");
        }
    }
}
