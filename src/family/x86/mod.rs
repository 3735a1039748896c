//! The vendors of x86.

pub mod amd;
#[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
pub mod intel;
