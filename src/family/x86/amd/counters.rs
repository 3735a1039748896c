//! How the counters are numbered, and where each one's registers are.
//!
//! | Numbers | Unit |
//! |---|---|
//! | 0-5 | core |
//! | 6-9 | northbridge or data fabric |
//! | 10-15 | last-level cache |
//! | 16, 17 | IBS fetch and op |
//!
//! A counter's number is also its `rdpmc` index.

use super::features::Features;
use super::ibs::registers::{FETCH_CTL, OP_CTL};
use crate::hal::{CounterSet, Identity, Register};
use crate::plan::{Counter, text};

pub const FIRST_NB: usize = 6;
pub const FIRST_LLC: usize = 10;
pub const IBS_FETCH: usize = 16;
pub const IBS_OP: usize = 17;

pub const LEGACY: CounterSet = CounterSet::span(0, 4);
pub const CORE: CounterSet = CounterSet::span(0, 6);
pub const NB: CounterSet = CounterSet::span(FIRST_NB, 4);
pub const LLC: CounterSet = CounterSet::span(FIRST_LLC, 6);
pub const IBS: CounterSet = CounterSet::span(IBS_FETCH, 2);

/// The kinds of counter. An event belongs to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Core,
    Nb,
    Llc,
    IbsFetch,
    IbsOp,
}

impl Unit {
    pub const ALL: [Self; 5] = [Self::Core, Self::Nb, Self::Llc, Self::IbsFetch, Self::IbsOp];

    pub const fn counters(self) -> CounterSet {
        match self {
            Self::Core => CORE,
            Self::Nb => NB,
            Self::Llc => LLC,
            Self::IbsFetch => CounterSet::only(IBS_FETCH),
            Self::IbsOp => CounterSet::only(IBS_OP),
        }
    }

    /// What errors call its counters.
    pub const fn plural(self) -> &'static str {
        match self {
            Self::Core => "core counters",
            Self::Nb => "northbridge counters",
            Self::Llc => "last-level cache counters",
            Self::IbsFetch => "IBS fetch units",
            Self::IbsOp => "IBS op units",
        }
    }
}

/// The MSR addresses of one counter.
#[derive(Clone, Copy)]
pub struct Msrs {
    pub select: u32,
    pub count: u32,
}

impl Msrs {
    /// The registers of a counter below [`IBS_FETCH`], on a part with six core counters if
    /// `extended`.
    #[inline(always)]
    pub const fn of(counter: usize, extended: bool) -> Self {
        // The mask shows the compiler that no sum below overflows.
        let counter = counter & 0xf;
        let (base, index) = match counter {
            FIRST_LLC.. => (0xc001_0230, counter - FIRST_LLC),
            FIRST_NB.. => (0xc001_0240, counter - FIRST_NB),
            _ if extended => (0xc001_0200, counter),
            _ => {
                return Self {
                    select: 0xc001_0000 + counter as u32,
                    count: 0xc001_0004 + counter as u32,
                };
            }
        };
        let select = base + 2 * index as u32;
        Self {
            select,
            count: select + 1,
        }
    }
}

/// Each counter's name and that of its control register.
const NAMES: &str = " \
    0 PerfEvtSel0 1 PerfEvtSel1 2 PerfEvtSel2 3 PerfEvtSel3 4 PerfEvtSel4 5 PerfEvtSel5 \
    nb0 NbPerfEvtSel0 nb1 NbPerfEvtSel1 nb2 NbPerfEvtSel2 nb3 NbPerfEvtSel3 \
    llc0 LlcPerfEvtSel0 llc1 LlcPerfEvtSel1 llc2 LlcPerfEvtSel2 llc3 LlcPerfEvtSel3 \
    llc4 LlcPerfEvtSel4 llc5 LlcPerfEvtSel5 ibsfetch IbsFetchCtl ibsop IbsOpCtl";

/// The name of a counter's control register.
pub fn control_name(counter: usize) -> Option<&'static str> {
    text::nth_name(NAMES, counter.checked_mul(2)? | 1)
}

pub fn describe(model: Identity, number: usize) -> Option<Counter> {
    let name = text::nth_name(NAMES, number.checked_mul(2)?)?;
    let sampler = |control| Counter {
        number,
        name,
        width: 0,
        control: Some(control),
        count: None,
        rdpmc: None,
        interrupts: true,
    };
    let msrs = Msrs::of(number, Features::of(model).core_ext());
    Some(match number {
        IBS_FETCH => sampler(FETCH_CTL),
        IBS_OP => sampler(OP_CTL),
        _ => Counter {
            number,
            name,
            width: 48,
            control: Some(Register::Msr(msrs.select)),
            count: Some(Register::Msr(msrs.count)),
            rdpmc: Some(number as u32),
            interrupts: CORE.contains(number),
        },
    })
}
