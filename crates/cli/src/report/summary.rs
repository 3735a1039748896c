//! What a log held besides its samples, from which the advice is drawn.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashSet;

use super::placement::Placement;
use super::record::Header;
use super::weights::Delays;

/// How many tasks are noted for messages, so that memory does not grow with their number.
pub const NOTED_TASKS: usize = 32;

#[derive(Debug, Default)]
pub struct Summary {
    pub boots: Vec<Boot>,
    /// The names of the events that have samples.
    pub events: Vec<String>,
    /// The first tasks that have samples, with their names, and the CPUs that have any.
    pub tasks: BTreeMap<u32, Option<String>>,
    pub cpus: BTreeSet<u16>,
    /// Whether any sample is of the task that `--task` names.
    pub has_task: bool,
    pub damaged: u64,
    /// Whether names were forgotten because of a damaged line.
    pub lost_names: bool,
    /// The values of `--exclude-task` that have samples.
    pub excluded_tasks: HashSet<String>,
    /// Whether images were forgotten because of a damaged line.
    pub lost_images: bool,
    pub delays: Delays,
}

#[derive(Debug, Default)]
pub struct Boot {
    pub header: Option<Header>,
    pub placement: Placement,
    pub chosen: bool,
    /// The samples in the log, and the number that the kernel says it printed.
    pub samples: u64,
    printed: u64,
    /// The most by which those two have differed. A drain that is cut off does not make up for it.
    pub missing: u64,
    /// The samples since the end of the last drain.
    undrained: u64,
    pub lost: u64,
    pub throttled: u64,
    /// The first events whose plan asks for samples.
    pub periodic: BTreeSet<String>,
    /// The samples that passed the filter. The rest of the fields count among those.
    pub hits: u64,
    pub timer: u64,
    /// Of the timer's, those with a time, and those just after interrupts came back on.
    pub stamped: u64,
    pub unmasking: u64,
    pub outside: u64,
    pub with_user_stack: bool,
    pub with_stack: u64,
    /// Those with a stack that has no caller, or whose function sets no frame pointer.
    pub with_broken_stack: u64,
}

impl Boot {
    pub fn new(header: Option<Header>, placement: Placement) -> Self {
        Self {
            header,
            placement,
            ..Self::default()
        }
    }

    pub fn note_sample(&mut self) {
        self.samples += 1;
        self.undrained += 1;
    }

    /// Takes in the figures of the line that ends a drain.
    pub fn note_drained(&mut self, samples: u64, lost: u64, throttled: u64) {
        self.printed = self.printed.saturating_add(samples);
        self.missing = self.missing.max(self.printed.saturating_sub(self.samples));
        self.undrained = 0;
        self.lost = self.lost.saturating_add(lost);
        self.throttled = self.throttled.saturating_add(throttled);
    }

    pub fn is_between_drains(&self) -> bool {
        self.undrained == 0
    }

    /// The samples whose drain has no end in the log.
    pub fn unfinished(&self) -> u64 {
        self.undrained
            .max(self.samples.saturating_sub(self.printed))
    }
}
