//! The self-test, on simulated chips that are sound and on those with a planted fault.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every register is simulated"
)]

mod faults;
mod kernels;
mod machine;
mod sound;
