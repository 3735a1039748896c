//! Says what is wrong with a profile, or doubtful about it, and what to do.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::binary::Binary;
use super::filter::{Boots, Filter};
use super::images::{Image, Images, KERNEL};
use super::names::Names;
use super::placement::Fit;
use super::profile::Profile;
use super::prologue;
use super::replay::{Boot, NOTED_TASKS, Summary};
use super::spelling::is_called;
use super::timeline::Timeline;
use crate::output::{join, quote};

/// Masking is pointed out from one part in this many.
const MASKED: u64 = 50;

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
    images: &Images,
    filter: &Filter,
    linked: Option<u64>,
) -> Result<()> {
    let same_build = same_build(linked);
    let kernel = images.kernel();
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
    if summary.lost_images {
        remark!(
            "warning: a damaged line said where an image lies, so the samples after it can show \
             as `[user]` or `[unknown]`"
        );
    }
    let chosen = chosen_boots(summary, filter, kernel)?;
    let any_matches = chosen.iter().any(|(_, it)| it.placement.mismatch.is_none());
    for &(number, boot) in &chosen {
        review_placement(number, boot, kernel, filter.force, any_matches, &same_build)?;
    }

    review_images(images, filter.force)?;
    let periodic = chosen.iter().flat_map(|(_, boot)| &boot.periodic);
    let silent: BTreeSet<_> = periodic.filter(|it| !summary.events.contains(it)).collect();
    let is_whole = |(_, it): &(_, &Boot)| it.lost == 0 && it.placement.mismatch.is_none();
    if !silent.is_empty() && !summary.lost_names && chosen.iter().all(is_whole) {
        remark!("warning: {}", no_hook(silent, kernel));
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
             mode with `Interrupted::privilege`, and log where each module lies; otherwise {same_build}"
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
            "warning: sampling was throttled, because a period was too short. Tables and graphs \
             allow for that; for folded stacks add --periods"
        );
    }
    if sum(|it| it.with_broken_stack) > sum(|it| it.with_stack) / 2 {
        remark!(
            "warning: most stacks lack callers. Build with frame pointers (`-C \
             force-frame-pointers=yes`, or `-fno-omit-frame-pointer` for C), and check the bounds \
             given to `Stack`"
        );
    }
    let (timer, unmasking, delays) = (sum(|it| it.timer), sum(|it| it.unmasking), summary.delays);
    let sign = if timer != 0 && delays.overdue > delays.ticks / MASKED as f64 {
        let share = 100.0 * delays.overdue / delays.ticks;
        Some(format!("the timer was overdue for {share:.0}% of the time"))
    } else {
        (unmasking > (timer / MASKED).max(2)).then(|| {
            format!("{unmasking} of {timer} timer samples are just where interrupts come back on")
        })
    };
    if let Some(sign) = sign {
        let merged = match sum(|it| it.stamped) {
            0 => {
                ", and is too small, as ticks that merge count once. `Sampler::timer_elapsed` \
                  (in C, `barepmu_sample_timer_elapsed`) weighs each sample by its time"
            }
            _ => "",
        };
        remark!(
            "warning: {sign}, so some code seems to run with interrupts masked. Its time goes to \
             the place that unmasks them{merged}. To see inside that code, deliver the timer as an \
             NMI: docs/profiling.md and docs/c.md have the recipe"
        );
    }
    Ok(())
}

fn no_hook(events: impl IntoIterator<Item = impl ToString>, kernel: &Binary) -> String {
    format!(
        "a period is set for {}, but no hook came. Unless the run was shorter than the period, \
         the counter's interrupt is not routed: {}. Its handler must call `PerCpu::sample`",
        some_of(events),
        prologue::routing(kernel)
    )
}

