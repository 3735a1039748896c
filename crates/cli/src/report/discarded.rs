//! Debug information for code near address 0, without that of discarded functions.
//!
//! A linker that drops a function keeps its debug information, and moves it to address 0. Where a
//! kernel is linked there too, a search by address finds either. So that stretch is read here,
//! from only those entries that agree with the symbol table.

use std::borrow::Cow;
use std::ops::Range;
use std::path::PathBuf;

use addr2line::gimli::{self, AttributeValue, EndianSlice, RunTimeEndian};
use anyhow::Result;
use object::{Object, ObjectSection};

use super::binary::Frame;
use super::spelling::{printable, source_name};
use super::symbols::{self, Function};

/// No discarded function is taken to be longer than this.
const FARTHEST: u64 = 1 << 20;

/// How many references lead from an inlined call to a name, at most.
const INDIRECTIONS: usize = 16;

type Reader<'a> = EndianSlice<'a, RunTimeEndian>;
type Unit<'a> = gimli::UnitRef<'a, Reader<'a>>;
type Entry<'e, 'a> = gimli::DebuggingInformationEntry<'e, 'e, Reader<'a>>;

/// What is true of the addresses that discarded functions lay claim to.
#[derive(Default)]
pub struct Contested {
    end: u64,
    /// Each before those that were inlined into it.
    calls: Vec<InlinedCall>,
    /// In order of address.
    lines: Vec<Line>,
}

struct InlinedCall {
    range: Range<u64>,
    name: String,
    site: Option<String>,
}

struct Line {
    range: Range<u64>,
    source: Option<String>,
}

/// Whether a unit describes the function at address 0, or only such as were moved there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Discarded,
    Silent,
    Kept,
}

impl Contested {
    pub fn read(file: &object::File, functions: &[Function]) -> Result<Self> {
        let mut contested = Self::default();
        let Some(first) = functions.first().filter(|it| it.range.start < FARTHEST) else {
            return Ok(contested);
        };
        let sections = gimli::DwarfSections::load(|id| match file.section_by_name(id.name()) {
            Some(section) => section.uncompressed_data(),
            None => Ok(Cow::Borrowed(&[][..])),
        })?;
        let endian = if file.is_little_endian() {
            RunTimeEndian::Little
        } else {
            RunTimeEndian::Big
        };
        let dwarf = sections.borrow(|section| EndianSlice::new(section, endian));
        let (mut headers, mut units) = (dwarf.units(), Vec::new());
        while let Some(header) = headers.next()? {
            units.push(dwarf.unit(header)?);
        }
        let units: Vec<_> = units.iter().map(|unit| unit.unit_ref(&dwarf)).collect();

        let mut at_zero = Vec::new();
        for &unit in &units {
            let claim = contested.read_calls(unit, &units, functions)?;
            for lines in sequences(unit)? {
                match (lines.first(), lines.last()) {
                    (Some(head), Some(tail)) if head.range.start == 0 => {
                        at_zero.push((claim, tail.range.end, lines));
                    }
                    _ => contested.lines.extend(lines),
                }
            }
        }
        if at_zero.len() > 1 || contested.end != 0 {
            contested.end = (at_zero.iter()).fold(contested.end, |end, it| end.max(it.1));
        }
        contested.end = contested.end.min(FARTHEST);

        // Lines do not name their function, so those at 0 are told apart by unit and by length.
        let best = at_zero
            .iter()
            .map(|it| it.0)
            .fold(Claim::Silent, Claim::max);
        at_zero.retain(|it| it.0 == best && first.range.start == 0);
        if at_zero.len() > 1 {
            at_zero.retain(|it| it.1 == first.range.end);
        }
        if let [(_, _, lines)] = &mut at_zero[..] {
            contested.lines.append(lines);
        }
        contested.calls.retain(|it| it.range.start < contested.end);
        contested.lines.retain(|it| it.range.start < contested.end);
        contested.lines.sort_by_key(|it| it.range.start);
        Ok(contested)
    }

    /// The frames at a contested `address`, innermost first. The last one has no name.
    pub fn frames(&self, address: u64) -> Option<Vec<Frame>> {
        if address >= self.end {
            return None;
        }
        let line = self
            .lines
            .get(self.lines.partition_point(|it| it.range.end <= address));
        let line = line.filter(|it| it.range.contains(&address));
        let mut source = line.and_then(|it| it.source.clone());
        let mut frames = Vec::new();
        for call in (self.calls.iter().rev()).filter(|it| it.range.contains(&address)) {
            let source = std::mem::replace(&mut source, call.site.clone());
            frames.push(Frame::inlined(call.name.clone(), source));
        }
        frames.push(Frame::inlined(String::new(), source));
        Some(frames)
    }

