//! Prints samples, and what the host needs to make sense of them.

use core::fmt::{self, Write};

use super::line::{Crc32, Line};
use super::{Drained, Privilege, RingView, Sample, Source};
use crate::family::Family;
use crate::plan::Plan;

/// Writes the lines that `barepmu report` reads. Other output may come between them.
///
/// It has no state, so make one whenever the console is at hand.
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
            if let Some(offset) = image.load_offset {
                line.number(" offset=", offset);
            }
            if let Some(code) = image.code {
                line.number(" code=", code.start)
                    .number(",", code.bytes)
                    .number(",", code.check.into());
            }
        })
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

    fn name_events<F: Family>(&mut self, plan: &Plan<F>, task: Option<u32>) -> fmt::Result {
        for (position, label) in plan.labels.iter().enumerate() {
            Line::write(&mut self.0, "event", |line| {
                line.number(" ", position as u64).name(label);
                if let Some(task) = task {
                    line.number(" task=", task.into());
                }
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
            if let Some(data_address) = sample.data_address() {
                line.number(" d=", data_address);
            }
            if let Some(caller) = sample.frameless_caller() {
                line.distance(" f=", address, caller);
            }
            if let Some(interrupted) = sample.interrupted_address() {
                line.distance(" s=", address, interrupted);
                for caller in sample.callers() {
                    line.distance("", address, caller);
                }
            }
        })
    }
}

/// What the host must know to match the running kernel with its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Image {
    load_offset: Option<u64>,
    code: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Code {
    start: u64,
    bytes: u64,
    check: u32,
}

impl Image {
    /// A kernel that runs where it was linked, or a whole number of pages from there.
    ///
    /// The log always holds the address of one of the library's functions. From it the host
    /// finds such an offset, and notices most files that are from another build.
    pub const fn new() -> Self {
        Self {
            load_offset: None,
            code: None,
        }
    }

    /// The kernel runs `offset` bytes above its link address. For below, subtract with wrapping.
    pub const fn load_offset(mut self, offset: u64) -> Self {
        self.load_offset = Some(offset);
        self
    }

    /// Takes a check value of `code`, usually all of `.text`, so that the host notices any
    /// file in which it differs. Leave out what is patched or relocated at run time.
    pub fn code(mut self, code: &[u8]) -> Self {
        self.code = Some(Code {
            start: code.as_ptr().addr() as u64,
            bytes: code.len() as u64,
            check: Crc32::of(code),
        });
        self
    }
}

/// The host looks this name up, so it is part of the format. The value only keeps the linker
/// from folding the function into another.
#[inline(never)]
fn barepmu_log_anchor() -> u32 {
    u32::from_be_bytes(*b"pmu1")
}
