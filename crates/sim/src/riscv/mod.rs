//! RISC-V's counters, as RV64 sees them.

mod chip;
mod csrs;
mod sbi;

use barepmu::Register;
use barepmu::riscv::Riscv;

pub use self::chip::RiscvChip;
use self::chip::{Firmware, Overflow};
use crate::counter::Counter;
use crate::sim::Pmu;
use crate::work::{Activity, Context};
use crate::{Level, Sim};

const FIXED: u32 = 0b101;
const OF: u64 = 1 << 63;
const CODE: u64 = (1 << 56) - 1;
/// The inhibit bits of M-mode, S-mode and U-mode.
const INHIBITS: [u64; 3] = [1 << 62, 1 << 61, 1 << 60];
/// `menvcfg.CDE` and `mstateen0.CSRIND`.
const DELEGATE: u64 = 1 << 60;

/// A RISC-V hart. [`Level::Hypervisor`] is M-mode and [`Level::Kernel`] is S-mode.
///
/// Counters have the architecture's numbers: 0 counts cycles, 2 counts instructions, and the
/// programmable ones begin at 3. An event's code is the vendor's, or the SBI's for a firmware
/// event.
pub type RiscvSim = Sim<RiscvPmu>;

#[derive(Clone)]
pub struct RiscvPmu {
    chip: RiscvChip,
    counts: [Counter; 32],
    /// `mhpmevent`, and for counters 0 and 2 `mcyclecfg` and `minstretcfg`.
    events: [u64; 32],
    inhibited: u32,
    machine_enable: u32,
    supervisor_enable: u32,
    pending: u64,
    delegated_interrupts: u64,
    supervisor_interrupts: u64,
    menvcfg: u64,
    mstateen0: u64,
    siselect: u64,
    /// A vendor's scheme: the counters that may interrupt, those that have, and Andes's masks.
    vendor_enable: u32,
    vendor_status: u32,
    masks: [u32; 3],
    firmware: sbi::State,
    exceptions: u64,
    /// The hart is in VS-mode or VU-mode.
    in_guest: bool,
}

impl RiscvSim {
    /// A hart just out of reset, or as its firmware hands it to the kernel.
    pub const fn new(chip: RiscvChip) -> Self {
        let level = if chip.firmware.is_some() {
            Level::Kernel
        } else {
            Level::Hypervisor
        };
        Self::with(RiscvPmu::new(chip), level)
    }

    /// How many accesses so far would have raised an exception in the kernel. A probe for a missing
    /// CSR is not among them, provided that it replaces the trap vector of the current mode.
    pub fn exceptions(&self) -> u64 {
        self.cpu().pmu.exceptions
    }

    /// Says whether the hart is running a guest. While it is, the counters' filters take
    /// [`Level::Kernel`] for VS-mode and [`Level::User`] for VU-mode.
    pub fn set_guest(&self, in_guest: bool) {
        self.cpu().pmu.in_guest = in_guest;
    }
}

impl RiscvPmu {
    const fn new(chip: RiscvChip) -> Self {
        let mut counts = [Counter::new(chip.width); 32];
        (counts[0], counts[2]) = (Counter::new(64), Counter::new(64));
        let booted = chip.firmware.is_some();
        let delegate = if booted && chip.delegation {
            DELEGATE
        } else {
            0
        };
        Self {
            chip,
            counts,
            events: [0; 32],
            inhibited: if booted && chip.inhibit {
                chip.programmable
            } else {
                0
            },
            machine_enable: if booted { u32::MAX } else { 0 },
            supervisor_enable: 0,
            pending: 0,
            delegated_interrupts: if booted {
                interrupt_of(chip.overflow)
            } else {
                0
            },
            supervisor_interrupts: 0,
            menvcfg: delegate,
            mstateen0: delegate,
            siselect: 0,
            vendor_enable: 0,
            vendor_status: 0,
            masks: [0; 3],
            firmware: sbi::State::NEW,
            exceptions: 0,
            in_guest: false,
        }
    }

    fn present(&self) -> u32 {
        FIXED | self.chip.programmable
    }

    fn has(&self, counter: usize) -> bool {
        counter < 32 && self.present() >> counter & 1 != 0
    }

    /// The pending interrupts. T-Head's is a level.
    fn mip(&self) -> u64 {
        match self.chip.overflow {
            Overflow::THead if self.vendor_status & self.vendor_enable != 0 => {
                interrupt_of(Overflow::THead)
            }
            _ => self.pending,
        }
    }

    fn events_seen(&self, counter: usize, activity: Activity, level: Level) -> u64 {
        let mode = match level {
            Level::Hypervisor => 0,
            Level::User => 2,
            _ => 1,
        };
        // The bits of VS-mode and VU-mode lie two below those of S-mode and U-mode.
        let inhibit = INHIBITS[mode] >> if self.in_guest && mode != 0 { 2 } else { 0 };
        let code = self.events[counter] & CODE;
        let is_repeat = || {
            self.events[3..counter]
                .iter()
                .any(|other| other & CODE == code)
        };
        if (self.inhibited | self.masks[mode]) >> counter & 1 != 0
            || self.events[counter] & inhibit != 0
            || counter > 2 && (code == 0 || self.chip.emulated && is_repeat())
            || self.chip.dead
        {
            return 0;
        }
        let selects = |fixed, own| counter == fixed || counter > 2 && code == own;
        match activity {
            Activity::Work(work) if selects(0, self.chip.codes[0]) => work.cycles,
            Activity::Work(work) if selects(2, self.chip.codes[1]) => work.instructions,
            Activity::Event {
                code: occurred,
                count,
            } if counter > 2 && occurred == code => count,
            _ => 0,
        }
    }

