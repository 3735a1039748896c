//! What a kernel counts with: the handle, tasks, rotations, regions, and their results.

mod benchmark;
mod counted;
mod counting;
mod counts;
mod options;
mod pmu;
mod reader;
mod region;
mod rotation;
mod task;

pub use benchmark::{Benchmark, Spread};
pub use counting::Counting;
pub use counts::{Count, Counts, CountsIter, Quality};
pub use options::Options;
pub use pmu::Pmu;
pub use reader::Reader;
pub use region::{Region, RegionGuard};
pub use rotation::Rotation;
pub use task::Task;
