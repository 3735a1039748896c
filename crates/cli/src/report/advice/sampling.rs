//! What went wrong as the kernel took its samples, or on their way into the log.

use std::collections::BTreeSet;

use super::chosen::Chosen;
use super::some_of;
use crate::report::binary::Binary;
use crate::report::prologue;
use crate::report::summary::{Boot, Summary};

/// Masking is pointed out from one part in this many.
const MASKED: u64 = 50;

pub fn review_damage(summary: &Summary) {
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
}

/// Points out the events that have a period and no samples.
pub fn review_silent_events(summary: &Summary, chosen: &Chosen, kernel: &Binary) {
    let periodic = chosen.boots().flat_map(|boot| &boot.periodic);
    let silent: BTreeSet<_> = periodic.filter(|it| !summary.events.contains(it)).collect();
    let is_whole = |it: &Boot| it.lost == 0 && it.placement.mismatch.is_none();
    if !silent.is_empty() && !summary.lost_names && chosen.boots().all(is_whole) {
        remark!("warning: {}", no_hook(silent, kernel));
    }
}

pub fn no_hook(events: impl IntoIterator<Item = impl ToString>, kernel: &Binary) -> String {
    format!(
        "a period is set for {}, but no hook came. Unless the run was shorter than the period, \
         the counter's interrupt is not routed: {}. Its handler must call `PerCpu::sample`",
        some_of(events),
        prologue::routing(kernel)
    )
}

pub fn review_losses(summary: &Summary, chosen: &Chosen) {
    let missing = chosen.sum(|it| it.missing);
    if missing != 0 {
        remark!("warning: samples that the kernel printed but the log lacks: {missing}");
    }
    if let unfinished @ 1.. = chosen.sum(Boot::unfinished) {
        remark!(
            "warning: the log is cut off in the middle of a drain, or lacks a `drained` line, so \
             samples may be missing. Those that no such line counts: {unfinished}. Let \
             `Log::drain` finish before the machine or the capture stops"
        );
    }
    if missing.max(summary.damaged) > chosen.sum(|it| it.samples).max(100) / 100 {
        remark!(
            "warning: the shares may be skewed, as deep stacks make long lines, which are damaged \
             most often. Capture the serial port to a file, so that no terminal wraps them"
        );
    }
    if let lost @ 1.. = chosen.sum(|it| it.lost) {
        remark!(
            "warning: samples lost in the kernel: {lost}. Use a larger ring or a longer period, or \
             drain more often"
        );
    }
    if chosen.sum(|it| it.throttled) != 0 {
        remark!(
            "warning: sampling was throttled, because a period was too short. Tables and graphs \
             allow for that; for folded stacks add --periods"
        );
    }
}

pub fn review_frame_pointers(chosen: &Chosen) {
    if chosen.sum(|it| it.with_broken_stack) > chosen.sum(|it| it.with_stack) / 2 {
        remark!(
            "warning: most stacks lack callers. Build with frame pointers (`-C \
             force-frame-pointers=yes`, or `-fno-omit-frame-pointer` for C), and check the bounds \
             given to `Stack`"
        );
    }
}

/// Looks for signs that the timer had to wait for interrupts to come back on.
pub fn review_masking(summary: &Summary, chosen: &Chosen) {
    let (timer, unmasking) = (chosen.sum(|it| it.timer), chosen.sum(|it| it.unmasking));
    let delays = summary.delays;
    let sign = if timer != 0 && delays.overdue > delays.ticks / MASKED as f64 {
        let share = 100.0 * delays.overdue / delays.ticks;
        Some(format!("the timer was overdue for {share:.0}% of the time"))
    } else {
        (unmasking > (timer / MASKED).max(2)).then(|| {
            format!("{unmasking} of {timer} timer samples are just where interrupts come back on")
        })
    };
    if let Some(sign) = sign {
        let merged = match chosen.sum(|it| it.stamped) {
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
}
