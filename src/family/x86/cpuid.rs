//! The CPUID leaves that mean the same on both vendors.

use bitfield_struct::bitfield;

use crate::hal::{Fault, Port, Register, Registers};

pub const INTEL: &[u8; 12] = b"GenuineIntel";

/// Where a hypervisor names itself. KVM moves to the second when it also poses as Hyper-V.
const HYPERVISOR_LEAVES: [u32; 2] = [0x4000_0000, 0x4000_0100];

/// EAX is the time-stamp counter's rate in kHz, by VMware's convention, which QEMU follows.
const HYPERVISOR_TIMING_LEAF: u32 = 0x4000_0010;
/// Intel's: the counter runs at EBX / EAX times the crystal's rate, which is ECX.
const CRYSTAL_LEAF: u32 = 0x15;

pub const EAX: u8 = 0;
pub const EBX: u8 = 1;
pub const ECX: u8 = 2;
pub const EDX: u8 = 3;

/// ECX of leaf 1.
#[bitfield(u32)]
struct BasicFeatures {
    #[bits(31)]
    __: u32,
    hypervisor: bool,
}

pub fn read<R: Registers>(port: &Port<R>, leaf: u32, word: u8) -> Result<u32, Fault> {
    Ok(port.read(Register::Cpuid { leaf, word })? as u32)
}

/// Whether three `words` of `leaf` spell `name`.
fn spells<R: Registers>(
    port: &Port<R>,
    leaf: u32,
    words: [u8; 3],
    name: &[u8; 12],
) -> Result<bool, Fault> {
    for (word, &letters) in words.into_iter().zip(name.as_chunks().0) {
        if read(port, leaf, word)? != u32::from_le_bytes(letters) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn is_made_by<R: Registers>(port: &Port<R>, vendor: &[u8; 12]) -> Result<bool, Fault> {
    spells(port, 0, [EBX, EDX, ECX], vendor)
}

pub fn is_virtualized<R: Registers>(port: &Port<R>) -> Result<bool, Fault> {
    Ok(BasicFeatures::from_bits(read(port, 1, ECX)?).hypervisor())
}

pub fn is_kvm<R: Registers>(port: &Port<R>) -> bool {
    let names_kvm = |leaf| spells(port, leaf, [EBX, ECX, EDX], b"KVMKVMKVM\0\0\0") == Ok(true);
    is_virtualized(port) == Ok(true) && HYPERVISOR_LEAVES.into_iter().any(names_kvm)
}

/// The time-stamp counter's ticks in a second, if CPUID tells, as AMD's does not.
pub fn tsc_rate<R: Registers>(port: &Port<R>) -> Option<u64> {
    announced_rate(port).ok().filter(|&rate| rate != 0)
}

fn announced_rate<R: Registers>(port: &Port<R>) -> Result<u64, Fault> {
    let word = |leaf, word| read(port, leaf, word).map(u64::from);
    if is_virtualized(port)? {
        // A hypervisor may scale the counter, so only its own word counts.
        let last = read(port, HYPERVISOR_LEAVES[0], EAX)?;
        return match (HYPERVISOR_TIMING_LEAF..HYPERVISOR_LEAVES[1]).contains(&last) {
            true => Ok(word(HYPERVISOR_TIMING_LEAF, EAX)? * 1000),
            false => Ok(0),
        };
    }
    if read(port, 0, EAX)? < CRYSTAL_LEAF {
        return Ok(0);
    }
    let scaled = word(CRYSTAL_LEAF, ECX)? * word(CRYSTAL_LEAF, EBX)?;
    Ok(scaled.checked_div(word(CRYSTAL_LEAF, EAX)?).unwrap_or(0))
}
