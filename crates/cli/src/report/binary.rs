//! What is known about the code of a kernel, program or module, by link address.

use std::ops::Range;
use std::path::PathBuf;

use object::{Architecture, Endian, Endianness};

use super::discarded::Contested;
use super::spelling::{printable, source_name};
use super::symbols::{self, Function};

/// Whether this is the function whose run-time address every log records. In POWER's older ABI
/// that address is its descriptor's, and not that of the symbol with a dot in front.
pub fn is_anchor(symbol: &str) -> bool {
    symbol.contains("barepmu_log_anchor") && !symbol.starts_with('.')
}

/// How a file's addresses become those at run time.
#[derive(Default)]
pub enum Linkage {
    #[default]
    Fixed,
    PositionIndependent,
    /// An object file, with its sections of code as they were laid out here.
    Relocatable(Vec<Section>),
}

pub struct Section {
    pub name: String,
    pub range: Range<u64>,
    /// The addresses that a loader patches.
    pub relocations: Vec<u64>,
}

/// A file's functions and, from an ELF file, its code and debug information.
pub struct Binary {
    /// The file's name, for messages.
    pub name: String,
    pub path: PathBuf,
    pub linkage: Linkage,
    pub architecture: Architecture,
    pub endianness: Endianness,
    /// The bits that an address has.
    pub address_mask: u64,
    /// In order of address, and without overlaps.
    pub functions: Vec<Function>,
    pub anchor: Option<u64>,
    /// The lowest address of the image, which `--load-address` refers to.
    pub base: u64,
    /// The address and bytes of each part that is loaded from the file.
    pub segments: Vec<(u64, Vec<u8>)>,
    pub debug_info: Option<addr2line::Loader>,
    /// Where `debug_info` cannot be trusted.
    pub contested: Contested,
}

/// A function that is running, or is waiting for one that it called.
#[derive(Clone, Debug)]
pub struct Frame {
    pub name: String,
    /// The name without generic arguments, if it has any and they are not wanted.
    pub brief: Option<String>,
    pub inlined: bool,
    /// `FILE:LINE`.
    pub source: Option<String>,
}

impl Frame {
    pub const UNNAMED: &str = "[unnamed]";

    pub fn inlined(name: String, source: Option<String>) -> Self {
        Self {
            inlined: true,
            ..Self::outermost(name, source)
        }
    }

    pub fn outermost(name: String, source: Option<String>) -> Self {
        Self {
            name,
            brief: None,
            inlined: false,
            source,
        }
    }

    /// The name for tables and graphs.
    pub fn shown(&self) -> &str {
        self.brief.as_ref().unwrap_or(&self.name)
    }
}

impl Binary {
    /// From the first function to the last.
    pub fn text(&self) -> Range<u64> {
        let ends = self.functions.first().zip(self.functions.last());
        ends.map_or(0..0, |(first, last)| first.range.start..last.range.end)
    }

    pub fn function(&self, address: u64) -> Option<&Function> {
        symbols::find(&self.functions, address)
    }

    pub fn bytes(&self, address: u64, count: u64) -> Option<&[u8]> {
        self.segments.iter().find_map(|(start, bytes)| {
            let skipped = usize::try_from(address.checked_sub(*start)?).ok()?;
            bytes.get(skipped..)?.get(..usize::try_from(count).ok()?)
        })
    }

    /// A fixed-width instruction.
    pub fn instruction(&self, address: u64) -> Option<u32> {
        let bytes = self.bytes(address, 4)?.try_into().ok()?;
        Some(self.endianness.read_u32_bytes(bytes))
    }

    /// The functions at `address`: those that were inlined, innermost first, and then the one
    /// that holds them. There are none outside the file's code.
    pub fn frames(&self, address: u64) -> Vec<Frame> {
        let Some(function) = self.function(address) else {
            return Vec::new();
        };
        let frames = self.contested.frames(address);
        let mut frames = frames
            .or_else(|| self.debug_frames(address))
            .unwrap_or_default();
        // The symbol table has the full path even where the debug information is cut down.
        let source = frames.pop().and_then(|outermost| outermost.source);
        frames.push(Frame::outermost(source_name(&function.symbol), source));
        frames
    }

    fn debug_frames(&self, address: u64) -> Option<Vec<Frame>> {
        let mut found = self.debug_info.as_ref()?.find_frames(address).ok()?;
        let mut frames = Vec::new();
        while let Some(frame) = found.next().ok()? {
            let name = frame.function.as_ref().and_then(|it| it.raw_name().ok());
            let source = frame.location.and_then(|it| it.file.zip(it.line));
            frames.push(Frame::inlined(
                source_name(name.as_deref().unwrap_or(Frame::UNNAMED)),
                source.map(|(file, line)| format!("{}:{line}", printable(file))),
            ));
        }
        Some(frames)
    }
}
