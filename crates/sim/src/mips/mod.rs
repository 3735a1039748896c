//! MIPS, in its four register layouts.

mod chip;
mod control;
mod cp0;

use barepmu::Register;
use barepmu::mips::Mips;

use chip::Layout;
pub use chip::MipsChip;
use control::{Control, VrControl};
use cp0::{ICR_IM13, Status, sign_extend};

use crate::counter::{Code, Counter};
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

/// A MIPS CPU. It answers `Cp0`, `Cp0Wide` and `Ticks`. The RM7000 and RM9000 also answer
/// `Cp0Control(20)`, whose mask of IP13 starts open and decides whether an interrupt is pending.
///
/// An event code for [`occur`](crate::Simulator::occur) is the value of the event field. Since
/// that can mean another event on each counter, bits 19:16 may hold a counter's number plus
/// one, and then only that counter sees it.
pub type MipsSim = Sim<MipsPmu>;

#[derive(Clone)]
pub struct MipsPmu {
    chip: MipsChip,
    controls: [u32; 4],
    counts: [Counter; 4],
    status: Status,
    interrupt_control: u32,
    vpe: u8,
    tc: u8,
}

impl MipsSim {
    /// A CPU in kernel mode, with every counter stopped.
    pub const fn new(chip: MipsChip) -> Self {
        let counts = [Counter::new(if chip.wide { 64 } else { 32 }); 4];
        let pmu = MipsPmu {
            chip,
            controls: [0; 4],
            counts,
            status: Status::new(),
            interrupt_control: ICR_IM13,
            vpe: 0,
            tc: 0,
        };
        Self::with(pmu, Level::Kernel)
    }

    /// Sets which of a 34K's VPEs, 0 to 15, and which thread context is running.
    pub fn set_thread(&self, vpe: u8, tc: u8) {
        let pmu = &mut self.cpu().pmu;
        (pmu.vpe, pmu.tc) = (vpe % 16, tc);
    }
}

impl MipsPmu {
    fn events(&self, index: usize, activity: Activity, level: Level) -> u64 {
        let (chip, control) = (self.chip, self.controls[index]);
        let event = chip.event(control);
        let level = if self.status.exl() {
            Level::Exception
        } else {
            level
        };
        let cycles = chip.counts_cycles(event);
        let own_thread = cycles || Control::from_bits(control).admits(self.vpe, self.tc);
        if chip.dead || self.status.erl() || !own_thread || !chip.counts_at(control, level) {
            return 0;
        }
        match activity {
            Activity::Event { code, count }
                if Code::from_bits(code).reaches(Code::on(index, event)) =>
            {
                count
            }
            Activity::Work(work) if cycles => work.cycles,
            Activity::Work(work) if chip.counts_instructions(index, event) => work.instructions,
            _ => 0,
        }
    }

    fn asserts(&self) -> bool {
        self.controls
            .iter()
            .zip(&self.counts)
            .any(|(&control, count)| {
                let enabled = Control::from_bits(control).interrupt();
                match self.chip.layout() {
                    Layout::Mips | Layout::R10k => enabled && count.top_bit(),
                    Layout::Vr => enabled && VrControl::from_bits(control).overflow(),
                    Layout::Rm => count.top_bit(),
                }
            })
    }

    fn may_use_cp0(&self, level: Level) -> bool {
        !matches!(level, Level::User | Level::Supervisor) || self.status.cu0() || self.status.exl()
    }
}

impl Pmu for MipsPmu {
    type Family = Mips;
    const TICK_MASK: u64 = u32::MAX as u64;

    fn read(&self, register: Register, context: &Context) -> Option<u64> {
        match register {
            _ if !self.may_use_cp0(context.level) => None,
            Register::Cp0 { number, select } => {
                Some((self.read_cp0(number, select, context)? as u32).into())
            }
            Register::Cp0Wide { number, select } if !self.chip.is_release2() => {
                self.read_cp0(number, select, context)
            }
            Register::Cp0Control(20) if self.chip.layout() == Layout::Rm => {
                Some(self.interrupt_control.into())
            }
            _ => None,
        }
    }

    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()> {
        match register {
            _ if !self.may_use_cp0(context.level) => None,
            Register::Cp0 { number, select } => {
                self.write_cp0(number, select, sign_extend(value as u32))
            }
            Register::Cp0Wide { number, select } if !self.chip.is_release2() => {
                self.write_cp0(number, select, value)
            }
            Register::Cp0Control(20) if self.chip.layout() == Layout::Rm => {
                self.interrupt_control = value as u32;
                Some(())
            }
            _ => None,
        }
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        for index in 0..self.chip.counters {
            let events = self.events(index, activity, context.level);
            if self.counts[index].add(events) > 0 && self.chip.layout() == Layout::Vr {
                self.controls[index] = VrControl::from_bits(self.controls[index])
                    .with_overflow(true)
                    .into();
            }
        }
    }

    fn counters(&self) -> usize {
        self.chip.counters
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        self.counts[..self.chip.counters].get_mut(index).map(f)
    }

    fn selected(&self, index: usize) -> Option<u64> {
        let &control = self.controls[..self.chip.counters].get(index)?;
        Some(Code::on(index, self.chip.event(control)).into())
    }

    fn pending(&self) -> bool {
        self.asserts() && self.interrupt_control & ICR_IM13 != 0
    }

    fn lose_power(&mut self) {
        self.controls = [0; 4];
        self.counts.iter_mut().for_each(|count| count.set(0));
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
#[doc(hidden)]
#[macro_export]
macro_rules! mips {
    ($callback:ident! { $arguments:tt }) => {
        $callback! { mips_34k, $crate::MipsSim::new($crate::MipsChip::MIPS_34K), $arguments }
        #[cfg(not(miri))]
        $callback! { rm9000, $crate::MipsSim::new($crate::MipsChip::RM9000), $arguments }
        #[cfg(not(miri))]
        $callback! { vr5500, $crate::MipsSim::new($crate::MipsChip::VR5500), $arguments }
    };
}
