//! Which coprocessor 0 registers exist, and what they do.

use bitfield_struct::bitfield;

use super::MipsPmu;
use super::chip::{Core, Layout};
use super::control::{Control, RmControl};
use crate::Level;
use crate::work::Context;

/// The mask of IP13, in the RM7000's and RM9000's interrupt control register.
pub const ICR_IM13: u32 = 1 << 13;
const CONFIG_MORE: u32 = 1 << 31;
const CONFIG1_PC: u32 = 1 << 4;
const CONFIG3_MT: u32 = 1 << 2;
const CONFIG3_VEIC: u32 = 1 << 6;
const CONFIG7_PTC: u32 = 1 << 19;

#[bitfield(u32)]
pub struct Status {
    __: bool,
    pub exl: bool,
    pub erl: bool,
    #[bits(2)]
    ksu: u8,
    #[bits(23)]
    __: u32,
    pub cu0: bool,
    #[bits(3)]
    __: u8,
}

#[bitfield(u32)]
struct Cause {
    __: u8,
    ip: u8,
    #[bits(5)]
    __: u8,
    ip13: bool,
    #[bits(4)]
    __: u8,
    pci: bool,
    #[bits(5)]
    __: u8,
}

#[bitfield(u32)]
struct IntCtl {
    #[bits(26)]
    __: u32,
    #[bits(3)]
    ippci: u8,
    #[bits(3)]
    ipti: u8,
}

#[bitfield(u32)]
struct MvpConf0 {
    #[bits(10)]
    __: u16,
    #[bits(4)]
    pvpe: u8,
    #[bits(18)]
    __: u32,
}

#[bitfield(u32)]
struct TcBind {
    #[bits(4)]
    vpe: u8,
    #[bits(17)]
    __: u32,
    tc: u8,
    #[bits(3)]
    __: u8,
}

pub fn sign_extend(word: u32) -> u64 {
    i64::from(word.cast_signed()).cast_unsigned()
}

impl MipsPmu {
    /// What `dmfc0` would give.
    pub(super) fn read_cp0(&self, number: u8, select: u8, context: &Context) -> Option<u64> {
        let chip = self.chip;
        let flag = |set: bool, bit: u32| if set { bit } else { 0 };
        let word = match (chip.layout(), number, select) {
            (_, 0, 2) if chip.core == Core::M34K => MvpConf0::new().with_pvpe(chip.last_vpe).into(),
            (_, 2, 2) if chip.core == Core::M34K => {
                TcBind::new().with_vpe(self.vpe).with_tc(self.tc).into()
            }
            (_, 9, 0) => context.ticks as u32,
            (_, 12, 0) => self.status(context.level).into(),
            (_, 12, 1) if chip.is_release2() => {
                IntCtl::new().with_ipti(7).with_ippci(chip.line).into()
            }
            (_, 13, 0) => self.cause().into(),
            (_, 15, 0) => chip.prid(),
            (_, 15, 1) if chip.is_release2() => 0x8000_0000 | u32::from(self.vpe),
            (layout, 16, 0) => flag(layout == Layout::Mips, CONFIG_MORE),
            (Layout::Mips, 16, 1) => {
                flag(chip.is_release2(), CONFIG_MORE) | flag(chip.counters > 0, CONFIG1_PC)
            }
            (_, 16, 2) if chip.is_release2() => CONFIG_MORE,
            (_, 16, 3) if chip.is_release2() => {
                flag(chip.core == Core::M34K, CONFIG3_MT)
                    | flag(chip.external_controller, CONFIG3_VEIC)
            }
            (_, 16, 7) if chip.is_release2() => flag(chip.per_thread, CONFIG7_PTC),
            (Layout::Rm, 22, 0) => self.read_control(1) << 16 | self.read_control(0),
            (Layout::Rm, 25, 0) if chip.core == Core::Rm9000 => {
                return Some(self.counts[1].value << 32 | self.counts[0].value);
            }
            (Layout::Rm, 25, 0) => self.counts[0].value as u32,
            (_, 25, _) => match self.pair(select)? {
                index if select.is_multiple_of(2) => self.read_control(index),
                index if chip.wide => return Some(self.counts[index].value),
                index => self.counts[index].value as u32,
            },
            _ => return None,
        };
        Some(sign_extend(word))
    }

    /// What `dmtc0` would do.
    pub(super) fn write_cp0(&mut self, number: u8, select: u8, value: u64) -> Option<()> {
        match (self.chip.layout(), number, select) {
            (_, 12, 0) => self.status = Status::from_bits(value as u32),
            (Layout::Rm, 22, 0) => {
                self.write_control(0, value);
                self.write_control(1, value >> 16);
            }
            (Layout::Rm, 25, 0) => {
                self.write_count(0, value);
                self.write_count(1, value >> 32);
            }
            (_, 25, _) if select.is_multiple_of(2) => self.write_control(self.pair(select)?, value),
            (_, 25, _) => self.write_count(self.pair(select)?, value),
            _ => return None,
        }
        Some(())
    }

    fn pair(&self, select: u8) -> Option<usize> {
        let index = usize::from(select / 2);
        (index < self.chip.counters && self.chip.layout() != Layout::Rm).then_some(index)
    }

    fn read_control(&self, index: usize) -> u32 {
        let (chip, control) = (self.chip, self.controls[index]);
        match chip.layout() {
            Layout::Mips => Control::from_bits(control)
                .with_wide(chip.wide)
                .with_more(index + 1 < chip.counters)
                .into(),
            _ if chip.core == Core::Rm9000 => RmControl::from_bits(control)
                .with_overflow(self.counts[index].top_bit())
                .into(),
            _ => control,
        }
    }

    fn write_control(&mut self, index: usize, value: u64) {
        if index < self.chip.counters {
            self.controls[index] = value as u32 & self.chip.writable_bits();
        }
    }

    fn write_count(&mut self, index: usize, value: u64) {
        if index < self.chip.counters && !self.chip.dead {
            self.counts[index].set(value);
        }
    }

    fn status(&self, level: Level) -> Status {
        match level {
            Level::User => self.status.with_ksu(2),
            Level::Supervisor => self.status.with_ksu(1),
            Level::Exception => self.status.with_exl(true),
            _ => self.status,
        }
    }

    fn cause(&self) -> Cause {
        let (cause, line) = (Cause::new(), self.chip.line);
        match self.chip.layout() {
            _ if !self.asserts() => cause,
            Layout::Rm => cause.with_ip13(true),
            _ if self.chip.is_release2() => {
                let wired = line >= 2 && !self.chip.external_controller;
                cause.with_pci(true).with_ip(u8::from(wired) << line)
            }
            _ => cause.with_ip(1 << 7),
        }
    }
}
