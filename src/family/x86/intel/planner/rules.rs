//! What follows from an event's code: its legal counters, its extra MSR, and whether the CPU has it.

use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use crate::family::x86::intel::model::{ARCHITECTURAL_ID, LATER_EVENTS, Layout};
use crate::family::x86::intel::select::Select;
use crate::family::x86::intel::tables::rules::{CONSTRAINTS, EXTRAS};
use crate::hal::{CounterSet, Identity};
use crate::plan::plan_error::PlanErrorKind::Revision;
use crate::plan::plan_error::Refusal;

const ABSENT: Refusal = Refusal::new(Revision, "CPUID says that this CPU does not count it");
const NO_COUNTER: Refusal = Refusal::new(Revision, "this CPU has no counter that can count it");
const NO_EXTRA_MSR: Refusal = Refusal::new(
    Revision,
    "it needs an extra MSR, which a virtual machine does not have",
);
const NO_ANY_THREAD: Refusal = Refusal::new(Revision, "this CPU cannot count for both threads");
const NO_WIDE_SELECTS: Refusal = Refusal::new(Revision, "this CPU's selects lack UMask2 and EQ");

/// The architectural events as mask and code, in the order of CPUID's bits.
const ARCHITECTURAL: [u16; 13] = [
    0x003c, 0x00c0, 0x013c, 0x4f2e, 0x412e, 0x00c4, 0x00c5, 0x01a4, 0x02a4, 0x0073, 0x019c, 0x02c2,
    0x01e4,
];

/// What a general counter counts in place of each fixed one. Until Alder Lake, 0x013c has another
/// rate than fixed counter 2.
const GENERAL_FORMS: [u16; 7] = [0x00c0, 0x003c, 0x013c, 0x01a4, 0x0073, 0x019c, 0x02c2];

/// The first and last code, the unit mask and the bits of it that are compared, and the general
/// and the fixed counters that such events may use.
pub struct Constraint(pub u8, pub u8, pub u8, pub u16, pub u16, pub u8);

/// A code and unit mask, the MSR that they read, and for an offcore one the bits that it has.
#[derive(Clone, Copy)]
pub struct ExtraRow(pub u8, pub u8, pub u16, pub u64);

impl ExtraRow {
    pub const OFFCORE: u16 = 0x1a6;

    pub const fn msr(self) -> u16 {
        self.2
    }

    /// The first of the MSRs that serve its kind of event alike. They have adjacent addresses.
    pub const fn kind(self) -> u16 {
        match self.msr() {
            0x1a6..=0x1a7 => Self::OFFCORE,
            0x3e0..=0x3e3 => 0x3e0,
            0x1328..=0x1329 => 0x1328,
            msr => msr,
        }
    }

    /// `select`, changed to read this row's MSR.
    pub const fn apply(self, select: Select) -> Select {
        select.with_event(self.0).with_unit_mask(self.1)
    }
}

/// The rules of one CPU.
#[derive(Clone, Copy)]
pub struct Rules(Identity);

impl Rules {
    #[inline(always)]
    pub const fn of(model: Identity) -> Self {
        Self(model)
    }

