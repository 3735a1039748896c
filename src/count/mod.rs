//! What a kernel counts with: the handle, tasks, rotations, regions, and their results.

mod benchmark;
pub(crate) mod counts;
mod pmu;
mod reader;
mod region;
pub(crate) mod rotation;
mod task;

pub use benchmark::{Benchmark, Spread};
pub use counts::{Count, Counts, Quality};
pub use pmu::Pmu;
pub use reader::Reader;
pub use region::{Region, RegionGuard};
pub use rotation::Rotation;
pub use task::Task;
