//! What the host must know to match running code with its file.

use core::ops::Range;

use crate::hal::Crc32;

/// Describes the running kernel to [`Log::boot`](super::Log::boot): where it was loaded, and how
/// the host can recognise its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Image {
    pub(super) load_offset: Option<u64>,
    pub(super) code: Option<Code>,
    pub(super) ticks_per_second: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Code {
    pub start: u64,
    pub bytes: u64,
    pub check: u32,
}

impl Code {
    fn new(start: u64, code: &[u8]) -> Self {
        Self {
            start,
            bytes: code.len() as u64,
            check: Crc32::of(code),
        }
    }
}

impl Image {
    /// A kernel that runs where it was linked, or a whole number of pages from there.
    ///
    /// The log always holds the address of one of the library's functions. From it the host
    /// finds such an offset, and notices most files that are from another build.
    pub const fn new() -> Self {
        Self {
            load_offset: None,
            code: None,
            ticks_per_second: None,
        }
    }

    /// Says that the kernel runs `offset` bytes above its link address. If it runs below, pass the
    /// wrapping difference, as `wrapping_sub` gives it.
    pub const fn load_offset(mut self, offset: u64) -> Self {
        self.load_offset = Some(offset);
        self
    }

    /// Takes a check value of `code`, usually all of `.text`, so that the host notices any
    /// file in which it differs. Leave out what is patched or relocated at run time.
    pub fn code(mut self, code: &[u8]) -> Self {
        self.code = Some(Code::new(code.as_ptr().addr() as u64, code));
        self
    }

    /// The rate of the clock that stamps the samples, so that viewers can show real times.
    /// [`Pmu::ticks_per_second`](crate::Pmu::ticks_per_second) may know it.
    pub fn ticks_per_second(mut self, rate: impl Into<Option<u64>>) -> Self {
        self.ticks_per_second = rate.into().filter(|&rate| rate != 0);
        self
    }
}

/// A program, shared library or module in memory, for [`Log::exec`](super::Log::exec) and
/// [`Log::map`](super::Log::map).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Mapping<'a> {
    pub(super) name: &'a str,
    pub(super) start: u64,
    pub(super) bytes: u64,
    pub(super) code: Option<Code>,
    pub(super) since: Option<u64>,
}

impl<'a> Mapping<'a> {
    /// The image called `name`, by which the report finds its file. The first 255 bytes are kept.
    ///
    /// `addresses` begin at the page that holds its lowest segment or, for a relocatable object, at
    /// its `.text`. They must cover its code.
    pub const fn new(name: &'a str, addresses: Range<u64>) -> Self {
        Self {
            name,
            start: addresses.start,
            bytes: addresses.end.saturating_sub(addresses.start),
            code: None,
            since: None,
        }
    }

    /// Takes a check value of `code`, which runs at `address`, so that the host notices a file from
    /// another build. The loader's own copy will do. Leave out what was relocated.
    pub fn code(mut self, address: u64, code: &[u8]) -> Self {
        self.code = Some(Code::new(address, code));
        self
    }

    /// Says that the image has been there since `time`, on the clock of
    /// [`Sampler::now`](super::Sampler::now). Stamped samples from before then, which may still be
    /// in a ring, keep the image that it replaces. Without this, drain the rings first.
    pub const fn since(mut self, time: u64) -> Self {
        self.since = Some(time);
        self
    }
}
