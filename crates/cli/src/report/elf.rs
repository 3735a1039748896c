//! Reads a kernel from an ELF file of any width, byte order and architecture.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::{Architecture, Endian, File, FileKind, ObjectKind, SectionFlags};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};

use super::kernel::{self, ANCHOR, Kernel, Symbol};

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
    let functions = kernel::functions(symbols.collect());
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

    let is_anchor = |it: &object::Symbol| it.name().is_ok_and(|name| name.contains(ANCHOR));
    let debug_info = file
        .has_debug_symbols()
        .then(|| addr2line::Loader::new(path));
    let debug_info = debug_info.and_then(|loaded| {
        let warn = |error: &_| remark!("warning: ignoring {name}'s debug information: {error}");
        loaded.inspect_err(warn).ok()
    });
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
        base: file.segments().map(|it| it.address()).min().unwrap_or(0),
        segments: file
            .segments()
            .filter(|_| has_code)
            .filter_map(|it| Some((it.address(), it.data().ok()?.to_vec())))
            .collect(),
        debug_info,
    })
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
    Some(Symbol {
        address,
        size: Some(symbol.size()).filter(|&size| size != 0),
        limit: section.address().saturating_add(section.size()),
        name: String::from_utf8_lossy(symbol.name_bytes().ok()?).into_owned(),
    })
}
