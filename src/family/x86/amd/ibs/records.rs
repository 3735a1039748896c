//! What the hardware recorded about a tagged fetch or op.

use bitfield_struct::bitfield;

use super::errata::Errata;
use super::registers::{self as msr, IbsCapabilities};
use crate::hal::{Fault, Port, Register, Registers};

/// One sample of either unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IbsSample {
    /// A tagged instruction fetch.
    Fetch(FetchSample),
    /// A tagged op that retired.
    Op(OpSample),
}

impl IbsSample {
    /// The address of the instruction, if the hardware knows it.
    pub const fn address(&self) -> Option<u64> {
        match self {
            Self::Fetch(fetch) => Some(fetch.address),
            Self::Op(op) => op.address,
        }
    }

    /// The linear address that a load or store used.
    pub const fn data_address(&self) -> Option<u64> {
        match self {
            Self::Fetch(_) => None,
            Self::Op(op) => op.data_address,
        }
    }

    /// How many fetches, cycles or ops the sample stands for.
    pub const fn period(&self) -> u32 {
        match self {
            Self::Fetch(fetch) => fetch.period,
            Self::Op(op) => op.period,
        }
    }
}

/// A tagged instruction fetch. It may have been speculative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct FetchSample {
    /// How many fetches the sample stands for.
    pub period: u32,
    /// The linear address of the fetch.
    pub address: u64,
    /// Its physical address, if it was translated.
    pub physical_address: Option<u64>,
    /// The size of its page, if it was translated.
    pub page_size: Option<PageSize>,
    /// Its latency and misses.
    pub data: FetchData,
    /// The cycles that refilling the instruction TLB took, on parts that say.
    pub tlb_refill_latency: Option<u16>,
}

/// A tagged op that retired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct OpSample {
    /// How many cycles or ops the sample stands for.
    pub period: u32,
    /// The address of the op's instruction, unless the hardware marked it invalid.
    pub address: Option<u64>,
    /// Its timing, and its outcome if it was a branch.
    pub data: OpData,
    /// What happened to it if it was a load or store.
    pub memory: MemoryData,
    /// The size of the page that it used, from Zen 5 on.
    pub page_size: Option<PageSize>,
    /// Where a load that missed the data cache found its data. Other ops have no source.
    pub source: Option<DataSource>,
    /// Whether the source of the data was on another node.
    pub remote_node: bool,
    /// Whether the source was a cache that held the line as owned, and not as modified. It is
    /// always false on Zen 3, which does not record this.
    pub hit_owned: bool,
    /// The linear address of the load or store.
    pub data_address: Option<u64>,
    /// Its physical address.
    pub physical_data_address: Option<u64>,
    /// Where a branch went, on parts that say.
    pub branch_target: Option<u64>,
    /// IbsOpData4, undecoded, on the few parts that have it.
    pub data4: Option<u64>,
}

/// The size of the page that an instruction or its data came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PageSize {
    /// 4 KiB.
    Small,
    /// 2 MiB.
    Large,
    /// 1 GiB.
    Huge,
    /// 16 KiB: four small pages that the TLB holds as one.
    Coalesced,
}

impl PageSize {
    const fn of(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Small),
            1 => Some(Self::Large),
            2 => Some(Self::Huge),
            _ => None,
        }
    }

    /// Erratum 1347 puts another size between the first two.
    const fn of_early_zen3(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Small),
            1 => Some(Self::Coalesced),
            _ => Self::of(code.wrapping_sub(1)),
        }
    }
}

/// Where a load found its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DataSource {
    /// The L3 or another core's cache, in this node or, from Zen on, this core complex.
    LocalCache,
    /// The cache of a nearby core complex. From Zen 4 on.
    NearCache,
    /// A cache further away.
    RemoteCache,
    /// Memory.
    Dram,
    /// A device.
    Io,
    /// A code that has no name here.
    Other(u8),
}

/// The fields of IbsFetchCtl that describe a fetch.
#[bitfield(u64, new = false, default = false, defmt = cfg(feature = "defmt"))]
#[derive(PartialEq, Eq)]
pub struct FetchData {
    __: u32,
    /// The cycles from the start of the fetch until it completed or was abandoned.
    #[bits(16, access = RO)]
    pub latency: u16,
    #[bits(2)]
    __: u8,
    /// The fetch delivered its bytes.
    #[bits(1, access = RO)]
    pub completed: bool,
    /// It missed the instruction cache. Family 19h below model 0x10 never says.
    #[bits(1, access = RO)]
    pub cache_miss: bool,
    #[bits(1, access = RO)]
    translated: bool,
    #[bits(2, access = RO)]
    page_size: u8,
    /// It missed the L1 instruction TLB.
    #[bits(1, access = RO)]
    pub l1_tlb_miss: bool,
    /// It missed the L2 instruction TLB.
    #[bits(1, access = RO)]
    pub l2_tlb_miss: bool,
    __: bool,
    /// It missed the L2 cache.
    #[bits(1, access = RO)]
    pub l2_miss: bool,
    __: bool,
    /// It missed the op cache. From Zen 4 on.
    #[bits(1, access = RO)]
    pub op_cache_miss: bool,
    /// It missed the L3 cache. From Zen 4 on.
    #[bits(1, access = RO)]
    pub l3_miss: bool,
    #[bits(2)]
    __: u8,
}

