//! Says what is wrong with a profile, or doubtful about it, and what to do.

use anyhow::{Result, bail, ensure};

use super::filter::{Boots, Filter};
use super::kernel::Kernel;
use super::names::Names;
use super::profile::Profile;
use super::replay::{Boot, NOTED_TASKS, Summary};
use super::spelling::is_called;
use crate::output::{join, quote};

/// What to do about a file that does not fit the log. `linked` is the address that
/// `--load-address` was taken to stand for.
fn same_build(linked: Option<u64>) -> String {
    let relocation = match linked {
        Some(linked) => format!(
            "--load-address was taken as the place of the image's address {linked:#x}; \
             --link-address names another"
        ),
        None => {
            "If that kernel was relocated, record its offset with `Image::load_offset` or give \
                 --load-address"
                .to_owned()
        }
    };
    format!("give the file from the very build that was booted. {relocation}")
}

/// The first of `items`, for a message.
pub fn some_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = items.into_iter();
    let shown = join(items.by_ref().take(NOTED_TASKS), ", ");
    shown + items.next().map_or("", |_| " and more")
}

/// Prints warnings about the log, and fails if it gives no report.
pub fn review(
    summary: &Summary,
    kernel: &Kernel,
    filter: &Filter,
    linked: Option<u64>,
) -> Result<()> {
    let same_build = same_build(linked);
    let file = &kernel.name;
    if summary.damaged != 0 {
        remark!("warning: damaged lines left out: {}", summary.damaged);
    }
    if summary.lost_names {
        remark!(
            "warning: a damaged line may have named an event or a task, so the samples after it \
             can lack that name. Events then show as `event0` and so on"
        );
    }
    let chosen = chosen_boots(summary, filter)?;
    let any_matches = chosen.iter().any(|(_, it)| it.placement.mismatch.is_none());
    for &(number, boot) in &chosen {
        review_placement(number, boot, kernel, filter.force, any_matches, &same_build)?;
    }

    let sum = |field: fn(&Boot) -> u64| {
        let each = chosen.iter().map(|(_, boot)| field(boot));
        each.fold(0, u64::saturating_add)
    };
    let (hits, outside) = (sum(|it| it.hits), sum(|it| it.outside));
    ensure!(
        hits != 0,
        "none of the {} samples passes --event, --cpu, --task and --exclude-task. {}",
        sum(|it| it.samples),
        choices(summary, filter)
    );
    ensure!(
        outside < hits || filter.force,
        "no sample lies in {file}'s code: {same_build}"
    );
    if outside > hits / 4 {
        remark!(
            "warning: {outside} of {hits} samples lie outside {file}'s code. Mark those from user \
             mode with `Interrupted::privilege`; otherwise {same_build}"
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
    if let unfinished @ 1.. = sum(Boot::unfinished) {
        remark!(
            "warning: the log is cut off in the middle of a drain, or lacks a `drained` line, so \
             samples may be missing. Those that no such line counts: {unfinished}. Let \
             `Log::drain` finish before the machine or the capture stops"
        );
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
    let sampled = sampled.map(|(number, _)| number);
    match chosen[..] {
        [] => bail!("that boot has no samples. These have: {}", some_of(sampled)),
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
    force: bool,
    any_matches: bool,
    same_build: &str,
) -> Result<()> {
    let file = &kernel.name;
    if let Some(reason) = &boot.placement.mismatch {
        let problem = format!("{file} does not match the kernel of boot {number}: {reason}");
        if force {
            remark!("warning: {problem}");
        } else if any_matches {
            remark!("warning: {problem}. That boot is left out");
        } else {
            bail!("{problem}. Please {same_build}. --force goes on regardless");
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

/// speedscope takes the first event in a script, and passes over the rest without a word.
pub fn review_script(events: usize) {
    if events > 1 {
        remark!(
            "note: the samples are of {events} events, which viewers mix or drop; --event chooses one"
        );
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
        let idle = stacks.filter(|(stack, _)| stack[0].iter().any(|it| is_called(&it.name, name)));
        if idle.map(|(_, weight)| weight.samples).sum::<u64>() > profile.total.samples / 10 {
            return remark!("note: `--exclude {name}` leaves idle time out");
        }
    }
}
