//! The last branch records, in their legacy and their architectural form.
//!
//! An overflow freezes them, so that a sample's newest branch is the interrupted code's and not the
//! handler's.

use super::detect::Leaves;
use super::registers::CAPABILITIES;
use crate::error::Error;
use crate::family::x86::cpuid::{self, EAX, EBX, ECX, EDX};
use crate::family::x86::intel::model::Lbr;
use crate::hal::Register::Msr;
use crate::hal::{Branch, Fault, Port, Register, Registers};
use crate::plan::Levels;
use crate::sync::{Flag, Word32, Word64};

const DEBUG_CONTROL: Register = Msr(0x1d9);
const FREEZE_AT_OVERFLOW: u64 = 1 << 11;
/// In DEBUGCTL for the legacy records, and in their own control for the architectural ones.
const ENABLE: u64 = 1;

const LEGACY_FILTER: Register = Msr(0x1c8);
const NEWEST: Register = Msr(0x1c9);
const CONTROL: Register = Msr(0x14ce);
const DEPTH: Register = Msr(0x14cf);
const ARCHITECTURAL_LEAF: u32 = 0x1c;
/// The seven kinds of branch.
const EVERY_KIND: u64 = 0x7f << 16;

/// No legacy format has this number.
const ARCHITECTURAL: u32 = 0x3f;

const fn lacks(reason: &'static str) -> Error {
    Error::NoBranchRecords { reason }
}

const NONE: Error = lacks("this CPU has none, or its hypervisor hides them");
const NO_FILTER: Error = lacks("this CPU cannot record user mode or the kernel alone");

pub struct Records {
    /// It is 0 while they are off.
    depth: Word32,
    format: Word32,
    /// The addresses of the first source, target and info.
    bases: [Word32; 3],
    /// The legacy filter, if there is one, or else the architectural control.
    control: Word64,
    has_filter: Flag,
    /// The architectural records tell a misprediction, and the cycles.
    tells: Word32,
    /// The kernel has paused them for a read, so a hook must not start them again.
    paused: Flag,
}

/// Extends an address of all but the top `flags` bits.
const fn address(word: u64, flags: u32) -> u64 {
    ((word << flags) as i64 >> flags) as u64
}

impl Records {
    pub const fn new() -> Self {
        Self {
            depth: Word32::new(),
            format: Word32::new(),
            bases: [const { Word32::new() }; 3],
            control: Word64::new(),
            has_filter: Flag::new(),
            tells: Word32::new(),
            paused: Flag::new(),
        }
    }

    #[inline(always)]
    pub fn are_on(&self) -> bool {
        self.depth.get() != 0
    }

    /// Whether they are on, and no read has paused them.
    #[inline(always)]
    pub fn are_running(&self) -> bool {
        self.are_on() && !self.paused.get()
    }

    fn is_architectural(&self) -> bool {
        self.format.get() == ARCHITECTURAL
    }

    /// Starts recording at `levels`, and gives the number of records.
    pub fn start<R: Registers>(
        &self,
        port: &Port<R>,
        kind: Lbr,
        levels: Levels,
    ) -> Result<usize, Error> {
        self.stop(port)?;
        let (user, kernel) = (
            levels.contains(Levels::USER),
            levels.contains(Levels::KERNEL),
        );
        let leaves = Leaves::of(port)?;
        let (depth, bases, filters) = if leaves.get(7, 0, EDX)? >> 19 & 1 != 0 {
            let offers = leaves.get(ARCHITECTURAL_LEAF, 0, EBX)?;
            let by_level = if offers & 1 != 0 {
                u64::from(kernel) << 1 | u64::from(user) << 2
            } else {
                0
            };
            self.control
                .set(by_level | if offers & 2 != 0 { EVERY_KIND } else { 0 });
            self.format.set(ARCHITECTURAL);
            self.tells.set(leaves.get(ARCHITECTURAL_LEAF, 0, ECX)?);
            // Bit n offers 8(n + 1) records. A sample has room for 32.
            let depths = leaves.get(ARCHITECTURAL_LEAF, 0, EAX)? & 0xf;
            (
                8 * (u32::BITS - depths.leading_zeros()),
                [0x1500, 0x1600, 0x1200],
                offers & 1 != 0,
            )
        } else if let Lbr::Legacy {
            depth,
            short_addresses,
            filter,
        } = kind
            && cpuid::read(port, 1, ECX)? >> 15 & 1 != 0
            && let format @ 1..=7 = port.read(CAPABILITIES)? as u32 & 0x3f
        {
            self.control.set(u64::from(!kernel) | u64::from(!user) << 1);
            self.format.set(format);
            (
                depth.into(),
                if short_addresses {
                    [0x40, 0x60, 0]
                } else {
                    [0x680, 0x6c0, 0xdc0]
                },
                filter,
            )
        } else {
            return Err(NONE);
        };
        if depth == 0 {
            return Err(NONE);
        } else if !(filters || user && kernel) {
            return Err(NO_FILTER);
        }
        (self.bases.iter().zip(bases)).for_each(|(kept, base)| kept.set(base));
        self.has_filter.set(filters);
        self.depth.set(depth);
        self.restore(port).inspect_err(|_| _ = self.stop(port))?;
        Ok(depth as usize)
    }