    fn wrap(&mut self, counter: usize) {
        let (bit, interrupt) = (1 << counter, interrupt_of(self.chip.overflow));
        match self.chip.overflow {
            Overflow::Sscofpmf if counter > 2 || self.chip.firmware == Some(Firmware::Kvm) => {
                if self.events[counter] & OF == 0 {
                    self.pending |= interrupt;
                }
                self.events[counter] |= OF;
            }
            Overflow::THead => self.vendor_status |= bit,
            Overflow::Andes => {
                if self.vendor_enable & !self.vendor_status & bit != 0 {
                    self.pending |= interrupt;
                }
                self.vendor_status |= bit;
            }
            _ => {}
        }
    }
}

const fn interrupt_of(overflow: Overflow) -> u64 {
    match overflow {
        Overflow::None => 0,
        Overflow::Sscofpmf => 1 << 13,
        Overflow::THead => 1 << 17,
        Overflow::Andes => 1 << 18,
    }
}

impl Pmu for RiscvPmu {
    type Family = Riscv;
    const TICK_MASK: u64 = u64::MAX;

    fn read(&self, register: Register, context: &Context) -> Option<u64> {
        self.read_csr(csrs::number(register)?, context)
    }

    fn write(&mut self, register: Register, value: u64, context: &Context) -> Option<()> {
        let csr = csrs::number(register)?;
        let old = self.read_csr(csr, context)?;
        let new = match register {
            Register::CsrSet(_) => old | value,
            Register::CsrClear(_) => old & !value,
            _ => value,
        };
        self.write_csr(csr, new)
    }

    fn sbi(
        &mut self,
        extension: u32,
        function: u8,
        arguments: &[u64],
        context: &Context,
    ) -> Option<(i64, u64)> {
        let firmware = self
            .chip
            .firmware
            .filter(|_| context.level == Level::Kernel)?;
        Some(self.serve(firmware, extension, function, arguments))
    }

    fn before_access(&mut self, register: Register, context: &Context) {
        let in_machine_mode = context.level == Level::Hypervisor;
        let exists = self.read(register, context).is_some();
        let is_safe = match register {
            Register::Probed { machine: true, .. } => in_machine_mode,
            Register::Probed { .. } => self.chip.supervisor && (exists || !in_machine_mode),
            Register::Sbi { extension, .. } => {
                !in_machine_mode && (self.chip.firmware.is_some() || extension == sbi::BASE)
            }
            _ => exists,
        };
        self.exceptions += u64::from(!is_safe);
    }

    fn count(&mut self, activity: Activity, context: &Context) {
        let mut running = self.present() & !self.inhibited;
        while running != 0 {
            let counter = running.trailing_zeros() as usize;
            running &= running - 1;
            let events = self.events_seen(counter, activity, context.level);
            if self.counts[counter].add(events) > 0 {
                self.wrap(counter);
            }
        }
        if let Activity::Event { code, count } = activity {
            self.firmware.count(code, count);
        }
    }

    fn counters(&self) -> usize {
        self.present().count_ones() as usize
    }

    fn with_counter<T>(&mut self, index: usize, f: impl FnOnce(&mut Counter) -> T) -> Option<T> {
        self.has(index).then(|| f(&mut self.counts[index]))
    }

    fn selected(&self, index: usize) -> Option<u64> {
        (index > 2 && self.has(index))
            .then(|| self.events[index] & CODE)
            .filter(|&code| code != 0)
    }

    fn pending(&self) -> bool {
        self.mip() != 0
    }

    /// Firmware sets the hart up again as it wakes, and keeps its records.
    fn lose_power(&mut self) {
        *self = Self {
            counts: self.counts,
            firmware: self.firmware.clone(),
            exceptions: self.exceptions,
            ..Self::new(self.chip)
        };
        self.counts.iter_mut().for_each(|count| count.set(0));
        // The architecture leaves the value open, and only the PMU extension restarts counters.
        if self.chip.inhibit && matches!(self.chip.firmware, None | Some(Firmware::WithoutPmu)) {
            self.inhibited = self.present();
        }
    }
}

/// Calls back with each chip that stands for the family in the live tests. Miri has time for one.
///
/// Those tests interrupt at every access, which the SBI's route does not allow: it masks interrupts.
#[doc(hidden)]
#[macro_export]
macro_rules! riscv {
    ($callback:ident! { $arguments:tt }) => {
        $callback! {
            p650_delegated,
            $crate::RiscvSim::new($crate::RiscvChip::P650.with_delegation().under_firmware_without_pmu()),
            $arguments
        }
        #[cfg(not(miri))]
        $callback! { ax45, $crate::RiscvSim::new($crate::RiscvChip::AX45), $arguments }
    };
}
