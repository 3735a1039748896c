//! A sampling profiler: one hook fills a ring, and the ring drains to the console as text.
//!
//! Samples come from counter overflow ([`PerCpu::sample`](crate::PerCpu::sample)) or from the
//! kernel's own timer ([`Sampler::timer_elapsed`]), which needs no counters at all. `barepmu report`
//! turns the text into a table or a flame graph.
//!
//! ```
//! use barepmu::sample::{Image, Interrupted, Log, Ring, Sampler};
//!
//! static RING: Ring<1024> = Ring::new();
//!
//! // In the timer's handler:
//! # let program_counter = 0x10_2040;
//! Sampler::new(RING.view()).timer_elapsed(&Interrupted::at(program_counter));
//!
//! // Later, on any CPU:
//! # let mut serial = String::new();
//! let mut log = Log::new(&mut serial);
//! log.boot(&Image::new())?;
//! assert_eq!(log.drain(RING.view())?.samples, 1);
//! # Ok::<(), core::fmt::Error>(())
//! ```

mod frames;
mod image;
mod interrupted;
mod line;
mod log;
mod record;
mod ring;
mod sampler;
mod stack;
mod timeline;
mod user;

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub use crate::asm::interrupted_frame_pointer;
pub use crate::hal::Branch;
pub use crate::hal::Privilege;
pub use image::{Image, Mapping};
pub use interrupted::Interrupted;
pub use log::Log;
pub use record::{Sample, Source};
pub use ring::{Drained, Ring, RingView};
pub use sampler::Sampler;
pub use stack::Stack;
pub use user::{User, UserReader};
