//! What only MIPS has.

use barepmu::mips::{InterruptLine, Mips, catalogs};
use barepmu::{Hardware, Model};
use link_check::{keep, sink};

keep![detect, interrupt_line];
keep![
    catalogs::mips_5kc,
    catalogs::mips_20kc,
    catalogs::mips_24k,
    catalogs::mips_25kf
];
keep![
    catalogs::mips_34k,
    catalogs::mips_74k,
    catalogs::r10000,
    catalogs::r12000
];
keep![
    catalogs::rm7000,
    catalogs::rm9000,
    catalogs::sb1,
    catalogs::vr54xx
];

fn detect(prid: u32, model: Model<Mips>, counters: usize, vpe: u8) {
    sink(Model::<Mips>::from_prid(prid));
    sink((model.with_counters(counters), model.on_vpe(vpe)));
}

fn interrupt_line(hardware: &Hardware) {
    sink(InterruptLine::read(hardware));
}