/// The check for a wrong build, of every file but the kernel.
fn review_images(images: &Images, force: bool) -> Result<()> {
    let file = |image| images.binary(image).map_or("", |it| &it.name);
    for (&image, name) in &images.mismatches {
        let problem = format!(
            "{} does not match the image {}: its code differs from the code that ran",
            file(image),
            quote(name)
        );
        if force {
            remark!("warning: {problem}");
        } else if images.fits.get(&image) == Some(&Fit::Checked) {
            remark!("warning: {problem}. It is used only where it matches");
        } else {
            bail!(
                "{problem}. Please give the file from the very build that ran. --force goes on \
                 regardless"
            );
        }
    }
    for (&image, _) in images.fits.iter().filter(|it| *it.1 == Fit::Relocated) {
        remark!(
            "note: {} cannot be checked against the module that ran, as the loader has patched \
             the code that the log's check value covers",
            file(image)
        );
    }
    for (task, image, name) in images.misassigned() {
        remark!(
            "warning: {} is not used for task {task}, which ran {}",
            file(image),
            quote(name)
        );
    }
    for (&image, [first, second]) in &images.ambiguous {
        remark!(
            "warning: {} is taken for both {} and {}, and no check value tells them \
             apart. Give each program's file by its image's name",
            file(image),
            quote(first),
            quote(second)
        );
    }
    for given in images.unused() {
        remark!(
            "warning: no sample lies in {}. Check that {} is the name or number that the log has \
             (`report --by task` lists the tasks), and that the kernel logs where the image lies \
             unless that is its link address",
            given.path.display(),
            quote(&given.name)
        );
    }
    let has_file = |(id, image): (_, &Image)| id != KERNEL && image.is_hit;
    if images.has_files() && images.unused().next().is_none() && !images.iter().any(has_file) {
        remark!("warning: no sample lies in a file from --images, which go by task or image name");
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
fn chosen_boots<'a>(
    summary: &'a Summary,
    filter: &Filter,
    kernel: &Binary,
) -> Result<Vec<(usize, &'a Boot)>> {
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
    Ok(chosen)
}

fn review_placement(
    number: usize,
    boot: &Boot,
    kernel: &Binary,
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

/// Two logs' timer samples can be weighed in different units, whose ratio means nothing.
pub fn review_clocks(summaries: [&Summary; 2]) {
    let [old, new] = summaries.map(|it| it.boots.iter().rfind(|it| it.chosen && it.timer != 0));
    let Some((old, new)) = old.zip(new) else {
        return;
    };
    let [old_rate, new_rate] = [old, new].map(|it| it.header.and_then(|it| it.hz));
    if (old.stamped == 0) != (new.stamped == 0) {
        remark!(
            "warning: only the {} log's timer samples have time stamps, so the two may be weighed \
             in different ways, and a change may come from that alone",
            if old.stamped == 0 { "new" } else { "old" }
        );
    } else if let Some((old, new)) = old_rate.zip(new_rate).filter(|_| new.stamped != 0)
        // A rate that is measured at each boot varies a little.
        && old.abs_diff(new) > old / 100
    {
        remark!(
            "warning: the logs' clocks run at {old} and {new} Hz, so the timer's shares can be \
             compared, but its weights cannot"
        );
    }
}

/// For the outputs that are about callers.
pub fn review_stacks(summary: &Summary) {
    let mut chosen = summary.boots.iter().filter(|boot| boot.chosen);
    if chosen.all(|boot| boot.with_stack == 0 && !boot.with_user_stack) {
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
pub fn review_exclusions(names: &Names) {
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
        let idle = stacks.filter(|it| it.sites[0].iter().any(|it| is_called(&it.name, name)));
        if idle.map(|it| it.weight.samples).sum::<u64>() > profile.total.samples / 10 {
            return remark!("note: `--exclude {name}` leaves idle time out");
        }
    }
}

/// For the outputs that show only the first of `profiles`.
pub fn review_choice<'a>(profiles: impl Iterator<Item = &'a Profile>) {
    let events: Vec<_> = profiles.map(|it| &it.event).collect();
    if let [shown, _, ..] = events[..] {
        let events = some_of(events);
        remark!("note: the stacks are those of {shown}; --event chooses among {events}");
    }
}

pub fn review_lines(binary: &Binary) {
    if binary.debug_info.is_none() {
        remark!(
            "warning: {} has no source lines: build with `debug = true` in the Cargo profile, or \
             `-g` for C, and give the ELF file",
            binary.name
        );
    }
}

pub fn review_rate(timeline: &Timeline) {
    if timeline.lacks_rate {
        remark!(
            "note: the log lacks its clock's rate, so a tick shows as 1 ns; --hz gives the rate"
        );
    }
}

pub fn review_stamps(timeline: &Timeline) {
    if !timeline.has_stamps {
        remark!("note: the samples have no time stamps, so each task's are shown 1 ms apart");
    }
}
