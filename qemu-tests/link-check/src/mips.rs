//! What only MIPS has.

use barepmu::mips::{InterruptLine, Mips};
use barepmu::{Hardware, Model};
use link_check::{keep, sink};

keep![detect, interrupt_line];

fn detect(prid: u32, model: Model<Mips>, counters: usize, vpe: u8) {
    sink(Model::<Mips>::from_prid(prid));
    sink((model.with_counters(counters), model.on_vpe(vpe)));
}

fn interrupt_line(hardware: &Hardware) {
    sink(InterruptLine::read(hardware));
}
