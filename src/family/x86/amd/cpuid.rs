//! Detection: from CPUID to a model and the features that it really has.

use bitfield_struct::bitfield;

use super::counters::{CORE, FIRST_NB, IBS, IBS_FETCH, IBS_OP, LEGACY, LLC, NB};
use super::features::Features;
use super::ibs::registers::IbsCapabilities;
use super::model::Id;
use crate::family::x86::cpuid::{EAX, EBX, ECX, INTEL, is_made_by, is_virtualized, read as cpuid};
use crate::hal::{CounterSet, DriverError, Fault, Identity, Port, Registers};

pub const EXTENDED_MAX_LEAF: u32 = 0x8000_0000;
pub const EXTENDED_FEATURES_LEAF: u32 = 0x8000_0001;
pub const IBS_LEAF: u32 = 0x8000_001b;
pub const PERFMON_LEAF: u32 = 0x8000_0022;

/// EAX of leaf 1.
#[bitfield(u32)]
pub struct Signature {
    #[bits(4)]
    stepping: u8,
    #[bits(4)]
    base_model: u8,
    #[bits(4)]
    base_family: u8,
    #[bits(4)]
    __: u8,
    #[bits(4)]
    extended_model: u8,
    extended_family: u8,
    #[bits(4)]
    __: u8,
}

impl Signature {
    fn family_and_model(self) -> (u16, u8) {
        match self.base_family() {
            0xf => (
                0xf + u16::from(self.extended_family()),
                self.extended_model() * 16 + self.base_model(),
            ),
            family => (family.into(), self.base_model()),
        }
    }

    /// The model's usual features, with the model number and stepping as its revision.
    pub fn identity(self) -> Option<Identity> {
        let (_, model) = self.family_and_model();
        Some(Identity {
            revision: u16::from_be_bytes([model, self.stepping()]),
            ..self.id()?.identity()
        })
    }

    /// The model that has this signature, which is [`Id::Newer`] past the last known family.
    fn id(self) -> Option<Id> {
        Some(match self.family_and_model() {
            // Intel's family 6 goes on into extended models, and no K7 has one.
            (0x06, _) if self.extended_model() == 0 => Id::K7,
            (0x0f, 0x04) if self.stepping() == 0 => Id::K8B,
            (0x0f, 0x05) if self.stepping() <= 1 => Id::K8B,
            (0x0f, 0x00..=0x0f) => Id::K8C,
            (0x0f, 0x10..=0x1f) => Id::K8D,
            (0x0f, 0x20..=0x3f) => Id::K8E,
            (0x0f, 0x40..=0x5f | 0xc0..=0xcf) => Id::K8F,
            (0x0f, 0x60..=0x8f) => Id::K8G,
            (0x0f, _) => Id::K8B,
            (0x10, 0x04..=0x06) => Id::Fam10hC,
            (0x10, 0x08..=0x09) => Id::Fam10hD,
            (0x10, 0x0a) => Id::Fam10hE,
            (0x10, _) => Id::Fam10hB,
            (0x11, _) => Id::Fam11h,
            (0x12, _) => Id::Fam12h,
            (0x14, _) => Id::Fam14h,
            (0x15, _) => Id::Fam15h,
            (0x16, _) => Id::Fam16h,
            (0x17, 0x00..=0x2f | 0x50..=0x5f) => Id::Zen1,
            (0x17, _) => Id::Zen2,
            (0x19, 0x00..=0x0f | 0x20..=0x5f) => Id::Zen3,
            (0x19, _) => Id::Zen4,
            (0x1a, 0x00..=0x4f | 0x60..=0x7f | 0xd0..=0xd7) => Id::Zen5,
            (0x1a, _) => Id::Zen6,
            (0x1b.., _) => Id::Newer,
            _ => return None,
        })
    }
}

/// ECX of [`EXTENDED_FEATURES_LEAF`].
#[bitfield(u32)]
pub struct ExtendedFeatures {
    #[bits(2)]
    __: u8,
    pub svm: bool,
    #[bits(7)]
    __: u8,
    pub ibs: bool,
    #[bits(12)]
    __: u16,
    pub core_ext: bool,
    pub nb: bool,
    #[bits(3)]
    __: u8,
    pub llc: bool,
    #[bits(3)]
    __: u8,
}

/// EAX of [`PERFMON_LEAF`].
#[bitfield(u32)]
pub struct PerfMonFeatures {
    pub v2: bool,
    #[bits(31)]
    __: u32,
}

/// EBX of [`PERFMON_LEAF`].
#[bitfield(u32)]
pub struct PerfMonCounters {
    #[bits(4)]
    pub core: usize,
    #[bits(6)]
    __: u8,
    #[bits(6)]
    pub nb: usize,
    __: u16,
}

