//! From the events of the SBI to a model's codes.

use crate::family::riscv::catalogs;
use crate::family::riscv::features::{CYCLE, FIXED, INSTRET, PROGRAMMABLE};
use crate::family::riscv::model::Chip;
use crate::hal::{CounterSet, Identity};

/// The types of event, which lie above the 16 bits of their code.
const GENERIC: u64 = 0;
const CACHE: u64 = 1;
const RAW: u64 = 2;
const WIDE_RAW: u64 = 3;
const FIRMWARE: u64 = 15;

/// The last of the firmware events that the specification defines.
const LAST_FIRMWARE_CODE: u64 = 21;
/// The bits of the widest raw code that a guest may use. No known hart has more than 26.
pub const RAW_BITS: u32 = 44;

/// What a guest's counter counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Cycles,
    Instructions,
    /// One of the model's own codes.
    Listed(u64),
    /// A vendor's code, on a model whose own codes are the SBI's.
    Vendors(u64),
    Firmware(u16),
}

pub fn chip(model: Identity) -> Chip {
    Chip::from_id(model.id).unwrap_or(Chip::Riscv)
}

impl Event {
    /// The event that a guest of `model` asks for with this id and data, if the model has it.
    pub fn of(model: Identity, id: u64, data: u64) -> Option<Self> {
        let (chip, code) = (chip(model), id & 0xffff);
        match (id >> 16, code) {
            (GENERIC, 1) => Some(Self::Cycles),
            (GENERIC, 2) => Some(Self::Instructions),
            (GENERIC | CACHE, _) if chip.codes_are_sbi_events() => Self::listed(model, id),
            (GENERIC | CACHE, _) => Self::listed(model, by_preset(chip, id)?),
            (RAW | WIDE_RAW, 0) => Self::raw(model, data),
            (FIRMWARE, ..=LAST_FIRMWARE_CODE) => Some(Self::Firmware(code as u16)),
            _ => None,
        }
    }

    pub fn raw(model: Identity, code: u64) -> Option<Self> {
        match chip(model) {
            _ if code == 0 || code >> RAW_BITS != 0 => None,
            Chip::Sbi => Some(Self::Vendors(code)),
            _ => Self::listed(model, code),
        }
    }

    pub fn listed(model: Identity, code: u64) -> Option<Self> {
        let chip = chip(model);
        let event = match Some(code) {
            it if it == chip.cycles_code() => Self::Cycles,
            it if it == chip.instructions_code() => Self::Instructions,
            _ => Self::Listed(code),
        };
        (!event.counters(model).is_empty()).then_some(event)
    }

    /// Its code on a programmable counter of `chip`.
    pub fn code(self, chip: Chip) -> Option<u64> {
        match self {
            Self::Cycles => chip.cycles_code(),
            Self::Instructions => chip.instructions_code(),
            Self::Listed(code) | Self::Vendors(code) => Some(code),
            Self::Firmware(_) => None,
        }
    }

    /// The hardware counters of `model` that can count it.
    pub fn counters(self, model: Identity) -> CounterSet {
        let chip = chip(model);
        let programmable = self
            .code(chip)
            .and_then(|code| catalogs::numbers(chip).raw(model, code).ok());
        let fixed = match self {
            Self::Cycles => CounterSet::only(CYCLE),
            Self::Instructions => CounterSet::only(INSTRET),
            _ => CounterSet::EMPTY,
        };
        (programmable.unwrap_or(CounterSet::EMPTY) | fixed)
            & (FIXED | model.counters & PROGRAMMABLE)
    }

    /// The event as one number of 47 bits, for snapshots and lists. None is 0.
    pub const fn into_bits(self) -> u64 {
        let (kind, code) = match self {
            Self::Listed(code) => (0, code),
            Self::Vendors(code) => (1, code),
            Self::Cycles => (2, 0xfffe),
            Self::Instructions => (2, 0xffff),
            Self::Firmware(code) => (3, code as u64),
        };
        kind << RAW_BITS | code
    }

    pub const fn from_bits(bits: u64) -> Option<Self> {
        Some(match (bits >> RAW_BITS, bits % (1 << RAW_BITS)) {
            (0, code @ 1..) => Self::Listed(code),
            (1, code @ 1..) => Self::Vendors(code),
            (2, 0xfffe) => Self::Cycles,
            (2, 0xffff) => Self::Instructions,
            (3, code @ ..=LAST_FIRMWARE_CODE) => Self::Firmware(code as u16),
            _ => return None,
        })
    }
}

/// The code that `chip` has for the preset of a generic or cache event, if that is one event.
fn by_preset(chip: Chip, id: u64) -> Option<u64> {
    let (generic, own) = (catalogs::numbers(Chip::Sbi), catalogs::numbers(chip));
    let is_wanted = |row: u16| {
        generic
            .row(row.into())
            .is_ok_and(|it| u64::from(it.code) == id)
    };
    let preset = generic.presets.iter().find(|it| is_wanted(it.row))?.preset;
    let mut terms = own.presets.iter().filter(|it| it.preset == preset);
    let term = terms
        .next()
        .filter(|it| it.weight == 1 && terms.next().is_none())?;
    own.row(term.row.into()).ok().map(|it| it.code.into())
}
