//! What SIAR and SDAR say about an overflow, and when they can be believed.

use bitfield_struct::bitfield;

use super::Monitor;
use crate::family::power::model::Chip;
use crate::family::power::registers::Spr;
use crate::hal::{Fault, Port, Privilege, Registers, Sampled};

/// The sampled instruction event register, from POWER8.
#[bitfield(u64)]
pub struct Sier {
    #[bits(21)]
    __: u32,
    sdar_valid: bool,
    siar_valid: bool,
    __: bool,
    pub hv: bool,
    pub pr: bool,
    #[bits(38)]
    __: u64,
}

/// What the POWER5 family records in MMCRA.
#[bitfield(u64)]
pub struct MmcraPower5 {
    #[bits(24)]
    __: u32,
    /// The marked instruction's place, from 1, in the dispatch group that SIAR points at.
    #[bits(3)]
    slot: u8,
    pub pr: bool,
    pub hv: bool,
    #[bits(2)]
    __: u8,
    sdar_valid: bool,
    __: u32,
}

/// What POWER6 and POWER7 record in MMCRA.
#[bitfield(u64)]
pub struct MmcraPower6 {
    #[bits(27)]
    __: u32,
    power7_plus_sdar_valid: bool,
    power7_plus_siar_valid: bool,
    #[bits(12)]
    __: u16,
    pub pr: bool,
    pub hv: bool,
    sdar_valid: bool,
    #[bits(20)]
    __: u32,
}

/// A sample's state, wherever the model keeps it. The valid bits apply only to marked samples.
struct State {
    privilege: Option<Privilege>,
    siar_valid: bool,
    sdar_valid: bool,
    /// From SIAR to the marked instruction, in bytes.
    offset: u8,
}

/// The smallest page. All the code in one runs at one level.
const PAGE: u64 = 4096;

/// Whether `address` is in the upper half of the address space, where no user code is.
#[inline(always)]
fn is_high(address: u64) -> bool {
    address.cast_signed() < 0
}

/// Wipes the sampled addresses, which user mode can read wherever it can read the PMCs.
#[inline(always)]
pub(super) fn forget<R: Registers>(port: &Port<R>) -> Result<(), Fault> {
    port.write(Spr::Siar.register(), 0)?;
    port.write(Spr::Sdar.register(), 0)
}

impl Monitor {
    /// The level of a sample. The recorded one can be wrong close to an interrupt, and anywhere
    /// on Power10. But an interrupt that waited for MSR\[EE\] rightly finds other code running, so
    /// the record gives way only where the sample's address speaks against it.
    #[inline(always)]
    pub(super) fn believed_level(
        &self,
        sampled: Sampled,
        (interrupted_at, interrupted): (u64, Privilege),
    ) -> Option<Privilege> {
        use Privilege::{Kernel, User};
        let (address, recorded) = (sampled.address?, sampled.privilege?);
        let same_page = address ^ interrupted_at < PAGE;
        // A kernel in real mode has low addresses too, so only Power10 is doubted for having one.
        let could_be_user_s = || interrupted == User || is_high(interrupted_at);
        Some(match recorded {
            User if is_high(address) => Kernel,
            User if same_page => interrupted,
            _ if is_high(address) => recorded,
            _ if same_page && interrupted == User => User,
            Kernel if self.is(Chip::Power10) && could_be_user_s() => User,
            _ => recorded,
        })
    }

    #[inline(always)]
    pub(super) fn sample<R: Registers>(&self, port: &Port<R>) -> Result<Sampled, Fault> {
        let siar = port.read(Spr::Siar.register())?;
        if siar == 0 {
            return Ok(Sampled::default());
        }
        let marking = self.marking.get() != 0;
        // The eight-counter models record marked instructions only.
        if !(marking || self.since(Chip::Power5)) {
            return Ok(Sampled::default());
        }
        let state = self.state(port)?;
        if marking && !state.siar_valid {
            return Ok(Sampled::default());
        }
        let sdar = port.read(Spr::Sdar.register())?;
        let offset = if marking { state.offset } else { 0 };
        Ok(Sampled {
            address: Some(siar.wrapping_add(offset.into())),
            data_address: (sdar != 0 && (state.sdar_valid || !marking)).then_some(sdar),
            privilege: state.privilege,
        })
    }

    #[inline(always)]
    fn state<R: Registers>(&self, port: &Port<R>) -> Result<State, Fault> {
        let features = self.features();
        let privilege = |pr, hv| {
            Some(match (pr, hv && !self.hypervisor.get()) {
                (true, _) => Privilege::User,
                (false, true) => Privilege::Hypervisor,
                (false, false) => Privilege::Kernel,
            })
        };
        Ok(if self.since(Chip::Power8) {
            let sier = Sier::from_bits(port.read(Spr::Sier.register())?);
            State {
                privilege: privilege(sier.pr(), sier.hv()),
                siar_valid: sier.siar_valid() || features.siar_never_valid(),
                sdar_valid: sier.sdar_valid(),
                offset: 0,
            }
        } else if self.since(Chip::Power6) {
            let mmcra = MmcraPower6::from_bits(port.read(Spr::Mmcra.register())?);
            State {
                privilege: privilege(mmcra.pr(), mmcra.hv()),
                siar_valid: !features.power7_plus() || mmcra.power7_plus_siar_valid(),
                sdar_valid: match features.power7_plus() {
                    true => mmcra.power7_plus_sdar_valid(),
                    false => mmcra.sdar_valid(),
                },
                offset: 0,
            }
        } else if self.since(Chip::Power5) {
            let mmcra = MmcraPower5::from_bits(port.read(Spr::Mmcra.register())?);
            State {
                privilege: privilege(mmcra.pr(), mmcra.hv()),
                siar_valid: true,
                sdar_valid: mmcra.sdar_valid(),
                offset: mmcra.slot().saturating_sub(1).wrapping_mul(4),
            }
        } else {
            State {
                privilege: None,
                siar_valid: true,
                sdar_valid: true,
                offset: 0,
            }
        })
    }
}