/// The signature of a CPU that is AMD's.
fn amd_signature<R: Registers>(port: &Port<R>) -> Result<Signature, DriverError> {
    let id = cpuid(port, 1, EAX)?;
    let reason = if is_made_by(port, b"AuthenticAMD")? {
        return Ok(Signature::from_bits(id));
    } else if is_made_by(port, INTEL)? {
        "it is Intel's, and the claim was for AMD"
    } else {
        "it is neither AMD's nor Intel's"
    };
    Err(DriverError::UnsupportedCpu { id, reason })
}

/// Names the CPU. The signature picks the event tables, and the feature bits decide the rest.
pub fn identify<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
    let (signature, virtualized) = (amd_signature(port)?, is_virtualized(port)?);
    let nominal = match signature.identity() {
        Some(nominal) => nominal,
        // KVM puts the host's vendor on QEMU's Intel models. The oldest tables are the safest.
        None if virtualized && signature.base_family() == 6 => Id::K7.identity(),
        None => {
            return Err(DriverError::UnsupportedCpu {
                id: signature.into_bits(),
                reason: "this AMD family has no counters that are known",
            });
        }
    };
    let found = announced(port, nominal)?;
    let features = Features::of(found).with_untrusted(virtualized && Id::of(found) < Id::Zen1);
    Ok(Identity {
        features: features.into_bits(),
        ..found
    })
}

/// Returns `model`, which the kernel may have named, without the registers that CPUID does not
/// announce. With it comes the part that the signature names, whose errata are the ones to heed.
pub fn confirm<R: Registers>(
    port: &Port<R>,
    model: Identity,
) -> Result<(Identity, Identity), DriverError> {
    let part = match is_made_by(port, b"HygonGenuine") {
        // Hygon's parts are Zens, which a kernel can use by naming one.
        Ok(true) => None,
        Ok(false) => amd_signature(port)?.identity(),
        // The kernel's own accessors need not serve CPUID if it names the model.
        Err(_) => return Ok((model, model)),
    };
    let part = part.unwrap_or(model);
    let found = announced(port, part)?;
    let (named, has) = (Features::of(model), Features::of(found));
    let counters = model.counters & found.counters;
    let features = named
        .with_core_ext(named.core_ext() && has.core_ext())
        .with_perfmon_v2(named.perfmon_v2() && has.perfmon_v2())
        .with_svm(named.svm() && has.svm())
        .with_ibs(match (counters & IBS).is_empty() {
            true => IbsCapabilities::new(),
            false => has.ibs(),
        });
    let confirmed = Identity {
        features: features.into_bits(),
        counters,
        busy: model.busy & counters,
        ..model
    };
    Ok((confirmed, part))
}

/// `nominal` with the counters and registers that the feature bits announce.
fn announced<R: Registers>(port: &Port<R>, nominal: Identity) -> Result<Identity, Fault> {
    // Past the last leaf, CPUID answers with junk.
    let last_leaf = cpuid(port, EXTENDED_MAX_LEAF, EAX)?;
    let extended = |leaf, word| match leaf <= last_leaf {
        true => cpuid(port, leaf, word),
        false => Ok(0),
    };
    let has = ExtendedFeatures::from_bits(extended(EXTENDED_FEATURES_LEAF, ECX)?);
    let v2 = PerfMonFeatures::from_bits(extended(PERFMON_LEAF, EAX)?).v2();
    let ibs = match IbsCapabilities::of_leaf(extended(IBS_LEAF, EAX)?) {
        _ if !has.ibs() => IbsCapabilities::new(),
        reported if reported.valid() => reported,
        _ => IbsCapabilities::BASIC,
    };

    let mut counters = LEGACY
        | CORE.when(has.core_ext())
        | NB.when(has.nb())
        | Id::of(nominal).cache_counters().when(has.llc())
        | CounterSet::only(IBS_FETCH).when(ibs.fetch())
        | CounterSet::only(IBS_OP).when(ibs.op());
    if v2 {
        let reported = PerfMonCounters::from_bits(extended(PERFMON_LEAF, EBX)?);
        let core = CounterSet::span(0, reported.core()) & CORE;
        let nb = CounterSet::span(FIRST_NB, reported.nb()) & NB;
        counters = counters & (core | nb | LLC | IBS);
    }

    let features = Features::of(nominal)
        .with_core_ext(has.core_ext())
        .with_perfmon_v2(v2)
        .with_svm(has.svm())
        .with_ibs(ibs);
    Ok(Identity {
        features: features.into_bits(),
        counters,
        ..nominal
    })
}
