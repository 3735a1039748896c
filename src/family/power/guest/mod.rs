//! POWER's monitor for guests: emulated, or passed through.
//!
//! MMCR0 governs every PMC, so host and guest cannot each have some. Either way the host's
//! monitor is suspended while a guest runs, and the guest's takes its place.

mod access;
mod emulated;
mod encodings;
mod hardware;
mod pass_through;
mod sprs;
pub(super) mod swap;

pub use pass_through::PassThrough;
pub use sprs::GuestSprs;

use super::Power;
use super::driver::Monitor;
use crate::family::Family;

/// The families that have POWER's calls: [`Power`], and [`Native`](crate::Native) on POWER.
pub trait Ppc64: Family<Driver = Monitor, Guest = GuestSprs> {}

impl Ppc64 for Power {}

#[cfg(target_arch = "powerpc64")]
impl Ppc64 for crate::family::Native {}
