//! Links the whole public API, as `qemu-tests/link-check` calls it, into other kinds of image.

use std::fs;

use anyhow::{Context, Result, ensure};
use object::read::pe::{ImageOptionalHeader, PeFile64};
use object::{Object, ObjectKind, ObjectSymbol, SymbolKind};

use super::Outside;
use crate::kernel;
use crate::project::{self, announce};
use crate::target::Target;

const HIGHER_HALF: u64 = 0xffff_ffff_8000_0000;

/// A pointer in an event table would cost such a kernel a relocation, and a writable page.
pub fn higher_half(outside: &Outside) -> Result<()> {
    let base = format!("--image-base={HIGHER_HALF:#x}");
    let image = link(outside, Target::X86_64, &[&base])?;
    let elf = object::File::parse(&*image)?;
    ensure!(
        elf.kind() == ObjectKind::Dynamic && elf.entry() >= HIGHER_HALF,
        "the kernel is {:?}, and starts at {:#x}",
        elf.kind(),
        elf.entry()
    );

    let relocations = elf.dynamic_relocations().context("it is not relocatable")?;
    let places: Vec<_> = relocations.map(|(address, _)| address).collect();
    // Pointers to the API's callers keep them linked.
    ensure!(!places.is_empty(), "the check sees no relocation at all");
    let mut tables = 0;
    for symbol in elf.symbols().filter(|it| it.kind() == SymbolKind::Data) {
        let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
        if name.starts_with("barepmu::") && name.contains("::tables::") {
            let bytes = symbol.address()..symbol.address() + symbol.size();
            let is_relocated = places.iter().any(|place| bytes.contains(place));
            ensure!(!is_relocated, "{name} needs relocation");
            tables += 1;
        }
    }
    ensure!(tables > 0, "the check sees no event table");
    announce("Linked", format_args!("{tables} tables, none relocated"));
    Ok(())
}

pub fn uefi(outside: &Outside) -> Result<()> {
    // Without the second argument, this linker drops even what is marked `#[used]`.
    let image = link(
        outside,
        Target::X86_64_UEFI,
        &["/entry:_start", "/opt:noref"],
    )?;
    let header = &PeFile64::parse(&*image)?.nt_headers().optional_header;
    ensure!(
        header.subsystem() == object::pe::IMAGE_SUBSYSTEM_EFI_APPLICATION,
        "the image is no UEFI application"
    );
    // It has no symbols, so look for a name from AMD's tables.
    ensure!(
        String::from_utf8_lossy(&image).contains("RETIRED_INSTRUCTIONS"),
        "the linker dropped the library"
    );
    Ok(())
}

/// Builds with stable Rust and the target's own defaults, and gives the image's bytes.
fn link(outside: &Outside, target: Target, link_arguments: &[&str]) -> Result<Vec<u8>> {
    let folder = format!("{}/qemu-tests", Outside::CLONE);
    let messages = project::read(
        outside
            .within(&folder, target.stable_cargo("rustc", &[])?)
            .args(["--package=link-check", "--bin=link-check"])
            .args(["--message-format=json-render-diagnostics", "--"])
            .args(link_arguments.iter().map(|it| format!("-Clink-arg={it}"))),
    )?;
    Ok(fs::read(kernel::executable(&messages)?)?)
}
