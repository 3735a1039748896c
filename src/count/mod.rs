//! What a kernel counts with: the handle, tasks, rotations, regions, and their results.

mod benchmark;
mod counted;
mod counting;
mod counts;
mod metrics;
mod net;
mod options;
mod pmu;
mod reader;
mod region;
mod rotation;
mod switch;
mod task;
mod task_plan;
mod times;

pub use benchmark::{Benchmark, Spread};
pub use counting::Counting;
pub use counts::{Count, Counts, CountsIter, Quality};
pub use metrics::Metric;
pub use net::{Cost, Net};
pub use options::Options;
pub use pmu::Pmu;
pub use reader::Reader;
pub use region::{Region, RegionGuard};
pub use rotation::Rotation;
pub use task::Task;
pub use task_plan::TaskPlan;
pub use times::Times;
