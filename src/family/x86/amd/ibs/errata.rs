//! Where IBS departs from its description, by the numbers of AMD's revision guides.

use bitfield_struct::bitfield;

use crate::family::x86::amd::model::Id;
use crate::hal::Identity;

#[bitfield(u32)]
pub struct Errata {
    /// Families 16h and 17h reset the fetch count only as the enable bit rises.
    pub fetch_count_sticks: bool,
    /// 718: some bits of IbsOpData3 are set by a sample and never cleared.
    pub memory_data_sticks: bool,
    /// Zen 3 does not say in which state a cache held the line.
    pub no_hit_state: bool,
    /// Family 19h below model 0x10 reports fetches at address 0 that never happened, and has
    /// errata 1238, 1293 and 1347, which [`super::records`] describes.
    pub early_zen3: bool,
    #[bits(28)]
    __: u32,
}

impl Errata {
    pub fn of(part: Identity) -> Self {
        let (id, [model_number, _stepping]) = (Id::of(part), part.revision.to_be_bytes());
        Self::new()
            .with_fetch_count_sticks(matches!(id, Id::Fam16h | Id::Zen1 | Id::Zen2))
            .with_memory_data_sticks(id == Id::Fam15h && model_number < 0x20)
            .with_no_hit_state(id == Id::Zen3)
            .with_early_zen3(id == Id::Zen3 && model_number < 0x10)
    }
}