    fn read_calls<'a>(
        &mut self,
        unit: Unit<'a>,
        units: &[Unit<'a>],
        functions: &[Function],
    ) -> Result<Claim> {
        let mut claim = Claim::Silent;
        let (mut entries, mut depth) = (unit.unit.entries(), 0);
        // The functions around the entry, with their depths and whether they were kept.
        let mut around = Vec::<(isize, bool)>::new();
        while let Some((step, entry)) = entries.next_dfs()? {
            depth += step;
            around.truncate(around.partition_point(|it| it.0 < depth));
            if entry.tag() == gimli::DW_TAG_subprogram {
                let mut kept = false;
                for range in ranges(unit, entry)? {
                    let function = symbols::find(functions, range.start);
                    if range.start != 0 {
                        kept |= function.is_some_and(|it| it.range.start == range.start);
                        continue;
                    }
                    let name = name(unit, units, entry, INDIRECTIONS)?;
                    if function.is_some_and(|it| {
                        it.range == range && Some(source_name(&it.symbol)) == name
                    }) {
                        (kept, claim) = (true, Claim::Kept);
                    } else {
                        self.end = self.end.max(range.end);
                        if claim == Claim::Silent {
                            claim = Claim::Discarded;
                        }
                    }
                }
                around.push((depth, kept));
            } else if entry.tag() == gimli::DW_TAG_inlined_subroutine
                && matches!(around.last(), Some((_, true)))
            {
                for range in ranges(unit, entry)? {
                    let name = name(unit, units, entry, INDIRECTIONS)?;
                    self.calls.push(InlinedCall {
                        range,
                        name: name.unwrap_or_else(|| Frame::UNNAMED.to_owned()),
                        site: call_site(unit, entry),
                    });
                }
            }
        }
        Ok(claim)
    }
}

fn ranges<'a>(unit: Unit<'a>, entry: &Entry<'_, 'a>) -> Result<Vec<Range<u64>>> {
    let (mut found, mut ranges) = (unit.die_ranges(entry)?, Vec::new());
    while let Some(gimli::Range { begin, end }) = found.next()? {
        ranges.extend((begin < end.min(FARTHEST)).then_some(begin..end));
    }
    Ok(ranges)
}

fn name<'a>(
    unit: Unit<'a>,
    units: &[Unit<'a>],
    entry: &Entry<'_, 'a>,
    indirections: usize,
) -> Result<Option<String>> {
    let attribute = |name| entry.attr_value(name).ok().flatten();
    let names = [
        gimli::DW_AT_linkage_name,
        gimli::DW_AT_MIPS_linkage_name,
        gimli::DW_AT_name,
    ];
    if let Some(value) = names.into_iter().find_map(attribute) {
        return Ok(Some(source_name(
            &unit.attr_string(value)?.to_string_lossy(),
        )));
    }
    let origin = attribute(gimli::DW_AT_abstract_origin).or(attribute(gimli::DW_AT_specification));
    let origin = match origin {
        Some(AttributeValue::UnitRef(offset)) => Some((unit, offset)),
        Some(AttributeValue::DebugInfoRef(offset)) => {
            (units.iter()).find_map(|&it| Some((it, offset.to_unit_offset(&it.header)?)))
        }
        _ => None,
    };
    match origin.filter(|_| indirections != 0) {
        Some((unit, offset)) => name(unit, units, &unit.unit.entry(offset)?, indirections - 1),
        None => Ok(None),
    }
}

fn call_site<'a>(unit: Unit<'a>, entry: &Entry<'_, 'a>) -> Option<String> {
    let AttributeValue::FileIndex(file) = entry.attr_value(gimli::DW_AT_call_file).ok()?? else {
        return None;
    };
    let line = entry.attr_value(gimli::DW_AT_call_line).ok()??;
    source(unit, file, line.udata_value()?)
}

/// The lines of each stretch of code that the linker placed or dropped as one.
fn sequences(unit: Unit<'_>) -> Result<Vec<Vec<Line>>> {
    let Some(program) = unit.line_program.clone() else {
        return Ok(Vec::new());
    };
    let (mut rows, mut sequences, mut lines) = (program.rows(), Vec::new(), Vec::<Line>::new());
    while let Some((_, row)) = rows.next_row()? {
        let address = row.address();
        if let Some(last) = lines.last_mut() {
            last.range.end = address.min(FARTHEST);
        }
        if row.end_sequence() {
            lines.retain(|it| !it.range.is_empty());
            sequences.push(std::mem::take(&mut lines));
        } else if address < FARTHEST {
            lines.push(Line {
                range: address..address,
                source: (row.line()).and_then(|line| source(unit, row.file_index(), line.get())),
            });
        }
    }
    Ok(sequences)
}

fn source(unit: Unit<'_>, file: u64, line: u64) -> Option<String> {
    let header = unit.line_program.as_ref()?.header();
    let file = header.file(file)?;
    // Directory 0 is the one in which the compiler ran.
    let folder = file
        .directory(header)
        .filter(|_| file.directory_index() != 0);
    let folder = folder.and_then(|it| unit.attr_string(it).ok());
    let parts = [
        unit.comp_dir,
        folder,
        unit.attr_string(file.path_name()).ok(),
    ];
    let path: PathBuf = (parts.iter().flatten())
        .map(|it| it.to_string_lossy().into_owned())
        .collect();
    Some(format!("{}:{line}", printable(&path.to_string_lossy())))
}
