//! Reads a kernel from an ELF file of any width, byte order and architecture.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::{
    Architecture, Endian, File, FileKind, ObjectKind, SectionFlags, SegmentFlags, SymbolKind,
};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};

use super::discarded::Contested;
use super::kernel::{self, Kernel};
use super::symbols::{self, Binding, Symbol};

/// Segments further apart than this are not taken to be one image.
const LARGEST_GAP: u64 = 1 << 16;

pub fn load(path: &Path) -> Result<Kernel> {
    let name = path.display();
    let data = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        matches!(
            FileKind::parse(&*data),
            Ok(FileKind::Elf32 | FileKind::Elf64)
        ),
        "{name} is not an ELF file: give the file that the linker wrote, or for another format \
         a listing of its symbols with --nm and --load-address"
    );
    let file = File::parse(&*data).with_context(|| format!("{name} is a damaged ELF file"))?;
    ensure!(
        file.kind() != ObjectKind::Relocatable,
        "{name} is an object file: give the linked kernel"
    );

    let symbols = file.symbols().filter_map(|it| code_symbol(&file, &it));
    let functions = symbols::functions(symbols.collect());
    ensure!(
        !functions.is_empty(),
        "{name} is stripped: give the file as it was before `strip` or `objcopy`, or build with \
         `strip = false` and `debug = true` in the Cargo profile"
    );

    let has_code = (file.sections()).any(|it| holds_code(it.flags()) && it.file_range().is_some());
    if !has_code {
        remark!(
            "warning: {name} has symbols but no code, so some callers may be wrong. The file that \
             the linker wrote has both"
        );
    }

    let debug_info = file.has_debug_symbols().then(|| {
        let loader = addr2line::Loader::new(path).map_err(|error| error.to_string())?;
        let contested = Contested::read(&file, &functions).map_err(|error| error.to_string())?;
        Ok((loader, contested))
    });
    let warn = |error: &String| remark!("warning: ignoring {name}'s debug information: {error}");
    let (debug_info, contested) = debug_info.and_then(|it| it.inspect_err(warn).ok()).unzip();
    let is_anchor = |it: &object::Symbol| it.name().is_ok_and(kernel::is_anchor);
    Ok(Kernel {
        name: name.to_string(),
        architecture: file.architecture(),
        endianness: file.endianness(),
        address_mask: if file.is_64() {
            u64::MAX
        } else {
            u32::MAX.into()
        },
        functions,
        anchor: file.symbols().find(is_anchor).map(|it| it.address()),
        base: base(&file),
        segments: file
            .segments()
            .filter(|_| has_code)
            .filter_map(|it| Some((it.address(), it.data().ok()?.to_vec())))
            .collect(),
        debug_info,
        contested: contested.unwrap_or_default(),
    })
}

/// The lowest address of the image. Per-CPU data is linked at 0, far below the rest, so that its
/// addresses are offsets; it is loaded elsewhere.
fn base(file: &File) -> u64 {
    let mut segments: Vec<_> = file.segments().collect();
    segments.sort_by_key(|it| it.address());
    let is_data = |flags| {
        use object::elf::{PF_W, PF_X};
        matches!(flags, SegmentFlags::Elf { p_flags } if p_flags & (PF_W | PF_X) == PF_W)
    };
    match &segments[..] {
        [first, next, ..]
            if first.address() == 0
                && is_data(first.flags())
                && next.address().saturating_sub(first.size()) > LARGEST_GAP =>
        {
            next.address()
        }
        segments => segments.first().map_or(0, |it| it.address()),
    }
}

/// By its flags, which stay when `objcopy --only-keep-debug` takes the bytes out.
fn holds_code(flags: SectionFlags) -> bool {
    matches!(flags, SectionFlags::Elf { sh_flags } if sh_flags & u64::from(object::elf::SHF_EXECINSTR) != 0)
}

fn code_symbol(file: &File, symbol: &object::Symbol) -> Option<Symbol> {
    let section = file.section_by_index(symbol.section_index()?).ok()?;
    let address = if section.name() == Ok(".opd") {
        // In POWER's older ABI a function's symbol names a descriptor, which begins with its entry.
        let entry = section.data_range(symbol.address(), 8).ok()??;
        file.endianness().read_u64_bytes(entry.try_into().ok()?)
    } else if !holds_code(section.flags()) {
        return None;
    } else if file.architecture() == Architecture::Arm {
        // The low bit marks Thumb code.
        symbol.address() & !1
    } else {
        symbol.address()
    };
    let name = String::from_utf8_lossy(symbol.name_bytes().ok()?);
    let typed = symbol.kind() == SymbolKind::Text;
    // That ABI may also name the entry itself, with a dot in front.
    let is_entry = file.architecture() == Architecture::PowerPc64 && (typed || symbol.is_global());
    let entry = name
        .strip_prefix('.')
        .filter(|_| is_entry && !name.starts_with(".L."));
    // A descriptor without a size reaches as far as the code that it points into.
    let holds_it = |it: &object::Section| {
        holds_code(it.flags()) && address.wrapping_sub(it.address()) < it.size()
    };
    let section = if holds_code(section.flags()) {
        section
    } else {
        file.sections().find(holds_it)?
    };
    Some(Symbol {
        address,
        size: Some(symbol.size()).filter(|&size| size != 0),
        limit: section.address().saturating_add(section.size()),
        binding: match (symbol.is_weak(), symbol.is_local()) {
            (true, _) => Binding::Weak,
            (_, true) => Binding::Local,
            _ => Binding::Global,
        },
        typed,
        name: entry.unwrap_or(&name).to_owned(),
    })
}
