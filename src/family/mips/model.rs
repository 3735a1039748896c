//! The MIPS models, and how PRId, Config1 and the chain of M bits tell them apart.

use bitfield_struct::bitfield;

use super::Mips;
use super::registers::{
    self, CONFIG1, CONFIG7, Config1, Config7, Layout, MAX_PAIRS, MVP_CONF0, MvpConf0, PRID,
    PerfCtl, Prid, TC_BIND, TcBind,
};
use crate::error::Error;
use crate::family::chips::chips;
use crate::hal::{CounterSet, DriverError, Fault, Identity, Port, Registers};
use crate::plan::Model;
use crate::plan::modifiers::Letters;

chips! {
    Mips;
    /// The MIPS64 5Kc.
    MIPS_5KC = M5Kc, "5kc", "MIPS 5Kc";
    /// The MIPS64 20Kc.
    MIPS_20KC = M20Kc, "20kc", "MIPS 20Kc";
    /// The MIPS32 24K and 24KE.
    MIPS_24K = M24K, "24k", "MIPS 24K";
    /// The MIPS64 25Kf.
    MIPS_25KF = M25Kf, "25kf", "MIPS 25Kf";
    /// The MIPS32 34K, with all four counters. For one VPE's share, see [`Model::on_vpe`].
    MIPS_34K = M34K, "34k", "MIPS 34K";
    /// The MIPS32 74K.
    MIPS_74K = M74K, "74k", "MIPS 74K";
    /// The R10000.
    R10000 = R10000, "r10000", "MIPS R10000";
    /// The R12000.
    R12000 = R12000, "r12000", "MIPS R12000";
    /// The QED RM7000.
    RM7000 = Rm7000, "rm7000", "QED RM7000";
    /// The PMC-Sierra RM9000.
    RM9000 = Rm9000, "rm9000", "PMC-Sierra RM9000";
    /// The SiByte SB-1 and SB-1A.
    SB1 = Sb1, "sb1", "SiByte SB-1";
    /// The NEC VR5432.
    VR5432 = Vr5432, "vr5432", "NEC VR5432";
    /// The NEC VR5500.
    VR5500 = Vr5500, "vr5500", "NEC VR5500";
}

/// What sets parts of one model apart: [`Identity::features`].
#[bitfield(u32)]
pub struct Features {
    /// 34K: the core has two VPEs, so the counters are filtered to this one's threads.
    pub shared_core: bool,
    /// This is VPE 1.
    pub second_vpe: bool,
    /// What plans call counters 0 and 1 are the core's 2 and 3.
    pub upper_pairs: bool,
    #[bits(29)]
    __: u32,
}

impl Features {
    const fn on_vpe(vpe: u8) -> Self {
        Self::new().with_shared_core(true).with_second_vpe(vpe == 1)
    }
}

impl Chip {
    pub const fn from_prid(prid: u32) -> Result<Self, DriverError> {
        Ok(match Prid::from_bits(prid).implementation() {
            0x0181 => Self::M5Kc,
            0x0182 => Self::M20Kc,
            0x0193 | 0x0196 => Self::M24K,
            0x0188 => Self::M25Kf,
            0x0195 => Self::M34K,
            0x0197 => Self::M74K,
            0x0009 => Self::R10000,
            0x000e => Self::R12000,
            0x0027 => Self::Rm7000,
            0x0034 => Self::Rm9000,
            0x0401 | 0x0411 => Self::Sb1,
            0x0054 => Self::Vr5432,
            0x0055 => Self::Vr5500,
            _ => {
                return Err(DriverError::UnsupportedCpu {
                    id: prid,
                    reason: "no table describes the counters of this MIPS core",
                });
            }
        })
    }

    pub const fn layout(self) -> Layout {
        match self {
            Self::R10000 | Self::R12000 => Layout::R10k,
            Self::Vr5432 | Self::Vr5500 => Layout::Vr,
            Self::Rm7000 | Self::Rm9000 => Layout::Rm,
            _ => Layout::Mips,
        }
    }

    /// The counters of the usual build.
    pub const fn counters(self) -> CounterSet {
        let count = match self {
            Self::M20Kc | Self::Rm7000 => 1,
            Self::M34K | Self::M74K | Self::R12000 | Self::Sb1 => 4,
            _ => 2,
        };
        CounterSet::span(0, count)
    }

    /// The levels that a counter can tell apart.
    pub const fn levels(self) -> Letters {
        match self {
            Self::Rm7000 => const { Letters::of("uk") },
            Self::Rm9000 => const { Letters::of("uks") },
            _ => const { Letters::of("ukse") },
        }
    }

