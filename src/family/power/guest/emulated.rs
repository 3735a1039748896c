//! The emulated monitor: what the guest's registers mean.

use bitfield_struct::bitfield;

use super::access::{SprTarget, reach};
use super::sprs::{self, GuestSprs, SavedSpr, chip};
use super::{Ppc64, encodings, swap};
use crate::family::power::driver::Monitor;
use crate::family::power::model::{Chip, Features};
use crate::family::power::planner::{Code, PowerPlanner};
use crate::family::power::registers::{
    Freeze, Mmcr0Selectors, Mmcr1, Mmcr1Power8, Mmcr1Selectors, Mmcr2,
};
use crate::family::power::tables::Tables;
use crate::family::power::tables::power9::{BLOCKED_2_1, BLOCKED_2_2};
use crate::guest::emulation::{
    Denial, Emulation, EventCode, Kind, Loan, Need, Pattern, Seat, until_top_bit,
};
use crate::guest::snapshot::{Shape, Words};
use crate::guest::{Mode, Obstacle, Untrusted, VirtualPmu};
use crate::hal::{CounterSet, Fault, Identity, Port, Register, Registers};
use crate::plan::names::Names;
use crate::plan::plan_error;
use crate::plan::planner::Source;

/// The low half of an event code: what one PMC selects. Up to POWER7 there is only `selector`.
#[bitfield(u16)]
pub struct Selected {
    pub selector: u8,
    #[bits(2)]
    __: u8,
    #[bits(2)]
    pub combine: u8,
    #[bits(4)]
    pub unit: u8,
}

impl Selected {
    pub fn in_code(code: Code) -> Self {
        Self::of(code.selector(), code.combine(), code.unit())
    }

    fn of(selector: u8, combine: u8, unit: u8) -> Self {
        (Self::new().with_selector(selector))
            .with_combine(combine & 0b11)
            .with_unit(unit & 0xf)
    }
}

/// MMCR1 up to POWER7.
#[bitfield(u64)]
struct Mmcr1Buses {
    __: u32,
    steering: u32,
}

impl<F: Ppc64> VirtualPmu<F> {
    /// Tells the guest where it was when its alert came: `address` goes to SIAR, and `mode` to
    /// SIER or MMCRA. Call it when [`take_interrupt`](Self::take_interrupt) says so.
    ///
    /// The hardware's own sample is never passed on. Without this call SIAR reads 0.
    pub fn set_sample(&mut self, address: u64, mode: Mode) {
        let chip = chip(self.model().identity);
        self.registers
            .set_sample(chip, address, !mode.is_privileged());
    }
}

impl GuestSprs {
    pub(super) fn code(&self, chip: Chip, counter: usize) -> Selected {
        let (mmcr0, mmcr1) = (self[SavedSpr::Mmcr0], self[SavedSpr::Mmcr1]);
        let selector = match counter {
            _ if !chip.has_eight_pmcs() => Mmcr1::from(mmcr1).selector(counter),
            0 | 1 => Mmcr0Selectors::from(mmcr0).selector(counter),
            _ => Mmcr1Selectors::from(mmcr1).selector(counter),
        };
        let selector = selector.unwrap_or(0);
        let combine = match chip {
            Chip::Power8 if Mmcr1Power8::from(mmcr1).combine(counter) => 0b10,
            Chip::Power8 => 0,
            Chip::Power9 | Chip::Power10 => Mmcr1::from(mmcr1).combine(counter),
            _ => return Selected::of(selector, 0, 0),
        };
        Selected::of(selector, combine, Mmcr1::from(mmcr1).unit(counter))
    }

    /// What a PMC selects. The fixed ones have code 0.
    pub(super) fn selection(&self, chip: Chip, counter: usize) -> EventCode {
        EventCode {
            code: self.code(chip, counter).into(),
            steering: Mmcr1Buses::from(self[SavedSpr::Mmcr1]).steering(),
        }
    }

    /// The states in which the guest has `counter` frozen, by MMCR0 or by its own bits of MMCR2.
    pub(super) fn freezes(&self, chip: Chip, counter: usize) -> Freeze {
        let mmcr0 = self.mmcr0();
        if chip.ungoverned(mmcr0).contains(counter) {
            return Freeze::new();
        }
        let own = Mmcr2::from(self[SavedSpr::Mmcr2]).freeze(counter);
        Freeze::new()
            .with_user(mmcr0.fcp() || own.user())
            .with_supervisor(mmcr0.fcs() || own.supervisor())
            .with_marked(mmcr0.fcm1() || own.marked())
            .with_unmarked(mmcr0.fcm0() || own.unmarked())
            .with_waiting(own.waiting())
    }

    fn runs(&self, chip: Chip, counter: usize, seat: Seat) -> bool {
        let (mmcr0, frozen) = (self.mmcr0(), self.freezes(chip, counter));
        let at_level = match seat {
            Seat::GuestMode => !(frozen.user() && frozen.supervisor()),
            Seat::UserMode(mode) if mode.is_privileged() => !frozen.supervisor(),
            Seat::UserMode(_) => !frozen.user(),
        };
        let selected = match chip.is_fixed(counter) {
            true => !mmcr0.fc56(),
            false if !chip.has_eight_pmcs() && mmcr0.fc14() => false,
            false => u16::from(self.code(chip, counter)) != chip.selector_off().into(),
        };
        chip.ungoverned(mmcr0).contains(counter)
            || chip.counters().contains(counter) && !mmcr0.fc() && at_level && selected
    }
}

