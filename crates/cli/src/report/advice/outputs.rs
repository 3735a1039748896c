//! The notes and warnings that only some outputs call for.

use super::some_of;
use crate::output::quote;
use crate::report::binary::Binary;
use crate::report::names::Names;
use crate::report::profile::Profile;
use crate::report::spelling::is_called;
use crate::report::summary::Summary;
use crate::report::timeline::Timeline;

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
