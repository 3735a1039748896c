//! Virtual CPUs: the world switch and the exits, which the test hypervisors share.
//!
//! There is no second stage of translation, so a guest sees the host's memory and devices.

#![no_std]

#[cfg(target_arch = "aarch64")]
pub mod arm;
#[cfg(target_arch = "x86_64")]
pub mod svm;

use core::mem::MaybeUninit;

/// A guest's stack.
#[repr(align(16))]
pub struct Stack(MaybeUninit<[u8; 96 * 1024]>);

impl Stack {
    #[expect(clippy::new_without_default)]
    pub fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    pub fn top(&mut self) -> u64 {
        self.0.as_mut_ptr().wrapping_add(1) as u64
    }
}
