//! One CPU's counters, made to look alike: 32 bits wide, and numbered from 0.

use bitfield_struct::bitfield;

use super::model::{Chip, Features};
use super::registers::{
    self, Layout, PerfCtl, R10kControl, RM_CONTROL, RM7000_COUNT, RM9000_COUNTS, Rm9000Counts,
    RmControl, VrControl,
};
use crate::hal::{Barrier, Fault, Port, Register, Registers};

/// Added to a count of 64 bits, so that its bit 63 rises when bit 31 of a narrow one would.
const WIDE_BIAS: u64 = (1 << 63) - (1 << 31);

/// Where the counters are and how they are reached, in one word that a hook can load.
#[bitfield(u32)]
pub struct Bank {
    /// The counts have 64 bits: each on its own, or the RM9000's two together.
    pub wide: bool,
    #[bits(2)]
    pub layout: Layout,
    shared_core: bool,
    second_vpe: bool,
    upper_pairs: bool,
    #[bits(26)]
    __: u32,
}

impl Bank {
    /// Reads the first control for its W bit.
    pub fn find<R: Registers>(port: &Port<R>, chip: Chip, features: u32) -> Result<Self, Fault> {
        let features = Features::from(features);
        let bank = Self::new()
            .with_layout(chip.layout())
            .with_shared_core(features.shared_core())
            .with_second_vpe(features.second_vpe())
            .with_upper_pairs(features.upper_pairs());
        Ok(bank.with_wide(match chip.layout() {
            Layout::Mips => PerfCtl::from(bank.read_control(port, 0)?).wide(),
            _ => chip == Chip::Rm9000,
        }))
    }

    /// The number that the core has for `counter`.
    #[inline(always)]
    pub fn pair(self, counter: usize) -> usize {
        registers::pair(counter, self.upper_pairs())
    }

    #[inline(always)]
    pub fn control(self, counter: usize) -> Register {
        match self.layout() {
            Layout::Rm => RM_CONTROL,
            _ => registers::control(self.pair(counter)),
        }
    }

    pub fn read_control<R: Registers>(self, port: &Port<R>, counter: usize) -> Result<u32, Fault> {
        Ok(port.read(self.control(counter))? as u32)
    }

    /// Writes the control and waits for it. On `Rm`, that is the control of both counters.
    pub fn write_control<R: Registers>(
        self,
        port: &Port<R>,
        counter: usize,
        value: u32,
    ) -> Result<(), Fault> {
        port.write(self.control(counter), value.into())?;
        port.barrier(Barrier::Context);
        Ok(())
    }

    /// The control value under which `counter` counts what `selector` says.
    #[inline(always)]
    pub fn running(self, counter: usize, selector: u32, interrupts: bool) -> u32 {
        match self.layout() {
            Layout::Mips => {
                let control = PerfCtl::from(selector)
                    .with_interrupt_enable(interrupts)
                    .with_one_vpe(self.shared_core());
                let on_vpe = control.with_vpe_checked(self.second_vpe().into());
                on_vpe.unwrap_or(control).into()
            }
            Layout::R10k => R10kControl::from(selector)
                .with_interrupt_enable(interrupts)
                .into(),
            Layout::Vr => VrControl::from(selector)
                .with_interrupt_enable(interrupts)
                .with_count_enable(true)
                .into(),
            Layout::Rm => {
                let half = RmControl::from(selector).half(counter);
                RmControl::only(counter, half.with_count_enable(true)).into()
            }
        }
    }

    #[inline(always)]
    pub fn read<R: Registers>(self, port: &Port<R>, counter: usize) -> Result<u32, Fault> {
        let pair = self.pair(counter);
        Ok(match (self.layout(), self.wide()) {
            (Layout::Rm, false) => port.read(RM7000_COUNT)? as u32,
            (Layout::Rm, true) => {
                let counts = Rm9000Counts::from(port.read(RM9000_COUNTS)?);
                match counter {
                    0 => counts.counter0(),
                    _ => counts.counter1(),
                }
            }
            (_, false) => port.read(registers::count(pair))? as u32,
            (_, true) => {
                let count = port.read(registers::wide_count(pair))?;
                count.wrapping_sub(WIDE_BIAS) as u32
            }
        })
    }

    /// Sets a count. On the RM9000 both counters must be frozen, as both are written.
    pub fn write<R: Registers>(
        self,
        port: &Port<R>,
        counter: usize,
        value: u32,
    ) -> Result<(), Fault> {
        let pair = self.pair(counter);
        match (self.layout(), self.wide()) {
            (Layout::Rm, false) => port.write(RM7000_COUNT, value.into()),
            (Layout::Rm, true) => {
                let counts = Rm9000Counts::from(port.read(RM9000_COUNTS)?);
                let counts = match counter {
                    0 => counts.with_counter0(value),
                    _ => counts.with_counter1(value),
                };
                port.write(RM9000_COUNTS, counts.into())
            }
            (_, false) => port.write(registers::count(pair), value.into()),
            (_, true) => {
                let count = WIDE_BIAS.wrapping_add(value.into());
                port.write(registers::wide_count(pair), count)
            }
        }?;
        port.barrier(Barrier::Context);
        Ok(())
    }

    /// Whether the bit is set that raises the interrupt on every layout but `Vr`.
    #[inline(always)]
    pub fn top_bit<R: Registers>(self, port: &Port<R>, counter: usize) -> Result<bool, Fault> {
        Ok(if self.wide() && self.layout() != Layout::Rm {
            (port.read(registers::wide_count(self.pair(counter)))? as i64) < 0
        } else {
            (self.read(port, counter)? as i32) < 0
        })
    }
}
