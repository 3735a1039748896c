//! Takes and gives back the counters that this core shares with others.

use super::cleanup::clear_selects;
use super::counters::{CORE, LLC, Msrs, NB};
use super::features::Features;
use super::probe;
use crate::hal::{
    CounterSet, DriverError, Identity, Membership, Port, Program, Registers, Settings,
};

/// Before Family 15h, northbridge events count on the core's counter numbers.
const NODE: CounterSet = CounterSet(CORE.0 | NB.0);

/// This core's place in its node and in its last-level cache.
pub struct Sharing {
    node: Membership,
    cache: Membership,
}

impl Sharing {
    pub const fn new() -> Self {
        Self {
            node: Membership::new(),
            cache: Membership::new(),
        }
    }

    /// Returns `model` without the units that fault, and with firmware's counters marked busy.
    pub fn join<R: Registers>(
        &self,
        port: &Port<R>,
        mut model: Identity,
        settings: &Settings,
    ) -> Identity {
        self.node.join(settings.node);
        self.cache.join(settings.cache);
        let features = Features::of(model);
        let units = [
            (&self.node, settings.node, NB),
            (&self.cache, settings.cache, LLC),
        ];
        for (domain, record, unit) in units {
            // What another core has taken will be free again, so it is not busy for good.
            let enabled = domain.inspect(|taken| {
                let enabled = probe::enabled(port, (model.free() & unit) - taken, features)?;
                // Without a record, there is no telling that no other core counts on them.
                if settings.take_over && record.is_some() {
                    return clear_selects(port, enabled, features).map(|()| CounterSet::EMPTY);
                }
                Ok(enabled)
            });
            match enabled {
                Ok(enabled) => model.busy = model.busy | enabled,
                Err(_) => model.counters = model.counters - unit,
            }
        }
        model
    }

    /// Takes the program's shared counters. After an error, some may be left to give back.
    #[cold]
    pub fn take<R: Registers>(
        &self,
        port: &Port<R>,
        program: &Program,
        features: Features,
    ) -> Result<(), DriverError> {
        for counter in program.shared_counters().iter() {
            let event = program.event_on(counter);
            let (domain, reason) = if NODE.contains(counter) {
                (
                    &self.node,
                    "a node's cores share its counter: give `Options::node` a `Shared`",
                )
            } else {
                (
                    &self.cache,
                    "a cache's cores share its counter: give `Options::cache` a `Shared`",
                )
            };
            let only = CounterSet::only(counter);
            let taken = domain
                .take(only)
                .ok_or(DriverError::CannotCount { event, reason })?;
            // Firmware may have started the counter since `claim`.
            if !taken || !probe::enabled(port, only, features)?.is_empty() {
                return Err(DriverError::CounterBusy { event });
            }
            if !probe::holds_a_value(port, Msrs::of(counter, features.core_ext()))? {
                return Err(DriverError::CannotCount {
                    event,
                    reason: "its counter ignores writes: hypervisors offer no shared counters",
                });
            }
        }
        Ok(())
    }

    #[inline]
    pub fn give_back(&self) {
        self.node.give_back();
        self.cache.give_back();
    }
}
