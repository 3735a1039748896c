//! The time that one task has had.

use crate::sync::{Accumulator, Flag, Word32, Word64, in_order};

/// Ticks, by the mode that they were spent in.
pub struct ByMode {
    pub user: Accumulator,
    pub system: Accumulator,
}

impl ByMode {
    const fn new() -> Self {
        Self {
            user: Accumulator::new(),
            system: Accumulator::new(),
        }
    }
}

/// What the [stopwatches](super::stopwatch) of the CPUs have charged to a task. Any CPU may read it.
pub struct Timesheet {
    pub own: ByMode,
    /// What other tasks have added.
    pub absorbed: ByMode,
    /// The ticks between its time slices.
    pub waited: Accumulator,
    pub switches: Accumulator,
    /// When its last time slice ended, if `has_left`.
    left_at: Word64,
    /// Changes whenever the sheet is wiped, so that a time slice which began before adds nothing.
    pub(super) generation: Word32,
    has_left: Flag,
    /// The task is to be timed.
    pub is_open: Flag,
    /// The task is in user mode. This is kept with the task, since a kernel may preempt user mode
    /// without `kernel_entry`.
    pub(super) in_user: Flag,
    /// The kernel has told user time from system time.
    pub is_split: Flag,
    /// Some of its time went uncounted.
    pub is_partial: Flag,
}

impl Timesheet {
    pub const fn new() -> Self {
        Self {
            own: ByMode::new(),
            absorbed: ByMode::new(),
            waited: Accumulator::new(),
            switches: Accumulator::new(),
            left_at: Word64::new(),
            generation: Word32::new(),
            has_left: Flag::new(),
            is_open: Flag::new(),
            in_user: Flag::new(),
            is_split: Flag::new(),
            is_partial: Flag::new(),
        }
    }

    /// Forgets everything. Callers exclude one another.
    pub fn wipe(&self) {
        self.generation.set(self.generation.get().wrapping_add(1));
        in_order();
        for ticks in [&self.own, &self.absorbed] {
            ticks.user.clear();
            ticks.system.clear();
        }
        self.waited.clear();
        self.switches.clear();
        for flag in [
            &self.has_left,
            &self.in_user,
            &self.is_split,
            &self.is_partial,
        ] {
            flag.set(false);
        }
    }

    /// The ticks in user mode and in the kernel, with those of absorbed tasks.
    pub fn user_and_system(&self) -> (u64, u64) {
        (
            self.own.user.get().wrapping_add(self.absorbed.user.get()),
            (self.own.system.get()).wrapping_add(self.absorbed.system.get()),
        )
    }

    pub fn absorb(&self, child: &Self) {
        let (user, system) = child.user_and_system();
        self.absorbed.user.add(user);
        self.absorbed.system.add(system);
        self.switches.add(child.switches.get());
        if child.is_split.get() {
            self.is_split.set(true);
        }
        if child.is_partial.get() {
            self.is_partial.set(true);
        }
    }

    #[inline(always)]
    pub(super) fn charge(&self, ticks: u64) {
        let own = &self.own;
        let mode = if self.in_user.get() {
            &own.user
        } else {
            &own.system
        };
        mode.add(ticks);
    }

    #[inline(always)]
    pub(super) fn leave(&self, now: u64) {
        self.left_at.set(now);
        self.has_left.set(true);
    }

    /// Ends a wait. Another CPU's clock can be behind, and sleep can reset it.
    #[inline(always)]
    pub(super) fn arrive(&self, now: u64) {
        if self.has_left.get() {
            self.waited.add(now.saturating_sub(self.left_at.get()));
        }
    }
}
