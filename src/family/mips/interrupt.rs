//! Where a CPU's counters interrupt.

use super::model::Chip;
use super::registers::{CONFIG3, Config3, INT_CTL, IntCtl, Layout, PRID};
use crate::error::Error;
use crate::hal::Registers;

/// The line on which the overflow interrupt arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum InterruptLine {
    /// One of IP2 to IP7, which the kernel unmasks.
    Ip {
        /// The line is bit 8 + `number` of Cause and of Status.
        number: u8,
        /// The Count/Compare timer uses it too, so the handler must serve both.
        shared_with_timer: bool,
    },
    /// IP13 of the RM7000 and RM9000, bit 21 of Cause. The library masks and unmasks it.
    Ip13,
    /// An external interrupt controller routes it, and the board's manual says where.
    External,
}

impl InterruptLine {
    /// Asks the CPU: PRId and, from Release 2 of the architecture, Config3 and IntCtl.
    ///
    /// [`Ip`](Self::Ip) is only a hint, and the chip's manual wins. Routers from Atheros, Ralink
    /// and Lantiq pass the interrupt through a controller of their own, whatever IntCtl says, and
    /// older cores cannot say that a board has moved it away from IP7.
    pub fn read(registers: &impl Registers) -> Result<Self, Error> {
        let chip = Chip::from_prid(registers.read(PRID)? as u32)?;
        if chip.layout() == Layout::Rm {
            return Ok(Self::Ip13);
        }
        if !chip.is_release_2() {
            return Ok(Self::Ip {
                number: 7,
                shared_with_timer: true,
            });
        }
        if Config3::from(registers.read(CONFIG3)? as u32).external_controller() {
            return Ok(Self::External);
        }
        let control = IntCtl::from(registers.read(INT_CTL)? as u32);
        Ok(match control.counter_line() {
            0 | 1 => Self::External,
            number => Self::Ip {
                number,
                shared_with_timer: number == control.timer_line(),
            },
        })
    }
}
