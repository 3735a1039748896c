//! The firmware's calls: the base extension and the PMU's.
//!
//! A set of counters is always a mask from index 0, since OpenSBI 1.2 to 1.7 mishandle another base.

use super::csr::RV32;
use crate::family::riscv::select::Inhibits;
use crate::hal::{Fault, Port, Register, Registers};

pub const BASE: u32 = 0x10;
const IMPLEMENTATION: u8 = 1;
pub const PROBE: u8 = 3;
/// The functions that give `mvendorid`, `marchid` and `mimpid`.
const IDS: [u8; 3] = [4, 5, 6];
const KVM: u64 = 3;

pub const PMU: u32 = 0x50_4d55;
pub const COUNT: u8 = 0;
pub const DESCRIBE: u8 = 1;
pub const CONFIGURE: u8 = 2;
pub const START: u8 = 3;
pub const STOP: u8 = 4;
pub const READ: u8 = 5;
pub const READ_HIGH: u8 = 6;

pub const ALREADY_STOPPED: i64 = -8;

pub const CYCLES: Event = Event::standard(1);
pub const INSTRUCTIONS: Event = Event::standard(2);

pub const READ_FAULT: Fault = fault(READ);

const fn fault(function: u8) -> Fault {
    Fault(Register::Sbi {
        extension: PMU,
        function,
    })
}

#[derive(Clone, Copy)]
pub struct Event {
    id: u64,
    data: u64,
}

impl Event {
    /// A generic, cache or firmware event.
    pub const fn standard(id: u64) -> Self {
        Self { id, data: 0 }
    }

    /// A vendor's code. Those of over 48 bits have a type of their own, from SBI 3.0.
    pub const fn raw(code: u64) -> Self {
        Self {
            id: if code >> 48 == 0 { 2 << 16 } else { 3 << 16 },
            data: code,
        }
    }
}

/// What an index stands for.
pub enum Counter {
    Hardware { csr: u16, width: u32 },
    Firmware,
}

/// The value of a call that succeeds.
#[inline(always)]
fn ask<R: Registers>(
    port: &Port<R>,
    extension: u32,
    function: u8,
    arguments: &[u64],
) -> Option<u64> {
    let (error, value) = port.sbi(extension, function, arguments).ok()?;
    (error == 0).then_some(value)
}

#[inline(never)]
fn ask_base<R: Registers>(port: &Port<R>, function: u8, argument: u64) -> Option<u64> {
    ask(port, BASE, function, &[argument])
}

/// The hart's three ids, if there is firmware to tell them.
pub fn ids<R: Registers>(port: &Port<R>) -> Option<[u64; 3]> {
    let [vendor, design, release] = IDS.map(|function| ask_base(port, function, 0));
    Some([vendor?, design?, release?])
}

pub fn has_pmu<R: Registers>(port: &Port<R>) -> bool {
    ask_base(port, PROBE, PMU.into()).is_some_and(|found| found != 0)
}

pub fn is_kvm<R: Registers>(port: &Port<R>) -> bool {
    ask_base(port, IMPLEMENTATION, 0) == Some(KVM)
}

/// Each counter that a mask can name, with its index.
pub fn counters<R: Registers>(port: &Port<R>) -> impl Iterator<Item = (u32, Counter)> {
    let count = ask(port, PMU, COUNT, &[]).unwrap_or(0);
    (0..count.min(if RV32 { 32 } else { 64 })).filter_map(|index| {
        let info = ask(port, PMU, DESCRIBE, &[index])?;
        // The top bit marks a firmware counter, and those from 18 up to it are zero.
        let counter = match info >> 31 {
            0 => Counter::Hardware {
                csr: (info & 0xfff) as u16,
                width: (info >> 12 & 0x3f) as u32 + 1,
            },
            _ => Counter::Firmware,
        };
        Some((index as u32, counter))
    })
}

/// Asks for one of the counters in `set` to count `event`, and gives the index that the firmware
/// chose, or `None` if it has none. The flags that clear and start it are not used, since OpenSBI
/// before 1.9 ignores them for cache and raw events.
pub fn configure<R: Registers>(
    port: &Port<R>,
    set: u64,
    event: Event,
    inhibits: Inhibits,
) -> Result<Option<u32>, Fault> {
    let flags = u64::from(inhibits.into_bits()) << 3;
    let (error, index) = port.sbi(PMU, CONFIGURE, &[0, set, flags, event.id, event.data])?;
    Ok((error == 0).then_some(index as u32))
}

/// Takes a counter that the firmware has configured itself, and says whether it may be had.
pub fn adopt<R: Registers>(port: &Port<R>, counter: u64, event: Event) -> Result<bool, Fault> {
    const SKIP_MATCH: u64 = 1;
    let (error, _) = port.sbi(
        PMU,
        CONFIGURE,
        &[0, counter, SKIP_MATCH, event.id, event.data],
    )?;
    Ok(error == 0)
}

/// Starts the stopped counters in `set`: from `value`, or else from where they stand.
#[inline(always)]
pub fn start<R: Registers>(port: &Port<R>, set: u64, value: Option<u64>) -> Result<(), Fault> {
    let arguments = [0, set, value.is_some().into(), value.unwrap_or(0)];
    ask(port, PMU, START, &arguments)
        .map(drop)
        .ok_or(fault(START))
}

/// Stops the counters in `set`, and says whether they were running.
#[inline(always)]
pub fn stop<R: Registers>(port: &Port<R>, set: u64) -> Result<bool, Fault> {
    match port.sbi(PMU, STOP, &[0, set, 0])? {
        (0, _) => Ok(true),
        (ALREADY_STOPPED, _) => Ok(false),
        _ => Err(fault(STOP)),
    }
}

/// Gives a counter back. For a stopped counter the call works but reports an error. RustSBI leaves
/// the rest of a set undone at that error, so each counter takes a call of its own.
pub fn release<R: Registers>(port: &Port<R>, counter: u64) -> Result<(), Fault> {
    port.sbi(PMU, STOP, &[0, counter, 1]).map(drop)
}

/// A firmware counter's value. Before SBI 2.0 an RV32 kernel cannot read the high half, which is
/// then taken to be that of the value from which it `started`.
#[inline(always)]
pub fn read<R: Registers>(port: &Port<R>, index: u32, started: u64) -> Option<u64> {
    let low = ask(port, PMU, READ, &[index.into()])?;
    if !RV32 {
        return Some(low);
    }
    let high = ask(port, PMU, READ_HIGH, &[index.into()]).unwrap_or(started >> 32);
    Some(high << 32 | low)
}