    /// The bits of the event field that the model has.
    pub const fn event_bits(self) -> u32 {
        match self {
            Self::M5Kc | Self::M20Kc | Self::R10000 | Self::Vr5432 | Self::Vr5500 => 4,
            Self::R12000 | Self::Rm7000 | Self::Rm9000 => 5,
            Self::M24K | Self::M25Kf | Self::Sb1 => 6,
            Self::M34K | Self::M74K => 7,
        }
    }

    /// The code of the cycle event on every counter, so that the probe needs no table.
    pub const fn cycles(self) -> u8 {
        match self {
            Self::Sb1 => 0x10,
            _ => 0,
        }
    }

    /// Whether the core follows Release 2 of the architecture, which brought IntCtl.
    pub const fn is_release_2(self) -> bool {
        matches!(self, Self::M24K | Self::M34K | Self::M74K)
    }

    pub const fn model(self) -> Model<Mips> {
        Model::from_identity(Identity {
            id: self as u8,
            ticks_only: false,
            counters: self.counters(),
            ..Identity::UNKNOWN
        })
    }
}

impl Model<Mips> {
    /// The model with this PRId (CP0 register 15), and the counters of its usual build.
    pub const fn from_prid(prid: u32) -> Result<Self, Error> {
        match Chip::from_prid(prid) {
            Ok(chip) => Ok(Self::of_revision(chip, prid)),
            Err(error) => Err(Error::of_driver(error)),
        }
    }

    const fn of_revision(chip: Chip, prid: u32) -> Self {
        let mut model = chip.model();
        model.identity.revision = Prid::from_bits(prid).revision() as u16;
        model
    }

    /// The same core, built with only its first `count` counters. `None` if `count` is 0, or
    /// more than this model has.
    ///
    /// ```
    /// use barepmu::mips::MIPS_74K;
    ///
    /// assert!(MIPS_74K.with_counters(2).is_some());
    /// assert!(MIPS_74K.with_counters(5).is_none());
    /// ```
    #[must_use]
    pub const fn with_counters(mut self, count: usize) -> Option<Self> {
        if count == 0 || count > self.identity.counters.len() {
            return None;
        }
        self.identity.counters = CounterSet::span(0, count);
        Some(self)
    }

    /// The share of VPE 0 or 1 in a 34K: two counters that count only that VPE's threads.
    /// Plans call them 0 and 1 on both VPEs, so that one plan serves both. `None` for another
    /// model or VPE.
    #[must_use]
    pub const fn on_vpe(mut self, vpe: u8) -> Option<Self> {
        if self.identity.id != Chip::M34K as u8 || vpe > 1 {
            return None;
        }
        self.identity.features = Features::on_vpe(vpe).with_upper_pairs(vpe == 1).into_bits();
        self.identity.counters = CounterSet::span(0, 2);
        Some(self)
    }
}

/// Finds this CPU's model and counters. It reads no register that the model may lack.
pub fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
    let read = |register| port.read(register).map(|value| value as u32);
    let prid = read(PRID)?;
    let chip = Chip::from_prid(prid)?;
    let mut model = Model::of_revision(chip, prid);
    if chip.layout() != Layout::Mips {
        return Ok(model.identity);
    }

    let pairs = match Config1::from(read(CONFIG1)?).counters() {
        true => chained_pairs(port)?,
        false => 0,
    };
    let mut counters = CounterSet::span(0, pairs);

    if chip == Chip::M34K && pairs > 0 && MvpConf0::from(read(MVP_CONF0)?).last_vpe() > 0 {
        let vpe = TcBind::from(read(TC_BIND)?).vpe();
        if Config7::from(read(CONFIG7)?).per_tc_counters() {
            // The registers are this thread's own, but without a filter they count every thread.
            model.identity.features = Features::on_vpe(vpe).into_bits();
        } else {
            model = model.on_vpe(vpe).unwrap_or(model);
            counters = CounterSet::span(0, pairs.saturating_sub(2 * usize::from(vpe)).min(2));
        }
    }
    Ok(Identity {
        counters,
        ..model.identity
    })
}

/// The number that the core has for a plan's `counter`.
pub fn pair(model: Identity, counter: usize) -> usize {
    registers::pair(counter, Features::from(model.features).upper_pairs())
}

/// Follows the M bits from the first control.
fn chained_pairs<R: Registers>(port: &Port<R>) -> Result<usize, Fault> {
    for counter in 0..MAX_PAIRS {
        if !PerfCtl::from(port.read(registers::control(counter))? as u32).more() {
            return Ok(counter + 1);
        }
    }
    Ok(MAX_PAIRS)
}
