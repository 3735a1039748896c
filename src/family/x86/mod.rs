//! The vendors of x86.

pub mod amd;
