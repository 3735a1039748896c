//! Checks an archive: what it defines and needs, what a linker can drop, and its stack.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection, ObjectSymbol};

use super::kernels::sources;
use super::{PREFIX, archive, linker};
use crate::code;
use crate::project::{self, announce};
use crate::target::Target;

const FROM_KERNEL: [&str; 2] = ["barepmu_mask_interrupts", "barepmu_restore_interrupts"];
const FROM_LINKER: [&str; 2] = [".TOC.", "_GLOBAL_OFFSET_TABLE_"];

/// The most that a kernel may gain from `barepmu_sample_timer` alone.
const TIMER_BYTES: u64 = 8192;

pub fn check(folder: &Path, target: Target) -> Result<()> {
    let pins = fs::read_to_string(sources().join("abi.c"))?;
    let header = fs::read_to_string(folder.join("barepmu.h"))?;
    let promised = functions(&pins);
    same("the header declares", &functions(&header), &promised)?;
    same("the header defines", &constants(&header), &constants(&pins))?;

    let bytes = fs::read(archive(folder))?;
    let (mut defined, mut needed) = (BTreeSet::new(), BTreeSet::new());
    for member in ArchiveFile::parse(&*bytes)?.members() {
        let object = object::File::parse(member?.data(&*bytes)?)?;
        for symbol in object.symbols().filter(|symbol| !symbol.is_local()) {
            match symbol.is_undefined() {
                true => needed.insert(symbol.name()?),
                false => defined.insert(symbol.name()?),
            };
        }
    }
    needed.retain(|name| !FROM_LINKER.contains(name));
    same("the archive needs", &needed, &FROM_KERNEL.into())?;
    same("the archive defines", &defined, &(&promised - &needed))?;

    let image = tempfile::NamedTempFile::new()?;
    let link = |flags: &[&str]| {
        project::run(
            linker()?
                .args([
                    "--entry=barepmu_sample_timer",
                    "--unresolved-symbols=ignore-all",
                ])
                .args(flags)
                .arg("-o")
                .args([image.path(), &archive(folder)]),
        )
    };
    link(&["--gc-sections"])?;
    let timer = size(image.path())?;
    ensure!(
        timer <= TIMER_BYTES,
        "the timer's hook alone links {timer} bytes"
    );

    link(&["--unique", "--emit-relocs"])?;
    let [planning, other] = code::bound_stack(image.path(), target)?;
    code::forbid_floats(image.path(), target)?;
    ensure!(planning > 0 && other > 0, "the stack check is blind");
    announce(
        "Checked",
        format_args!(
            "{} bytes in all, {timer} for the timer's hook; stack: {planning} to plan, else {other}",
            size(image.path())?
        ),
    );
    Ok(())
}

/// The bytes of code and data in a linked file.
fn size(elf: &Path) -> Result<u64> {
    let bytes = fs::read(elf)?;
    let elf = object::File::parse(&*bytes)?;
    Ok(elf
        .sections()
        .filter(|it| it.address() != 0)
        .map(|it| it.size())
        .sum())
}

fn same(what: &str, found: &BTreeSet<&str>, promised: &BTreeSet<&str>) -> Result<()> {
    let (extra, missing) = (found - promised, promised - found);
    ensure!(
        found == promised,
        "beside what is promised, {what} {extra:?} and not {missing:?}"
    );
    Ok(())
}

/// The names that come just before a parenthesis.
fn functions(source: &str) -> BTreeSet<&str> {
    let names = source
        .split_inclusive(is_separator)
        .filter_map(|it| it.strip_suffix('('));
    names.filter(|name| name.starts_with(PREFIX)).collect()
}

fn constants(source: &str) -> BTreeSet<&str> {
    let is_constant = |word: &&str| word.starts_with("BAREPMU_") && !word.ends_with('_');
    let words = source.split(is_separator).filter(is_constant);
    words.filter(|&word| word != "BAREPMU_H").collect()
}

fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && letter != '_'
}
