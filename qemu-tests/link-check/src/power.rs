//! What only POWER has.

use core::sync::atomic::AtomicU8;

use barepmu::power::{Group, Power, pseries};
use barepmu::{EventInfo, Model};
use link_check::{drain, keep, sink};

keep![detect, groups, keep_counters];

fn detect(pvr: u32) {
    sink(Model::<Power>::from_pvr(pvr));
}

fn groups(model: Model<Power>, event: EventInfo<Power>, group: Group, counter: usize) {
    drain(model.groups());
    drain(event.groups());
    sink((event.is_marked(), event.alternative_code()));
    sink((group.number(), group.name(), group.event(counter)));
    drain(group.events());
    drain(group.registers());
}

fn keep_counters(in_use: &AtomicU8, hypercall: fn(u64, u64, u64)) {
    pseries::keep_counters(in_use, hypercall);
}
