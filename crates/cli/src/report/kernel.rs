//! What is known about the kernel's code, by link address.

use std::borrow::Cow;
use std::ops::Range;

use object::{Architecture, Endian, Endianness};

/// The function whose run-time address every log records.
pub const ANCHOR: &str = "barepmu_log_anchor";

/// A kernel's functions and, from an ELF file, its code and debug information.
pub struct Kernel {
    /// The file's name, for messages.
    pub name: String,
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
}

/// A symbol in the kernel's code.
#[derive(Debug)]
pub struct Function {
    pub range: Range<u64>,
    pub symbol: String,
}

/// A symbol as a file gives it. Labels in assembly, and most listings, have no size.
pub struct Symbol {
    pub address: u64,
    pub size: Option<u64>,
    /// Where the section ends, or the next symbol begins.
    pub limit: u64,
    pub name: String,
}

/// A function that is running, or is waiting for one that it called.
#[derive(Clone, Debug)]
pub struct Frame {
    pub name: String,
    pub inlined: bool,
    /// `FILE:LINE`.
    pub source: Option<String>,
}

/// Gives each address at most one name. A label inside a function, and an alias, give way.
pub fn functions(mut symbols: Vec<Symbol>) -> Vec<Function> {
    let is_marker = |name: &str| [".L", ".text", "$"].iter().any(|it| name.starts_with(it));
    symbols.retain(|symbol| !symbol.name.is_empty() && !is_marker(&symbol.name));
    // Of several names for one place, those that linker scripts make begin with underscores.
    symbols.sort_by_cached_key(|symbol| {
        let name = demangle(&symbol.name);
        let underscores = name.bytes().take_while(|&byte| byte == b'_').count();
        (symbol.address, symbol.size.is_none(), underscores, name)
    });
    symbols.dedup_by_key(|symbol| symbol.address);

    let mut functions = Vec::<Function>::new();
    let mut symbols = symbols.into_iter().peekable();
    while let Some(symbol) = symbols.next() {
        let start = symbol.address;
        let end = match symbol.size {
            Some(size) => start.saturating_add(size),
            None => symbols
                .peek()
                .map_or(u64::MAX, |next| next.address)
                .min(symbol.limit),
        };
        if start < end && functions.last().is_none_or(|last| last.range.end <= start) {
            functions.push(Function {
                range: start..end,
                symbol: symbol.name,
            });
        }
    }
    functions
}

impl Kernel {
    /// From the first function to the last.
    pub fn text(&self) -> Range<u64> {
        let ends = self.functions.first().zip(self.functions.last());
        ends.map_or(0..0, |(first, last)| first.range.start..last.range.end)
    }

    pub fn function(&self, address: u64) -> Option<&Function> {
        let after = self.functions.partition_point(|it| it.range.end <= address);
        self.functions
            .get(after)
            .filter(|it| it.range.contains(&address))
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
    /// that holds them. There are none outside the kernel's code.
    pub fn frames(&self, address: u64) -> Vec<Frame> {
        let Some(function) = self.function(address) else {
            return Vec::new();
        };
        let mut frames = self.debug_frames(address).unwrap_or_default();
        // The symbol table has the full path even where the debug information is cut down.
        let source = frames.pop().and_then(|outermost| outermost.source);
        frames.push(Frame {
            name: demangle(&function.symbol),
            inlined: false,
            source,
        });
        frames
    }

    fn debug_frames(&self, address: u64) -> Option<Vec<Frame>> {
        let mut found = self.debug_info.as_ref()?.find_frames(address).ok()?;
        let mut frames = Vec::new();
        while let Some(frame) = found.next().ok()? {
            let name = frame.function.as_ref().and_then(|it| it.raw_name().ok());
            let source = frame.location.and_then(|it| it.file.zip(it.line));
            frames.push(Frame {
                name: demangle(name.as_deref().unwrap_or("[unnamed]")),
                inlined: true,
                source: source.map(|(file, line)| format!("{}:{line}", printable(file))),
            });
        }
        Some(frames)
    }
}

fn demangle(symbol: &str) -> String {
    // Without this test, a C function called `i` would be taken for the C++ type `int`.
    if symbol.starts_with('_') {
        printable(&addr2line::demangle_auto(Cow::Borrowed(symbol), None))
    } else {
        printable(symbol)
    }
}

/// `name` without the characters that would start a new line, drive a terminal or break XML.
pub fn printable(name: &str) -> String {
    let unsafe_to_print = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    name.replace(unsafe_to_print, "\u{fffd}")
}
