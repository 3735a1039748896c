//! Writing the control registers, in the order and with the barriers that they need.

use super::Monitor;
use crate::family::power::model::Chip;
use crate::family::power::registers::{Mmcr0, Mmcra, Spr};
use crate::hal::{Barrier, Fault, Port, Registers, insist};

impl Monitor {
    /// Freezes the counters, and shuts user mode out.
    #[inline(always)]
    pub(super) fn make_idle<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        self.forget_program();
        insist(|| port.write(Spr::Mmcr0.register(), self.idle.get().into()))
    }

    /// Writes the control registers other than MMCR0, with marking off.
    #[inline(always)]
    pub(super) fn write_controls<R: Registers>(
        &self,
        port: &Port<R>,
        mmcr1: u64,
        mmcra: Mmcra,
        mmcr2: u64,
        mmcr3: u64,
    ) -> Result<(), Fault> {
        port.write(Spr::Mmcra.register(), mmcra.with_marking(false).into())?;
        port.write(Spr::Mmcr1.register(), mmcr1)?;
        if self.since(Chip::Power8) {
            port.write(Spr::Mmcr2.register(), mmcr2)?;
            if self.since(Chip::Power10) {
                port.write(Spr::Mmcr3.register(), mmcr3)?;
            }
        }
        Ok(())
    }
}

/// A thaw for counters that mark instructions, which they may do only once they run.
#[cold]
#[inline(never)]
pub(super) fn start_marking<R: Registers>(
    port: &Port<R>,
    mmcr0: u32,
    mmcra: u64,
) -> Result<(), Fault> {
    port.barrier(Barrier::Complete);
    port.write(Spr::Mmcr0.register(), mmcr0.into())?;
    port.barrier(Barrier::Complete);
    port.write(Spr::Mmcra.register(), mmcra)
}

/// Up to POWER7, the rest of MMCRA describes the sample that `sampled` is yet to read.
#[inline(always)]
pub(super) fn stop_marking<R: Registers>(port: &Port<R>) -> Result<(), Fault> {
    let stopped = insist(|| {
        let mmcra = Mmcra::from_bits(port.read(Spr::Mmcra.register())?);
        port.write(Spr::Mmcra.register(), mmcra.with_marking(false).into())
    });
    settle(port);
    stopped
}

#[inline(always)]
pub(super) fn read_mmcr0<R: Registers>(port: &Port<R>) -> Result<Mmcr0, Fault> {
    port.read(Spr::Mmcr0.register()).map(Mmcr0::from_bits)
}

/// Waits until a write to a control register has taken effect.
#[inline(always)]
pub fn settle<R: Registers>(port: &Port<R>) {
    port.barrier(Barrier::Complete);
    port.barrier(Barrier::Context);
}
