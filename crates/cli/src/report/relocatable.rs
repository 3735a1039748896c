//! Lays out a module that is a relocatable object, as a loader would.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use foldhash::HashMap;
use object::{CompressionFormat, Endian, File, RelocationKind, RelocationTarget, SectionIndex};
use object::{Object, ObjectSection, ObjectSymbol};

use super::binary::Section;
use super::distances::Term;
use super::elf::holds_code;

/// Where `.text` is put. At 0, debug information stands for code that was discarded.
pub const TEXT: u64 = 1 << 16;

/// The address of each section of code. The rest are at 0, as are all of a linked file's.
#[derive(Default)]
pub struct Layout(HashMap<SectionIndex, u64>);

impl Layout {
    /// `.text` comes first, and the other code follows in the file's order.
    pub fn of(file: &File) -> (Self, Vec<Section>) {
        let mut code: Vec<_> = file
            .sections()
            .filter(|it| holds_code(it.flags()))
            .collect();
        code.sort_by_key(|it| it.name() != Ok(".text"));
        let (mut layout, mut sections, mut end) = (Self::default(), Vec::new(), TEXT);
        for section in code {
            let start = end.checked_next_multiple_of(section.align()).unwrap_or(end);
            end = start.saturating_add(section.size());
            layout.0.insert(section.index(), start);
            let places = section.relocations().map(|it| start.wrapping_add(it.0));
            sections.push(Section {
                name: section.name().unwrap_or_default().to_owned(),
                range: start..end,
                relocations: places.collect(),
            });
        }
        (layout, sections)
    }

    pub fn start(&self, section: SectionIndex) -> u64 {
        self.0.get(&section).copied().unwrap_or(0)
    }

    /// The address that an absolute relocation stands for, but for an addend that is in place.
    pub fn target(&self, file: &File, relocation: &object::Relocation) -> Option<u64> {
        (relocation.kind() == RelocationKind::Absolute).then(|| self.operand(file, relocation))?
    }

    /// The address of a relocation's symbol, plus its addend.
    fn operand(&self, file: &File, relocation: &object::Relocation) -> Option<u64> {
        let RelocationTarget::Symbol(symbol) = relocation.target() else {
            return None;
        };
        let symbol = file.symbol_by_index(symbol).ok()?;
        let address = self
            .start(symbol.section_index()?)
            .wrapping_add(symbol.address());
        Some(address.wrapping_add_signed(relocation.addend()))
    }

    /// A copy of the file in which the debug information has its addresses and offsets.
    pub fn relocate_debug_info(&self, file: &File, data: &[u8]) -> Result<tempfile::NamedTempFile> {
        let (mut copy, endian) = (data.to_vec(), file.endianness());
        let is_debug = |it: &object::Section| it.name().is_ok_and(|it| it.starts_with(".debug_"));
        for section in file.sections().filter(is_debug) {
            let stored = section.compressed_file_range()?;
            ensure!(
                stored.format == CompressionFormat::None,
                "it is compressed; build the module with -gz=none"
            );
            for (offset, relocation) in section.relocations() {
                let at = usize::try_from(stored.offset.saturating_add(offset))?;
                if let Some(term) = Term::of(file, &relocation) {
                    let operand = self.operand(file, &relocation).unwrap_or(0);
                    (copy.get_mut(at..).and_then(|it| term.apply(it, operand)))
                        .context("a relocation lies outside the file")?;
                }
                let Some(target) = self.target(file, &relocation) else {
                    continue;
                };
                let field = (copy.get_mut(at..))
                    .and_then(|it| it.get_mut(..usize::from(relocation.size() / 8)))
                    .context("a relocation lies outside the file")?;
                let kept = u64::from(relocation.has_implicit_addend());
                if let Ok(word) = <&mut [u8; 4]>::try_from(&mut *field) {
                    let addend = kept * u64::from(endian.read_u32_bytes(*word));
                    *word = endian.write_u32_bytes(target.wrapping_add(addend) as u32);
                } else if let Ok(word) = <&mut [u8; 8]>::try_from(field) {
                    let addend = kept * endian.read_u64_bytes(*word);
                    *word = endian.write_u64_bytes(target.wrapping_add(addend));
                }
            }
        }
        let mut saved = tempfile::NamedTempFile::new()?;
        saved.write_all(&copy)?;
        Ok(saved)
    }
}
