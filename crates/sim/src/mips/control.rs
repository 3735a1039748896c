//! One counter's control, in each of the four layouts.

use bitfield_struct::bitfield;

use super::chip::{Core, Layout, MipsChip};
use crate::Level;

/// The `mips` layout. The R10000's is its low bits, and the VR54xx shares bits 4:0.
#[bitfield(u32)]
pub struct Control {
    exception: bool,
    kernel: bool,
    supervisor: bool,
    user: bool,
    pub interrupt: bool,
    #[bits(10)]
    event: u16,
    __: bool,
    #[bits(4)]
    vpe: u8,
    #[bits(2)]
    filter: u8,
    tc: u8,
    pub wide: bool,
    pub more: bool,
}

#[bitfield(u32)]
pub struct VrControl {
    #[bits(5)]
    __: u8,
    pub overflow: bool,
    #[bits(4)]
    event: u16,
    enable: bool,
    #[bits(21)]
    __: u32,
}

/// One half of the RM7000's and RM9000's register.
#[bitfield(u32)]
pub struct RmControl {
    #[bits(5)]
    event: u16,
    #[bits(2)]
    __: u8,
    supervisor: bool,
    kernel: bool,
    user: bool,
    enable: bool,
    #[bits(4)]
    __: u8,
    pub overflow: bool,
    __: u16,
}

impl Control {
    /// The 34K's thread filter.
    pub fn admits(self, vpe: u8, tc: u8) -> bool {
        match self.filter() {
            0 => true,
            1 => self.vpe() == vpe,
            2 => self.tc() == tc,
            _ => false,
        }
    }
}

impl MipsChip {
    pub(super) fn writable_bits(self) -> u32 {
        match self.core {
            Core::M34K => 0x3fff_7fff,
            Core::R10000 => 0x1ff,
            Core::R12000 => 0x3ff,
            Core::Vr54xx => 0x7ff,
            Core::Rm7000 => 0x71f,
            Core::Rm9000 => 0x79f,
            _ => 0x7fff,
        }
    }

    pub(super) fn event(self, control: u32) -> u16 {
        match self.layout() {
            Layout::Mips | Layout::R10k => Control::from_bits(control).event(),
            Layout::Vr => VrControl::from_bits(control).event(),
            Layout::Rm => RmControl::from_bits(control).event(),
        }
    }

    pub(super) fn counts_at(self, control: u32, level: Level) -> bool {
        if self.layout() == Layout::Rm {
            let control = RmControl::from_bits(control);
            return control.enable()
                && match level {
                    Level::User => control.user(),
                    Level::Supervisor => control.supervisor(),
                    _ => control.kernel(),
                };
        }
        let enabled = self.layout() != Layout::Vr || VrControl::from_bits(control).enable();
        let control = Control::from_bits(control);
        enabled
            && match level {
                Level::User => control.user(),
                Level::Supervisor => control.supervisor(),
                Level::Exception => control.exception(),
                _ => control.kernel(),
            }
    }
}
