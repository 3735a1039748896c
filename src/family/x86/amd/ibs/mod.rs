//! Instruction-based sampling: the hardware tags one fetch or op, and records what befell it.

mod config;
mod errata;
mod records;
pub mod registers;
mod units;

pub use config::{Ibs, IbsError};
pub use records::{
    DataSource, FetchData, FetchSample, IbsSample, MemoryData, OpData, OpSample, PageSize,
};
pub use units::IbsUnits;
pub(super) use units::NO_IBS;
