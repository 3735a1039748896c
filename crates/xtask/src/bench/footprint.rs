//! What the library adds to a kernel: the same kernel is linked with it and without.

use std::fs;

use anyhow::{Result, ensure};
use object::{Object, ObjectSection, ObjectSymbol, SectionKind};

use super::{Figure, on_power9};
use crate::architectures;
use crate::kernel::Kernel;
use crate::target::Target;

/// Features of the kernel, from the way to plan that links least to the one that links most.
const WAYS: [&str; 4] = ["macro", "typed", "catalog", "family"];
/// The same, in a kernel that claims for AMD alone.
const AMD_WAYS: [&str; 4] = ["macro,amd", "typed,amd", "catalog,amd", "family,amd"];

pub fn headlines() -> Result<Vec<Figure>> {
    let counted = on_power9(&kernel("macro"))?;
    ensure!(
        counted.iter().any(|cycles| cycles.ours > 0),
        "the kernel that is weighed does not count"
    );
    let minimal = Weight::added(Target::POWERPC64, "macro")?;
    let tables = Weight::added(Target::POWERPC64, "tables")?;
    Ok(vec![
        Figure::new("minimal_bytes", minimal.image),
        Figure::new("minimal_bytes_with_bss", minimal.image + minimal.zeroed),
        Figure::new("tables_bytes", tables.image - tables.code),
        Figure::new("tables_bytes_with_code", tables.image),
    ])
}

pub fn ways() -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for target in architectures::counting_targets() {
        for way in WAYS {
            figures.push(by_way(way, target)?);
        }
    }
    for way in AMD_WAYS {
        figures.push(by_way(way, Target::X86_64)?);
    }
    Ok(figures)
}

/// The sizes that may not grow: the tables, and what `plan!` adds on each architecture.
pub fn checked() -> Result<Vec<Figure>> {
    let mut figures = headlines()?;
    figures.retain(|figure| figure.key.ends_with("_bytes"));
    // POWER's figure is `minimal_bytes`.
    let targets = architectures::counting_targets().into_iter();
    for target in targets.filter(|&target| target != Target::POWERPC64) {
        figures.push(by_way("macro", target)?);
    }
    figures.push(by_way(AMD_WAYS[0], Target::X86_64)?);
    Ok(figures)
}

fn by_way(way: &'static str, target: Target) -> Result<Figure> {
    let key = format!("bytes_{}_{}", way.replace(',', "_"), target.architecture());
    Ok(Figure::new(key, Weight::added(target, way)?.image))
}

fn kernel(features: &'static str) -> Kernel {
    Kernel {
        features,
        ..Kernel::new("bench", "footprint")
    }
}

struct Weight {
    /// Code, constants and initialised data.
    image: u64,
    /// The part of the image that is code.
    code: u64,
    /// `.bss`, which takes memory but no room in the image.
    zeroed: u64,
}

impl Weight {
    fn added(target: Target, features: &'static str) -> Result<Self> {
        let (bare, whole) = (Self::of(target, "")?, Self::of(target, features)?);
        Ok(Self {
            image: whole.image - bare.image,
            code: whole.code - bare.code,
            zeroed: whole.zeroed - bare.zeroed,
        })
    }

    fn of(target: Target, features: &'static str) -> Result<Self> {
        let file = fs::read(kernel(features).build(target)?)?;
        let elf = object::File::parse(&*file)?;
        let is_zeroed = |kind| kind == SectionKind::UninitializedData;
        let loaded = (elf.sections()).filter(|it| it.address() != 0 && !is_zeroed(it.kind()));
        let code = elf.sections().filter(|it| it.kind() == SectionKind::Text);
        // The section itself is padded to whole pages.
        let zeroed = elf.symbols().filter(|symbol| {
            let section = symbol
                .section_index()
                .and_then(|it| elf.section_by_index(it).ok());
            section.is_some_and(|it| is_zeroed(it.kind()))
        });
        Ok(Self {
            image: loaded.map(|section| section.size()).sum(),
            code: code.map(|section| section.size()).sum(),
            zeroed: zeroed.map(|symbol| symbol.size()).sum(),
        })
    }
}
