//! The chips of the library's test-only family. They are outside the stable interface.
//!
//! | MSR | Holds |
//! |---|---|
//! | 0 | The model: 0 has all 32 counters, and 1 lacks those of 48 bits. |
//! | 1 | Bit n lets counter n run, and bit 32 + n lets it interrupt once it has wrapped. |
//! | 2 | Bit n says that counter n has wrapped since its count was written. |
//! | 0x100 + n | Counter n's [`Select`]. |
//! | 0x200 + n | Counter n's count. |

use barepmu::Register::{self, Msr};
use barepmu::wide::Wide;
use bitfield_struct::bitfield;

use crate::counter::Counter;
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

const COUNTERS: usize = 32;
/// The widths repeat from counter 0 up.
const WIDTHS: [u32; 4] = [32, 48, 32, 64];

const CYCLES: u8 = 1;
const INSTRUCTIONS: u8 = 2;

#[bitfield(u64)]
struct Select {
    event: u8,
    user: bool,
    kernel: bool,
    /// The number under which the true count is kept.
    #[bits(5)]
    tag: usize,
    #[bits(49)]
    __: u64,
}

/// A CPU of the test-only family. An event code is the value of the event field.
///
/// A test knows only the planner's counter, which the driver does not use. So
/// [`counted`](crate::Simulator::counted) goes by the tag in each select, which is that number.
pub type WideSim = Sim<WidePmu>;

#[derive(Clone)]
pub struct WidePmu {
    sparse: bool,
    control: u64,
    wrapped: u64,
    selects: [Select; COUNTERS],
    counts: [Counter; COUNTERS],
    counted_by_tag: [u64; COUNTERS],
}

impl WideSim {
    /// A CPU with all 32 counters.
    pub fn full() -> Self {
        Self::with(WidePmu::new(false), Level::Kernel)
    }

    /// A CPU that lacks every fourth counter, from 1 up.
    pub fn sparse() -> Self {
        Self::with(WidePmu::new(true), Level::Kernel)
    }
}

impl WidePmu {
    fn new(sparse: bool) -> Self {
        Self {
            sparse,
            control: 0,
            wrapped: 0,
            selects: [Select::new(); COUNTERS],
            counts: core::array::from_fn(|index| Counter::new(WIDTHS[index % 4])),
            counted_by_tag: [0; COUNTERS],
        }
    }

    /// Gives `index` back, if the chip has that counter.
    fn present(&self, index: usize) -> Option<usize> {
        (index < COUNTERS && !(self.sparse && index % 4 == 1)).then_some(index)
    }

    fn counter_at(&self, address: u32) -> Option<usize> {
        self.present(address as usize & 0xff)
    }
}

fn events(select: Select, activity: Activity, level: Level) -> u64 {
    let admitted = match level {
        Level::User => select.user(),
        _ => select.kernel(),
    };
    match activity {
        _ if !admitted => 0,
        Activity::Event { code, count } if code == select.event().into() => count,
        Activity::Work(work) if select.event() == CYCLES => work.cycles,
        Activity::Work(work) if select.event() == INSTRUCTIONS => work.instructions,
        _ => 0,
    }
}

impl Pmu for WidePmu {
    type Family = Wide;
    const TICK_MASK: u64 = u64::MAX;

    fn read(&self, register: Register, _: &Context) -> Option<u64> {
        Some(match register {
            Msr(0) => self.sparse.into(),
            Msr(1) => self.control,
            Msr(2) => self.wrapped,
            Msr(at @ 0x100..0x200) => self.selects[self.counter_at(at)?].into(),
            Msr(at @ 0x200..0x300) => self.counts[self.counter_at(at)?].value,
            _ => return None,
        })
    }

    fn write(&mut self, register: Register, value: u64, _: &Context) -> Option<()> {
        match register {
            Msr(1) => self.control = value,
            Msr(at @ 0x100..0x200) => self.selects[self.counter_at(at)?] = value.into(),
            Msr(at @ 0x200..0x300) => {
                let index = self.counter_at(at)?;
                self.counts[index].set(value);
                self.wrapped &= !(1 << index);
            }
            _ => return None,
        }
        Some(())
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        for index in (0..COUNTERS).filter(|index| self.control >> index & 1 != 0) {
            let select = self.selects[index];
            let events = events(select, activity, context.level);
            self.wrapped |= u64::from(self.counts[index].add(events) > 0) << index;
            let counted = &mut self.counted_by_tag[select.tag()];
            *counted = counted.wrapping_add(events);
        }
    }

    fn counters(&self) -> usize {
        (0..COUNTERS).filter_map(|it| self.present(it)).count()
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        let counter = &mut self.counts[self.present(index)?];
        counter.counted = self.counted_by_tag[index];
        Some(f(counter))
    }

    fn selected(&self, index: usize) -> Option<u64> {
        let event = self.selects[self.present(index)?].event();
        (event != 0).then_some(event.into())
    }

    fn pending(&self) -> bool {
        self.wrapped & self.control >> 32 != 0
    }

    fn lose_power(&mut self) {
        *self = Self {
            counted_by_tag: self.counted_by_tag,
            ..Self::new(self.sparse)
        };
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
#[doc(hidden)]
#[macro_export]
macro_rules! wide {
    ($callback:ident! { $arguments:tt }) => {
        $callback! { wide_full, $crate::WideSim::full(), $arguments }
        #[cfg(not(miri))]
        $callback! { wide_sparse, $crate::WideSim::sparse(), $arguments }
    };
}
