//! Prints samples, and what the host needs to make sense of them.

use core::fmt::{self, Write};

use super::image::Code;
use super::line::Line;
use super::{Drained, Image, Mapping, Privilege, RingView, Sample, Source};
use crate::family::Family;
use crate::plan::Plan;

/// Writes the lines that `barepmu report` reads. Other output may come between them.
///
/// A log has no state of its own, so a new one can be made wherever the console is at hand.
#[derive(Debug)]
pub struct Log<W>(W);

impl<W: Write> Log<W> {
    /// A log on `out`, which may be a `&mut` to the console.
    pub const fn new(out: W) -> Self {
        Self(out)
    }

    /// Marks the start of a boot and says where the kernel is. Call it once, before the others.
    pub fn boot(&mut self, image: &Image) -> fmt::Result {
        Line::write(&mut self.0, "boot", |line| {
            line.number(
                " anchor=",
                barepmu_log_anchor as fn() -> u32 as usize as u64,
            );
            line.optional(" offset=", image.load_offset);
            code(line, image.code).optional(" hz=", image.ticks_per_second);
        })
    }

    /// Says that `task` now runs `program`, and has no other image. Call it at each `exec`, and for
    /// the child of a `fork`.
    pub fn exec(&mut self, task: u32, program: &Mapping<'_>) -> fmt::Result {
        Line::write(&mut self.0, "exec", |line| {
            mapping(line.number(" ", task.into()), program, None);
        })
    }

    /// Says where an image is for every task, as a kernel module is. It replaces those that it
    /// overlaps.
    pub fn map(&mut self, image: &Mapping<'_>) -> fmt::Result {
        self.map_for(None, image)
    }

    /// Says where one more image is for one task, as a shared library is.
    pub fn task_map(&mut self, task: u32, image: &Mapping<'_>) -> fmt::Result {
        self.map_for(Some(task), image)
    }

    /// Names the events of the samples that follow. Drain the rings before naming another plan's.
    pub fn events<F: Family>(&mut self, plan: &Plan<F>) -> fmt::Result {
        self.name_events(plan, None)
    }

    /// Names the events of one task, where tasks run different plans.
    pub fn task_events<F: Family>(&mut self, task: u32, plan: &Plan<F>) -> fmt::Result {
        self.name_events(plan, Some(task))
    }

    /// Names a task. The first 255 bytes are kept.
    pub fn task(&mut self, task: u32, name: &str) -> fmt::Result {
        Line::write(&mut self.0, "task", |line| {
            line.number(" ", task.into()).name(name);
        })
    }

    /// Prints and frees the samples that wait in `ring`, then how many were lost or throttled.
    /// With nothing to tell, it prints nothing. If the console fails, the rest stay in the ring.
    ///
    /// Any CPU may call this while samples arrive, as with [`RingView::drain`].
    pub fn drain(&mut self, ring: RingView<'_>) -> Result<Drained, fmt::Error> {
        let drained = ring.try_drain(|sample| self.sample(sample))?;
        if drained != Drained::default() {
            Line::write(&mut self.0, "drained", |line| {
                line.number(" ", drained.samples as u64)
                    .number(" ", drained.lost.into())
                    .number(" ", drained.throttled.into());
            })
            .inspect_err(|_| ring.put_back(drained))?;
        }
        Ok(drained)
    }

    fn map_for(&mut self, task: Option<u32>, image: &Mapping<'_>) -> fmt::Result {
        Line::write(&mut self.0, "map", |line| mapping(line, image, task))
    }

    fn name_events<F: Family>(&mut self, plan: &Plan<F>, task: Option<u32>) -> fmt::Result {
        for (position, label) in plan.labels.iter().enumerate() {
            Line::write(&mut self.0, "event", |line| {
                let mut slots = plan.program.terms(position);
                let period = slots.find_map(|(slot, _)| plan.program.period_of(slot));
                line.number(" ", position as u64)
                    .name(label)
                    .optional(" task=", task.map(u64::from))
                    .optional(" period=", period);
            })?;
        }
        Ok(())
    }

    fn sample(&mut self, sample: Sample<'_>) -> fmt::Result {
        Line::write(&mut self.0, "s", |line| {
            match sample.source() {
                Source::Timer => line.text(" t"),
                Source::Fetch => line.text(" fetch"),
                Source::Op => line.text(" op"),
                Source::Event(position) => line.number(" ", position.into()),
            };
            let address = sample.address();
            line.number(" ", sample.cpu().into())
                .number(" ", sample.task().into())
                .text(match sample.privilege() {
                    Privilege::User => " u",
                    Privilege::Kernel => " k",
                    Privilege::Hypervisor => " h",
                })
                .number(" ", sample.period())
                .number(" ", address);
            if let Some(link) = sample.link() {
                line.distance(" l=", address, link);
            }
            line.optional(" d=", sample.data_address());
            if let Some(caller) = sample.frameless_caller() {
                line.distance(" f=", address, caller);
            }
            if let Some(interrupted) = sample.interrupted_address() {
                line.distance(" s=", address, interrupted);
                for caller in sample.callers() {
                    line.distance("", address, caller);
                }
            }
            line.optional(" t=", sample.time());
            user(line, &sample);
            for (age, branch) in sample.branches().enumerate() {
                line.distance(if age == 0 { " b=" } else { "" }, address, branch.from)
                    .distance("", address, branch.to)
                    .text(
                        branch
                            .mispredicted
                            .map_or("", |wrong| if wrong { "m" } else { "p" }),
                    )
                    .optional(":", branch.cycles.map(u64::from));
            }
        })
    }
}

fn user<W: Write>(line: &mut Line<'_, W>, sample: &Sample<'_>) {
    let Some(address) = sample.user_address() else {
        return;
    };
    line.number(" u=", address);
    if let Some(link) = sample.user_link() {
        line.distance(" ul=", address, link);
    }
    if let Some(caller) = sample.user_frameless_caller() {
        line.distance(" uf=", address, caller);
    }
    for (depth, caller) in sample.user_callers().enumerate() {
        line.distance(if depth == 0 { " us=" } else { "" }, address, caller);
    }
}

fn mapping<W: Write>(line: &mut Line<'_, W>, image: &Mapping<'_>, task: Option<u32>) {
    // An empty name would leave the line a field short.
    let name = if image.name.is_empty() {
        "?"
    } else {
        image.name
    };
    line.number(" ", image.start)
        .number(" ", image.bytes)
        .name(name)
        .optional(" task=", task.map(u64::from));
    code(line, image.code).optional(" since=", image.since);
}

fn code<'l, 'a, W: Write>(line: &'l mut Line<'a, W>, code: Option<Code>) -> &'l mut Line<'a, W> {
    match code {
        Some(code) => line
            .number(" code=", code.start)
            .number(",", code.bytes)
            .number(",", code.check.into()),
        None => line,
    }
}

/// The host looks this name up, so it is part of the format. The value only keeps the linker
/// from folding the function into another.
#[inline(never)]
fn barepmu_log_anchor() -> u32 {
    u32::from_be_bytes(*b"pmu1")
}