    pub fn extras(&self) -> &'static [ExtraRow] {
        let own = Layout::of(self.0).map(|it| it.extras.start.into()..it.extras.end.into());
        own.and_then(|own| EXTRAS.get(own)).unwrap_or_default()
    }

    /// The row of an event that needs an extra MSR.
    pub fn extra(&self, select: Select) -> Option<&'static ExtraRow> {
        let wanted = (select.event(), select.unit_mask(), select.unit_mask2());
        self.extras().iter().find(|it| (it.0, it.1, 0) == wanted)
    }

    /// The row by which the event of `own` reads `msr`, if it can. Offcore events may change their
    /// code for that, and others only their mask.
    pub fn with_msr(&self, own: &'static ExtraRow, msr: u16) -> Option<&'static ExtraRow> {
        let serves = |it: &&ExtraRow| {
            (it.msr(), it.kind()) == (msr, own.kind())
                && (it.0 == own.0 || own.kind() == ExtraRow::OFFCORE)
        };
        core::iter::once(own).chain(self.extras()).find(serves)
    }

    /// The bits that all the offcore MSRs have.
    pub fn offcore_bits(&self) -> u64 {
        let offcore = self
            .extras()
            .iter()
            .filter(|it| it.kind() == ExtraRow::OFFCORE);
        offcore
            .map(|it| it.3)
            .reduce(|all, bits| all & bits)
            .unwrap_or(0)
    }

    /// The counters that could count `select`, whether or not the CPU has them.
    pub fn legal(&self, select: Select) -> CounterSet {
        let own =
            Layout::of(self.0).map(|it| it.constraints.start.into()..it.constraints.end.into());
        let constraints = own.and_then(|own| CONSTRAINTS.get(own)).unwrap_or_default();
        let (code, mask) = (
            select.event(),
            u16::from_le_bytes([select.unit_mask(), select.unit_mask2()]),
        );
        let found = constraints
            .iter()
            .find(|&&Constraint(first, last, own, bits, ..)| {
                first <= code && code <= last && mask & bits == own.into()
            });
        let legal = match found {
            Some(&Constraint(.., general, fixed)) => {
                CounterSet(u32::from(general) | u32::from(fixed) << FIRST_FIXED)
            }
            None if code == 0 => CounterSet::EMPTY,
            None => GENERAL,
        };
        if is_filtered(select) {
            legal - FIXED
        } else {
            legal
        }
    }

    /// `select` as this very CPU counts it, unless it cannot.
    pub fn usable(&self, select: Select, has_extra: bool) -> Result<Select, Refusal> {
        let (model, features) = (self.0, Features::of(self.0));
        if model.ticks_only {
            return Ok(select);
        }
        let lacks_fixed = select.event() == 0 && (self.legal(select) & model.free()).is_empty();
        let stand_in = lacks_fixed.then(|| self.general_form(select)).flatten();
        let select = stand_in.unwrap_or(select);
        Err(if self.is_absent(select) {
            ABSENT
        } else if has_extra && !features.extra_msrs() {
            NO_EXTRA_MSR
        } else if select.any_thread() && !features.any_thread() {
            NO_ANY_THREAD
        } else if is_wide(select) && !features.wide_selects() {
            NO_WIDE_SELECTS
        } else if (self.legal(select) & model.counters).is_empty() {
            NO_COUNTER
        } else {
            return Ok(select);
        })
    }

    /// What a general counter counts in place of the fixed one that `select` names.
    fn general_form(&self, select: Select) -> Option<Select> {
        let fixed = usize::from(select.unit_mask()).checked_sub(1)?;
        let [code, mask] = GENERAL_FORMS.get(fixed)?.to_le_bytes();
        let general = select.with_event(code).with_unit_mask(mask);
        let is_alike = fixed != 2 || self.legal(general).contains(FIRST_FIXED + 2);
        (is_alike && !self.is_absent(general)).then_some(general)
    }

    fn is_absent(&self, select: Select) -> bool {
        // Known models have the later events' codes whatever CPUID says, some with other meanings.
        let ignored = if self.0.id == ARCHITECTURAL_ID {
            0
        } else {
            LATER_EVENTS
        };
        let absent = CounterSet((Features::of(self.0).absent() & !ignored).into());
        let code = u16::from_le_bytes([select.event(), select.unit_mask()]);
        select.unit_mask2() == 0
            && absent
                .iter()
                .any(|bit| ARCHITECTURAL.get(bit) == Some(&code))
    }
}

/// Whether it uses a field that fixed counters lack.
pub const fn is_filtered(select: Select) -> bool {
    select.edge() || select.invert() || select.equal() || select.threshold() != 0
}

pub const fn is_wide(select: Select) -> bool {
    select.equal() || select.unit_mask2() != 0
}

/// CPUID's bit for the event, if it is one of the seven that every version has defined.
pub fn first_architectural(select: Select) -> Option<usize> {
    let code = u16::from_le_bytes([select.event(), select.unit_mask()]);
    ARCHITECTURAL.iter().take(7).position(|&it| it == code)
}
