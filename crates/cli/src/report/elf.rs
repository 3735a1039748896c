//! Reads a kernel, program or module from an ELF file of any width, byte order and architecture.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use foldhash::HashMap;
use object::{
    Architecture, Endian, File, FileKind, ObjectKind, SectionFlags, SegmentFlags, SymbolKind,
};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};

use super::binary::{self, Binary, Linkage};
use super::discarded::Contested;
use super::relocatable::{self, Layout};
use super::symbols::{self, Binding, Symbol};

/// Segments further apart than this are not taken to be one image.
const LARGEST_GAP: u64 = 1 << 16;

pub fn is_elf(path: &Path) -> bool {
    let mut magic = [0; 4];
    let read = std::fs::File::open(path).and_then(|mut it| it.read_exact(&mut magic));
    read.is_ok() && magic == object::elf::ELFMAG
}

/// A kernel.
pub fn load(path: &Path) -> Result<Binary> {
    let otherwise = ", or for another format a listing of its symbols with --nm and --load-address";
    let kernel = read(path, otherwise)?;
    ensure!(
        !matches!(kernel.linkage, Linkage::Relocatable(_)),
        "{} is an object file: give the linked kernel",
        kernel.name
    );
    Ok(kernel)
}

/// A program, a shared library or a module.
pub fn load_image(path: &Path) -> Result<Binary> {
    read(path, "")
}

/// `otherwise` ends the advice for a file that is not ELF.
fn read(path: &Path, otherwise: &str) -> Result<Binary> {
    let name = path.display();
    let data = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        matches!(
            FileKind::parse(&*data),
            Ok(FileKind::Elf32 | FileKind::Elf64)
        ),
        "{name} is not an ELF file: give the file that the linker wrote{otherwise}"
    );
    let file = File::parse(&*data).with_context(|| format!("{name} is a damaged ELF file"))?;
    let (layout, linkage) = match file.kind() {
        ObjectKind::Relocatable => {
            let (layout, sections) = Layout::of(&file);
            (layout, Linkage::Relocatable(sections))
        }
        ObjectKind::Dynamic => (Layout::default(), Linkage::PositionIndependent),
        _ => (Layout::default(), Linkage::Fixed),
    };
    let is_object = matches!(linkage, Linkage::Relocatable(_));

    let descriptors = file.section_by_name(".opd").filter(|_| is_object);
    let entries = (descriptors.iter().flat_map(|it| it.relocations()))
        .filter_map(|(at, it)| Some((at, layout.target(&file, &it)?)))
        .collect();
    let symbols = (file.symbols()).filter_map(|it| code_symbol(&file, &it, &layout, &entries));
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
        if is_object {
            let copy = (layout.relocate_debug_info(&file, &data)).map_err(|it| it.to_string())?;
            let loader = addr2line::Loader::new(copy.path()).map_err(|it| it.to_string())?;
            return Ok((loader, Contested::default()));
        }
        let loader = addr2line::Loader::new(path).map_err(|error| error.to_string())?;
        let contested = Contested::read(&file, &functions).map_err(|error| error.to_string())?;
        Ok((loader, contested))
    });
    let warn = |error: &String| remark!("warning: ignoring {name}'s debug information: {error}");
    let (debug_info, contested) = debug_info.and_then(|it| it.inspect_err(warn).ok()).unzip();
    let is_anchor = |it: &object::Symbol| it.name().is_ok_and(binary::is_anchor);
    let segments =
        (file.segments()).filter_map(|it| Some((it.address(), it.data().ok()?.to_vec())));
    let sections = file
        .sections()
        .filter(|it| is_object && holds_code(it.flags()));
    let sections =
        sections.filter_map(|it| Some((layout.start(it.index()), it.data().ok()?.to_vec())));
    Ok(Binary {
        name: name.to_string(),
        path: path.to_owned(),
        linkage,
        architecture: file.architecture(),
        endianness: file.endianness(),
        address_mask: if file.is_64() {
            u64::MAX
        } else {
            u32::MAX.into()
        },
        functions,
        anchor: file.symbols().find(is_anchor).map(|it| it.address()),
        base: if is_object {
            relocatable::TEXT
        } else {
            base(&file)
        },
        segments: segments.chain(sections).filter(|_| has_code).collect(),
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
pub fn holds_code(flags: SectionFlags) -> bool {
    matches!(flags, SectionFlags::Elf { sh_flags } if sh_flags & u64::from(object::elf::SHF_EXECINSTR) != 0)
}

/// `entries` has the address that each word of an object file's descriptors will be given.
fn code_symbol(
    file: &File,
    symbol: &object::Symbol,
    layout: &Layout,
    entries: &HashMap<u64, u64>,
) -> Option<Symbol> {
    let section = file.section_by_index(symbol.section_index()?).ok()?;
    let start = |it: &object::Section| layout.start(it.index()).wrapping_add(it.address());
    let linked = layout.start(section.index()).wrapping_add(symbol.address());
    let address = if section.name() == Ok(".opd") {
        // In POWER's older ABI a function's symbol names a descriptor, which begins with its entry.
        let entry = section.data_range(symbol.address(), 8).ok()??;
        let entry = file.endianness().read_u64_bytes(entry.try_into().ok()?);
        entries.get(&linked).copied().unwrap_or(entry)
    } else if !holds_code(section.flags()) {
        return None;
    } else if file.architecture() == Architecture::Arm {
        // The low bit marks Thumb code.
        linked & !1
    } else {
        linked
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
        holds_code(it.flags()) && address.wrapping_sub(start(it)) < it.size()
    };
    let section = if holds_code(section.flags()) {
        section
    } else {
        file.sections().find(holds_it)?
    };
    Some(Symbol {
        address,
        size: Some(symbol.size()).filter(|&size| size != 0),
        limit: start(&section).saturating_add(section.size()),
        binding: match (symbol.is_weak(), symbol.is_local()) {
            (true, _) => Binding::Weak,
            (_, true) => Binding::Local,
            _ => Binding::Global,
        },
        typed,
        name: entry.unwrap_or(&name).to_owned(),
    })
}
