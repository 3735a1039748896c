//! Says what is wrong with a profile, or doubtful about it, and what to do.

use anyhow::{Result, bail, ensure};

use super::kernel::Kernel;
use super::profile::Profile;
use super::replay::{Boot, Boots, Filter, Summary};

const SAME_BUILD: &str = "give the file from the very build that was booted. If that kernel was \
    relocated, record its offset with `Image::load_offset` or give --load-address";

/// Prints warnings about the log, and fails if it gives no report.
pub fn review(summary: &Summary, kernel: &Kernel, filter: &Filter) -> Result<()> {
    let file = &kernel.name;
    if summary.damaged != 0 {
        eprintln!("warning: damaged lines left out: {}", summary.damaged);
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
        eprintln!(
            "warning: {outside} of {hits} samples lie outside {file}'s code. Mark those from user \
             mode with `Interrupted::privilege`; otherwise {SAME_BUILD}"
        );
    }

    if let missing @ 1.. = sum(|it| it.printed.saturating_sub(it.samples)) {
        eprintln!("warning: samples that the kernel printed but the log lacks: {missing}");
    }
    if let lost @ 1.. = sum(|it| it.lost) {
        eprintln!(
            "warning: samples lost in the kernel: {lost}. Use a larger ring or a longer period, or \
             drain more often"
        );
    }
    if sum(|it| it.throttled) != 0 {
        eprintln!(
            "warning: sampling was throttled, because a period was too short. The table allows for \
             that; for folded stacks and flame graphs add --periods"
        );
    }
    if sum(|it| it.with_broken_stack) > sum(|it| it.with_stack) / 2 {
        eprintln!(
            "warning: most stacks lack callers. Build with frame pointers (`-C \
             force-frame-pointers=yes`, or `-fno-omit-frame-pointer` for C), and check the bounds \
             given to `Stack`"
        );
    }
    if sum(|it| it.timer) != 0 {
        eprintln!(
            "note: a timer cannot see code that runs with interrupts off, unless it is delivered \
             as an NMI. That time goes to the place where they come back on"
        );
    }
    Ok(())
}

/// The boots in the report, with their numbers.
fn chosen_boots<'a>(summary: &'a Summary, filter: &Filter) -> Result<Vec<(usize, &'a Boot)>> {
    let boots = &summary.boots;
    if boots.is_empty() && summary.damaged != 0 {
        bail!(
            "the log has no samples, and none of its `@pmu1` lines is whole: capture the serial \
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
        [(number, _)] if filter.boot == Boots::Last && boots.len() > 1 => eprintln!(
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
            eprintln!("warning: {problem}");
        } else if chosen.iter().any(|(_, it)| it.placement.mismatch.is_none()) {
            eprintln!("warning: {problem}. That boot is left out");
        } else {
            bail!("{problem}. Please {SAME_BUILD}. --force goes on regardless");
        }
    } else if boot.header.is_none() {
        eprintln!(
            "warning: boot {number} has no whole line from `Log::boot`, so its load offset is \
             unknown and {file} cannot be checked against it"
        );
    } else if kernel.anchor.is_none() {
        eprintln!(
            "warning: {file} lacks the symbols of barepmu's log, so it may not match the kernel \
             that ran"
        );
    } else if boot.placement.inferred {
        eprintln!(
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
        eprintln!("note: the samples have no call stacks; `Interrupted::stack` asks for them");
    }
}

/// Points out an idle loop that takes a good part of the profile.
pub fn review_idle(profile: &Profile) {
    const IDLE: [&str; 6] = ["idle", "cpu_idle", "idle_loop", "halt", "hlt", "hlt_loop"];
    for name in IDLE {
        let stacks = profile.stacks.iter();
        let idle = stacks.filter(|(stack, _)| stack[0].iter().any(|it| it.is_called(name)));
        if idle.map(|(_, weight)| weight.samples).sum::<u64>() > profile.total.samples / 10 {
            return eprintln!("note: `--exclude {name}` leaves idle time out");
        }
    }
}