/// Whether this revision of POWER9 must not count what `counter` selects.
fn is_blocked(host: Identity, counter: usize, selected: Selected) -> bool {
    let blocked: &[u32] = match Features::of(host) {
        features if features.blocks_2_1() => &BLOCKED_2_1,
        features if features.blocks_2_2() => &BLOCKED_2_2,
        _ => &[],
    };
    blocked
        .iter()
        .map(|&code| Code::from_bits(code.into()))
        .any(|code| {
            code.counters().contains(counter)
                && Selected::in_code(code).into_bits() == selected.into_bits()
        })
}

impl Emulation for GuestSprs {
    type Driver = Monitor;
    type Planner = PowerPlanner;
    type PerCounter = [u64; 8];
    type Words = Words;
    const RESET: Self = Self::FROZEN;
    const LEVEL_TRIGGERED: bool = true;

    fn counters(model: Identity) -> CounterSet {
        chip(model).counters()
    }

    fn shape(model: Identity) -> Shape {
        sprs::shape(model, false)
    }

    fn read(&self, model: Identity, register: Register, mode: Mode) -> Result<u64, Denial> {
        Ok(
            match reach(chip(model), self.mmcr0(), register, mode, false)? {
                (SprTarget::Saved(spr), bits) => self[spr] & bits,
                (SprTarget::Pmc(counter), _) => self.pmc(counter).into(),
            },
        )
    }

    fn write(
        &mut self,
        model: Identity,
        register: Register,
        value: Untrusted,
        mode: Mode,
    ) -> Result<(), Denial> {
        let chip = chip(model);
        match reach(chip, self.mmcr0(), register, mode, true)? {
            (SprTarget::Saved(spr), bits) => self[spr] = value.over(self[spr], bits),
            (SprTarget::Pmc(counter), _) if chip.limited().contains(counter) => {}
            (SprTarget::Pmc(counter), bits) => self.set_pmc(counter, value.keep(bits) as u32),
        }
        self.alert_if_due(chip);
        Ok(())
    }

    fn demand(&self, model: Identity, counter: usize, seat: Seat) -> Option<Need> {
        let chip = chip(model);
        self.runs(chip, counter, seat).then(|| Need {
            selection: self.selection(chip, counter),
            left: until_top_bit(self.pmc(counter)),
            pair: false,
            free_running: chip.limited().contains(counter),
        })
    }

    fn advance(&mut self, model: Identity, counter: usize, events: u64) -> bool {
        let count = self.pmc(counter);
        self.set_pmc(counter, count.wrapping_add(events as u32));
        if events >= until_top_bit(count) && self.armed(chip(model)).contains(counter) {
            self.alert();
        }
        false
    }

    fn asserted(&self, _: Identity) -> CounterSet {
        CounterSet(self.mmcr0().pmao().into())
    }

    #[inline(always)]
    fn encodings(
        names: &Names,
        tables: &Tables,
        _: Identity,
        source: Source,
        kind: Kind,
        found: impl FnMut(Pattern),
    ) -> Result<(), plan_error::Refusal> {
        encodings::each(names, tables, source, kind, found)
    }

    fn to_words(&self, _: Identity) -> Words {
        self.0
    }

    fn from_words(model: Identity, words: &Words) -> Self {
        let mut sprs = Self::cut_to(chip(model), words);
        sprs[SavedSpr::Ctrl] = Self::RESET[SavedSpr::Ctrl];
        sprs.alert_if_due(chip(model));
        sprs
    }

    /// Before POWER8, nothing makes a guest kernel's accesses trap.
    fn has_guest_mode(host: Identity) -> bool {
        Features::of(host).hypervisor() && chip(host) >= Chip::Power8
    }

    /// An alert does not raise MSR\[HV\], so it would force no exit, and might reach the guest.
    fn interrupts_reach_host(seat: Seat) -> bool {
        matches!(seat, Seat::UserMode(_))
    }

    fn is_indivisible(_: Identity) -> bool {
        true
    }

    fn homes(
        &self,
        model: Identity,
        counter: usize,
        host: Identity,
    ) -> Result<CounterSet, Obstacle> {
        let selected = self.code(chip(model), counter);
        if model.id != host.id {
            Err(Obstacle::OtherModel)
        } else if Code::from_bits(selected.into_bits().into()).is_l2() {
            Err(Obstacle::SharedEvent)
        } else if is_blocked(host, counter, selected) {
            Err(Obstacle::Erratum)
        } else {
            Ok(CounterSet::only(counter))
        }
    }

    fn prepare<R: Registers>(
        &self,
        monitor: &Monitor,
        port: &Port<R>,
        loan: &Loan,
    ) -> Result<(), Fault> {
        if let Seat::GuestMode = loan.seat {
            monitor.set_facility(port, false)?;
        }
        swap::load(port, chip(loan.host), &self.for_hardware(loan))
    }

    fn start<R: Registers>(&self, _: &Monitor, port: &Port<R>, loan: &Loan) -> Result<(), Fault> {
        swap::thaw(port, self.hardware_mmcr0(loan), self.hardware_mmcra(loan))
    }
}