/// IbsOpData: an op's timing, and a branch's outcome.
#[bitfield(u64, new = false, default = false, defmt = cfg(feature = "defmt"))]
#[derive(PartialEq, Eq)]
pub struct OpData {
    /// The cycles from the op's completion until it retired.
    #[bits(16, access = RO)]
    pub completion_to_retire: u16,
    /// The cycles from its tagging until it retired.
    #[bits(16, access = RO)]
    pub tag_to_retire: u16,
    #[bits(2)]
    __: u8,
    /// It was a return.
    #[bits(1, access = RO)]
    pub is_return: bool,
    /// It was a taken branch.
    #[bits(1, access = RO)]
    pub taken: bool,
    /// It was a mispredicted branch.
    #[bits(1, access = RO)]
    pub mispredicted: bool,
    /// It was a branch.
    #[bits(1, access = RO)]
    pub branch: bool,
    #[bits(1, access = RO)]
    rip_invalid: bool,
    /// It was a branch, fused with the instruction before it.
    #[bits(1, access = RO)]
    pub fused: bool,
    /// It came from microcode.
    #[bits(1, access = RO)]
    pub microcode: bool,
    #[bits(23)]
    __: u32,
}

/// IbsOpData2.
#[bitfield(u64)]
struct SourceData {
    #[bits(3)]
    source_low: u8,
    __: bool,
    remote_node: bool,
    hit_owned: bool,
    #[bits(2)]
    source_high: u8,
    #[bits(56)]
    __: u64,
}

impl SourceData {
    /// Zen 4 has five bits for the source, and gives the old codes new meanings.
    fn source(self, zen4: bool) -> Option<DataSource> {
        let high = if zen4 { self.source_high() } else { 0 };
        Some(match (high * 8 + self.source_low(), zen4) {
            (0, _) => return None,
            (1, true) | (2, false) => DataSource::LocalCache,
            (2, true) => DataSource::NearCache,
            (3, _) => DataSource::Dram,
            (4, false) | (5, true) => DataSource::RemoteCache,
            (7, _) => DataSource::Io,
            (code, _) => DataSource::Other(code),
        })
    }
}

/// IbsOpData3: what happened to a load or store.
///
/// A field that is not valid on this part, or for this op, reads as zero. From Zen 5 on, hits in
/// the L2 TLB are such fields: see [`OpSample::page_size`].
#[bitfield(u64, new = false, default = false, defmt = cfg(feature = "defmt"))]
#[derive(PartialEq, Eq)]
pub struct MemoryData {
    /// The op was a load.
    #[bits(1, access = RO)]
    pub load: bool,
    /// The op was a store.
    #[bits(1, access = RO)]
    pub store: bool,
    /// It missed the L1 data TLB.
    #[bits(1, access = RO)]
    pub l1_tlb_miss: bool,
    /// It missed the L2 data TLB.
    #[bits(1, access = RO)]
    pub l2_tlb_miss: bool,
    /// It hit a 2 MiB page in the L1 TLB.
    #[bits(1, access = RO)]
    pub l1_tlb_hit_2m: bool,
    /// It hit a 1 GiB page in the L1 TLB.
    #[bits(1, access = RO)]
    pub l1_tlb_hit_1g: bool,
    /// It hit a 2 MiB page in the L2 TLB.
    #[bits(1, access = RO)]
    pub l2_tlb_hit_2m: bool,
    /// It missed the data cache.
    #[bits(1, access = RO)]
    pub cache_miss: bool,
    /// It was misaligned.
    #[bits(1, access = RO)]
    pub misaligned: bool,
    #[bits(4)]
    __: u8,
    /// It went to write-combining memory.
    #[bits(1, access = RO)]
    pub write_combining: bool,
    /// It went to uncached memory.
    #[bits(1, access = RO)]
    pub uncached: bool,
    /// It was a locked operation.
    #[bits(1, access = RO)]
    pub locked: bool,
    /// It missed, and joined a miss that was already under way.
    #[bits(1, access = RO)]
    pub no_miss_buffer: bool,
    #[bits(1, access = RO)]
    linear_valid: bool,
    #[bits(1, access = RO)]
    physical_valid: bool,
    /// It hit a 1 GiB page in the L2 TLB.
    #[bits(1, access = RO)]
    pub l2_tlb_hit_1g: bool,
    /// It missed the L2 cache.
    #[bits(1, access = RO)]
    pub l2_miss: bool,
    /// It was a software prefetch.
    #[bits(1, access = RO)]
    pub prefetch: bool,
    #[bits(4, access = RO)]
    width_code: u32,
    /// How many misses were outstanding.
    #[bits(6, access = RO)]
    pub open_requests: u8,
    /// The cycles that a load waited for the line that it missed.
    #[bits(16, access = RO)]
    pub miss_latency: u16,
    /// The cycles that refilling the L1 TLB took.
    #[bits(16, access = RO)]
    pub tlb_refill_latency: u16,
}

