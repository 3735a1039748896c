//! Detection. The signature gives the names, and the other leaves give the counters.

use super::registers::{CAPABILITIES, FULL_WIDTH_WRITES, PERF_METRICS};
use crate::family::x86::cpuid::{self, EAX, EBX, ECX, EDX};
use crate::family::x86::intel::features::{FIRST_FIXED, FIXED, Features, GENERAL};
use crate::family::x86::intel::model::{self, LATER_EVENTS};
use crate::hal::{CounterSet, DriverError, Fault, Identity, Port, Register, Registers};

const FEATURES_LEAF: u32 = 7;
const MONITOR_LEAF: u32 = 0xa;
const HYBRID_LEAF: u32 = 0x1a;
const EXTENDED_MONITOR_LEAF: u32 = 0x23;

/// The counter that TSX takes on Skylake, with the microcode that makes transactions sound.
const TSX_COUNTER: usize = 3;

/// CPUID, which past its last leaf would answer with another leaf's data.
pub struct Leaves<'a, R> {
    port: &'a Port<R>,
    last: u32,
}

impl<'a, R: Registers> Leaves<'a, R> {
    pub fn of(port: &'a Port<R>) -> Result<Self, Fault> {
        Ok(Self {
            port,
            last: cpuid::read(port, 0, EAX)?,
        })
    }

    #[inline(never)]
    pub fn get(&self, leaf: u32, subleaf: u8, word: u8) -> Result<u32, Fault> {
        match subleaf {
            _ if leaf > self.last => Ok(0),
            0 => cpuid::read(self.port, leaf, word),
            _ => Ok(self.port.read(Register::CpuidSubleaf {
                leaf,
                subleaf,
                word,
            })? as u32),
        }
    }
}

const fn bit(word: u32, bit: u32) -> bool {
    word >> bit & 1 != 0
}

/// The model that the signature names, with its usual features.
pub fn part<R: Registers>(port: &Port<R>) -> Result<Identity, DriverError> {
    let (leaves, id) = (Leaves::of(port)?, cpuid::read(port, 1, EAX)?);
    let unsupported = |reason| DriverError::UnsupportedCpu { id, reason };
    if !cpuid::is_made_by(port, cpuid::INTEL)? {
        return Err(unsupported(
            "it is not Intel's, and the claim was for Intel",
        ));
    }
    model::detect(id, leaves.get(HYBRID_LEAF, 0, EAX)?).ok_or(unsupported(
        "this Intel CPU is older than architectural performance monitoring",
    ))
}

/// `model` with the counters and features that CPUID announces. The errata are those of `part`.
pub fn announced<R: Registers>(
    port: &Port<R>,
    model: Identity,
    part: Identity,
) -> Result<Identity, Fault> {
    let (leaves, quirks) = (Leaves::of(port)?, model::quirks(part.id));
    let virtualized = cpuid::is_virtualized(port)?;
    let [version, general, general_width, known_events] =
        leaves.get(MONITOR_LEAF, 0, EAX)?.to_le_bytes();
    let (fixed_facts, features_edx) = (
        leaves.get(MONITOR_LEAF, 0, EDX)?,
        leaves.get(FEATURES_LEAF, 0, EDX)?,
    );

    let mut general = CounterSet::span(0, general.into());
    let (mut fixed, mut fixed_width) = (
        CounterSet::span(0, fixed_facts as usize & 0x1f).0,
        (fixed_facts >> 5) as u8,
    );
    match version {
        ..2 => fixed = 0,
        2..5 if quirks.hides_fixed && !virtualized && fixed == 0 => {
            (fixed, fixed_width) = (0b111, general_width)
        }
        5.. => fixed |= leaves.get(MONITOR_LEAF, 0, ECX)?,
        _ => {}
    }
    let mut absent =
        leaves.get(MONITOR_LEAF, 0, EBX)? | u32::MAX.unbounded_shl(known_events.into());
    // Leaf 0xa of a hybrid part gives only what both of its kinds have.
    let is_big_core = quirks.hybrid_core && bit(features_edx, 15) && !virtualized;
    if is_big_core {
        (general, fixed) = (general | CounterSet::span(0, 8), fixed | 0b1111);
    }
    let mut wide_selects = false;
    // A kernel's own `Registers` may know no subleaves. Leaf 0xa then serves.
    let announces_extended = || leaves.get(FEATURES_LEAF, 1, EAX).is_ok_and(|it| bit(it, 8));
    if leaves.get(FEATURES_LEAF, 0, EAX)? >= 1 && announces_extended() {
        let subleaves = leaves.get(EXTENDED_MONITOR_LEAF, 0, EAX)?;
        wide_selects = leaves.get(EXTENDED_MONITOR_LEAF, 0, EBX)? & 3 == 3;
        if bit(subleaves, 1) {
            general = CounterSet(leaves.get(EXTENDED_MONITOR_LEAF, 1, EAX)?);
            fixed = leaves.get(EXTENDED_MONITOR_LEAF, 1, EBX)?;
        }
        if bit(subleaves, 3) {
            absent = !leaves.get(EXTENDED_MONITOR_LEAF, 3, EAX)?;
        }
    }
    // A model that has a table knows its later events without CPUID.
    if model.id != model::ARCHITECTURAL_ID {
        absent &= !u32::from(LATER_EVENTS);
    }

    let capabilities = match version != 0 && bit(cpuid::read(port, 1, ECX)?, 15) {
        true => port.read(CAPABILITIES)?,
        false => 0,
    };
    let missing_bits = |width: u8| 64 - width.clamp(33, 64);
    let features = Features::new()
        .with_version(version.min(7))
        .with_general_missing_bits(missing_bits(general_width))
        .with_fixed_missing_bits(missing_bits(fixed_width))
        .with_full_width_writes(capabilities & FULL_WIDTH_WRITES != 0 || version >= 6)
        .with_any_thread(
            Features::of(model).any_thread()
                && version >= 3
                && !bit(fixed_facts, 15)
                && !virtualized,
        )
        .with_wide_selects(wide_selects)
        .with_extra_msrs(quirks.has_extra_msrs && model.id == part.id && !virtualized)
        // The parts that leak have eight counters when they run one thread.
        .with_smt(general.len() < 8)
        .with_metrics(capabilities & PERF_METRICS != 0 || is_big_core)
        .with_absent(absent as u16);
    let counters = match version {
        0 => CounterSet::EMPTY,
        _ => general & GENERAL | CounterSet(fixed << FIRST_FIXED) & FIXED,
    };
    let mut busy = model.busy;
    if quirks.tsx_counter && bit(features_edx, 13) && !bit(features_edx, 11) {
        busy = busy | CounterSet::only(TSX_COUNTER);
    }
    Ok(Identity {
        features: features.into_bits(),
        counters,
        busy: busy & counters,
        ..model
    })
}