    /// Empties the records and starts them, if they are to be on.
    pub fn restore<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if !self.are_on() {
            return Ok(());
        }
        if self.is_architectural() {
            port.write(DEPTH, self.depth.get().into())?;
        } else {
            (0..self.depth.get())
                .try_for_each(|index| port.write(Msr(self.bases[0].get() + index), 0))?;
            if self.has_filter.get() {
                port.write(LEGACY_FILTER, self.control.get())?;
            }
        }
        port.write(
            DEBUG_CONTROL,
            port.read(DEBUG_CONTROL)? | FREEZE_AT_OVERFLOW,
        )?;
        self.switch(port, true)
    }

    pub fn stop<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if !self.are_on() {
            return Ok(());
        }
        self.depth.set(0);
        self.switch(port, false)?;
        port.write(
            DEBUG_CONTROL,
            port.read(DEBUG_CONTROL)? & !FREEZE_AT_OVERFLOW,
        )
    }

    /// Sets or clears the enable bit. Before version 4, that is also how an overflow freezes them.
    pub fn switch<R: Registers>(&self, port: &Port<R>, on: bool) -> Result<(), Fault> {
        let enable = u64::from(on) * ENABLE;
        match self.is_architectural() {
            true => port.write(CONTROL, self.control.get() | enable),
            false => port.write(DEBUG_CONTROL, port.read(DEBUG_CONTROL)? & !ENABLE | enable),
        }
    }

    /// Gives `each` the records, newest first. They stand still meanwhile.
    pub fn read<R: Registers>(
        &self,
        port: &Port<R>,
        mut each: impl FnMut(Branch),
    ) -> Result<(), Fault> {
        let (depth, format) = (self.depth.get(), self.format.get());
        let newest = if depth == 0 || self.is_architectural() {
            0
        } else {
            port.read(NEWEST)? as u32
        };
        for age in 0..depth {
            // Legacy depths are powers of two.
            let index = if self.is_architectural() {
                age
            } else {
                newest.wrapping_sub(age) & (depth - 1)
            };
            let read = |which: usize| port.read(Msr(self.bases[which].get().wrapping_add(index)));
            let from = read(0)?;
            if from == 0 {
                break;
            }
            let to = read(1)?;
            let flagged = |flags| (address(from, flags), Some(from >> 63 != 0));
            let ((from, mispredicted), to, cycles) = match format {
                3 => (flagged(1), to, None),
                4 => (flagged(3), to, None),
                6 => (flagged(1), address(to, 16), Some((to >> 48) as u16)),
                5 | 7 => {
                    read(2).map(|info| ((from, Some(info >> 63 != 0)), to, Some(info as u16)))?
                }
                ARCHITECTURAL => {
                    let (info, tells) = (read(2)?, self.tells.get());
                    let timed = tells & 2 != 0 && info >> 60 & 1 != 0;
                    (
                        (from, (tells & 1 != 0).then_some(info >> 63 != 0)),
                        to,
                        timed.then_some(info as u16),
                    )
                }
                _ => ((from, None), to, None),
            };
            each(Branch {
                from,
                to,
                mispredicted,
                cycles,
            });
        }
        Ok(())
    }

    /// [`read`](Self::read) for when no overflow has frozen them.
    #[inline(always)]
    pub fn read_paused<R: Registers>(
        &self,
        port: &Port<R>,
        each: impl FnMut(Branch),
    ) -> Result<(), Fault> {
        if !self.are_on() {
            return Ok(());
        }
        let nested = self.paused.get();
        self.paused.set(true);
        let read = (self.switch(port, false)).and_then(|()| self.read(port, each));
        self.paused.set(nested);
        read.and(self.switch(port, !nested))
    }
}
