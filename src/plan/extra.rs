//! The value of a second register, written where a unit mask would be: `OCR:0x10001`.
//!
//! Only Intel has such events. Without that family the type has no values, so that other
//! architectures' kernels have neither room nor code for it.

/// Whether Intel's family is compiled.
pub const INTEL: bool = cfg!(any(
    feature = "intel",
    target_arch = "x86",
    target_arch = "x86_64"
));

cfg_select! {
    any(feature = "intel", target_arch = "x86", target_arch = "x86_64") => {
        /// The register's value, which is not 0 and has at most [`BITS`] bits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Extra(core::num::NonZeroU64);

        impl Extra {
            pub fn new(value: u64) -> Option<Self> {
                value.try_into().ok().filter(|_| value >> BITS == 0).map(Self)
            }

            pub const fn get(self) -> u64 {
                self.0.get()
            }
        }
    }
    _ => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Extra {}

        impl Extra {
            pub fn new(_: u64) -> Option<Self> {
                None
            }

            pub const fn get(self) -> u64 {
                match self {}
            }
        }
    }
}

/// A label keeps the value in one word with the start of the event's line, so the lines of such
/// events come first in their text.
pub const BITS: u32 = 52;