impl MemoryData {
    const TLB_MISSES: u64 = 0b11 << 2;
    const L1_TLB_HITS: u64 = 0b11 << 4;
    const L2_TLB_HITS: u64 = 1 << 6 | 1 << 19;
    const L2_MISS_AND_OPEN_REQUESTS: u64 = 1 << 20 | 0x3f << 26;

    const fn without(self, bits: u64) -> Self {
        Self::from_bits(self.into_bits() & !bits)
    }

    /// Reads the layout of Zen 5, in which the L1 TLB's hits have become the size of the page,
    /// hit or not, and nothing about the TLB holds without a physical address.
    fn split_page_size(self) -> (Self, Option<PageSize>) {
        let rest = self.without(Self::L2_TLB_HITS);
        if !self.physical_valid() {
            return (rest.without(Self::TLB_MISSES | Self::L1_TLB_HITS), None);
        }
        let size = PageSize::of(((self.into_bits() & Self::L1_TLB_HITS) >> 4) as u8);
        match size.is_some() && !self.l1_tlb_miss() {
            true => (rest, size),
            false => (rest.without(Self::L1_TLB_HITS), size),
        }
    }

    /// The size of the access in bytes, on parts that say.
    pub fn width(self) -> Option<u32> {
        self.width_code()
            .checked_sub(1)
            .map(|log| 2u32.wrapping_pow(log))
    }
}

/// Reads a register that may be absent, or hold nothing for this sample.
#[inline(always)]
fn read_if<R: Registers>(
    port: &Port<R>,
    present: bool,
    register: Register,
) -> Result<Option<u64>, Fault> {
    present.then(|| port.read(register)).transpose()
}

impl FetchSample {
    /// Reads the rest of the sample that `control` announces.
    #[inline]
    pub(super) fn read<R: Registers>(
        port: &Port<R>,
        has: IbsCapabilities,
        errata: Errata,
        control: u64,
        period: u32,
    ) -> Result<Self, Fault> {
        const CACHE_MISS: u64 = 1 << 51;
        // Erratum 1238.
        let invalid = if errata.early_zen3() { CACHE_MISS } else { 0 };
        let data = FetchData::from_bits(control & !invalid);
        let extension = read_if(port, has.fetch_extension(), msr::FETCH_EXTENSION)?;
        Ok(Self {
            period,
            address: port.read(msr::FETCH_LINEAR)?,
            physical_address: read_if(port, data.translated(), msr::FETCH_PHYSICAL)?,
            page_size: match data.page_size() {
                _ if !data.translated() => None,
                code if errata.early_zen3() => PageSize::of_early_zen3(code),
                code => PageSize::of(code),
            },
            data,
            tlb_refill_latency: extension.map(|extension| extension as u16),
        })
    }
}

impl OpSample {
    #[inline]
    pub(super) fn read<R: Registers>(
        port: &Port<R>,
        has: IbsCapabilities,
        errata: Errata,
        period: u32,
    ) -> Result<Self, Fault> {
        let data = OpData::from_bits(port.read(msr::OP_DATA)?);
        let mut memory = MemoryData::from_bits(port.read(msr::OP_DATA3)?);
        let mut page_size = None;
        if has.data_page_size() {
            (memory, page_size) = memory.split_page_size();
        }
        // Erratum 1293.
        let spoiled = errata.early_zen3() && (memory.prefetch() || memory.no_miss_buffer());
        if spoiled {
            memory = memory.without(MemoryData::L2_MISS_AND_OPEN_REQUESTS);
        }
        let source = read_if(port, memory.load() && !spoiled, msr::OP_DATA2)?;
        let source = SourceData::from_bits(source.unwrap_or(0));
        let rip_valid = !(has.rip_invalid() && data.rip_invalid());
        let has_target = has.branch_target() && data.branch();
        Ok(Self {
            period,
            address: read_if(port, rip_valid, msr::OP_RIP)?,
            data,
            memory,
            page_size,
            source: source.source(has.zen4()),
            remote_node: source.remote_node(),
            hit_owned: source.hit_owned() && !errata.no_hit_state(),
            data_address: read_if(port, memory.linear_valid(), msr::DATA_LINEAR)?,
            physical_data_address: read_if(port, memory.physical_valid(), msr::DATA_PHYSICAL)?,
            branch_target: read_if(port, has_target, msr::BRANCH_TARGET)?,
            data4: read_if(port, has.op_data4(), msr::OP_DATA4)?,
        })
    }
}
