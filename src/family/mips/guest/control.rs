//! A guest's control register, in any of the four layouts.

use crate::family::mips::model::Chip;
use crate::family::mips::registers::{
    Layout, Modes, PerfCtl, R10kControl, RmControl, RmHalf, VrControl,
};
use crate::guest::Level;
use crate::guest::emulation::Seat;
use crate::hal::CounterSet;

/// The 34K's. A guest has one thread, so these bits read back and filter nothing.
const THREAD_FILTER: PerfCtl = PerfCtl::new()
    .with_vpe(0xf)
    .with_one_vpe(true)
    .with_one_tc(true)
    .with_tc(0xff);

/// The bits of a control that a guest can set.
///
/// The event field is no wider than the model's, so that no code has a second spelling.
pub fn writable(chip: Chip, counters: CounterSet) -> u32 {
    let widest_code = !u8::MAX.unbounded_shl(chip.event_bits());
    let modes = Modes::ALL.with_supervisor(chip != Chip::Rm7000);
    let selector = |counter| {
        chip.layout()
            .selector(counter, widest_code, modes)
            .unwrap_or(0)
    };
    match chip.layout() {
        Layout::Mips if chip == Chip::M34K => {
            PerfCtl::from(selector(0) | THREAD_FILTER.into_bits())
                .with_interrupt_enable(true)
                .into()
        }
        Layout::Mips => PerfCtl::from(selector(0))
            .with_interrupt_enable(true)
            .into(),
        Layout::R10k => R10kControl::from(selector(0))
            .with_interrupt_enable(true)
            .into(),
        Layout::Vr => VrControl::from(selector(0))
            .with_interrupt_enable(true)
            .with_pending(true)
            .with_count_enable(true)
            .into(),
        Layout::Rm => counters.iter().fold(0, |bits, counter| {
            let enable = RmControl::only(counter, RmHalf::new().with_count_enable(true));
            bits | selector(counter) | enable.into_bits()
        }),
    }
}

/// What a control register says about one counter.
#[derive(Clone, Copy)]
pub struct Control {
    chip: Chip,
    counter: usize,
    bits: u32,
}

impl Control {
    pub fn new(chip: Chip, counter: usize, bits: u32) -> Self {
        Self {
            chip,
            counter,
            bits,
        }
    }

    pub fn event(self) -> u8 {
        self.chip.layout().selected(self.counter, self.bits).0 as u8
    }

    /// Whether the counter runs while the guest is in its seat.
    pub fn counts(self, seat: Seat) -> bool {
        let layout = self.chip.layout();
        let modes = layout.selected(self.counter, self.bits).1;
        let enabled = layout.is_enabled(self.counter, self.bits);
        let Seat::UserMode(mode) = seat else {
            return false;
        };
        enabled
            && match mode.level {
                Level::User => modes.user(),
                Level::Supervisor => modes.supervisor(),
                Level::Kernel => modes.kernel(),
                Level::Exception if layout == Layout::Rm => modes.kernel(),
                Level::Exception => modes.exception(),
                Level::Error => false,
            }
    }

    /// Whether the counter holds the interrupt line up, given its count's bit 31.
    pub fn interrupts(self, top_bit: bool) -> bool {
        match self.chip.layout() {
            Layout::Mips => top_bit && PerfCtl::from(self.bits).interrupt_enable(),
            Layout::R10k => top_bit && R10kControl::from(self.bits).interrupt_enable(),
            Layout::Vr => {
                let control = VrControl::from(self.bits);
                control.pending() && control.interrupt_enable()
            }
            Layout::Rm => top_bit,
        }
    }

    /// The register of a `Vr` counter that has wrapped.
    pub fn with_pending(self) -> u32 {
        VrControl::from(self.bits).with_pending(true).into()
    }

    /// The register with its read-only bits: M if `more` counters follow, or the RM9000's
    /// overflow bits. W stays clear, as a guest's counts have 32 bits.
    pub fn as_read(self, more: bool, top_bits: [bool; 2]) -> u32 {
        let overflow =
            |counter, set| RmControl::only(counter, RmHalf::new().with_overflow(set)).into_bits();
        match self.chip {
            Chip::Rm9000 => self.bits | overflow(0, top_bits[0]) | overflow(1, top_bits[1]),
            chip if chip.layout() == Layout::Mips => {
                PerfCtl::from(self.bits).with_more(more).into()
            }
            _ => self.bits,
        }
    }
}
